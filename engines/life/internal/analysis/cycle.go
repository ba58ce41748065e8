package analysis

import (
	"math"
	"math/big"
	"slices"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

const (
	// The longest periods looked for, in a whole pattern and in its parts.
	longestWholePeriod  = 1 << 15
	longestObjectPeriod = 256
	// wholeWork is the share of work for finding the period of a whole pattern.
	wholeWork = 200_000
	// maxPhaseCells limits the cells that are listed for all phases of an object.
	maxPhaseCells = 1 << 19
)

// Cycle says that cells return after Period generations, moved by (DX, DY).
// Under a flashing rule the period is even, as that of the background is.
type Cycle struct{ Period, DX, DY int }

func (c Cycle) times(n int) Cycle { return Cycle{c.Period * n, c.DX * n, c.DY * n} }

// species is a periodic object.
type species struct {
	Cycle
	// phases holds the cells of each generation of a period, from that at time
	// born, or only those of the first if there are too many.
	phases [][]cell
	born   int
	// bound is set if the object needs the grid's edges to live.
	bound bool
}

func population(e interface{ Population() *big.Int }) int {
	return pattern.Clamp(e.Population(), 0, math.MaxInt>>4)
}

func small(n *big.Int) int { return pattern.Clamp(n, -math.MaxInt>>4, math.MaxInt>>4) }

func moved(p pattern.Pattern, dx, dy int) pattern.Pattern {
	return p.Moved(big.NewInt(int64(dx)), big.NewInt(int64(dy)))
}

// likeness is cells that later generations are compared with.
type likeness struct {
	cells      pattern.Pattern
	bounds     pattern.Rect
	population int
}

func likenessOf(cells pattern.Pattern) likeness {
	bounds, _ := cells.Bounds()
	return likeness{cells, bounds, population(cells)}
}

// shiftTo reports whether an engine's cells are these, and how far they have moved.
func (l likeness) shiftTo(e Engine) (dx, dy int, same bool) {
	bounds, ok := e.Bounds()
	if !ok || bounds.Width.Cmp(l.bounds.Width) != 0 || bounds.Height.Cmp(l.bounds.Height) != 0 {
		return 0, 0, false
	}
	dx, dy = small(new(big.Int).Sub(bounds.X, l.bounds.X)), small(new(big.Int).Sub(bounds.Y, l.bounds.Y))
	return dx, dy, e.Pattern().Equal(moved(l.cells, dx, dy))
}

// cycle steps until the cells of a moment return. It gives up early on cells
// that change out of all proportion, or that fall into a cycle without them.
// On a grid, only movement along an open side counts.
func (s *search) cycle(e Engine, m moment, longest int) (Cycle, bool) {
	if m.cells.Root == nil || !s.load(e, m) {
		return Cycle{}, false
	}
	first := likenessOf(m.cells)
	recent, reach := first, 2*(small(first.bounds.Width)+small(first.bounds.Height))+64*s.Rule.Reach
	slack := 400 * s.Rule.Reach * s.Rule.Reach
	returned := func(l likeness) (dx, dy int, same bool) {
		dx, dy, same = l.shiftTo(e)
		same = same && (s.Rule.Lattice != rule.Triangular || (dx+dy)%2 == 0)
		return dx, dy, same && (e == s.Plane || dx*s.grid.Width == 0 && dy*s.grid.Height == 0)
	}
	for period := s.stride(); period <= longest && s.advance(e, m.time+period); period += s.stride() {
		count := population(e)
		if count == first.population {
			if dx, dy, same := returned(first); same {
				return Cycle{period, dx, dy}, true
			}
		}
		if count == recent.population {
			if _, _, same := returned(recent); same {
				break
			}
		}
		if count == 0 || e == s.Plane && (count > 8*first.population+slack || 8*count+slack < first.population) {
			break
		}
		if period >= 8 && period&(period-1) == 0 {
			if recent = likenessOf(e.Pattern()); e == s.Plane && small(recent.bounds.Width)+small(recent.bounds.Height) > reach {
				break
			}
		}
	}
	return Cycle{}, false
}

// stride is the period of the background.
func (s *search) stride() int {
	if s.Rule.Flashes {
		return 2
	}
	return 1
}

// species returns the object that the cells of a moment are, or nil if they are not periodic.
func (s *search) species(e Engine, m moment, longest int) *species {
	c, periodic := s.cycle(e, m, longest)
	if !periodic {
		return nil
	}
	first, _ := listed(m.cells, maxListed)
	found := &species{Cycle: c, phases: [][]cell{first}, born: m.time, bound: e != s.Plane}
	if first == nil || len(first)*c.Period > maxPhaseCells || !s.load(e, m) {
		return found
	}
	for time := 1; time < c.Period && s.advance(e, m.time+time); time++ {
		cells, _ := listed(e.Pattern(), maxListed)
		found.phases = append(found.phases, cells)
		s.spend(len(cells) >> 6)
	}
	return found
}

// asOneObject returns the object that a whole pattern is on the plane, if on its
// grid it does the same for one period. A glider is thus a glider on any grid
// with room for it, across a seam too.
func (s *search) asOneObject(start moment) *species {
	s.resume(wholeWork)
	if !s.grid.Bounded() {
		return s.species(s.Plane, start, longestWholePeriod)
	}
	for _, cells := range s.unwrappings(start.cells) {
		free := moment{assemble(cells), 0}
		soon, _ := listed(s.after(s.Plane, free, 2).cells, maxListed)
		if !s.after(s.Board, start, 2).cells.Equal(s.folded(soon)) {
			continue
		}
		found := s.species(s.Plane, free, 4*longestObjectPeriod)
		if found == nil {
			continue
		}
		// Each generation is compared, since a period on the grid may be shorter.
		agrees := s.load(s.Board, start)
		for time := 1; agrees && time <= found.Period; time++ {
			if time == found.Period || time < len(found.phases) {
				want := sighting{species: found}.cellsAfter(time)
				agrees = s.advance(s.Board, time) && population(s.Board) == len(want) && s.Board.Pattern().Equal(s.folded(want))
			}
		}
		if agrees {
			return found
		}
	}
	return nil
}

// shortest returns the shortest cycle of a moment, given some multiple of it.
func (s *search) shortest(m moment, c Cycle) Cycle {
	for factor, rest := 2, c.Period; rest > 1; factor++ {
		for ; rest%factor == 0; rest /= factor {
			part := Cycle{c.Period / factor, c.DX / factor, c.DY / factor}
			if part.times(factor) == c && part.Period%s.stride() == 0 && s.repeats(convoy{m, part}) {
				c = part
			}
		}
	}
	return c
}

// growth returns the period in which the population gains the same number of
// cells again and again, as that of a gun or a puffer does, or zeros.
func (s *search) growth(m moment) (period, gain int) {
	const watched = 768
	s.resume(wholeWork / 2)
	var counts []int
	for ok := s.load(s.Board, m); ok && len(counts) < watched; ok = s.advance(s.Board, m.time+len(counts)) {
		counts = append(counts, population(s.Board))
	}
	for period := 1; 3*period < len(counts) && len(counts) == watched; period++ {
		gain, later := counts[period]-counts[0], slices.Clone(counts[:watched-period])
		for i := range later {
			later[i] += gain
		}
		if gain > 0 && slices.Equal(later, counts[period:]) {
			return period, gain
		}
	}
	return 0, 0
}
