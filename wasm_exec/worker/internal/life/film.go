package life

import (
	"image"
	"image/gif"
	"math"
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

const (
	filmSide   = 720      // pixels
	filmPixels = 48 << 20 // in all frames together, since the encoder wants them all at once
)

// film is a GIF in the making.
type film struct {
	job         *host.Job
	past        *replay
	generations []*big.Int
}

func (s *service) writeGIF(job *host.Job, order protocol.LifeOrder, selection *protocol.LifeArea) ([]byte, error) {
	now := *s.snapshot()
	f := film{job: job, past: s.replay()}
	defer f.past.universe.Close()
	var err error
	if order.From == nil {
		err = f.planPeriod(now, selection)
	} else {
		err = f.planRange(order.From, order.To, order.Step)
	}
	if err != nil {
		return nil, err
	}

	area, fixed := fixedScene(now.Rule(), selection)
	if !fixed {
		if area, err = f.reach(); err != nil {
			return nil, err
		}
	}
	side := min(filmSide, int(math.Sqrt(float64(filmPixels/len(f.generations)))))
	lens, palette := lensFor(area, side, side), paletteOf(order.Colours)
	var animation gif.GIF
	err = f.each(0.3, 0.7, func(universe *life.Universe) {
		animation.Image = append(animation.Image, imageOf(tonesOf(universe, lens), lens, palette))
		animation.Delay = append(animation.Delay, max(2, order.Delay)) // browsers slow down anything quicker
	})
	if err != nil {
		return nil, err
	}
	size := animation.Image[0].Rect.Max
	animation.Config = image.Config{ColorModel: palette, Width: size.X, Height: size.Y}
	file := patientBuffer{yield: job.Yield}
	err = gif.EncodeAll(&file, &animation)
	return file.bytes, err
}

func (f *film) planRange(from, to, step *big.Int) error {
	if first := f.past.line.first(); from.Cmp(first) < 0 {
		return problem.New("life.time.before-start", from, first)
	}
	if to.Cmp(from) < 0 || step.Sign() <= 0 {
		return problem.New("life.film.range")
	}
	if frames := plus(new(big.Int).Div(minus(to, from), step), 1); frames.Cmp(big.NewInt(protocol.LifeMostFrames)) > 0 {
		return problem.New("life.film.frames", frames, protocol.LifeMostFrames)
	}
	for at := from; at.Cmp(to) <= 0; at = new(big.Int).Add(at, step) {
		f.generations = append(f.generations, at)
	}
	return nil
}

// planPeriod runs until the selection, or else the place of the cells, looks as
// it does now, which also suits a gun; or until the cells recur elsewhere.
func (f *film) planPeriod(now life.Pattern, selection *protocol.LifeArea) error {
	place, some := now.Bounds()
	if selection != nil || !some {
		place = rectOf(scene(now, selection))
	}
	first, shape := now.Crop(place), now.Crop(place).Centred()
	for at := now.Generation(); len(f.generations) < protocol.LifeMostFrames; {
		f.generations, at = append(f.generations, at), plus(at, 1)
		if err := f.past.seek(at, f.job.Yield); err != nil {
			return err
		}
		f.job.Report(0.0)
		cells := f.past.universe.Snapshot()
		if cells.Crop(place).Equal(first) || cells.Population().Cmp(shape.Population()) == 0 && cells.Centred().Equal(shape) {
			return nil
		}
	}
	return problem.New("life.film.no-period", protocol.LifeMostFrames)
}

// reach returns the area that the cells cover in the course of the film.
func (f *film) reach() (protocol.LifeArea, error) {
	var reach *protocol.LifeArea
	err := f.each(0, 0.3, func(universe *life.Universe) {
		if area := scene(universe.Snapshot(), nil); reach == nil {
			reach = &area
		} else if universe.Population().Sign() > 0 {
			*reach = reach.Union(area)
		}
	})
	if err != nil {
		return protocol.LifeArea{}, err
	}
	return *reach, nil
}

// each visits the film's generations, and reports that as a part of the whole work.
func (f *film) each(began, ends float64, visit func(*life.Universe)) error {
	for i, generation := range f.generations {
		if err := f.past.seek(generation, f.job.Yield); err != nil {
			return err
		}
		visit(f.past.universe)
		f.job.Report(began + (ends-began)*float64(i+1)/float64(len(f.generations)))
	}
	return nil
}
