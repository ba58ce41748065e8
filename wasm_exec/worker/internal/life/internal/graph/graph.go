// Package graph keeps a board's population over the generations, in bounded
// memory, and gives it back as the columns of the time line.
package graph

import (
	"math/big"
	"slices"
)

// most is the number of points that a graph may hold.
const most = 1024

type point struct {
	generation, population *big.Int
}

// Graph is a set of points in the order of their generations. The zero Graph is empty.
type Graph struct {
	points []point
}

// Clone returns a graph that does not change with g.
func (g *Graph) Clone() Graph { return Graph{slices.Clone(g.points)} }

func (g *Graph) find(generation *big.Int) (int, bool) {
	return slices.BinarySearchFunc(g.points, generation, func(p point, n *big.Int) int { return p.generation.Cmp(n) })
}

// Note records a population. The graph keeps both numbers, which must not change.
func (g *Graph) Note(generation, population *big.Int) {
	i, known := g.find(generation)
	if known {
		g.points[i].population = population
		return
	}
	if g.points = slices.Insert(g.points, i, point{generation, population}); len(g.points) > most {
		g.thin()
	}
}

// thin keeps the ends, and between them points at even distances.
func (g *Graph) thin() {
	first, last := g.points[0], g.points[len(g.points)-1]
	kept, taken := g.points[:0], -1
	for _, p := range g.points {
		if slot := int(Share(p.generation, first.generation, last.generation) * most / 2); slot > taken || p == last {
			kept, taken = append(kept, p), slot
		}
	}
	clear(g.points[len(kept):])
	g.points = kept
}

// CutAfter forgets the generations after one.
func (g *Graph) CutAfter(generation *big.Int) {
	g.points = slices.DeleteFunc(g.points, func(p point) bool { return p.generation.Cmp(generation) > 0 })
}

// Knows reports whether there is a point after from, up to and including to.
func (g *Graph) Knows(from, to *big.Int) bool {
	i, exact := g.find(from)
	if exact {
		i++
	}
	return i < len(g.points) && g.points[i].generation.Cmp(to) <= 0
}

// Columns returns n heights, from 0 for no cells to 255 for the highest
// population, at even distances from the generation first to last. Straight
// lines join the points.
func (g *Graph) Columns(first, last *big.Int, n int) []byte {
	start, _ := g.find(first)
	points, columns := g.points[start:], make([]byte, n)
	peak, none := big.NewInt(1), new(big.Int)
	for _, p := range points {
		if p.population.Cmp(peak) > 0 {
			peak = p.population
		}
	}
	next, beforeX, beforeY := 0, -1.0, 0.0
	for i, p := range points {
		x, y := Share(p.generation, first, last)*float64(n-1), Share(p.population, none, peak)*255
		if i == 0 {
			beforeY = y
		}
		for ; next < n && (float64(next) <= x || i == len(points)-1); next++ {
			columns[next] = byte(beforeY + (y-beforeY)*min(1, (float64(next)-beforeX)/(x-beforeX)) + 0.5)
		}
		beforeX, beforeY = x, y
	}
	return columns
}

// Share returns how far n is on the way from first to last, from 0 to 1.
func Share(n, first, last *big.Int) float64 {
	switch {
	case n.Cmp(last) >= 0:
		return 1
	case n.Cmp(first) <= 0:
		return 0
	case first.Sign() >= 0 && last.IsInt64():
		return float64(n.Int64()-first.Int64()) / float64(last.Int64()-first.Int64())
	}
	part, whole := new(big.Int).Sub(n, first), new(big.Int).Sub(last, first)
	dropped := uint(max(0, whole.BitLen()-53))
	return float64(part.Rsh(part, dropped).Int64()) / float64(whole.Rsh(whole, dropped).Int64())
}
