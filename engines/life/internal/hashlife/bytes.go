package hashlife

import (
	"encoding/binary"
	"sync"
	"unsafe"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/treewalk"
	"tickwerk/engines/life/internal/turmite"
)

// A rule without a circuit costs some loads for each cell, so its leaves are only
// 4 by 4 cells, and nearly all of its work is remembered. Leaves of 8 by 8 are slower even at one load a cell.
const (
	byteLeafLevel = 2
	byteLeafSide  = 1 << byteLeafLevel
	byteBaseSide  = 2 * byteLeafSide
	byteBaseCells = byteBaseSide * byteBaseSide
)

// byteLeaves stores a leaf as sixteen states, row by row, in the first half of a slot.
type byteLeaves struct {
	automaton rule.Automaton
	// tree is nil if the automaton has none.
	tree *rule.Tree
	walk *treewalk.Walk
	// moves finds out once whether the tree is a turmite's.
	moves func() *turmite.Rule
	// squaresAt is where the module has a square of four leaves for each generation. The walk's memory follows.
	squaresAt int
	// planes is the answer of unpack, and squares the cells of evolve.
	planes  []leafRows
	squares [2][byteBaseCells]uint8
}

func bytesOf(slot *leafRows) *[slotBytes]uint8 { return (*[slotBytes]uint8)(unsafe.Pointer(slot)) }

func (*byteLeaves) shape() leafShape { return leafShape{byteLeafLevel, 1} }

// The lowest bits of four bytes become four bits in a row, and back, by one multiplication.
const (
	lowBits          = 0x01010101
	gatheringFactor  = 1<<28 | 1<<21 | 1<<14 | 1<<7
	scatteringFactor = gatheringFactor >> 7
)

func (l *byteLeaves) unpack(leaf []leafRows) []leafRows {
	upper, lower := leaf[0][0], leaf[0][1]
	for plane := range l.planes {
		gather := func(cells uint64) uint64 { return uint64(uint32(cells>>plane) & lowBits * gatheringFactor >> 28) }
		l.planes[plane][0] = gather(upper) | gather(upper>>32)<<16 | gather(lower)<<32 | gather(lower>>32)<<48
	}
	return l.planes
}

func (l *byteLeaves) pack(planes *leafCells) {
	var leaf leafRows
	for plane := range l.planes {
		for y := range byteLeafSide {
			leaf[y/2] |= uint64(row(&planes[plane], y)) * scatteringFactor & lowBits << (y%2*32 + plane)
		}
	}
	planes[0] = leaf
}

func (l *byteLeaves) prepare() bool {
	if a, ok := l.automaton.(rule.Branching); ok {
		l.tree = a.Tree()
	}
	l.moves = sync.OnceValue(func() *turmite.Rule { return turmite.Recognise(l.tree, l.automaton.Traits().States) })
	return l.tree != nil
}

func (l *byteLeaves) turmite() *turmite.Rule {
	if l.tree == nil {
		return nil
	}
	return l.moves()
}

// spread puts four leaves together in the first square.
func (l *byteLeaves) spread(four [4][]leafRows) {
	for quad, leaf := range four {
		for y := range byteLeafSide {
			cells := binary.LittleEndian.Uint32(bytesOf(&leaf[0])[y*byteLeafSide:])
			binary.LittleEndian.PutUint32(l.squares[0][(quad>>1*byteLeafSide+y)*byteBaseSide+quad&1*byteLeafSide:], cells)
		}
	}
}

func (l *byteLeaves) centre(four [4][]leafRows, result *leafCells) { l.evolve(four, 0, 0, result) }

