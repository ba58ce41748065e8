package protocol

import "math/big"

// LifeCell is a position in a Life universe: x grows rightwards, y downwards.
// Like all big numbers in this package, its two are never changed in place.
type LifeCell struct{ X, Y *big.Int }

// LifeCellAt returns the position (x, y).
func LifeCellAt(x, y int64) LifeCell { return LifeCell{big.NewInt(x), big.NewInt(y)} }

// Plus returns c moved by d.
func (c LifeCell) Plus(d LifeCell) LifeCell {
	return LifeCell{new(big.Int).Add(c.X, d.X), new(big.Int).Add(c.Y, d.Y)}
}

// Minus returns the way from d to c.
func (c LifeCell) Minus(d LifeCell) LifeCell {
	return LifeCell{new(big.Int).Sub(c.X, d.X), new(big.Int).Sub(c.Y, d.Y)}
}

// Half returns c with both numbers halved, rounding down.
func (c LifeCell) Half() LifeCell {
	return LifeCell{new(big.Int).Rsh(c.X, 1), new(big.Int).Rsh(c.Y, 1)}
}

// Equal reports whether c and d are the same position.
func (c LifeCell) Equal(d LifeCell) bool { return c.X.Cmp(d.X) == 0 && c.Y.Cmp(d.Y) == 0 }

// LifeArea is a rectangle of cells. Min is inside it and Max just outside.
type LifeArea struct{ Min, Max LifeCell }

// LifeSpan returns the smallest area that holds both cells.
func LifeSpan(a, b LifeCell) LifeArea {
	one := LifeCellAt(1, 1)
	return LifeArea{a, a.Plus(one)}.Union(LifeArea{b, b.Plus(one)})
}

// Size returns the area's width and height.
func (a LifeArea) Size() LifeCell { return a.Max.Minus(a.Min) }

// Empty reports whether the area has no cells.
func (a LifeArea) Empty() bool { return a.Min.X.Cmp(a.Max.X) >= 0 || a.Min.Y.Cmp(a.Max.Y) >= 0 }

// Holds reports whether c lies in the area.
func (a LifeArea) Holds(c LifeCell) bool { return !a.Intersect(LifeSpan(c, c)).Empty() }

// Plus returns the area moved by d.
func (a LifeArea) Plus(d LifeCell) LifeArea { return LifeArea{a.Min.Plus(d), a.Max.Plus(d)} }

// Union returns the smallest area that holds a and b.
func (a LifeArea) Union(b LifeArea) LifeArea {
	return LifeArea{extreme(a.Min, b.Min, -1), extreme(a.Max, b.Max, 1)}
}

// Intersect returns the cells that lie in both a and b.
func (a LifeArea) Intersect(b LifeArea) LifeArea {
	return LifeArea{extreme(a.Min, b.Min, 1), extreme(a.Max, b.Max, -1)}
}

// extreme picks the greater (sign 1) or lesser (sign -1) number on each axis.
func extreme(a, b LifeCell, sign int) LifeCell {
	if b.X.Cmp(a.X) == sign {
		a.X = b.X
	}
	if b.Y.Cmp(a.Y) == sign {
		a.Y = b.Y
	}
	return a
}
