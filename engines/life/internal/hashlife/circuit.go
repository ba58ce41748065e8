package hashlife

import (
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/rule"
)

// baseWords is the size of 32 by 32 cells. Word i holds row i in its low half
// and row i+16 in its high half, so the rows around it are the words around it.
const baseWords = 16

// evolver applies a rule to 32 by 32 cells. Each generation spoils one more
// ring of cells along the edge, and eight leave the central leaf.
type evolver struct {
	planes int
	// phases holds the circuit for a step from an even generation and, if the
	// rule flashes, from an odd one. The inputs are whether each of nine cells is
	// alive, then the bits of the centre's state; the outputs are its next bits.
	phases []*circuit.Circuit
	values []uint64
}

func newEvolver(a rule.Boolean, planes int) *evolver {
	e := &evolver{planes: planes}
	for _, table := range rule.Circuits(a) {
		e.phases = append(e.phases, cellCircuit(table, a.Traits().States, planes))
	}
	e.values = make([]uint64, baseWords*max(e.phases[0].Values(), e.phases[len(e.phases)-1].Values()))
	return e
}

func cellCircuit(table *circuit.Circuit, states, planes int) *circuit.Circuit {
	b := circuit.NewBuilder(9 + planes)
	inputs := make([]circuit.Wire, 9+planes)
	for i := range inputs {
		inputs[i] = b.Input(i)
	}
	wanted, state := b.Apply(table, inputs[:9]...)[0], inputs[9:]
	if states == 2 {
		return b.Circuit(wanted)
	}
	dying := circuit.False
	for _, bit := range state[1:] {
		dying = b.Or(dying, bit)
	}
	alive := rule.AgedWires(b, state[0], dying, wanted, state, states-1)
	state[0] = b.Or(state[0], alive)
	return b.Circuit(state...)
}

func (e *evolver) value(index int) *[baseWords]uint64 {
	return (*[baseWords]uint64)(e.values[index*baseWords:])
}

// run puts into result the centre of four leaves after some generations.
func (e *evolver) run(leaves [4][]leafRows, generations, phase int, result *leafCells) {
	var state [maxPlanes][baseWords]uint64
	for plane := range e.planes {
		for y := range baseWords {
			for quad, leaf := range leaves {
				state[plane][y] |= uint64(row(&leaf[plane], y)) << (leafSide * quad)
			}
		}
	}
	for generation := range generations {
		c := e.phases[(phase+generation)%len(e.phases)]
		e.setInputs(state[:e.planes])
		c.Run(e.values, baseWords)
		for plane, output := range c.Outputs {
			state[plane] = *e.value(output)
		}
	}
	for plane := range e.planes {
		var rows leafRows
		for y := range leafSide / 2 {
			rows[y/4] |= state[plane][y+8] >> 8 & 0xffff << (y % 4 * leafSide)
			rows[y/4+2] |= state[plane][y] >> 40 & 0xffff << (y % 4 * leafSide)
		}
		result[plane] = rows
	}
}

func (e *evolver) setInputs(state [][baseWords]uint64) {
	var alive [baseWords + 2]uint64
	copy(alive[1:], state[0][:])
	for plane := range state {
		*e.value(1 + 9 + plane) = state[plane]
		for y := 0; plane > 0 && y < baseWords; y++ {
			alive[1+y] &^= state[plane][y]
		}
	}
	alive[0], alive[baseWords+1] = alive[baseWords]<<32, alive[1]>>32
	for dy := range 3 {
		west, centre, east := e.value(1+3*dy), e.value(2+3*dy), e.value(3+3*dy)
		for y, word := range alive[dy : dy+baseWords] {
			west[y], centre[y], east[y] = word<<1, word, word>>1
		}
	}
}

// row returns row y of one plane of a leaf.
func row(rows *leafRows, y int) uint16 {
	return uint16(rows[y>>2&3] >> (y & 3 * leafSide))
}
