package rule

import (
	"encoding/binary"
	"slices"
)

// MaxTreeEntries limits the Nodes of a Tree to 16 MB.
const MaxTreeEntries = 4 << 20

// Tree is a decision tree that asks for the state of one cell after another.
// Equal branches are shared, and every path asks for all cells of Order.
type Tree struct {
	// Order lists cells of the nine, which are numbered row by row from 0.
	Order []int
	// A node is an offset into Nodes, and Nodes[node+state] is the next node or,
	// after the last cell, the answer.
	Nodes []uint32
	Root  uint32
}

// Next returns the answer for a window.
func (t *Tree) Next(w Window) uint8 {
	node := t.Root
	for _, cell := range t.Order {
		node = t.Nodes[node+uint32(w.At(cell%3-1, cell/3-1))]
	}
	return uint8(node)
}

// Levels lists, for each cell of Order, the nodes that ask for it, in ascending order.
func (t *Tree) Levels(states int) [][]uint32 {
	levels, listed := [][]uint32{{t.Root}}, make([]bool, len(t.Nodes))
	for range len(t.Order) - 1 {
		var children []uint32
		for _, node := range levels[len(levels)-1] {
			for _, child := range t.Nodes[node:][:states] {
				if !listed[child] {
					listed[child], children = true, append(children, child)
				}
			}
		}
		clear(listed)
		slices.Sort(children)
		levels = append(levels, children)
	}
	return levels
}

// GrowTree builds the tree of an automaton that reads the cells of order one by
// one and keeps only a summary of them: read adds the state of cell order[depth]
// to a summary, and answer turns the last one into the next state. The fewer
// summaries there are, the quicker it is. It returns nil if there are too many.
func GrowTree[S comparable](states int, order []int, start S, read func(summary S, depth int, state uint8) S, answer func(S) uint8) *Tree {
	type stage struct {
		depth   int
		summary S
	}
	t := &Tree{Order: order}
	grown, shared := map[stage]uint32{}, map[string]uint32{}
	tooLarge := func() bool { return len(grown)*states > MaxTreeEntries }
	var grow func(at stage) uint32
	grow = func(at stage) uint32 {
		if at.depth == len(order) {
			return uint32(answer(at.summary))
		}
		node, ok := grown[at]
		if ok || tooLarge() {
			return node
		}
		children := make([]byte, 0, 4*states)
		for state := range states {
			children = binary.LittleEndian.AppendUint32(children, grow(stage{at.depth + 1, read(at.summary, at.depth, uint8(state))}))
		}
		if node, ok = shared[string(children)]; !ok {
			node = uint32(len(t.Nodes))
			shared[string(children)] = node
			for state := range states {
				t.Nodes = append(t.Nodes, binary.LittleEndian.Uint32(children[4*state:]))
			}
		}
		grown[at] = node
		return node
	}
	if t.Root = grow(stage{0, start}); tooLarge() {
		return nil
	}
	return t
}
