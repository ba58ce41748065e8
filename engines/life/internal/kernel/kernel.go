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

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/rule"
)

// The size of a tile, in bytes and rows.
const (
	TileWidth  = 16
	TileHeight = 8
)

// The bytes that each tile takes in the list, and in the reports.
const (
	ListEntry   = 4
	ReportEntry = 8
)

// Layout says where things lie in the one block of memory that a kernel works on.
type Layout struct {
	// Stride is the distance between rows, and PlaneSize that between planes.
	Stride, PlaneSize int
	// Ages is the first of the planes that hold, bit by bit, the state minus one
	// of each dying cell. They are updated in place.
	Ages int
	// List holds the tiles to step, each as a 32-bit offset into a plane.
	List int
	// Reports receives three 16-bit masks for each listed tile. They have a bit
	// for each column that is quiet: in the top row, in all rows, and in the
	// bottom row. Quiet means as two generations ago, or under a Generations
	// rule as one generation ago and with no dying cell.
	Reports int
}

// AgePlanes returns the number of planes that dying cells need.
func AgePlanes(states int) int { return bits.Len(uint(states - 2)) }

// Step describes one generation's work.
type Step struct {
	From, To int  // the planes of live cells to read and to write
	Tiles    int  // the length of the list, at least 1
	Odd      bool // the generation being left is odd
	Report   bool // write the reports, which costs about a fifth more
}

// Kernel is a rule, made to run on one layout.
type Kernel interface {
	Step(memory []byte, step Step)
	Close()
}

// Program is a rule as circuits, from which kernels for any layout are made.
type Program struct {
	states int
	phases []*circuit.Circuit // one, or the even and the odd one of a flashing rule
}

// Compile finds the circuits of a rule.
func Compile(r rule.Rule) Program {
	p := Program{r.States, []*circuit.Circuit{r.Table(false).Circuit()}}
	if r.Flashes() {
		p.phases = append(p.phases, r.Table(true).Circuit())
	}
	return p
}

// Kernel returns the SIMD kernel, or the plain one if there is no linker or it
// refuses the module, as a browser without SIMD does.
func (p Program) Kernel(layout Layout, linker wasm.Linker) Kernel {
	var all variants
	for _, phase := range p.phases {
		all = append(all, unroll(phase, p.states, layout, false), unroll(phase, p.states, layout, true))
	}
	if linker != nil {
		if instance, err := linker.Link(emit(all, layout)); err == nil {
			return &simd{all, instance}
		}
	}
	return &plain{variants: all, layout: layout}
}

// variants holds, for each phase, the tile without reports and the tile with them.
type variants []*tile

func (v variants) index(step Step) int {
	index := 0
	if step.Odd {
		index = len(v) - 2
	}
	if step.Report {
		index++
	}
	return index
}
