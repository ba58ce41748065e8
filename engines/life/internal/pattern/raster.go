package pattern

import (
	"math/big"
	"math/bits"
)

// smallLevel is the highest level whose side is safe to compute with in an int.
const smallLevel = 60

// Raster draws the cells into samples, which must come zeroed.
func (p Pattern) Raster(v View, samples []byte) {
	if p.Root != nil {
		i, j := v.Sample(p.X, p.Y)
		canvas{v, samples}.drawFar(p.Root, i, j)
	}
}

type canvas struct {
	View
	samples []byte
}

// drawFar draws a node whose corner is at sample (i, j), however far away that is.
func (c canvas) drawFar(n *Node, i, j *big.Int) {
	const far = 1 << (smallLevel + 1)
	if n == nil {
		return
	}
	level := n.Level() - c.Scale
	if level <= smallLevel {
		c.draw(n, Clamp(i, -far, far), Clamp(j, -far, far))
		return
	}
	side := power(level)
	if Clamp(i, 0, c.Width) == c.Width || Clamp(j, 0, c.Height) == c.Height || add(i, side).Sign() <= 0 || add(j, side).Sign() <= 0 {
		return
	}
	for index, child := range n.children {
		x, y := quarter(i, j, level, index)
		c.drawFar(child, x, y)
	}
}

func (c canvas) draw(n *Node, i, j int) {
	if n == nil {
		return
	}
	side := 1 << max(0, n.Level()-c.Scale)
	switch {
	case i >= c.Width || j >= c.Height || i+side <= 0 || j+side <= 0:
	case side == 1:
		c.samples[j*c.Width+i] = 1
	case n.level == TileLevel:
		c.drawLeaf(n, i, j, side)
	default:
		for index, child := range n.children {
			c.draw(child, i+index&1*side/2, j+index>>1*side/2)
		}
	}
}

func (c canvas) drawLeaf(n *Node, i, j, side int) {
	visible := span(max(0, -i)<<c.Scale, min(side, c.Width-i)<<c.Scale)
	for row := max(0, -j); row < min(side, c.Height-j); row++ {
		var occupied uint64
		for y := row << c.Scale; y < (row+1)<<c.Scale; y++ {
			occupied |= n.Occupied(y)
		}
		for occupied &= visible; occupied != 0; {
			column := bits.TrailingZeros64(occupied) >> c.Scale
			sample := uint8(1)
			if c.Scale == 0 && n.planes > 1 {
				sample = n.State(column, row)
			}
			c.samples[(j+row)*c.Width+i+column] = sample
			occupied &^= span(0, (column+1)<<c.Scale)
		}
	}
}

// span returns the bits from start up to, but without, end. Both are 0 to 64.
func span(start, end int) uint64 { return (1<<end - 1) &^ (1<<start - 1) }
