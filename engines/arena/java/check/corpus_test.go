package check_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/lib"
	"tickwerk/engines/arena/java/syntax"
)

// library is shared, as it is in the product. No test here runs in parallel.
var library = sync.OnceValue(func() *check.Library { return check.NewLibrary(lib.Sources()) })

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func programs(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatal("no programs match", pattern, err)
	}
	return paths
}

func parse(name, text string) *syntax.File {
	file, _ := syntax.Parse(name, text)
	return file
}

func checkText(text string) *check.Program {
	return library().Check(nil, parse("Test.java", text))
}

// note spells a diagnostic as the data files do: "error code(arguments)".
func note(d check.Diagnostic) string {
	text := "error "
	if d.Warning {
		text = "warning "
	}
	text += strings.TrimPrefix(string(d.Code), "java.check.")
	if len(d.Args) > 0 {
		text += "(" + strings.Join(d.Args, ", ") + ")"
	}
	return text
}

// notes returns what the lines of a program expect, by line.
func notes(text string) map[int]string {
	want := map[int]string{}
	for i, line := range strings.Split(text, "\n") {
		if _, note, _ := strings.Cut(line, " // "); strings.HasPrefix(note, "error ") || strings.HasPrefix(note, "warning ") {
			want[i+1] = note
		}
	}
	return want
}

// A line ends in "// error CODE" or "// warning CODE", with or without the arguments.
// javac rejects the programs in faulty and accepts those in valid.
func TestAnnotatedPrograms(t *testing.T) {
	for _, path := range programs(t, "testdata/*/*.java") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text := read(t, path)
			want := notes(text)
			for _, d := range checkText(text).Diagnostics {
				if got := note(d); got != want[d.Line] && !strings.HasPrefix(got, want[d.Line]+"(") {
					t.Errorf("line %d: got %q, want %q", d.Line, got, want[d.Line])
				}
				delete(want, d.Line)
			}
			for line, missing := range want {
				t.Errorf("line %d: missing %q", line, missing)
			}
		})
	}
}

func TestConformanceProgramsHaveNoErrors(t *testing.T) {
	for _, path := range programs(t, "../testdata/conformance/*/*.java") {
		if err := checkText(read(t, path)).Err(); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestDiagnosticsSpanTheMistake(t *testing.T) {
	program := checkText("class A {\n  void f() { int größe = zähler; int n = \"a\"\n + 1; int u; u++; }\n}")
	var got []string
	for _, d := range program.Diagnostics {
		got = append(got, fmt.Sprintf("%v-%d:%d", d.Position, d.EndLine, d.EndColumn))
	}
	if want := "[Test.java:2:26-2:32 Test.java:2:42-3:5 Test.java:3:14-3:15]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
