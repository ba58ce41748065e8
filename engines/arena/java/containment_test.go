package java_test

import (
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/arena/java/vm"
)

func TestLimitsEndTheTurn(t *testing.T) {
	const spin = "while (true) { }"
	for name, c := range map[string]struct {
		act, members string
		want         vm.FailureKind
	}{
		"endless loop":        {spin, "", vm.TooManySteps},
		"catching everything": {`while (true) try { ` + spin + ` } catch (Throwable e) { System.out.print("caught"); }`, "", vm.TooManySteps},
		"finally":             {`try { ` + spin + ` } finally { System.out.print("finally"); }`, "", vm.TooManySteps},
		"throwing":            {"while (true) try { int n = 1 / act; } catch (Exception e) { }", "int act;", vm.TooManySteps},
		"overflow in finally": {"try { act(); } finally { act(); }", "", vm.TooManySteps},
		"work in the library": {"int[] a = new int[500000]; while (true) Arrays.fill(a, 1);", "", vm.TooManySteps},
		"work in a native":    {`String s = "a".repeat(500000); while (true) s.indexOf('b');`, "", vm.TooManySteps},
		"large garbage":       {"while (true) { int[] a = new int[1000000]; }", "", vm.TooManySteps},
		"long remainders":     {"double x = 1e308, y = 3e-308, z; while (true) z = x % y;", "", vm.TooManySteps},
		"in a callback":       {"new ArrayList<>(List.of(1, 2)).sort((a, b) -> { " + spin + " });", "", vm.TooManySteps},
		"static initialiser":  {"new Slow();", "static class Slow { static { if (true) " + spin + " } }", vm.TooManySteps},
		"recursion":           {"act();", "", vm.TooDeep},
		"library recursion":   {"List<Object> l = new ArrayList<>(); l.add(l); l.hashCode();", "", vm.TooDeep},
		"constructors":        {"new Deep();", "static class Deep { Deep next = new Deep(); }", vm.TooDeep},
		"one huge array":      {"long[] a = new long[Integer.MAX_VALUE];", "", vm.TooMuchMemory},
		"a huge grid":         {"long[][] a = new long[100000][100000];", "", vm.TooMuchMemory},
		"huge dimensions":     {"int n = Integer.MAX_VALUE; Object a = new int[9][n][n][n][n];", "", vm.TooMuchMemory},
		"doubling string":     {`String s = "x"; while (true) s += s;`, "", vm.TooMuchMemory},
		"catching the lack":   {`try { long[] a = new long[9000000]; } catch (Throwable e) { System.out.print("caught"); }`, "", vm.TooMuchMemory},
		"two halves":          {"byte[] a = new byte[9000000], b = new byte[9000000];", "", vm.TooMuchMemory},
	} {
		t.Run(name, func(t *testing.T) {
			program := compileMain(t, "\nvoid act() { "+c.act+" } "+c.members)
			var steps []int64
			for _, fuel := range []int64{turnSteps, 9973} {
				p := seat(t, program)
				finish(p.Machine, fuel)
				for range 2 {
					before := p.Steps()
					p.begin()
					failure := finish(p.Machine, fuel)
					if failure == nil || failure.Kind != c.want || !failure.Kind.IsLimit() {
						t.Fatalf("got %+v, want kind %d", failure, c.want)
					}
					if at := failure.Problem.Position; at.File != "Main.java" || at.Line != 2 {
						t.Errorf("blames %v", at)
					}
					if used := p.Steps() - before; used > turnSteps {
						t.Errorf("took %d steps", used)
					}
				}
				if len(p.Output()) > 0 {
					t.Errorf("ran on and printed %q", p.Output())
				}
				steps = append(steps, p.Steps())
			}
			if steps[0] != steps[1] {
				t.Errorf("steps depend on the slices: %v", steps)
			}
		})
	}
}

func TestAConstructorIsLimitedToo(t *testing.T) {
	p := seat(t, compileMain(t, "String name = \"early\";\nMain() { while (name != null) { } }"))
	failure := finish(p.Machine, 1000)
	if failure == nil || failure.Problem.Error() != "Main.java:2: java.run.steps(1000000)" {
		t.Fatalf("got %+v", failure)
	}
	if name := p.Text(p.Field(p.object, "name").Ref()); name != "early" {
		t.Errorf("name is %q", name)
	}
}

func TestHoardingStopsAtTheLimit(t *testing.T) {
	p := newPlayer(t, `List<int[]> all = new ArrayList<>(); int megabytes;
		void act() { if (megabytes < 0) all.clear(); all.add(new int[1 << 18]); megabytes = all.size(); }`)
	failures := 0
	for range 30 {
		if failure := p.turn(); failure != nil && failure.Kind == vm.TooMuchMemory {
			failures++
		}
	}
	if held := p.Field(p.object, "megabytes").Int(); held < 15 || held > 18 || failures != 30-int(held) {
		t.Fatalf("holds %d MB after %d failures", held, failures)
	}
	p.SetField(p.object, "megabytes", -1)
	if failure := p.turn(); failure != nil {
		t.Errorf("still fails after letting go: %v", failure.Problem)
	}
}

