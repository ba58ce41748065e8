package pattern

import (
	"math/big"
	"math/bits"
	"slices"
)

// Orientation is one of the eight symmetries of the square. Its steps apply in the order below.
type Orientation uint8

// The steps of an Orientation.
const (
	Transpose Orientation = 1 << iota // (x, y) becomes (y, x)
	MirrorX                           // x becomes -1-x
	MirrorY                           // y becomes -1-y
)

// Oriented returns the pattern turned or mirrored about the top-left corner of cell (0, 0).
func (p Pattern) Oriented(o Orientation) Pattern {
	if p.Root == nil {
		return p
	}
	side := power(p.Root.Level())
	r := o.Rect(Rect{p.X, p.Y, side, side})
	return Pattern{fold(p.Root, o.leaf, o.branch), r.X, r.Y}
}

// Rect returns where the cells of r go.
func (o Orientation) Rect(r Rect) Rect {
	if o&Transpose != 0 {
		r = Rect{r.Y, r.X, r.Height, r.Width}
	}
	if o&MirrorX != 0 {
		r.X = new(big.Int).Neg(add(r.X, r.Width))
	}
	if o&MirrorY != 0 {
		r.Y = new(big.Int).Neg(add(r.Y, r.Height))
	}
	return r
}

func (o Orientation) branch(_ *Node, c [4]*Node) *Node {
	if o&Transpose != 0 {
		c[1], c[2] = c[2], c[1]
	}
	if o&MirrorX != 0 {
		c = [4]*Node{c[1], c[0], c[3], c[2]}
	}
	if o&MirrorY != 0 {
		c = [4]*Node{c[2], c[3], c[0], c[1]}
	}
	return branch(c)
}

func (o Orientation) leaf(n *Node) *Node {
	return mapPlanes(n.Planes(), func(plane int) Tile {
		t := n.Tile(plane)
		if o&Transpose != 0 {
			t.transpose()
		}
		if o&MirrorX != 0 {
			for y := range t {
				t[y] = bits.Reverse64(t[y])
			}
		}
		if o&MirrorY != 0 {
			slices.Reverse(t[:])
		}
		return t
	})
}

// transpose swaps the two off-diagonal blocks of ever smaller squares.
func (t *Tile) transpose() {
	mask := uint64(1<<32 - 1)
	for size := 32; size > 0; size /= 2 {
		for y := range t {
			if y&size == 0 {
				differing := (t[y]>>size ^ t[y+size]) & mask
				t[y] ^= differing << size
				t[y+size] ^= differing
			}
		}
		mask ^= mask << (size / 2)
	}
}
