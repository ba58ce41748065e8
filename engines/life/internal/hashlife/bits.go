package hashlife

import (
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/turmite"
)

// baseWords is the size of 32 by 32 cells. Word i holds row i in its low half
// and row i+16 in its high half, so the rows around it are the words around it.
const baseWords = 16

// The leaves of a rule with circuits are 16 by 16 cells.
const (
	bitLeafLevel = 4
	bitLeafSide  = 1 << bitLeafLevel
)

// bitLeaves stores a leaf as bit planes, and applies the rule's circuit to 32 by
// 32 cells. Each generation spoils one more ring of cells along the edge, and
// eight leave the central leaf.
type bitLeaves struct {
	// The wiring of a Boolean automaton takes milliseconds to find, so prepare does that.
	automaton rule.Boolean
	wiring    *rule.Wiring
	planes    int
	// signals and values are those of the wiring's circuits.
	signals, values []uint64
}

func (l *bitLeaves) shape() leafShape { return leafShape{bitLeafLevel, l.planes} }

func (*bitLeaves) unpack(leaf []leafRows) []leafRows { return leaf }

func (*bitLeaves) pack(*leafCells) {}

func (*bitLeaves) turmite() *turmite.Rule { return nil }

func (l *bitLeaves) prepare() bool {
	if l.wiring == nil {
		l.wiring = rule.WiringOf(l.automaton)
	}
	phases := l.wiring.Phases
	l.signals = make([]uint64, baseWords*l.wiring.Signals.Values())
	l.values = make([]uint64, baseWords*max(phases[0].Values(), phases[len(phases)-1].Values()))
	return true
}

func (*bitLeaves) equip(*store) {}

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
		c := l.wiring.Phases[(phase+generation)%len(l.wiring.Phases)]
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
	signals := l.wiring.Signals
	for plane := range state {
		copy(l.signals[(1+plane)*baseWords:], state[plane][:])
		*l.value(1 + 9*len(signals.Outputs) + plane) = state[plane]
	}
	signals.Run(l.signals, baseWords)
	for i, output := range signals.Outputs {
		var rows [baseWords + 2]uint64
		copy(rows[1:], l.signals[output*baseWords:][:baseWords])
		rows[0], rows[baseWords+1] = rows[baseWords]<<32, rows[1]>>32
		for dy := range 3 {
			first := 1 + 9*i + 3*dy
			west, centre, east := l.value(first), l.value(first+1), l.value(first+2)
			for y, word := range rows[dy : dy+baseWords] {
				west[y], centre[y], east[y] = word<<1, word, word>>1
			}
		}
	}
}

// row returns row y of one plane of a leaf.
func row(rows *leafRows, y int) uint16 {
	return uint16(rows[y>>2&3] >> (y & 3 * bitLeafSide))
}
