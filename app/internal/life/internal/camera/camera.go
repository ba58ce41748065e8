// Package camera moves a view over a Life universe.
//
// A view's centre is a big number, so the camera is as exact 2^100 cells from
// the origin as next to it. All lengths here are device pixels of the canvas.
package camera

import (
	"math"

	"tickwerk/wasm_exec/protocol"
)

// Camera is a view and the canvas that shows it.
type Camera struct {
	View   protocol.LifeView
	Canvas protocol.LifeCanvas
}

// New returns a camera that looks at the origin from near by.
func New() Camera {
	return Camera{
		View:   protocol.LifeView{Centre: protocol.LifeCellAt(0, 0), Zoom: 4},
		Canvas: protocol.LifeCanvas{Width: 1, Height: 1, Ratio: 1},
	}
}

// Lens returns the raster that the camera shows.
func (c *Camera) Lens() protocol.LifeLens { return c.View.Lens(c.Canvas) }

// Pan drags the universe by a number of pixels.
func (c *Camera) Pan(dx, dy float64) { c.View.Centre = c.View.Centre.Minus(c.Lens().Way(dx, dy)) }

// Zoom makes cells 2^by times as wide and keeps the place under a pixel there.
func (c *Camera) Zoom(by, x, y float64) {
	dx, dy := x-float64(c.Canvas.Width/2), y-float64(c.Canvas.Height/2)
	c.Pan(-dx, -dy)
	c.View.Zoom = bounded(c.View.Zoom + by)
	c.Pan(dx, dy)
}

// Centre puts the middle of an area into the middle of the canvas.
func (c *Camera) Centre(area protocol.LifeArea) {
	c.View.Centre = protocol.LifeFit(area, c.Canvas).Centre
}

// Middle returns the cell in the middle of the canvas.
func (c *Camera) Middle() protocol.LifeCell {
	return c.Lens().CellAt(float64(c.Canvas.Width/2), float64(c.Canvas.Height/2))
}

// Reveal pans just enough to keep a cell well inside the canvas.
func (c *Camera) Reveal(cell protocol.LifeCell) {
	lens := c.Lens()
	if !lens.Area().Holds(cell) {
		c.Centre(protocol.LifeSpan(cell, cell))
		return
	}
	lacking := func(at float64, length int) float64 {
		margin := length / 8
		return max(float64(margin), min(float64(length-margin), at)) - at
	}
	column, row := lens.Sample(cell)
	x, y := lens.Pixel(float64(column)+0.5, float64(row)+0.5)
	c.Pan(lacking(x, c.Canvas.Width), lacking(y, c.Canvas.Height))
}

// Portable returns the view for a canvas of standard size. It lets a link show
// as much of the board on a phone as it did on a projector.
func (c *Camera) Portable() protocol.LifeView {
	return protocol.LifeView{Centre: c.View.Centre, Zoom: c.View.Zoom - c.largeness()}
}

// Adopted returns a portable view as it is on this canvas.
func (c *Camera) Adopted(portable protocol.LifeView) protocol.LifeView {
	return protocol.LifeView{Centre: portable.Centre, Zoom: bounded(portable.Zoom + c.largeness())}
}

func (c *Camera) largeness() float64 {
	const standardSide = 512 // CSS pixels; links rely on it
	return math.Log2(float64(min(c.Canvas.Width, c.Canvas.Height)) / c.Canvas.Ratio / standardSide)
}

func bounded(zoom float64) float64 {
	return max(protocol.LifeFarthestZoom, min(protocol.LifeNearestZoom, zoom))
}
