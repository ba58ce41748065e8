package rule

import "iter"

// Box is a rectangle of cells, from (Left, Top) up to, but without, (Right, Bottom).
type Box struct{ Left, Top, Right, Bottom int }

// Width returns the number of columns.
func (b Box) Width() int { return b.Right - b.Left }

// Height returns the number of rows.
func (b Box) Height() int { return b.Bottom - b.Top }

// Empty reports whether the box has no cells.
func (b Box) Empty() bool { return b.Left >= b.Right || b.Top >= b.Bottom }

// Moved returns the box shifted right by dx and down by dy.
func (b Box) Moved(dx, dy int) Box { return Box{b.Left + dx, b.Top + dy, b.Right + dx, b.Bottom + dy} }

// Grown returns the box with so many more cells on every side.
func (b Box) Grown(by int) Box { return Box{b.Left - by, b.Top - by, b.Right + by, b.Bottom + by} }

// Within returns the part of the box that lies in another.
func (b Box) Within(other Box) Box {
	return Box{max(b.Left, other.Left), max(b.Top, other.Top), min(b.Right, other.Right), min(b.Bottom, other.Bottom)}
}

// Joined returns the smallest box around both.
func (b Box) Joined(other Box) Box {
	switch {
	case b.Empty():
		return other
	case other.Empty():
		return b
	}
	return Box{min(b.Left, other.Left), min(b.Top, other.Top), max(b.Right, other.Right), max(b.Bottom, other.Bottom)}
}

// Clip returns the part of a box that lies on the grid.
func (g Grid) Clip(b Box) Box {
	left, top := g.Corner()
	if g.Width > 0 {
		b.Left, b.Right = max(b.Left, left), min(b.Right, left+g.Width)
	}
	if g.Height > 0 {
		b.Top, b.Bottom = max(b.Top, top), min(b.Bottom, top+g.Height)
	}
	return b
}

// OddPlace returns a cell's Parity.OddPlace. As in Golly, it counts from the grid's top-left cell.
func (g Grid) OddPlace(x, y int) bool { return (x+y+g.Width/2+g.Height/2)&1 != 0 }

// Piece is a box of places, on a grid or beyond its edges, at which the cells are
// seen that lie DX further right and DY further down.
type Piece struct {
	Box
	DX, DY int
}

// Pieces cuts a box into pieces, and leaves out what lies behind a wall. The box
// may stick out of a torus without a shift by any distance, and out of other
// joined edges by one cell.
func (g Grid) Pieces(b Box) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		left, top := g.Corner()
		for y, bottom := b.Top, 0; y < b.Bottom; y = bottom {
			bottom = nextEdge(y, b.Bottom, top, g.Height)
			for x, right := b.Left, 0; x < b.Right; x = right {
				right = nextEdge(x, b.Right, left, g.Width)
				if !g.cut(Box{x, y, right, bottom}, yield) {
					return
				}
			}
		}
	}
}

// nextEdge returns the first place after one at which a repetition of a side begins, or end if that is sooner.
func nextEdge(place, end, start, size int) int {
	if size == 0 {
		return end
	}
	return min(end, place+size-modulo(place-start, size))
}

// cut halves a box that no edge runs through, until its first and last cell move alike.
func (g Grid) cut(b Box, yield func(Piece) bool) bool {
	x, y, ok := g.Wrap(b.Left, b.Top)
	lastX, lastY, _ := g.Wrap(b.Right-1, b.Bottom-1)
	first, second := b, b
	switch {
	case !ok:
		return true
	case lastX-x == b.Width()-1 && lastY-y == b.Height()-1:
		return yield(Piece{b, x - b.Left, y - b.Top})
	case b.Width() > b.Height():
		first.Right = b.Left + b.Width()/2
		second.Left = first.Right
	default:
		first.Bottom = b.Top + b.Height()/2
		second.Top = first.Bottom
	}
	return g.cut(first, yield) && g.cut(second, yield)
}
