package analysis

import (
	"math/big"

	"tickwerk/engines/life/internal/rule"
)

// Point is the place of a live cell.
type Point struct{ X, Y int }

// Part is a periodic object of live cells, at a place.
type Part struct {
	Cycle
	// Code is empty for what is too large for one.
	Code string
	// Phases holds the cells of each generation of one period.
	Phases [][]Point
}

// LongestPeriod is the longest period of the cells that a Resolver finds periodic.
const LongestPeriod = longestObjectPeriod

// Resolver tells the objects in small clumps of cells, for a search that meets
// many. Its answers do not depend on what it was asked before.
type Resolver struct {
	search *search
	codes  map[*species]string
}

// NewResolver serves a rule of two states on the plane. It replaces the engine's cells.
func NewResolver(r rule.Rule, plane Engine) *Resolver {
	return &Resolver{newSearch(Subject{Rule: r, Generation: new(big.Int), Board: plane, Plane: plane}, nil), map[*species]string{}}
}

// Parts returns the independent objects that some cells of an even generation
// consist of, or nil if the cells are not periodic.
func (r *Resolver) Parts(points []Point, yield func() error) ([]Part, error) {
	return r.examine(points, yield, func(cells []cell) []sighting { return r.search.resolve(cells, 0) })
}

// Whole is like Parts, but does not take the cells apart.
func (r *Resolver) Whole(points []Point, yield func() error) ([]Part, error) {
	return r.examine(points, yield, func(cells []cell) []sighting {
		if found := r.search.species(r.search.Plane, moment{assemble(cells), 0}, longestObjectPeriod); found != nil {
			return []sighting{{species: found}}
		}
		return nil
	})
}

func (r *Resolver) examine(points []Point, yield func() error, find func([]cell) []sighting) (parts []Part, err error) {
	const mostRemembered = 4096
	s := r.search
	if s.err != nil || len(s.known)+len(r.codes) > mostRemembered {
		clear(s.known)
		clear(r.codes)
	}
	s.yield, s.err = yield, nil
	s.resume(unlimited)
	for _, seen := range find(cellsAt(points)) {
		if len(seen.phases) < seen.Period {
			return nil, s.err
		}
		code, known := r.codes[seen.species]
		if !known {
			code = s.code(seen.species)
			r.codes[seen.species] = code
		}
		part := Part{Cycle: seen.Cycle, Code: code, Phases: make([][]Point, seen.Period)}
		for time := range part.Phases {
			for _, c := range seen.cellsAfter(time) {
				part.Phases[time] = append(part.Phases[time], Point{c.x, c.y})
			}
		}
		parts = append(parts, part)
	}
	return parts, s.err
}

func cellsAt(points []Point) []cell {
	cells := make([]cell, len(points))
	for i, p := range points {
		cells[i] = cell{point{p.X, p.Y}, 1}
	}
	return cells
}

// ShapeOf is Shape for a list of live cells, of which there must be some.
func ShapeOf(points []Point, r rule.Rule) string { return canonical(cellsAt(points), r) }
