package grid

import (
	"math/bits"

	"tickwerk/engines/life/internal/kernel"
)

// seam joins the edges of a field. Before a step it copies the cells that lie
// across each edge into the ring just outside, and afterwards it clears that
// ring and what the step grew there. All shapes differ only in their stitches.
type seam struct {
	stitches []stitch
	// outside is the two rings around the field, and border the ring just inside.
	outside, border []stitch
	// tiles holds the tiles that have cells of the border, and outerTiles also
	// those of the last band, whose last row adjoins the next slab.
	tiles, outerTiles kernel.TileSet
	// heat counts the steps for which the border must still be taken as alive.
	// While it is 0 the seam costs nothing.
	heat int
}

// fullHeat covers this generation and the two before, which tiles are compared with.
const fullHeat = 3

// stitch copies the masked bits of a run of bytes, rotated to the left.
type stitch struct {
	from, to, length int32
	mask, rotation   uint8
}

// extend adds one cell to a list, as part of the last stitch where possible.
func extend(list []stitch, from, fromSlab, to, toSlab int) []stitch {
	s := stitch{int32(from), int32(to), 1, 1 << fromSlab, uint8(toSlab-fromSlab) % slabs}
	// A cell can be stored twice, so the stitch to continue may be the last but one.
	for i := len(list) - 1; i >= max(0, len(list)-2); i-- {
		switch last := &list[i]; {
		case last.rotation != s.rotation || last.to-last.from != s.to-s.from:
		case last.to == s.to && last.length == 1:
			last.mask |= s.mask
			return list
		case last.to+last.length == s.to && last.mask == s.mask:
			last.length++
			return list
		}
	}
	return append(list, s)
}

// ring visits the cells at a distance outside the field, in the order of memory.
func (f *field) ring(distance int, visit func(x, y int)) {
	left, top, right, bottom := -distance, -distance, f.width-1+distance, f.height-1+distance
	for _, y := range [...]int{top, bottom} {
		for x := left; x <= right; x++ {
			visit(x, y)
		}
	}
	for _, x := range [...]int{left, right} {
		for row := range f.rows {
			for y := top + 1 + row; y < bottom; y += f.rows {
				visit(x, y)
			}
		}
	}
}

func (f *field) traceSeam(wrap wrapping) seam {
	s := seam{tiles: newTileSet(f.tiles()), outerTiles: newTileSet(f.tiles())}
	for column := range f.columns {
		s.outerTiles.Add(f.tiles() - 1 - column)
	}
	f.ring(0, func(x, y int) {
		offset, slab := f.locate(x, y)
		s.border = extend(s.border, offset, slab, offset, slab)
		s.tiles.Add(f.tileAt(x, y))
		s.outerTiles.Add(f.tileAt(x, y))
	})
	f.ring(1, func(x, y int) {
		sourceX, sourceY, joined := wrap(x, y)
		for offset, slab := range f.places(x, y) {
			s.outside = extend(s.outside, offset, slab, offset, slab)
			if joined {
				from, fromSlab := f.locate(sourceX, sourceY)
				s.stitches = extend(s.stitches, from, fromSlab, offset, slab)
			}
		}
	})
	f.ring(2, func(x, y int) {
		// The kernel writes only where tiles are, which is never to the left or above.
		if x >= 0 && y >= 0 && x < f.columns*tileWidth {
			for offset, slab := range f.places(x, y) {
				s.outside = extend(s.outside, offset, slab, offset, slab)
			}
		}
	})
	return s
}

// sew fills the ring around a plane.
func (f *field) sew(plane int) {
	for _, s := range f.seam.stitches {
		from, to, length := plane+int(s.from), plane+int(s.to), int(s.length)
		if length >= 8 && s.mask&(s.mask-1) == 0 {
			slab := bits.TrailingZeros8(s.mask)
			target := (slab + int(s.rotation)) % slabs
			for ; length >= 8; from, to, length = from+8, to+8, length-8 {
				f.setWord(to, f.word(to)|f.word(from)>>slab&lowBits<<target)
			}
		}
		for i := range length {
			f.memory[to+i] |= bits.RotateLeft8(f.memory[from+i]&s.mask, int(s.rotation))
		}
	}
}

// unpick clears the rings around a plane.
func (f *field) unpick(plane int) {
	for _, s := range f.seam.outside {
		at, end := plane+int(s.to), plane+int(s.to+s.length)
		for ; at+8 <= end; at += 8 {
			f.setWord(at, f.word(at)&^(uint64(s.mask)*lowBits))
		}
		for ; at < end; at++ {
			f.memory[at] &^= s.mask
		}
	}
}

// borderAlive reports whether any cell on the border is alive.
func (f *field) borderAlive() bool {
	plane := f.plane(f.side)
	for _, s := range f.seam.border {
		for _, cells := range f.memory[plane+int(s.to):][:s.length] {
			if cells&s.mask != 0 {
				return true
			}
		}
	}
	return false
}

// rimAlive reports whether any cell of the border within a tile is alive.
func (f *field) rimAlive(t int) bool {
	plane, column, band := f.plane(f.side), t%f.columns, t/f.columns
	var cells uint64
	for _, y := range [...]int{0, f.height - 1} {
		if y%f.rows/tileHeight == band {
			offset, slab := f.locate(column*tileWidth, y)
			cells |= (f.word(plane+offset) | f.word(plane+offset+8)) >> slab & lowBits
		}
	}
	for _, x := range [...]int{0, f.width - 1} {
		if x/tileWidth == column {
			for row := range tileHeight {
				cells |= uint64(f.memory[plane+(band*tileHeight+row)*f.layout.Stride+x])
			}
		}
	}
	return cells != 0
}
