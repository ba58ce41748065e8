package grid

import (
	"math"

	"tickwerk/engines/life/internal/kernel"
	"tickwerk/engines/life/internal/sparse"
)

// scatter decides when a field hands its cells over to package sparse, and when
// it takes them back. Meanwhile the field's own plane is a copy for reading,
// which catchUp brings up to date. An edit takes the cells back.
type scatter struct {
	// open makes the sparse field. It is nil if there can be none.
	open   func() (*sparse.Field, error)
	sparse *sparse.Field
	// share is the part of a tile's blocks that cost as much there as the whole tile does here.
	share float64

	// away is set while the cells are there, and behind while the copy is out of date.
	away, behind bool
	// stay counts the steps there, and limit is the number of blocks at which it does not pay.
	stay, limit int
	// wait counts down the steps to the next try, from a pause that doubles while tries fail.
	wait, pause int
}

const (
	// Handing the cells over and back costs about this many steps of all tiles,
	// and the first time leastScatterWork tiles more.
	scatterSteps     = 32
	leastScatterWork = 20_000
	// Reading after fewer steps than shortRun costs more than they save.
	shortRun   = 16
	firstPause = 64
)

// shareFor returns scatter.share for a circuit of so many gates. The kernel shares
// some gates between rows, and a sparse block costs about 65 instructions besides.
func shareFor(gates int) float64 { return (0.8*float64(gates) + 4) / float64(gates+65) }

// run advances by one generation, of a run in which so many are still to come
// with it. It returns its work, as a number of tiles.
func (f *field) run(odd bool, coming int) int {
	if !f.away {
		watched := f.blind == 0
		visited := f.step(odd)
		if f.wait--; watched && f.wait <= 0 {
			f.considerScattering(visited, coming-1)
		}
		return visited
	}
	blocks := f.sparse.Step(odd) + f.sparse.Overhead()
	f.behind, f.stay = true, f.stay+1
	if blocks > f.limit && f.stay > 2 {
		if f.pause *= 2; f.stay > f.pause {
			f.pause = 0
		}
		f.gatherBack()
	}
	return int(float64(blocks) / (slabs * f.share))
}

// considerScattering hands the cells over if the tiles that are awake are likely to have few busy blocks.
func (f *field) considerScattering(awake, coming int) {
	if f.open == nil || coming < shortRun || awake*coming < scatterSteps*f.tiles()+leastScatterWork {
		return
	}
	// A tile sleeps if all of its blocks do, and those of a soup have nothing to do with each other.
	asleep := 1 - float64(awake)/float64(f.tiles())
	if asleep >= math.Pow(1-f.share, slabs) {
		f.handOver(int(1.2 * float64(awake) * slabs * f.share))
	}
}

func (f *field) handOver(limit int) {
	if f.sparse == nil {
		var err error
		if f.sparse, err = f.open(); err != nil {
			f.open = nil
			return
		}
	}
	f.sparse.Load(f.blocks)
	f.away, f.stay, f.limit = true, 0, limit
}

// blocks yields the blocks that are not empty, each with its top-left cell.
func (f *field) blocks(yield func([2]int, *sparse.Block) bool) {
	var cells sparse.Block
	for t, sum := range f.tally().tiles {
		for slab := 0; sum.slabs>>slab != 0; slab++ {
			if sum.slabs>>slab&1 == 0 {
				continue
			}
			at := f.plane(f.side) + f.offset(t)
			for row := range cells {
				bytes := (*[tileWidth]byte)(f.memory[at+row*f.layout.Stride:])
				cells[row] = uint16(gatherBits(order.Uint64(bytes[:])>>slab) | gatherBits(order.Uint64(bytes[8:])>>slab)<<8)
			}
			if !yield([2]int{t % f.columns * tileWidth, slab*f.rows + t/f.columns*tileHeight}, &cells) {
				return
			}
		}
	}
}

// gatherBits returns the lowest bit of each byte, and spreadBits is its reverse.
func gatherBits(bytes uint64) uint64 { return bytes & lowBits * 0x0102040810204080 >> 56 }

func spreadBits(bits uint8) uint64 {
	return (uint64(bits)*lowBits&0x8040201008040201 + 0x7f*lowBits) >> 7 & lowBits
}

// catchUp makes the field's plane show the cells, wherever they are.
func (f *field) catchUp() {
	if !f.behind {
		return
	}
	f.behind = false
	for at, cells := range f.sparse.Changes() {
		offset, slab := f.locate(at[0], at[1])
		others := ^(uint64(lowBits) << slab)
		for row, bits := range cells {
			bytes := (*[tileWidth]byte)(f.memory[f.plane(f.side)+offset+row*f.layout.Stride:])
			order.PutUint64(bytes[:], order.Uint64(bytes[:])&others|spreadBits(uint8(bits))<<slab)
			order.PutUint64(bytes[8:], order.Uint64(bytes[8:])&others|spreadBits(uint8(bits>>8))<<slab)
		}
		f.tallies[f.side].stale.Add(f.tileAt(at[0], at[1]))
	}
}

// gatherBack lets the kernel step the cells again. Its other plane is long out of date, so all tiles are due twice.
func (f *field) gatherBack() {
	if !f.away {
		return
	}
	f.catchUp()
	for column := range f.columns {
		f.refold(f.plane(f.side), column)
	}
	for _, set := range [...]kernel.TileSet{f.layout.Set(f.memory, 0), f.layout.Set(f.memory, 1)} {
		set.Fill(f.tiles())
	}
	f.pause = max(f.pause, firstPause)
	f.away, f.wait, f.blind, f.seam.heat = false, f.pause, 0, fullHeat
}

func (f *field) close() {
	if f.kernel.Close(); f.sparse != nil {
		f.sparse.Close()
	}
}
