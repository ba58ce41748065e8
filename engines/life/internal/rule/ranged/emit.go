package ranged

import (
	"slices"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/rule"
)

// mostRepeats is the largest weight that is cheaper to add repeatedly than to multiply by.
const mostRepeats = 2

// From longReach on, dead cells come in stretches so long that the processor foresees a shortcut for them.
const longReach = 32

// lanes returns the narrowest lanes that tell all sums apart.
func (a *Automaton) lanes() wasm.Lanes {
	multiplies := slices.ContainsFunc(slices.Concat(a.plan().taps...), func(t tap) bool { return abs(t.weight) > mostRepeats })
	switch spread := a.bounds.last - a.bounds.first; {
	case spread < 1<<8 && !multiplies:
		return wasm.I8x16
	case spread < 1<<16:
		return wasm.I16x8
	}
	return wasm.I32x4
}

// emitter writes the SIMD form of stepper.stepRows. It takes 16 cells at once.
// Their sums fill as many vectors as a sum has bytes, and those are called parts.
type emitter struct {
	wasm.Code
	layout
	automaton *Automaton
	phase     *phase
	lanes     wasm.Lanes
	// cell and sum are the addresses of the current cells, as if in the first plane of either kind.
	cell, sum wasm.Value
	constants []constant
}

// constant is a vector with a number in each lane. A browser would make it anew in every round of a loop.
type constant struct {
	splat  wasm.Op
	number int
	value  wasm.Value
}

// mostConstants is what a processor's registers can hold beside the rest.
const mostConstants = 8

// emit returns a module with a function for even generations and, if they differ, one for odd
// ones. They take the first row, the row after the last, and twice the width plus the parity of the place.
func emit(a *Automaton, l layout, lanes wasm.Lanes) []byte {
	var functions []*wasm.Function
	for _, odd := range [...]bool{false, true} {
		if !odd || a.traits.Flashes {
			e := &emitter{Code: wasm.NewCode(), layout: l, automaton: a, phase: a.phase(odd), lanes: lanes}
			e.rows() // only to learn its constants
			e.Code = wasm.NewCode()
			e.declareConstants()
			e.rows()
			functions = append(functions, e.Function)
		}
	}
	return wasm.Module(functions...)
}

func (e *emitter) rows() {
	widthAndPlace := e.Var(wasm.C)
	width := e.Let(wasm.I32, e.By(wasm.I32ShiftRight, widthAndPlace, 1))
	extend := e.extendSums
	if e.isRectangle() && slices.Max(e.phase.values[:])*vectorSize < 1<<8 {
		extend = e.extendAreaSums
	}
	e.For(e.Var(wasm.A), e.Var(wasm.B), 1, func(y wasm.Value) {
		carry := e.Declare(wasm.V128, e.all(0))
		e.eachVector(y, e.By(wasm.I32Add, width, 2*e.reach), func() { extend(carry) })
		e.When(e.By(wasm.I32AtLeastUnsigned, y, 2*e.reach), func() {
			var even wasm.Value
			if len(e.taps) > 1 {
				even = e.evenLanes(e.Apply(wasm.I32Add, y, widthAndPlace))
			}
			e.eachVector(e.By(wasm.I32Sub, y, 2*e.reach), width, func() { e.decide(even) })
		})
	})
	e.Const(0)
}

func (e *emitter) eachVector(y, width wasm.Value, body func()) {
	start := func(size int) wasm.Value {
		return e.Apply(wasm.I32Add, e.Var(wasm.Base), e.By(wasm.I32Mul, y, e.stride*size))
	}
	sum := e.Declare(wasm.I32, start(e.lanes.Size))
	e.For(start(1), e.Let(wasm.I32, e.Apply(wasm.I32Add, start(1), width)), vectorSize, func(cell wasm.Value) {
		e.cell, e.sum = cell, e.Var(sum)
		body()
		e.Assign(sum, e.By(wasm.I32Add, e.sum, vectorSize*e.lanes.Size))
	})
}

// all has a number in each lane of sums, and allBytes in each byte.
func (e *emitter) all(n int) wasm.Value      { return e.constant(e.lanes.Splat, n) }
func (e *emitter) allBytes(n int) wasm.Value { return e.constant(wasm.I8x16.Splat, n) }

func (e *emitter) constant(splat wasm.Op, number int) wasm.Value {
	if i := slices.IndexFunc(e.constants, func(c constant) bool { return c.splat == splat && c.number == number }); i >= 0 {
		return e.constants[i].value
	}
	value := e.Apply(splat, e.Number(number))
	if number != 0 && len(e.constants) < mostConstants {
		e.constants = append(e.constants, constant{splat, number, value})
	}
	return value
}

func (e *emitter) declareConstants() {
	for i, c := range e.constants {
		e.constants[i].value = e.Let(wasm.V128, e.Apply(c.splat, e.Number(c.number)))
	}
}

