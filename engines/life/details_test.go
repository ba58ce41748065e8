package life_test

import (
	"fmt"
	"math/big"
	"testing"

	"tickwerk/engines/life"
	"tickwerk/engines/life/internal/library"
)

func measured(t *testing.T, id string) (life.Pattern, int, life.Details) {
	t.Helper()
	classic, _ := life.FindClassic(id)
	identity, err := life.Identify(classic.Pattern(), life.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	d, ok, err := life.Measure(classic.Pattern(), identity.Period, life.Options{}, nil)
	if !ok {
		t.Fatalf("%s was not measured: %v", id, err)
	}
	return classic.Pattern(), identity.Period, d
}

func TestDetailsAreThoseOfTheLiterature(t *testing.T) {
	for id, want := range map[string]string{
		"block":                 "2x2, 4 to 4 cells, heat 0.0, volatility 0.00, mod 1",
		"blinker":               "3x3, 3 to 3 cells, heat 4.0, volatility 0.80, mod 1",
		"pulsar":                "15x15, 48 to 72 cells, heat 42.7, volatility 0.73, mod 3",
		"pentadecathlon":        "16x9, 12 to 40 cells, heat 22.4, volatility 1.00, mod 15",
		"glider":                "3x3, 5 to 5 cells, heat 4.0, volatility 1.00, mod 2",
		"lightweight-spaceship": "5x4, 9 to 12 cells, heat 11.0, volatility 1.00, mod 2",
	} {
		_, _, d := measured(t, id)
		got := fmt.Sprintf("%dx%d, %d to %d cells, heat %.1f, volatility %.2f, mod %d", d.Width, d.Height, d.Fewest, d.Most, d.Heat, d.Volatility, d.Mod)
		if got != want {
			t.Errorf("%s: got %s, want %s", id, got, want)
		}
	}
}

func TestAnObjectDoesTheSameAtBothEndsOfItsRuleRange(t *testing.T) {
	after := func(p life.Pattern, rule string, generations int) life.Pattern {
		r, err := life.ParseRule(rule)
		u := life.New(life.Options{})
		defer u.Close()
		if err != nil || u.Load(p.WithRule(r), nil) != nil || u.Advance(big.NewInt(int64(generations)), nil) != nil {
			t.Fatalf("%s does not run: %v", rule, err)
		}
		return u.Snapshot()
	}
	for _, id := range []string{"block", "glider", "pulsar", "highlife-bomber", "brians-brain-ship"} {
		p, period, d := measured(t, id)
		for _, rule := range []string{d.LeastRule, d.MostRule} {
			if !after(p, rule, period).Equal(after(p, p.Rule().String(), period)) {
				t.Errorf("%s differs in %s", id, rule)
			}
		}
	}
	if _, _, d := measured(t, "block"); d.LeastRule != "B/S3a" || d.MostRule != "B1e2-a345678/S012345678" {
		t.Errorf("the block lives from %s to %s", d.LeastRule, d.MostRule)
	}
}

func TestEachNamedCodeIsThatOfItsObject(t *testing.T) {
	for code, name := range library.Names() {
		p, _, err := life.Read([]byte(code), nil)
		if err != nil {
			t.Fatal(err)
		}
		identity, _ := life.Identify(p, life.Options{Memory: 16 << 20}, nil)
		if identity.Code != code || identity.Classic != "" || life.ObjectName(code, life.Rule{}) != name {
			t.Errorf("%s, the %s, is %+v", code, name, identity)
		}
	}
}
