package arena

import (
	"os"
	"strings"
	"testing"

	"tickwerk/engines/internal/wasm/wasmtest"
)

// A runaway rover is stopped by counted work: at the same step whether its code is interpreted or translated.
func TestRunawayRoversAreStopped(t *testing.T) {
	cases, err := os.ReadFile("testdata/runaway.txt")
	if err != nil {
		t.Fatal(err)
	}
	ground, _, _ := ParseMap(">..")
	rules, _ := Rules("standard")
	compilers := []*Compiler{NewCompiler(nil), NewCompiler(wasmtest.Linker(t))}
	for _, line := range strings.Split(strings.TrimSpace(string(cases)), "\n")[1:] {
		want, members, _ := strings.Cut(line, "\t")
		text := "import java.util.*; public class Runaway extends Rover { " + members + " }"
		var steps []int64
		for _, c := range compilers {
			program, diagnostics := c.Compile(Rover{Files: []File{{Name: "Runaway.java", Text: text}}})
			if program == nil {
				t.Fatalf("%s: %v", members, diagnostics)
			}
			m, _ := NewMatch(Setup{Map: ground, Rules: rules, Seats: []*Program{program}})
			if err := m.Step(nil); err != nil {
				t.Fatal(err)
			}
			stopped := false
			for _, trouble := range m.Troubles() {
				stopped = stopped || string(trouble.Why.Code) == want && trouble.Why.Line == 1
			}
			if !stopped {
				t.Errorf("%s: got %v, want %s", members, m.Troubles(), want)
			}
			steps = append(steps, m.Machine(0).Steps())
		}
		if steps[0] != steps[1] {
			t.Errorf("%s: %d steps interpreted, %d translated", members, steps[0], steps[1])
		}
	}
}