// is gives a mask of the cells that are in a state.
func (e *emitter) is(cells wasm.Value, state int) wasm.Value {
	return e.Apply(wasm.I8x16.Eq, cells, e.allBytes(state))
}

// choose takes the bits of a where the mask is set, and else those of b.
func (e *emitter) choose(mask, a, b wasm.Value) wasm.Value {
	return func() {
		a()
		b()
		mask()
		e.Op(wasm.V128Select)
	}
}

// pick fills each lane of sums from a lane of a or b. Those of b are numbered after those of a.
func (e *emitter) pick(a, b wasm.Value, source func(lane, lanes int) int) wasm.Value {
	sources := make([]int, vectorSize/e.lanes.Size)
	for lane := range sources {
		sources[lane] = source(lane, len(sources))
	}
	return e.Lanes(a, b, e.lanes.Size, sources...)
}

func (e *emitter) sumOffset(entry, part int) int {
	return 2*e.plane + entry*e.lanes.Size + part*vectorSize
}

func (e *emitter) loadSum(entry, part int) wasm.Value {
	return e.Load(wasm.V128Load, e.sum, e.sumOffset(entry, part))
}

// storeSum stores a value for the current cells in a plane, and returns it.
func (e *emitter) storeSum(plane, part int, v wasm.Value) wasm.Value {
	v = e.Let(wasm.V128, v)
	e.Store(wasm.V128Store, e.sum, e.sumOffset(e.entry(plane, 0, 0), part), v)
	return v
}

// values returns what the current cells add to a count, a byte each.
func (e *emitter) values() wasm.Value {
	cells := e.Let(wasm.V128, e.Load(wasm.V128Load, e.cell, 0))
	values := cells
	if e.automaton.states > 2 || e.phase.values != [rule.MaxStates]int32{1: 1} {
		values = e.allBytes(0)
		for state, value := range e.phase.values {
			if value != 0 {
				values = e.Apply(wasm.V128Or, values, e.Apply(wasm.V128And, e.is(cells, state), e.allBytes(int(value))))
			}
		}
	}
	return e.Let(wasm.V128, values)
}

// parts widens bytes to the lanes of sums.
func (e *emitter) parts(bytes wasm.Value) []wasm.Value {
	parts := []wasm.Value{bytes}
	for _, wider := range [...]wasm.Lanes{wasm.I16x8, wasm.I32x4} {
		if wider.Size > e.lanes.Size {
			break
		}
		var halves []wasm.Value
		for _, part := range parts {
			halves = append(halves, e.Let(wasm.V128, e.Apply(wider.WidenLow, part)), e.Let(wasm.V128, e.Apply(wider.WidenHigh, part)))
		}
		parts = halves
	}
	return parts
}

// extendSums extends all running sums by the current cells. The carry has the last sum along the row in each lane.
func (e *emitter) extendSums(carry wasm.Local) {
	for part, values := range e.parts(e.values()) {
		add := func(plane int, d direction) wasm.Value {
			return e.storeSum(plane, part, e.Apply(e.lanes.Add, values, e.loadSum(e.entry(plane, -d.dx, -d.dy), part)))
		}
		if e.passes == 0 && e.uses(0) {
			e.storeSum(0, part, values)
		}
		for pass := range e.passes {
			values = add(pass, direction{0, 1})
		}
		for along := 1; along < len(directions); along++ {
			switch plane, d := e.sums[along], directions[along]; {
			case plane >= 0 && d.dy == 0:
				sums := e.storeSum(plane, part, e.Apply(e.lanes.Add, e.sumsWithin(values, e.lanes), e.Var(carry)))
				e.Assign(carry, e.lastInAll(sums))
			case plane >= 0:
				add(plane, d)
			}
		}
	}
}

// extendAreaSums is extendSums for a rectangle, whose taps read only the sums of sums. It takes them along the row
// first, while they still fit into bytes, and so needs one plane and not two.
func (e *emitter) extendAreaSums(carry wasm.Local) {
	plane, values := e.sums[alongRow], e.values()
	extend := func(part int, inRow wasm.Value) {
		e.storeSum(plane, part, e.Apply(e.lanes.Add, inRow, e.loadSum(e.entry(plane, 0, -1), part)))
	}
	done := e.Block()
	if e.reach >= longReach {
		e.When(e.Apply(wasm.I32Eqz, e.Apply(wasm.V128AnyTrue, values)), func() {
			for part := range e.lanes.Size {
				extend(part, e.Var(carry))
			}
			e.Branch(done)
		})
	}
	var inRow wasm.Value
	for part, within := range e.parts(e.sumsWithin(values, wasm.I8x16)) {
		inRow = e.Let(wasm.V128, e.Apply(e.lanes.Add, within, e.Var(carry)))
		extend(part, inRow)
	}
	e.Assign(carry, e.lastInAll(inRow))
	e.End()
}

