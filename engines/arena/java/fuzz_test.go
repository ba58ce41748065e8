package java_test

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

// survives compiles any text and runs what it can. Only a fault of our own is a failure.
func survives(t *testing.T, text string) (ran bool) {
	t.Helper()
	file := java.Parse(java.Source{Name: "Any.java", Text: text})
	program, diagnostics := library().Compile([]*java.File{file}, nil)
	if program == nil {
		if len(diagnostics) == 0 || diagnostics[0].Code == problem.Internal {
			t.Fatalf("refused with %v:\n%s", diagnostics, text)
		}
		return false
	}
	for _, declared := range java.Outline(file) {
		m := newMachine(program)
		if m.Main(program.Class(declared.Name), turnSteps/10) != nil {
			continue
		}
		if failure := finish(m, turnSteps); failure != nil && failure.Kind == vm.Fault {
			t.Fatalf("%v\n%s\n%s", failure.Problem, failure.StackTrace(), text)
		}
		ran = true
	}
	return ran
}

func FuzzRun(f *testing.F) {
	paths, _ := filepath.Glob("testdata/conformance/language/[A-F]*.java")
	for _, path := range paths {
		f.Add(readSource(f, path).Text)
	}
	f.Fuzz(func(t *testing.T, text string) { survives(t, text) })
}

// mutate puts one word or number of a program in the place of another. Unlike
// a change of random bytes, that often compiles, and so reaches the machine.
func mutate(text string, source *random.Source) string {
	isWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	var pieces []string
	var words []int
	for text != "" {
		word := isWord([]rune(text[:min(len(text), 4)])[0])
		end := strings.IndexFunc(text, func(r rune) bool { return isWord(r) != word })
		if end < 0 {
			end = len(text)
		}
		if word {
			words = append(words, len(pieces))
		}
		pieces, text = append(pieces, text[:end]), text[end:]
	}
	extremes := []string{"null", "0", "-1", "2147483647", "this", "1e300", "new Object()", `""`, "Object", "long"}
	at := source.IntN(len(words))
	if source.IntN(3) == 0 {
		pieces[words[at]] = extremes[source.IntN(len(extremes))]
	} else {
		pieces[words[at]] = pieces[words[min(max(at+source.IntN(41)-20, 0), len(words)-1)]]
	}
	return strings.Join(pieces, "")
}

func FuzzMutant(f *testing.F) {
	paths := conformancePrograms(f)
	f.Add(uint64(1))
	f.Fuzz(func(t *testing.T, seed uint64) {
		source := random.New(seed)
		survives(t, mutate(readSource(t, paths[source.IntN(len(paths))]).Text, source))
	})
}

func TestMutantsCauseNoFault(t *testing.T) {
	ran := 0
	for _, path := range conformancePrograms(t) {
		text := readSource(t, path).Text
		source := random.New(uint64(len(text)))
		for range 8 {
			if survives(t, mutate(text, source)) {
				ran++
			}
		}
	}
	if ran < 50 {
		t.Errorf("only %d mutants ran", ran)
	}
}
