package hashlife

import (
	"math/big"
	"math/bits"

	"tickwerk/engines/life/internal/pattern"
)

const (
	// nearLevel is the highest level, counted in samples, whose places fit in an int.
	nearLevel = 60
	// A square of 2^stampLevel samples is copied when it turns up again.
	stampLevel = 4
)

// Raster draws the cells into samples, which must come zeroed. It descends no
// further than to the squares that fill one sample.
func (p *Plane) Raster(v pattern.View, samples []byte) {
	c := &canvas{store: p.store, View: v, samples: samples}
	for quad, r := range p.root.quads {
		i, j := v.Sample(p.root.corner(quad))
		c.drawFar(r, p.root.level-1, i, j)
	}
}

type canvas struct {
	*store
	pattern.View
	samples []byte
	// drawn says where some squares have been drawn whole.
	drawn [1024]struct {
		square ref
		at     int32
	}
}

// drawFar draws a square whose corner is at sample (i, j), however far away that is.
func (c *canvas) drawFar(r ref, level int, i, j *big.Int) {
	const far = 2 << nearLevel
	if level-c.Scale <= nearLevel {
		c.draw(r, level, pattern.Clamp(i, -far, far), pattern.Clamp(j, -far, far))
		return
	}
	half := power(level - c.Scale - 1)
	columns, rows := [3]*big.Int{i}, [3]*big.Int{j}
	for k := range 2 {
		columns[k+1], rows[k+1] = new(big.Int).Add(columns[k], half), new(big.Int).Add(rows[k], half)
	}
	for quad, child := range c.node(r).quads {
		x, y := quad&1, quad>>1
		if child != empty && columns[x+1].Sign() > 0 && rows[y+1].Sign() > 0 &&
			pattern.Clamp(columns[x], 0, c.Width) < c.Width && pattern.Clamp(rows[y], 0, c.Height) < c.Height {
			c.drawFar(child, level-1, columns[x], rows[y])
		}
	}
}

func (c *canvas) draw(r ref, level, i, j int) {
	side := 1 << max(0, level-c.Scale)
	if r == empty || i >= c.Width || j >= c.Height || i+side <= 0 || j+side <= 0 {
		return
	}
	whole, at := i >= 0 && j >= 0 && i+side <= c.Width && j+side <= c.Height, j*c.Width+i
	switch {
	case side == 1:
		c.samples[at] = 1
	case whole && side == 1<<stampLevel && c.copyEarlier(r, at):
	case level == c.leafLevel:
		c.drawLeaf(c.planes(r), i, j, side)
	case whole && side == 2:
		q := &c.node(r).quads
		c.samples[at] |= byte(min(q[nw], 1))
		c.samples[at+1] |= byte(min(q[ne], 1))
		c.samples[at+c.Width] |= byte(min(q[sw], 1))
		c.samples[at+c.Width+1] |= byte(min(q[se], 1))
	default:
		for quad, child := range &c.node(r).quads {
			if child != empty {
				c.draw(child, level-1, i+quad&1*side/2, j+quad>>1*side/2)
			}
		}
	}
}

// copyEarlier copies a square's picture if it has been drawn, or notes that it is about to be.
func (c *canvas) copyEarlier(r ref, at int) bool {
	const side = 1 << stampLevel
	earlier := &c.drawn[int(r)%len(c.drawn)]
	if earlier.square != r {
		earlier.square, earlier.at = r, int32(at)
		return false
	}
	for line := 0; line < side*c.Width; line += c.Width {
		*(*[side]byte)(c.samples[at+line:]) = [side]byte(c.samples[int(earlier.at)+line:])
	}
	return true
}

func (c *canvas) drawLeaf(planes []leafRows, i, j, side int) {
	if c.Scale > 0 {
		planes = []leafRows{occupied(planes)}
	}
	scale := uint(c.Scale)
	visible := (uint32(1)<<(min(side, c.Width-i)<<scale) - 1) &^ (1<<(max(0, -i)<<scale) - 1)
	for plane := range planes {
		for line := max(0, -j); line < min(side, c.Height-j); line++ {
			var cells uint32
			for y := line << scale; y < (line+1)<<scale; y++ {
				cells |= uint32(row(&planes[plane], y))
			}
			at := (j+line)*c.Width + i
			for cells &= visible; cells != 0; cells &= cells - 1 {
				c.samples[at+bits.TrailingZeros32(cells)>>scale] |= 1 << plane
			}
		}
	}
}
