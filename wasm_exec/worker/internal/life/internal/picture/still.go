package picture

import (
	"bytes"
	"image"
	"image/png"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
)

// The most samples along a side of each kind of picture, and the pixels that it would like to have.
const (
	pngSamples, pngPixels     = 4096, 1600
	svgSamples, svgPixels     = 1024, 1024
	smallSamples, smallPixels = 128, 128
	thumbnailSamples          = 96

	// margin is the number of dead cells that a picture shows round the live ones.
	margin = 2
)

// fixedScene returns what a picture shows whatever the cells do: the selection,
// or a grid that is not too large to make out a cell on.
func fixedScene(rule life.Rule, selection *space.Area) (space.Area, bool) {
	if selection != nil {
		return *selection, true
	}
	edges, closed := space.Edges(rule.Grid())
	return edges, closed && max(rule.Grid().Width, rule.Grid().Height) <= 512
}

// Scene returns what a picture of cells shows.
func Scene(cells life.Pattern, selection *space.Area) space.Area {
	if area, fixed := fixedScene(cells.Rule(), selection); fixed {
		return area
	}
	return around(cells)
}

// around returns the live cells with a margin, as far as their grid goes.
func around(cells life.Pattern) space.Area {
	area := space.Square(8)
	if bounds, some := space.Bounds(cells); some {
		area = space.Grown(bounds, margin)
	}
	return space.Clipped(cells.Rule().Grid(), area)
}

// sheet is the lens and the size of a picture that shows a whole area.
type sheet struct {
	protocol.LifeLens
	size image.Point
}

// sheetFor returns a sheet with at most so many samples a side, each as large as fits into so many pixels a side.
func sheetFor(area space.Area, rule life.Rule, samples, pixels int) sheet {
	const largestCell = 32
	size := area.Size()
	lens := protocol.LifeLens{
		Origin: area.Min, Shift: uint(max(0, size.X.BitLen()-16, size.Y.BitLen()-16)), Hexagonal: rule.Lattice() == life.Hexagonal,
	}
	for ; ; lens.Shift++ {
		_, _, lens.Columns, lens.Rows = lens.Samples(area)
		across := lens.Columns
		if lens.Hexagonal {
			across += lens.Rows / 2
		}
		if side := max(across, lens.Rows); side <= samples {
			lens.Pixels = max(1, min(largestCell, pixels/side))
			break
		}
	}
	s := sheet{lens, image.Pt(lens.Columns*lens.Pixels, lens.Rows*lens.RowPixels())}
	if lens.Hexagonal {
		s.Left, s.Top = (2*lens.Rows-1)*lens.Pixels/4, lens.RowPixels()/6
		s.size = s.size.Add(image.Pt(lens.Rows*lens.Pixels/2-lens.Pixels/2, 2*s.Top))
	}
	return s
}

// paintWhole paints a board for a file. Where the sheet reaches across the edge of a torus, the cells go on unfaded.
func (p *Painter) paintWhole(board Source, s sheet) {
	p.palette.setRule(board.Rule())
	p.paint(board, s.LifeLens, &toneTable{ask: p.palette.plain})
}

// painted returns a painter that holds the tones of a pattern.
func painted(cells life.Pattern, s sheet, theme protocol.LifeColours) *Painter {
	p := &Painter{palette: newPalette(theme, cells.Rule())}
	p.paintWhole(cells, s)
	return p
}

// image enlarges the tones to the pixels of a sheet, with a gap between large cells. It has no palette yet.
func (p *Painter) image(s sheet) *image.Paletted {
	size := s.Pixels
	picture := &image.Paletted{Stride: s.size.X, Rect: image.Rectangle{Max: s.size}}
	gap := min(1, size/6)
	switch {
	case s.Hexagonal:
		raster := protocol.LifeRaster{Pixels: 1, Columns: s.size.X, Rows: s.size.Y}
		style := hexagonStyle{beyond: protocol.ToneDead, shaped: gap > 0, rim: protocol.ToneDead}
		picture.Pix = bytes.Clone(p.hexagons.draw(p.tones, s.LifeLens, raster, style))
	case size == 1:
		picture.Pix = bytes.Clone(p.tones)
	default:
		picture.Pix = bytes.Repeat([]byte{protocol.ToneDead}, len(p.tones)*size*size)
		filled := size - gap
		for i, tone := range p.tones {
			if tone != protocol.ToneDead {
				corner := i/s.Columns*size*picture.Stride + i%s.Columns*size
				for j := range filled * filled {
					picture.Pix[corner+j/filled*picture.Stride+j%filled] = tone
				}
			}
		}
	}
	return picture
}

// patientBuffer lets an encoder of the standard library pause and be cancelled.
type patientBuffer struct {
	bytes []byte
	yield func() error
}

func (b *patientBuffer) Write(data []byte) (int, error) {
	b.bytes = append(b.bytes, data...)
	return len(data), b.yield()
}

// PNG returns a picture of an area.
func PNG(cells life.Pattern, area space.Area, theme protocol.LifeColours, yield func() error) ([]byte, error) {
	return encodePNG(cells, sheetFor(area, cells.Rule(), pngSamples, pngPixels), theme, yield)
}

// SmallPNG returns a picture of all live cells by which to tell a board from others.
func SmallPNG(cells life.Pattern, theme protocol.LifeColours, yield func() error) ([]byte, error) {
	return encodePNG(cells, sheetFor(around(cells), cells.Rule(), smallSamples, smallPixels), theme, yield)
}

func encodePNG(cells life.Pattern, s sheet, theme protocol.LifeColours, yield func() error) ([]byte, error) {
	p, file := painted(cells, s, theme), patientBuffer{yield: yield}
	picture := p.image(s)
	picture.Palette = p.palette.forImages()
	err := png.Encode(&file, picture)
	return file.bytes, err
}
