package canvas

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/life/model"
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

func (c *Canvas) samples(left, top, right, bottom int) image.Rectangle {
	size := c.lens.Pixels
	return image.Rect(left*size, top*size, right*size, bottom*size).Add(image.Pt(c.lens.Left, c.lens.Top))
}

// outline returns the lines round some areas, which on hexagons follow the edges of the cells.
func (c *Canvas) outline(areas ...protocol.LifeArea) (p path) {
	for _, area := range areas {
		command := byte('M')
		for _, corner := range c.lens.Outline(area) {
			p.add(command, corner.X, corner.Y)
			command = 'L'
		}
		if command == 'L' {
			p.add('z')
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
	c.fill(upright, c.colour(protocol.ToneLine), 1)
	c.fill(level, c.colour(protocol.ToneLine), 1)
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
	c.fill(seeds, c.colour(protocol.ToneBorn), 1)
	c.fill(hollows, c.colour(protocol.ToneDead), 1)
}

func (c *Canvas) drawMarks(frame model.Frame) {
	ink, held := c.colour(protocol.ToneInk), c.colour(protocol.ToneHeld)
	if frame.Edges != nil {
		c.stroke(c.outline(*frame.Edges), c.colour(protocol.ToneAlive), 0.45, 1, 0)
	}
	if frame.Selection != nil {
		selection := c.outline(frame.Selection...)
		c.fill(selection, held, 0.14)
		c.stroke(selection, held, 1, 2, 5)
	}
	if fate := frame.Fate; fate != nil && c.near(gridSize) {
		neighbours := c.outline(fate.Neighbours...)
		c.fill(neighbours, ink, 0.1)
		c.stroke(neighbours, ink, 0.3, 1, 0)
		c.stroke(c.outline(protocol.LifeSpan(fate.Cell, fate.Cell)), ink, 0.9, 2, 0)
	}
	if frame.Cursor != nil {
		column, row := c.lens.Sample(*frame.Cursor)
		x, y := c.lens.Pixel(float64(column)+0.5, float64(row)+0.5)
		reach := float64(c.lens.Pixels)/2 + 3*c.size.Ratio
		var ring path
		ring.box(image.Rect(int(x-reach), int(y-reach), int(x+reach), int(y+reach)))
		c.stroke(ring, ink, 1, 2, 0)
	}
}
