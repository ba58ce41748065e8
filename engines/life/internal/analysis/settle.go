package analysis

import (
	"slices"

	"tickwerk/engines/life/internal/rule"
)

const (
	// The search for the generation at which a pattern settles looks at these
	// times and those between, doubling, with so much work.
	firstLook, lastLook = 64, 1 << 18
	settleWork          = 600_000
	// longestLCM keeps common periods far from overflow.
	longestLCM = 1 << 31
)

// convoy is cells that repeat together: all that stays put, or all that flies one way.
type convoy struct {
	moment
	Cycle
}

// ash is a settled pattern.
type ash struct {
	time    int
	convoys []convoy
	// sightings is nil if the pattern was found to repeat without being taken apart.
	sightings []sighting
}

// settle returns the moment at which a pattern settles and its ash, or the last
// moment that it looked at and nil.
func (s *search) settle(start moment) (moment, *ash) {
	s.resume(settleWork)
	looks := []moment{start}
	for {
		now := looks[len(looks)-1]
		if n := len(looks); n == 1 && population(now.cells) <= maxClump || n > 1 && steady(looks[n-2], now) {
			if found := s.ashAt(now); found != nil && s.err == nil {
				s.resume(unlimited)
				return s.onset(looks, found), found
			}
		}
		if now.time == lastLook || !s.closed() && population(now.cells) > max(maxListed, 2*population(start.cells)) {
			return now, nil
		}
		if next := s.after(s.Board, now, max(firstLook, now.time)); s.err == nil {
			looks = append(looks, next)
		} else {
			return now, nil
		}
	}
}

// steady reports whether the population has changed so little between two looks
// that a closer one is worth its cost.
func steady(before, now moment) bool {
	a, b := population(before.cells), population(now.cells)
	return max(a, b) <= min(a, b)*3/2+64
}

// ashAt returns the ash that a moment is, or nil if it cannot be shown to have settled.
func (s *search) ashAt(now moment) *ash {
	if sightings, ok := s.objects(now); ok {
		if convoys, ok := s.convoys(sightings, now.time); ok {
			if found := (&ash{now.time, convoys, sightings}); s.holds(found, now) {
				return found
			}
		}
	}
	// What defeats that may still repeat as a whole: a long period, or a small, crowded grid.
	longest := min(now.time/8, 2*longestObjectPeriod)
	if s.closed() {
		longest = max(16, min(now.time/2, 1<<24/(s.grid.Width*s.grid.Height)))
	}
	if c, ok := s.cycle(s.Board, now, longest); ok {
		return &ash{time: now.time, convoys: []convoy{{now, c}}}
	}
	return nil
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// lcm saturates at longestLCM.
func lcm(a, b int) int {
	return min(a/gcd(a, b)*b, longestLCM)
}

// convoys groups objects by their velocity.
func (s *search) convoys(sightings []sighting, time int) ([]convoy, bool) {
	var cycles []Cycle
	var members [][]cell
	for _, seen := range sightings {
		c, ok := s.roundTrip(seen.Cycle)
		if !ok || !s.spend(1) {
			return nil, false
		}
		i := slices.IndexFunc(cycles, func(o Cycle) bool { return o.DX*c.Period == c.DX*o.Period && o.DY*c.Period == c.DY*o.Period })
		if i < 0 {
			i, cycles, members = len(cycles), append(cycles, c), append(members, nil)
		}
		// Checking a round trip takes as long as it lasts, so it must wait its turn.
		period := lcm(cycles[i].Period, c.Period)
		if period == longestLCM || s.grid.Bounded() && period > 4*time+1024 {
			return nil, false
		}
		cycles[i], members[i] = c.times(period/c.Period), append(members[i], seen.cellsAfter(0)...)
	}
	convoys := make([]convoy, len(cycles))
	for i, c := range cycles {
		convoys[i] = convoy{moment{s.folded(members[i]), time}, c}
	}
	return convoys, true
}

// roundTrip extends a cycle until it is back where it began in each bounded
// direction. It fails for a spaceship that is bound to meet a wall.
func (s *search) roundTrip(c Cycle) (Cycle, bool) {
	g := s.grid
	across, down := g.Width, g.Height
	switch {
	case g.Shape == rule.Walled:
		return c, c.DX*across == 0 && c.DY*down == 0
	case g.Shape != rule.Torus:
		across, down = 2*across, 2*down
	case s.closed():
		across, down = across*g.Height/gcd(g.Height, g.ShiftY), down*g.Width/gcd(g.Width, g.ShiftX)
	}
	periods := 1
	if across > 0 {
		periods, c.DX = across/gcd(across, c.DX), 0
	}
	if down > 0 {
		periods, c.DY = lcm(periods, down/gcd(down, c.DY)), 0
	}
	c = c.times(periods)
	return c, c.Period < longestLCM
}

func (s *search) repeats(c convoy) bool {
	return s.after(s.Board, c.moment, c.Period).cells.Equal(moved(c.cells, c.DX, c.DY))
}

// holds checks that each convoy repeats and that no two ever meet. By the time
// that it looks, even two that differ little in speed have passed each other.
func (s *search) holds(a *ash, now moment) bool {
	for _, c := range a.convoys {
		if !s.repeats(c) {
			return false
		}
	}
	if len(a.convoys) < 2 {
		return true
	}
	bounds, _ := now.cells.Bounds()
	extent := small(bounds.Width) + small(bounds.Height) + s.grid.Width + s.grid.Height + 16
	horizon := min(extent, 1<<40) << 10
	if s.grid.Bounded() {
		horizon = 8 * extent // a tube has to step through all of it
	}
	// A collision that starts a mess should show before the mess is run for long.
	for wait := firstLook; now.time-a.time < horizon; wait *= 2 {
		if now = s.after(s.Board, now, wait); !s.foretells(a, now) {
			return false
		}
	}
	return true
}

// foretells reports whether a moment, earlier or later, is what the ash's
// convoys would be if each had always gone its own way.
func (s *search) foretells(a *ash, m moment) bool {
	var forecast moment
	for _, c := range a.convoys {
		periods, rest := divide(m.time-a.time, c.Period)
		cells := s.after(s.Board, c.moment, rest).cells
		forecast.cells = forecast.cells.Overlay(moved(cells, periods*c.DX, periods*c.DY))
	}
	return s.err == nil && m.cells.Equal(forecast.cells)
}

// divide rounds down, so the rest is never negative.
func divide(n, by int) (quotient, rest int) {
	rest = (n%by + by) % by
	return (n - rest) / by, rest
}

// onset finds, by halving, the first moment that the ash foretells. The last of the looks is one.
func (s *search) onset(looks []moment, a *ash) moment {
	last := len(looks) - 1
	for last > 0 && s.foretells(a, looks[last-1]) {
		last--
	}
	before, settled := looks[max(0, last-1)], looks[last]
	for settled.time-before.time > 1 && s.err == nil {
		if middle := s.after(s.Board, before, (settled.time-before.time)/2); s.foretells(a, middle) {
			settled = middle
		} else {
			before = middle
		}
	}
	return settled
}
