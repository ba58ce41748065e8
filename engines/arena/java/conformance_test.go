package java_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
)

func readSource(t testing.TB, path string) java.Source {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return java.Source{Name: filepath.Base(path), Text: string(text)}
}

func conformancePrograms(t testing.TB) []string {
	t.Helper()
	paths, err := filepath.Glob("testdata/conformance/*/*.java")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	return paths
}

func runMain(t *testing.T, program *java.Program, class string, fuel int64) *vm.Machine {
	t.Helper()
	m := newMachine(program)
	if err := m.Main(program.Class(class), 100*turnSteps); err != nil {
		t.Fatal(err)
	}
	if failure := finish(m, fuel); failure != nil {
		t.Errorf("%v\n%s", failure.Problem, failure.StackTrace())
	}
	return m
}

// Each Name.java must print Name.out, which came from a real JVM. A second run,
// in small slices and with all code compiled already, must take the same steps.
func TestConformance(t *testing.T) {
	for _, path := range conformancePrograms(t) {
		class := strings.TrimSuffix(filepath.Base(path), ".java")
		t.Run(filepath.Base(filepath.Dir(path))+"/"+class, func(t *testing.T) {
			want := readSource(t, strings.TrimSuffix(path, ".java")+".out").Text
			program := compileWith(t, library(), readSource(t, path))
			first := runMain(t, program, class, 100*turnSteps)
			sameLines(t, string(first.Output()), want)
			checkSteps(t, filepath.Base(filepath.Dir(path))+"/"+class, first.Steps())
			second := runMain(t, program, class, 37)
			sameLines(t, string(second.Output()), want)
			if first.Steps() != second.Steps() {
				t.Errorf("%d steps at first, %d the second time", first.Steps(), second.Steps())
			}
		})
	}
}
