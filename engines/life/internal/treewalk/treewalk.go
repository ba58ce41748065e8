// Package treewalk writes code that walks a rule's decision tree for rows of cells.
//
// A tree asks for one cell after another, and each answer costs a load that waits
// for the one before. So several levels are merged into one stage, whose tables
// have an entry for every combination of their cells. The combinations are numbered
// with SIMD, for eight cells at a time. A rule with nine states and four neighbours
// then takes one load a cell, and few rules take more than three.
package treewalk

import (
	"encoding/binary"
	"slices"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/rule"
)

const (
	// Abreast is the number of cells whose combinations are numbered at once, in lanes of 16 bits.
	Abreast          = 8
	mostCombinations = 1 << 16
	// mostEntries limits the tables of a stage with several levels, which take time to fill and room in the cache.
	mostEntries = 1 << 17
	// MostCells is the number of cells that can wait between Combine and Follow.
	MostCells = 256
	// The memory begins with the combinations of those cells, for each stage.
	stageBytes = 2 * MostCells
	tablesAt   = 9 * stageBytes
)

// Walk is a tree in stages.
type Walk struct {
	// Memory must be copied to where the emitted code can read and write it. An entry of the
	// last stage is a state, and any other has four bytes and says where a table of the next begins.
	Memory []byte
	states int
	// stages lists the cells of the nine that each stage asks for.
	stages [][]int
}

// New merges the levels of a tree into as few stages as the limits allow, with tables no larger than that takes.
func New(tree *rule.Tree, states int) *Walk {
	levels := tree.Levels(states)
	w := &Walk{Memory: make([]byte, tablesAt), states: states}
	w.stages = w.divide(tree.Order, levels, mostEntries)
	for limit := mostEntries / 2; limit > 0; limit /= 2 {
		if smaller := w.divide(tree.Order, levels, limit); len(smaller) == len(w.stages) {
			w.stages = smaller
		}
	}
	for i, cells := range w.stages {
		nodes := levels[0]
		levels = levels[len(cells):]
		w.addTables(tree, nodes, i, levels)
	}
	return w
}

// divide gives each stage as many levels as fit into a number of entries, and at least one.
func (w *Walk) divide(order []int, levels [][]uint32, limit int) (stages [][]int) {
	for first, end := 0, 0; first < len(order); first = end {
		for end = first + 1; end < len(order); end++ {
			if more := w.combinations(order[first : end+1]); more > mostCombinations || more*len(levels[first]) > limit {
				break
			}
		}
		stages = append(stages, order[first:end])
	}
	return stages
}

func (w *Walk) combinations(cells []int) int {
	n := 1
	for range cells {
		n *= w.states
	}
	return n
}

// addTables appends a stage's table for each of its nodes. The next stage begins with the nodes of below[0], if there is one.
func (w *Walk) addTables(tree *rule.Tree, nodes []uint32, stage int, below [][]uint32) {
	// Each round replaces all nodes by their children.
	for range w.stages[stage] {
		children := make([]uint32, 0, len(nodes)*w.states)
		for _, node := range nodes {
			children = append(children, tree.Nodes[node:][:w.states]...)
		}
		nodes = children
	}
	if len(below) == 0 {
		for _, state := range nodes {
			w.Memory = append(w.Memory, uint8(state))
		}
		return
	}
	nextAt, size := len(w.Memory)+4*len(nodes), w.combinations(w.stages[stage+1])
	if stage+2 < len(w.stages) {
		size *= 4
	}
	w.Memory = slices.Grow(w.Memory, 4*len(nodes))
	for _, node := range nodes {
		rank, _ := slices.BinarySearch(below[0], node)
		w.Memory = binary.LittleEndian.AppendUint32(w.Memory, uint32(nextAt+rank*size))
	}
}

// Place is an address, in two parts of which the constant one costs no instruction.
type Place struct {
	Base   wasm.Value
	Offset int
}

// Code writes the two halves of a walk. Many cells should go through the first before any
// goes through the second, so that it need not wait.
type Code struct {
	wasm.Code
	*Walk
	// Copy is where the code finds the Memory. Its Base may be nil.
	Copy Place
}

func (c Code) inMemory(at wasm.Value) wasm.Value {
	if c.Copy.Base == nil {
		return at
	}
	return c.Apply(wasm.I32Add, c.Copy.Base, at)
}

// Combine numbers the combinations of Abreast cells in a row, of which the first has
// its north-west neighbour at corner. It notes them from a slot on, which is below MostCells.
func (c Code) Combine(corner Place, stride int, slot Place) {
	notes, states := c.Let(wasm.I32, c.inMemory(c.By(wasm.I32Shl, slot.Base, 1))), c.Apply(wasm.I16x8.Splat, c.Number(c.states))
	for stage, cells := range c.stages {
		var combination wasm.Value
		for _, cell := range cells {
			state := c.Load(wasm.V128Load8x8, corner.Base, corner.Offset+cell/3*stride+cell%3)
			if combination != nil {
				state = c.Apply(wasm.I16x8.Add, c.Apply(wasm.I16x8.Mul, combination, states), state)
			}
			combination = state
		}
		c.Store(wasm.V128Store, notes, c.Copy.Offset+stage*stageBytes+2*slot.Offset, combination)
	}
}

// Follow stores the next states of some cells whose combinations are noted from a slot on.
func (c Code) Follow(slot wasm.Value, count int, next Place) {
	notes := c.Let(wasm.I32, c.inMemory(c.By(wasm.I32Shl, slot, 1)))
	for i := range count {
		var found wasm.Value
		for stage := range c.stages {
			entry, load, offset := c.Load(wasm.I32Load16, notes, c.Copy.Offset+stage*stageBytes+2*i), wasm.I32Load8, tablesAt
			if stage+1 < len(c.stages) {
				entry, load = c.By(wasm.I32Shl, entry, 2), wasm.I32Load
			}
			if stage > 0 {
				entry, offset = c.Apply(wasm.I32Add, found, entry), 0
			}
			found = c.Load(load, c.inMemory(entry), c.Copy.Offset+offset)
		}
		c.Store(wasm.I32Store8, next.Base, next.Offset+i, found)
	}
}
