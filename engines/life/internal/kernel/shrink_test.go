package kernel

import (
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/rule/ruletest"
)

func automaton(t *testing.T, text string) rule.Boolean {
	r, err := families.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return r.Automaton.(rule.Boolean)
}

func shrunk(t *testing.T, a rule.Boolean, cells int) []*circuit.Circuit {
	p := Compile(a)
	if err := p.Shrink(cells, func() error { return nil }); err != nil {
		t.Fatal(err)
	}
	return p.Phases()
}

func tileGates(next *circuit.Circuit) int {
	return len(unroll(next, 2, Layout{Stride: 64}, false).Gates)
}

func TestShrunkCircuitsKeepTheirRule(t *testing.T) {
	s := random.New(1)
	for range 60 {
		text := ruletest.Rule(s)
		a := automaton(t, text)
		for i, phase := range shrunk(t, a, 600_000) {
			check := circuit.NewSynthesiser(1)
			if check.Truth(check.Apply(phase, check.Inputs()...)[0]) != circuit.Truth(a.Table(i == 1)) {
				t.Errorf("%s has become another rule", text)
			}
		}
	}
}

func TestLargeGridsGetSmallerCircuits(t *testing.T) {
	for _, text := range []string{"B3/S2-i34q", "B2ce3ai/S23", "B3678/S34678"} {
		a := automaton(t, text)
		if small, large := tileGates(shrunk(t, a, 100)[0]), tileGates(shrunk(t, a, 1<<24)[0]); 10*large > 9*small {
			t.Errorf("%s: a tile takes %d gates on a large grid, and %d on a small one", text, large, small)
		}
	}
}
