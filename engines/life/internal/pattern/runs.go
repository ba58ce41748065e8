package pattern

import (
	"iter"
	"math/bits"
)

// Run is a stretch of cells in one row and one state, other than dead.
type Run struct {
	X, Y, Length int64
	State        uint8
}

// placed is a node and its left edge.
type placed struct {
	node *Node
	x    int64
}

// Runs yields the cells of a node of level 62 at most, in reading order and
// relative to its corner. A run ends where its tile does.
func (n *Node) Runs() iter.Seq[Run] {
	return func(yield func(Run) bool) {
		if n != nil {
			stripRuns([]placed{{n, 0}}, 0, yield)
		}
	}
}

// stripRuns walks a row of nodes of one level.
func stripRuns(strip []placed, y int64, yield func(Run) bool) bool {
	if len(strip) == 0 {
		return true
	}
	if strip[0].node.level == TileLevel {
		for row := range TileSize {
			for _, leaf := range strip {
				if !leaf.rowRuns(row, y, yield) {
					return false
				}
			}
		}
		return true
	}
	half := int64(1) << (strip[0].node.level - 1)
	for lower := range int64(2) {
		var inner []placed
		for _, p := range strip {
			for right := range int64(2) {
				if child := p.node.children[2*lower+right]; child != nil {
					inner = append(inner, placed{child, p.x + right*half})
				}
			}
		}
		if !stripRuns(inner, y+lower*half, yield) {
			return false
		}
	}
	return true
}

func (p placed) rowRuns(row int, top int64, yield func(Run) bool) bool {
	for rest := p.node.Occupied(row); rest != 0; {
		x, state, alike := bits.TrailingZeros64(rest), uint8(1), rest
		if p.node.planes > 1 {
			state = p.node.State(x, row)
			for plane := range p.node.Planes() {
				alike &^= p.node.Row(plane, row) ^ -uint64(state>>plane&1)
			}
		}
		length := bits.TrailingZeros64(^(alike >> x))
		if !yield(Run{p.x + int64(x), top + int64(row), int64(length), state}) {
			return false
		}
		rest &^= span(0, x+length)
	}
	return true
}

// LevelFor returns the level of the smallest node that covers a rectangle of r's size.
func LevelFor(r Rect) int {
	return max(TileLevel, sub(r.Width, power(0)).BitLen(), sub(r.Height, power(0)).BitLen())
}
