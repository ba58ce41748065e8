package classic

import (
	"strings"
	"testing"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/ruletest"
)

func TestNamesTreesAndCauses(t *testing.T) {
	longest := "LangtonsAnt_" + strings.Repeat("LRR", 17)
	for text, want := range map[string]struct {
		name           string
		states, causes int
	}{
		"wireworld": {"WireWorld", 4, 6}, "Langton’s ant": {"Langtons-Ant", 10, 5}, "langtonsant_llrr": {"LangtonsAnt_LLRR", 20, 5},
		longest: {longest, 255, 5}, "Banks-I": {"Banks-I", 2, 3}, "Ed-rep": {"Ed-rep", 7, 1},
	} {
		a, _ := Parse(text)
		if a == nil || a.String() != want.name || a.Traits().States != want.states {
			t.Fatalf("%s gives %v", text, a)
		}
		if got := ruletest.CheckTree(t, a.(rule.Branching)); len(got) != want.causes {
			t.Errorf("%v gives the causes %v, want %d", a, got, want.causes)
		}
	}
	for _, text := range []string{"Banks-II", "LangtonsAnt_L", "LangtonsAnt_LUR", longest + "L"} {
		if a, err := Parse(text); a != nil || err != nil {
			t.Errorf("%s is taken for %v, %v", text, a, err)
		}
	}
}
