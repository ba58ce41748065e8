package marked_test

import (
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/marked"
)

func parse(t *testing.T, text string) marked.Automaton {
	t.Helper()
	a, err := marked.Parse(text)
	if err != nil || a == nil {
		t.Fatalf("%s: %v", text, err)
	}
	return a.(marked.Automaton)
}

func window(cells ...uint8) rule.Window {
	return rule.Window{Cells: append(cells, make([]uint8, 9-len(cells))...), Centre: rule.CentreIndex, Stride: 3}
}

// Each case has the three cells above, the one to the left and the centre.
func TestWhatTheStatesDo(t *testing.T) {
	for name, cases := range map[string]map[[5]uint8]uint8{
		"LifeHistory": {
			{0, 0, 0, 0, 1}: 2, {1, 3, 5, 0, 2}: 1, {1, 1, 1, 0, 4}: 3, {0, 0, 0, 0, 5}: 4, {1, 1, 0, 0, 5}: 5,
			{1, 1, 6, 0, 1}: 2, {1, 1, 1, 6, 0}: 1, {1, 1, 1, 0, 6}: 6,
		},
		"LifeSuper": {
			{9, 9, 9, 0, 0}: 9, {9, 11, 9, 0, 0}: 1, {9, 7, 9, 0, 0}: 9, {15, 3, 15, 0, 0}: 15, {15, 17, 15, 0, 0}: 13,
			{7, 7, 7, 0, 0}: 13, {15, 1, 15, 0, 0}: 1, {1, 1, 1, 0, 8}: 7, {0, 0, 0, 0, 15}: 0, {0, 0, 0, 0, 11}: 12,
			{6, 0, 0, 0, 18}: 0, {22, 0, 0, 0, 18}: 22, {1, 0, 0, 0, 16}: 14, {0, 0, 0, 0, 14}: 0, {18, 0, 0, 0, 24}: 18,
		},
		"LifeInvestigator": {
			{1, 1, 3, 0, 1}: 0, {9, 0, 0, 0, 0}: 1, {4, 4, 4, 0, 0}: 1, {15, 4, 4, 0, 0}: 0, {15, 1, 4, 0, 0}: 1,
			{17, 17, 17, 0, 0}: 1, {17, 17, 17, 0, 1}: 0, {18, 18, 0, 0, 1}: 1, {0, 0, 0, 0, 19}: 20, {0, 0, 0, 0, 7}: 6,
		},
	} {
		for cells, want := range cases {
			if got := parse(t, name).Next(window(cells[:]...)); got != want {
				t.Errorf("%s makes %d of %v, want %d", name, got, cells, want)
			}
		}
	}
}

func TestTreesAgreeWithNext(t *testing.T) {
	for _, name := range []string{"LifeHistory", "LifeSuper", "B1246/S13HSuper", "B2-a/S12Super", "MAPCmrMgQInvestigator", "LifeInvestigator"} {
		a, source := parse(t, name), random.New(1)
		tree, states := a.Tree(), a.Traits().States
		for range 50_000 {
			// Few distinct states make parents agree.
			w, some := window(), [...]int{0, source.IntN(states), source.IntN(states), source.IntN(states), source.IntN(states)}
			for i := range w.Cells {
				w.Cells[i] = uint8(some[source.IntN(len(some))])
			}
			if got, want := tree.Next(w), a.Next(w); got != want {
				t.Fatalf("the tree of %s makes %d of %v, want %d", name, got, w.Cells, want)
			}
		}
	}
}
