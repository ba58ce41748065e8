package syntax_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/internal/random"
)

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func faultyPrograms(t testing.TB) []string {
	t.Helper()
	paths, err := filepath.Glob("testdata/faulty/*.java")
	if err != nil || len(paths) == 0 {
		t.Fatal("no faulty programs", err)
	}
	return paths
}

// mistakes returns the problems of text as "line column code".
func mistakes(text string) (list []string) {
	_, problems := syntax.Parse("Test.java", text)
	for _, p := range problems {
		list = append(list, fmt.Sprint(p.Line, p.Column, " ", strings.TrimPrefix(string(p.Code), "java.syntax.")))
	}
	return list
}

// Each faulty line ends in "// error COLUMN CODE".
func TestFaultyPrograms(t *testing.T) {
	for _, path := range faultyPrograms(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var source, want []string
			for i, line := range strings.Split(read(t, path), "\n") {
				code, note, faulty := strings.Cut(line, " // error ")
				if source = append(source, code); faulty {
					want = append(want, fmt.Sprint(i+1, " ", note))
				}
			}
			for _, lineEnd := range []string{"\n", "\r\n"} {
				if got := mistakes(strings.Join(source, lineEnd)); !slices.Equal(got, want) {
					t.Fatalf("got  %q\nwant %q", got, want)
				}
			}
		})
	}
}

func TestOneLostSignGivesOneMessageNearby(t *testing.T) {
	tidy := read(t, "testdata/Tidy.java")
	for i, sign := range tidy {
		if !strings.ContainsRune(`;{}()"`, sign) {
			continue
		}
		line := strings.Count(tidy[:i], "\n") + 1
		_, problems := syntax.Parse("Tidy.java", tidy[:i]+tidy[i+1:])
		// A brace that had a line to itself is missed at the end of the line before.
		if len(problems) != 1 || problems[0].Line != line && (problems[0].Line != line-1 || sign != '{' && sign != '}') {
			t.Errorf("without %c in line %d: %v", sign, line, problems)
		}
	}
}

func TestOneDoubledBracketGivesOneMessageOnItsLine(t *testing.T) {
	tidy := read(t, "testdata/Tidy.java")
	for i, sign := range tidy {
		if !strings.ContainsRune("{}()", sign) {
			continue
		}
		line := strings.Count(tidy[:i], "\n") + 1
		_, problems := syntax.Parse("Tidy.java", tidy[:i+1]+tidy[i:])
		if len(problems) != 1 || problems[0].Line != line {
			t.Errorf("with a second %c in line %d: %v", sign, line, problems)
		}
	}
}

func TestLimits(t *testing.T) {
	inMethod := func(code string) string { return "class A { void f() { " + code + " } }" }
	shapes := []struct {
		name, code string
		allowed    int
		source     func(n int) string
	}{
		{"brackets", "too-deep", 198, func(n int) string { return inMethod("a = " + around("(", "1", ")", n) + ";") }},
		{"calls", "too-deep", 198, func(n int) string { return inMethod(around("f(", "1", ")", n) + ";") }},
		{"blocks", "too-deep", 198, func(n int) string { return inMethod(around("if(a){", "", "}", n)) }},
		{"bodies", "too-deep", 198, func(n int) string { return inMethod(around("if(a)", ";", "", n)) }},
		{"signs", "too-deep", 198, func(n int) string { return inMethod("a = " + around("!", "a;", "", n)) }},
		{"casts", "too-deep", 198, func(n int) string { return inMethod("a = " + around("(A)", "a;", "", n)) }},
		{"lambdas", "too-deep", 198, func(n int) string { return inMethod("a = " + around("x->", "a;", "", n)) }},
		{"arrays", "too-deep", 198, func(n int) string { return inMethod("A a = " + around("{", "", "}", n) + ";") }},
		{"types", "too-deep", 199, func(n int) string { return "class A { " + around("A<", "A", ">", n) + " a; }" }},
		{"classes", "too-deep", 200, func(n int) string { return around("class A{", "", "}", n) }},
		{"sums", "too-long", 990, func(n int) string { return inMethod("a = " + around("1+", "1;", "", n)) }},
		{"chained calls", "too-long", 990, func(n int) string { return inMethod(around("f().", "f();", "", n)) }},
		{"else ifs", "too-long", 990, func(n int) string { return inMethod(around("if(a);else ", ";", "", n)) }},
		{"choices", "too-long", 990, func(n int) string { return inMethod("a = " + around("a?1:", "1;", "", n)) }},
		{"assignments", "too-long", 990, func(n int) string { return inMethod(around("a=", "1;", "", n)) }},
		{"dimensions", "too-long", 990, func(n int) string { return inMethod(around("", "int", "[]", n) + " a;") }},
	}
	for _, shape := range shapes {
		if got := mistakes(shape.source(shape.allowed)); got != nil {
			t.Errorf("%d %s: %q", shape.allowed, shape.name, got)
		}
		for _, n := range []int{shape.allowed + 11, 5000} {
			if got := mistakes(shape.source(n)); len(got) != 1 || !strings.HasSuffix(got[0], shape.code) {
				t.Errorf("%d %s: %q", n, shape.name, got)
			}
		}
	}
}

func around(before, middle, after string, n int) string {
	return strings.Repeat(before, n) + middle + strings.Repeat(after, n)
}

func TestFileSize(t *testing.T) {
	largest := "//" + strings.Repeat("ä", syntax.MaxFileSize-2)
	if got := mistakes(largest); got != nil {
		t.Errorf("at the limit: %q", got)
	}
	if got := mistakes(largest + " "); !slices.Equal(got, []string{"0 0 too-large"}) {
		t.Errorf("beyond the limit: %q", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, path := range append(faultyPrograms(f), "testdata/Grammar.java", "testdata/Tidy.java") {
		f.Add(read(f, path))
	}
	f.Fuzz(checkAnyText)
}

func TestEveryCutAndGap(t *testing.T) {
	grammar := read(t, "testdata/Grammar.java")
	for i := 0; i+3 < len(grammar); i += 7 {
		checkAnyText(t, grammar[:i])
		checkAnyText(t, grammar[:i]+grammar[i+3:])
	}
}

func TestRandomTokens(t *testing.T) {
	words := strings.Split(`{ { } } ( ) [ ] ; ; , . < > = -> :: : ? @ a a A 1 " ' “ """ /* \u if else for switch case default try catch `+
		`new class enum record int var this super yield static`, " ")
	source := random.New(1)
	for range 20_000 {
		text := []string{"", "class A {", "class A {\n void f() {"}[source.IntN(3)]
		for range source.IntN(14) {
			text += words[source.IntN(len(words))] + []string{" ", " ", " ", "\n", "\n  "}[source.IntN(5)]
		}
		checkAnyText(t, text)
	}
}

// checkAnyText holds for all text: problems have a place, and in a tree without any, spans nest.
func checkAnyText(t *testing.T, text string) {
	file, problems := syntax.Parse("Any.java", text)
	for _, p := range problems {
		if p.Line < 1 && len(text) <= syntax.MaxFileSize {
			t.Fatalf("%v has no place", p)
		}
	}
	for _, class := range file.Classes {
		syntax.Inspect(class, func(n syntax.Node) bool {
			span := n.Range()
			if problems == nil && (span.Start < class.Start || span.Start >= span.End || span.End > class.End) {
				t.Fatalf("%T has the span %v in a class of %v", n, span, class.Span)
			}
			return true
		})
	}
}
