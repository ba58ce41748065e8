// Package turmite runs a lone turmite move by move.
//
// A turmite, such as Langton's ant, is a head on a ground of colours that never
// change by themselves. In each generation it recolours its cell and goes to a
// neighbour. HashLife gains little on that unless the trail is regular, since each
// square follows from the one before, whereas a move takes only a few loads.
//
// No rule says that it is a turmite. Recognise proves it from the decision tree.
package turmite

import (
	"slices"

	"tickwerk/engines/life/internal/rule"
)

// These keep Recognise within some milliseconds.
const (
	mostEntries = 1 << 16
	mostColours = 64
)

// Rule is what a lone head does under some automaton.
type Rule struct {
	colours []uint8
	moves   [rule.MaxStates]move // by the head's state
}

// move is one generation of a head.
type move struct {
	dx, dy int
	leaves uint8
	// becomes gives the state of the cell that it enters, by that cell's colour.
	// It is nil for a colour, and for a head that does anything else, such as split.
	becomes *[rule.MaxStates]uint8
}

// Recognise returns the moves in the tree of an automaton with so many states, or nil if there are none.
func Recognise(tree *rule.Tree, states int) *Rule {
	if len(tree.Nodes) > mostEntries {
		return nil
	}
	g := ground{tree: tree}
	for state := 0; state < states && len(g.colours) < mostColours; state++ {
		if more := (ground{tree, append(slices.Clip(g.colours), uint8(state))}); more.isStill() {
			g = more
		} else if state == 0 {
			return nil
		}
	}
	r, found := &Rule{colours: g.colours}, false
	for state := range states {
		if !slices.Contains(g.colours, uint8(state)) {
			r.moves[state] = g.moveOf(uint8(state))
			found = found || r.moves[state].dx|r.moves[state].dy != 0
		}
	}
	if !found {
		return nil
	}
	return r
}

// ground is an automaton's cells while nearly all of them have one of some colours.
type ground struct {
	tree    *rule.Tree
	colours []uint8
}

// next returns the next state of a cell, given the states of some of the nine around and in it.
// It is certain if that is the same whatever colours the others have.
func (g ground) next(given map[int]uint8) (state uint8, certain bool) {
	nodes := []uint32{g.tree.Root}
	for _, cell := range g.tree.Order {
		possible := g.colours
		if state, known := given[cell]; known {
			possible = []uint8{state}
		}
		var children []uint32
		for _, node := range nodes {
			for _, state := range possible {
				if child := g.tree.Nodes[node+uint32(state)]; !slices.Contains(children, child) {
					children = append(children, child)
				}
			}
		}
		nodes = children
	}
	return uint8(nodes[0]), len(nodes) == 1
}

// isStill reports whether no cell changes while all have colours. The last colour is the likeliest to fail.
func (g ground) isStill() bool {
	for _, colour := range slices.Backward(g.colours) {
		if state, certain := g.next(map[int]uint8{rule.CentreIndex: colour}); !certain || state != colour {
			return false
		}
	}
	return true
}

// moveOf returns the move of a head that leaves a colour behind and changes just one neighbour, or that changes only its own cell.
func (g ground) moveOf(head uint8) (m move) {
	leaves, certain := g.next(map[int]uint8{rule.CentreIndex: head})
	if !certain {
		return move{}
	}
	for _, seenAt := range g.tree.Order {
		if seenAt == rule.CentreIndex {
			continue
		}
		var becomes [rule.MaxStates]uint8
		changes := false
		for _, colour := range g.colours {
			if becomes[colour], certain = g.next(map[int]uint8{rule.CentreIndex: colour, seenAt: head}); !certain {
				return move{}
			}
			changes = changes || becomes[colour] != colour
		}
		if changes && (m.becomes != nil || !slices.Contains(g.colours, leaves)) {
			return move{}
		} else if changes {
			m = move{dx: 1 - seenAt%3, dy: 1 - seenAt/3, leaves: leaves, becomes: &becomes}
		}
	}
	if m.becomes == nil { // it leaves the first colour behind, and enters that
		m.becomes = &[rule.MaxStates]uint8{leaves}
	}
	return m
}
