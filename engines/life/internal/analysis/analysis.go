// Package analysis finds out what a pattern is and what it leaves behind.
//
// A pattern that returns to its own cells, moved or not, is a still life, an
// oscillator or a spaceship (cycle.go). Any other is run for ever longer times
// until it falls apart into such objects (objects.go, split.go). That is only a
// guess, which the engine then checks: the objects, each going its own way, must
// foretell the real pattern long after any two could have met. The same forecast
// run backwards gives the generation at which the pattern settled (settle.go).
//
// The search counts its work instead of reading a clock, so it always ends, and
// always with the same answer.
package analysis

import (
	"errors"
	"math/big"
	"sort"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

// Engine runs one rule on one grid.
type Engine interface {
	Load(p pattern.Pattern, generation *big.Int, yield func() error) error
	AdvanceTo(generation *big.Int, yield func() error) error
	Pattern() pattern.Pattern
	Generation() *big.Int
	Population() *big.Int
	Bounds() (pattern.Rect, bool)
}

// Subject is what is examined, and with what.
type Subject struct {
	Cells      pattern.Pattern
	Rule       rule.Rule
	Generation *big.Int
	// Board runs the rule on its grid, and Plane without it. They may be the
	// same. The search replaces their cells.
	Board, Plane Engine
}

// Outcome is how a search ended.
type Outcome uint8

// The outcomes.
const (
	Repeats   Outcome = iota // the cells are periodic as they are
	Settles                  // they become objects that never meet, or nothing
	Unsettled                // neither, within the search
)

// Result is what a search found.
type Result struct {
	Outcome Outcome
	// Cycle and Code describe cells that repeat.
	Cycle
	Code string
	// Gain is by how many cells an unsettled pattern grew in each Period, if it grew steadily.
	Gain int
	// Generation is when the cells settle or the search ended, and Cells are those of then.
	Generation *big.Int
	Cells      pattern.Pattern
	// Objects is the census, the commonest first.
	Objects []Object
}

// Object is one kind of thing in a census.
type Object struct {
	Cycle
	// Code is empty for what is too large for one, or only lives on this grid.
	Code  string
	Cells pattern.Pattern
	Count int
	// Places holds the bounds of the first maxPlaces.
	Places []pattern.Rect
}

const maxPlaces = 1000

// Identify examines cells. The result has no Objects.
func Identify(subject Subject, yield func() error) (Result, error) {
	return examine(subject, false, yield)
}

// Census examines cells and counts the objects that they settle into.
func Census(subject Subject, yield func() error) (Result, error) {
	return examine(subject, true, yield)
}

func examine(subject Subject, census bool, yield func() error) (Result, error) {
	s := newSearch(subject, yield)
	start := moment{subject.Cells.Moved(new(big.Int).Neg(s.originX), new(big.Int).Neg(s.originY)), 0}
	var result Result
	var end moment
	var ash *ash
	if whole := s.asOneObject(start); whole != nil {
		result, end = Result{Outcome: Repeats, Cycle: whole.Cycle, Code: s.code(whole)}, start
	} else if end, ash = s.settle(start); ash == nil {
		result = Result{Outcome: Unsettled}
		result.Period, result.Gain = s.growth(end)
	} else if end.time == 0 && len(ash.convoys) == 1 {
		result = Result{Outcome: Repeats, Cycle: s.shortest(start, ash.convoys[0].Cycle)}
	} else {
		result = Result{Outcome: Settles}
	}
	if census && result.Outcome != Unsettled {
		result.Objects = s.census(end, ash, result)
	}
	if s.err != nil && !errors.Is(s.err, errSpent) {
		return Result{}, s.err
	}
	result.Generation = new(big.Int).Add(subject.Generation, big.NewInt(int64(end.time)))
	result.Cells = end.cells
	return result, nil
}

// census sorts the objects of a settled moment by kind.
func (s *search) census(settled moment, known *ash, whole Result) []Object {
	s.resume(unlimited)
	if known != nil && len(known.convoys) == 1 {
		whole.Cycle = known.convoys[0].Cycle
	}
	sightings, seen, ok := s.sightingsNear(settled, known, whole.Period)
	if !ok {
		return []Object{s.oneObject(settled, whole)}
	}
	var objects []Object
	byCode, bySpecies := map[string]int{}, map[*species]int{}
	for _, sighting := range sightings {
		index, counted := bySpecies[sighting.species]
		if !counted {
			code := s.code(sighting.species)
			if index, counted = byCode[code]; !counted || code == "" {
				index = len(objects)
				objects = append(objects, Object{Cycle: sighting.Cycle, Code: code, Cells: assemble(sighting.phases[0])})
			}
			byCode[code], bySpecies[sighting.species] = index, index
		}
		object := &objects[index]
		if object.Count++; object.Count <= maxPlaces {
			object.Places = append(object.Places, s.placed(sighting.boundsAfter(settled.time-seen)))
		}
	}
	sort.SliceStable(objects, func(i, j int) bool {
		a, b := &objects[i], &objects[j]
		return a.Count > b.Count || a.Count == b.Count && a.Code < b.Code
	})
	return objects
}

// sightingsNear finds the objects of a settled moment, and the time at which it
// saw them: it may have to wait until two that pass each other are apart.
func (s *search) sightingsNear(settled moment, known *ash, period int) ([]sighting, int, bool) {
	if known != nil && known.sightings != nil && !s.grid.Bounded() {
		return known.sightings, known.time, true
	}
	s.longestPeriod = min(max(s.longestPeriod, period), longestWholePeriod)
	clear(s.known)
	for range 4 {
		if sightings, ok := s.objects(settled); ok {
			return sightings, settled.time, true
		}
		settled = s.after(s.Board, settled, 24)
	}
	return nil, 0, false
}

// oneObject is the census of cells that cannot be taken apart.
func (s *search) oneObject(m moment, whole Result) Object {
	bounds, _ := m.cells.Bounds()
	return Object{Cycle: whole.Cycle, Code: whole.Code, Cells: m.cells, Count: 1, Places: []pattern.Rect{s.placed(bounds)}}
}

// placed returns a rectangle in the subject's own coordinates.
func (s *search) placed(r pattern.Rect) pattern.Rect {
	r.X, r.Y = new(big.Int).Add(r.X, s.originX), new(big.Int).Add(r.Y, s.originY)
	return r
}
