package grid

import (
	"math/big"

	"tickwerk/engines/life/internal/kernel"
	"tickwerk/engines/life/internal/pattern"
)

// blockLevel is the level of the squares that are loaded between two yields.
const blockLevel = 10

// clear kills all cells. It writes only to tiles that may have some: the first
// touch of a large field's untouched memory takes longer than most jumps.
func (f *field) clear() {
	used := newTileSet(f.tiles())
	for side := range f.tallies {
		f.tallies[side].addUsed(used)
		f.tallies[side].reset()
	}
	stride := f.layout.Stride
	for i := range 2 + f.agePlanes {
		plane := f.memory[f.plane(i)-stride:]
		clear(plane[:stride])
		clear(plane[(f.rows+1)*stride:][:stride])
		for at, word := range used.Words() {
			for ; word != 0; word &= word - 1 {
				tile := plane[stride+f.offset(kernel.FirstTile(at, word)):]
				for row := range tileHeight {
					*(*[tileWidth]byte)(tile[row*stride:]) = [tileWidth]byte{}
				}
			}
		}
	}
	clear(f.memory[f.layout.Sets:f.layout.Offsets])
	f.blind, f.stretch, f.away, f.behind, f.wait, f.pause = 0, 0, false, false, 0, 0
}

// load fills an empty field whose top-left cell is (left, top). The cells must lie within it.
func (f *field) load(p pattern.Pattern, left, top *big.Int, yield func() error) error {
	for y := 0; y < f.height; y += 1 << blockLevel {
		for x := 0; x < f.width; x += 1 << blockLevel {
			f.loadNode(p.Square(plus(left, x), plus(top, y), blockLevel), x, y)
			if err := yield(); err != nil {
				return err
			}
		}
	}
	for column := range f.columns {
		f.refold(f.plane(f.side), column)
	}
	return nil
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

// spread sets one bit of 64 bytes. Like gather it is written out, since a loop
// costs more than its body in Go's WebAssembly.
func (f *field) spread(at, slab int, cells uint64) {
	bytes, cells := (*[64]byte)(f.memory[at:]), transposed(cells)
	put := func(i int) {
		order.PutUint64(bytes[8*i:], order.Uint64(bytes[8*i:])|cells>>i&lowBits<<(slab&7))
	}
	put(0)
	put(1)
	put(2)
	put(3)
	put(4)
	put(5)
	put(6)
	put(7)
}

// gather reads one bit of up to 64 bytes.
func (f *field) gather(at, slab, count int) uint64 {
	bytes := (*[64]byte)(f.memory[at:])
	get := func(i int) uint64 { return order.Uint64(bytes[8*i:]) >> (slab & 7) & lowBits << i }
	return transposed(get(0)|get(1)|get(2)|get(3)|get(4)|get(5)|get(6)|get(7)) & (1<<uint(count) - 1)
}

// transposed swaps bit i of byte j with bit j of byte i.
func transposed(word uint64) uint64 {
	differing := (word ^ word>>7) & 0x00aa00aa00aa00aa
	word ^= differing ^ differing<<7
	differing = (word ^ word>>14) & 0x0000cccc0000cccc
	word ^= differing ^ differing<<14
	differing = (word ^ word>>28) & 0x00000000f0f0f0f0
	return word ^ differing ^ differing<<28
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
			carry := f.gather(f.plane(f.side)+offset, slab, count)
			if f.agePlanes == 0 {
				planes[0][row] = carry
				continue
			}
			// The state is the age plus one, added in all 64 cells at once.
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
