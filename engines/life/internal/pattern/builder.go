package pattern

import (
	"math/big"
	"math/bits"
	"slices"
)

// Pool makes nodes, and returns the same node for the same cells. The zero Pool is ready to use.
type Pool struct {
	leaves   map[uint64]*Node
	branches map[[4]*Node]*Node
	size     int
}

// Size returns about how many bytes the pool's nodes take.
func (p *Pool) Size() int { return p.size }

// Leaf is like the function Leaf.
func (p *Pool) Leaf(planes ...Tile) *Node { return p.keep(Leaf(planes...)) }

// Intern returns a tree with the same cells, in which equal squares are the same node.
func (p *Pool) Intern(root *Node) *Node {
	return fold(root, p.keep, func(_ *Node, children [4]*Node) *Node { return p.Branch(children) })
}

func (p *Pool) keep(n *Node) *Node {
	if n == nil {
		return nil
	}
	hash := n.rows
	for _, word := range n.words {
		hash = (bits.RotateLeft64(hash, 29) ^ word) * 0x9e3779b97f4a7c15
	}
	if known := p.leaves[hash]; known != nil && sameLeaf(known, n) {
		return known
	}
	if p.leaves == nil {
		p.leaves = map[uint64]*Node{}
	}
	p.leaves[hash] = n
	p.size += n.size()
	return n
}

func sameLeaf(a, b *Node) bool { return a.rows == b.rows && slices.Equal(a.words, b.words) }

// branchEntry is about how many bytes a branch takes in the pool's map.
const branchEntry = 64

// Branch is like the function Branch.
func (p *Pool) Branch(children [4]*Node) *Node {
	n, ok := p.branches[children]
	if ok || children == [4]*Node{} {
		return n
	}
	if p.branches == nil {
		p.branches = map[[4]*Node]*Node{}
	}
	n = branch(children)
	p.branches[children] = n
	p.size += n.size() + branchEntry
	return n
}

// Place is the column and row of a tile: its top-left cell divided by TileSize.
type Place struct{ X, Y int64 }

// branchesPerYield is about a millisecond of assembling.
const branchesPerYield = 1024

// Assemble returns the pattern that has these leaves. Leaves far apart need many more branches than there are leaves.
func (p *Pool) Assemble(leaves map[Place]*Node, yield func() error) (Pattern, error) {
	var corner Place // the places count from here, so that halving them ends at 0
	for place := range leaves {
		corner = Place{min(corner.X, place.X), min(corner.Y, place.Y)}
	}
	nodes, origin, made := leaves, corner, 0
	for {
		parents := make(map[Place][4]*Node, len(nodes)/3)
		for place, n := range nodes {
			x, y := place.X-origin.X, place.Y-origin.Y
			children := parents[Place{x >> 1, y >> 1}]
			children[y&1<<1|x&1] = n
			parents[Place{x >> 1, y >> 1}] = children
		}
		nodes, origin = make(map[Place]*Node, len(parents)), Place{}
		for place, children := range parents {
			if n := p.Branch(children); n != nil {
				nodes[place] = n
			}
			if made++; made%branchesPerYield == 0 {
				if err := yield(); err != nil {
					return Pattern{}, err
				}
			}
		}
		if root := nodes[Place{}]; len(nodes) == 0 || len(nodes) == 1 && root != nil {
			return Pattern{root, big.NewInt(corner.X * TileSize), big.NewInt(corner.Y * TileSize)}.trimmed(), nil
		}
	}
}

// openPlanes is how many bit planes a Builder keeps unpacked. Cells that come row by
// row return to no packed tile, and cells in any other order still fit in memory.
const openPlanes = 1 << 16

// Builder collects cells in any order. A cell that is set twice must get the
// same state both times. The zero Builder is ready to use.
type Builder struct {
	pool   Pool
	packed map[Place]*Node
	open   map[Place]*[]Tile
	// planes counts those that are unpacked now, and opened all that ever were.
	planes, opened int
	// last is the open tile at lastPlace, which saves most lookups.
	last      *[]Tile
	lastPlace Place
}

// Size returns about how many bytes the cells so far take. A plane counts each
// time it is unpacked, so a limit on the size limits the time too.
func (b *Builder) Size() int { return b.pool.Size() + 256*b.opened }

// Set sets one cell.
func (b *Builder) Set(x, y int64, state uint8) { b.Run(x, y, 1, state) }

// Run sets length cells from (x, y) rightwards.
func (b *Builder) Run(x, y, length int64, state uint8) {
	for length > 0 && state != 0 {
		start := x & (TileSize - 1)
		part := min(length, TileSize-start)
		b.Word(x>>TileLevel, y, span(int(start), int(start+part)), state)
		x, length = x+part, length-part
	}
}

// Word sets the cells in row y of a column of tiles whose bits are set.
func (b *Builder) Word(column, y int64, cells uint64, state uint8) {
	if place := (Place{column, y >> TileLevel}); b.last == nil || place != b.lastPlace {
		b.visit(place)
	}
	if bits.Len8(state) > len(*b.last) {
		b.widen(bits.Len8(state))
	}
	for ; state != 0; state &= state - 1 {
		(*b.last)[bits.TrailingZeros8(state)][y&(TileSize-1)] |= cells
	}
}

// widen gives the last tile that many planes.
func (b *Builder) widen(planes int) {
	more := planes - len(*b.last)
	b.planes, b.opened = b.planes+more, b.opened+more
	*b.last = append(*b.last, make([]Tile, more)...)
}

func (b *Builder) visit(place Place) {
	b.last, b.lastPlace = b.open[place], place
	if b.last != nil {
		return
	}
	if b.open == nil || b.planes >= openPlanes {
		b.pack()
	}
	earlier := b.packed[place]
	b.last = new([]Tile)
	b.widen(earlier.Planes())
	for i := range *b.last {
		(*b.last)[i] = earlier.Tile(i)
	}
	b.open[place] = b.last
}

func (b *Builder) pack() {
	if b.packed == nil {
		b.packed = map[Place]*Node{}
	}
	for place, planes := range b.open {
		b.packed[place] = b.pool.Leaf(*planes...)
	}
	b.open, b.last, b.planes = map[Place]*[]Tile{}, nil, 0
}

// Pattern is Finish without a yield.
func (b *Builder) Pattern() Pattern {
	p, _ := b.Finish(func() error { return nil })
	return p
}

// Finish returns the cells so far. Size grows meanwhile, and yield may look at it.
func (b *Builder) Finish(yield func() error) (Pattern, error) {
	b.pack()
	return b.pool.Assemble(b.packed, yield)
}
