package life

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
)

// The most samples along a side of each kind of picture.
const (
	pngSamples       = 4096
	svgSamples       = 1024
	thumbnailSamples = 96
)

// fixedScene returns what a picture shows whatever the cells do: the selection,
// or a grid that is not too large to make out a cell on.
func fixedScene(rule life.Rule, selection *protocol.LifeArea) (protocol.LifeArea, bool) {
	if selection != nil {
		return *selection, true
	}
	edges, closed := edgesOf(rule.Grid())
	return edges, closed && max(rule.Grid().Width, rule.Grid().Height) <= 512
}

// scene returns what a picture of cells shows.
func scene(cells life.Pattern, selection *protocol.LifeArea) protocol.LifeArea {
	if area, fixed := fixedScene(cells.Rule(), selection); fixed {
		return area
	}
	area := square(8)
	if bounds, some := cells.Bounds(); some {
		margin := protocol.LifeCellAt(2, 2)
		area = protocol.LifeArea{Min: areaOf(bounds).Min.Minus(margin), Max: areaOf(bounds).Max.Plus(margin)}
	}
	return area.Intersect(extent(cells.Rule().Grid(), area))
}

// lensFor returns a lens that shows an area in at most so many samples a side,
// each as large as fits into so many pixels a side.
func lensFor(area protocol.LifeArea, samples, pixels int) protocol.LifeLens {
	const largestCell = 32
	size := area.Size()
	lens := protocol.LifeLens{Origin: area.Min, Shift: uint(max(0, size.X.BitLen()-16, size.Y.BitLen()-16))}
	for ; ; lens.Shift++ {
		if _, _, lens.Columns, lens.Rows = lens.Samples(area); max(lens.Columns, lens.Rows) <= samples {
			lens.Pixels = max(1, min(largestCell, pixels/max(lens.Columns, lens.Rows)))
			return lens
		}
	}
}

func tonesOf(cells board, lens protocol.LifeLens) []byte {
	var p painter
	p.board(cells, lens)
	return p.tones
}

// paletteOf returns the colours of the tones that a board without overlays has.
func paletteOf(colours protocol.LifeColours) (palette color.Palette) {
	all := colours.Palette()
	for _, rgb := range all[:protocol.ToneAged] {
		palette = append(palette, rgb)
	}
	return palette
}

// imageOf enlarges tones to a lens's pixels, with a gap between large cells.
func imageOf(tones []byte, lens protocol.LifeLens, palette color.Palette) *image.Paletted {
	size := lens.Pixels
	picture := &image.Paletted{Pix: tones, Stride: lens.Columns * size, Rect: image.Rect(0, 0, lens.Columns*size, lens.Rows*size), Palette: palette}
	if size == 1 {
		return picture
	}
	picture.Pix = bytes.Repeat([]byte{protocol.ToneDead}, len(tones)*size*size)
	filled := size - min(1, size/6)
	for i, tone := range tones {
		if tone != protocol.ToneDead {
			corner := i/lens.Columns*size*picture.Stride + i%lens.Columns*size
			for j := range filled * filled {
				picture.Pix[corner+j/filled*picture.Stride+j%filled] = tone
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

func writePNG(cells life.Pattern, area protocol.LifeArea, colours protocol.LifeColours, yield func() error) ([]byte, error) {
	lens, file := lensFor(area, pngSamples, 1600), patientBuffer{yield: yield}
	err := png.Encode(&file, imageOf(tonesOf(cells, lens), lens, paletteOf(colours)))
	return file.bytes, err
}

func writeSVG(cells life.Pattern, area protocol.LifeArea, colours protocol.LifeColours, yield func() error) ([]byte, error) {
	lens, palette := lensFor(area, svgSamples, 1024), colours.Palette()
	fill := func(tone int) string {
		return fmt.Sprintf("#%02x%02x%02x", palette[tone].R, palette[tone].G, palette[tone].B)
	}
	var paths [protocol.Tones][]byte
	tones := tonesOf(cells, lens)
	for y := range lens.Rows {
		traceRow(&paths, tones[y*lens.Columns:][:lens.Columns], y)
		if err := yield(); err != nil {
			return nil, err
		}
	}
	file := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" shape-rendering="crispEdges">`+"\n",
		lens.Columns*lens.Pixels, lens.Rows*lens.Pixels, lens.Columns, lens.Rows)
	file = fmt.Appendf(file, `<rect width="%d" height="%d" fill="%s"/>`+"\n", lens.Columns, lens.Rows, fill(protocol.ToneDead))
	for tone, path := range paths {
		if path != nil {
			file = fmt.Appendf(file, `<path fill="%s" d="%s"/>`+"\n", fill(tone), path)
		}
	}
	return append(file, "</svg>\n"...), nil
}

// traceRow adds each run of cells in a row to the path of its tone.
func traceRow(paths *[protocol.Tones][]byte, row []byte, y int) {
	for start, end := 0, 0; start < len(row); start = end {
		tone := row[start]
		for end < len(row) && row[end] == tone {
			end++
		}
		if tone > protocol.ToneDead {
			paths[tone] = fmt.Appendf(paths[tone], "M%d %dh%dv1H%dz", start, y, end-start, start)
		}
	}
}

func thumbnail(cells life.Pattern) protocol.LifeThumbnail {
	bounds, some := cells.Bounds()
	if !some {
		return protocol.LifeThumbnail{}
	}
	lens := lensFor(areaOf(bounds), thumbnailSamples, 1)
	var paths [protocol.Tones][]byte
	tones := tonesOf(cells, lens)
	for y := range lens.Rows {
		traceRow(&paths, tones[y*lens.Columns:][:lens.Columns], y)
	}
	return protocol.LifeThumbnail{Width: lens.Columns, Height: lens.Rows, Path: string(bytes.Join(paths[:], nil))}
}
