package arena

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// megabytesAllocatedBy counts all that work allocates, whether it is freed again or not. Where memory never shrinks, that is what matters.
func megabytesAllocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20
}

func TestLongConstantsAreRefusedBeforeTheyFillTheMemory(t *testing.T) {
	var members strings.Builder
	members.WriteString(`static final String a = "` + strings.Repeat("x", 60_000) + `"`)
	for i := range 8000 {
		fmt.Fprintf(&members, ", b%d = a + %d", i, i)
	}
	var diagnostics []Diagnostic
	used := megabytesAllocatedBy(func() { _, diagnostics = compiler().Compile(roverOf("A", members.String()+";", "")) })
	if len(diagnostics) != 1 || diagnostics[0].Code != "java.check.too-complex" || used > 60 {
		t.Errorf("got %v after %d MB", diagnostics, used)
	}
}

func TestALeagueReusesTheMemoryOfRoversThatHoard(t *testing.T) {
	for _, act := range []string{
		`drehe("links"); for (int i = 0; i < 50; i++) all.add(new int[100000]);`,
		`String s = "x"; while (true) s += s;`,
		`long[][] a = new long[1000][2000]; all.add(a);`,
		`act();`,
		`while (true) System.out.println("hallo hallo hallo hallo");`,
	} {
		rover := roverOf("A", "java.util.List<Object> all = new java.util.ArrayList<>();", act)
		league := &Tournament{Entrants: []Entrant{{Rover: rover}}, Maps: []File{{Text: ">.<"}}}
		league.Rules, _ = Rules("standard")
		runner, err := NewRunner(compiler(), league)
		play := func() {
			if _, failure := runner.Play(Fixture{Seats: []int{0, 0}}, nil); err != nil || failure != nil {
				t.Fatal(err, failure)
			}
		}
		first, later := megabytesAllocatedBy(play), megabytesAllocatedBy(play)
		if t.Logf("%s: %d MB, then %d MB", act, first, later); later > 24 {
			t.Errorf("%s: a later match takes %d MB", act, later)
		}
	}
}
