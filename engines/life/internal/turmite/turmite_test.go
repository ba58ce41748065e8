package turmite

import (
	"errors"
	"math/big"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
)

func carryOn() error { return nil }

func movesOf(t *testing.T, text string) *Rule {
	t.Helper()
	r, err := families.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return Recognise(r.Automaton.(rule.Branching).Tree(), r.States)
}

func TestOnlyTurmitesAreRecognised(t *testing.T) {
	for text, want := range map[string]bool{"Langtons-Ant": true, "LangtonsAnt_LLRR": true, "WireWorld": false, "Banks-I": false, "LifeSuper": false} {
		if got := movesOf(t, text) != nil; got != want {
			t.Errorf("%s is taken for a turmite: %v", text, got)
		}
	}
}

// randomTree returns an automaton whose heads mostly move, to any of eight cells. Some stay, die, split or look around.
func randomTree(s *random.Source, colours, states int) *rule.Tree {
	type head struct {
		leaves         uint8
		seenAt, twinAt int // where a cell must see it to be entered
		wary           bool
		becomes        [4]uint8
	}
	heads := make([]head, states)
	for i := range heads {
		rarely := func() bool { return s.IntN(25) == 0 }
		h := head{leaves: uint8(s.IntN(colours)), seenAt: s.IntN(9), twinAt: -1, wary: rarely()}
		if h.seenAt == rule.CentreIndex || rarely() {
			h.leaves = uint8(colours + s.IntN(states-colours))
		}
		if rarely() {
			h.twinAt = s.IntN(9)
		}
		for colour := range colours {
			if h.becomes[colour] = uint8(colours + s.IntN(states-colours)); rarely() {
				h.becomes[colour] = uint8(colour)
			}
		}
		heads[i] = h
	}
	type summary struct{ corner, centre, comer uint8 }
	return rule.GrowTree(states, []int{0, 1, 2, 3, 4, 5, 6, 7, 8}, summary{}, func(seen summary, cell int, state uint8) summary {
		switch h := heads[state]; {
		case cell == rule.CentreIndex:
			seen.centre = state
		case int(state) >= colours && (cell == h.seenAt || cell == h.twinAt):
			seen.comer = state
		case cell == 0:
			seen.corner = state & 1
		}
		return seen
	}, func(seen summary) uint8 {
		switch {
		case int(seen.centre) >= colours:
			return heads[seen.centre].leaves
		case seen.comer == 0 || heads[seen.comer].wary && seen.corner == 1:
			return seen.centre
		}
		return heads[seen.comer].becomes[seen.centre]
	})
}

type cell struct{ x, y int64 }

// step asks the tree about every cell within some distance of a place.
func step(tree *rule.Tree, cells map[cell]uint8, around cell, distance int64) {
	next, w := map[cell]uint8{}, rule.Window{Cells: make([]uint8, 9), Centre: 4, Stride: 3}
	for y := around.y - distance; y <= around.y+distance; y++ {
		for x := around.x - distance; x <= around.x+distance; x++ {
			for i := range int64(9) {
				w.Cells[i] = cells[cell{x + i%3 - 1, y + i/3 - 1}]
			}
			next[cell{x, y}] = tree.Next(w)
		}
	}
	for place, state := range next {
		cells[place] = state
	}
}

func patternOf(cells map[cell]uint8) pattern.Pattern {
	var b pattern.Builder
	for place, state := range cells {
		b.Set(place.x, place.y, state)
	}
	return b.Pattern().Moved(new(big.Int).Lsh(big.NewInt(-3), 80), big.NewInt(5))
}

func TestAWalkGivesWhatTheTreeDoes(t *testing.T) {
	const generations = 30
	whole, cutShort := 0, 0
	for seed := range uint64(300) {
		s := random.New(seed)
		colours := 2 + s.IntN(3)
		states := colours + 1 + s.IntN(6)
		tree, cells := randomTree(s, colours, states), map[cell]uint8{}
		start := cell{int64(s.IntN(3)*side - 2 + s.IntN(4)), int64(s.IntN(3)*side - 2 + s.IntN(4))} // near the corner of a tile
		for range s.IntN(3) * 60 {
			cells[cell{start.x - 7 + int64(s.IntN(15)), start.y - 7 + int64(s.IntN(15))}] = uint8(s.IntN(colours))
		}
		cells[start] = uint8(colours + s.IntN(states-colours))
		moves := Recognise(tree, states)
		if moves == nil {
			continue
		}
		after, went, err := moves.Walk(patternOf(cells), generations, 2+s.IntN(8), carryOn)
		for generation := range went {
			step(tree, cells, start, int64(generation+2))
		}
		if err != nil || !after.Equal(patternOf(cells)) {
			t.Fatalf("seed %d differs after %d generations: %v", seed, went, err)
		}
		if went == generations {
			whole++
		} else if went > 0 {
			cutShort++
		}
	}
	if whole < 50 || cutShort < 20 {
		t.Errorf("only %d walks were whole, and %d cut short", whole, cutShort)
	}
}

func TestOnlyOneHeadWalks(t *testing.T) {
	moves := movesOf(t, "Langtons-Ant")
	for _, cells := range []map[cell]uint8{{}, {{0, 0}: 1}, {{0, 0}: 2, {1, 0}: 2}, {{0, 0}: 2, {0, 1}: 7}, {{0, 0}: 2, {1024, 1024}: 2}} {
		if _, went, err := moves.Walk(patternOf(cells), 100, 100, carryOn); went != 0 || err != nil {
			t.Errorf("%v went %d generations: %v", cells, went, err)
		}
	}
}

func TestACancelledWalkHasGoneNowhere(t *testing.T) {
	stop, start := errors.New("stop"), patternOf(map[cell]uint8{{0, 0}: 2})
	after, went, err := movesOf(t, "Langtons-Ant").Walk(start, 1<<20, 100, func() error { return stop })
	if !errors.Is(err, stop) || went != 0 || !after.Equal(start) {
		t.Errorf("it went %d generations: %v", went, err)
	}
}
