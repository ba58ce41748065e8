// Package settle runs many small patterns to their end and says what they leave,
// under a rule of two states that reaches one cell.
//
// A pattern runs on a field (field.go) until its population repeats. Then it is
// taken apart into objects (objects.go). That is a guess, which must pass two checks:
// no spaceship is on its way to anything, and the objects foretell the field a whole
// period later. Work is counted, not timed, so the outcome depends on the cells alone.
package settle

import (
	"math"
	"slices"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/analysis"
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/rule"
)

const (
	// beat is the number of generations between two looks at the population. Most periods divide it.
	beat = 12
	// longestRhythm is the longest period of the population that is noticed, in beats.
	longestRhythm = 30
	// firstBlindTry is the generation at which a census is tried without any rhythm, and again after each doubling.
	// It is late, since it takes far longer to find chaos not periodic than to run it.
	firstBlindTry = 24_576
	// longestCheck is the longest common period of all objects.
	longestCheck = 2400

	// A run is given up at this generation, after so many steps of tiles, or with so
	// many tiles due or cells alive. The work is a third of a second in a browser.
	lastGeneration = 120_000
	maxWork        = 12 << 20
	maxActivity    = 2000
	maxPopulation  = 100_000
	// maxCensus is the largest population that is taken apart.
	maxCensus    = 20_000
	workPerYield = 32 << 10

	// When cells reach the field's edge, the spaceships beyond escapeDistance are
	// counted and taken off. For that, all cells beyond homeDistance are examined.
	escapeDistance, homeDistance = 1400, 1200
)

// Ending is how a run ended.
type Ending uint8

// The endings.
const (
	Settled   Ending = iota // into objects that never meet, or nothing
	Grows                   // it was given up while its population or its extent was growing
	Unsettled               // it was given up otherwise
)

// Outcome is what became of a pattern.
type Outcome struct {
	Ending Ending
	// Lifespan is the generation from which the population repeats, to within a beat, or at which the run was given up.
	Lifespan int
	// Objects is what a pattern that has settled consists of. The next run reuses the slice.
	Objects []*Object
}

// Searcher runs patterns under one rule.
type Searcher struct {
	rule  rule.Rule
	table [2]rule.Table
	field *field
	divider
	yield   func() error
	yielded int

	// populations has one entry for each beat of the current run, which includes what has escaped.
	populations []int
	// streaks counts for each rhythm for how many beats it has held.
	streaks           [longestRhythm + 1]int
	escaped           []*Object
	escapedPopulation int
	cells             []place
	// ash is the last census that passed, and ashTime its generation.
	ash     []sighting
	ashTime int
}

// Serves reports whether there can be a Searcher for a rule.
func Serves(r rule.Rule) bool { return r.States == 2 && r.Reach == 1 && r.Lattice != rule.Triangular }

// New returns a searcher. It replaces the cells of the engine, which runs the rule on the plane. The linker may be nil.
func New(r rule.Rule, plane analysis.Engine, linker wasm.Linker) *Searcher {
	s := &Searcher{rule: r, divider: divider{resolver: analysis.NewResolver(r, plane), known: map[string][]*Object{}}}
	var phases [2]*circuit.Circuit
	for parity := range phases {
		s.table[parity] = rule.Table(circuit.Tabulate(func(nine uint) bool {
			w := rule.Window{Cells: make([]uint8, 9), Centre: rule.CentreIndex, Stride: 3, Parity: rule.Parity{OddGeneration: parity == 1}}
			for i := range w.Cells {
				w.Cells[i] = uint8(nine >> i & 1)
			}
			return r.Automaton.Next(w) == 1
		}))
		if phases[parity] = phases[0]; parity == 0 || r.Flashes {
			phases[parity] = s.table[parity].Circuit()
		}
	}
	s.field, s.sieve.field = newField(phases, linker), newField(phases, linker)
	return s
}

// Close releases the emitted code.
func (s *Searcher) Close() {
	s.field.close()
	s.sieve.close()
}

// Run runs cells, which lie within 1,000 of (0, 0), from an even generation.
func (s *Searcher) Run(cells []point, yield func() error) (Outcome, error) {
	f := s.field
	f.load(cells, 0)
	f.work, s.yielded, s.yield = 0, 0, yield
	s.populations, s.streaks = append(s.populations[:0], f.population), [longestRhythm + 1]int{}
	s.escaped, s.escapedPopulation = s.escaped[:0], 0
	for notBefore, blindTry := 0, firstBlindTry; ; {
		rhythmic, err := s.beat()
		switch {
		case err != nil:
			return Outcome{}, err
		case f.activity() > maxActivity || f.population > maxPopulation:
			return Outcome{Ending: Grows, Lifespan: f.generation}, nil
		case f.generation >= lastGeneration || f.work > maxWork:
			return s.giveUp(), nil
		case f.nearEdge:
			if room, err := s.shedEscapees(); err != nil || !room {
				return Outcome{Ending: Grows, Lifespan: f.generation}, err
			}
		case f.activity() == 0 || rhythmic && f.generation >= notBefore || f.generation >= blindTry:
			frozen := f.activity() == 0
			wait, err := s.tryCensus()
			switch {
			case err != nil:
				return Outcome{}, err
			case wait == 0:
				return s.settled(), nil
			case frozen:
				return Outcome{Ending: Unsettled, Lifespan: f.generation}, nil
			}
			if notBefore = f.generation + wait; f.generation >= blindTry {
				blindTry = 2 * f.generation
			}
		}
	}
}

