package hashlife

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
)

// baseVectors is the size of 32 by 32 cells. Vector i holds the rows i, i+8,
// i+16 and i+24, so the rows around it are the vectors around it.
const baseVectors = 8

// emitCentre takes half a plane as one vector.
func (*bitLeaves) emitCentre(c code, to value, leaves []value) {
	for half := range 2 * c.leafSlots {
		left, right := leaves[half&1*2], leaves[half&1*2+1]
		from := 16 * (half ^ 1)
		c.Store(wasm.V128Store, to, 16*half, c.Apply(wasm.V128Or,
			c.Apply(wasm.I16x8ShiftRight, c.Load(wasm.V128Load, left, from), c.Number(8)),
			c.Apply(wasm.I16x8ShiftLeft, c.Load(wasm.V128Load, right, from), c.Number(8))))
	}
}

func (l *bitLeaves) emitEvolve(c code) {
	phases := l.wiring.Phases
	state := make([][baseVectors]wasm.Local, c.leafSlots)
	for plane := range state {
		for i, rows := range c.spread(plane) {
			state[plane][i] = c.Local(wasm.V128)
			c.Assign(state[plane][i], rows)
		}
	}
	left, phase := c.Local(wasm.I32), c.Local(wasm.I32)
	c.Assign(left, c.register(generationsOffset))
	c.Assign(phase, c.register(stepOffset))
	c.Loop(func() {
		if len(phases) == 1 {
			c.generation(l.wiring.Signals, phases[0], state)
		} else {
			odd := c.Let(wasm.I32, c.Apply(wasm.I32And, c.Var(phase), c.Number(1)))
			c.When(c.Apply(wasm.I32Eqz, odd), func() { c.generation(l.wiring.Signals, phases[0], state) })
			c.When(odd, func() { c.generation(l.wiring.Signals, phases[1], state) })
			c.Assign(phase, c.Apply(wasm.I32Eqz, odd))
		}
		c.Assign(left, c.Apply(wasm.I32Sub, c.Var(left), c.Number(1)))
		c.Get(left)
	})
	for plane := range state {
		c.gather(plane, state[plane])
	}
	c.Leave(c.Number(0))
}

// interleave returns the low and the high halves of two vectors, each with lanes from both in turn.
func (c code) interleave(a, b value, width int) (low, high value) {
	count := 16 / width
	var lanes [2][]int
	for i := range count {
		lanes[2*i/count] = append(lanes[2*i/count], i, count+i)
	}
	return c.Let(wasm.V128, c.Lanes(a, b, width, lanes[0]...)), c.Let(wasm.V128, c.Lanes(a, b, width, lanes[1]...))
}

// spread returns one plane of the function's four leaves as base vectors.
func (c code) spread(plane int) (vectors [baseVectors]value) {
	leaves := c.Arguments()
	var rows [2][4]value // rows[h][b] has the rows 8b+4h to 8b+4h+3
	for band := range 4 {
		offset := plane*slotBytes + band&1*16
		rows[0][band], rows[1][band] = c.interleave(c.Load(wasm.V128Load, leaves[band&2], offset), c.Load(wasm.V128Load, leaves[band&2+1], offset), 2)
	}
	for h, bands := range rows {
		upper01, upper23 := c.interleave(bands[0], bands[1], 4)
		lower01, lower23 := c.interleave(bands[2], bands[3], 4)
		vectors[4*h], vectors[4*h+1] = c.interleave(upper01, lower01, 8)
		vectors[4*h+2], vectors[4*h+3] = c.interleave(upper23, lower23, 8)
	}
	return vectors
}

// gather writes the central leaf of one plane to the result. Once a
// vector has moved by eight columns, its 16-bit lanes 2 and 4 are rows of that leaf.
func (c code) gather(plane int, vectors [baseVectors]wasm.Local) {
	var upper, lower [4]value
	for i := range upper {
		moved := func(l wasm.Local) value {
			return c.Let(wasm.V128, c.Apply(wasm.I32x4ShiftRight, c.Var(l), c.Number(8)))
		}
		upper[i], lower[i] = c.interleave(moved(vectors[2*i]), moved(vectors[2*i+1]), 2)
	}
	// Pairs of rows now lie in 32-bit lane 2 of upper and lane 0 of lower.
	pairs := func(four [4]value, lanes ...int) value {
		return c.Lanes(c.Lanes(four[0], four[1], 4, lanes...), c.Lanes(four[2], four[3], 4, lanes...), 8, 0, 2)
	}
	c.Store(wasm.V128Store, c.register(resultOffset), plane*slotBytes, pairs(upper, 2, 6, 3, 7))
	c.Store(wasm.V128Store, c.register(resultOffset), plane*slotBytes+16, pairs(lower, 0, 4, 1, 5))
}

// generation advances the state once. The rule is applied to all eight vectors
// in one circuit, so that neighbouring rows share their sums.
func (c code) generation(signals, cell *circuit.Circuit, state [][baseVectors]wasm.Local) {
	const rows = baseVectors + 2
	told := make([][rows]value, len(signals.Outputs))
	for i := range baseVectors {
		var bits []value
		for _, plane := range state {
			bits = append(bits, c.Var(plane[i]))
		}
		for signal, cells := range signals.Emitter(c.Code, bits).Outputs() {
			told[signal][1+i] = cells
		}
	}
	var inputs []value
	for _, signal := range told {
		signal[0] = c.Let(wasm.V128, c.Lanes(signal[baseVectors], signal[baseVectors], 4, 3, 0, 1, 2))
		signal[rows-1] = c.Let(wasm.V128, c.Lanes(signal[1], signal[1], 4, 1, 2, 3, 0))
		for _, cells := range signal {
			inputs = append(inputs, c.By(wasm.I32x4ShiftLeft, cells, 1), cells, c.By(wasm.I32x4ShiftRight, cells, 1))
		}
	}
	b := circuit.NewBuilder(len(inputs) + baseVectors*len(state))
	var outputs []circuit.Wire
	for i := range baseVectors {
		var wires []circuit.Wire
		for signal := range told {
			wires = append(wires, b.Inputs()[3*(signal*rows+i):][:9]...)
		}
		for _, plane := range state {
			wires, inputs = append(wires, b.Input(len(inputs))), append(inputs, c.Var(plane[i]))
		}
		outputs = append(outputs, b.Apply(cell, wires...)...)
	}
	for i, next := range b.Circuit(outputs...).Emitter(c.Code, inputs).Outputs() {
		c.Assign(state[i%c.leafSlots][i/c.leafSlots], next)
	}
}
