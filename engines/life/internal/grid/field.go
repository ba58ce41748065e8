package grid

import (
	"encoding/binary"
	"iter"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/kernel"
	"tickwerk/engines/life/internal/stitch"
)

const (
	tileWidth  = kernel.TileWidth
	tileHeight = kernel.TileHeight
	slabs      = kernel.Slabs
	// lowBits has the lowest bit of each byte set, which is the first slab.
	lowBits = 0x0101010101010101
)

var order = binary.LittleEndian

// field is a rectangle of cells in the kernel's folded layout. Its cells count
// from (0, 0) at the top left.
//
// Each plane has a spare row above and below, which repeats the adjoining row
// of the neighbouring slabs, and spare bytes at the sides. Between steps,
// whatever lies outside the rectangle is dead.
type field struct {
	width, height int
	folding
	columns, bands int // of tiles
	agePlanes      int
	memory         []byte
	program        kernel.Program
	linker         wasm.Linker
	linked         kernel.Kernel // nil until it is needed

	// side is the plane, 0 or 1, that holds the live cells. The other one holds
	// those of the generation before.
	side int
	seam seam
	activity
	scatter
	sharing
	tallies [2]tally // by side
}

// folding says where cells lie in the planes of a field, or of a strip of it.
type folding struct {
	rows   int // of one slab
	layout kernel.Layout
}

// newFolding lays out planes of so many columns of tiles, and of so many rows in a slab and spare ones besides.
func newFolding(columns, rows, spareRows int) folding {
	// An odd number of cache lines keeps the rows of a tile out of each other's cache sets.
	stride := (columns + 1) * tileWidth
	if stride > 256 {
		stride = (ceilDiv(stride, 64) | 1) * 64
	}
	// A processor makes a load wait for a store to the same place in another page,
	// so the planes lie a quarter of a page apart.
	const page = 4096
	return folding{rows, kernel.Layout{Stride: stride, PlaneSize: ceilDiv((rows+spareRows)*stride+64, page)*page + page/4}}
}

func newField(width, height, states int, wrap stitch.Wrapping, program kernel.Program, linker wasm.Linker) *field {
	f := &field{
		width: width, height: height, agePlanes: kernel.AgePlanes(states), program: program, linker: linker,
		columns: ceilDiv(width, tileWidth), bands: ceilDiv(height, slabs*tileHeight),
	}
	f.folding = newFolding(f.columns, f.bands*tileHeight, 2)
	f.layout.Columns, f.layout.Tiles = f.columns, f.tiles()
	f.layout.Ages = f.plane(2)
	f.layout.Sets = (2 + f.agePlanes) * f.layout.PlaneSize
	f.layout.Offsets = f.layout.Sets + 2*kernel.TileSetSize(f.tiles())
	stitchesAt := f.layout.Offsets + ceilDiv(4*f.tiles(), 64)*64
	stitches := f.traceSeam(wrap, stitchesAt)
	f.memory = make([]byte, stitchesAt+len(stitches))
	copy(f.memory[stitchesAt:], stitches)
	for t := range f.tiles() {
		order.PutUint32(f.memory[f.layout.Offsets+4*t:], uint32(f.offset(t)))
	}
	f.tallies = [2]tally{newTally(f.tiles()), newTally(f.tiles())}
	return f
}

// kernel makes the kernel on its first call, so that the cells can be shown before.
func (f *field) kernel() kernel.Kernel {
	if f.linked == nil {
		f.linked = f.program.Kernel(f.layout, f.linker)
	}
	return f.linked
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func (f *field) tiles() int { return f.columns * f.bands }

// offset returns where a tile begins within a plane.
func (f *field) offset(t int) int {
	return t/f.columns*tileHeight*f.layout.Stride + t%f.columns*tileWidth
}

func newTileSet(tiles int) kernel.TileSet { return make(kernel.TileSet, kernel.TileSetSize(tiles)) }

// plane returns the offset of cell (0, 0) in a plane. The age planes follow the two sides.
func (f *field) plane(i int) int { return i*f.layout.PlaneSize + 64 + f.layout.Stride }

// locate returns the offset of a cell within a plane, and its bit.
func (f *folding) locate(x, y int) (offset, slab int) {
	return y%f.rows*f.layout.Stride + x, y / f.rows
}

func (f *field) tileAt(x, y int) int { return y%f.rows/tileHeight*f.columns + x/tileWidth }

// places yields where a cell is stored, the spare rows included. It may lie outside the field.
func (f *folding) places(x, y int) iter.Seq2[int, int] {
	return func(yield func(offset, slab int) bool) {
		for slab := max(0, y/f.rows-1); slab <= min(slabs-1, y/f.rows+1); slab++ {
			if row := y - slab*f.rows; row >= -1 && row <= f.rows && !yield(row*f.layout.Stride+x, slab) {
				return
			}
		}
	}
}

func (f *field) word(at int) uint64 { return order.Uint64(f.memory[at:]) }

func (f *field) setWord(at int, word uint64) { order.PutUint64(f.memory[at:], word) }

// occupied returns the eight bytes at an offset, with a bit for each cell that is not dead.
func (f *field) occupied(offset int) uint64 {
	cells := f.word(f.plane(f.side) + offset)
	for i := range f.agePlanes {
		cells |= f.word(f.plane(2+i) + offset)
	}
	return cells
}

func (f *field) state(x, y int) uint8 {
	f.catchUp()
	offset, slab := f.locate(x, y)
	var age uint8
	for i := range f.agePlanes {
		age |= f.memory[f.plane(2+i)+offset] >> slab & 1 << i
	}
	if age != 0 {
		return age + 1
	}
	return f.memory[f.plane(f.side)+offset] >> slab & 1
}

func (f *field) set(x, y int, state uint8) {
	f.gatherBack()
	put := func(at, slab int, bit bool) {
		if f.memory[at] &^= 1 << slab; bit {
			f.memory[at] |= 1 << slab
		}
	}
	for offset, slab := range f.places(x, y) {
		put(f.plane(f.side)+offset, slab, state == 1)
	}
	offset, slab := f.locate(x, y)
	for i := range f.agePlanes {
		put(f.plane(2+i)+offset, slab, state > 1 && (state-1)>>i&1 != 0)
	}
	f.disturb(f.tileAt(x, y))
}

// planes returns the memory from cell (0, 0) on of the live cells, and then of each plane of ages.
func (f *field) planes() [][]byte {
	planes := [][]byte{f.memory[f.plane(f.side):]}
	for i := range f.agePlanes {
		planes = append(planes, f.memory[f.plane(2+i):])
	}
	return planes
}

// mend follows the writing of all cells from elsewhere. It clears what has come with them
// from outside the field, and fills the spare rows.
func (f *field) mend() {
	f.clearGrown()
	for column := range f.columns {
		f.refold(f.plane(f.side), column)
	}
	f.tallies[f.side].allStale = true
}

// refold copies the first and last row of a column of tiles into the spare rows.
func (f *field) refold(plane, column int) {
	first := plane + column*tileWidth
	last := first + (f.rows-1)*f.layout.Stride
	for i := 0; i < tileWidth; i += 8 {
		f.setWord(first-f.layout.Stride+i, f.word(last+i)<<1&^lowBits)
		f.setWord(last+f.layout.Stride+i, f.word(first+i)&^lowBits>>1)
	}
}
