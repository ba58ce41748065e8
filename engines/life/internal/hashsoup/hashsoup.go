// Package hashsoup makes Catagolue's soups, which follow from their names.
//
// The 32 bytes of a name's SHA-256 fill 16 by 16 cells row by row, highest bit
// first. A symmetry adds turned and mirrored copies of that square, or of the half
// of it above its diagonal.
package hashsoup

import (
	"crypto/sha256"
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// motion turns or mirrors a cell. Its centre lies in the cell (0, 0), or on that cell's upper or left edge.
type motion func(x, y int) (int, int)

func flipOnRow(x, y int) (int, int)        { return x, -y }
func flipAboveRow(x, y int) (int, int)     { return x, -y - 1 }
func flipOnColumn(x, y int) (int, int)     { return -x, y }
func flipBesideColumn(x, y int) (int, int) { return -x - 1, y }
func flipDiagonally(x, y int) (int, int)   { return y, x }
func halfOnCell(x, y int) (int, int)       { return -x, -y }
func halfOnEdge(x, y int) (int, int)       { return -x, -y - 1 }
func halfOnCorner(x, y int) (int, int)     { return -x - 1, -y - 1 }
func quarterOnCell(x, y int) (int, int)    { return y, -x }
func quarterOnCorner(x, y int) (int, int)  { return y, -x - 1 }

// Symmetry is a way to lay out a soup.
type Symmetry struct {
	name  string
	width int
	// copies are applied in turn, each to all cells so far.
	copies []motion
	// halved keeps the cells on and above the diagonal. If there is a motion
	// aside, it takes the others, and those on the diagonal too, to another quarter.
	halved bool
	aside  motion
}

var symmetries = [...]Symmetry{
	{name: "C1", width: 16},
	{name: "C2_1", width: 16, copies: []motion{halfOnCell}},
	{name: "C2_2", width: 16, copies: []motion{halfOnEdge}},
	{name: "C2_4", width: 16, copies: []motion{halfOnCorner}},
	{name: "C4_1", width: 16, copies: []motion{halfOnCell, quarterOnCell}},
	{name: "C4_4", width: 16, copies: []motion{halfOnCorner, quarterOnCorner}},
	{name: "D2_+1", width: 16, copies: []motion{flipOnRow}},
	{name: "D2_+2", width: 16, copies: []motion{flipAboveRow}},
	{name: "D2_x", width: 16, copies: []motion{flipDiagonally}, halved: true},
	{name: "D4_+1", width: 16, copies: []motion{flipOnRow, flipOnColumn}},
	{name: "D4_+2", width: 16, copies: []motion{flipOnRow, flipBesideColumn}},
	{name: "D4_+4", width: 16, copies: []motion{flipAboveRow, flipBesideColumn}},
	{name: "D4_x1", width: 16, copies: []motion{flipDiagonally, halfOnCell}, halved: true, aside: quarterOnCell},
	{name: "D4_x4", width: 16, copies: []motion{flipDiagonally, halfOnCorner}, halved: true, aside: quarterOnCorner},
	{name: "D8_1", width: 16, copies: []motion{flipDiagonally, halfOnCell, quarterOnCell}, halved: true},
	{name: "D8_4", width: 16, copies: []motion{flipDiagonally, halfOnCorner, quarterOnCorner}, halved: true},
	{name: "8x32", width: 32},
	{name: "4x64", width: 64},
	{name: "2x128", width: 128},
	{name: "1x256", width: 256},
}

// Names lists the symmetries.
func Names() (names []string) {
	for _, s := range symmetries {
		names = append(names, s.name)
	}
	return names
}

// In an address, a plus sign often turns into a space or an escape.
var plusSigns = strings.NewReplacer(" ", "+", "%2B", "+", "%2b", "+")

// Find returns the symmetry of a name. Catagolue lays symmetric soups out otherwise on hexagons, so those are refused.
func Find(name string, lattice rule.Lattice) (*Symmetry, error) {
	wanted := plusSigns.Replace(name)
	for i := range symmetries {
		if s := &symmetries[i]; !strings.EqualFold(s.name, wanted) {
			continue
		} else if s.copies == nil || lattice == rule.Square {
			return s, nil
		}
		return nil, problem.New("life.search.lattice", wanted)
	}
	return nil, problem.New("life.search.symmetry", rule.Excerpt(name), strings.Join(Names(), ", "))
}

func (s *Symmetry) String() string { return s.name }

// Each visits the live cells of a soup. Where copies overlap, it visits a cell more than once.
func (s *Symmetry) Each(name string, visit func(x, y int)) {
	for i, b := range sha256.Sum256([]byte(name)) {
		for bit := range 8 {
			if b<<bit&0x80 == 0 {
				continue
			}
			x, y := (8*i+bit)%s.width, (8*i+bit)/s.width
			if !s.halved || x >= y {
				spread(x, y, s.copies, visit)
			}
			if s.aside != nil && x <= y {
				x, y = s.aside(x, y)
				spread(x, y, s.copies, visit)
			}
		}
	}
}

func spread(x, y int, copies []motion, visit func(x, y int)) {
	visit(x, y)
	for i, move := range copies {
		movedX, movedY := move(x, y)
		spread(movedX, movedY, copies[i+1:], visit)
	}
}
