package picture

import (
	"image"
	"image/gif"
	"math"
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

const (
	filmSide   = 720      // pixels
	filmPixels = 48 << 20 // in all frames together, since the encoder wants them all at once
)

// Studio makes GIFs.
type Studio struct {
	Options life.Options
	Rate    int // frames a second
	Theme   protocol.LifeColours
	Yield   func() error
	Report  func(share float64)
}

// film says what a GIF shows.
type film struct {
	player      *timeline.Player
	generations []*big.Int
	scene       *space.Area // without one, all that the cells cover
	pan         image.Point // how many cells the scene moves in the course of the film
}

// Range returns a GIF of some generations of a time line.
func (s Studio) Range(line *timeline.Line, r protocol.LifeRange, selection *space.Area) ([]byte, error) {
	if r.From.Cmp(line.First()) < 0 {
		return nil, problem.New("life.time.before-start", r.From, line.First())
	}
	if r.To.Cmp(r.From) < 0 || r.Step.Sign() <= 0 {
		return nil, problem.New("life.film.range")
	}
	frames := new(big.Int).Sub(r.To, r.From)
	if frames.Div(frames, r.Step).Add(frames, big.NewInt(1)); frames.Cmp(big.NewInt(protocol.LifeMostFrames)) > 0 {
		return nil, problem.New("life.film.frames", frames, protocol.LifeMostFrames)
	}
	f := film{player: timeline.NewPlayer(line, s.Options), generations: every(r.From, r.Step, int(frames.Int64()))}
	defer f.player.Close()
	if err := f.player.Seek(r.To, s.Yield); err != nil {
		return nil, err
	}
	if scene, fixed := fixedScene(f.player.Universe.Rule(), selection); fixed {
		f.scene = &scene
	}
	return s.shoot(f)
}

// every returns so many generations at even distances.
func every(from, step *big.Int, count int) (generations []*big.Int) {
	for at := from; len(generations) < count; at = new(big.Int).Add(at, step) {
		generations = append(generations, at)
	}
	return generations
}

func (s Studio) shoot(f film) ([]byte, error) {
	if s.Rate < 1 || s.Rate > protocol.LifeFastestFilm {
		return nil, problem.New("life.film.speed", s.Rate, protocol.LifeFastestFilm)
	}
	if f.scene == nil {
		if err := s.findScene(&f); err != nil {
			return nil, err
		}
	}
	count, rule := len(f.generations), f.player.Universe.Rule()
	side := min(filmSide, int(math.Sqrt(float64(filmPixels/count))))
	whole := sheetFor(f.scene.Union(f.scene.Plus(space.At(f.pan.X, f.pan.Y))), rule, side, side)
	painter := Painter{palette: newPalette(s.Theme, rule)}
	var animation gif.GIF
	err := s.each(f, 0.3, 0.7, func(frame int, universe *life.Universe) {
		painter.paintWhole(universe, whole)
		animation.Image = append(animation.Image, panned(painter.image(whole), whole, f.pan, float64(frame)/float64(count)))
		animation.Delay = append(animation.Delay, s.shownAt(frame+1)-s.shownAt(frame))
	})
	if err != nil {
		return nil, err
	}
	colours, size := painter.palette.forImages(), animation.Image[0].Rect.Max
	for _, frame := range animation.Image {
		frame.Palette = colours
	}
	animation.Config = image.Config{ColorModel: colours, Width: size.X, Height: size.Y}
	file := patientBuffer{yield: s.Yield}
	err = gif.EncodeAll(&file, &animation)
	return file.bytes, err
}

// shownAt returns when a frame appears. A GIF counts hundredths of a second, so
// at most rates the frames differ in length, and only their sum is right.
func (s Studio) shownAt(frame int) int { return (200*frame + s.Rate) / (2 * s.Rate) }

// panned returns the part of a picture that a camera sees after a share of its way.
func panned(picture *image.Paletted, whole sheet, pan image.Point, share float64) *image.Paletted {
	x, y := whole.Pixel(float64(pan.X>>whole.Shift), float64(pan.Y>>whole.Shift))
	x, y = x-float64(whole.Left), y-float64(whole.Top)
	corner := image.Pt(int(math.Round(x*share-min(0, x))), int(math.Round(y*share-min(0, y))))
	size := whole.size.Sub(image.Pt(int(math.Ceil(math.Abs(x))), int(math.Ceil(math.Abs(y)))))
	return &image.Paletted{Pix: picture.Pix[picture.PixOffset(corner.X, corner.Y):], Stride: picture.Stride, Rect: image.Rectangle{Max: size}}
}

// findScene takes all that the cells cover in the course of a film, as its camera sees them.
func (s Studio) findScene(f *film) error {
	return s.each(*f, 0, 0.3, func(frame int, universe *life.Universe) {
		cells, count := universe.Snapshot(), len(f.generations)
		area := around(cells).Plus(space.At(-f.pan.X*frame/count, -f.pan.Y*frame/count))
		if f.scene == nil {
			f.scene = &area
		} else if _, some := cells.Bounds(); some {
			*f.scene = f.scene.Union(area)
		}
	})
}

// each visits the film's generations, and reports that as a part of the whole work.
func (s Studio) each(f film, began, ends float64, visit func(frame int, universe *life.Universe)) error {
	for i, generation := range f.generations {
		if err := f.player.Seek(generation, s.Yield); err != nil {
			return err
		}
		visit(i, f.player.Universe)
		s.Report(began + (ends-began)*float64(i+1)/float64(len(f.generations)))
		if err := s.Yield(); err != nil {
			return err
		}
	}
	return nil
}
