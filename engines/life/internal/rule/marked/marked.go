// Package marked is the family of History, Super and Investigator rules, such as
// LifeHistory or B36/S23Super. Each adds states to a base rule of two states:
// trails and marks that show what has happened, and cells that interfere.
//
// All three decide a cell by its own state, by what the base rule makes of the
// cells that count as alive, and by which states occur among its neighbours.
package marked

import (
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/lifelike"
	"tickwerk/engines/life/internal/rule/mapped"
	"tickwerk/engines/life/internal/rule/names"
	"tickwerk/engines/problem"
)

// set has a bit for each of some states.
type set uint32

func setOf(states ...uint8) (s set) {
	for _, state := range states {
		s |= 1 << state
	}
	return s
}

func (s set) has(state uint8) bool { return s>>state&1 != 0 }

// Variant is one way of adding states.
type Variant struct {
	suffix   string
	colours  []uint32
	oddAlive bool
	// counted returns the states that a cell takes for live neighbours.
	counted func(centre uint8) set
	// heeded reduces the states among a cell's neighbours to what matters to it.
	// Adding a state before or after the reduction must come to the same.
	heeded func(centre uint8, around set) set
	// next returns the next state, given whether the base rule wants the cell
	// alive. The cause is empty if the base rule explains it.
	next func(centre uint8, around set, wanted bool) (uint8, rule.Cause)
}

// Base is a rule that states can be added to.
type Base interface {
	rule.Boolean
	ExplainNine(state uint8, nine uint, odd bool) rule.Reason
}

// Automaton is a rule of this family.
type Automaton struct {
	Base    Base
	Variant *Variant
}

// Parse reads a base rule or its name, followed by History, Super or Investigator.
func Parse(text string) (rule.Automaton, error) {
	for _, v := range [...]*Variant{History, Super, Investigator} {
		cut := len(text) - len(v.suffix)
		if cut <= 0 || !strings.EqualFold(text[cut:], v.suffix) {
			continue
		}
		name := strings.TrimSpace(text[:cut])
		if v == Investigator && strings.EqualFold(name, "State") {
			name = "Life" // StateInvestigator is the name that it had first
		}
		for _, parse := range [...]rule.Parser{lifelike.Parse, mapped.ParseBeforeSuffix} {
			if base, err := parse(names.Resolve(name)); err != nil {
				return nil, err
			} else if base != nil {
				return v.Over(base)
			}
		}
	}
	return nil, nil
}

// Over adds the variant's states to a base rule.
func (v *Variant) Over(a rule.Automaton) (rule.Automaton, error) {
	switch a.(type) {
	case lifelike.Automaton, mapped.Automaton:
		if traits := a.Traits(); traits.States == 2 && !traits.Flashes {
			return Automaton{a.(Base), v}, nil
		}
	}
	return nil, problem.New("life.rule.marks", rule.Excerpt(a.String()), v.suffix)
}

// String returns the canonical rule string.
func (a Automaton) String() string {
	if a.Base.String() == "B3/S23" {
		return "Life" + a.Variant.suffix
	}
	if base, ok := a.Base.(mapped.Automaton); ok {
		return base.BeforeSuffix() + a.Variant.suffix
	}
	return a.Base.String() + a.Variant.suffix
}

// Traits returns the facts about the automaton.
func (a Automaton) Traits() rule.Traits {
	traits := a.Base.Traits()
	traits.States, traits.OddAlive = len(a.Variant.colours), a.Variant.oddAlive
	return traits
}

// Sees reports whether a cell is a neighbour under the base rule.
func (a Automaton) Sees(dx, dy int, at rule.Parity) bool { return a.Base.Sees(dx, dy, at) }

// Palette describes each state. Those of History are the first of Super, and share their names.
func (a Automaton) Palette() []rule.State {
	key := "life.state.marked."
	if a.Variant == Investigator {
		key = "life.state.investigator."
	}
	palette := make([]rule.State, len(a.Variant.colours))
	for state, colour := range a.Variant.colours {
		palette[state] = rule.State{Key: key + strconv.Itoa(state), Colour: colour}
	}
	return palette
}

// decide returns a cell's next state and cause, and which of the nine cells count as alive.
func (a Automaton) decide(w rule.Window) (next uint8, cause rule.Cause, nine uint) {
	var around set
	for i := range 9 {
		if dx, dy := i%3-1, i/3-1; a.Sees(dx, dy, w.Parity) {
			around |= 1 << w.At(dx, dy)
		}
	}
	table, centre := a.Base.Table(false), w.At(0, 0)
	nine = w.Nine(uint32(a.Variant.counted(centre)))
	next, cause = a.Variant.next(centre, around, table.Next(nine))
	return next, cause, nine
}

// Next returns the next state of the cell in the middle of a window.
func (a Automaton) Next(w rule.Window) uint8 {
	next, _, _ := a.decide(w)
	return next
}

// Explain names the state that interferes, or else explains as the base rule does.
func (a Automaton) Explain(w rule.Window) rule.Reason {
	next, cause, nine := a.decide(w)
	if cause != "" {
		return rule.Reason{Cause: cause, Args: []string{strconv.Itoa(int(next))}}
	}
	return a.Base.ExplainNine(uint8(nine>>rule.CentreIndex&1), nine, false)
}

// Tree returns the automaton as a decision tree that asks for the centre first.
func (a Automaton) Tree() *rule.Tree {
	order := []int{rule.CentreIndex}
	for i := range 9 {
		if a.Sees(i%3-1, i/3-1, rule.Parity{}) {
			order = append(order, i)
		}
	}
	table := a.Base.Table(false)
	base := rule.GrowTree(2, order, 0, func(nine uint, depth int, state uint8) uint {
		return nine | uint(state)<<order[depth]
	}, func(nine uint) uint8 { return rule.Aged(0, table.Next(nine), 2) })
	// A summary has the place in the base rule's tree, where arrangements that come to the same are one.
	type summary struct {
		centre, node uint32
		around       set
	}
	return rule.GrowTree(len(a.Variant.colours), order, summary{node: base.Root}, func(s summary, depth int, state uint8) summary {
		if depth == 0 {
			s.centre = uint32(state)
		} else {
			s.around = a.Variant.heeded(uint8(s.centre), s.around|1<<state)
		}
		s.node = base.Nodes[s.node+uint32(a.Variant.counted(uint8(s.centre))>>state&1)]
		return s
	}, func(s summary) uint8 {
		next, _ := a.Variant.next(uint8(s.centre), s.around, s.node == 1)
		return next
	})
}
