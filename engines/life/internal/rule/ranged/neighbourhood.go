package ranged

import (
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// neighbourhood gives each cell within reach a weight. That of the centre is 1 unless the rule says otherwise.
type neighbourhood struct {
	reach   int
	lattice rule.Lattice
	// weight is for a cell whose x+y is even. On triangles the others see it upside down.
	weight func(dx, dy int) int
	// isotropic spares the search for symmetries.
	isotropic bool
}

func (n neighbourhood) weightAt(dx, dy int, oddPlace bool) int {
	if oddPlace && n.lattice == rule.Triangular {
		dy = -dy
	}
	return n.weight(dx, dy)
}

// each visits the cells that have a weight.
func (n neighbourhood) each(oddPlace bool, visit func(dx, dy, weight int)) {
	for dy := -n.reach; dy <= n.reach; dy++ {
		for dx := -n.reach; dx <= n.reach; dx++ {
			if weight := n.weightAt(dx, dy, oddPlace); weight != 0 {
				visit(dx, dy, weight)
			}
		}
	}
}

func (n neighbourhood) symmetries() rule.Symmetries {
	if n.isotropic {
		return rule.Isotropic
	}
	return n.lattice.Keeping(func(m rule.Motion) bool {
		same := true
		n.each(false, func(dx, dy, weight int) {
			x, y := m.Apply(dx, dy)
			same = same && max(abs(x), abs(y)) <= n.reach && n.weight(x, y) == weight
		})
		return same
	})
}

func abs(n int) int { return max(n, -n) }

// shape is a neighbourhood that one character names. has tells its cells within the square of range r.
type shape struct {
	letter  byte
	lattice rule.Lattice
	has     func(x, y, r int) bool
}

var shapes = [...]shape{
	{'M', rule.Square, func(_, _, _ int) bool { return true }},                         // Moore
	{'N', rule.Square, func(x, y, r int) bool { return abs(x)+abs(y) <= r }},           // von Neumann
	{'C', rule.Square, func(x, y, r int) bool { return x*x+y*y <= r*r+r }},             // circular
	{'2', rule.Square, func(x, y, r int) bool { return x*x+y*y <= r*r }},               // Euclidean
	{'B', rule.Square, func(x, y, _ int) bool { return (x+y)%2 != 0 }},                 // checkerboard
	{'D', rule.Square, func(x, y, _ int) bool { return (x+y)%2 == 0 }},                 // aligned checkerboard
	{'+', rule.Square, func(x, y, _ int) bool { return x == 0 || y == 0 }},             // cross
	{'X', rule.Square, func(x, y, _ int) bool { return abs(x) == abs(y) }},             // saltire
	{'*', rule.Square, func(x, y, _ int) bool { return x*y == 0 || abs(x) == abs(y) }}, // star
	{'#', rule.Square, func(x, y, _ int) bool { return abs(x) == 1 || abs(y) == 1 }},   // hash
	{'H', rule.Hexagonal, func(x, y, r int) bool { return abs(x-y) <= r }},             // hexagonal
	{'A', rule.Hexagonal, func(x, y, _ int) bool { return x*y == 0 || x == y }},        // asterisk
	{'3', rule.Hexagonal, isOnTripod},
	{'L', rule.Triangular, isOnTriangles},
}

func isOnTripod(x, y, _ int) bool { return x == 0 && y < 0 || y == 0 && x < 0 || x == y && x > 0 }

// isOnTriangles tells the triangles within r rings of corners. They are half as wide as high, so they reach 2r columns.
func isOnTriangles(x, y, r int) bool { return abs(y) <= r && abs(x) <= 2*r-max(y, -y-1) }

// maxGaussianRange keeps the sums of a Gaussian neighbourhood small, as in Golly.
const maxGaussianRange = 50

// readNeighbourhood reads what follows the N of a rule string, without the weights of states.
func readNeighbourhood(text string, r int) (neighbourhood, error) {
	limit, reach := MaxRange, r
	switch text {
	case "G":
		limit = maxGaussianRange
	case "L":
		limit, reach = MaxRange/2, 2*r
	}
	switch {
	case r < 1 || r > limit:
		return neighbourhood{}, problem.New("life.range.range", r, limit)
	case text == "G":
		return gaussian(r), nil
	case strings.HasPrefix(text, "@"), strings.HasPrefix(text, "W"):
		return readSpeltOut(text, r)
	}
	for _, s := range shapes {
		if text != string(s.letter) {
			continue
		}
		weight := func(dx, dy int) int {
			if dx == 0 && dy == 0 || s.has(dx, dy, r) {
				return 1
			}
			return 0
		}
		return neighbourhood{reach, s.lattice, weight, s.letter != '3'}, nil
	}
	return neighbourhood{}, problem.New("life.range.neighbourhood", rule.Excerpt("N"+text))
}

// gaussian has weights that fall evenly along rows and along columns. As in
// Golly, a live cell counts once more for itself on top of its weight.
func gaussian(r int) neighbourhood {
	return neighbourhood{reach: r, isotropic: true, weight: func(dx, dy int) int {
		if dx == 0 && dy == 0 {
			return (r+1)*(r+1) + 1
		}
		return (r + 1 - abs(dx)) * (r + 1 - abs(dy))
	}}
}

// readSpeltOut reads a neighbourhood that is given cell by cell, in reading order:
// after "@" a bit for each but the centre, and after "W" a weight of one or two digits.
func readSpeltOut(text string, r int) (neighbourhood, error) {
	digits, lattice := cutLattice(text[1:])
	numbers, ok := readDigits(digits)
	side := 2*r + 1
	cells := side * side
	weights := make([]int, 0, 4*len(numbers)+1)
	switch custom := text[0] == '@'; {
	case custom && ok && len(numbers) == cells/4:
		for i := range cells - 1 {
			if i == cells/2 {
				weights = append(weights, 1)
			}
			weights = append(weights, numbers[i/4]>>(3-i%4)&1)
		}
	case custom:
		return neighbourhood{}, problem.New("life.range.custom", r, cells/4)
	case ok && len(numbers) == cells:
		for _, n := range numbers {
			weights = append(weights, signed(n, 0x8))
		}
	case ok && len(numbers) == 2*cells:
		for i := range cells {
			weights = append(weights, signed(numbers[2*i]<<4|numbers[2*i+1], 0x80))
		}
	default:
		return neighbourhood{}, problem.New("life.range.weights", r, cells, 2*cells)
	}
	return neighbourhood{reach: r, lattice: lattice, weight: func(dx, dy int) int { return weights[(dy+r)*side+dx+r] }}, nil
}

// cutLattice takes off the letter that puts a spelt-out neighbourhood on hexagons or triangles.
func cutLattice(text string) (string, rule.Lattice) {
	if rest, ok := strings.CutSuffix(text, "H"); ok {
		return rest, rule.Hexagonal
	}
	if rest, ok := strings.CutSuffix(text, "L"); ok {
		return rest, rule.Triangular
	}
	return text, rule.Square
}

// readDigits returns the value of each hexadecimal digit.
func readDigits(text string) (numbers []int, ok bool) {
	for i := range len(text) {
		n := strings.IndexByte("0123456789ABCDEF", text[i])
		if n < 0 {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}

// signed reads a number whose highest bit is a minus sign.
func signed(n, sign int) int {
	if n&sign != 0 {
		return sign - n
	}
	return n
}
