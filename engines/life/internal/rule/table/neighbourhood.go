package table

import (
	"slices"
	"strings"

	"tickwerk/engines/life/internal/rule"
)

// The nine cells, numbered as in rule.Tree.
const (
	nw = iota
	north
	ne
	west
	centre
	east
	sw
	south
	se

	maxInputs = 9
)

// neighbourhood lists the cells that a transition names, in its order: the centre, then clockwise.
type neighbourhood struct {
	name       string
	cells      []int
	lattice    rule.Lattice
	symmetries []symmetry
}

// symmetry says in which other arrangements of the neighbours a transition holds too.
type symmetry struct {
	name     string
	turns    int
	reflects bool
	permutes bool
}

var (
	none     = symmetry{name: "none", turns: 1}
	permute  = symmetry{name: "permute", turns: 1, permutes: true}
	ofSquare = []symmetry{
		none, permute,
		{name: "rotate4", turns: 4}, {name: "rotate4reflect", turns: 4, reflects: true},
		{name: "reflect_horizontal", turns: 1, reflects: true},
	}

	vonNeumann = &neighbourhood{"vonNeumann", []int{centre, north, east, south, west}, rule.Square, ofSquare}
	moore      = &neighbourhood{"Moore", []int{centre, north, ne, east, se, south, sw, west, nw}, rule.Square,
		slices.Concat(ofSquare, []symmetry{{name: "rotate8", turns: 8}, {name: "rotate8reflect", turns: 8, reflects: true}})}
	hexagonal = &neighbourhood{"hexagonal", []int{centre, north, east, se, south, west, nw}, rule.Hexagonal, []symmetry{
		none, permute,
		{name: "rotate2", turns: 2}, {name: "rotate3", turns: 3}, {name: "rotate6", turns: 6},
		{name: "rotate6reflect", turns: 6, reflects: true},
	}}
	// In a ring of two cells, reflecting is half a turn.
	oneDimensional = &neighbourhood{"oneDimensional", []int{centre, west, east}, rule.Square,
		[]symmetry{none, permute, {name: "reflect", turns: 2}}}

	neighbourhoods = []*neighbourhood{vonNeumann, moore, hexagonal, oneDimensional}
)

// find returns the place in a transition of the cell so far from the centre, or -1.
func (n *neighbourhood) find(dx, dy int) int {
	if max(dx, -dx, dy, -dy) > 1 {
		return -1
	}
	return slices.Index(n.cells, centre+3*dy+dx)
}

// symmetryNames lists the symmetries for a message.
func (n *neighbourhood) symmetryNames() string {
	var names []string
	for _, s := range n.symmetries {
		names = append(names, s.name)
	}
	return strings.Join(names, ", ")
}

// arrangement moves each place of a transition to another.
type arrangement [maxInputs]uint8

// arrangements returns the rotations and reflections of a symmetry. Permutations are too many to list.
func (n *neighbourhood) arrangements(s symmetry) (all []arrangement) {
	ring := len(n.cells) - 1
	for turn := range s.turns {
		var turned, reflected arrangement
		for i := range ring {
			place := (i + turn*ring/s.turns) % ring
			turned[1+i], reflected[1+i] = uint8(1+place), uint8(1+(ring-place)%ring)
		}
		if all = append(all, turned); s.reflects {
			all = append(all, reflected)
		}
	}
	return all
}

// motions returns the motions of the lattice that a symmetry includes.
func (n *neighbourhood) motions(s symmetry) rule.Symmetries {
	return n.lattice.Keeping(func(m rule.Motion) bool {
		var moved arrangement
		for i, cell := range n.cells {
			place := n.find(m.Apply(cell%3-1, cell/3-1))
			if place < 0 {
				return false
			}
			moved[i] = uint8(place)
		}
		return s.permutes || slices.Contains(n.arrangements(s), moved)
	})
}
