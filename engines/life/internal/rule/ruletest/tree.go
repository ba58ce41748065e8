package ruletest

import (
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/rule"
)

// CheckTree compares an automaton's tree with its Next on random cells, and returns the causes that Explain gave.
func CheckTree(t *testing.T, a rule.Branching) map[rule.Cause]bool {
	t.Helper()
	s, tree, causes := random.New(1), a.Tree(), map[rule.Cause]bool{}
	w := rule.Window{Cells: make([]uint8, 9), Centre: 4, Stride: 3}
	if tree == nil || tree.Next(w) != 0 || len(a.Palette()) != a.Traits().States {
		t.Fatalf("%v lacks its tree or palette, or fills empty space", a)
	}
	for range 50_000 {
		w.Cells[s.IntN(9)] = uint8(s.IntN(a.Traits().States))
		if causes[a.Explain(w).Cause] = true; tree.Next(w) != a.Next(w) || int(a.Next(w)) >= a.Traits().States {
			t.Fatalf("%v: on %v the tree gives %d, and Next %d", a, w.Cells, tree.Next(w), a.Next(w))
		}
	}
	return causes
}
