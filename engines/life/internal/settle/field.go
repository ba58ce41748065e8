package settle

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
)

// A field is about 4,096 cells square, in tiles of 32 by 16. Each tile has a plane
// for even generations and one for odd ones, and is stepped only while something in
// or beside it differs from two generations ago. So most ash costs nothing.
//
// The odd plane is stored one cell further up and left. A step from the even plane
// then reads only the tiles to the right and below, and one from the odd plane only
// those to the left and above: three neighbours to read and to wake, not eight.
const (
	tileWidth, tileHeight = 32, 16
	// An odd number of columns keeps tiles above each other apart in the processor's cache.
	columns, rows = 129, 258
	tiles         = columns * rows
	// Cell (0, 0) lies so that a soup of 16 by 16 begins within one tile.
	originX, originY = columns/2*tileWidth + 8, rows / 2 * tileHeight
	// rim is the number of tiles along each edge that cells may enter, but not cross, in one advance.
	rim = 5

	planeSize = tileWidth * tileHeight / 8
	tileSize  = 2 * planeSize
)

// The three lists of tiles: those that are due in an even and in an odd
// generation, and those that were stepped since the last look.
const (
	stepped   = 2
	listCount = 3
)

// After the tiles, memory holds for each a byte per list that says whether it is on that
// list, then the lists' lengths, then their entries. Lengths and entries are multiplied by 4.
const (
	flagsAt   = tiles * tileSize
	lengthsAt = flagsAt + 4*tiles
	listsAt   = lengthsAt + 4*listCount
	listSize  = 4 * (tiles + 1)
)

// field steps cells under one rule.
type field struct {
	memory []byte
	// phases has the circuit of each parity, and instance is the same as emitted code, if there is any.
	phases   [2]*circuit.Circuit
	instance wasm.Instance
	values   []uint64

	generation int
	// population is that of the last even generation, and counts its share in each tile, or -1 in a tile never used.
	population int
	counts     []int16
	used       []int32
	// work counts the steps of tiles, and nearEdge tells that cells have reached the rim.
	work     int
	nearEdge bool
}

func newField(phases [2]*circuit.Circuit, linker wasm.Linker) *field {
	f := &field{memory: make([]byte, listsAt+listCount*listSize), phases: phases, counts: make([]int16, tiles)}
	for tile := range f.counts {
		f.counts[tile] = -1
	}
	if linker != nil {
		// Where the browser refuses the module, Go does the work.
		if instance, err := linker.Link(emit(phases)); err == nil {
			f.instance = instance
		}
	}
	return f
}

func (f *field) close() {
	if f.instance != nil {
		f.instance.Close()
	}
}

func (f *field) word(at int) uint32       { return binary.LittleEndian.Uint32(f.memory[at:]) }
func (f *field) setWord(at int, n uint32) { binary.LittleEndian.PutUint32(f.memory[at:], n) }

// rowAt returns the address of a row of a tile. Each of a plane's four vectors
// holds every fourth row, so the rows above and below are the same lanes of the next vectors.
func rowAt(tile, parity, row int) int { return tile*tileSize + parity*planeSize + row%4*16 + row/4*4 }

func (f *field) length(list int) int { return int(f.word(lengthsAt+4*list)) / 4 }

func (f *field) entries(list int) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(&f.memory[listsAt+list*listSize])), f.length(list))
}

func (f *field) push(list, tile int) {
	if flag := &f.memory[flagsAt+4*tile+list]; *flag == 0 {
		length := f.length(list)
		*flag = 1
		f.setWord(listsAt+list*listSize+4*length, uint32(4*tile))
		f.setWord(lengthsAt+4*list, uint32(4*length+4))
	}
}

// drain empties a list into a function.
func (f *field) drain(list int, take func(tile int)) {
	for _, entry := range f.entries(list) {
		tile := int(entry / 4)
		f.memory[flagsAt+4*tile+list] = 0
		take(tile)
	}
	f.setWord(lengthsAt+4*list, 0)
}

