package model

import (
	"cmp"
	"strings"

	"tickwerk/app/internal/link"
	"tickwerk/app/internal/tab"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// Collisions is the collision explorer. It runs whenever the rule or an object changes.
type Collisions struct {
	visit
	asked     protocol.LifeCollide
	colliders []protocol.LifeSpecimen

	request  *worker.Request
	progress float64
	groups   []protocol.LifeCollisionGroup
	done     bool
}

// OpenCollisions runs the collisions that a link asks for.
func OpenCollisions(t *tab.Tab, l link.Link, changed func()) *Collisions {
	c := &Collisions{visit: newVisit(t, changed)}
	c.asked = protocol.LifeCollide{Rule: defaultRule, First: strings.TrimSpace(l.Get(CollideParam)), Second: strings.TrimSpace(l.Get("with"))}
	c.open(cmp.Or(strings.TrimSpace(l.Get("rule")), defaultRule), true)
	return c
}

func (c *Collisions) open(rule string, keepObjects bool) {
	c.check(protocol.LifeSearchPlan{Rule: rule, Symmetry: defaultSymmetry}, func(checked *protocol.LifeSearchChecked) {
		if checked == nil {
			return
		}
		c.asked.Rule, c.asked.Table, c.colliders = checked.Plan.Rule, checked.Plan.Table, checked.Colliders
		if len(c.colliders) > 0 && (!keepObjects || c.asked.First == "") {
			c.asked.First, c.asked.Second = c.colliders[0].Code, ""
		}
		c.asked.Second = cmp.Or(c.asked.Second, c.asked.First)
		c.Run()
	})
}

// Asked returns the rule and the two objects.
func (c *Collisions) Asked() protocol.LifeCollide { return c.asked }

// Colliders returns the objects that the library has for the rule.
func (c *Collisions) Colliders() []protocol.LifeSpecimen { return c.colliders }

// Progress returns how far the work is, from 0 to 1 or -1 if that is unknown, and false if there is none.
func (c *Collisions) Progress() (float64, bool) { return c.progress, c.request != nil }

// Groups returns the collisions by what they leave, and false if they have not been run.
func (c *Collisions) Groups() ([]protocol.LifeCollisionGroup, bool) { return c.groups, c.done }

// SetRule changes the rule, and the objects if the library has any for it.
func (c *Collisions) SetRule(rule string) {
	c.tab.Notices.Clear()
	c.open(rule, false)
}

// SetObject takes the text of the first object for 0, and that of the second for 1.
func (c *Collisions) SetObject(which int, text string) {
	*[...]*string{&c.asked.First, &c.asked.Second}[which] = strings.TrimSpace(text)
	c.tab.Notices.Clear()
	c.Run()
}

// Run finds the collisions, if both objects are chosen.
func (c *Collisions) Run() {
	c.Cancel()
	c.groups, c.done, c.progress = nil, false, -1
	address := link.To(path).With(CollideParam, c.asked.First).With("with", c.asked.Second)
	if c.asked.Rule != defaultRule {
		address = address.With("rule", c.asked.Rule)
	}
	if c.tab.SetAddress(address.String()); c.asked.First == "" || c.asked.Second == "" {
		return
	}
	var request *worker.Request
	request = worker.Do(c.client, protocol.LifeSearchCollide, c.asked, func(groups []protocol.LifeCollisionGroup, err error) {
		if c.request != request {
			return
		}
		if c.request, c.groups, c.done = nil, groups, err == nil; err != nil {
			c.tab.Notices.Refuse(err)
		}
		c.changed()
	})
	worker.OnProgress(request, func(done float64) {
		if c.request == request {
			c.progress = done
			c.changed()
		}
	})
	c.request = request
}

// Cancel stops the work.
func (c *Collisions) Cancel() {
	c.request.Cancel()
	c.request = nil
}

// Close ends the visit.
func (c *Collisions) Close() {
	c.closed, c.request = true, nil
	c.client.Close()
}

// StartLink puts a collision on the board.
func StartLink(c protocol.LifeCollision) link.Link { return link.To(path).With("rle", c.Start) }
