package protocol

import (
	"math"
	"math/big"
)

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

// LifeFineBits is the number of binary places in a view's centre.
const LifeFineBits = 10

// The range of LifeView.Zoom, and the nearest that fitting a pattern goes.
const (
	LifeNearestZoom  = 7
	LifeFarthestZoom = -1 << 16
	lifeFittedZoom   = 5
)

// LifeView says where the visitor looks, whatever the device.
type LifeView struct {
	Centre LifeCell // in units of 2^-LifeFineBits cells
	Zoom   float64  // a cell is at most 2^Zoom CSS pixels wide
}

// LifeCanvas is the size of a picture in device pixels.
type LifeCanvas struct {
	Width, Height int
	Ratio         float64 // device pixels per CSS pixel
}

// LifeFit returns the view that shows the whole area, with a margin.
func LifeFit(area LifeArea, canvas LifeCanvas) LifeView {
	const filled = 0.86
	size, sum := area.Size(), area.Min.Plus(area.Max)
	zoom := func(pixels int, cells *big.Int) float64 {
		return math.Log2(float64(max(pixels, 1))*filled/canvas.Ratio) - log2(cells)
	}
	return LifeView{
		Centre: LifeCell{sum.X.Lsh(sum.X, LifeFineBits-1), sum.Y.Lsh(sum.Y, LifeFineBits-1)},
		Zoom:   max(LifeFarthestZoom, min(lifeFittedZoom, zoom(canvas.Width, size.X), zoom(canvas.Height, size.Y))),
	}
}

// log2 also works beyond the range of a float64.
func log2(n *big.Int) float64 {
	dropped := max(0, n.BitLen()-53)
	return math.Log2(float64(max(1, new(big.Int).Rsh(n, uint(dropped)).Int64()))) + float64(dropped)
}

// LifeLens lays a view over a canvas as a raster of square samples. A sample
// is a cell, or from afar a block of cells, and covers a whole number of device
// pixels. The worker paints by the lens and the page points by it, so the cell
// under the pointer is the one that is shown there.
type LifeLens struct {
	Shift         uint     // a sample is 2^Shift cells wide
	Pixels        int      // and this many device pixels
	Origin        LifeCell // the first cell of the top-left sample
	Left, Top     int      // that sample's corner on the canvas, at most 0
	Columns, Rows int
}

// Lens returns the raster of the view on a canvas.
func (v LifeView) Lens(canvas LifeCanvas) LifeLens {
	const slack = 1e-6 // so that a zoom made from a whole size gives that size back
	// No sample is finer than a CSS pixel, or a lone cell could not be seen.
	lens := LifeLens{Pixels: max(1, int(canvas.Ratio))}
	if lacking := math.Log2(float64(lens.Pixels)/canvas.Ratio) - v.Zoom; lacking > slack {
		lens.Shift = uint(math.Ceil(lacking - slack))
	} else {
		lens.Pixels = max(lens.Pixels, int(math.Exp2(v.Zoom)*canvas.Ratio+slack))
	}
	lens.Origin.X, lens.Left, lens.Columns = lens.axis(v.Centre.X, canvas.Width)
	lens.Origin.Y, lens.Top, lens.Rows = lens.axis(v.Centre.Y, canvas.Height)
	return lens
}

func (l LifeLens) axis(centre *big.Int, length int) (origin *big.Int, corner, samples int) {
	pixels := big.NewInt(int64(l.Pixels))
	edge := new(big.Int).Mul(centre, pixels)
	edge.Rsh(edge, LifeFineBits+l.Shift).Sub(edge, big.NewInt(int64(length/2)))
	origin, hidden := edge.DivMod(edge, pixels, new(big.Int))
	corner = -int(hidden.Int64())
	return origin.Lsh(origin, l.Shift), corner, (length - corner + l.Pixels - 1) / l.Pixels
}

// CellAt returns the cell at a device pixel: from afar, the first of its block.
func (l LifeLens) CellAt(x, y float64) LifeCell {
	offset := func(pixel float64, corner int) *big.Int {
		sample := big.NewInt(int64(math.Floor((pixel - float64(corner)) / float64(l.Pixels))))
		return sample.Lsh(sample, l.Shift)
	}
	return l.Origin.Plus(LifeCell{offset(x, l.Left), offset(y, l.Top)})
}

// Sample returns the column and row that show c. Those of a distant cell are
// cut down to numbers that are still far off the canvas.
func (l LifeLens) Sample(c LifeCell) (column, row int) {
	const far = 1 << 20
	index := func(cells *big.Int) int {
		if cells.Rsh(cells, l.Shift).IsInt64() {
			return int(max(-far, min(far, cells.Int64())))
		}
		return far * cells.Sign()
	}
	way := c.Minus(l.Origin)
	return index(way.X), index(way.Y)
}

// Samples returns the columns and rows that show any part of an area; the
// right and bottom ones are just outside it.
func (l LifeLens) Samples(a LifeArea) (left, top, right, bottom int) {
	left, top = l.Sample(a.Min)
	right, bottom = l.Sample(a.Max.Minus(LifeCellAt(1, 1)))
	return left, top, right + 1, bottom + 1
}

// Area returns the cells that the lens shows.
func (l LifeLens) Area() LifeArea {
	return LifeArea{l.Origin, l.CellAt(float64(l.Left+l.Columns*l.Pixels), float64(l.Top+l.Rows*l.Pixels))}
}
