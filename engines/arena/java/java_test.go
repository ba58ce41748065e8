package java_test

import (
	"strings"
	"sync"
	"testing"

	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/internal/random"
)

var library = sync.OnceValue(func() *java.Library { return java.NewLibrary(nil, nil) })

var limits = vm.Limits{Depth: 2000, Memory: 16 << 20, Output: 1 << 20}

const turnSteps = 1_000_000

func compileWith(t testing.TB, library *java.Library, sources ...java.Source) *java.Program {
	t.Helper()
	var files []*java.File
	for _, source := range sources {
		files = append(files, java.Parse(source))
	}
	program, diagnostics := library.Compile(files, nil)
	if program == nil {
		t.Fatalf("does not compile: %v", diagnostics)
	}
	return program
}

// compileMain compiles the members of a class Main, which start on line 1.
func compileMain(t testing.TB, members string) *java.Program {
	t.Helper()
	return compileWith(t, library(), java.Source{Name: "Main.java", Text: "import java.util.*; public class Main { " + members + "\n}"})
}

func newMachine(program *java.Program) *vm.Machine {
	return program.NewMachine(vm.Options{Limits: limits, Random: random.New(1)})
}

// finish runs the current call to its end, in slices of fuel.
func finish(m *vm.Machine, fuel int64) *vm.Failure {
	for m.Run(fuel) == vm.Paused {
	}
	return m.Failure()
}

// player is an object of class Main, whose method act is called turn by turn.
type player struct {
	*vm.Machine
	t      testing.TB
	object vm.Ref
}

// seat starts the construction of a Main.
func seat(t testing.TB, program *java.Program) player {
	t.Helper()
	m := newMachine(program)
	object, err := m.Construct(program.Class("Main"), turnSteps)
	if err != nil {
		t.Fatal(err)
	}
	return player{m, t, object}
}

func newPlayer(t testing.TB, members string) player {
	t.Helper()
	p := seat(t, compileMain(t, members))
	if failure := finish(p.Machine, turnSteps); failure != nil {
		t.Fatal(failure.Problem)
	}
	return p
}

func (p player) begin() {
	p.t.Helper()
	if err := p.Call(p.object, "act", turnSteps); err != nil {
		p.t.Fatal(err)
	}
}

func (p player) turn() *vm.Failure {
	p.t.Helper()
	p.begin()
	return finish(p.Machine, turnSteps)
}

func sameLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d:\n got %q\nwant %q", i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) {
		t.Fatalf("got %d lines, want %d:\n%s", len(gotLines), len(wantLines), got)
	}
}

// Java 21 gave lists methods of these names. Code for Java 17 may have its own, of other types.
func TestOwnMethodsWithNamesThatTheLibraryGainedStillCompile(t *testing.T) {
	p := newPlayer(t, `static class Path extends ArrayList<Integer> {
			int getFirst() { return get(0) + 1; }
			public void removeLast() { remove(size() - 1); }
			public String reversed() { return "back"; }
			public boolean addFirst(Integer n) { add(0, n); return true; }
		}
		void act() {
			Path p = new Path();
			System.out.print(p.addFirst(4) + " " + p.getFirst() + p.reversed() + ((List<Integer>) p).getFirst());
			p.removeLast();
		}`)
	if failure := p.turn(); failure != nil || string(p.Output()) != "true 5back4" {
		t.Errorf("got %s, %v", p.Output(), failure)
	}
}