// load replaces the cells. They must lie well within the rim, and the generation be even.
func (f *field) load(cells []point, generation int) {
	for list := range listCount {
		f.drain(list, func(int) {})
	}
	for _, tile := range f.used {
		clear(f.memory[int(tile)*tileSize:][:tileSize])
		f.counts[tile] = -1
	}
	f.used, f.generation, f.population, f.nearEdge = f.used[:0], generation, 0, false
	for _, c := range cells {
		tile, at, bit := locate(c, 0)
		if f.setWord(at, f.word(at)|bit); f.memory[flagsAt+4*tile+stepped] != 0 {
			continue
		}
		// The odd plane does not hold the generation before, so the first two steps cannot go by changes.
		f.push(stepped, tile)
		for i := range 9 {
			f.push(0, tile+(i/3-1)*columns+i%3-1)
			f.push(1, tile+(i/3-1)*columns+i%3-1)
		}
	}
	f.look()
}

// locate returns where a cell is stored in a plane.
func locate(c point, parity int) (tile, at int, bit uint32) {
	x, y := uint(c.X-parity+originX), uint(c.Y-parity+originY)
	tile = int(y/tileHeight*columns + x/tileWidth)
	return tile, rowAt(tile, parity, int(y%tileHeight)), 1 << (x % tileWidth)
}

// has reports whether a cell is alive now.
func (f *field) has(c point) bool {
	if max(c.X, -c.X, c.Y, -c.Y) >= originY-tileHeight {
		return false
	}
	_, at, bit := locate(c, f.generation%2)
	return f.word(at)&bit != 0
}

// advance runs for up to 16 generations.
func (f *field) advance(generations int) {
	if f.instance != nil && f.generation%2 == 0 && generations%2 == 0 {
		f.work += int(f.instance.Call(pairsFunction, f.memory, uint32(generations/2), 0, 0))
		f.generation += generations
		generations = 0
	}
	for ; generations > 0; generations-- {
		f.work += f.length(f.generation % 2)
		if f.instance != nil {
			f.instance.Call(f.generation%2, f.memory, 0, 0, 0)
		} else {
			f.step(f.generation % 2)
		}
		f.generation++
	}
	f.look()
}

// look takes stock of the tiles that were stepped. It is drain written out, since calls are dear in WebAssembly.
func (f *field) look() {
	for _, entry := range f.entries(stepped) {
		tile := int(entry / 4)
		f.memory[flagsAt+4*tile+stepped] = 0
		if f.counts[tile] < 0 {
			f.counts[tile], f.used = 0, append(f.used, int32(tile))
			x, y := tile%columns, tile/columns
			f.nearEdge = f.nearEdge || min(x, y, columns-1-x, rows-1-y) < rim
		}
		count := f.count(tile, 0)
		f.population += count - int(f.counts[tile])
		f.counts[tile] = int16(count)
	}
	f.setWord(lengthsAt+4*stepped, 0)
}

func (f *field) count(tile, parity int) int {
	w := (*[planeSize / 8]uint64)(unsafe.Pointer(&f.memory[rowAt(tile, parity, 0)]))
	return bits.OnesCount64(w[0]) + bits.OnesCount64(w[1]) + bits.OnesCount64(w[2]) + bits.OnesCount64(w[3]) +
		bits.OnesCount64(w[4]) + bits.OnesCount64(w[5]) + bits.OnesCount64(w[6]) + bits.OnesCount64(w[7])
}

// activity returns the number of tiles that are due. With none, all cells have period 1 or 2.
func (f *field) activity() int { return f.length(0) + f.length(1) }

// place is a cell as one number, so that sorting gives the reading order.
type place uint32

func (p place) x() int       { return int(p&0xffff) - originX }
func (p place) y() int       { return int(p>>16) - originY }
func (p place) point() point { return point{X: p.x(), Y: p.y()} }

// appendCells lists the cells of an even generation, in no order.
func (f *field) appendCells(cells []place) []place {
	for _, tile := range f.used {
		if f.counts[tile] == 0 {
			continue
		}
		corner := place(tile/columns*tileHeight<<16 | tile%columns*tileWidth)
		for row := range tileHeight {
			for word := f.word(rowAt(int(tile), 0, row)); word != 0; word &= word - 1 {
				cells = append(cells, corner+place(row<<16+bits.TrailingZeros32(word)))
			}
		}
	}
	return cells
}
