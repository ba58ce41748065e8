package grid

import (
	"math/bits"
	"slices"

	"tickwerk/engines/life/internal/kernel"
)

// tally sums up one side of a field, tile by tile. It is brought up to date only
// when asked, and only for tiles that were stepped or edited, so reading a
// large quiet field is cheap.
type tally struct {
	stale    kernel.TileSet
	allStale bool
	tiles    []summary
	// population and fingerprint are the sums over all tiles.
	population  int64
	fingerprint uint32
}

type summary struct {
	fingerprint uint32
	population  uint16
	slabs       uint8 // a bit for each slab in which the tile is not empty
}

func newTally(tiles int) tally { return tally{stale: newTileSet(tiles), tiles: make([]summary, tiles)} }

func (t *tally) reset() {
	clear(t.stale)
	clear(t.tiles)
	t.population, t.fingerprint, t.allStale = 0, 0, false
}

// addUsed adds to a set the tiles that are not known to be empty.
func (t *tally) addUsed(set kernel.TileSet) {
	for at, word := range t.stale.Words() {
		set.AddWord(at, word)
	}
	for tile, s := range t.tiles {
		if s.slabs != 0 || t.allStale {
			set.Add(tile)
		}
	}
}

// tally returns the sums of the current generation.
func (f *field) tally() *tally {
	f.catchUp()
	sums := &f.tallies[f.side]
	if sums.allStale {
		sums.stale.Fill(f.tiles())
	}
	for at, word := range sums.stale.Words() {
		for ; word != 0; word &= word - 1 {
			t := kernel.FirstTile(at, word)
			old, now := sums.tiles[t], f.summarise(f.offset(t))
			sums.population += int64(now.population) - int64(old.population)
			sums.fingerprint += now.fingerprint - old.fingerprint
			sums.tiles[t] = now
		}
	}
	clear(sums.stale)
	sums.allStale = false
	return sums
}

func (f *field) summarise(offset int) summary {
	const odd = 0x9e3779b97f4a7c15
	var all, hash uint64
	population, live := 0, f.memory[f.plane(f.side):]
	for at, end := offset, offset+tileHeight*f.layout.Stride; at < end; at += f.layout.Stride {
		row := live[at:][:tileWidth]
		left, right := order.Uint64(row), order.Uint64(row[8:])
		if f.agePlanes > 0 {
			left, right = f.occupied(at), f.occupied(at+8)
		}
		all |= left | right
		population += bits.OnesCount64(left) + bits.OnesCount64(right)
		hash = (hash ^ hash>>32 + left*odd + right) * odd
	}
	return summary{uint32(hash * uint64(2*offset+1) >> 32), uint16(population), orBytes(all)}
}

func orBytes(word uint64) uint8 {
	word |= word >> 32
	word |= word >> 16
	return uint8(word | word>>8)
}

// box is a rectangle of a field, from (left, top) up to, but without, (right, bottom).
type box struct{ left, top, right, bottom int }

// bounds returns the smallest box around the cells, or false if there are none.
func (f *field) bounds() (box, bool) {
	sums := f.tally()
	if sums.population == 0 {
		return box{}, false
	}
	columns, bands := make([]uint8, f.columns), make([]uint8, f.bands)
	var used uint8
	for band := range bands {
		for column, s := range sums.tiles[band*f.columns:][:f.columns] {
			columns[column] |= s.slabs
			bands[band] |= s.slabs
		}
		used |= bands[band]
	}
	topSlab, bottomSlab := bits.TrailingZeros8(used), bits.Len8(used)-1
	left, right := ends(columns, 0xff)
	top, _ := ends(bands, 1<<topSlab)
	_, bottom := ends(bands, 1<<bottomSlab)
	return box{
		left*tileWidth + bits.TrailingZeros16(f.usedColumns(left)),
		topSlab*f.rows + top*tileHeight + bits.TrailingZeros8(f.usedRows(top, topSlab)),
		right*tileWidth + bits.Len16(f.usedColumns(right)),
		bottomSlab*f.rows + bottom*tileHeight + bits.Len8(f.usedRows(bottom, bottomSlab)),
	}, true
}

// ends returns the first and the last index at which one of the bits is set.
func ends(list []uint8, mask uint8) (first, last int) {
	for last = len(list) - 1; list[last]&mask == 0; {
		last--
	}
	return slices.IndexFunc(list, func(b uint8) bool { return b&mask != 0 }), last
}

// usedColumns returns which columns of a column of tiles have cells.
func (f *field) usedColumns(column int) (used uint16) {
	for half := range 2 {
		var cells uint64
		for row := range f.rows {
			cells |= f.occupied(row*f.layout.Stride + column*tileWidth + 8*half)
		}
		used |= uint16(orBytes(transposed(cells))) << (8 * half)
	}
	return used
}

// usedRows returns which rows of a band of tiles have cells in a slab.
func (f *field) usedRows(band, slab int) (used uint8) {
	for row := range tileHeight {
		var cells uint64
		for x := 0; x < f.width; x += 8 {
			cells |= f.occupied((band*tileHeight+row)*f.layout.Stride + x)
		}
		used |= orBytes(cells) >> slab & 1 << row
	}
	return used
}
