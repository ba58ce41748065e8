package random

import (
	"fmt"
	"testing"
)

// These are the published first outputs of SplitMix64 for the seed 1234567.
func TestItIsSplitMix64(t *testing.T) {
	s := New(1234567)
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := s.Uint64(); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

// Shared links replay only while these numbers stay.
func TestDerivedNumbersArePinned(t *testing.T) {
	s := New(7, 1, 2)
	items := []int{1, 2, 3, 4, 5, 6}
	Shuffle(s, items)
	got := fmt.Sprint(items, s.IntN(1000), s.IntN(1), s.Float64(), New(7, 2, 1).Uint64())
	if want := `[5 3 4 1 2 6] 174 0 0.9008886979875075 16005767039491583423`; got != want {
		t.Errorf("got %s", got)
	}
}
