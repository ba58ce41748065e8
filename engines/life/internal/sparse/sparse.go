// Package sparse steps a bounded grid of two states on which little still moves.
//
// The kernel's tile is eight blocks of 16 by 8 cells from all over the grid, so a
// few scattered oscillators keep most tiles awake. Here each block sleeps on its
// own: it is skipped while it and the cells around it are as they were two
// generations ago. A block that is stepped costs about three times as much as in
// the kernel, so a board moves its cells here only once most blocks are quiet.
//
// A block is one vector, with a lane for each row. Blocks lie in memory column by
// column, so sixteen bytes loaded two bytes further are the rows below. A ring of
// blocks that are never stepped surrounds the grid.
package sparse

import (
	"encoding/binary"
	"iter"
	"math/bits"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/stitch"
)

// The size of a block, in cells and in bytes.
const (
	BlockWidth  = 16
	BlockHeight = 8
	blockBytes  = 16
)

// Block holds cell (x, y) in bit x of row y.
type Block [BlockHeight]uint16

var order = binary.LittleEndian

// layout says where things lie in a field's memory.
type layout struct {
	// Blocks are numbered down each column, and stride is the distance from one column to the next.
	stride, blocks int
	// Two planes hold the cells of this generation and the one before.
	planes [2]int
	// The sets have a bit for each block: those due in the next two steps, those
	// on the grid, and those that were stepped since they were last read.
	due              [2]int
	onGrid, stepped  int
	setBytes, length int
}

func newLayout(width, height int) layout {
	// A stride of whole bytes of a set, and an odd number of them, spreads the columns over the cache.
	l := layout{stride: ((height+BlockHeight-1)/BlockHeight/8 + 2 | 1) * 8}
	l.blocks = ((width+BlockWidth-1)/BlockWidth + 2) * l.stride
	l.setBytes = (l.blocks/128 + 1) * 16
	place := func(bytes, margin int) int {
		margin = (margin + 63) &^ 63
		l.length += (bytes+63)&^63 + 2*margin
		return l.length - (bytes+63)&^63 - margin
	}
	// The margin of a plane keeps the two from lying at the same place of a page.
	l.planes = [...]int{place(l.blocks*blockBytes, 576), place(l.blocks*blockBytes, 576)}
	margin := l.stride/8 + 16
	l.due = [...]int{place(l.setBytes, margin), place(l.setBytes, margin)}
	l.stepped, l.onGrid = place(l.setBytes, 0), place(l.setBytes, 0)
	return l
}

// Size returns about how many bytes a field takes.
func Size(width, height int) int { return newLayout(width, height).length }

// zeros is the offset from a plane's start of bytes that are never written.
const zeros = -4 * blockBytes

// Field is a rectangle of cells, which count from (0, 0) at the top left.
type Field struct {
	layout
	width, height int
	// memory ends with the stitches that fill the ring.
	memory []byte
	phases int
	module wasm.Instance
	// side is the plane that holds the cells, and the set that is due.
	side int
}

// New returns an empty field for the circuits of a rule, as rule.Circuits gives
// them. Wrap gives the cell that lies at a place just outside, if any.
func New(width, height int, phases []*circuit.Circuit, wrap func(x, y int) (int, int, bool), linker wasm.Linker) (*Field, error) {
	f := &Field{layout: newLayout(width, height), width: width, height: height, phases: len(phases)}
	var err error
	if f.module, err = linker.Link(emit(f.layout, phases)); err != nil {
		return nil, err
	}
	seam := f.traceSeam(wrap)
	f.memory = make([]byte, f.length+len(seam))
	copy(f.memory[f.length:], seam)
	for x := 0; x < width; x += BlockWidth {
		for y := 0; y < height; y += BlockHeight {
			f.add(f.onGrid, f.blockAt(x, y))
		}
	}
	return f, nil
}

// Close releases the module.
func (f *Field) Close() { f.module.Close() }

// blockAt returns the block of a cell, which may lie in the ring.
func (f *Field) blockAt(x, y int) int {
	return (x+BlockWidth)/BlockWidth*f.stride + (y+BlockHeight)/BlockHeight
}

