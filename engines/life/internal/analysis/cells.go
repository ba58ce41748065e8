package analysis

import (
	"encoding/binary"
	"slices"
	"sort"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

// maxListed is the largest population that is taken apart cell by cell.
const maxListed = 1 << 20

type point struct{ x, y int }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

type cell struct {
	point
	state uint8
}

// listed returns a pattern's cells in reading order, unless there are more than
// limit or they lie too far apart.
func listed(p pattern.Pattern, limit int) ([]cell, bool) {
	if p.Root == nil {
		return nil, true
	}
	if population(p) > limit || p.Root.Level() > 56 {
		return nil, false
	}
	cells, corner := make([]cell, 0, population(p)), point{small(p.X), small(p.Y)}
	for run := range p.Root.Runs() {
		for i := range run.Length {
			cells = append(cells, cell{corner.plus(point{int(run.X + i), int(run.Y)}), run.State})
		}
	}
	return cells, true
}

func assemble(cells []cell) pattern.Pattern {
	var b pattern.Builder
	for _, c := range cells {
		b.Set(int64(c.x), int64(c.y), c.state)
	}
	return b.Pattern()
}

func shifted(cells []cell, by point) []cell {
	cells = slices.Clone(cells)
	for i := range cells {
		cells[i].point = cells[i].plus(by)
	}
	return cells
}

// corners returns the top-left and the bottom-right corner of cells, of which there must be some.
func corners(cells []cell) (low, high point) {
	low, high = cells[0].point, cells[0].point
	for _, c := range cells {
		low, high = point{min(low.x, c.x), min(low.y, c.y)}, point{max(high.x, c.x), max(high.y, c.y)}
	}
	return low, high
}

// sortInStrips orders cells by strips of some rows, and within a strip by column.
func sortInStrips(cells []cell, rows int) {
	sort.Slice(cells, func(i, j int) bool {
		a, b := cells[i].y/rows, cells[j].y/rows
		return a < b || a == b && cells[i].x < cells[j].x
	})
}

// normalised returns cells in reading order from (0, 0), a text that stands for
// them, and the corner that they had.
func normalised(cells []cell) (shape []cell, key []byte, corner point) {
	corner, _ = corners(cells)
	shape = shifted(cells, point{-corner.x, -corner.y})
	sortInStrips(shape, 1)
	for _, c := range shape {
		key = append(binary.AppendUvarint(binary.AppendUvarint(key, uint64(c.x)), uint64(c.y)), c.state)
	}
	return shape, key, corner
}

// fold returns the cell of the grid that is seen at a place when looking across
// the seams, or false behind a wall. It is exact within one side's length of the
// grid, away from the corners of a sphere and a cross-surface.
func (s *search) fold(p point) (point, bool) {
	g := &s.grid
	if 2*max(p.x, -p.x) < g.Width && 2*max(p.y, -p.y) < g.Height || g.Shape == rule.Plane {
		return p, true
	}
	if g.Shape == rule.Sphere {
		left, _ := g.Corner()
		reflect := func(n int) int {
			if n < left {
				return 2*left - 1 - n
			}
			return min(n, 2*(left+g.Width)-1-n)
		}
		if q := (point{reflect(p.x), reflect(p.y)}); (q.x != p.x) != (q.y != p.y) {
			p = point{q.y, q.x}
		}
	}
	x, y, ok := g.Wrap(p.x, p.y)
	return point{x, y}, ok
}

// folded returns the cells that lie on the grid, or across a seam, as a pattern on the grid.
func (s *search) folded(cells []cell) pattern.Pattern {
	onGrid := make([]cell, 0, len(cells))
	for _, c := range cells {
		if p, ok := s.fold(c.point); ok {
			onGrid = append(onGrid, cell{p, c.state})
		}
	}
	return assemble(onGrid)
}

// nearEdge reports whether any of the cells lies within a few cells of a bounded side, or beyond it.
func (s *search) nearEdge(cells []cell) bool {
	margin := 2 * s.touching()
	low, high := corners(cells)
	left, top := s.grid.Corner()
	return s.grid.Width > 0 && (low.x < left+margin || high.x >= left+s.grid.Width-margin) ||
		s.grid.Height > 0 && (low.y < top+margin || high.y >= top+s.grid.Height-margin)
}
