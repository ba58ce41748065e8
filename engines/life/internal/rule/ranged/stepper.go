package ranged

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/rule"
)

const (
	// vectorSize is the number of cells that emitted code takes at once.
	vectorSize = 16
	// rowsAbove is how far above a block's first row a tap can lie.
	rowsAbove = mostPasses + 1
	// workPerYield is about a millisecond, in taps.
	workPerYield = 8 << 20
)

// layout places the planes of a block in memory: its cells, its next cells, and
// then the sums. All have the same stride, so a tap is a fixed distance.
//
// Nothing clears a plane between blocks. A running sum may thus begin with a stale
// entry, but that cancels in the difference of two taps, and so does overflow.
type layout struct {
	plan
	reach, stride int
	// work is the cost of the plan.
	work int
	// plane is the number of entries in a plane, and origin the place of the first cell in it.
	plane, origin int
	// sums gives the plane of sums for each direction, or -1. That of no direction
	// is the last of the planes for the passes, which come first.
	sums      [len(directions)]int
	sumPlanes int
}

func newLayout(a *Automaton, side int) layout {
	l := layout{plan: a.plan(), reach: a.reach, work: a.plan().cost() + 1}
	// Whole vectors overshoot by up to one, and one more keeps the rows apart.
	l.stride = (side+2*a.reach)/vectorSize*vectorSize + 2*vectorSize
	l.origin = rowsAbove*l.stride + vectorSize
	l.plane = l.origin + (side+2*a.reach)*l.stride
	l.sumPlanes = max(1, l.passes)
	l.sums[0] = l.sumPlanes - 1
	for along := 1; along < len(directions); along++ {
		if l.sums[along] = -1; l.uses(along) {
			l.sums[along] = l.sumPlanes
			l.sumPlanes++
		}
	}
	return l
}

// entry returns the place among all sums of the one that lies (dx, dy) from the first cell.
func (l layout) entry(plane, dx, dy int) int { return plane*l.plane + l.origin + dy*l.stride + dx }

// tapEntry returns the entry that a tap reads for the first cell that has its whole neighbourhood.
func (l layout) tapEntry(t tap) int { return l.entry(l.sums[t.along], l.reach+t.dx, l.reach+t.dy) }

// stepper advances blocks row by row: it extends the running sums by a row of the
// input, and then decides the row whose neighbourhoods have become complete.
type stepper struct {
	layout
	automaton *Automaton
	memory    []byte
	// instance is the emitted code. Without it the sums are in plain, and not in memory.
	instance wasm.Instance
	plain    []int32
}

// Stepper runs as SIMD code if the linker takes that, and else in plain Go.
func (a *Automaton) Stepper(side int, linker wasm.Linker) rule.Stepper {
	s := &stepper{layout: newLayout(a, side), automaton: a}
	if linker != nil {
		lanes := a.lanes()
		if instance, err := linker.Link(emit(a, s.layout, lanes)); err == nil {
			s.instance, s.memory = instance, make([]byte, (2+s.sumPlanes*lanes.Size)*s.plane)
			return s
		}
	}
	s.memory, s.plain = make([]byte, 2*s.plane), make([]int32, s.sumPlanes*s.plane)
	return s
}

func (s *stepper) Input() (cells []uint8, stride int) { return s.memory[:s.plane], s.stride }

func (s *stepper) Step(width, height int, at rule.Parity, yield func() error) (next []uint8, stride int, err error) {
	rows, perRow := height+2*s.reach, (width+2*s.reach)*s.work
	if s.instance == nil {
		perRow *= vectorSize
	}
	atOnce := max(1, workPerYield/perRow)
	for from := 0; from < rows; from += atOnce {
		if from > 0 {
			if err := yield(); err != nil {
				return nil, 0, err
			}
		}
		to := min(rows, from+atOnce)
		if s.instance == nil {
			s.stepRows(from, to, width, at)
			continue
		}
		function, widthAndPlace := 0, uint32(width<<1)
		if at.OddGeneration && s.automaton.traits.Flashes {
			function = 1
		}
		if at.OddPlace {
			widthAndPlace |= 1
		}
		s.instance.Call(function, s.memory, uint32(from), uint32(to), widthAndPlace)
	}
	return s.memory[s.plane : 2*s.plane], s.stride, nil
}

func (s *stepper) Close() {
	if s.instance != nil {
		s.instance.Close()
	}
}

// stepRows is the plain Go for some rows of the input.
func (s *stepper) stepRows(from, to, width int, at rule.Parity) {
	p, totals := s.automaton.phase(at.OddGeneration), make([]int32, width)
	for y := from; y < to; y++ {
		if s.sumRow(y, width+2*s.reach, p); y < 2*s.reach {
			continue
		}
		row := y - 2*s.reach
		clear(totals)
		for parity, taps := range s.taps {
			first := 0
			if len(s.taps) > 1 && (row+parity)%2 == 1 != at.OddPlace {
				first = 1
			}
			for _, t := range taps {
				entries, weight, step := s.plain[s.tapEntry(t)+row*s.stride:][:width], int32(t.weight), len(s.taps)
				for x := first; x < len(entries); x += step {
					totals[x] += weight * entries[x]
				}
			}
		}
		cells, next := s.memory[(row+s.reach)*s.stride+s.reach:], s.memory[s.plane+row*s.stride:]
		for x, total := range totals {
			next[x] = rule.Aged(cells[x], p.wants(cells[x], int(total)), s.automaton.states)
		}
	}
}

// sumRow extends all running sums by one row.
func (s *stepper) sumRow(y, width int, p *phase) {
	rowOf := func(plane, dx, dy int) []int32 { return s.plain[s.entry(plane, dx, y+dy):][:width] }
	add := func(plane int, d direction, values []int32) []int32 {
		sums, before := rowOf(plane, 0, 0), rowOf(plane, -d.dx, -d.dy)
		for x, value := range values {
			sums[x] = value + before[x]
		}
		return sums
	}
	values := rowOf(0, 0, 0)
	for x, state := range s.memory[y*s.stride:][:width] {
		values[x] = p.values[state]
	}
	for pass := range s.passes {
		values = add(pass, direction{0, 1}, values)
	}
	for along := 1; along < len(directions); along++ {
		if s.sums[along] >= 0 {
			add(s.sums[along], directions[along], values)
		}
	}
}
