package analysis

import (
	"errors"
	"math"
	"math/big"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// Work is counted in units of roughly ten microseconds in a browser.
const (
	workPerYield = 32
	unlimited    = math.MaxInt
)

// errSpent ends a part of the search that has used up its share of work.
var errSpent = errors.New("analysis: no work is left")

// search is one examination. Once err is set its methods return at once, with
// results that mean nothing, so only the outermost caller needs to check it.
type search struct {
	Subject
	grid rule.Grid
	// The search counts places from this origin, and time from the subject's
	// generation, so both fit in an int. The origin is even, which keeps the parity of places.
	originX, originY *big.Int

	yield         func() error
	spent, budget int
	err           error

	// known holds the objects that a shape consists of, or nil if it is not periodic.
	known         map[string][]sighting
	longestPeriod int
}

// moment is cells at a time.
type moment struct {
	cells pattern.Pattern
	time  int
}

func newSearch(subject Subject, yield func() error) *search {
	s := &search{
		Subject: subject, grid: subject.Rule.Grid, originX: new(big.Int), originY: new(big.Int),
		yield: yield, known: map[string][]sighting{}, longestPeriod: longestObjectPeriod,
	}
	if bounds, ok := subject.Cells.Bounds(); ok {
		if s.grid.Width == 0 {
			s.originX.SetBit(bounds.X, 0, 0)
		}
		if s.grid.Height == 0 {
			s.originY.SetBit(bounds.Y, 0, 0)
		}
	}
	return s
}

// generation returns a small generation with the parity that the subject has at a time.
func (s *search) generation(time int) *big.Int {
	return big.NewInt(int64(time) + int64(s.Generation.Bit(0)))
}

// closed reports whether the grid is bounded in both directions.
func (s *search) closed() bool { return s.grid.Width > 0 && s.grid.Height > 0 }

// resume begins a part of the search that may do so much work.
func (s *search) resume(work int) {
	if errors.Is(s.err, errSpent) {
		s.err = nil
	}
	s.spent, s.budget = 0, work
}

// spend counts work, yields now and then, and reports whether to go on.
func (s *search) spend(work int) bool {
	before := s.spent
	if s.spent += work; s.err == nil && s.spent/workPerYield != before/workPerYield {
		s.err = s.yield()
	}
	if s.err == nil && s.spent > s.budget {
		s.err = errSpent
	}
	return s.err == nil
}

func (s *search) engineYield() error {
	s.spend(workPerYield)
	return s.err
}

// note keeps an error. An engine that refuses to go on, for want of memory or
// room, ends the search as running out of work does.
func (s *search) note(err error) {
	if _, refused := errors.AsType[*problem.Problem](err); refused && s.err == nil && s.budget != unlimited {
		err = errSpent
	}
	if s.err == nil {
		s.err = err
	}
}

func (s *search) load(e Engine, m moment) bool {
	if s.spend(2 + s.passCost(e)) {
		s.note(e.Load(m.cells, s.generation(m.time), s.engineYield))
	}
	return s.err == nil
}

func (s *search) advance(e Engine, time int) bool {
	if s.spend(2 + s.passCost(e)) {
		s.note(e.AdvanceTo(s.generation(time), s.engineYield))
	}
	if e == s.Plane {
		s.spend(min(population(e)>>9, workPerYield)) // what it did since its last yield
	}
	return s.err == nil
}

// passCost is the work of going over an engine's whole grid once.
func (s *search) passCost(e Engine) int {
	if e == s.Plane {
		return 0
	}
	return s.grid.Width * s.grid.Height >> 17
}

// after returns the moment some generations later.
func (s *search) after(e Engine, m moment, generations int) moment {
	if generations > 0 && s.load(e, m) && s.advance(e, m.time+generations) {
		m.cells = e.Pattern()
	}
	m.time += generations
	return m
}