// beat advances by one beat, and reports whether the population has a rhythm.
func (s *Searcher) beat() (rhythmic bool, err error) {
	s.field.advance(beat)
	now, population := len(s.populations), s.field.population+s.escapedPopulation
	s.populations = append(s.populations, population)
	for rhythm := 1; rhythm <= min(now, longestRhythm); rhythm++ {
		if s.populations[now-rhythm] != population {
			s.streaks[rhythm] = 0
		} else if s.streaks[rhythm]++; s.streaks[rhythm] >= rhythm+2 {
			rhythmic = true
		}
	}
	if s.field.work-s.yielded >= workPerYield {
		s.yielded, err = s.field.work, s.yield()
	}
	return rhythmic, err
}

func (s *Searcher) giveUp() Outcome {
	outcome := Outcome{Ending: Unsettled, Lifespan: s.field.generation}
	half := len(s.populations) / 2
	if slices.Min(s.populations[half+half/2:]) > slices.Max(s.populations[:half+1]) {
		outcome.Ending = Grows
	}
	return outcome
}

// tryCensus returns 0 if the field has settled, and else the generations to wait before another try.
func (s *Searcher) tryCensus() (wait int, err error) {
	f := s.field
	wait = 4*beat + f.generation/8
	if f.population > maxCensus {
		return wait, nil
	}
	s.cells = f.appendCells(s.cells[:0])
	slices.Sort(s.cells)
	sightings, loose, err := s.divide(s.cells, s.yield)
	if err != nil || loose != nil {
		return wait, err
	}
	if passing := clearOfEachOther(sightings); passing > 0 {
		return passing, nil
	}
	s.ash, s.ashTime = sightings, f.generation
	period := commonPeriod(sightings)
	if f.activity() == 0 {
		return 0, nil
	}
	for period <= longestCheck && f.generation < s.ashTime+period && !f.nearEdge && f.activity() <= maxActivity {
		if _, err := s.beat(); err != nil {
			return wait, err
		}
	}
	if f.generation == s.ashTime+period && s.isForetold(f.population) {
		return 0, nil
	}
	return wait, nil
}

// clearOfEachOther returns 0 if no spaceship can meet anything, and else the generations until the first such chance is over.
func clearOfEachOther(sightings []sighting) int {
	soonest := math.Inf(1)
	for _, ship := range sightings {
		if !ship.moves() {
			continue
		}
		for _, other := range sightings {
			if staysApart(ship, other, 0) || staysApart(ship, other, 1) {
				continue
			}
			if first, last := nearness(ship, other); first <= last && last >= 0 {
				soonest = min(soonest, last)
			}
		}
	}
	if math.IsInf(soonest, 1) {
		return 0
	}
	return 1 + int(min(soonest, lastGeneration))
}

// commonPeriod returns a multiple of the beat and of all periods, or a number above longestCheck.
func commonPeriod(sightings []sighting) int {
	period := beat
	for _, seen := range sightings {
		for step := period; period%seen.Period != 0 && period <= longestCheck; {
			period += step
		}
	}
	return period
}

// isForetold reports whether the field, with a population, holds just what the ash would be now.
func (s *Searcher) isForetold(population int) bool {
	for _, seen := range s.ash {
		cells, by := seen.after(s.field.generation - s.ashTime)
		for _, c := range cells {
			if !s.field.has(plus(c, by)) {
				return false
			}
		}
		population -= len(cells)
	}
	return population == 0
}

func (s *Searcher) settled() Outcome {
	for _, seen := range s.ash {
		s.escaped = append(s.escaped, seen.Object)
	}
	rhythm := commonPeriod(s.ash) / beat
	first := max(0, len(s.populations)-rhythm)
	for first > 0 && s.populations[first-1] == s.populations[first-1+rhythm] {
		first--
	}
	return Outcome{Lifespan: first * beat, Objects: s.escaped}
}

// shedEscapees takes off the spaceships that are far away and leaving, and reports whether that made room.
func (s *Searcher) shedEscapees() (room bool, err error) {
	distance := func(p point) int { return max(p.X, -p.X, p.Y, -p.Y) }
	var kept []point
	var far []place
	for _, c := range s.field.appendCells(nil) {
		if distance(c.point()) <= homeDistance {
			kept = append(kept, c.point())
		} else {
			far = append(far, c)
		}
	}
	if len(far) > maxCensus {
		return false, nil
	}
	slices.Sort(far)
	sightings, loose, err := s.divide(far, s.yield)
	// A spaceship that lies across the border of home is cut in two, and its pieces stay.
	for _, c := range loose {
		if kept = append(kept, c.point()); distance(c.point()) > escapeDistance {
			return false, err
		}
	}
	for _, seen := range sightings {
		cells, by := seen.after(0)
		switch at := plus(cells[0], by); {
		case distance(at) <= escapeDistance:
			for _, c := range cells {
				kept = append(kept, plus(c, by))
			}
		case at.X*seen.DX+at.Y*seen.DY <= 0:
			return false, nil
		default:
			s.escaped, s.escapedPopulation = append(s.escaped, seen.Object), s.escapedPopulation+len(cells)
		}
	}
	s.field.load(kept, s.field.generation)
	return err == nil, err
}

// exactLifespan replays the last run, which has settled, and returns the first
// generation, from the earliest on, at which its objects are all there is.
func (s *Searcher) exactLifespan(cells []point, earliest int) int {
	f := s.field
	for f.load(cells, 0); f.generation < earliest; {
		f.advance(min(beat, earliest-f.generation))
	}
	for ; f.generation < s.ashTime; f.advance(1) {
		population := 0
		for _, tile := range f.used {
			population += f.count(int(tile), f.generation%2)
		}
		if s.isForetold(population) {
			break
		}
	}
	return f.generation
}
