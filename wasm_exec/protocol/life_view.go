package protocol

import (
	"math"
	"math/big"
)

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
	Hexagonal     bool    `json:",omitempty"` // the cells are hexagons
}

// LifeFit returns the view that shows the whole area, with a margin.
func LifeFit(area LifeArea, canvas LifeCanvas) LifeView {
	const filled = 0.86
	// On a canvas that has the height for it, the margin is wide enough for the bar of a selection or a stamp.
	const bar, roomy = 56, 480 // CSS pixels
	if height := float64(canvas.Height); height >= roomy*canvas.Ratio {
		canvas.Height = int(min(height, (height-2*bar*canvas.Ratio)/filled))
	}
	size, sum := area.Size(), area.Min.Plus(area.Max)
	if canvas.Hexagonal {
		size.X = new(big.Int).Add(size.X, size.Half().Y)
		canvas.Height = int(float64(canvas.Height) / hexagonPitch)
	}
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
