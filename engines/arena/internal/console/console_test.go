package console

import (
	"strings"
	"testing"

	"tickwerk/engines/arena/internal/cockpit"
	"tickwerk/engines/arena/internal/source"
)

var library = NewLibrary(cockpit.Classes())

// program has the body of main on line 3.
func program(body string) []source.File {
	return []source.File{{Name: "Main.java", Text: "import java.util.*; import java.io.*;\n" +
		"public class Main { public static void main(String[] args) throws Exception {\n" + body + "\n}\n" +
		"static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); } }"}}
}

func start(t *testing.T, body string) *Run {
	t.Helper()
	code, diagnostics := Compile(library, program(body), "Main")
	if len(diagnostics) > 0 {
		t.Fatalf("%s: %v", body, diagnostics[0].Error())
	}
	r, err := Start(code, "Main", 1, 3_000_000)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func goOn(t *testing.T, r *Run) {
	t.Helper()
	if err := r.Continue(func() error { return nil }); err != nil {
		t.Fatal(err)
	}
}

func TestRuns(t *testing.T) {
	const scanner = "Scanner in = new Scanner(System.in); "
	// Each line of input is typed once the run waits. "^D" ends the input.
	for _, c := range []struct{ body, input, output, end string }{
		{scanner + `System.out.print("? "); System.out.print(in.nextInt() + in.nextInt());`, "3|4", "? 3\n4\n7", "returned"},
		{scanner + `System.out.print(in.nextLine().length());`, "Größe 🚀", "Größe 🚀\n8", "returned"},
		{scanner + `System.out.print("[" + in.nextLine() + "]");`, "", "\n[]", "returned"},
		{scanner + `int sum = 0; while (in.hasNextInt()) sum += in.nextInt(); System.out.print(sum);`, "1 2|3|^D", "1 2\n3\n6", "returned"},
		{scanner + `in.nextLine();`, "^D", "", "failed Main.java:3: java.run.empty(java.util.NoSuchElementException: No line found)"},
		{scanner + `in.nextInt();`, "x", "x\n", "failed Main.java:3: java.run.input(java.util.InputMismatchException)"},
		{scanner + `for (int i = 0; i < 3; i++) { in.nextLine(); for (int n = 0; n < 500000; n++) { } }`, "a|b|c", "a\nb\nc\n", "returned"},
		{`var in = new BufferedReader(new InputStreamReader(System.in)); for (String s; (s = in.readLine()) != null; ) System.out.print(s + ".");`,
			"ä||^D", "ä\nä.\n.", "returned"},
		{`try { System.exit(0); } finally { System.out.print("no"); }`, "", "", "returned"},
		{`System.exit(3);`, "", "", "returned Main.java:3: arena.program.exit(3)"},
		{`System.out.print(depth(10000));`, "", "10000", "returned"},
		{`depth(-1);`, "", "", "failed Main.java:5: java.run.depth(20000)"},
		{`while (true) { }`, "", "", "failed Main.java:3: arena.program.steps(3000000)"},
		{`new Rover().drive();`, "", "", "failed Main.java:3: arena.program.no-world"},
		{`System.out.print(Utils.randomInt(1));`, "", "0", "returned"},
	} {
		r := start(t, c.body)
		for line := range strings.SplitSeq(c.input, "|") {
			if goOn(t, r); r.State != Waiting {
				break
			} else if line == "^D" {
				r.EndInput()
			} else {
				r.Type(line)
			}
		}
		goOn(t, r)
		end := string(r.State)
		if r.Why != nil {
			end += " " + r.Why.Error()
		}
		if string(r.Output()) != c.output || end != c.end {
			t.Errorf("%s\nprinted %q and %s\nwant    %q and %s", c.body, r.Output(), end, c.output, c.end)
		}
	}
}

func TestEndlessOutputIsStopped(t *testing.T) {
	r := start(t, `String line = "x".repeat(999); while (true) System.out.println(line);`)
	if goOn(t, r); r.State != Failed || r.Why.Error() != "Main.java:3: arena.program.output(1)" || len(r.Output()) != maxOutput {
		t.Errorf("%s after %d bytes: %v", r.State, len(r.Output()), r.Why)
	}
}

func TestStopNamesTheLine(t *testing.T) {
	r := start(t, "while (true) { }")
	err := r.Continue(func() error {
		r.Stop()
		return nil
	})
	if err != nil || r.State != Stopped || r.Why.Error() != "Main.java:3: arena.program.stopped" {
		t.Errorf("%s: %v, %v", r.State, r.Why, err)
	}
}

func TestAMainThatJavaWouldNotStartIsAnError(t *testing.T) {
	for header, starts := range map[string]bool{
		"static void main(String... a)": true, "static void main(String a[])": true, "static void main(java.lang.String[] a)": true,
		"void main(String[] a)": false, "static void main()": false, "void main()": false, "static void main(int[] a)": false,
	} {
		code, diagnostics := Compile(library, []source.File{{Name: "A.java", Text: "class A {\npublic " + header + " { } }"}}, "A")
		if starts != (code != nil) || !starts && !strings.Contains(diagnostics[0].Error(), "A.java:2:1: arena.program.main") {
			t.Errorf("%s: %v", header, diagnostics)
		}
	}
}
