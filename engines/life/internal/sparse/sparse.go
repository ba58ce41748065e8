// Package sparse steps a bounded grid on which little still moves.
//
// The kernel's tile is eight blocks of 16 by 8 cells from all over the grid, so a
// few scattered oscillators keep most tiles awake. Here each block sleeps on its
// own. A block that is stepped costs several times as much as in the kernel, so a
// board moves its cells here only once most blocks are quiet.
//
// The last few generations each have a plane, and a step overwrites the oldest.
// Each plane has a set of the blocks that are due: all others of the next plane
// already follow from it. A block that a step changes makes those that see it due
// in turn. So with n planes, whatever repeats every n generations costs nothing.
//
// A block is one vector, with a lane for each row. Blocks lie in memory column by
// column, so sixteen bytes loaded two bytes further are the rows below. A ring of
// blocks that are never stepped surrounds the grid.
package sparse

import (
	"encoding/binary"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/kernel"
	"tickwerk/engines/life/internal/stitch"
	"tickwerk/engines/life/internal/strips"
)

// The size of a block, in cells and in bytes.
const (
	blockWidth  = kernel.TileWidth
	blockHeight = kernel.TileHeight
	blockBytes  = 16
)

var order = binary.LittleEndian

// layout says where things lie in a column of one plane. That holds all that
// there is to know of it, so any run of columns is a small grid of its own.
type layout struct {
	// blocks is the number of blocks on the grid, and bands that of those in one of the kernel's slabs.
	blocks, bands int
	// A column begins with parts of partSize bytes: the live cells, then each bit of the ages of the dying.
	parts, partSize int
	// due is the set, with a bit for each block and spare bytes at both ends. Zeros is never written.
	due, zeros int
	// pitch is the distance to the next column.
	pitch int
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func newLayout(height, states int) layout {
	l := layout{blocks: ceilDiv(height, blockHeight), parts: 1 + kernel.AgePlanes(states)}
	l.bands = ceilDiv(l.blocks, kernel.Slabs)
	l.partSize = (kernel.Slabs*l.bands + 2) * blockBytes
	l.due = l.parts*l.partSize + 8
	l.zeros = (l.due + 8*l.words() + 8 + 15) &^ 15
	// An odd number of cache lines spreads the columns over the cache.
	l.pitch = (ceilDiv(l.zeros+blockBytes, 64) | 1) * 64
	return l
}

// words returns the length of the due set, in words of 64 bits.
func (l layout) words() int { return ceilDiv(l.blocks, 64) }

// planeSize returns the bytes for so many columns. Planes begin at different places of a page, for the cache's sake.
func (l layout) planeSize(columns int) int {
	const page = 4096
	return ceilDiv(columns*l.pitch, page)*page + 21*64
}

// bitAt returns the place of a cell, counted from the column in which x is 0. It may lie in the ring.
func (l layout) bitAt(x, y int) stitch.Bit {
	return stitch.Bit{Offset: x/blockWidth*l.pitch + blockBytes + 2*y + x%blockWidth/8, Bit: x % 8}
}

// makeDue makes all blocks of a column due.
func (l layout) makeDue(column []byte) {
	for word := range l.words() {
		order.PutUint64(column[l.due+8*word:], 1<<64-1)
	}
}

// margin is the number of columns at each side of the grid: the ring, and one into which that may wake.
const margin = 2

// Size returns about how many bytes a field takes, unless it is given room for more planes.
func Size(shape strips.Shape, states int) int {
	return shortPeriod * newLayout(shape.Height, states).planeSize(shape.Columns()+2*margin)
}

// Field is a rectangle of cells, which count from (0, 0) at the top left.
type Field struct {
	layout
	shape  strips.Shape
	format strips.Format
	// memory begins with the stitches that fill the ring, up to ringEnd. From rows on it has room
	// for a band of the kernel's rows, and from planes on for the planes, which are planeBytes apart.
	memory                            []byte
	ringEnd, rows, planes, planeBytes int
	// now is the plane that holds the cells, of the period many that are in use.
	now, period int
	// unsettled counts the coming steps that visit every block.
	unsettled int
	overhead  int
	review    review
}

// New returns an empty field for the circuits of a rule, as rule.Circuits gives
// them. Wrap gives the cell that lies at a place just outside, if any. The field may grow by spare bytes.
func New(shape strips.Shape, wrap stitch.Wrapping, states int, phases []*circuit.Circuit, spare int, linker wasm.Linker) (*Field, error) {
	f := &Field{layout: newLayout(shape.Height, states), shape: shape, review: review{spare: spare}}
	f.format = f.stripFormat(phases)
	var err error
	if f.format.Module, err = linker.Link(emit(f.layout, shape.Columns(), f.format.Seam, states, phases)); err != nil {
		return nil, err
	}
	ring := f.traceRing(wrap)
	f.ringEnd, f.rows = len(ring), (len(ring)+63)&^63
	f.planes, f.planeBytes = f.rows+blockHeight*blockWidth*shape.Columns(), f.planeSize(shape.Columns()+2*margin)
	f.memory = make([]byte, f.planes+shortPeriod*f.planeBytes)
	copy(f.memory, ring)
	f.overhead = ring.Len()/6 + shape.Columns()*f.words()/16
	return f, nil
}

// Close releases the module.
func (f *Field) Close() { f.format.Module.Close() }

// plane returns the offset of the ring's left column in the plane so many generations ahead.
func (f *Field) plane(ahead int) int {
	return f.planes + (f.now+ahead)%f.period*f.planeBytes + (margin-1)*f.pitch
}

// column returns the memory from a column of the grid on.
func (f *Field) column(ahead, column int) []byte { return f.memory[f.plane(ahead)+(1+column)*f.pitch:] }

// traceRing fills the ring of cells around the field. Where the field ends within
// a block, a step also grows cells outside it, in that ring and the next.
func (f *Field) traceRing(wrap stitch.Wrapping) (ring stitch.List) {
	width, height := f.shape.Width, f.shape.Height
	for distance := 1; distance <= 2; distance++ {
		fill := func(x, y int) {
			place := f.bitAt(blockWidth+x, y)
			if sourceX, sourceY, joined := wrap(x, y); distance == 1 && joined {
				ring.Copy(f.bitAt(blockWidth+sourceX, sourceY), place)
			} else if x >= 0 && x < f.shape.Columns()*blockWidth && y >= 0 && y < f.blocks*blockHeight {
				ring.Clear(f.zeros, place)
			}
		}
		for _, y := range [...]int{-distance, height - 1 + distance} {
			for x := -distance; x < width+distance; x++ {
				fill(x, y)
			}
		}
		for _, x := range [...]int{-distance, width - 1 + distance} {
			for y := 1 - distance; y < height-1+distance; y++ {
				fill(x, y)
			}
		}
	}
	return ring
}

// Overhead returns what a step costs besides its blocks, as a number of blocks.
func (f *Field) Overhead() int { return f.overhead }

func (f *Field) call(function, a, b int, c uint32) int {
	return int(f.format.Module.Call(function, f.memory, uint32(a), uint32(b), c))
}

func (f *Field) sew(ahead int) {
	if f.ringEnd > 0 {
		f.call(strips.SewFunction, f.plane(ahead), 0, uint32(f.ringEnd))
	}
}

// restart begins the short period with the cells in the first plane, and nothing known of the second.
func (f *Field) restart() {
	f.now, f.period, f.unsettled = 0, shortPeriod, shortPeriod
	for column := range f.shape.Columns() {
		f.makeDue(f.column(0, column))
		f.makeDue(f.column(1, column))
	}
}

// Settled reports whether the next step visits only what has changed. After a Load the first two visit every block.
func (f *Field) Settled() bool { return f.unsettled == 0 }

// Step advances from an even or an odd generation, and returns the number of blocks that it visited.
func (f *Field) Step(odd bool) int {
	function := strips.StepFunction
	if odd {
		function += f.format.Phases - 1
	}
	visited := f.call(function, f.plane(0), f.plane(1), strips.Span{First: 1, End: 1 + f.shape.Columns()}.Packed())
	f.now, f.unsettled = (f.now+1)%f.period, max(0, f.unsettled-1)
	f.sew(0)
	return visited
}

// WarmUp runs the module on a field that is still empty, so that a browser optimises it before the cells come.
func (f *Field) WarmUp() {
	clear(f.memory[f.rows:]) // the first touch of memory is slow too
	f.restart()
	for done := 0; done < strips.WarmUpVectors; done += f.blocks {
		for phase := range f.format.Phases {
			f.makeDue(f.column(0, 0))
			f.call(strips.StepFunction+phase, f.plane(0), f.plane(1), strips.Span{First: 1, End: 2}.Packed())
		}
		f.sew(0)
	}
	for done := 0; done < strips.WarmUpVectors; done += blockHeight * f.shape.Columns() {
		for _, function := range [...]int{unfoldFunction, foldFunction} {
			f.call(strips.StepFunction+f.format.Phases+function, f.rows, f.plane(0)+f.pitch+blockBytes, 0)
		}
	}
}

// Folded is cells in the kernel's layout.
type Folded struct {
	// Planes begin with cell (0, 0): the live cells, then the ages.
	Planes [][]byte
	Stride int
}

// Load replaces all cells.
func (f *Field) Load(from Folded) {
	f.review = review{spare: f.review.spare}
	f.restart()
	f.eachBand(from, func(rows []byte, blocks int) {
		for row := range blockHeight {
			copy(f.row(row), rows[row*from.Stride:])
		}
		f.call(strips.StepFunction+f.format.Phases+unfoldFunction, f.rows, blocks, 0)
	})
	f.sew(0)
}

// Store writes all cells, and with them whatever lies up to two cells outside the grid.
func (f *Field) Store(to Folded) {
	f.eachBand(to, func(rows []byte, blocks int) {
		f.call(strips.StepFunction+f.format.Phases+foldFunction, f.rows, blocks, 0)
		for row := range blockHeight {
			copy(rows[row*to.Stride:], f.row(row))
		}
	})
}

func (f *Field) row(i int) []byte {
	length := blockWidth * f.shape.Columns()
	return f.memory[f.rows+i*length:][:length]
}

// eachBand visits each band of folded tiles, with the offset of the first of its blocks here.
func (f *Field) eachBand(folded Folded, visit func(rows []byte, blocks int)) {
	for part, plane := range folded.Planes {
		for band := range f.bands {
			visit(plane[band*blockHeight*folded.Stride:], f.plane(0)+f.pitch+part*f.partSize+(1+band)*blockBytes)
		}
	}
}
