package pattern

import (
	"iter"
	"math/big"
	"math/bits"
)

// Pattern is a set of cells on the plane. The zero Pattern is empty.
type Pattern struct {
	Root *Node
	// X and Y are the root's top-left cell. They may be nil if Root is.
	X, Y *big.Int
}

// Cell is a place and the state there.
type Cell struct {
	X, Y  *big.Int
	State uint8
}

// Population returns the number of cells that are not dead.
func (p Pattern) Population() *big.Int {
	count := func(n *Node) *big.Int { return new(big.Int).SetUint64(n.population) }
	switch {
	case p.Root == nil:
		return new(big.Int)
	case p.Root.population < countless:
		return count(p.Root)
	}
	return p.Root.sum(count)
}

// OddPopulation returns the number of cells in odd states.
func (p Pattern) OddPopulation() *big.Int {
	if p.Root == nil {
		return new(big.Int)
	}
	return p.Root.sum(func(n *Node) *big.Int {
		odd := 0
		for _, word := range n.words[:bits.OnesCount64(n.rows)] {
			odd += bits.OnesCount64(word)
		}
		return big.NewInt(int64(odd))
	})
}

// sum adds up a number for each leaf.
func (n *Node) sum(count func(leaf *Node) *big.Int) *big.Int {
	return fold(n, count, func(_ *Node, children [4]*big.Int) *big.Int {
		sum := new(big.Int)
		for _, child := range children {
			if child != nil {
				sum.Add(sum, child)
			}
		}
		return sum
	})
}

// Size returns about how many bytes the pattern takes.
func (p Pattern) Size() int {
	size := 0
	note := func(n *Node) bool {
		size += n.size()
		return true
	}
	fold(p.Root, note, func(n *Node, _ [4]bool) bool { return note(n) })
	return size
}

// Bounds returns the smallest rectangle around the cells, or false if there are none.
func (p Pattern) Bounds() (Rect, bool) {
	if p.Root == nil {
		return Rect{}, false
	}
	side := power(p.Root.Level())
	left, right := p.Root.margin(horizontal, false), p.Root.margin(horizontal, true)
	top, bottom := p.Root.margin(vertical, false), p.Root.margin(vertical, true)
	return Rect{add(p.X, left), add(p.Y, top), sub(side, add(left, right)), sub(side, add(top, bottom))}, true
}

// An axis is the bit of a child's index that tells its place in that direction.
type axis int

const (
	horizontal axis = 1
	vertical   axis = 2
)

// margin returns the number of empty columns or rows at the start or the far end of n.
func (n *Node) margin(along axis, far bool) *big.Int {
	margin := new(big.Int)
	front := map[*Node]bool{n: true} // the nodes that are nearest to that edge
	for level := n.Level(); level > TileLevel; level-- {
		outer, inner := map[*Node]bool{}, map[*Node]bool{}
		for node := range front {
			for i, child := range node.children {
				if child != nil && (i&int(along) != 0) == far {
					outer[child] = true
				} else if child != nil {
					inner[child] = true
				}
			}
		}
		if front = outer; len(outer) == 0 {
			front = inner
			margin.SetBit(margin, level-1, 1)
		}
	}
	var occupied uint64
	for leaf := range front {
		if along == vertical {
			occupied |= leaf.rows
			continue
		}
		for _, word := range leaf.words {
			occupied |= word
		}
	}
	if far {
		occupied = bits.Reverse64(occupied)
	}
	return margin.Add(margin, big.NewInt(int64(bits.TrailingZeros64(occupied))))
}

// State returns the state of one cell.
func (p Pattern) State(x, y *big.Int) uint8 {
	var state [1]byte
	p.Raster(View{X: x, Y: y, Width: 1, Height: 1}, state[:])
	return state[0]
}

// Cells yields the cells that are not dead, tile by tile.
func (p Pattern) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) { p.Root.cells(p.X, p.Y, yield) }
}

func (n *Node) cells(left, top *big.Int, yield func(Cell) bool) bool {
	if n == nil {
		return true
	}
	if n.level > TileLevel {
		for i, child := range n.children {
			if x, y := quarter(left, top, n.Level(), i); !child.cells(x, y, yield) {
				return false
			}
		}
		return true
	}
	for y := range TileSize {
		for rest := n.Occupied(y); rest != 0; rest &= rest - 1 {
			x := bits.TrailingZeros64(rest)
			if !yield(Cell{add(left, big.NewInt(int64(x))), add(top, big.NewInt(int64(y))), n.State(x, y)}) {
				return false
			}
		}
	}
	return true
}

// Equal reports whether both patterns have the same cells in the same places.
func (p Pattern) Equal(q Pattern) bool {
	if p.Root == nil || q.Root == nil || p.Root.population != q.Root.population {
		return p.Root == q.Root
	}
	p, q = align(p, q)
	same := map[[2]*Node]bool{}
	var equal func(a, b *Node) bool
	equal = func(a, b *Node) bool {
		if a == b || same[[2]*Node{a, b}] {
			return true
		}
		if a == nil || b == nil || a.level == TileLevel && !sameLeaf(a, b) {
			return false
		}
		for i := range a.children {
			if !equal(a.children[i], b.children[i]) {
				return false
			}
		}
		same[[2]*Node{a, b}] = true
		return true
	}
	return equal(p.Root, q.Root)
}
