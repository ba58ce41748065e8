// Package kernel steps tiles of a bounded grid by one generation.
//
// The grid is stored folded. It is cut into eight horizontal slabs that lie on
// top of each other: bit k of the byte in row r and column x is the cell in row
// r of slab k. All eight neighbours of a cell are then the same bit of the
// neighbouring bytes, so sixteen bytes loaded one byte further are the
// neighbours of 128 cells, and nothing is ever shifted. A tile is 16 bytes by 8
// rows.
//
// The rule's circuit is unrolled over one tile. That circuit is either written
// out as a SIMD128 module, or interpreted in plain Go where no module can run.
package kernel

import (
	"math/bits"
	"sync"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/rule"
)

// The size of a tile, in bytes, rows and bits.
const (
	TileWidth  = 16
	TileHeight = 8
	Slabs      = 8
)

// Layout says where things lie in the one block of memory that a kernel works on.
type Layout struct {
	// Stride is the distance between rows, and PlaneSize that between planes.
	Stride, PlaneSize int
	// Ages is the first of the planes that hold, bit by bit, the state minus one
	// of each dying cell. They are updated in place.
	Ages int
	// Columns is the number of tiles side by side, and Tiles that of all.
	Columns, Tiles int
	// Offsets is a table with each tile's offset into a plane, in 32 bits.
	Offsets int
	// Sets is the first of two TileSets.
	Sets int
}

// Set returns the first or the second TileSet.
func (l Layout) Set(memory []byte, i int) TileSet {
	return memory[l.set(i):l.set(i+1)]
}

func (l Layout) set(i int) int { return l.Sets + i*TileSetSize(l.Tiles) }

// Wake adds the tiles around t, given the three bits of TileSet.Around for
// each band. Above the first band lies the last one, a slab further up.
func (l Layout) Wake(set TileSet, t int, above, beside, below uint16) {
	set.Around((t+l.Tiles-l.Columns)%l.Tiles, above)
	set.Around(t, beside)
	set.Around((t+l.Columns)%l.Tiles, below)
}

// AgePlanes returns the number of planes that dying cells need.
func AgePlanes(states int) int { return bits.Len(uint(states - 2)) }

// Step describes one generation's work.
type Step struct {
	From, To int  // the planes of live cells to read and to write
	Due      int  // which set holds the tiles to step; it must be trimmed
	Odd      bool // the generation being left is odd
	// Watch adds to the other set each tile in or beside which a cell differs
	// from two generations ago. Under a Generations rule it is each cell that
	// differs from the generation before, or is dying.
	Watch bool
}

// Kernel is a rule, made to run on one layout.
type Kernel interface {
	Step(memory []byte, step Step)
	// Sew carries out, on a plane, the list of stitches between two offsets of memory.
	Sew(memory []byte, plane, start, end int)
	Close()
}

// Program is a rule as circuits, from which kernels for any layout are made.
type Program struct {
	states int
	// Phases returns the circuit for one cell, or the even and the odd one of a flashing rule.
	Phases func() []*circuit.Circuit
}

// Compile returns the program of an automaton. Its circuits are found when they are first needed.
func Compile(a rule.Boolean) Program {
	return Program{a.Traits().States, sync.OnceValue(func() []*circuit.Circuit { return rule.Circuits(a) })}
}

// Weight returns about how many instructions a blind step takes for each row of a tile, whose rows share some gates.
func (p Program) Weight() int { return len(p.Phases()[0].Gates) - 5 + 7*AgePlanes(p.states) }

// Kernel returns the SIMD kernel, or the plain one if there is no linker or it
// refuses the module, as a browser without SIMD does.
func (p Program) Kernel(layout Layout, linker wasm.Linker) Kernel {
	var all variants
	for _, phase := range p.Phases() {
		all = append(all, unroll(phase, p.states, layout, false), unroll(phase, p.states, layout, true))
	}
	if linker != nil {
		if instance, err := linker.Link(emit(all, layout)); err == nil {
			return &simd{all, layout, instance}
		}
	}
	return &plain{variants: all, layout: layout}
}

// variants holds, for each phase, the blind tile and the watched one.
type variants []*tile

func (v variants) index(step Step) int {
	index := 0
	if step.Odd {
		index = len(v) - 2
	}
	if step.Watch {
		index++
	}
	return index
}