func (l *byteLeaves) evolve(four [4][]leafRows, generations, phase int, result *leafCells) {
	l.spread(four)
	next := l.automaton.Next
	if l.tree != nil {
		next = l.tree.Next
	}
	for generation := range generations {
		w := rule.Window{Cells: l.squares[generation%2][:], Stride: byteBaseSide, Parity: rule.Parity{OddGeneration: (phase+generation)%2 == 1}}
		margin := byteMargin(generations - 1 - generation)
		for y := margin; y < byteBaseSide-margin; y++ {
			for x := margin; x < byteBaseSide-margin; x++ {
				w.Centre = y*byteBaseSide + x
				l.squares[1-generation%2][w.Centre] = next(w)
			}
		}
	}
	result[0] = leafRows{}
	for y, margin := 0, byteMargin(0); y < byteLeafSide; y++ {
		copy(bytesOf(&result[0])[y*byteLeafSide:][:byteLeafSide], l.squares[generations%2][(margin+y)*byteBaseSide+margin:])
	}
}

// byteMargin returns how many cells along the edge of four leaves do not matter
// to their centre so many generations later.
func byteMargin(generations int) int { return byteLeafSide/2 - generations }

// equip gives the module its squares and its copy of the walk.
func (l *byteLeaves) equip(s *store) {
	const squaresBytes = 2 * byteBaseCells
	l.walk = treewalk.New(l.tree, l.automaton.Traits().States)
	words, at := s.take(squaresBytes + len(l.walk.Memory)&^7 + 8)
	copy(unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), 8*len(words))[squaresBytes:], l.walk.Memory)
	s.pinned, l.squaresAt, l.walk.Memory = words, int(at), nil
}

func (*byteLeaves) emitCentre(c code, result value, four []value) {
	leaf := func(quad int) value { return c.Load(wasm.V128Load, four[quad], 0) }
	// Lanes of two bytes are half rows.
	upper, lower := c.Lanes(leaf(nw), leaf(ne), 2, 5, 12, 7, 14, 0, 0, 0, 0), c.Lanes(leaf(sw), leaf(se), 2, 1, 8, 3, 10, 0, 0, 0, 0)
	c.Store(wasm.V128Store, result, 0, c.Lanes(upper, lower, 8, 0, 2))
}

// emitEvolve writes out the walk through the tree for each row of one generation, and again for two.
func (l *byteLeaves) emitEvolve(c code) {
	four, zero := c.Arguments(), c.Number(0)
	for half := range 2 {
		upper, lower := c.interleave(c.Load(wasm.V128Load, four[2*half], 0), c.Load(wasm.V128Load, four[2*half+1], 0), byteLeafSide)
		c.Store(wasm.V128Store, zero, l.squaresAt+half*byteBaseCells/2, upper)
		c.Store(wasm.V128Store, zero, l.squaresAt+half*byteBaseCells/2+16, lower)
	}
	walk := treewalk.Code{Code: c.Code, Walk: l.walk, Copy: treewalk.Place{Offset: l.squaresAt + 2*byteBaseCells}}
	generation := func(square, margin int, next value, nextAt, stride int) {
		side := byteBaseSide - 2*margin
		for y := range side {
			corner := square + (margin-1+y)*byteBaseSide + margin - 1
			walk.Combine(treewalk.Place{Base: zero, Offset: corner}, byteBaseSide, treewalk.Place{Base: zero, Offset: y * treewalk.Abreast})
		}
		for y := range side {
			walk.Follow(c.Number(y*treewalk.Abreast), side, treewalk.Place{Base: next, Offset: nextAt + y*stride})
		}
	}
	result, second := c.Let(wasm.I32, c.register(resultOffset)), l.squaresAt+byteBaseCells
	c.When(c.By(wasm.I32Eq, c.register(generationsOffset), 1), func() {
		generation(l.squaresAt, byteMargin(0), result, 0, byteLeafSide)
		c.Leave(zero)
	})
	generation(l.squaresAt, byteMargin(1), zero, second+byteBaseSide+1, byteBaseSide)
	generation(second, byteMargin(0), result, 0, byteLeafSide)
	c.Leave(zero)
}