func TestGarbageDoesNotCount(t *testing.T) {
	for name, act := range map[string]string{
		"a large local":       "int[] a = new int[3000000]; a[5] = 1;",
		"a replaced field":    "kept = null; kept = new byte[12000000];",
		"one after the other": "first(); second(1, 2);",
		"growing sizes":       "kept = new Object[] {kept == null ? null : ((Object[]) kept)[0], new byte[size += 150000]};",
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, `Object kept; int size;
				void first() { int a = 1, b = 2, c = 3; byte[] large = new byte[9000000]; }
				void second(int a, int b) { byte[] large = new byte[9000000]; int c = 1, d = 2, e = 3; }
				void act() { `+act+` }`)
			for turn := range 40 {
				if failure := p.turn(); failure != nil {
					t.Fatalf("turn %d: %v", turn, failure.Problem)
				}
			}
		})
	}
}

func TestOutputIsCutAtItsLimit(t *testing.T) {
	p := newPlayer(t, `void act() { for (int i = 0; i < 1000; i++) System.out.print("ä".repeat(99) + "\n"); }`)
	for range 8 {
		if failure := p.turn(); failure != nil {
			t.Fatal(failure.Problem)
		}
	}
	want := strings.Repeat(strings.Repeat("ä", 99)+"\n", 8000)
	if got := string(p.Output()); !p.OutputCut() || len(got) < limits.Output-1 || len(got) > limits.Output || !strings.HasPrefix(want, got) {
		t.Errorf("kept %d bytes, cut: %v", len(got), p.OutputCut())
	}
}

func TestUncaughtExceptions(t *testing.T) {
	for _, c := range []struct{ members, problem, trace string }{
		{
			"int[] a;\nvoid act() {\nstore(); }\nvoid store() { a[0] = 1; }",
			`Main.java:4: java.run.null(java.lang.NullPointerException: Cannot store to int array because "this.a" is null)`,
			"\tat Main.store(Main.java:4)\n\tat Main.act(Main.java:3)\n",
		},
		{
			"void act() {\nnew ArrayList<String>().get(0); }",
			"Main.java:2: java.run.index(java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0)",
			"\tat Main.act(Main.java:2)\n",
		},
		{
			"static class A {\nstatic int n = 1 / \"\".length(); }\nvoid act() { A.n++; }",
			"Main.java:2: java.run.zero(java.lang.ArithmeticException: / by zero)",
			"\tat Main.act(Main.java:3)\nCaused by: java.lang.ArithmeticException: / by zero\n\tat Main$A.<clinit>(Main.java:2)\n\tat Main.act(Main.java:3)\n",
		},
		{
			`void act() { throw new Error("stored") { public String getMessage() { return "own"; } }; }`,
			"Main.java:1: java.run.exception(Main$1: own)", "Main$1: own\n\tat Main.act(Main.java:1)\n",
		},
		{
			`void act() { throw new Error("stored") { public String getMessage() { while (true) { } } }; }`,
			"Main.java:1: java.run.exception(Main$1: stored)", "\tat Main.act(Main.java:1)\n",
		},
		{
			`void act() { throw new Error("stored") { public String getMessage() { throw this; } }; }`,
			"Main.java:1: java.run.exception(Main$1: stored)", "\tat Main.act(Main.java:1)\n",
		},
	} {
		failure := newPlayer(t, c.members).turn()
		if failure == nil || failure.Kind != vm.Exception || failure.Problem.Error() != c.problem || !strings.HasSuffix(failure.StackTrace(), c.trace) {
			t.Errorf("%s\n got %v\n%s", c.members, failure.Problem, failure.StackTrace())
		}
	}
}

func TestMachinesShareNothing(t *testing.T) {
	program := compileMain(t, `static int turns; static List<Object> all = new ArrayList<>();
		void act() { all.add(this); System.out.print(++turns + " " + all.size() + " " + new Object().hashCode() + " " + Math.random()); }`)
	var outputs []string
	for range 2 {
		p := seat(t, program)
		finish(p.Machine, turnSteps)
		p.turn()
		outputs = append(outputs, string(p.Output()))
	}
	// Replays depend on the identity hash, through the order of a HashSet.
	if !strings.HasPrefix(outputs[0], "1 1 506873311 0.") || len(slices.Compact(outputs)) != 1 {
		t.Errorf("got %q", outputs)
	}
}

func TestMemoryStillHeldIsBlamedOnTheNewTurn(t *testing.T) {
	p := newPlayer(t, "int n;\nvoid act() { n++; }")
	p.Pin(p.NewArray("byte", 9000000))
	p.Pin(p.NewArray("byte", 9000000))
	if failure := p.turn(); failure == nil || failure.Problem.Error() != "Main.java:2: java.run.memory(16)" {
		t.Errorf("got %+v", failure)
	}
}

func TestADroppedInitialiserRunsAgain(t *testing.T) {
	program := compileMain(t, "static class A { static int n = 1; static { n += 4; } } int seen; void act() { seen = A.n; }")
	for steps := range int64(12) {
		p := seat(t, program)
		finish(p.Machine, turnSteps)
		p.begin()
		p.Run(steps)
		if p.turn(); p.Field(p.object, "seen") != 5 {
			t.Errorf("after dropping a call at step %d the field is %d", steps, p.Field(p.object, "seen"))
		}
	}
}

func TestLargeFramesReachTheDepthLimit(t *testing.T) {
	p := newPlayer(t, "int deepest; void act() { dive(1); } void dive(int n) { deepest = n; "+numbered("int x# = n;", 200)+" dive(n + 1); }")
	if failure := p.turn(); failure == nil || failure.Kind != vm.TooDeep || p.Field(p.object, "deepest") != 1999 {
		t.Errorf("got %+v at depth %d", failure, p.Field(p.object, "deepest"))
	}
}
