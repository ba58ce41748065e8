package model

import (
	"slices"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Roster is the list of entrants.
type Roster struct {
	m *Model

	// compiler checks rovers. While it lives, the browser keeps the worker's optimised code for each new pool.
	compiler *worker.Client
	faults   map[string]*problem.Problem // by sourceKey; nil for a rover that compiles
	checks   int                         // on their way
	handIns  int                         // on their way

	edits   map[string]arena.Rover // by editKey: what has been made of entrants in the arena
	offered map[string]bool        // by sourceKey: the edits that were taken unasked

	cards   []Card
	cardsOf *contest.Contest
}

// Card is an entrant with what else is known about it.
type Card struct {
	arena.Entrant
	Fault    *problem.Problem // why it does not compile
	SameCode []string         // the labels of the others with its code
	Edited   bool             // the arena has an edited version, which TakeEdit takes
}

func newRoster(m *Model) *Roster {
	return &Roster{m: m, compiler: m.tab.Workers.New(), faults: map[string]*problem.Problem{}, offered: map[string]bool{}}
}

// Reading reports whether rovers are being read or checked.
func (r *Roster) Reading() bool { return r.checks+r.handIns > 0 }

// Cards returns the entrants in their order.
func (r *Roster) Cards() []Card {
	c := r.m.Contest()
	if r.cardsOf == c {
		return r.cards
	}
	r.cards, r.cardsOf = make([]Card, len(c.Entrants)), c
	byCode := map[string][]int{}
	for i, e := range c.Entrants {
		edit, edited := r.edits[editKey(e)]
		r.cards[i] = Card{Entrant: e, Fault: r.fault(e.Rover), Edited: edited && !contest.SameSource(edit, e.Rover)}
		code := arena.Fingerprint(e.Rover)
		for _, other := range byCode[code] {
			r.cards[i].SameCode = append(r.cards[i].SameCode, c.Label(other))
			r.cards[other].SameCode = append(r.cards[other].SameCode, e.Label)
		}
		byCode[code] = append(byCode[code], i)
	}
	return r.cards
}

// SetPlays ticks or unticks an entrant. One that does not compile cannot play.
func (r *Roster) SetPlays(index int, plays bool) {
	if e := r.m.Contest().Entrants[index]; plays && r.fault(e.Rover) != nil {
		r.m.Refuse(problem.New("tournament.plan.broken", e.Label))
		return
	}
	r.m.Plan.edit(func(c *contest.Contest) { c.Entrants[index].Benched = !plays })
}

// Relabel renames an entrant. The results stay.
func (r *Roster) Relabel(index int, label string) {
	if label = strings.TrimSpace(label); label != "" && label != r.m.Contest().Label(index) {
		r.m.edit(func(c *contest.Contest) { c.Relabel(index, label) })
	}
}

// Remove takes an entrant off the list.
func (r *Roster) Remove(index int) {
	label := r.m.Contest().Label(index)
	if r.m.edit(func(c *contest.Contest) { c.Entrants = slices.Delete(c.Entrants, index, index+1) }) {
		r.m.tellUndoable(i18n.T("tournament.removed", label))
	}
}

// sourceKey is equal for rovers to which the compiler says the same.
func sourceKey(rover arena.Rover) string {
	parts := []string{rover.Class}
	for _, f := range rover.Files {
		parts = append(parts, f.Name, f.Text)
	}
	return strings.Join(parts, "\x00")
}

func (r *Roster) fault(rover arena.Rover) *problem.Problem { return r.faults[sourceKey(rover)] }

// check finds out which rovers do not compile, and then calls done, if need be with why it could not.
func (r *Roster) check(rovers []arena.Rover, done func(error)) {
	rovers = slices.DeleteFunc(slices.Clone(rovers), func(rover arena.Rover) bool {
		_, known := r.faults[sourceKey(rover)]
		return known
	})
	if len(rovers) == 0 {
		done(nil)
		return
	}
	r.checks++
	worker.Do(r.compiler, protocol.TournamentCheck, rovers, func(faults []*problem.Problem, err error) {
		for i, fault := range faults {
			r.faults[sourceKey(rovers[i])] = fault
		}
		r.checks, r.cardsOf = r.checks-1, nil
		done(err)
		r.m.Changed()
	})
}

// checkListed checks the entrants of a tournament that has been opened. If nothing
// is played yet, it unticks those that do not compile, which would stop the others.
func (r *Roster) checkListed() {
	c := r.m.Contest()
	rovers := make([]arena.Rover, len(c.Entrants))
	for i, e := range c.Entrants {
		rovers[i] = e.Rover
	}
	broken := func(e arena.Entrant) bool { return !e.Benched && r.fault(e.Rover) != nil }
	r.check(rovers, func(err error) {
		if err != nil {
			r.m.Refuse(err)
		}
		if c := r.m.Contest(); c.Played() == 0 && !r.m.League.Running() && slices.ContainsFunc(c.Entrants, broken) {
			r.m.now.contest = c.Edited(func(c *contest.Contest) {
				for i, e := range c.Entrants {
					c.Entrants[i].Benched = e.Benched || broken(e)
				}
			})
		}
	})
}
