package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func nested(before, middle, after string, n int) string {
	return strings.Repeat(before, n) + middle + strings.Repeat(after, n)
}

// chainOf writes a form n times, with its number and the next.
func chainOf(form string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, form, i, i+1)
	}
	return text.String()
}

// A worker has a small stack. The deepest programs that the limits allow must fit it, at every stage.
func TestJavaAsDeepAsAllowedRuns(t *testing.T) {
	t.Parallel()
	shapes := []struct{ class, members, want string }{
		{"ElseIfs", "int f() { " + chainOf("if (x == -%d) return %d; else ", 950) + "return 7; }", "7"},
		{"Sum", "int f() { return " + nested("x + ", "x", "", 950) + "; }", "951"},
		{"Text", `int f() { return (""` + nested("", "", " + x", 950) + ").length(); }", "950"},
		{"Conditions", "int f() { return " + nested("x > 0 && ", "true", "", 950) + " ? 1 : 0; }", "1"},
		{"Choices", "int f() { return " + nested("x < 0 ? 0 : ", "2", "", 950) + "; }", "2"},
		{"Calls", "int f() { return new StringBuilder()" + nested("", "", ".append(x)", 950) + ".length(); }", "950"},
		{"Arguments", "<T> T same(T t) { return t; } int f() { return " + nested("Math.abs(", "same(same(x))", ")", 190) + "; }", "1"},
		{"Blocks", "int f() { " + nested("for (;;) { try { ", "return 3;", " } finally { x += 0; } }", 95) + " }", "3"},
		{"Lambdas", "int get(java.util.function.IntSupplier s) { return s.getAsInt(); } int f() { return " + nested("get(() -> ", "x", ")", 95) + "; }", "1"},
		{"Classes", "int f() { return " + nested("new Object() { int g() { return ", "x", "; } }.g()", 60) + "; }", "1"},
		{"Constants", chainOf("static final int K%d = Constants.K%d + 1; ", 1000) + "static final int K1000 = 0; int f() { return K0; }", "1000"},
		{"Initialisers", chainOf("static class C%d { static int n = C%d.n + 1; } ", 900) + "static class C900 { static int n; } int f() { return C0.n; }", "900"},
		{"Links", "record Link(Link next) { } Link all; int f() { if (all == null) for (int i = 0; i < 50000; i++) all = new Link(all); return new byte[9000000].length; }", "9000000"},
		{"Patterns", "record R(Object o) { } int f() { Object o = x; for (int i = 0; i < 180; i++) o = new R(o); return switch (o) { case " +
			nested("R(", "Integer n", ")", 180) + " -> n; case " + nested("R(", "var n", ")", 180) + " -> 2; default -> 3; }; }", "1"},
		{"Recursion", "int f() { try { return f(); } catch (StackOverflowError e) { return 4; } }", "4"},
		{"Groups", `int f() { try { "x".matches("(".repeat(5000)); } catch (RuntimeException | StackOverflowError e) { return 5; } return 0; }`, "5"},
	}
	files := []file{arenaField}
	var classes []string
	for _, shape := range shapes {
		// The first round is long enough to have the second run as translated code.
		files = append(files, arenaRover(shape.class, shape.members+`
			int x = 1, rounds;
			public void act() {
				if (++rounds <= 2) System.out.println("`+shape.class+` " + rounds + " " + f());
				if (rounds == 1) while (true) { }
			}`))
		classes = append(classes, shape.class)
	}
	v := visit(t, desktop)
	v.arenaSeat(files...)
	v.untilArenaSeats(strings.Join(classes, ","))
	v.press("arena-finish")
	v.el("arena-result")
	console := v.download("arena-save-console").content
	for _, shape := range shapes {
		for round := 1; round <= 2; round++ {
			if want := fmt.Sprintln(shape.class, round, shape.want); !strings.Contains(console, want) {
				t.Errorf("the console lacks %q", want)
			}
		}
	}
}

func TestJavaBeyondItsLimitsIsRefused(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.arenaSeat(arenaField, arenaMiner)
	v.press("arena-edit")
	for _, c := range []struct{ members, want string }{
		{"int n = " + nested("(", "1", ")", 20_000) + ";", "200"},
		{"int n = " + nested("1+", "1", "", 20_000) + ";", "1,000"},
		{chainOf("static final int K%d = Miner.K%d + 1;\n", 5000) + "static final int K5000 = 0;", "too"},
		{"public void act() { fahre()\n}\nint n = true;", "semicolon"},
	} {
		v.replaceCode("\npublic class Miner extends Rover {\n" + c.members + "\n}")
		v.untilText("arena-message", c.want)
	}
}
