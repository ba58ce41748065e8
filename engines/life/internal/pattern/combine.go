package pattern

// Common returns the cells that are in the same state in both patterns.
func (p Pattern) Common(q Pattern) Pattern {
	return p.sifted(q, false, func(own, other *Node, y int) (kept uint64) {
		kept = ^uint64(0)
		for plane := range max(own.Planes(), other.Planes()) {
			kept &^= own.Row(plane, y) ^ other.Row(plane, y)
		}
		return kept
	})
}

// Without returns the cells of p at whose places q has none.
func (p Pattern) Without(q Pattern) Pattern {
	return p.sifted(q, true, func(_, other *Node, y int) uint64 { return ^other.Occupied(y) })
}

// sifted returns those cells of p that keep picks, row by row, from two leaves at
// the same place. Where q has no leaf, it keeps all or none.
func (p Pattern) sifted(q Pattern, keepAlone bool, keep func(own, other *Node, y int) uint64) Pattern {
	if p.Root != nil && q.Root != nil {
		p, q = align(p, q)
	}
	known := map[[2]*Node]*Node{}
	var sift func(own, other *Node) *Node
	sift = func(own, other *Node) *Node {
		if own == nil || other == nil && !keepAlone {
			return nil
		}
		if other == nil {
			return own
		}
		n, ok := known[[2]*Node{own, other}]
		if ok {
			return n
		}
		if own.level == TileLevel {
			n = mapPlanes(own.Planes(), func(plane int) Tile {
				t := own.Tile(plane)
				for y := range t {
					t[y] &= keep(own, other, y)
				}
				return t
			})
		} else {
			var children [4]*Node
			for i := range children {
				children[i] = sift(own.children[i], other.children[i])
			}
			n = branch(children)
		}
		known[[2]*Node{own, other}] = n
		return n
	}
	p.Root = sift(p.Root, q.Root)
	return p
}
