// Package picture paints Life boards: for the screen, as PNG, SVG and GIF, and as thumbnails.
//
// A Painter turns the cells in a lens into tones, one for each sample. Every
// pass costs at most one visit to each sample, whatever the size of the universe.
// Squares are then only enlarged, and hexagons are drawn pixel by pixel.
package picture

import (
	"image"
	"slices"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
)

// Source is a universe or a pattern.
type Source interface {
	Rule() life.Rule
	Raster(life.View, []byte)
}

// Painter paints one picture after another, in the same buffers.
type Painter struct {
	lens           protocol.LifeLens
	grid           life.Grid
	palette        *palette
	tones, samples []byte
	hexagons       hexagons
}

// Board begins a picture with the cells of a board, and perhaps faded copies round a torus.
func (p *Painter) Board(board Source, lens protocol.LifeLens, theme protocol.LifeColours, copies bool) {
	p.palette = newPalette(theme, board.Rule())
	var around *toneTable
	if copies {
		around = &toneTable{ask: p.palette.faded}
	}
	p.paint(board, lens, around)
}

// paint paints a board, and its copies if they have tones.
func (p *Painter) paint(board Source, lens protocol.LifeLens, copies *toneTable) {
	p.lens, p.grid, p.tones = lens, board.Rule().Grid(), sized(p.tones, lens.Columns*lens.Rows)
	clear(p.tones)
	cells := space.Extent(p.grid, lens.Area())
	if copies != nil {
		for _, offset := range space.Copies(p.grid) {
			p.rows(board, cells, offset, copies.translate)
		}
	}
	p.rows(board, cells, space.At(0, 0), (&toneTable{ask: p.palette.plain}).translate)
}

// rows samples an area of source, moved by an offset, and gives paint each row
// of it that is in the picture, beside the tones there.
func (p *Painter) rows(source Source, area space.Area, offset space.Cell, paint func(tones, states []byte)) {
	window := windowOf(p.lens, area.Plus(offset))
	if area.Empty() || window.Empty() {
		return
	}
	part := p.lens
	part.Origin, part.Columns, part.Rows = part.Cell(window.Min.X, window.Min.Y), window.Dx(), window.Dy()
	p.samples = sized(p.samples, part.Columns*part.Rows)
	source.Raster(viewOf(part, offset), p.samples)
	for y := range part.Rows {
		paint(p.tones[(window.Min.Y+y)*p.lens.Columns+window.Min.X:][:part.Columns], p.samples[y*part.Columns:][:part.Columns])
	}
}

// Cover paints an area again, with the cells of another source.
func (p *Painter) Cover(source Source, area space.Area) {
	table := toneTable{ask: p.palette.plain}
	for _, piece := range space.Pieces(p.grid, area) {
		p.rows(source, piece.Area, space.At(0, 0), table.translate)
	}
}

// Hover shows the live cells in an area of source above the board, moved by an
// offset. On a torus they also show where they would come to lie.
func (p *Painter) Hover(source Source, area space.Area, offset space.Cell) {
	table := toneTable{ask: p.palette.held}
	paint := func(tones, states []byte) {
		for i, state := range states {
			if state != 0 {
				tones[i] = table.of(state)
			}
		}
	}
	p.rows(source, area, offset, paint)
	for _, piece := range space.Pieces(p.grid, area.Plus(offset)) {
		if way := offset.Minus(piece.Offset); !way.Equal(offset) {
			p.rows(source, piece.Area.Plus(space.Opposite(way)), way, paint)
		}
	}
}

// ShowAges colours the live cells by their age.
func (p *Painter) ShowAges(ages *Ages) {
	ages.Aim(p.lens)
	table := toneTable{ask: p.palette.aged}
	for i, tone := range p.tones {
		if tone == protocol.ToneAlive {
			p.tones[i] = table.of(ages.counts[i])
		}
	}
}

// ShowFates marks the coming births and deaths. Under a rule with colours of its
// own, a cell that changes in any other way is half way to its next colour.
func (p *Painter) ShowFates(universe *life.Universe) {
	if p.lens.Shift > 0 {
		return
	}
	view, size := viewOf(p.lens, space.At(0, 0)), len(p.tones)
	p.samples = sized(p.samples, 2*size)
	now, next := p.samples[:size], p.samples[size:]
	universe.Raster(view, now)
	universe.Preview(view, next)
	alive := func(state byte) bool { return state == 1 }
	if history, _ := universe.Rule().History(); history {
		alive = func(state byte) bool { return state%2 == 1 }
	} else if p.palette.rule.Palette != nil {
		alive = func(state byte) bool { return state != 0 }
	}
	for i, state := range now {
		switch {
		case state == next[i]:
		case !alive(state) && alive(next[i]):
			p.tones[i] = protocol.ToneBorn
		case alive(state) && !alive(next[i]):
			p.tones[i] = protocol.ToneDoomed
		case p.palette.rule.Palette != nil:
			p.tones[i] = p.palette.tone(protocol.Mix(p.palette.ofState(state), p.palette.ofState(next[i]), 0.5))
		}
	}
}

// Finish puts the tones and their palette into a picture. They are valid until the next one is begun.
func (p *Painter) Finish(picture *protocol.LifePicture, gridLines bool) {
	const lineSize = 6 // the width of a cell, in CSS pixels, from which there is room for lines
	picture.Palette, picture.Raster, picture.Tones = p.palette.bytes(), p.lens.LifeRaster, p.tones
	if !p.lens.Hexagonal {
		return
	}
	canvas := picture.Canvas
	dot := max(1, int(canvas.Ratio))
	picture.Raster = protocol.LifeRaster{Pixels: dot, Columns: (canvas.Width + dot - 1) / dot, Rows: (canvas.Height + dot - 1) / dot}
	style := hexagonStyle{beyond: protocol.ToneOutside}
	if p.lens.Shift == 0 && float64(p.lens.Pixels) >= lineSize*canvas.Ratio {
		if style.shaped, style.rim = true, protocol.ToneDead; gridLines {
			style.rim = protocol.ToneLine
		}
	}
	picture.Tones = p.hexagons.draw(p.tones, p.lens, picture.Raster, style)
}

// viewOf returns what a lens shows of cells that have been moved by an offset.
func viewOf(lens protocol.LifeLens, offset space.Cell) life.View {
	origin := lens.Origin.Minus(offset)
	return life.View{X: origin.X, Y: origin.Y, Scale: int(lens.Shift), Width: lens.Columns, Height: lens.Rows}
}

// windowOf returns the samples of a lens that show an area.
func windowOf(lens protocol.LifeLens, area space.Area) image.Rectangle {
	left, top, right, bottom := lens.Samples(area)
	return image.Rectangle{image.Pt(left, top), image.Pt(right, bottom)}.Intersect(image.Rect(0, 0, lens.Columns, lens.Rows))
}

// sized returns a buffer of a length, the given one if that is large enough.
func sized(buffer []byte, length int) []byte { return slices.Grow(buffer[:0], length)[:length] }
