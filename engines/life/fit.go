package life

import (
	"math/big"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/problem"
)

// shiftInside returns the shortest shift that brings a length onto a side of a
// grid, and false if it is too long.
func shiftInside(start, length *big.Int, side int) (*big.Int, bool) {
	if side == 0 {
		return new(big.Int), true
	}
	size := pattern.Clamp(length, 0, side+1)
	wanted := big.NewInt(int64(pattern.Clamp(start, -(side / 2), side-side/2-size)))
	return wanted.Sub(wanted, start), size <= side
}

// inside returns the cells, moved as little as it takes to lie on a grid, and whether they were moved.
func inside(cells pattern.Pattern, g Grid) (pattern.Pattern, bool, error) {
	if !g.Bounded() || cells.Root == nil {
		return cells, false, nil
	}
	bounds, _ := cells.Bounds()
	dx, wideEnough := shiftInside(bounds.X, bounds.Width, g.Width)
	dy, highEnough := shiftInside(bounds.Y, bounds.Height, g.Height)
	if !wideEnough || !highEnough {
		return cells, false, problem.New("life.grid.too-small", bounds.Width, bounds.Height, sideText(g.Width), sideText(g.Height))
	}
	return cells.Moved(dx, dy), dx.Sign() != 0 || dy.Sign() != 0, nil
}

func sideText(side int) any {
	if side == 0 {
		return "∞"
	}
	return side
}

// Fitted returns the pattern as it is if it fits its grid. Otherwise it returns
// the same cells centred on a grid of that shape with some room to spare, or
// on the plane if no grid is large enough.
func (p Pattern) Fitted() Pattern {
	g := p.rule.Grid()
	if _, _, err := inside(p.cells, g); err == nil {
		return p
	}
	bounds, _ := p.Bounds()
	g.Width, g.Height = enlarged(g.Width, bounds.Width), enlarged(g.Height, bounds.Height)
	if g.Shape == Sphere {
		g.Width, g.Height = max(g.Width, g.Height), max(g.Width, g.Height)
	}
	r, err := p.rule.WithGrid(g)
	if err != nil {
		r, _ = p.rule.WithGrid(Grid{})
		return p.WithRule(r)
	}
	return p.WithRule(r).Centred()
}

// enlarged returns a side that holds a length, which is above MaxSide only if the length is.
func enlarged(side int, length *big.Int) int {
	size := pattern.Clamp(length, 0, MaxSide+1)
	if side == 0 || size <= side {
		return side
	}
	return max(size, min(size+max(8, size/4), MaxSide))
}

func isPlainTorus(g Grid) bool { return g.Shape == Torus && g.ShiftX == 0 && g.ShiftY == 0 }

// wrapped returns cells as they lie on a grid. A plain torus takes in what
// sticks out on one side at the other, and any other grid refuses it.
func wrapped(cells pattern.Pattern, g Grid) (pattern.Pattern, error) {
	if _, sticksOut, err := inside(cells, g); err != nil || !sticksOut {
		return cells, err
	}
	if !isPlainTorus(g) {
		return cells, problem.New("life.grid.sticks-out")
	}
	cells = wrappedAcross(cells, g.Width)
	return wrappedAcross(cells.Oriented(pattern.Transpose), g.Height).Oriented(pattern.Transpose), nil
}

// wrappedAcross brings cells no wider than a torus between its left and right edge.
func wrappedAcross(cells pattern.Pattern, width int) pattern.Pattern {
	if width == 0 {
		return cells
	}
	bounds, _ := cells.Bounds()
	side, zero := big.NewInt(int64(width)), new(big.Int)
	left := plus(new(big.Int).Mod(plus(bounds.X, width/2), side), -(width / 2))
	cells = cells.Moved(left.Sub(left, bounds.X), zero)
	beyond := Rect{X: big.NewInt(int64(width - width/2)), Y: bounds.Y, Width: side, Height: bounds.Height}
	return cells.Erase(beyond).Overlay(cells.Crop(beyond).Moved(new(big.Int).Neg(side), zero))
}
