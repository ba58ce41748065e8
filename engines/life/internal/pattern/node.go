// Package pattern holds cells as an immutable value.
//
// A Pattern is a quadtree and the place of its top-left corner. The leaves are
// tiles of 64 by 64 cells, one bit plane for each bit of the state; nil is an
// empty square of any size. Nodes may be shared, within a tree and between
// trees, and every operation visits a shared node once. So a macrocell file of
// 10^8 cells stays small, a soup takes little more than a bit a cell, and an
// edit copies only the path to what it changes.
package pattern

import (
	"math"
	"math/bits"
)

// A leaf is a square of TileSize = 2^TileLevel cells.
const (
	TileLevel = 6
	TileSize  = 1 << TileLevel
)

// maxPlanes is the number of bits in a state.
const maxPlanes = 8

// Tile is one bit plane of a leaf. Cell (x, y) is bit x of word y.
type Tile [TileSize]uint64

// Node is a square of 2^Level cells that is not empty.
type Node struct {
	children [4]*Node
	// words holds a leaf's occupied rows, plane after plane, and rows has a bit for each.
	words []uint64
	rows  uint64
	// population sticks at countless.
	population uint64
	level      int32
	planes     uint8
}

const countless = math.MaxUint64

// Leaf returns the leaf in which planes[i] holds bit i of each state, or nil if it is empty.
func Leaf(planes ...Tile) *Node {
	var rows uint64
	population, used := 0, 0
	for y := range TileSize {
		var occupied uint64
		for i := range planes {
			if word := planes[i][y]; word != 0 {
				occupied |= word
				used = max(used, i+1)
			}
		}
		if occupied != 0 {
			rows |= 1 << y
			population += bits.OnesCount64(occupied)
		}
	}
	if rows == 0 {
		return nil
	}
	words := make([]uint64, 0, used*bits.OnesCount64(rows))
	for i := range used {
		for rest := rows; rest != 0; rest &= rest - 1 {
			words = append(words, planes[i][bits.TrailingZeros64(rest)])
		}
	}
	return &Node{words: words, rows: rows, population: uint64(population), level: TileLevel, planes: uint8(used)}
}

// Branch joins four nodes of one level, or returns nil if all are nil.
func Branch(nw, ne, sw, se *Node) *Node {
	if nw == nil && ne == nil && sw == nil && se == nil {
		return nil
	}
	n := &Node{children: [4]*Node{nw, ne, sw, se}}
	for _, child := range n.children {
		if child != nil {
			n.level, n.planes = child.level+1, max(n.planes, child.planes)
			n.population += min(child.population, countless-n.population)
		}
	}
	return n
}

func branch(children [4]*Node) *Node {
	return Branch(children[0], children[1], children[2], children[3])
}

// Level returns the binary logarithm of the node's side.
func (n *Node) Level() int { return int(n.level) }

// Child returns the north-west, north-east, south-west or south-east quarter for i = 0 to 3.
func (n *Node) Child(i int) *Node {
	if n == nil {
		return nil
	}
	return n.children[i]
}

// Planes returns the number of bits in the highest state.
func (n *Node) Planes() int {
	if n == nil {
		return 0
	}
	return int(n.planes)
}

// Tile returns one bit plane of a leaf.
func (n *Node) Tile(plane int) (t Tile) {
	if plane < n.Planes() {
		words := n.words[plane*bits.OnesCount64(n.rows):]
		for i, rest := 0, n.rows; rest != 0; i, rest = i+1, rest&(rest-1) {
			t[bits.TrailingZeros64(rest)] = words[i]
		}
	}
	return t
}

// Row returns row y of one bit plane of a leaf.
func (n *Node) Row(plane, y int) uint64 {
	if plane >= n.Planes() || n.rows>>y&1 == 0 {
		return 0
	}
	return n.words[plane*bits.OnesCount64(n.rows)+bits.OnesCount64(n.rows&(1<<y-1))]
}

// Occupied returns the cells in row y of a leaf that are not dead.
func (n *Node) Occupied(y int) (cells uint64) {
	for plane := range n.Planes() {
		cells |= n.Row(plane, y)
	}
	return cells
}

// State returns the state of a cell in a leaf.
func (n *Node) State(x, y int) (state uint8) {
	for plane := range n.Planes() {
		state |= uint8(n.Row(plane, y)>>x&1) << plane
	}
	return state
}

// size returns the bytes that the node takes, without its children.
func (n *Node) size() int { return 80 + 8*len(n.words) }

// mapPlanes returns the leaf whose planes are tile(0) to tile(count-1).
func mapPlanes(count int, tile func(plane int) Tile) *Node {
	if count == 1 {
		return Leaf(tile(0))
	}
	var planes [maxPlanes]Tile
	for i := range count {
		planes[i] = tile(i)
	}
	return Leaf(planes[:count]...)
}

// fold computes a value for each distinct node of a tree, children first. An
// empty square has the zero value.
func fold[T any](root *Node, leaf func(*Node) T, join func(n *Node, children [4]T) T) T {
	known := map[*Node]T{}
	var visit func(*Node) T
	visit = func(n *Node) T {
		value, ok := known[n]
		if ok || n == nil {
			return value
		}
		if n.level == TileLevel {
			value = leaf(n)
		} else {
			value = join(n, [4]T{visit(n.children[0]), visit(n.children[1]), visit(n.children[2]), visit(n.children[3])})
		}
		known[n] = value
		return value
	}
	return visit(root)
}
