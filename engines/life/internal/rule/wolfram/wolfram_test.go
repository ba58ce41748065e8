package wolfram_test

import (
	"testing"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/wolfram"
)

func TestRule30(t *testing.T) {
	a, err := wolfram.Parse("W30")
	if err != nil {
		t.Fatal(err)
	}
	for above, want := range []uint8{0, 1, 1, 1, 1, 0, 0, 0} {
		cells := []uint8{uint8(above >> 2), uint8(above >> 1 & 1), uint8(above & 1), 1, 0, 1, 1, 1, 1}
		w := rule.Window{Cells: cells, Centre: rule.CentreIndex, Stride: 3}
		if got := a.Next(w); got != want {
			t.Errorf("below %03b comes %d, want %d", above, got, want)
		}
		if cells[rule.CentreIndex] = 1; a.Next(w) != 1 {
			t.Errorf("a cell below %03b dies", above)
		}
	}
}
