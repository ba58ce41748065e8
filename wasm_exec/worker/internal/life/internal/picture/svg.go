package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
)

// drawing is SVG path data for each tone, in a box that starts at (0, 0). A square is one unit wide, and hexagons go by pixels.
type drawing struct {
	box   image.Point
	paths [256][]byte
}

// trace returns each run of cells in a row as one shape.
func (p *Painter) trace(s sheet, yield func() error) (*drawing, error) {
	d := &drawing{box: image.Pt(s.Columns, s.Rows)}
	if s.Hexagonal {
		d.box = s.size
	}
	for y := range s.Rows {
		row := p.tones[y*s.Columns:][:s.Columns]
		for start, end := 0, 0; start < len(row); start = end {
			tone := row[start]
			for end < len(row) && row[end] == tone {
				end++
			}
			if tone > protocol.ToneDead {
				d.paths[tone] = appendRun(d.paths[tone], s, start, end, y)
			}
		}
		if err := yield(); err != nil {
			return nil, err
		}
	}
	return d, nil
}

func appendRun(path []byte, s sheet, start, end, row int) []byte {
	if !s.Hexagonal {
		return fmt.Appendf(path, "M%d %dh%dv1H%dz", start, row, end-start, start)
	}
	command := 'M'
	for _, corner := range s.Outline(space.Area{Min: s.Cell(start, row), Max: s.Cell(end, row+1)}) {
		path, command = fmt.Appendf(path, "%c%d %d", command, corner.X, corner.Y), 'L'
	}
	return append(path, 'z')
}

func hex(rgb color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B) }

// SVG returns a picture of an area.
func SVG(cells life.Pattern, area space.Area, theme protocol.LifeColours, yield func() error) ([]byte, error) {
	s := sheetFor(area, cells.Rule(), svgSamples, svgPixels)
	rendering := ` shape-rendering="crispEdges"`
	if s.Hexagonal {
		rendering = ""
	}
	p := painted(cells, s, theme)
	d, err := p.trace(s, yield)
	if err != nil {
		return nil, err
	}
	file := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d"%s>`+"\n",
		s.size.X, s.size.Y, d.box.X, d.box.Y, rendering)
	file = fmt.Appendf(file, `<rect width="%d" height="%d" fill="%s"/>`+"\n", d.box.X, d.box.Y, hex(p.palette.colours[protocol.ToneDead]))
	for tone, path := range d.paths {
		if path != nil {
			file = fmt.Appendf(file, `<path fill="%s" d="%s"/>`+"\n", hex(p.palette.colours[tone]), path)
		}
	}
	return append(file, "</svg>\n"...), nil
}

// Thumbnail returns a small picture of all live cells, for a list.
func Thumbnail(cells life.Pattern) protocol.LifeThumbnail {
	bounds, some := space.Bounds(cells)
	if !some {
		return protocol.LifeThumbnail{}
	}
	const pixels = 8 * thumbnailSamples // which leaves hexagons room for their corners
	cells = space.OnPlane(cells)
	s := sheetFor(bounds, cells.Rule(), thumbnailSamples, pixels)
	p := painted(cells, s, protocol.LifeColours{})
	d, _ := p.trace(s, func() error { return nil })
	thumbnail := protocol.LifeThumbnail{Width: d.box.X, Height: d.box.Y}
	if p.palette.rule.Palette == nil {
		thumbnail.Path = string(bytes.Join(d.paths[:], nil))
		return thumbnail
	}
	d.paths[protocol.ToneDead] = fmt.Appendf(nil, "M0 0h%dv%dH0z", d.box.X, d.box.Y)
	for tone, path := range d.paths {
		if path != nil {
			thumbnail.Layers = append(thumbnail.Layers, protocol.LifeLayer{Fill: hex(p.palette.colours[tone]), Path: string(path)})
		}
	}
	return thumbnail
}
