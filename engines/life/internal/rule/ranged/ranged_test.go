package ranged

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/internal/wasm/wasmtest"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/ruletest"
	"tickwerk/engines/problem"
)

func parse(t testing.TB, text string) *Automaton {
	t.Helper()
	a, err := Parse(text)
	if a == nil {
		t.Fatalf("%s: %v", text, err)
	}
	switch near := a.(type) {
	case boolean:
		return near.Automaton
	case branching:
		return near.Automaton
	}
	return a.(*Automaton)
}

// spellings gives the canonical form of each text, or the code of its refusal.
var spellings = map[string]string{
	"R5,C0,M1,S34..58,B34..45,NM":       "R5,C0,M1,S34..58,B34..45,NM",
	"r5, c2, m1, s34…58, b34…45, nm":    "R5,C0,M1,S34..58,B34..45,NM",
	"5,34,45,34,58":                     "R5,C0,M1,S34..58,B34..45,NM",
	"R3,C2,S27,0,7-12,9-13,B8,12,20,N2": "R3,C0,S0,7-13,27,B8,12,20,N2",
	"R1,C2,S1,B1,10,11,12,NL":           "R1,C0,S1,B1,10-12,NL",
	"R2,C3,S,B,NM":                      "R2,C3,S,B",
	"R1,B3,S2-3":                        "R1,C0,S2-3,B3",
	"R2,C2,S2-5,B4-5,N@85ccbcH":         "R2,C0,S2-5,B4-5,N@85CCBCH",
	"R1,C3,S3,B4,NW12340132b,01aL":      "R1,C3,S3,B4,NW12340132B,01AL",
	"R501,C0,S1,B1":                     "life.range.range",
	"R251,C0,S1,B1,NL":                  "life.range.range",
	"R51,C0,S1,B1,NG":                   "life.range.range",
	"R0,C0,S1,B1":                       "life.range.range",
	"R1,C257,S1,B1":                     "life.rule.states",
	"R1,C0,S9,B1":                       "life.rule.count",
	"R1,C0,M1,S1..10,B1..2,NM":          "life.rule.count",
	"R1,C3,S2,B0":                       "life.rule.generations-b0",
	"R1,C0,S3-2,B1":                     "life.range.syntax",
	"R1,C0,S2":                          "life.range.syntax",
	"R1,C0,S2,B3,S4":                    "life.range.syntax",
	"R1,C0,S2,B3,NM,1":                  "life.range.syntax",
	"1,3,3,3":                           "life.range.syntax",
	"R1,C0,S2,B3,NQ":                    "life.range.neighbourhood",
	"R1,C0,S2,B3,N":                     "life.range.neighbourhood",
	"R2,C0,S2,B3,N@FF":                  "life.range.custom",
	"R1,C0,S2,B3,NW1111":                "life.range.weights",
	"R1,C3,S2,B3,NW111111111,01":        "life.range.state-weights",
}

