package format

import (
	"math/big"
	"math/bits"
	"strconv"

	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

type macrocellWriter struct {
	writer
	count         int
	spellsSquares bool
	// These give the number of what was written before.
	nodes    map[*pattern.Node]int
	branches map[[5]int]int
	squares  map[uint64]int
}

// WriteMacrocell returns the document as a quadtree, in which each distinct square stands once.
func WriteMacrocell(d Document, yield func() error) ([]byte, error) {
	w := macrocellWriter{
		writer: writer{Document: d, yield: yield},
		nodes:  map[*pattern.Node]int{}, branches: map[[5]int]int{}, squares: map[uint64]int{},
	}
	w.line("[M2] (Tickwerk)")
	w.line("#R ", d.Rule.String())
	if d.Generation.Sign() > 0 {
		w.line("#G ", d.Generation.String())
	}
	w.notes("#N ", "#O ", "#C ")
	w.table(tableMark + " ")
	// Golly reads squares of 8 by 8 only with its algorithms for two states, which run no tables.
	_, isTable := d.Rule.Automaton.(rule.Branching)
	w.spellsSquares = d.Rule.States == 2 && !isTable
	if bounds, ok := d.Cells.Bounds(); ok {
		level := pattern.TileLevel
		for _, edge := range [...]*big.Int{bounds.X, bounds.Y, new(big.Int).Add(bounds.X, bounds.Width), new(big.Int).Add(bounds.Y, bounds.Height)} {
			level = max(level, edge.BitLen()+1)
		}
		if level > maxLevel {
			return nil, problem.New("life.macrocell.level", level, maxLevel)
		}
		x, y := macrocellCorner(level)
		w.node(d.Cells.Square(x, y, level))
	}
	return w.result()
}

func (w *macrocellWriter) node(n *pattern.Node) int {
	number, ok := w.nodes[n]
	if ok || n == nil || !w.more() {
		return number
	}
	if n.Level() == pattern.TileLevel {
		number = w.part(n, pattern.TileLevel, 0, 0)
	} else {
		number = w.branch(n.Level(), func(i int) int { return w.node(n.Child(i)) })
	}
	w.nodes[n] = number
	return number
}

// part writes the square of a level at (x, y) within a leaf. At level 0 it returns a state.
func (w *macrocellWriter) part(leaf *pattern.Node, level, x, y int) int {
	switch level {
	case 0:
		return int(leaf.State(x, y))
	case squareLevel:
		var cells uint64
		for row := range 8 {
			cells |= leaf.Occupied(y+row) >> x & 0xff << (8 * row)
		}
		if cells == 0 || w.spellsSquares {
			return w.square(cells)
		}
	}
	return w.branch(level, func(i int) int { return w.part(leaf, level-1, x+i&1<<(level-1), y+i>>1<<(level-1)) })
}

func (w *macrocellWriter) branch(level int, child func(i int) int) int {
	numbers := [5]int{level, child(0), child(1), child(2), child(3)}
	number, ok := w.branches[numbers]
	if ok || numbers == [5]int{level} {
		return number
	}
	for _, n := range numbers {
		w.out = append(strconv.AppendInt(w.out, int64(n), 10), ' ')
	}
	w.out[len(w.out)-1] = '\n'
	w.count++
	w.branches[numbers] = w.count
	return w.count
}

func (w *macrocellWriter) square(cells uint64) int {
	number, ok := w.squares[cells]
	if ok || cells == 0 {
		return number
	}
	for rest := cells; rest != 0; rest >>= 8 {
		for x := range bits.Len8(uint8(rest)) {
			w.out = append(w.out, ".*"[rest>>x&1])
		}
		w.out = append(w.out, '$')
	}
	w.line()
	w.count++
	w.squares[cells] = w.count
	return w.count
}
