package picture

import "tickwerk/wasm_exec/protocol"

// hexagonStyle says how hexagons are drawn.
type hexagonStyle struct {
	beyond byte // the tone where there is no sample
	shaped bool // cells have a rim, a birth is a seed, and a death is a hollow cell
	rim    byte
}

// The parts of a hexagon.
const (
	partBody = iota
	partRim
	partCore
)

// spot says what lies at one pixel of a honeycomb.
type spot struct{ column, row, part int8 }

// hexagons draws the samples of a hexagonal lens pixel by pixel. A honeycomb
// repeats after one column and after two rows, so one such tile says for every
// pixel which sample it shows, just as the lens tells the pointer.
type hexagons struct {
	width, dot int // for which the tile was made
	tile       []spot
	pixels     []byte
}

func (h *hexagons) makeTile(width, dot int) {
	const coreRadius = 0.22 // of the width
	lens := protocol.LifeLens{LifeRaster: protocol.LifeRaster{Pixels: width}, Hexagonal: true}
	h.width, h.dot, h.tile = width, dot, h.tile[:0]
	for i := range 2 * lens.RowPixels() * width {
		x, y := float64(i%width)+0.5, float64(i/width)+0.5
		column, row := lens.SampleAt(x, y)
		differs := func(x, y float64) bool {
			otherColumn, otherRow := lens.SampleAt(x, y)
			return otherColumn != column || otherRow != row
		}
		s := spot{int8(column), int8(row), partBody}
		middleX, middleY := lens.Pixel(float64(column)+0.5, float64(row)+0.5)
		dx, dy := (x-middleX)/float64(width), (y-middleY)/float64(width)
		if differs(x-float64(dot), y) || differs(x, y-float64(dot)) {
			s.part = partRim
		} else if dx*dx+dy*dy < coreRadius*coreRadius {
			s.part = partCore
		}
		h.tile = append(h.tile, s)
	}
}

// looks returns how each part of a cell in each tone is drawn.
func (style hexagonStyle) looks() (looks [3][256]byte) {
	for tone := range 256 {
		looks[partBody][tone], looks[partRim][tone], looks[partCore][tone] = byte(tone), byte(tone), byte(tone)
		if style.shaped && tone != protocol.ToneOutside {
			looks[partRim][tone] = style.rim
		}
	}
	if style.shaped {
		looks[partBody][protocol.ToneBorn], looks[partCore][protocol.ToneDoomed] = protocol.ToneDead, protocol.ToneDead
	}
	return looks
}

// draw returns a tone for each square of a raster that starts at pixel (0, 0). They are valid until the next call.
func (h *hexagons) draw(tones []byte, lens protocol.LifeLens, raster protocol.LifeRaster, style hexagonStyle) []byte {
	width, height, dot := lens.Pixels, 2*lens.RowPixels(), raster.Pixels
	if h.width != width || h.dot != dot {
		h.makeTile(width, dot)
	}
	h.pixels = sized(h.pixels, raster.Columns*raster.Rows)
	looks := style.looks()
	for j := range raster.Rows {
		pairs, y := divide(j*dot-lens.Top, height)
		firstColumn, x := divide(-lens.Left, width)
		firstColumn += pairs
		spots, out := h.tile[y*width:][:width], h.pixels[j*raster.Columns:][:raster.Columns]
		for i := range out {
			s := spots[x]
			column, row := firstColumn+int(s.column), 2*pairs+int(s.row)
			if uint(column) < uint(lens.Columns) && uint(row) < uint(lens.Rows) {
				out[i] = looks[s.part][tones[row*lens.Columns+column]]
			} else {
				out[i] = style.beyond
			}
			if x += dot; x >= width {
				x, firstColumn = x-width, firstColumn+1
			}
		}
	}
	return h.pixels
}

// divide rounds down, also below 0.
func divide(n, by int) (quotient, rest int) {
	rest = (n%by + by) % by
	return (n - rest) / by, rest
}
