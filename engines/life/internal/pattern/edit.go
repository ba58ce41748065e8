package pattern

import (
	"math/big"
	"math/bits"
)

// Moved returns the pattern shifted right by dx and down by dy.
func (p Pattern) Moved(dx, dy *big.Int) Pattern {
	if p.Root == nil {
		return p
	}
	return Pattern{p.Root, add(p.X, dx), add(p.Y, dy)}
}

// Crop returns the cells inside r.
func (p Pattern) Crop(r Rect) Pattern { return p.cut(r, true).trimmed() }

// Erase returns the cells outside r.
func (p Pattern) Erase(r Rect) Pattern { return p.cut(r, false) }

func (p Pattern) cut(r Rect, keepInside bool) Pattern {
	if p.Root == nil {
		return p
	}
	if r.Empty() {
		r = NewRect(0, 0, 0, 0)
	}
	c := cutter{keepInside, map[cutKey]*Node{}}
	x, y := sub(r.X, p.X), sub(r.Y, p.Y)
	p.Root = c.cut(p.Root, [4]*big.Int{x, y, add(x, r.Width), add(y, r.Height)})
	return p
}

type cutter struct {
	keepInside bool
	known      map[cutKey]*Node
}

// cutKey names a node and the edges that cross it. Within a level, an edge
// crosses every node that it touches at the same offset.
type cutKey struct {
	node    *Node
	crossed [4]bool
}

// cut takes the left, top, right and bottom edge relative to n's corner.
func (c cutter) cut(n *Node, edges [4]*big.Int) *Node {
	if n == nil {
		return nil
	}
	side := power(n.Level())
	outside := edges[0].Cmp(side) >= 0 || edges[1].Cmp(side) >= 0 || edges[2].Sign() <= 0 || edges[3].Sign() <= 0
	key := cutKey{n, [4]bool{edges[0].Sign() > 0, edges[1].Sign() > 0, edges[2].Cmp(side) < 0, edges[3].Cmp(side) < 0}}
	if outside || key.crossed == [4]bool{} {
		if outside == c.keepInside {
			return nil
		}
		return n
	}
	result, ok := c.known[key]
	if ok {
		return result
	}
	if n.level == TileLevel {
		result = c.cutLeaf(n, edges)
	} else {
		var children [4]*Node
		for i, child := range n.children {
			x, y := quarter(new(big.Int), new(big.Int), n.Level(), i)
			children[i] = c.cut(child, [4]*big.Int{sub(edges[0], x), sub(edges[1], y), sub(edges[2], x), sub(edges[3], y)})
		}
		result = branch(children)
	}
	c.known[key] = result
	return result
}

func (c cutter) cutLeaf(n *Node, edges [4]*big.Int) *Node {
	columns := span(Clamp(edges[0], 0, TileSize), Clamp(edges[2], 0, TileSize))
	rows := span(Clamp(edges[1], 0, TileSize), Clamp(edges[3], 0, TileSize))
	return mapPlanes(n.Planes(), func(plane int) Tile {
		t := n.Tile(plane)
		for y := range t {
			inside := columns * (rows >> y & 1)
			if c.keepInside {
				t[y] &= inside
			} else {
				t[y] &^= inside
			}
		}
		return t
	})
}

// Overlay returns p with the cells of q that are not dead put on top.
func (p Pattern) Overlay(q Pattern) Pattern {
	if p.Root == nil {
		return q
	}
	if q.Root == nil {
		return p
	}
	p, q = align(p, q)
	known := map[[2]*Node]*Node{}
	var overlay func(below, above *Node) *Node
	overlay = func(below, above *Node) *Node {
		if above == nil {
			return below
		}
		if below == nil {
			return above
		}
		n, ok := known[[2]*Node{below, above}]
		if ok {
			return n
		}
		if below.level == TileLevel {
			n = overlayLeaf(below, above)
		} else {
			var children [4]*Node
			for i := range children {
				children[i] = overlay(below.children[i], above.children[i])
			}
			n = branch(children)
		}
		known[[2]*Node{below, above}] = n
		return n
	}
	p.Root = overlay(p.Root, q.Root)
	return p
}

func overlayLeaf(below, above *Node) *Node {
	return mapPlanes(max(below.Planes(), above.Planes()), func(plane int) Tile {
		t := below.Tile(plane)
		for y := range t {
			t[y] = t[y]&^above.Occupied(y) | above.Row(plane, y)
		}
		return t
	})
}

// Mapped returns the pattern with each state but 0 replaced by what convert gives for it.
func (p Pattern) Mapped(convert func(state uint8) uint8) Pattern {
	same := true
	for state := p.TopState(); state > 0; state-- {
		same = same && convert(state) == state
	}
	if same {
		return p
	}
	p.Root = fold(p.Root, func(n *Node) *Node {
		var planes [maxPlanes]Tile
		for y := range TileSize {
			for rest := n.Occupied(y); rest != 0; {
				state, alike := n.State(bits.TrailingZeros64(rest), y), rest
				for plane := range n.Planes() {
					alike &^= n.Row(plane, y) ^ -uint64(state>>plane&1)
				}
				for set := convert(state); set != 0; set &= set - 1 {
					planes[bits.TrailingZeros8(set)][y] |= alike
				}
				rest &^= alike
			}
		}
		return Leaf(planes[:]...)
	}, func(_ *Node, children [4]*Node) *Node { return branch(children) })
	return p
}

// TopState returns the highest state of any cell.
func (p Pattern) TopState() uint8 {
	if p.Root.Planes() <= 1 {
		return uint8(p.Root.Planes())
	}
	return fold(p.Root, func(n *Node) (top uint8) {
		for y := range TileSize {
			state, among := uint8(0), n.Occupied(y)
			for plane := n.Planes() - 1; plane >= 0; plane-- {
				if higher := among & n.Row(plane, y); higher != 0 {
					state, among = state|1<<plane, higher
				}
			}
			top = max(top, state)
		}
		return top
	}, func(_ *Node, tops [4]uint8) uint8 { return max(tops[0], tops[1], tops[2], tops[3]) })
}
