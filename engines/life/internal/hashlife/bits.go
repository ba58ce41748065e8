package hashlife

import (
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/rule"
)

// baseWords is the size of 32 by 32 cells. Word i holds row i in its low half
// and row i+16 in its high half, so the rows around it are the words around it.
const baseWords = 16

// The leaves of a Boolean rule are 16 by 16 cells.
const (
	bitLeafLevel = 4
	bitLeafSide  = 1 << bitLeafLevel
)

// bitLeaves stores a leaf as bit planes, and applies the rule's circuit to 32 by
// 32 cells. Each generation spoils one more ring of cells along the edge, and
// eight leave the central leaf.
type bitLeaves struct {
	automaton rule.Boolean
	planes    int
	// phases holds the circuit for a step from an even generation and, if the
	// rule flashes, from an odd one. The inputs are whether each of nine cells is
	// alive, then the bits of the centre's state; the outputs are its next bits.
	phases []*circuit.Circuit
	values []uint64
}

func (l *bitLeaves) shape() leafShape { return leafShape{bitLeafLevel, l.planes} }

func (*bitLeaves) unpack(leaf []leafRows) []leafRows { return leaf }

func (*bitLeaves) pack(*leafCells) {}

func (l *bitLeaves) prepare(*store) bool {
	for _, table := range rule.Circuits(l.automaton) {
		l.phases = append(l.phases, cellCircuit(table, l.automaton.Traits().States, l.planes))
	}
	l.values = make([]uint64, baseWords*max(l.phases[0].Values(), l.phases[len(l.phases)-1].Values()))
	return true
}

func (l *bitLeaves) centre(four [4][]leafRows, result *leafCells) {
	for plane := range l.planes {
		a, b, c, d := &four[nw][plane], &four[ne][plane], &four[sw][plane], &four[se][plane]
		result[plane] = leafRows{between(a[2], b[2]), between(a[3], b[3]), between(c[0], d[0]), between(c[1], d[1])}
	}
}

// between returns the middle 16 columns of four rows of two leaves side by side.
func between(left, right uint64) uint64 {
	const lowBytes = 0x00ff00ff00ff00ff
	return left>>8&lowBytes | right&lowBytes<<8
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

func (l *bitLeaves) value(index int) *[baseWords]uint64 {
	return (*[baseWords]uint64)(l.values[index*baseWords:])
}

func (l *bitLeaves) evolve(four [4][]leafRows, generations, phase int, result *leafCells) {
	var state [maxPlanes][baseWords]uint64
	for plane := range l.planes {
		for y := range baseWords {
			for quad, leaf := range four {
				state[plane][y] |= uint64(row(&leaf[plane], y)) << (bitLeafSide * quad)
			}
		}
	}
	for generation := range generations {
		c := l.phases[(phase+generation)%len(l.phases)]
		l.setInputs(state[:l.planes])
		c.Run(l.values, baseWords)
		for plane, output := range c.Outputs {
			state[plane] = *l.value(output)
		}
	}
	for plane := range l.planes {
		var rows leafRows
		for y := range bitLeafSide / 2 {
			rows[y/4] |= state[plane][y+8] >> 8 & 0xffff << (y % 4 * bitLeafSide)
			rows[y/4+2] |= state[plane][y] >> 40 & 0xffff << (y % 4 * bitLeafSide)
		}
		result[plane] = rows
	}
}

func (l *bitLeaves) setInputs(state [][baseWords]uint64) {
	var alive [baseWords + 2]uint64
	copy(alive[1:], state[0][:])
	for plane := range state {
		*l.value(1 + 9 + plane) = state[plane]
		for y := 0; plane > 0 && y < baseWords; y++ {
			alive[1+y] &^= state[plane][y]
		}
	}
	alive[0], alive[baseWords+1] = alive[baseWords]<<32, alive[1]>>32
	for dy := range 3 {
		west, centre, east := l.value(1+3*dy), l.value(2+3*dy), l.value(3+3*dy)
		for y, word := range alive[dy : dy+baseWords] {
			west[y], centre[y], east[y] = word<<1, word, word>>1
		}
	}
}

// row returns row y of one plane of a leaf.
func row(rows *leafRows, y int) uint16 {
	return uint16(rows[y>>2&3] >> (y & 3 * bitLeafSide))
}
