// Package space is the geometry of Life's grids: which cells they have, and what
// becomes of an area or a pattern that reaches across an edge.
package space

import (
	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
)

// Cell and Area are the protocol's, under shorter names.
type (
	Cell = protocol.LifeCell
	Area = protocol.LifeArea
)

// At returns the cell (x, y).
func At(x, y int) Cell { return protocol.LifeCellAt(int64(x), int64(y)) }

// Rect returns an area as the engine takes it.
func Rect(a Area) life.Rect {
	size := a.Size()
	return life.Rect{X: a.Min.X, Y: a.Min.Y, Width: size.X, Height: size.Y}
}

// AreaOf is the reverse of Rect.
func AreaOf(r life.Rect) Area {
	corner := Cell{X: r.X, Y: r.Y}
	return Area{Min: corner, Max: corner.Plus(Cell{X: r.Width, Y: r.Height})}
}

// Bounds returns the smallest area round the cells, or false if there are none.
func Bounds(cells life.Pattern) (Area, bool) {
	bounds, some := cells.Bounds()
	if !some {
		return Area{}, false
	}
	return AreaOf(bounds), true
}

// Square returns an area round the origin, placed as a grid of that size is.
func Square(side int) Area {
	corner := At(-(side / 2), -(side / 2))
	return Area{Min: corner, Max: corner.Plus(At(side, side))}
}

// Grown returns an area with a margin on all sides.
func Grown(a Area, margin int) Area {
	return Area{Min: a.Min.Minus(At(margin, margin)), Max: a.Max.Plus(At(margin, margin))}
}

// Middle returns the cell in the middle of an area.
func Middle(a Area) Cell { return a.Min.Plus(a.Size().Half()) }

// Opposite returns the way back.
func Opposite(way Cell) Cell { return At(0, 0).Minus(way) }

// Moved returns the cells moved by a way.
func Moved(cells life.Pattern, way Cell) life.Pattern { return cells.Moved(way.X, way.Y) }

// Extent returns the cells of a grid. Along an open side it reaches as far as open does.
func Extent(grid life.Grid, open Area) Area {
	corner := At(grid.Corner())
	end := corner.Plus(At(grid.Width, grid.Height))
	if grid.Width > 0 {
		open.Min.X, open.Max.X = corner.X, end.X
	}
	if grid.Height > 0 {
		open.Min.Y, open.Max.Y = corner.Y, end.Y
	}
	return open
}

// Edges returns the cells of a grid, and whether it is bounded on all sides.
func Edges(grid life.Grid) (edges Area, closed bool) {
	return Extent(grid, Square(0)), grid.Width > 0 && grid.Height > 0
}

// Clipped returns the part of an area that lies on a grid.
func Clipped(grid life.Grid, a Area) Area { return a.Intersect(Extent(grid, a)) }

// Covers reports whether all of an area lies on a grid.
func Covers(grid life.Grid, a Area) bool { return Clipped(grid, a).Size().Equal(a.Size()) }

// OnPlane returns the same cells under their rule without its grid.
func OnPlane(cells life.Pattern) life.Pattern {
	rule, _ := cells.Rule().WithGrid(life.Grid{}) // every rule runs on the plane
	return cells.WithRule(rule)
}

// Emptied returns a board without its cells.
func Emptied(board life.Pattern) life.Pattern { return board.Crop(life.NewRect(0, 0, 0, 0)) }

// Bare returns cells without name, author and comments.
func Bare(cells life.Pattern) life.Pattern { return WithNotes(cells, life.Pattern{}) }

// WithNotes returns cells with the name, author and comments of others.
func WithNotes(cells, others life.Pattern) life.Pattern {
	cells.Name, cells.Author, cells.Comments = others.Name, others.Author, others.Comments
	return cells
}
