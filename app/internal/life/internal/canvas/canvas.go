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
	"tickwerk/app/internal/life/model"
	"tickwerk/wasm_exec/protocol"
)

// Canvas draws on a canvas element.
type Canvas struct {
	element, pen  app.Value
	small, pixels app.Value // a canvas and its image data, with a pixel for each tone
	size          protocol.LifeCanvas
	lens          protocol.LifeLens
	palette       [256]uint32 // of the picture being drawn
	rgba          []byte
}

// New returns the canvas of an element.
func New(element app.Value) *Canvas {
	c := &Canvas{
		element: element, pen: element.Call("getContext", "2d", map[string]any{"alpha": false}),
		small: browser.Document().Call("createElement", "canvas"),
	}
	c.pen.Set("fillStyle", css(c.ReadColours().Outside, 1))
	c.pen.Call("fillRect", 0, 0, element.Get("width"), element.Get("height"))
	return c
}

// ReadColours returns the colours of the element's CSS variables.
func (c *Canvas) ReadColours() protocol.LifeColours {
	style := app.Window().Call("getComputedStyle", c.element)
	read := func(name string) color.RGBA {
		c.pen.Set("fillStyle", style.Call("getPropertyValue", "--cell-"+name))
		rgb, _ := strconv.ParseUint(c.pen.Get("fillStyle").String()[1:], 16, 32) // a pen spells any opaque colour as #rrggbb
		return color.RGBA{R: byte(rgb >> 16), G: byte(rgb >> 8), B: byte(rgb), A: 0xff}
	}
	return protocol.LifeColours{
		Outside: read("outside"), Dead: read("dead"), Alive: read("alive"), Born: read("born"), Doomed: read("doomed"),
		Held: read("held"), Dying: read("dying"), Young: read("young"), Old: read("old"), Line: read("line"), Ink: read("ink"),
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

// Draw shows a frame.
func (c *Canvas) Draw(frame model.Frame) {
	if size := frame.Canvas; size.Width != c.size.Width || size.Height != c.size.Height {
		c.element.Set("width", size.Width)
		c.element.Set("height", size.Height)
		c.pen.Set("imageSmoothingEnabled", false)
	}
	c.size, c.lens = frame.Canvas, frame.View.Lens(frame.Canvas)
	for tone := range c.palette {
		c.palette[tone] = binary.LittleEndian.Uint32(frame.Palette[4*tone:])
	}
	squares := !c.lens.Hexagonal // hexagons come with their lines and shapes
	shaped := squares && frame.Fates && c.near(shapeSize)
	c.drawTones(frame.Tones, frame.Raster, shaped)
	if squares && frame.GridLines && c.near(gridSize) {
		c.drawGrid(frame.Edges)
	}
	if shaped {
		c.drawFates(frame.Tones)
	}
	c.drawMarks(frame)
}

// near reports whether a cell is at least so many CSS pixels wide.
func (c *Canvas) near(pixels float64) bool {
	return c.lens.Shift == 0 && float64(c.lens.Pixels) >= pixels*c.size.Ratio
}

func (c *Canvas) colour(tone int) color.RGBA {
	rgba := c.palette[tone]
	return color.RGBA{R: byte(rgba), G: byte(rgba >> 8), B: byte(rgba >> 16), A: 0xff}
}

func (c *Canvas) drawTones(tones []byte, raster protocol.LifeRaster, shaped bool) {
	palette := c.palette
	if shaped {
		palette[protocol.ToneBorn] = palette[protocol.ToneDead]
	}
	c.rgba = slices.Grow(c.rgba[:0], 4*len(tones))[:4*len(tones)]
	for i, tone := range tones {
		binary.LittleEndian.PutUint32(c.rgba[4*i:], palette[tone])
	}
	if c.pixels == nil || c.pixels.Get("width").Int() != raster.Columns || c.pixels.Get("height").Int() != raster.Rows {
		c.small.Set("width", raster.Columns)
		c.small.Set("height", raster.Rows)
		c.pixels = app.Window().Get("ImageData").New(raster.Columns, raster.Rows)
	}
	app.CopyBytesToJS(c.pixels.Get("data"), c.rgba)
	c.small.Call("getContext", "2d").Call("putImageData", c.pixels, 0, 0)
	c.pen.Call("drawImage", c.small, raster.Left, raster.Top, raster.Columns*raster.Pixels, raster.Rows*raster.Pixels)
}
