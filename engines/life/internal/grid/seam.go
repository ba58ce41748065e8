package grid

import (
	"slices"

	"tickwerk/engines/life/internal/kernel"
	"tickwerk/engines/life/internal/stitch"
)

// seam joins the edges of a field. Before a step it copies the cells that lie
// across each edge into the ring just outside, and afterwards it clears that
// ring and what the step grew there. All shapes differ only in their stitches.
type seam struct {
	// Three lists of stitches follow each other in the field's memory, from these
	// offsets on. They fill the ring, clear it, and clear where a step can grow cells.
	// The last two copy the zeros with which each plane's memory begins.
	sewing, sewn, grown, end int
	// tiles holds the tiles that have cells of the border, and outerTiles also
	// those of the last band, whose last row adjoins the next slab.
	tiles, outerTiles kernel.TileSet
	// heat counts the steps for which the border must still be taken as alive.
	// While it is 0 the seam costs nothing.
	heat int
}

// fullHeat covers this generation and the two before, which tiles are compared with.
const fullHeat = 3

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

// traceSeam works out the seam, and returns its stitches, which belong at an offset of the field's memory.
func (f *field) traceSeam(wrap stitch.Wrapping, at int) []byte {
	s := seam{tiles: newTileSet(f.tiles()), outerTiles: newTileSet(f.tiles())}
	for column := range f.columns {
		s.outerTiles.Add(f.tiles() - 1 - column)
	}
	f.ring(0, func(x, y int) {
		s.tiles.Add(f.tileAt(x, y))
		s.outerTiles.Add(f.tileAt(x, y))
	})
	// The kernel writes only where tiles are, which is never to the left or above.
	grows := func(x, y int) bool { return x >= 0 && y >= 0 && x < f.columns*tileWidth }
	var sewing, sewn, grown stitch.List
	for distance := 1; distance <= 2; distance++ {
		f.ring(distance, func(x, y int) {
			sourceX, sourceY, joined := wrap(x, y)
			for offset, slab := range f.places(x, y) {
				place := stitch.Bit{Offset: offset, Bit: slab}
				if distance == 1 && joined {
					from, fromSlab := f.locate(sourceX, sourceY)
					sewing.Copy(stitch.Bit{Offset: from, Bit: fromSlab}, place)
					sewn.Clear(-f.plane(0), place)
				}
				if grows(x, y) && y < slabs*f.rows {
					grown.Clear(-f.plane(0), place)
				}
			}
		})
	}
	s.sewing, s.sewn, s.grown, s.end = at, at+len(sewing), at+len(sewing)+len(sewn), at+len(sewing)+len(sewn)+len(grown)
	f.seam = s
	return slices.Concat(sewing, sewn, grown)
}

// sew fills the ring around a plane.
func (f *field) sew(plane int) { f.kernel().Sew(f.memory, plane, f.seam.sewing, f.seam.sewn) }

// unpick clears what was sewn around the plane that a step has read, and what it grew around the others.
func (f *field) unpick() {
	f.kernel().Sew(f.memory, f.plane(1-f.side), f.seam.sewn, f.seam.grown)
	f.clearGrown()
}

func (f *field) clearGrown() {
	f.kernel().Sew(f.memory, f.plane(f.side), f.seam.grown, f.seam.end)
	for i := range f.agePlanes {
		f.kernel().Sew(f.memory, f.plane(2+i), f.seam.grown, f.seam.end)
	}
}

// borderAlive reports whether any cell on the border is alive.
func (f *field) borderAlive() bool {
	for at, word := range f.seam.tiles.Words() {
		for ; word != 0; word &= word - 1 {
			if f.rimAlive(kernel.FirstTile(at, word)) {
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
