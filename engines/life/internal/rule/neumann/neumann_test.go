package neumann

import (
	"testing"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/ruletest"
)

func TestTreesAndCauses(t *testing.T) {
	for name, causes := range map[string]int{"jvn29": 7, "JvN-32": 8, "Hutton32": 10} {
		a, _ := Parse(name)
		if got := ruletest.CheckTree(t, a.(rule.Branching)); len(got) != causes {
			t.Errorf("%v gives the causes %v, want %d", a, got, causes)
		}
	}
}

func TestPulsesBuildACell(t *testing.T) {
	for bits, want := range map[string]uint8{
		"10000": ordinary + east, "10001": ordinary + north, "1001": ordinary + west, "1010": ordinary + south,
		"1011": special + east, "1100": special + north, "1101": special + west, "1110": special + south, "1111": confluent,
	} {
		w := rule.Window{Cells: make([]uint8, 9), Centre: 4, Stride: 3}
		for _, bit := range bits {
			w.Cells[3] = ordinary + east + excited*uint8(bit-'0')
			w.Cells[4] = automata[0].Next(w)
		}
		if w.Cells[4] != want {
			t.Errorf("%s builds %d, want %d", bits, w.Cells[4], want)
		}
	}
}
