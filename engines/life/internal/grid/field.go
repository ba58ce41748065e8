package grid

import (
	"encoding/binary"
	"iter"
	"math/bits"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/kernel"
)

const (
	tileWidth  = kernel.TileWidth
	tileHeight = kernel.TileHeight
	slabs      = 8
)

var order = binary.LittleEndian

// field is a rectangle of cells in the kernel's folded layout. Its cells count
// from (0, 0) at the top left.
//
// Each plane has a spare row above and below, which repeats the adjoining row
// of the neighbouring slabs, and spare bytes at the sides. Between steps,
// whatever lies outside the rectangle is dead.
type field struct {
	width, height  int
	rows           int // of one slab
	columns, bands int // of tiles
	agePlanes      int
	layout         kernel.Layout
	memory         []byte
	offsets        []uint32 // of each tile within a plane
	kernel         kernel.Kernel

	// side is the plane, 0 or 1, that holds the live cells. The other one holds
	// those of the generation before.
	side int
	seam seam
	activity
	tallies [2]tally // by side
	scratch []int32  // room for a list of tiles
}

// wrapping gives the cell that lies at a place just outside a field, if any.
type wrapping func(x, y int) (wrappedX, wrappedY int, ok bool)

func newField(width, height, states int, wrap wrapping, program kernel.Program, linker wasm.Linker) *field {
	f := &field{
		width: width, height: height, agePlanes: kernel.AgePlanes(states),
		columns: ceilDiv(width, tileWidth), bands: ceilDiv(height, slabs*tileHeight),
	}
	f.rows = f.bands * tileHeight
	// An odd number of cache lines keeps the rows of a tile out of each other's cache sets.
	stride := (f.columns + 1) * tileWidth
	if stride > 256 {
		stride = (ceilDiv(stride, 64) | 1) * 64
	}
	planeSize := (f.rows+2)*stride + 64
	f.layout = kernel.Layout{Stride: stride, PlaneSize: planeSize}
	f.layout.Ages = f.plane(2)
	f.layout.List = (2 + f.agePlanes) * planeSize
	f.layout.Reports = f.layout.List + f.tiles()*kernel.ListEntry
	f.memory = make([]byte, f.layout.Reports+f.tiles()*kernel.ReportEntry)
	f.offsets = make([]uint32, f.tiles())
	for t := range f.offsets {
		f.offsets[t] = uint32(t/f.columns*tileHeight*stride + t%f.columns*tileWidth)
	}
	f.kernel = program.Kernel(f.layout, linker)
	f.seam = f.traceSeam(wrap)
	f.activity = newActivity(f.tiles())
	f.scratch = make([]int32, 0, f.tiles())
	f.tallies = [2]tally{newTally(f.tiles()), newTally(f.tiles())}
	return f
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func (f *field) tiles() int { return f.columns * f.bands }

// plane returns the offset of cell (0, 0) in a plane. The age planes follow the two sides.
func (f *field) plane(i int) int { return i*f.layout.PlaneSize + 64 + f.layout.Stride }

// locate returns the offset of a cell within a plane, and its bit.
func (f *field) locate(x, y int) (offset, slab int) {
	return y%f.rows*f.layout.Stride + x, y / f.rows
}

func (f *field) tileAt(x, y int) int { return y%f.rows/tileHeight*f.columns + x/tileWidth }

// places yields where a cell is stored, the spare rows included. It may lie outside the field.
func (f *field) places(x, y int) iter.Seq2[int, int] {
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

func (f *field) state(x, y int) uint8 { return f.stateAt(f.locate(x, y)) }

func (f *field) stateAt(offset, slab int) uint8 {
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

// refold copies the first and last row of a column of tiles into the spare rows.
func (f *field) refold(plane, column int) {
	first := plane + column*tileWidth
	last := first + (f.rows-1)*f.layout.Stride
	for i := 0; i < tileWidth; i += 8 {
		f.setWord(first-f.layout.Stride+i, f.word(last+i)<<1&^kernel.LowBits)
		f.setWord(last+f.layout.Stride+i, f.word(first+i)&^kernel.LowBits>>1)
	}
}

// tileSet has one bit for each tile. Tile t is bit t+1, so that the neighbours
// of the first and the last tile can be added without a check.
type tileSet []uint64

// newTileSet makes room in fours of words, which drain skips at once.
func newTileSet(tiles int) tileSet { return make(tileSet, 4*ceilDiv(tiles+2, 4*64)) }

// around adds the tiles t-1, t and t+1 as the three bits of which say.
func (s tileSet) around(t int, which uint64) {
	shift := uint(t) % 64
	s[uint(t)/64] |= which << shift
	if shift > 61 {
		s[uint(t)/64+1] |= which >> (64 - shift)
	}
}

func (s tileSet) add(t int) { s[uint(t+1)/64] |= 1 << (uint(t+1) % 64) }

func (s tileSet) addAll(other tileSet) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s tileSet) fill() {
	for i := range s {
		s[i] = ^uint64(0)
	}
}

func (s tileSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// drain appends the tiles, of that many, to list and empties the set.
func (s tileSet) drain(list []int32, tiles int) []int32 {
	s[0] &^= 1
	for i := 0; i < len(s); i += 4 {
		words := (*[4]uint64)(s[i:])
		if words[0]|words[1]|words[2]|words[3] == 0 {
			continue
		}
		for j, word := range words {
			for ; word != 0; word &= word - 1 {
				if t := 64*(i+j) + bits.TrailingZeros64(word) - 1; t < tiles {
					list = append(list, int32(t))
				}
			}
		}
		*words = [4]uint64{}
	}
	return list
}
