package grid

import (
	"math"
	"math/big"

	"tickwerk/engines/life/internal/cycle"
)

// tilesPerYield is about half a millisecond of stepping. A step counts as
// stepOverhead tiles more than it visits.
const (
	tilesPerYield = 20_000
	stepOverhead  = 20
)

// AdvanceTo steps up to a generation, or skips there if the cells repeat.
func (b *Board) AdvanceTo(generation *big.Int, yield func() error) error {
	return cycle.AdvanceTo(b, generation, yield)
}

// Skip sets the generation and leaves the cells.
func (b *Board) Skip(generation *big.Int) { b.epoch, b.steps = generation, 0 }

// Fingerprint returns a hash of the cells.
func (b *Board) Fingerprint() uint32 { return b.field.tally().fingerprint }

// Step advances by so many generations.
func (b *Board) Step(generations int, yield func() error) error {
	if generations < shortRun {
		b.field.gatherBack()
	}
	for coming := generations; coming > 0; coming-- {
		if err := b.keepRoom(yield); err != nil {
			return err
		}
		b.work += stepOverhead + b.field.run((int64(b.epoch.Bit(0))+b.steps)%2 != 0, coming)
		b.steps, b.slack, b.leaves = b.steps+1, b.slack-1, nil
		if b.work >= tilesPerYield {
			b.work = 0
			if err := yield(); err != nil {
				return err
			}
		}
	}
	return nil
}

// keepRoom moves the window of a tube before cells can reach its ends.
func (b *Board) keepRoom(yield func() error) error {
	g := b.rule.Grid
	if b.slack > 0 || g.Width > 0 && g.Height > 0 {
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
