package hashlife

import "testing"

// A lost entry would change no cell, and only cost time and memory.
func TestEverySquareIsFoundAfterTheTableHasGrown(t *testing.T) {
	for _, limit := range []int{4 << 20, 12 << 20, 64 << 20} {
		b := &builder{store: newStore(leavesOf(parse(t, "B3/S23")), limit, fromHeap), yield: carryOn}
		add := func(i int) ref {
			if i%5 == 0 {
				return b.intern(&leafCells{{uint64(i + 1)}})
			}
			return b.join([4]ref{ref(i), ref(i / 7), 1, empty})
		}
		squares := make([]ref, min(limit/80, 200_000))
		for i := range squares {
			squares[i] = add(i)
		}
		for i, square := range squares {
			if again := add(i); b.err != nil || again != square {
				t.Fatalf("square %d was %d and is %d (%v)", i, square, again, b.err)
			}
		}
	}
}
