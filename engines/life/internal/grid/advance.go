package grid

import (
	"math"
	"math/big"

	"tickwerk/engines/life/internal/pattern"
)

// tilesPerYield is about half a millisecond of stepping. A step counts as
// stepOverhead tiles more than it visits.
const (
	tilesPerYield = 20_000
	stepOverhead  = 20
)

// AdvanceTo steps up to a generation. If the cells turn out to repeat, it skips
// whole periods, so a settled board reaches any generation at once.
func (b *Board) AdvanceTo(generation *big.Int, yield func() error) error {
	var search cycleSearch
	work := 0
	for {
		remaining := new(big.Int).Sub(generation, b.Generation())
		if remaining.Sign() <= 0 {
			return nil
		}
		// The search costs a few steps for each look, so short jumps go without.
		if pattern.Clamp(remaining, 0, math.MaxInt32) > 16*lookEvery {
			if period, err := search.look(b, yield); err != nil {
				return err
			} else if period > 0 {
				b.epoch, b.steps = new(big.Int).Sub(generation, remaining.Mod(remaining, big.NewInt(period))), 0
				search = cycleSearch{}
			}
		}
		for range pattern.Clamp(remaining, 0, lookEvery) {
			if err := b.keepRoom(yield); err != nil {
				return err
			}
			work += stepOverhead + b.field.step((int64(b.epoch.Bit(0))+b.steps)%2 != 0)
			b.steps, b.slack, b.leaves = b.steps+1, b.slack-1, nil
			if work >= tilesPerYield {
				work = 0
				if err := yield(); err != nil {
					return err
				}
			}
		}
	}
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

// lookEvery is the number of steps between two looks for a cycle. It is even,
// so a period is one under a flashing rule too.
const lookEvery = 512

// cycleSearch finds a period by Brent's method: it compares each fingerprint
// with one that it renews after ever longer times. Fingerprints can agree by
// chance, so it then takes a snapshot and waits for the very same cells.
type cycleSearch struct {
	fingerprint  uint32
	age, renewAt int64
	// witness is the snapshot, which is due again after period steps.
	witness     pattern.Pattern
	period, due int64
}

// look is called every lookEvery steps. It returns a period once one is proven.
func (s *cycleSearch) look(b *Board, yield func() error) (period int64, err error) {
	fingerprint := b.field.tally().fingerprint
	s.age += lookEvery
	switch {
	case s.period > 0 && s.age < s.due:
	case s.period == 0 && s.renewAt > 0 && fingerprint == s.fingerprint:
		s.period, s.due = s.age, 2*s.age
		s.witness, err = b.Snapshot(yield)
	case s.period > 0:
		if cells, err := b.Snapshot(yield); err != nil || cells.Equal(s.witness) {
			return s.period, err
		}
		fallthrough
	case s.age >= s.renewAt:
		*s = cycleSearch{fingerprint: fingerprint, renewAt: max(lookEvery, 2*s.renewAt)}
	}
	return 0, err
}
