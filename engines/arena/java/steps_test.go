package java_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"tickwerk/engines/arena/java"
)

const pinnedSteps = "testdata/steps.txt"

// workloads are the programs in testdata/workloads, which the benchmarks time.
var workloads = []string{"Search", "Sort", "Words", "Letters", "Tables", "Recursion", "Orbits", "Streams"}

var pin = flag.Bool("pin", false, "add the step counts of new programs to "+pinnedSteps)

// checkSteps compares the steps of a run with its line in the file of pinned counts.
//
// Steps decide where a limit cuts a rover off and what System.nanoTime returns, and so what a link replays.
// A count must therefore never change. The flag -pin only adds the lines that are missing.
func checkSteps(t *testing.T, name string, steps int64) {
	t.Helper()
	pinned := readSource(t, pinnedSteps).Text
	_, rest, found := strings.Cut("\n"+pinned, "\n"+name+" ")
	want, _, _ := strings.Cut(rest, "\n")
	switch {
	case !found && *pin:
		if err := os.WriteFile(pinnedSteps, fmt.Appendf(nil, "%s%s %d\n", pinned, name, steps), 0o644); err != nil {
			t.Fatal(err)
		}
	case !found:
		t.Errorf("the steps of %s are not pinned; run this test with -pin", name)
	case want != fmt.Sprint(steps):
		t.Errorf("%s takes %d steps, and %s are pinned", name, steps, want)
	}
}

// The workloads allocate enough to be charged for collections too.
func TestWorkloadsTakeTheirPinnedSteps(t *testing.T) {
	for _, name := range workloads {
		main := "class Main { public static void main(String[] args) { var w = new " + name + "(); for (int i = 0; i < 20; i++) w.round(i); } }"
		program := compileWith(t, library(), readSource(t, "testdata/workloads/"+name+".java"), java.Source{Name: "Main.java", Text: main})
		checkSteps(t, "workloads/"+name, runMain(t, program, "Main", turnSteps).Steps())
	}
}