func (f *Field) bitAt(x, y int) stitch.Bit {
	return stitch.Bit{Offset: f.blockAt(x, y)*blockBytes + y&(BlockHeight-1)*2 + x&(BlockWidth-1)/8, Bit: x & 7}
}

func (f *Field) add(set, block int) { f.memory[set+block/8] |= 1 << (block % 8) }

// traceSeam fills the ring of cells around the field. Where the field ends within
// a block, a step also grows cells outside it, in that ring and the next.
func (f *Field) traceSeam(wrap func(x, y int) (int, int, bool)) (seam stitch.List) {
	right, bottom := (f.width+BlockWidth-1)&^(BlockWidth-1), (f.height+BlockHeight-1)&^(BlockHeight-1)
	for distance := 1; distance <= 2; distance++ {
		fill := func(x, y int) {
			if sourceX, sourceY, joined := wrap(x, y); distance == 1 && joined {
				seam.Copy(f.bitAt(sourceX, sourceY), f.bitAt(x, y))
			} else if x >= 0 && x < right && y >= 0 && y < bottom {
				seam.Clear(zeros, f.bitAt(x, y))
			}
		}
		for _, y := range [...]int{-distance, f.height - 1 + distance} {
			for x := -distance; x < f.width+distance; x++ {
				fill(x, y)
			}
		}
		for _, x := range [...]int{-distance, f.width - 1 + distance} {
			for y := 1 - distance; y < f.height-1+distance; y++ {
				fill(x, y)
			}
		}
	}
	return seam
}

// Overhead returns what a step costs besides its blocks, as a number of blocks.
func (f *Field) Overhead() int { return stitch.List(f.memory[f.length:]).Len()/4 + f.blocks/512 }

// Load replaces all cells by some blocks, each given with its top-left cell. The
// next two steps visit them all, until both planes follow from each other.
func (f *Field) Load(blocks iter.Seq2[[2]int, *Block]) {
	clear(f.memory[:f.onGrid])
	f.side = 0
	for at, cells := range blocks {
		block := f.blockAt(at[0], at[1])
		for y, row := range cells {
			order.PutUint16(f.memory[f.planes[0]+block*blockBytes+2*y:], row)
		}
		for column := -1; column <= 1; column++ {
			first := block + column*f.stride - 1
			pair := f.memory[f.due[0]+first/8:]
			order.PutUint16(pair, order.Uint16(pair)|0b111<<(first%8))
		}
		f.add(f.due[1], block)
	}
	f.sew()
}

func (f *Field) sew() {
	if len(f.memory) > f.length {
		f.module.Call(sewFunction, f.memory, uint32(f.planes[f.side]), uint32(f.length), uint32(len(f.memory)))
	}
}

// Step advances from an even or an odd generation, and returns the number of blocks that it visited.
func (f *Field) Step(odd bool) int {
	function := stepFunction
	if odd {
		function += f.phases - 1
	}
	visited := f.module.Call(function, f.memory, uint32(f.planes[f.side]), uint32(f.planes[1-f.side]), uint32(f.due[f.side]))
	f.side = 1 - f.side
	f.sew()
	return int(visited)
}

// Changes yields the blocks that may differ from when it was last called, each with its top-left cell.
func (f *Field) Changes() iter.Seq2[[2]int, *Block] {
	return func(yield func([2]int, *Block) bool) {
		var cells Block
		for at := 0; at < f.setBytes; at += 8 {
			for word := order.Uint64(f.memory[f.stepped+at:]); word != 0; word &= word - 1 {
				block := 8*at + bits.TrailingZeros64(word)
				x, y := (block/f.stride-1)*BlockWidth, (block%f.stride-1)*BlockHeight
				now, before := f.memory[f.planes[f.side]+block*blockBytes:], f.memory[f.planes[1-f.side]+block*blockBytes:]
				// A blinker changes although it sleeps.
				if [blockBytes]byte(now) == [blockBytes]byte(before) {
					f.memory[f.stepped+block/8] &^= 1 << (block % 8)
				}
				cells = Block{}
				for row := range min(BlockHeight, f.height-y) {
					cells[row] = order.Uint16(now[2*row:]) & uint16(1<<min(BlockWidth, f.width-x)-1)
				}
				if !yield([2]int{x, y}, &cells) {
					return
				}
			}
		}
	}
}
