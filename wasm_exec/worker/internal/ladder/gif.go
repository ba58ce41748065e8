package ladder

import (
	"image"
	"image/color"
	"image/gif"
	"math"
	"strings"

	"tickwerk/engines/ladder"
)

// shades is the number of colours: one ramp from the night through violet to white.
const shades = 64

// strokes gives each character as a line across its cell: where it starts and
// where it ends, from 0 at the top to 1 at the bottom.
var strokes = map[rune][2]float64{'_': {1, 1}, '/': {1, 0}, '¯': {0, 0}, '\\': {0, 1}}

// writeGIF stores the bare ladder once and then only the rows that change.
func (f *film) writeGIF() error {
	cell := min(24, max(2, 360/(f.Height+1))) // a character's width; it is twice as high
	wire, spark := newPen(cell, 0.5, 0), newPen(cell, 1, 0.45)
	bare := image.NewPaletted(image.Rect(0, 0, (2*f.Height+6)*cell, (f.Height+2)*2*cell), ramp())
	for line, text := range strings.Split(f.ladder.Frame(0).String(), "\n") {
		wire.write(bare, 0, line, text)
	}

	movie := &gif.GIF{Config: image.Config{ColorModel: bare.Palette, Width: bare.Rect.Dx(), Height: bare.Rect.Dy()}}
	if !f.Loop {
		movie.LoopCount = -1
	}
	stale := bare.Rect
	err := f.each(func(i int, frame ladder.Frame) error {
		line := f.Height - frame.Row
		lit := spark.bounds(line+1, line, 2*frame.Row)
		picture := image.NewPaletted(stale.Union(lit).Intersect(bare.Rect), bare.Palette)
		for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
			copy(picture.Pix[picture.PixOffset(picture.Rect.Min.X, y):][:picture.Stride], bare.Pix[bare.PixOffset(picture.Rect.Min.X, y):])
		}
		spark.write(picture, line+1, line, frame.Arc)
		stale = lit
		movie.Image = append(movie.Image, picture)
		// A GIF counts in hundredths of a second. Rounding the running total keeps the tempo.
		movie.Delay = append(movie.Delay, ((i+1)*f.Millis+5)/10-(i*f.Millis+5)/10)
		return f.job.Yield()
	})
	if err != nil {
		return err
	}
	return gif.EncodeAll(f, movie)
}

func ramp() color.Palette {
	stops := [3][3]float64{{0x12, 0x0e, 0x24}, {0x8f, 0x6b, 0xff}, {0xff, 0xff, 0xff}}
	palette := make(color.Palette, shades)
	for i := range palette {
		at := 2 * float64(i) / (shades - 1)
		from := min(int(at), 1)
		mix := func(c int) uint8 { return uint8(stops[from][c] + (stops[from+1][c]-stops[from][c])*(at-float64(from))) }
		palette[i] = color.RGBA{mix(0), mix(1), mix(2), 0xff}
	}
	return palette
}

// pen draws the four characters. Each is a sprite that reaches beyond its cell,
// and where sprites overlap the brighter shade wins, so that strokes join.
type pen struct {
	cell    int
	sprites map[rune]*image.Gray
}

func newPen(cell int, brightness, glow float64) pen {
	p := pen{cell: cell, sprites: map[rune]*image.Gray{}}
	size, thickness := float64(cell), max(0.6, float64(cell)/14)
	for char, ends := range strokes {
		sprite := image.NewGray(image.Rect(-cell, -cell, 2*cell, 3*cell))
		rise := 2 * size * (ends[1] - ends[0])
		for y := -cell; y < 3*cell; y++ {
			for x := -cell; x < 2*cell; x++ {
				dx, dy := float64(x)+0.5, float64(y)+0.5-2*size*ends[0]
				along := min(1, max(0, (dx*size+dy*rise)/(size*size+rise*rise)))
				distance := math.Hypot(dx-along*size, dy-along*rise)
				core, halo := min(1, thickness+0.5-distance), max(0, 1-distance/size)
				sprite.SetGray(x, y, color.Gray{uint8((shades - 1) * max(brightness*core, glow*halo*halo))})
			}
		}
		p.sprites[char] = sprite
	}
	return p
}

// origin returns the top left of a character's cell, within the picture's margin.
func (p pen) origin(column, line int) image.Point {
	return image.Pt((column+2)*p.cell, (2*line+2)*p.cell)
}

// bounds returns what writing some characters can touch.
func (p pen) bounds(column, line, length int) image.Rectangle {
	if length == 0 {
		return image.Rectangle{}
	}
	return image.Rectangle{p.origin(column, line), p.origin(column+length, line+1)}.Inset(-p.cell)
}

func (p pen) write(picture *image.Paletted, column, line int, text string) {
	for i, char := range []rune(text) {
		sprite, at := p.sprites[char], p.origin(column+i, line)
		if sprite == nil {
			continue
		}
		area := sprite.Rect.Add(at).Intersect(picture.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			row := picture.Pix[picture.PixOffset(area.Min.X, y):][:area.Dx()]
			for x, shade := range sprite.Pix[sprite.PixOffset(area.Min.X-at.X, y-at.Y):][:area.Dx()] {
				row[x] = max(row[x], shade)
			}
		}
	}
}
