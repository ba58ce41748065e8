package rule

import (
	"math/bits"

	"tickwerk/engines/life/internal/circuit"
)

// The nine cells around one, as bits of an index into a Table.
const (
	NorthWest = 1 << iota
	North
	NorthEast
	West
	Centre
	East
	SouthWest
	South
	SouthEast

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
	Hexagon                         // all but north-east and south-west
)

// String returns the suffix of a rule string that names the neighbourhood.
func (n Neighbourhood) String() string { return [...]string{"", "V", "H"}[n] }

// Mask returns the cells that count, as bits of an index into a Table.
func (n Neighbourhood) Mask() uint {
	switch n {
	case VonNeumann:
		return North | East | South | West
	case Hexagon:
		return allNine &^ (Centre | NorthEast | SouthWest)
	}
	return allNine &^ Centre
}

// Size returns the number of neighbours.
func (n Neighbourhood) Size() int { return n.Count(allNine) }

// Count returns the number of live neighbours among nine cells.
func (n Neighbourhood) Count(nine uint) int { return bits.OnesCount(nine & n.Mask()) }

// Sees reports whether the cell so far to the right and below is a neighbour.
func (n Neighbourhood) Sees(dx, dy int, _ Parity) bool { return n.Mask()&bitAt(dx, dy) != 0 }

// Lattice returns the shape of cells that have this neighbourhood.
func (n Neighbourhood) Lattice() Lattice {
	if n == Hexagon {
		return Hexagonal
	}
	return Square
}

// bitAt returns the bit of one of the nine cells, and 0 for any other.
func bitAt(dx, dy int) uint {
	if max(dx, -dx, dy, -dy) > 1 {
		return 0
	}
	return 1 << (CentreIndex + 3*dy + dx)
}

// MoveNine returns where some of the nine cells go, without those that leave the nine.
func (m Motion) MoveNine(nine uint) (moved uint) {
	for i := range 9 {
		if nine>>i&1 != 0 {
			moved |= bitAt(m.Apply(i%3-1, i/3-1))
		}
	}
	return moved
}

// Nine returns which of the nine cells in the middle of a window are in one of
// some states. Those are a bit for each state below 32.
func (w Window) Nine(states uint32) (nine uint) {
	for row := range 3 {
		cells := w.Cells[w.Centre+(row-1)*w.Stride-1:][:3]
		nine |= uint(states>>cells[0]&1|states>>cells[1]&1<<1|states>>cells[2]&1<<2) << (3 * row)
	}
	return nine
}

// Table says, for each of the 512 ways in which nine cells can be alive, whether
// the centre is alive next.
type Table circuit.Truth

// Next looks up nine cells: bit 3*row+column is set for a live one.
func (t *Table) Next(nine uint) bool { return (*circuit.Truth)(t).At(nine) }

// Tabulate returns the table of a function.
func Tabulate(next func(nine uint) bool) Table { return Table(circuit.Tabulate(next)) }

// keeps reports whether the table is the same after a motion.
func (t *Table) keeps(m Motion) bool {
	var moved [512]uint16
	for nine := uint(1); nine < 512; nine++ {
		if rest := nine & (nine - 1); rest == 0 {
			moved[nine] = uint16(m.MoveNine(nine))
		} else {
			moved[nine] = moved[rest] | moved[nine^rest]
		}
		if t.Next(nine) != t.Next(uint(moved[nine])) {
			return false
		}
	}
	return true
}
