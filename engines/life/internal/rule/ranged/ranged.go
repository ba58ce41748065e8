// Package ranged runs Larger than Life: rules that count the live cells of a
// neighbourhood up to 500 cells wide in each direction.
//
// A cell's count is a weighted sum of the cells around it, with the weight 1 in
// all plain neighbourhoods. The count decides birth and survival, and cells that
// die age as under Generations. Next adds the sum up cell by cell. The Stepper
// gets it from running sums, at a cost that does not grow with the area.
package ranged

import (
	"slices"
	"sync"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// MaxRange is the greatest reach of any neighbourhood.
const MaxRange = 500

// Automaton is a Larger than Life rule.
type Automaton struct {
	text   string
	states int
	neighbourhood
	// values holds what a cell in each state adds to a count, before it is weighted.
	values [rule.MaxStates]int32
	// birth and survival list sums, in which the cell itself is always included.
	birth, survival spans
	// bounds holds the sum of any cell.
	bounds span
	// own is the part of a live cell's sum that the rule string leaves out.
	own int
	// inverted tells for even and odd generations whether the background is alive.
	// The cells are then the holes in it.
	inverted [2]bool
	traits   rule.Traits

	plan func() plan
}

// finish works out what follows from the rule string.
func (a *Automaton) finish() error {
	total := 0
	a.each(false, func(_, _, weight int) { total += weight })
	if a.birth.contain(total * int(a.values[0])) {
		if a.states > 2 {
			return problem.New("life.rule.generations-b0", rule.Excerpt(a.text))
		}
		a.inverted = [2]bool{a.survival.contain(total * int(a.values[1])), true}
	}
	a.traits = rule.Traits{
		States: a.states, Reach: a.reach, Lattice: a.lattice, Symmetries: a.symmetries(),
		Flashes: a.inverted[0] != a.inverted[1],
	}
	a.plan = sync.OnceValue(func() plan { return newPlan(a.neighbourhood) })
	return nil
}

// String returns the rule in MCell's notation if it was given in that or in Evans's, and else in HROT's.
func (a *Automaton) String() string { return a.text }

// Traits returns the facts about the rule.
func (a *Automaton) Traits() rule.Traits { return a.traits }

// Sees reports whether a cell has a weight.
func (a *Automaton) Sees(dx, dy int, at rule.Parity) bool {
	return (dx != 0 || dy != 0) && max(dx, -dx, dy, -dy) <= a.reach && a.weightAt(dx, dy, at.OddPlace) != 0
}

// Palette is nil: cells are dead, alive or dying.
func (a *Automaton) Palette() []rule.State { return nil }

// Fit allows what Golly does: a plain torus or walls, with sides of at least twice the reach.
func (a *Automaton) Fit(g rule.Grid) (rule.Grid, error) {
	if g.Shape != rule.Torus && g.Shape != rule.Walled || g.ShiftX != 0 || g.ShiftY != 0 || g.Width == 0 || g.Height == 0 {
		return g, problem.New("life.range.grid", g)
	}
	g.Width, g.Height = max(g.Width, 2*a.reach), max(g.Height, 2*a.reach)
	return g, nil
}

// Spread follows from the least count for a birth: the further out a cell lies, the fewer rows or columns of the box it sees.
func (a *Automaton) Spread() int {
	if len(a.birth) == 0 || a.birth[0].first <= 0 || a.values[0] != 0 {
		return a.reach
	}
	// lines has the greatest count from each column to the left, to the right, and each row above and below.
	lines, most := make([][4]int, a.reach+1), int(slices.Max(a.values[:]))
	a.each(false, func(dx, dy, weight int) {
		for side, distance := range [...]int{-dx, dx, -dy, dy} {
			if distance > 0 {
				lines[distance][side] += max(0, weight*most)
			}
		}
	})
	var seen [4]int
	for spread := a.reach; spread > 0; spread-- {
		for side, count := range lines[spread] {
			if seen[side] += count; seen[side] >= a.birth[0].first {
				return spread
			}
		}
	}
	return 0
}

// phase is the rule for one generation, in terms of the cells as they are stored.
type phase struct {
	values [rule.MaxStates]int32
	// wanted lists for the states 0 and 1 the sums that give state 1, or if opposite is set those that do not.
	wanted   [2]spans
	opposite bool
}

func (a *Automaton) phase(oddGeneration bool) *phase {
	now, next := a.inverted[0], a.inverted[1]
	if oddGeneration {
		now, next = next, now
	}
	p := &phase{values: a.values, wanted: [2]spans{a.birth, a.survival}, opposite: next}
	if now {
		p.values[0], p.values[1] = p.values[1], p.values[0]
		p.wanted[0], p.wanted[1] = p.wanted[1], p.wanted[0]
	}
	return p
}

// wants reports whether a cell with a sum is in state 1 next, unless it is dying.
func (p *phase) wants(state uint8, sum int) bool {
	return p.wanted[min(state, 1)].contain(sum) != p.opposite
}

func (a *Automaton) sum(w rule.Window, p *phase) (sum int) {
	a.each(w.OddPlace, func(dx, dy, weight int) { sum += weight * int(p.values[w.At(dx, dy)]) })
	return sum
}

// Next returns the next state of the cell in the middle of a window.
func (a *Automaton) Next(w rule.Window) uint8 {
	p, state := a.phase(w.OddGeneration), w.At(0, 0)
	return rule.Aged(state, p.wants(state, a.sum(w, p)), a.states)
}

// Explain gives the count that the rule string speaks of.
func (a *Automaton) Explain(w rule.Window) rule.Reason {
	p, state := a.phase(w.OddGeneration), w.At(0, 0)
	sum := a.sum(w, p)
	wanted := p.wants(state, sum)
	if a.inverted[1] {
		// Under B0 the cells shown are not the live ones, so neither "too few" nor "too many" is apt.
		return rule.Counted(state, wanted, sum, 0, -1)
	}
	own, fewest, most := 0, 0, -1
	if state == 1 {
		own = a.own
	}
	if len(a.survival) > 0 {
		fewest, most = a.survival[0].first-own, a.survival[len(a.survival)-1].last-own
	}
	return rule.Counted(state, wanted, sum-own, fewest, most)
}
