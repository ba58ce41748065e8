package grid

import "tickwerk/engines/life/internal/pattern"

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
	side, width, i := 1<<p.Scale, tileWidth>>p.Scale, p.left+x>>p.Scale
	for j := p.top + y>>p.Scale; j < min(p.Height, p.top+(y+tileHeight)>>p.Scale); j++ {
		left, right := f.states(offset, side, slab)
		if offset += side * f.layout.Stride; j < 0 || left|right == 0 {
			continue
		}
		for range p.Scale {
			left, right = halved(left)|halved(right)<<32, 0
		}
		line := p.samples[j*p.Width:][:p.Width]
		if i >= 0 && i+tileWidth <= len(line) {
			// What is written beyond the tile is zero, and tiles are drawn from left to right.
			order.PutUint64(line[i:], left)
			order.PutUint64(line[i+8:], right)
			continue
		}
		var samples [tileWidth]byte
		order.PutUint64(samples[:], left)
		order.PutUint64(samples[8:], right)
		copy(line[max(0, i):], samples[max(0, -i):width])
	}
}

// states returns sixteen bytes for one slab: the states of a single row, or
// whether a column of more rows has any cell.
func (f *field) states(offset, rows, slab int) (left, right uint64) {
	var ages [2]uint64
	for plane := range 1 + f.agePlanes {
		at := f.plane(f.side) + offset
		if plane > 0 {
			at = f.plane(1+plane) + offset
		}
		var first, second uint64
		for range rows {
			row := (*[tileWidth]byte)(f.memory[at:])
			first, second, at = first|order.Uint64(row[:]), second|order.Uint64(row[8:]), at+f.layout.Stride
		}
		first, second = first>>(slab&7)&lowBits, second>>(slab&7)&lowBits
		if left, right = left|first, right|second; plane > 0 && rows == 1 {
			ages[0], ages[1] = ages[0]|first<<(plane-1), ages[1]|second<<(plane-1)
		}
	}
	return left + ages[0], right + ages[1]
}

// halved merges each two of eight samples into one.
func halved(samples uint64) uint64 {
	samples = (samples | samples>>8) & 0x00ff00ff00ff00ff
	samples = (samples | samples>>8) & 0x0000ffff0000ffff
	return (samples | samples>>16) & 0xffffffff
}
