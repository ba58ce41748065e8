// Package rule reads and writes rule strings, and turns a rule into the
// Boolean circuit that the engines run.
//
// Whatever its spelling, a rule is a table: for each of the 512 ways in which
// the nine cells of a neighbourhood can be alive, whether the centre is alive
// next. A Generations rule adds that a cell which dies first passes through
// the states 2 to States-1, in which it neither counts nor can be born. A rule
// string also names the Grid, so a Rule holds that too.
package rule

import (
	"math/bits"

	"tickwerk/engines/life/internal/circuit"
)

// MaxStates is the largest number of states of a Generations rule.
const MaxStates = 256

// The nine cells of a neighbourhood, as bits of an index into a Table.
const (
	nw = 1 << iota
	north
	ne
	west
	Centre
	east
	sw
	south
	se

	allNine = 1<<9 - 1
)

// CentreIndex is the place of the centre among the nine cells.
const CentreIndex = 4

// Neighbourhood says which of the eight surrounding cells count.
type Neighbourhood uint8

// The neighbourhoods.
const (
	Moore      Neighbourhood = iota // all eight
	VonNeumann                      // north, east, south and west
	Hexagonal                       // all but north-east and south-west
)

// String returns the suffix of a rule string that names the neighbourhood.
func (n Neighbourhood) String() string { return [...]string{"", "V", "H"}[n] }

// Mask returns the cells that count, as bits of an index into a Table.
func (n Neighbourhood) Mask() uint {
	switch n {
	case VonNeumann:
		return north | east | south | west
	case Hexagonal:
		return allNine &^ (Centre | ne | sw)
	}
	return allNine &^ Centre
}

// Size returns the number of neighbours.
func (n Neighbourhood) Size() int { return n.Count(allNine) }

// Count returns the number of live neighbours among nine cells.
func (n Neighbourhood) Count(nine uint) int { return bits.OnesCount(nine & n.Mask()) }

// Table says for each neighbourhood whether its centre is alive next.
type Table circuit.Truth

// Next looks up nine cells: bit 3*row+column is set for a live one.
func (t Table) Next(nine uint) bool { return (*circuit.Truth)(&t).At(nine) }

func tabulate(next func(nine uint) bool) Table { return Table(circuit.Tabulate(next)) }

// Rule is a rule and the grid it runs on. Equal rules compare equal.
type Rule struct {
	States        int
	Neighbourhood Neighbourhood
	Grid          Grid
	// birth and survival hold, for each count, one bit for each of its arrangements.
	birth, survival conditions
}

// Life returns B3/S23 on the plane.
func Life() Rule {
	return Rule{States: 2, birth: counting(3), survival: counting(2, 3)}
}

// Flashes reports whether the background changes with every generation, as it
// does under B0 without survival among a full set of neighbours.
func (r Rule) Flashes() bool {
	return r.birth[0] != 0 && r.survival[r.Neighbourhood.Size()] == 0
}

// Inverted reports whether the stored cells of an even or odd generation are
// the dead ones on a live background.
func (r Rule) Inverted(odd bool) bool { return r.birth[0] != 0 && (odd || !r.Flashes()) }

// Table returns the step from an even or an odd generation. It works on stored
// cells, those that differ from the background, so empty space stays empty
// under B0 too.
func (r Rule) Table(odd bool) Table {
	letters := arrangementLetters()
	return tabulate(func(nine uint) bool {
		if r.Inverted(odd) {
			nine ^= allNine
		}
		wanted := &r.birth
		if nine&Centre != 0 {
			wanted = &r.survival
		}
		// Outside the Moore neighbourhood a count has all its letters or none.
		alive := wanted[r.Neighbourhood.Count(nine)]>>letters[nine&r.Neighbourhood.Mask()]&1 != 0
		return alive != r.Inverted(!odd)
	})
}

// After returns the next state of a cell, given what the table says of it.
func (r Rule) After(state uint8, alive bool) uint8 {
	switch {
	case state <= 1 && alive:
		return 1
	case state == 0:
		return 0
	}
	return uint8((int(state) + 1) % r.States)
}
