package grid

import (
	"math"
	"math/big"

	"tickwerk/engines/life/internal/cycle"
	"tickwerk/engines/life/internal/pattern"
)

// tilesPerYield is about half a millisecond of stepping. A step counts as
// stepOverhead tiles more than it visits.
const (
	tilesPerYield = 20_000
	stepOverhead  = 20
)

// AdvanceTo steps up to a generation, or skips there if the cells repeat.
func (b *Board) AdvanceTo(generation *big.Int, yield func() error) error {
	b.target = generation
	if coming := b.coming(); coming > 0 {
		b.field.expect(coming)
	}
	return cycle.AdvanceTo(b, generation, yield)
}

func (b *Board) coming() int {
	return pattern.Clamp(new(big.Int).Sub(b.target, b.Generation()), 0, math.MaxInt32)
}

// Skip sets the generation and leaves the cells.
func (b *Board) Skip(generation *big.Int) { b.epoch, b.steps = generation, 0 }

// Fingerprint returns a hash of the cells.
func (b *Board) Fingerprint() uint32 { return b.field.tally().fingerprint }

// Step advances by so many generations of the way that AdvanceTo has set out on.
func (b *Board) Step(generations int, yield func() error) error {
	coming := b.coming()
	for generations > 0 {
		if err := b.keepRoom(yield); err != nil {
			return err
		}
		odd := (int64(b.epoch.Bit(0))+b.steps)%2 != 0
		steps, tiles, err := b.field.run(odd, min(generations, b.slack), coming, yield)
		if err != nil {
			return err
		}
		generations, coming = generations-steps, coming-steps
		b.steps, b.slack, b.work, b.leaves = b.steps+int64(steps), b.slack-steps, b.work+stepOverhead+tiles, nil
		if b.work >= tilesPerYield {
			b.work = 0
			if err := yield(); err != nil {
				return err
			}
		}
	}
	return nil
}

// run advances by one generation or by a round of up to most, of a jump in which so many are still
// to come. It returns how many it went, and its work as a number of tiles. After an error it has gone none.
func (f *field) run(odd bool, most, coming int, yield func() error) (steps, tiles int, err error) {
	if f.away {
		return f.runSparse(odd, most, coming, yield)
	}
	if steps, err = f.runStrips(odd, most, yield); steps > 0 || err != nil {
		f.wait -= steps
		return steps, steps * f.tiles(), err
	}
	watched := f.blind == 0
	tiles = f.step(odd)
	if f.wait--; watched && f.wait <= 0 {
		f.considerScattering(coming - 1)
	}
	return 1, tiles, nil
}

// keepRoom moves the window of a tube before cells can reach its ends.
func (b *Board) keepRoom(yield func() error) error {
	g := b.rule.Grid
	if g.Width > 0 && g.Height > 0 {
		b.slack = math.MaxInt
	}
	if b.slack > 0 {
		return nil
	}
	r, occupied := b.field.bounds()
	switch {
	case !occupied:
		b.slack = math.MaxInt
	case g.Width == 0:
		b.slack = min(r.left, b.field.width-r.right)
	default:
		b.slack = min(r.top, b.field.height-r.bottom)
	}
	if b.slack >= tubeMargin/4 {
		return nil
	}
	cells, err := b.Snapshot(yield)
	if err != nil {
		return err
	}
	return b.frame(cells, yield)
}
