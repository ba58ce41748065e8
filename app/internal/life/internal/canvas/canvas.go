// Package canvas shows the worker's pictures of a Life board.
//
// A picture has one tone for each sample. It is coloured at that size and then
// enlarged by the browser, so a near view costs next to nothing. Grid lines and
// marks go on top, each kind as one path, since calls into the browser are dear.
package canvas

import (
	"encoding/binary"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/wasm_exec/protocol"
)

// Marks is what is drawn over the cells.
type Marks struct {
	GridLines bool
	Fates     bool // the tones include births and deaths, which get shapes of their own
	Edges     *protocol.LifeArea
	Selection *protocol.LifeArea
	Cursor    *protocol.LifeCell
	Fate      *protocol.LifeFate
}

// Canvas draws on a canvas element.
type Canvas struct {
	// Colours are those of the style sheet, as of the last ReadColours.
	Colours protocol.LifeColours

	element, pen  app.Value
	small, pixels app.Value // a canvas and its image data, with a pixel for each sample
	size          protocol.LifeCanvas
	lens          protocol.LifeLens
	palette       [256]uint32
	line, ink     color.RGBA
	rgba          []byte
}

// New returns the canvas of an element.
func New(element app.Value) *Canvas {
	c := &Canvas{
		element: element, pen: element.Call("getContext", "2d", map[string]any{"alpha": false}),
		small: browser.Document().Call("createElement", "canvas"),
	}
	c.ReadColours()
	c.pen.Set("fillStyle", css(c.Colours.Outside, 1))
	c.pen.Call("fillRect", 0, 0, element.Get("width"), element.Get("height"))
	return c
}

// ReadColours takes the colours from the element's CSS variables.
func (c *Canvas) ReadColours() {
	style := app.Window().Call("getComputedStyle", c.element)
	read := func(name string) color.RGBA {
		c.pen.Set("fillStyle", style.Call("getPropertyValue", "--cell-"+name))
		rgb, _ := strconv.ParseUint(c.pen.Get("fillStyle").String()[1:], 16, 32) // a pen spells any opaque colour as #rrggbb
		return color.RGBA{R: byte(rgb >> 16), G: byte(rgb >> 8), B: byte(rgb), A: 0xff}
	}
	c.Colours = protocol.LifeColours{
		Outside: read("outside"), Dead: read("dead"), Alive: read("alive"), Born: read("born"), Doomed: read("doomed"),
		Held: read("held"), Dying: read("dying"), Young: read("young"), Old: read("old"),
	}
	c.line, c.ink = read("line"), read("ink")
	for tone, rgb := range c.Colours.Palette() {
		c.palette[tone] = binary.LittleEndian.Uint32([]byte{rgb.R, rgb.G, rgb.B, rgb.A})
	}
}

// Measure returns the size that a picture needs to fill the element.
func (c *Canvas) Measure() protocol.LifeCanvas {
	box, ratio := c.element.Call("getBoundingClientRect"), app.Window().Get("devicePixelRatio").Float()
	side := func(name string) int { return max(1, int(math.Round(box.Get(name).Float()*ratio))) }
	return protocol.LifeCanvas{Width: side("width"), Height: side("height"), Ratio: ratio}
}

// Locate returns the device pixel at which a pointer event happened.
func (c *Canvas) Locate(event app.Value) (x, y float64) {
	box := c.element.Call("getBoundingClientRect")
	along := func(client, edge, side string) float64 {
		return (event.Get(client).Float() - box.Get(edge).Float()) / max(1, box.Get(side).Float()) * c.element.Get(side).Float()
	}
	return along("clientX", "left", "width"), along("clientY", "top", "height")
}

// Release gives back the memory of the pixels, which Safari otherwise keeps for long.
func (c *Canvas) Release() {
	c.small.Set("width", 0)
	c.element.Set("width", 0)
}

// Draw shows a picture that was painted for a size.
func (c *Canvas) Draw(picture protocol.LifePicture, size protocol.LifeCanvas, marks Marks) {
	if size != c.size {
		c.element.Set("width", size.Width)
		c.element.Set("height", size.Height)
		c.pen.Set("imageSmoothingEnabled", false)
	}
	c.size, c.lens = size, picture.View.Lens(size)
	shaped := marks.Fates && c.near(shapeSize)
	c.drawTones(picture.Tones, shaped)
	if marks.GridLines && c.near(gridSize) {
		c.drawGrid(marks.Edges)
	}
	if shaped {
		c.drawFates(picture.Tones)
	}
	c.drawMarks(marks)
}

// near reports whether a cell is at least so many CSS pixels wide.
func (c *Canvas) near(pixels float64) bool {
	return c.lens.Shift == 0 && float64(c.lens.Pixels) >= pixels*c.size.Ratio
}

func (c *Canvas) drawTones(tones []byte, shaped bool) {
	lens, palette := c.lens, c.palette
	if shaped {
		palette[protocol.ToneBorn] = palette[protocol.ToneDead]
	}
	c.rgba = slices.Grow(c.rgba[:0], 4*len(tones))[:4*len(tones)]
	for i, tone := range tones {
		binary.LittleEndian.PutUint32(c.rgba[4*i:], palette[tone])
	}
	if c.pixels == nil || c.pixels.Get("width").Int() != lens.Columns || c.pixels.Get("height").Int() != lens.Rows {
		c.small.Set("width", lens.Columns)
		c.small.Set("height", lens.Rows)
		c.pixels = app.Window().Get("ImageData").New(lens.Columns, lens.Rows)
	}
	app.CopyBytesToJS(c.pixels.Get("data"), c.rgba)
	c.small.Call("getContext", "2d").Call("putImageData", c.pixels, 0, 0)
	c.pen.Call("drawImage", c.small, lens.Left, lens.Top, lens.Columns*lens.Pixels, lens.Rows*lens.Pixels)
}
