package grid

import (
	"math/bits"

	"tickwerk/engines/life/internal/kernel"
	"tickwerk/engines/life/internal/pattern"
)

// picture is a view whose sample (left, top) has the field's first cell.
type picture struct {
	pattern.View
	samples   []byte
	left, top int
}

// visible returns the range of blocks of that size, along a side of the field,
// that show in a picture of so many samples in which the side begins at start.
func visible(side, block, start, samples, scale int) (first, end int) {
	last := (side - 1) >> scale
	low, high := max(0, -start), min(last+1, samples-start)
	if low >= high {
		return 0, 0
	}
	return low << scale / block, ceilDiv(min(side, high<<scale), block)
}

// raster draws the visible tiles. From the scale at which a tile fits into a
// sample it reads only their summaries, so a sample never costs more than a few words.
func (f *field) raster(p picture) {
	p.Scale = min(p.Scale, 30)
	sums := f.tally()
	firstColumn, endColumn := visible(f.width, tileWidth, p.left, p.Width, p.Scale)
	firstStrip, endStrip := visible(f.height, tileHeight, p.top, p.Height, p.Scale)
	for strip := firstStrip; strip < endStrip; strip++ {
		band, slab, y := strip%f.bands, strip/f.bands, strip*tileHeight
		summaries := sums.tiles[band*f.columns:][:endColumn]
		for column := firstColumn; column < len(summaries); column++ {
			switch x := column * tileWidth; {
			case summaries[column].slabs>>slab&1 == 0:
			case 1<<p.Scale >= tileWidth:
				p.samples[(p.top+y>>p.Scale)*p.Width+p.left+x>>p.Scale] = 1
			default:
				f.drawTile(&p, x, y)
			}
		}
	}
}

// drawTile draws one slab of the tile whose top-left cell is (x, y).
func (f *field) drawTile(p *picture, x, y int) {
	offset, slab := f.locate(x, y)
	side := 1 << p.Scale
	for row := 0; row < tileHeight; row += side {
		j := p.top + (y+row)>>p.Scale
		if j < 0 || j >= p.Height {
			continue
		}
		var left, right uint64
		first := offset + row*f.layout.Stride
		for at := first; at < first+side*f.layout.Stride; at += f.layout.Stride {
			left, right = left|f.occupied(at), right|f.occupied(at+8)
		}
		line := p.samples[j*p.Width:][:p.Width]
		for cells := uint64(kernel.Gather(left>>slab)) | uint64(kernel.Gather(right>>slab))<<8; cells != 0; {
			column := bits.TrailingZeros64(cells) >> p.Scale
			cells &= ^uint64(0) << ((column + 1) << p.Scale)
			switch i := p.left + x>>p.Scale + column; {
			case i < 0 || i >= len(line):
			case p.Scale == 0 && f.agePlanes > 0:
				line[i] = f.stateAt(first+column, slab)
			default:
				line[i] = 1
			}
		}
	}
}
