package tiled

import (
	"encoding/binary"
	"math/big"
	"math/bits"

	"tickwerk/engines/life/internal/blit"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

var order = binary.LittleEndian

// lowBits has the lowest bit of each byte set.
const lowBits = 0x0101010101010101

// summary sums up a layer of a tile.
type summary struct {
	// population counts the cells that are not dead, and odd those in odd states.
	population, odd int
	bounds          rule.Box
	fingerprint     uint32
}

// occupied returns the lowest bit of each of eight bytes that is not zero.
func occupied(cells uint64) uint64 {
	const lowSeven = lowBits * 0x7f
	return (cells&lowSeven + lowSeven | cells) >> 7 & lowBits
}

func (s *sheet) summarise(t *tile, which int) summary {
	const factor = 0x9e3779b97f4a7c15
	l := &t.layers[which]
	if l.cells == nil {
		return summary{}
	}
	if l.summary != nil {
		return *l.summary
	}
	sum, hash := summary{}, uint64(0)
	for y := l.live.Top; y < l.live.Bottom; y++ {
		row, used := l.cells[s.offset(t, t.box.Left, y):][:s.side], rule.Box{Left: t.box.Right, Top: y, Right: t.box.Left, Bottom: y + 1}
		for i := 0; i < t.box.Width(); i += 8 {
			if cells := order.Uint64(row[i:]); cells != 0 {
				x, live := t.box.Left+i, occupied(cells)
				sum.population += bits.OnesCount64(live)
				sum.odd += bits.OnesCount64(cells & lowBits)
				used.Left, used.Right = min(used.Left, x+bits.TrailingZeros64(live)/8), x+bits.Len64(live)/8+1
				hash = (hash ^ hash>>32 + cells + uint64(x+y<<32)*factor) * factor
			}
		}
		sum.bounds = sum.bounds.Joined(used)
	}
	sum.fingerprint = uint32(hash >> 32)
	l.summary = &sum
	return sum
}

// total sums up this generation.
func (s *sheet) total() (total summary) {
	for _, t := range s.tiles {
		sum := s.summarise(t, s.now)
		total = summary{total.population + sum.population, total.odd + sum.odd, total.bounds.Joined(sum.bounds), total.fingerprint + sum.fingerprint}
	}
	return total
}

// Fingerprint returns a hash of the cells.
func (s *Space) Fingerprint() uint32 { return s.total().fingerprint }

// Population returns the number of cells that are not dead, or of those in odd states if the rule says so.
func (s *Space) Population() *big.Int {
	if s.rule.OddAlive {
		return big.NewInt(int64(s.total().odd))
	}
	return big.NewInt(int64(s.total().population))
}

// Bounds returns the smallest rectangle around the cells, or false if there are none.
func (s *Space) Bounds() (pattern.Rect, bool) {
	b := s.total().bounds
	if b.Empty() {
		return pattern.Rect{}, false
	}
	return pattern.Rect{X: plus(s.x, b.Left), Y: plus(s.y, b.Top), Width: big.NewInt(int64(b.Width())), Height: big.NewInt(int64(b.Height()))}, true
}

// Pattern is Snapshot without a yield.
func (s *Space) Pattern() pattern.Pattern {
	p, _ := s.Snapshot(idle)
	return p
}

// leavesPerYield is about a millisecond of reading crowded tiles.
const leavesPerYield = 64

// Snapshot returns the cells. It shares the tiles that have not changed with the snapshots before.
func (s *Space) Snapshot(yield func() error) (pattern.Pattern, error) {
	left, top := s.grid.Corner()
	across, leaves, read := s.side/pattern.TileSize, map[pattern.Place]*pattern.Node{}, 0
	for _, t := range s.tiles {
		l := &t.layers[s.now]
		for i := len(l.leaves); l.cells != nil && i < across*across; i++ {
			l.leaves = append(l.leaves, pattern.LeafOfBytes(l.cells[(i/across*s.side+i%across)*pattern.TileSize:], s.side))
			read++
		}
		for i, leaf := range l.leaves {
			if leaf != nil {
				leaves[pattern.Place{X: int64((t.box.Left-left)>>pattern.TileLevel + i%across), Y: int64((t.box.Top-top)>>pattern.TileLevel + i/across)}] = leaf
			}
		}
		if read >= leavesPerYield {
			read = 0
			if err := yield(); err != nil {
				return pattern.Pattern{}, err
			}
		}
	}
	cells, err := new(pattern.Pool).Assemble(leaves, yield)
	return cells.Moved(plus(s.x, left), plus(s.y, top)), err
}

// Raster draws the cells into samples, which must come zeroed.
func (s *Space) Raster(v pattern.View, samples []byte) {
	// The picture begins at the sample that the top-left cell of the grid is in.
	const far = 4 << farLevel
	left, top := s.grid.Corner()
	i, j := v.Sample(plus(s.x, left), plus(s.y, top))
	c := canvas{s.sheet, samples, v.Width, min(v.Scale, farLevel+2), left, top, pattern.Clamp(i, -far, far), pattern.Clamp(j, -far, far)}
	picture := rule.Box{Right: v.Width, Bottom: v.Height}
	if v.Scale == 0 && v.Width*v.Height < len(s.tiles)*s.side {
		// A small picture looks its tiles up.
		shown := picture.Moved(left-c.i, top-c.j)
		first := s.corner(shown.Left, shown.Top)
		for y := first.y; y < shown.Bottom; y += s.side {
			for x := first.x; x < shown.Right; x += s.side {
				c.draw(s.tiles[place{x, y}], picture)
			}
		}
		return
	}
	for _, t := range s.tiles {
		c.draw(t, picture)
	}
}

// canvas is a picture in which cell (left, top) lies in sample (i, j).
type canvas struct {
	*sheet
	samples         []byte
	width, scale    int
	left, top, i, j int
}

// samplesOf returns the samples that a box of cells lies in.
func (c *canvas) samplesOf(b rule.Box) rule.Box {
	b = b.Moved(-c.left, -c.top)
	return rule.Box{Left: b.Left >> c.scale, Top: b.Top >> c.scale, Right: (b.Right-1)>>c.scale + 1, Bottom: (b.Bottom-1)>>c.scale + 1}.Moved(c.i, c.j)
}

func (c *canvas) draw(t *tile, picture rule.Box) {
	if t == nil || t.layers[c.now].cells == nil {
		return
	}
	cells, whole := t.layers[c.now].cells, c.samplesOf(t.box)
	shown := whole.Within(picture)
	switch {
	case shown.Empty():
	case c.scale == 0:
		from := blit.Rows{Cells: cells, Stride: c.side}.From(shown.Left-whole.Left, shown.Top-whole.Top)
		blit.Copy(blit.Rows{Cells: c.samples, Stride: c.width}.From(shown.Left, shown.Top), from, shown.Width(), shown.Height())
	case c.summarise(t, c.now).bounds.Empty():
	case 1<<c.scale >= c.side:
		c.samples[shown.Top*c.width+shown.Left] = 1
	default:
		shown = shown.Within(c.samplesOf(c.summarise(t, c.now).bounds))
		for j := shown.Top; j < shown.Bottom; j++ {
			rows := cells[(j-whole.Top)<<c.scale*c.side:][:c.side<<c.scale]
			c.drawLine(c.samples[j*c.width:][:c.width], rows, whole.Left, shown)
		}
	}
}

// drawLine merges some rows of a tile, which begins at sample first, into a line of samples.
func (c *canvas) drawLine(line []byte, rows []uint8, first int, shown rule.Box) {
	for x := (shown.Left - first) << c.scale &^ 7; x < (shown.Right-first)<<c.scale; x += 8 {
		var cells uint64
		for at := x; at < len(rows); at += c.side {
			cells |= order.Uint64(rows[at:])
		}
		for cells = occupied(cells); cells != 0; cells &= cells - 1 {
			if i := first + (x+bits.TrailingZeros64(cells)/8)>>c.scale; i >= shown.Left && i < shown.Right {
				line[i] = 1
			}
		}
	}
}
