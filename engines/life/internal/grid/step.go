package grid

import (
	"tickwerk/engines/life/internal/kernel"
)

// activity decides which tiles a step visits.
//
// The plane that a step writes holds the generation before the current one. If
// a tile and the cells around it are as they were two generations ago, that is
// already the result, and the tile sleeps. So still lifes and blinkers cost
// nothing. Watching for that has a price, and while most tiles are awake the
// field steps all of them blindly and only looks now and then.
type activity struct {
	// awake holds the tiles for the next step, and later some for the step after.
	awake, later tileSet
	listed       []int32
	// blind counts the steps that remain before the next look.
	blind int
}

// blindSteps is how many steps go unwatched once most tiles were found awake.
const blindSteps = 63

func newActivity(tiles int) activity {
	return activity{awake: newTileSet(tiles), later: newTileSet(tiles), listed: make([]int32, 0, tiles)}
}

// disturb notes an edit in a tile. It takes two steps until both planes follow from each other again.
func (f *field) disturb(t int) {
	for _, set := range [...]tileSet{f.awake, f.later} {
		set.around(f.above(t), 0b111)
		set.around(t, 0b111)
		set.around(f.below(t), 0b111)
	}
	f.tallies[f.side].stale.add(t)
	f.seam.heat = fullHeat
}

// above returns the tile above t. Above the first band lies the last one, a slab further up.
func (f *field) above(t int) int {
	if t < f.columns {
		t += len(f.offsets)
	}
	return t - f.columns
}

func (f *field) below(t int) int {
	if t += f.columns; t >= len(f.offsets) {
		t -= len(f.offsets)
	}
	return t
}

// step advances by one generation and returns the number of tiles that it visited.
func (f *field) step(odd bool) int {
	from, to := f.plane(f.side), f.plane(1-f.side)
	watching, sewn := f.blind == 0, f.seam.heat > 0
	if watching {
		f.list()
	}
	if sewn {
		f.sew(from)
	}
	if len(f.listed) > 0 {
		f.kernel.Step(f.memory, kernel.Step{From: from, To: to, Tiles: len(f.listed), Odd: odd, Report: watching})
	}
	f.side = 1 - f.side
	if watching {
		f.wake()
	} else {
		f.carryOnBlindly()
	}
	if sewn {
		for plane := range 2 + f.agePlanes {
			f.unpick(f.plane(plane))
		}
		if f.seam.heat--; !watching || f.borderAlive() {
			f.seam.heat = fullHeat
		}
	}
	visited := len(f.listed)
	if watching && 2*visited > f.tiles() && 4*f.awake.count() > 3*f.tiles() {
		f.goBlind()
	}
	return visited
}

// list hands the waking tiles to the kernel.
func (f *field) list() {
	if f.seam.heat > 0 {
		f.awake.addAll(f.seam.tiles)
	}
	f.listed = f.awake.drain(f.listed[:0], f.tiles())
	f.awake, f.later = f.later, f.awake
	entries, stale := f.memory[f.layout.List:], f.tallies[1-f.side].stale
	for i, t := range f.listed {
		order.PutUint32(entries[i*kernel.ListEntry:], f.offsets[t])
		stale.add(int(t))
	}
}

// wake reads the kernel's reports, and wakes each tile in or beside which something changed.
func (f *field) wake() {
	const quiet = 1<<tileWidth - 1
	lastBand, cold := f.tiles()-f.columns, f.seam.heat == 0
	for i, listed := range f.listed {
		t := int(listed)
		if t < f.columns || t >= lastBand {
			f.refold(f.plane(f.side), t%f.columns)
		}
		report := ^f.word(f.layout.Reports + i*kernel.ReportEntry)
		top, anywhere, bottom := report&quiet, report>>tileWidth&quiet, report>>(2*tileWidth)&quiet
		if anywhere == 0 {
			continue
		}
		f.awake.around(f.above(t), reach(top))
		f.awake.around(t, reach(anywhere))
		f.awake.around(f.below(t), reach(bottom))
		if cold && f.seam.isRim[t] && f.rimAlive(t) {
			f.seam.heat = fullHeat
		}
	}
}

// reach turns the changed columns of a tile into three bits: for the tile to
// the left, the tile itself and the tile to the right.
func reach(changed uint64) uint64 {
	return changed&1 | (changed+1<<tileWidth-1)>>tileWidth<<1 | changed>>(tileWidth-1)<<2
}

func (f *field) goBlind() {
	f.awake.fill()
	f.list()
	f.blind, f.seam.heat = blindSteps, fullHeat
}

func (f *field) carryOnBlindly() {
	for column := range f.columns {
		f.refold(f.plane(f.side), column)
	}
	f.tallies[f.side].stale.fill()
	if f.blind--; f.blind == 0 {
		f.awake.fill()
	}
}
