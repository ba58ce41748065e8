package life

import (
	"bytes"
	"math/big"

	"tickwerk/engines/life/internal/blit"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/stepper"
)

// Cause is the part of a rule that decides a cell's next state. It is the key of
// a sentence in the catalogues, and each family of rules has its own.
type Cause = rule.Cause

// Fate is what the next generation does to a cell. Under a B0 rule it speaks,
// like the cells themselves, of what differs from the background.
type Fate struct {
	Cause Cause
	// Args go into the sentence of the Cause. Text from a rule file may be among them.
	Args []string
	// Next is the cell's next state.
	Next uint8
}

// maxListedReach is the greatest reach for which Neighbours lists the cells.
const maxListedReach = 16

// across returns the cell of the grid that is seen at a place, or false behind a wall.
func across(g Grid, x, y *big.Int) (_, _ *big.Int, ok bool) {
	// Only an open side can have large coordinates, and it leaves them as they are.
	column, row := pattern.Clamp(x, -MaxSide, MaxSide), pattern.Clamp(y, -MaxSide, MaxSide)
	wrappedColumn, wrappedRow, ok := g.Wrap(column, row)
	return plus(x, wrappedColumn-column), plus(y, wrappedRow-row), ok
}

func (u *Universe) parity(x, y *big.Int) rule.Parity {
	return rule.Parity{OddGeneration: u.Generation().Bit(0) == 1, OddPlace: u.rule.Grid().OddPlace(int(x.Bit(0)), int(y.Bit(0)))}
}

// Neighbours returns the cells that count for the cell at a place, row by row,
// at their real places across any seam. On a tiny grid a cell can occur twice.
// It returns nil if the rule reaches further than 16 cells.
func (u *Universe) Neighbours(x, y *big.Int) []Cell {
	r, parity := u.rule.inner(), u.parity(x, y)
	if r.Reach > maxListedReach || !onGrid(r.Grid, x, y) {
		return nil
	}
	var cells []Cell
	w := u.surroundings(x, y, 1, 1)
	for dy := -r.Reach; dy <= r.Reach; dy++ {
		for dx := -r.Reach; dx <= r.Reach; dx++ {
			if seenX, seenY, ok := across(r.Grid, plus(x, dx), plus(y, dy)); ok && r.Automaton.Sees(dx, dy, parity) {
				cells = append(cells, Cell{seenX, seenY, w.At(dx, dy)})
			}
		}
	}
	return cells
}

// Fate tells what becomes of a cell in the next generation, and why.
func (u *Universe) Fate(x, y *big.Int) Fate {
	if !onGrid(u.rule.Grid(), x, y) {
		return Fate{Cause: rule.StaysDead, Args: []string{"0"}}
	}
	a, w := u.rule.inner().Automaton, u.surroundings(x, y, 1, 1)
	reason := a.Explain(w)
	return Fate{reason.Cause, reason.Args, a.Next(w)}
}

// surroundings returns a rectangle of cells on the grid and all that they see,
// also across the seams, as the window around its top-left cell.
func (u *Universe) surroundings(x, y *big.Int, width, height int) rule.Window {
	g, reach := u.rule.Grid(), u.rule.Reach()
	v := View{X: plus(x, -reach), Y: plus(y, -reach), Width: width + 2*reach, Height: height + 2*reach}
	cells := make([]byte, v.Width*v.Height)
	u.Raster(v, cells)
	// Along an open side any small number can stand for the place.
	left, top := pattern.Clamp(v.X, -MaxSide, MaxSide), pattern.Clamp(v.Y, -MaxSide, MaxSide)
	for piece := range g.Pieces(rule.Box{Left: left, Top: top, Right: left + v.Width, Bottom: top + v.Height}) {
		if piece.DX == 0 && piece.DY == 0 {
			continue
		}
		part := View{X: plus(v.X, piece.Left+piece.DX-left), Y: plus(v.Y, piece.Top+piece.DY-top), Width: piece.Width(), Height: piece.Height()}
		seen := make([]byte, part.Width*part.Height)
		u.Raster(part, seen)
		for row := range part.Height {
			copy(cells[(piece.Top-top+row)*v.Width+piece.Left-left:], seen[row*part.Width:][:part.Width])
		}
	}
	return rule.Window{Cells: cells, Centre: reach*v.Width + reach, Stride: v.Width, Parity: u.parity(x, y)}
}

// Preview draws the next generation into the samples of a view, cell by cell
// whatever its Scale, and leaves the universe as it is.
func (u *Universe) Preview(v View, samples []byte) {
	raster(v, samples, func(v View, samples []byte) {
		g, reach := u.rule.Grid(), u.rule.Reach()
		left, right := onSide(v.X, v.Width, g.Width)
		top, bottom := onSide(v.Y, v.Height, g.Height)
		if u.previewer == nil {
			u.previewer = stepper.New(u.rule.inner(), u.options.Linker)
		}
		side := stepper.Side(reach)
		for j := top; j < bottom; j += side {
			for i := left; i < right; i += side {
				width, height := min(side, right-i), min(side, bottom-j)
				w := u.surroundings(plus(v.X, i), plus(v.Y, j), width, height)
				if bytes.Count(w.Cells, []byte{0}) == len(w.Cells) {
					continue
				}
				input, stride := u.previewer.Input()
				blit.Copy(blit.Rows{Cells: input, Stride: stride}, blit.Rows{Cells: w.Cells, Stride: w.Stride}, w.Stride, height+2*reach)
				next, stride, _ := u.previewer.Step(width, height, w.Parity, orIdle(nil)) // only a yield can make it fail
				blit.Copy(blit.Rows{Cells: samples, Stride: v.Width}.From(i, j), blit.Rows{Cells: next, Stride: stride}, width, height)
			}
		}
	})
}

// onSide returns the range of a view's samples that lie on a side of a grid.
func onSide(start *big.Int, samples, side int) (first, end int) {
	if side == 0 {
		return 0, samples
	}
	offset := new(big.Int).Neg(start)
	return pattern.Clamp(plus(offset, -(side/2)), 0, samples), pattern.Clamp(plus(offset, side-side/2), 0, samples)
}
