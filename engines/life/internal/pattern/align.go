package pattern

import "math/big"

// Square returns the cells in the square of a level whose top-left cell is (x, y), as a node.
func (p Pattern) Square(x, y *big.Int, level int) *Node {
	side := power(level)
	if p = p.Crop(Rect{x, y, side, side}); p.Root == nil {
		return nil
	}
	for p.Root.Level() < level {
		p.Root = Branch(p.Root, nil, nil, nil)
	}
	// The square overlaps the root, so it begins within the root or within a
	// like square to the left or above.
	dx, dy := sub(x, p.X), sub(y, p.Y)
	var block [4]*Node
	place := 0
	if dx.Sign() < 0 {
		place |= int(horizontal)
		dx.Add(dx, power(p.Root.Level()))
	}
	if dy.Sign() < 0 {
		place |= int(vertical)
		dy.Add(dy, power(p.Root.Level()))
	}
	block[place] = p.Root
	s := shifter{dx, dy, map[[4]*Node]*Node{}}
	n := s.window(block, p.Root.Level())
	for n.Level() > level {
		n = n.children[0]
	}
	return n
}

// shifter cuts squares out of blocks of two by two nodes, always at the offset
// (dx, dy) modulo the side of a node.
type shifter struct {
	dx, dy *big.Int
	known  map[[4]*Node]*Node
}

func (s shifter) window(block [4]*Node, level int) *Node {
	// Without these, nodes that are not looked at would multiply the cases.
	if s.dx.Sign() == 0 || int(s.dx.TrailingZeroBits()) >= level {
		block[1], block[3] = nil, nil
		if s.dy.Sign() == 0 || int(s.dy.TrailingZeroBits()) >= level {
			return block[0]
		}
	} else if s.dy.Sign() == 0 || int(s.dy.TrailingZeroBits()) >= level {
		block[2], block[3] = nil, nil
	}
	n, ok := s.known[block]
	if ok || block == [4]*Node{} {
		return n
	}
	if level == TileLevel {
		n = s.leaf(block)
	} else {
		var children [4]*Node
		for i := range children {
			var inner [4]*Node
			for j := range inner {
				x, y := int(s.dx.Bit(level-1))+i&1+j&1, int(s.dy.Bit(level-1))+i>>1+j>>1
				inner[j] = block[y&2|x>>1].Child(y&1<<1 | x&1)
			}
			children[i] = s.window(inner, level-1)
		}
		n = branch(children)
	}
	s.known[block] = n
	return n
}

func (s shifter) leaf(block [4]*Node) *Node {
	var dx, dy uint
	for i := range TileLevel {
		dx |= s.dx.Bit(i) << i
		dy |= s.dy.Bit(i) << i
	}
	planes := max(block[0].Planes(), block[1].Planes(), block[2].Planes(), block[3].Planes())
	return mapPlanes(planes, func(plane int) (t Tile) {
		tiles := [4]Tile{block[0].Tile(plane), block[1].Tile(plane), block[2].Tile(plane), block[3].Tile(plane)}
		for y := range uint(TileSize) {
			half, row := (y+dy)/TileSize*2, (y+dy)%TileSize
			t[y] = tiles[half][row]>>dx | tiles[half+1][row]<<(TileSize-dx)
		}
		return t
	})
}

// trimmed returns the pattern on the smallest node that holds all its cells.
func (p Pattern) trimmed() Pattern {
	for p.Root != nil && p.Root.level > TileLevel {
		only := -1
		for i, child := range p.Root.children {
			if child != nil && only >= 0 {
				return p
			} else if child != nil {
				only = i
			}
		}
		p.X, p.Y = quarter(p.X, p.Y, p.Root.Level(), only)
		p.Root = p.Root.children[only]
	}
	return p
}

// align returns two patterns that are not empty with one corner and one level.
// The nodes of p stay as they are.
func align(p, q Pattern) (Pattern, Pattern) {
	r, _ := q.Bounds()
	for {
		side := power(p.Root.Level())
		left, above := r.X.Cmp(p.X) < 0, r.Y.Cmp(p.Y) < 0
		if !left && !above && add(r.X, r.Width).Cmp(add(p.X, side)) <= 0 && add(r.Y, r.Height).Cmp(add(p.Y, side)) <= 0 {
			return p, Pattern{q.Square(p.X, p.Y, p.Root.Level()), p.X, p.Y}
		}
		var children [4]*Node
		place := 0
		if left {
			place, p.X = place|int(horizontal), sub(p.X, side)
		}
		if above {
			place, p.Y = place|int(vertical), sub(p.Y, side)
		}
		children[place] = p.Root
		p.Root = branch(children)
	}
}