func TestSpellings(t *testing.T) {
	for text, want := range spellings {
		a, err := Parse(text)
		got := fmt.Sprint(a)
		if err != nil {
			got = string(problem.From(err).Code)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	for _, text := range []string{"B3/S23", "23/3", "Rule,1", "R5", ""} {
		if a, err := Parse(text); a != nil || err != nil {
			t.Errorf("%q is taken for %v, %v", text, a, err)
		}
	}
}

func TestNeighbourhoodsOfRangeThree(t *testing.T) {
	for letter, want := range map[string]int{
		"M": 48, "N": 24, "C": 36, "2": 28, "B": 24, "D": 24, "+": 12, "X": 12, "*": 24, "#": 24, "H": 36, "A": 18, "3": 9, "L": 72, "G": 48,
	} {
		a, count := parse(t, "R3,C0,S1,B1,N"+letter), 0
		for i := range 15 * 15 {
			if a.Sees(i%15-7, i/15-7, rule.Parity{}) {
				count++
			}
		}
		searched := a.neighbourhood
		searched.isotropic = false
		if motions := (rule.Traits{Lattice: a.lattice, Symmetries: searched.symmetries()}).Motions(); !slices.Equal(motions, a.Traits().Motions()) {
			t.Errorf("N%s has the symmetries %v", letter, motions)
		}
		if count != want {
			t.Errorf("N%s has %d neighbours, want %d", letter, count, want)
		}
	}
}

func TestTapsDoNotGrowWithTheArea(t *testing.T) {
	for letter, most := range map[string]int{"M": 4, "N": 10, "H": 10, "+": 6, "X": 6, "*": 14, "#": 16, "A": 10, "3": 6, "L": 28, "C": 250, "B": 420, "G": 320} {
		if taps := len(slices.Concat(parse(t, "R50,C0,S1,B1,N"+letter).plan().taps...)); taps > most {
			t.Errorf("N%s takes %d taps, want at most %d", letter, taps, most)
		}
	}
}

// checkStepper steps blocks of several sizes one after the other, so that each finds what the last left behind.
func checkStepper(t *testing.T, a *Automaton, linker wasm.Linker, s *random.Source) {
	const side = 24
	stepper := a.Stepper(side, linker)
	defer stepper.Close()
	cells, stride := stepper.Input()
	for round := range 3 {
		for i := range cells {
			cells[i] = uint8([]int{0, 1, s.IntN(a.states)}[s.IntN(3)])
		}
		for i := 0; round == 2 && i < len(cells); i += 100 {
			clear(cells[i:min(len(cells), i+s.IntN(60))])
		}
		width, height, at := side-s.IntN(1+round*10), side-s.IntN(1+round*10), rule.Parity{OddGeneration: s.IntN(2) == 0, OddPlace: s.IntN(2) == 0}
		next, nextStride, err := stepper.Step(width, height, at, func() error { return nil })
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < width*height; i += 1 + s.IntN(1+a.reach/2) {
			x, y := i%width, i/width
			w := rule.Window{Cells: cells, Centre: (y+a.reach)*stride + x + a.reach, Stride: stride, Parity: at}
			if w.OddPlace = at.OddPlace != ((x+y)%2 == 1); next[y*nextStride+x] != a.Next(w) {
				t.Fatalf("%v, emitted %t: cell (%d, %d) is %d, want %d", a, linker != nil, x, y, next[y*nextStride+x], a.Next(w))
			}
		}
	}
}

func TestSteppersAgreeWithCounting(t *testing.T) {
	linker, s := wasmtest.Linker(t), random.New(1)
	texts := []string{
		"R130,C0,S28000-34100,B34000-34100", "R20,C0,S90000-97000,B96000-99000,NG", "R60,C4,S3000-3050,B3040-3100,NN",
		"R7,C0,M1,S0..225,B110..115,NM", "R2,C0,S24,B0-11", "R1,C0,S9-20,B5-12,NW121212121,21", "R2,C256,S,B3",
	}
	var everyOther []string
	for count := 1700; count < 2400; count += 14 {
		everyOther = append(everyOther, fmt.Sprintf("%d-%d", count, count+6))
	}
	texts = append(texts, fmt.Sprintf("R40,C0,S%s,B%[1]s", strings.Join(everyOther, ",")))
	for range 200 {
		texts = append(texts, ruletest.Ranged(s))
	}
	for _, text := range texts {
		a := parse(t, text)
		checkStepper(t, a, nil, s)
		checkStepper(t, a, linker, s)
	}
}

func TestALongStepCanBeCancelled(t *testing.T) {
	stop := errors.New("stop")
	if _, _, err := parse(t, "R200,C0,S1,B1,NC").Stepper(64, nil).Step(64, 64, rule.Parity{}, func() error { return stop }); !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
}

func TestExplainCountsAsTheRuleStringDoes(t *testing.T) {
	w := rule.Window{Cells: []uint8{1, 1, 0, 0, 1, 0, 0, 0, 0}, Centre: 4, Stride: 3}
	for text, want := range map[string]string{
		"R1,C0,S2-3,B3": "{life.fate.survives [2]}", "R1,C0,M1,S4..5,B3..3,NM": "{life.fate.too-few [3]}", "R1,C0,S1,B3": "{life.fate.too-many [2]}",
	} {
		if got := fmt.Sprint(parse(t, text).Explain(w)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestGrids(t *testing.T) {
	r := rule.Of(parse(t, "R5,C0,S1,B1"))
	if small, err := r.On(rule.Grid{Shape: rule.Torus, Width: 4, Height: 30}); err != nil || small.Grid.String() != ":T10,30" {
		t.Errorf("got %v, %v", small, err)
	}
	for _, g := range []rule.Grid{{Shape: rule.Klein, Width: 30, Height: 30}, {Shape: rule.Torus, Height: 30}, {Shape: rule.Torus, Width: 30, Height: 30, ShiftX: 1}} {
		if _, err := r.On(g); !errors.Is(err, problem.New("life.range.grid")) {
			t.Errorf("%v: got %v", g, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, _ := Parse(text)
		if parsed == nil || len(parsed.String()) > maxLength {
			return
		}
		a := parse(t, strings.ToLower(parsed.String()))
		if a.String() != parsed.String() {
			t.Errorf("%v turns into %v", parsed, a)
		}
		if side := 2*a.reach + 1; a.reach < 8 {
			if a.Next(rule.Window{Cells: make([]uint8, side*side), Centre: side * side / 2, Stride: side}) != 0 {
				t.Errorf("%v fills empty space", a)
			}
			checkStepper(t, a, nil, random.New(1))
		}
	})
}
