package model

import (
	"slices"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/engines/arena"
)

// Match sets the match up: who plays, by which rules, and with which seed.
type Match struct {
	Probe *arena.Point // the cell that the user has asked about, or nil

	doc *document
}

// Seat gives a rover the next seat. In a mission, one of the user's takes the pupil's. A project takes the place of all.
func (m *Match) Seat(r *lineup.Rover) {
	if r.Project != nil {
		m.doc.change(func(l *lineup.Lineup) error {
			if l.Project() != r {
				*l = lineup.Lineup{Map: l.Map, Seed: l.Seed, Seats: []*lineup.Rover{r}}
			}
			return nil
		})
	} else if m.doc.Lineup().Mission != "" && !r.Builtin {
		m.doc.change(func(l *lineup.Lineup) error { return l.Lead(r) })
	} else {
		m.doc.changeTerms(func(l *lineup.Lineup) error { return l.Seat(r) })
	}
}

// Unseat empties a seat. The rovers behind it move up.
func (m *Match) Unseat(seat int) {
	m.doc.changeTerms(func(l *lineup.Lineup) error {
		if seat < len(l.Seats) {
			l.Seats = slices.Delete(slices.Clone(l.Seats), seat, seat+1)
		}
		return nil
	})
}

// MoveUp swaps a seat with the one before it.
func (m *Match) MoveUp(seat int) {
	m.doc.changeTerms(func(l *lineup.Lineup) error {
		if 0 < seat && seat < len(l.Seats) {
			l.Seats = slices.Clone(l.Seats)
			l.Seats[seat-1], l.Seats[seat] = l.Seats[seat], l.Seats[seat-1]
		}
		return nil
	})
}

// SetRules chooses a rule set, with its usual numbers.
func (m *Match) SetRules(name string) {
	m.doc.changeTerms(func(l *lineup.Lineup) (err error) {
		l.Rules, err = arena.Rules(name)
		return err
	})
}

// SetNumber changes one of the rule set's numbers, by its index among them.
func (m *Match) SetNumber(index, value int) {
	m.doc.changeTerms(func(l *lineup.Lineup) error { return l.SetNumber(index, value) })
}

// NumbersChanged reports whether the rule set differs from the one of its name.
func (m *Match) NumbersChanged() bool {
	rules := m.doc.Lineup().Rules
	usual, _ := arena.Rules(rules.Name) // a line-up's rules are valid
	return usual != rules
}

// SetSeed changes the seed.
func (m *Match) SetSeed(seed uint64) {
	m.doc.changeTerms(func(l *lineup.Lineup) error {
		l.Seed = seed
		return nil
	})
}

// ToggleProbe asks about a cell of a board, or stops asking.
func (m *Match) ToggleProbe(at arena.Point, board arena.Board) {
	inside := 0 <= at.X && at.X < board.Width && 0 <= at.Y && at.Y < board.Height
	if inside && (m.Probe == nil || *m.Probe != at) {
		m.Probe = &at
	} else {
		m.Probe = nil
	}
}
