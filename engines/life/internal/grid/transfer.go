package grid

import (
	"math/bits"

	"tickwerk/engines/life/internal/kernel"
	"tickwerk/engines/life/internal/pattern"
)

// level returns the level of the smallest node that covers the field.
func (f *field) level() int {
	return max(pattern.TileLevel, bits.Len(uint(max(f.width, f.height)-1)))
}

// load replaces all cells by those of a node at (0, 0), which must lie within the field.
func (f *field) load(root *pattern.Node) {
	clear(f.memory[:f.layout.Offsets])
	f.tallies[0].reset()
	f.tallies[1].reset()
	f.blind = 0
	f.loadNode(root, 0, 0)
	for column := range f.columns {
		f.refold(f.plane(f.side), column)
	}
}

func (f *field) loadNode(n *pattern.Node, x, y int) {
	switch {
	case n == nil:
	case n.Level() == pattern.TileLevel:
		f.loadLeaf(n, x, y)
	default:
		half := 1 << (n.Level() - 1)
		for i := range 4 {
			f.loadNode(n.Child(i), x+i&1*half, y+i>>1*half)
		}
	}
}

func (f *field) loadLeaf(leaf *pattern.Node, x, y int) {
	for top := y; top < min(y+pattern.TileSize, f.height); top += tileHeight {
		for left := x; left < min(x+pattern.TileSize, f.width); left += tileWidth {
			f.disturb(f.tileAt(left, top))
		}
	}
	for row := range pattern.TileSize {
		occupied := leaf.Occupied(row)
		if occupied == 0 {
			continue
		}
		offset, slab := f.locate(x, y+row)
		// The age is the state minus one, subtracted in all 64 cells at once.
		borrow, dying := occupied, uint64(0)
		for i := range f.agePlanes {
			bit := leaf.Row(i, row)
			f.spread(f.plane(2+i)+offset, slab, bit^borrow)
			dying, borrow = dying|(bit^borrow), borrow&^bit
		}
		f.spread(f.plane(f.side)+offset, slab, occupied&^dying)
	}
}

// spread sets one bit of up to 64 bytes.
func (f *field) spread(at, slab int, cells uint64) {
	for ; cells != 0; at, cells = at+8, cells>>8 {
		f.setWord(at, f.word(at)|kernel.Spread(byte(cells))<<slab)
	}
}

// gather reads one bit of up to 64 bytes.
func (f *field) gather(at, slab, count int) (cells uint64) {
	for i := 0; i < count; i += 8 {
		cells |= uint64(kernel.Gather(f.word(at+i)>>slab)) << i
	}
	return cells
}

// leaf returns the cells of the pattern's tile whose top-left cell is (x, y).
// It needs room for the planes of a state.
func (f *field) leaf(sums *tally, pool *pattern.Pool, planes []pattern.Tile, x, y int) *pattern.Node {
	count, empty := min(pattern.TileSize, f.width-x), true
	for top := 0; top < pattern.TileSize && y+top < f.height; top += tileHeight {
		offset, slab := f.locate(x, y+top)
		var used uint8
		for _, s := range sums.tiles[f.tileAt(x, y+top):][:ceilDiv(count, tileWidth)] {
			used |= s.slabs
		}
		if used>>slab&1 == 0 {
			continue
		}
		if empty {
			clear(planes)
			empty = false
		}
		for row := top; row < top+tileHeight; row, offset = row+1, offset+f.layout.Stride {
			// The state is the age plus one, added in all 64 cells at once.
			carry := f.gather(f.plane(f.side)+offset, slab, count)
			for i := range f.agePlanes {
				planes[i][row] = f.gather(f.plane(2+i)+offset, slab, count)
				carry |= planes[i][row]
			}
			for i := range planes {
				planes[i][row], carry = planes[i][row]^carry, planes[i][row]&carry
			}
		}
	}
	if empty {
		return nil
	}
	return pool.Leaf(planes...)
}
