package hashlife

import (
	"encoding/binary"
	"unsafe"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/rule"
)

// A rule without a circuit costs some loads for each cell, so its leaves are only
// 4 by 4 cells, and nearly all of its work is remembered.
const (
	byteLeafLevel = 2
	byteLeafSide  = 1 << byteLeafLevel
	byteBaseSide  = 2 * byteLeafSide
)

// byteLeaves stores a leaf as sixteen states, row by row, in the first half of a slot.
type byteLeaves struct {
	automaton rule.Automaton
	// tree is nil if the automaton has none, and treeAt is the address of the module's copy.
	tree   *rule.Tree
	treeAt int
	// planes is the answer of unpack, and squares the cells of evolve.
	planes  []leafRows
	squares [2][byteBaseSide * byteBaseSide]uint8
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

// prepare gives the module a copy of the tree in which nodes and answers are
// multiplied by four, so that they add up to addresses.
func (l *byteLeaves) prepare(s *store) bool {
	if a, ok := l.automaton.(rule.Branching); ok {
		l.tree = a.Tree()
	}
	if l.tree == nil {
		return false
	}
	words, at := s.take(8 * (len(l.tree.Nodes)/2 + 1))
	for i, node := range l.tree.Nodes {
		words[i/2] |= uint64(4*node) << (i % 2 * 32)
	}
	s.pinned, l.treeAt = words, int(at)
	return true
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

func (*byteLeaves) emitCentre(c code, result value, four []value) {
	leaf := func(quad int) value { return c.Load(wasm.V128Load, four[quad], 0) }
	// Lanes of two bytes are half rows.
	upper, lower := c.Lanes(leaf(nw), leaf(ne), 2, 5, 12, 7, 14, 0, 0, 0, 0), c.Lanes(leaf(sw), leaf(se), 2, 1, 8, 3, 10, 0, 0, 0, 0)
	c.Store(wasm.V128Store, result, 0, c.Lanes(upper, lower, 8, 0, 2))
}

// emitEvolve writes out the walk through the tree for each cell of one
// generation, and again for two. States are multiplied by four throughout.
func (l *byteLeaves) emitEvolve(c code) {
	four := c.Arguments()
	run := func(generations int) {
		var cells [byteBaseSide * byteBaseSide]value
		for i := range cells {
			x, y := i%byteBaseSide, i/byteBaseSide
			leaf := four[y/byteLeafSide*2+x/byteLeafSide]
			cells[i] = c.By(wasm.I32Shl, c.Load(wasm.I32Load8, leaf, y%byteLeafSide*byteLeafSide+x%byteLeafSide), 2)
		}
		for left := generations - 1; left >= 0; left-- {
			cells = l.emitGeneration(c, cells, byteMargin(left))
		}
		for i := range byteLeafSide * byteLeafSide {
			state := cells[(byteMargin(0)+i/byteLeafSide)*byteBaseSide+byteMargin(0)+i%byteLeafSide]
			c.Store(wasm.I32Store8, c.scratch(resultScratch), i, c.By(wasm.I32ShiftRight, state, 2))
		}
		c.Leave(c.Invoke(internFunction))
	}
	c.When(c.By(wasm.I32Eq, c.register(generationsOffset), 1), func() { run(1) })
	run(2)
}

// emitGeneration walks the tree for a row of cells abreast, so that the processor overlaps their loads.
func (l *byteLeaves) emitGeneration(c code, cells [byteBaseSide * byteBaseSide]value, margin int) (next [byteBaseSide * byteBaseSide]value) {
	for y := margin; y < byteBaseSide-margin; y++ {
		for x := margin; x < byteBaseSide-margin; x++ {
			next[y*byteBaseSide+x] = c.Number(4 * int(l.tree.Root))
		}
		for _, asked := range l.tree.Order {
			for at := y*byteBaseSide + margin; at < (y+1)*byteBaseSide-margin; at++ {
				state := cells[at+(asked/3-1)*byteBaseSide+asked%3-1]
				next[at] = c.Let(wasm.I32, c.Load(wasm.I32Load, c.Apply(wasm.I32Add, next[at], state), l.treeAt))
			}
		}
	}
	return next
}
