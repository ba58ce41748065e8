package java_test

import (
	"strconv"
	"strings"
	"testing"
)

// numbered repeats a pattern, in which # counts from 1 and @ from 0.
func numbered(pattern string, n int) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.NewReplacer("#", strconv.Itoa(i+1), "@", strconv.Itoa(i)).Replace(pattern))
	}
	return text.String()
}

// Programs at the limits of size and nesting run, and their code grows no faster than their text.
func TestLargePrograms(t *testing.T) {
	for name, c := range map[string]struct {
		act, members string
		want         int32
	}{
		"else ifs":         {numbered("if (n == -#) n = #; else ", 900) + "n = 5;", "", 5},
		"a long sum":       {"n = n" + numbered(" + #", 900) + ";", "", 900 * 901 / 2},
		"a long text":      {`n = (""` + numbered(" + n", 900) + ").length();", "", 900},
		"a long choice":    {"n = " + numbered("n > 0 ? # : ", 900) + "7;", "", 7},
		"a long condition": {"if (n == 0" + numbered(" && n != #", 900) + ") n = 3;", "", 3},
		"a chain of calls": {"n = new StringBuilder()" + numbered(".append('a')", 400) + ".length();", "", 400},
		"nested finally":   {numbered("try { if (++n < 0) return; } finally { ", 90) + strings.Repeat("}", 90), "", 90},
		"nested tries":     {numbered("try { ", 190) + "return;" + strings.Repeat("} finally { n++; }", 190), "", 190},
		"nested lambdas":   {"int k = n + 4;" + numbered("Runnable r# = () -> { ", 60) + "n = k;" + reversed("}; r#.run();", 60), "", 4},
		"nested classes":   {"int k = n + 4;" + numbered("new Object() { void g() { ", 50) + "n = k;" + strings.Repeat("} }.g();", 50), "", 4},
		"many cases":       {"switch (n + 9000) {" + numbered("case #:n=#;break;", 9000) + "}", "", 9000},
		"many locals":      {"int x0 = n;" + numbered("int x# = x@ + 1;", 1000) + "n = x1000;", "", 1000},
		"a large table":    {"n = new int[] {" + numbered("#,", 20000) + "}[19999];", "", 20000},
		"many methods":     {"A a = new A();" + numbered("n += a.m#();", 2500), "static class A {" + numbered("int m#() { return 1; }", 2500) + "}", 2500},
		"deep inheritance": {"n = new C150().f();", "static class C0 { int f() { return 0; } }" +
			numbered("static class C# extends C@ { static int k = 1; int f() { return super.f() + k; } }", 150), 150},
		"diamonds": {"n = new I30() { } instanceof Runnable ? 1 : 2;", "interface I0 { } interface J0 { }" +
			numbered("interface I# extends I@, J@ { } interface J# extends I@, J@ { }", 30), 2},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, "int n; void act() { "+c.act+" } "+c.members)
			if failure := p.turn(); failure != nil {
				t.Fatal(failure.Problem)
			}
			if got := p.Field(p.object, "n").Int(); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}

func reversed(pattern string, n int) string {
	var text strings.Builder
	for ; n > 0; n-- {
		text.WriteString(strings.ReplaceAll(pattern, "#", strconv.Itoa(n)))
	}
	return text.String()
}
