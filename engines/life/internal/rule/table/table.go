// Package table runs the rules that Golly's .rule files define.
//
// A rule file has sections. @TABLE lists transitions, of which the first that
// fits a cell and its neighbours gives the next state. @TREE holds the same
// knowledge as a decision tree. @NAMES and @COLORS describe the states, and all
// other sections are kept as text.
//
// Transitions are turned into a tree too, the first time that one is asked for.
// The few tables whose tree would be too large are searched through an index.
package table

import (
	"slices"
	"strconv"
	"sync"

	"tickwerk/engines/life/internal/rule"
)

// The causes of a next state. The first takes the number and the text of a line of the rule file.
const (
	byLine   rule.Cause = "life.fate.table.line"
	byNoLine rule.Cause = "life.fate.table.no-line"
	byTree   rule.Cause = "life.fate.table.tree"
)

// Table is the automaton of a rule file.
type Table struct {
	name, source  string
	states        int
	neighbourhood *neighbourhood
	symmetries    rule.Symmetries
	palette       []rule.State
	tree          func() *rule.Tree
	// index is nil if the file holds a tree.
	index func() *index
}

// useTransitions makes the table run by a @TABLE section.
func (t *Table) useTransitions(list *transitions) {
	t.states, t.neighbourhood, t.symmetries = list.states, list.neighbourhood, list.neighbourhood.motions(list.symmetry)
	t.tree = sync.OnceValue(func() *rule.Tree { return compile(list) })
	t.index = sync.OnceValue(func() *index { return newIndex(list) })
}

// String returns the name that follows @RULE.
func (t *Table) String() string { return t.name }

// Source returns the rule file.
func (t *Table) Source() string { return t.source }

// Traits names only the symmetries that the file declares.
func (t *Table) Traits() rule.Traits {
	return rule.Traits{States: t.states, Reach: 1, Lattice: t.neighbourhood.lattice, Symmetries: t.symmetries}
}

// Sees reports whether a cell is in the table's neighbourhood.
func (t *Table) Sees(dx, dy int, _ rule.Parity) bool { return t.neighbourhood.find(dx, dy) > 0 }

// Palette returns the names and colours of the file.
func (t *Table) Palette() []rule.State { return slices.Clone(t.palette) }

// Tree returns nil if the tree would be too large.
func (t *Table) Tree() *rule.Tree { return t.tree() }

// Wiring returns nil unless the table is as simple as WireWorld's.
func (t *Table) Wiring() *rule.Wiring { return rule.WiringOfTree(t) }

// Next returns the next state of the cell in the middle of a window.
func (t *Table) Next(w rule.Window) uint8 {
	if tree := t.tree(); tree != nil {
		return tree.Next(w)
	}
	if found := t.index().find(w); found != nil {
		return found.next
	}
	return w.At(0, 0)
}

// Explain quotes the line of the table that fits.
func (t *Table) Explain(w rule.Window) rule.Reason {
	if t.index == nil {
		return rule.Reason{Cause: byTree, Args: []string{strconv.Itoa(int(t.Next(w)))}}
	}
	found := t.index().find(w)
	if found == nil {
		return rule.Reason{Cause: byNoLine}
	}
	return rule.Reason{Cause: byLine, Args: []string{strconv.Itoa(int(found.line)), quoteLine(t.source, int(found.line))}}
}
