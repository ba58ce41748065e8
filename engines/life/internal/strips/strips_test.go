package strips_test

import (
	"errors"
	"testing"

	"tickwerk/engines/life/internal/strips"
	"tickwerk/engines/life/internal/strips/stripstest"
)

// The grid of these tests has no cells. Stepping one of its vectors only takes time.
const (
	side          = 4096
	columnVectors = side / 8
	gridVectors   = side / strips.ColumnWidth * columnVectors
	vectorCost    = 3e-6 // milliseconds
)

type machine struct {
	stripstest.Helpers
	runner *strips.Runner
	// shared is set if there is really but one core, so that a busy helper halves the caller's speed.
	shared bool
	pasted int
}

func newMachine(helperCosts ...float64) *machine {
	m := &machine{Helpers: stripstest.Helpers{Count: 1 + len(helperCosts)}}
	crew := strips.NewCrew(strips.Shape{Width: side, Height: side, WrapsX: true}, &m.Helpers, m.Count, 64, 64)
	for i, cost := range helperCosts {
		m.Hired[i].Cost = cost * vectorCost
	}
	m.runner = crew.Runner(m, strips.Format{Module: m, Phases: 1, Weight: 25})
	return m
}

func (m *machine) Room(int) strips.Room                 { return strips.Room{Carried: 32, Size: 64} }
func (m *machine) Cut([]byte, strips.Span)              {}
func (m *machine) Paste(_ []byte, _, inner strips.Span) { m.pasted += inner.Len() }
func (m *machine) Close()                               {}

func (m *machine) Call(function int, _ []byte, _, _, span uint32) uint32 {
	if function != strips.StepFunction {
		return 0
	}
	vectors := (span>>16 - span&0xffff) * columnVectors
	if m.Clock += float64(vectors) * vectorCost; m.shared && m.Hired[0].State() == strips.Busy {
		m.Clock += float64(vectors) * vectorCost
	}
	return vectors
}

// speedUp runs many generations as a board does, and returns how many times as fast that was as on one core.
func (m *machine) speedUp(t *testing.T) float64 {
	const generations = 100_000
	for left := generations; left > 0; {
		round, err := m.runner.Advance(left, gridVectors, false, func() error { return nil })
		if err != nil {
			t.Fatal(err)
		}
		if left -= max(1, round.Generations); round.Generations == 0 {
			m.Clock += gridVectors * vectorCost
		}
	}
	return generations * gridVectors * vectorCost / m.Clock
}

func TestHelpersPayOrRest(t *testing.T) {
	oneCore, dying := newMachine(2), newMachine(1, 1, 1)
	oneCore.shared, dying.Doomed = true, true
	for _, c := range []struct {
		name  string
		m     *machine
		least float64
	}{
		{"two cores", newMachine(1), 1.8},
		{"eight cores", newMachine(1, 1, 1, 1, 1, 1, 1), 6},
		{"two fast cores and two slow ones", newMachine(1, 3, 3), 1.9},
		{"helpers that die", dying, 0.99},
		{"one of four that never answers", newMachine(1, 1e9, 1), 2.4},
		{"two cores that are really one", oneCore, 0.98},
		{"a helper that is always too late", newMachine(1e4), 0.97},
	} {
		if got := c.m.speedUp(t); got < c.least {
			t.Errorf("%s: %.3f times as fast as one core, want %.2f", c.name, got, c.least)
		}
	}
}

func TestShortOrLightRoundsAreLeftToTheCaller(t *testing.T) {
	m := newMachine(1)
	for _, c := range [][2]int{{strips.ShortestRound - 1, gridVectors}, {1000, 500}} {
		if round, err := m.runner.Advance(c[0], c[1], false, nil); round.Generations != 0 || err != nil || m.Hired[0].Tasks != 0 {
			t.Errorf("%d generations of %d vectors: got %+v, %v", c[0], c[1], round, err)
		}
	}
}

func TestCancelledRoundPastesNothing(t *testing.T) {
	m, stop := newMachine(1), errors.New("stop")
	round, err := m.runner.Advance(100, gridVectors, false, func() error { return stop })
	if !errors.Is(err, stop) || round.Generations != 0 || m.pasted != 0 || m.Clock > 1 {
		t.Errorf("got %+v, %v, and %d columns after %.1f ms", round, err, m.pasted, m.Clock)
	}
}
