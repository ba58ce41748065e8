package ranged

import (
	"slices"

	"tickwerk/engines/life/internal/rule"
)

// A running sum along a direction gives the sum of any straight run of cells as
// the difference of two of its entries. So a neighbourhood made of a few lines,
// such as a star, needs two entries a line. A filled shape has many lines, but
// after a running sum down the columns only its upper and lower outline matter:
// two lines for a square, four for a diamond or a hexagon. A plan finds those
// lines for any neighbourhood, and keeps the number of passes that needs the fewest entries.

// direction is a step from one cell of a line to the next.
type direction struct{ dx, dy int }

// directions begins with the one of no running sum, for cells that stand alone.
var directions = [...]direction{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1, 1}}

// alongRow is a place in directions.
const alongRow = 1

// tap is one entry that a cell's sum needs, relative to that cell.
type tap struct {
	// along is the place in directions of the running sum.
	along          int
	dx, dy, weight int
}

// mostPasses serves a Gaussian neighbourhood, whose weights change evenly down each column.
const mostPasses = 2

// plan says how to get each cell's sum.
type plan struct {
	// passes is how often the values are summed down the columns, before any other running sum.
	passes int
	// taps has one list, or on triangles one for cells whose x+y is even and one for the others.
	taps [][]tap
}

func newPlan(n neighbourhood) (best plan) {
	outlines := []*weightGrid{newWeightGrid(n, false)}
	if n.lattice == rule.Triangular {
		outlines = append(outlines, newWeightGrid(n, true))
	}
	for passes := range mostPasses + 1 {
		p := plan{passes: passes}
		for _, outline := range outlines {
			p.taps = append(p.taps, outline.taps())
			outline.differentiate()
		}
		if passes == 0 || p.cost() < best.cost() {
			best = p
		}
	}
	return best
}

// uses reports whether any tap reads the running sum along a direction.
func (p plan) uses(along int) bool {
	return slices.ContainsFunc(slices.Concat(p.taps...), func(t tap) bool { return t.along == along })
}

// isRectangle reports whether the neighbourhood's outline is nothing but stretches of rows.
func (p plan) isRectangle() bool {
	return p.passes == 1 && !slices.ContainsFunc(slices.Concat(p.taps...), func(t tap) bool { return t.along != alongRow })
}

// cost estimates the work for each cell, in taps.
func (p plan) cost() int {
	const perPass, perRunningSum = 1, 4
	cost := p.passes*perPass + len(slices.Concat(p.taps...))
	for along := 1; along < len(directions); along++ {
		if p.uses(along) {
			cost += perRunningSum
		}
	}
	return cost
}

// weightGrid holds weights row by row, with room above for what differentiate adds.
type weightGrid struct {
	reach, width, height int
	weights              []int32
}

func newWeightGrid(n neighbourhood, oddPlace bool) *weightGrid {
	g := &weightGrid{reach: n.reach, width: 2*n.reach + 1, height: 2*n.reach + 1 + mostPasses}
	g.weights = make([]int32, g.width*g.height)
	n.each(oddPlace, func(dx, dy, weight int) { g.weights[(dy+n.reach+mostPasses)*g.width+dx+n.reach] = int32(weight) })
	return g
}

// differentiate gives the weights that yield the same sum after one more running sum down the columns.
func (g *weightGrid) differentiate() {
	for i := range len(g.weights) - g.width {
		g.weights[i] -= g.weights[i+g.width]
	}
}

// taps covers the weights with lines, each time taking the longest that begins at the first cell left.
func (g *weightGrid) taps() (taps []tap) {
	const shortestLine = 3
	left := slices.Clone(g.weights)
	for i, weight := range left {
		if weight == 0 {
			continue
		}
		x, y := i%g.width, i/g.width
		along, length := 0, 1
		for candidate, d := range directions[1:] {
			if run := g.run(left, x, y, d); run >= shortestLine && run > length {
				along, length = 1+candidate, run
			}
		}
		d := directions[along]
		for step := range length {
			left[i+step*(d.dy*g.width+d.dx)] = 0
		}
		dx, dy := x-g.reach, y-g.reach-mostPasses
		taps = append(taps, tap{along, dx + (length-1)*d.dx, dy + (length-1)*d.dy, int(weight)})
		if along != 0 {
			taps = append(taps, tap{along, dx - d.dx, dy - d.dy, -int(weight)})
		}
	}
	return taps
}

// run returns how many cells in a line have the weight of the first.
func (g *weightGrid) run(weights []int32, x, y int, d direction) (length int) {
	weight := weights[y*g.width+x]
	for ; x >= 0 && x < g.width && y < g.height && weights[y*g.width+x] == weight; x, y = x+d.dx, y+d.dy {
		length++
	}
	return length
}
