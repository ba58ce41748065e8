// Package cycle notices that the cells of a space that goes step by step have
// begun to repeat, so that it can skip whole periods.
package cycle

import (
	"math"
	"math/big"

	"tickwerk/engines/life/internal/pattern"
)

// Space is cells that advance one generation at a time.
type Space interface {
	Generation() *big.Int
	// Step advances by so many generations.
	Step(generations int, yield func() error) error
	// Skip changes the generation by a multiple of the period, and leaves the cells.
	Skip(generation *big.Int)
	// Fingerprint is a hash of the cells.
	Fingerprint() uint32
	Snapshot(yield func() error) (pattern.Pattern, error)
}

// lookEvery is the number of steps between two looks for a cycle. It is even,
// so a period is one under a flashing rule too.
const lookEvery = 512

// AdvanceTo steps up to a generation. If the cells turn out to repeat, it skips
// whole periods, so a settled space reaches any generation at once.
func AdvanceTo(s Space, generation *big.Int, yield func() error) error {
	var search search
	for {
		remaining := new(big.Int).Sub(generation, s.Generation())
		if remaining.Sign() <= 0 {
			return nil
		}
		// The search costs a few steps for each look, so short jumps go without.
		if steps := pattern.Clamp(remaining, 0, math.MaxInt32); steps <= 16*lookEvery {
			return s.Step(steps, yield)
		}
		if period, err := search.look(s, yield); err != nil {
			return err
		} else if period > 0 {
			s.Skip(new(big.Int).Sub(generation, remaining.Mod(remaining, big.NewInt(period))))
			search.forget(0, 0)
		}
		if err := s.Step(pattern.Clamp(remaining, 0, lookEvery), yield); err != nil {
			return err
		}
	}
}

// search finds a period by Brent's method: it compares each fingerprint with one
// that it renews after ever longer times. Fingerprints can agree by chance, so
// it then takes a snapshot and waits for the very same cells.
type search struct {
	fingerprint  uint32
	age, renewAt int64
	// witness is the snapshot, which is due again after period steps.
	witness     pattern.Pattern
	period, due int64
}

func (s *search) forget(fingerprint uint32, renewAt int64) {
	*s = search{fingerprint: fingerprint, renewAt: renewAt}
}

// look is called every lookEvery steps. It returns a period once one is proven.
func (s *search) look(space Space, yield func() error) (period int64, err error) {
	fingerprint := space.Fingerprint()
	s.age += lookEvery
	switch {
	case s.period > 0 && s.age < s.due:
	case s.period == 0 && s.renewAt > 0 && fingerprint == s.fingerprint:
		s.period, s.due = s.age, 2*s.age
		s.witness, err = space.Snapshot(yield)
	case s.period > 0:
		if cells, err := space.Snapshot(yield); err != nil || cells.Equal(s.witness) {
			return s.period, err
		}
		fallthrough
	case s.age >= s.renewAt:
		s.forget(fingerprint, max(lookEvery, 2*s.renewAt))
	}
	return 0, err
}