func (e *emitter) lastInAll(sums wasm.Value) wasm.Value {
	return e.pick(sums, sums, func(_, lanes int) int { return lanes - 1 })
}

// sumsWithin adds to each lane all lanes to its left, by shifts that double.
func (e *emitter) sumsWithin(values wasm.Value, lanes wasm.Lanes) wasm.Value {
	for shift := lanes.Size; shift < vectorSize; shift *= 2 {
		var sources [vectorSize]int
		for i := range sources {
			sources[i] = vectorSize + i - shift
		}
		values = e.Let(wasm.V128, e.Apply(lanes.Add, values, e.Lanes(e.all(0), values, 1, sources[:]...)))
	}
	return values
}

// evenLanes returns a mask of the cells whose x+y is even, given a number with the parity of the first.
func (e *emitter) evenLanes(first wasm.Value) wasm.Value {
	alternating := e.pick(e.all(-1), e.all(0), func(lane, lanes int) int { return lane + lane%2*lanes })
	odd := e.Apply(wasm.I32Sub, e.Number(0), e.By(wasm.I32And, first, 1))
	return e.Let(wasm.V128, e.Apply(wasm.V128Xor, alternating, e.Apply(e.lanes.Splat, odd)))
}

// total is the sum of some taps. It multiplies once for all taps of one weight.
func (e *emitter) total(taps []tap, part int) wasm.Value {
	taps = slices.Clone(taps)
	slices.SortStableFunc(taps, func(a, b tap) int { return abs(a.weight) - abs(b.weight) })
	total, group := e.Declare(wasm.V128, e.all(0)), e.Declare(wasm.V128, e.all(0))
	for i, t := range taps {
		op, weight := e.lanes.Add, abs(t.weight)
		if t.weight < 0 {
			op = e.lanes.Sub
		}
		e.Assign(group, e.Apply(op, e.Var(group), e.loadSum(e.tapEntry(t), part)))
		if i+1 < len(taps) && abs(taps[i+1].weight) == weight {
			continue
		}
		terms := []wasm.Value{e.Apply(e.lanes.Mul, e.Var(group), e.all(weight))}
		if weight <= mostRepeats {
			terms = slices.Repeat([]wasm.Value{e.Var(group)}, weight)
		}
		e.Assign(total, e.Apply(e.lanes.Add, e.Var(total), terms...))
		e.Assign(group, e.all(0))
	}
	return e.Var(total)
}

// outside is a mask, a byte for each cell, of the totals that lie in none of some spans.
func (e *emitter) outside(totals []wasm.Value, list spans) wasm.Value {
	if half := len(totals) / 2; half > 0 {
		narrow := wasm.I32x4.Narrow
		if len(totals) == e.lanes.Size {
			narrow = wasm.I16x8.Narrow
		}
		return e.Apply(narrow, e.outside(totals[:half], list), e.outside(totals[half:], list))
	}
	// Moving a span to the lowest signed number leaves one comparison for both its ends.
	lowest := -1 << (8*e.lanes.Size - 1)
	var masks []wasm.Value
	for _, s := range list.within(e.automaton.bounds) {
		moved := e.Apply(e.lanes.Add, totals[0], e.all(lowest-s.first))
		masks = append(masks, e.Apply(e.lanes.GreaterSigned, moved, e.all(lowest+s.last-s.first)))
	}
	switch len(masks) {
	case 0:
		return e.all(-1)
	case 1:
		return masks[0]
	}
	return e.Apply(wasm.V128And, masks[0], masks[1:]...)
}

// decide stores the next states of the current cells, as rule.Aged gives them.
func (e *emitter) decide(even wasm.Value) {
	var totals []wasm.Value
	for part := range e.lanes.Size {
		total := e.total(e.taps[0], part)
		if len(e.taps) > 1 {
			total = e.choose(even, total, e.total(e.taps[1], part))
		}
		totals = append(totals, e.Let(wasm.V128, total))
	}
	cells := e.Let(wasm.V128, e.Load(wasm.V128Load, e.cell, e.reach*e.stride+e.reach))
	wantedIn := func(state int) wasm.Value {
		if e.phase.opposite {
			return e.Apply(wasm.V128And, e.is(cells, state), e.outside(totals, e.phase.wanted[state]))
		}
		return e.Apply(wasm.V128AndNot, e.is(cells, state), e.outside(totals, e.phase.wanted[state]))
	}
	wanted := e.Apply(wasm.V128Or, wantedIn(0), wantedIn(1))
	next := e.Apply(wasm.V128And, wanted, e.allBytes(1))
	if states := e.automaton.states; states > 2 {
		gone := e.Apply(wasm.V128Or, e.is(cells, 0), e.is(cells, states-1))
		next = e.choose(wanted, e.allBytes(1), e.Apply(wasm.V128AndNot, e.Apply(wasm.I8x16.Add, cells, e.allBytes(1)), gone))
	}
	e.Store(wasm.V128Store, e.cell, e.plane, next)
}
