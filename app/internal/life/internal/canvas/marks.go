package canvas

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/wasm_exec/protocol"
)

// The width of a cell, in CSS pixels, from which there is room for grid lines and for shapes.
const (
	gridSize  = 6
	shapeSize = 7
)

// path is SVG path data.
type path []byte

func (p *path) add(command byte, numbers ...int) {
	*p = append(*p, command)
	for _, n := range numbers {
		*p = append(strconv.AppendInt(*p, int64(n), 10), ' ')
	}
}

func (p *path) box(r image.Rectangle) {
	p.add('M', r.Min.X, r.Min.Y)
	p.add('H', r.Max.X)
	p.add('V', r.Max.Y)
	p.add('H', r.Min.X)
	p.add('z')
}

func css(rgb color.RGBA, opacity float64) string {
	return fmt.Sprintf("rgba(%d,%d,%d,%g)", rgb.R, rgb.G, rgb.B, opacity)
}

func (c *Canvas) fill(p path, rgb color.RGBA, opacity float64) {
	c.pen.Set("fillStyle", css(rgb, opacity))
	c.pen.Call("fill", app.Window().Get("Path2D").New(string(p)))
}

// stroke draws a path with a line whose width, and dashes if there are any, are in CSS pixels.
func (c *Canvas) stroke(p path, rgb color.RGBA, opacity, width, dash float64) {
	c.pen.Set("strokeStyle", css(rgb, opacity))
	c.pen.Set("lineWidth", width*c.size.Ratio)
	c.pen.Call("setLineDash", []any{dash * c.size.Ratio})
	c.pen.Call("stroke", app.Window().Get("Path2D").New(string(p)))
}

// boxOf returns the pixels of an area, cut off a little beyond the canvas.
func (c *Canvas) boxOf(area protocol.LifeArea) image.Rectangle {
	const beyond = 16
	left, top, right, bottom := c.lens.Samples(area)
	return c.samples(left, top, right, bottom).Intersect(image.Rect(0, 0, c.size.Width, c.size.Height).Inset(-beyond))
}

func (c *Canvas) samples(left, top, right, bottom int) image.Rectangle {
	size := c.lens.Pixels
	return image.Rect(left*size, top*size, right*size, bottom*size).Add(image.Pt(c.lens.Left, c.lens.Top))
}

func (c *Canvas) outline(areas ...protocol.LifeArea) (p path) {
	for _, area := range areas {
		if box := c.boxOf(area); !box.Empty() {
			p.box(box)
		}
	}
	return p
}

func (c *Canvas) drawGrid(edges *protocol.LifeArea) {
	area := c.lens.Area()
	if edges != nil {
		area = area.Intersect(*edges)
	}
	if area.Empty() {
		return
	}
	box, thickness := c.samples(c.lens.Samples(area)), max(1, int(c.size.Ratio))
	// Two fills, because upright and level lines alone are the browser's fast case.
	var upright, level path
	for x := box.Min.X; x < box.Max.X; x += c.lens.Pixels {
		upright.box(image.Rect(x, box.Min.Y, x+thickness, box.Max.Y))
	}
	for y := box.Min.Y; y < box.Max.Y; y += c.lens.Pixels {
		level.box(image.Rect(box.Min.X, y, box.Max.X, y+thickness))
	}
	c.fill(upright, c.line, 1)
	c.fill(level, c.line, 1)
}

// drawFates tells births and deaths apart without colour: a seed, and a hollow cell.
func (c *Canvas) drawFates(tones []byte) {
	var seeds, hollows path
	for i, tone := range tones {
		if tone != protocol.ToneBorn && tone != protocol.ToneDoomed {
			continue
		}
		column, row := i%c.lens.Columns, i/c.lens.Columns
		core := c.samples(column, row, column+1, row+1).Inset(c.lens.Pixels * 3 / 10)
		if tone == protocol.ToneBorn {
			seeds.box(core)
		} else {
			hollows.box(core)
		}
	}
	c.fill(seeds, c.Colours.Born, 1)
	c.fill(hollows, c.Colours.Dead, 1)
}

func (c *Canvas) drawMarks(marks Marks) {
	one := func(cell protocol.LifeCell) protocol.LifeArea { return protocol.LifeSpan(cell, cell) }
	if marks.Edges != nil {
		c.stroke(c.outline(*marks.Edges), c.Colours.Alive, 0.45, 1, 0)
	}
	if marks.Selection != nil {
		frame := c.outline(*marks.Selection)
		c.fill(frame, c.Colours.Held, 0.14)
		c.stroke(frame, c.Colours.Held, 1, 2, 5)
	}
	if marks.Fate != nil && c.near(gridSize) {
		neighbours := make([]protocol.LifeArea, len(marks.Fate.Neighbours))
		for i, cell := range marks.Fate.Neighbours {
			neighbours[i] = one(cell)
		}
		c.fill(c.outline(neighbours...), c.ink, 0.1)
		c.stroke(c.outline(neighbours...), c.ink, 0.3, 1, 0)
		c.stroke(c.outline(one(marks.Fate.Cell)), c.ink, 0.9, 2, 0)
	}
	if marks.Cursor != nil {
		var ring path
		ring.box(c.boxOf(one(*marks.Cursor)).Inset(-int(3 * c.size.Ratio)))
		c.stroke(ring, c.ink, 1, 2, 0)
	}
}
