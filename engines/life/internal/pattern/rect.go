package pattern

import "math/big"

// Rect is a rectangle of cells, given by its top-left cell and its size.
type Rect struct{ X, Y, Width, Height *big.Int }

// NewRect returns a rectangle from small numbers.
func NewRect(x, y, width, height int64) Rect {
	return Rect{big.NewInt(x), big.NewInt(y), big.NewInt(width), big.NewInt(height)}
}

// Empty reports whether the rectangle has no cells, as the zero Rect has none.
func (r Rect) Empty() bool {
	return r.Width == nil || r.Height == nil || r.Width.Sign() <= 0 || r.Height.Sign() <= 0
}

// View is a picture of Width by Height samples, stored row by row, one byte
// each. Sample (i, j) stands for the square of 2^Scale cells whose top-left
// cell is (X + i*2^Scale, Y + j*2^Scale). At Scale 0 it is the cell's state.
// Above, it is 1 if any cell is not dead, and a cell may show in the sample
// before its own, since squares are taken as they lie in memory.
type View struct {
	X, Y                 *big.Int
	Scale, Width, Height int
}

// Sample returns the sample that cell (x, y) belongs to, in or outside the picture.
func (v View) Sample(x, y *big.Int) (i, j *big.Int) {
	i, j = sub(x, v.X), sub(y, v.Y)
	return i.Rsh(i, uint(v.Scale)), j.Rsh(j, uint(v.Scale))
}

// Clamp returns n, or the nearer of low and high if n is not between them.
func Clamp(n *big.Int, low, high int) int {
	switch {
	case n.IsInt64():
		return int(min(max(n.Int64(), int64(low)), int64(high)))
	case n.Sign() < 0:
		return low
	}
	return high
}

func add(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }
func sub(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }
func power(level int) *big.Int   { return new(big.Int).Lsh(big.NewInt(1), uint(level)) }

// quarter returns the top-left cell of child i of the square of a level at (x, y).
func quarter(x, y *big.Int, level, i int) (*big.Int, *big.Int) {
	if i&1 != 0 {
		x = add(x, power(level-1))
	}
	if i&2 != 0 {
		y = add(y, power(level-1))
	}
	return x, y
}
