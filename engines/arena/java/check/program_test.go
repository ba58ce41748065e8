package check_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/lib"
	"tickwerk/engines/arena/java/syntax"
)

var host = fstest.MapFS{
	"Robot.java": {Data: []byte(`public class Robot {
		protected String name;
		int secret;
		void tick() { }
		@Yielding public final void drive() { }
		@Yielding public void turn(String side) { }
		@Unavailable public native void fly();
	}`)},
	"Engine.java":       {Data: []byte(`class Engine { }`)},
	"world/Sound.java":  {Data: []byte(`package world; @Unavailable public class Sound { }`)},
	"world/Ground.java": {Data: []byte(`package world; public class Ground { }`)},
}

// summary checks the first file as the root of all, and returns the files reached and the findings.
func summary(l *check.Library, namesAndTexts ...string) string {
	var files []*syntax.File
	for i := 0; i < len(namesAndTexts); i += 2 {
		files = append(files, parse(namesAndTexts[i], namesAndTexts[i+1]))
	}
	program := l.Check(files, files[0])
	var parts []string
	for _, file := range program.Files {
		parts = append(parts, file.Name)
	}
	for _, d := range program.Diagnostics {
		parts = append(parts, d.File+": "+note(d))
	}
	return strings.Join(parts, "; ")
}

func TestNamesAcrossFiles(t *testing.T) {
	tests := []struct {
		name, want string
		files      []string
	}{
		{"an unrelated broken file fails nobody", "A", []string{"A", "class A { }", "B", "class B {", "C", "class C { int n = true; }"}},
		{"files are reached through others", "A; B; C; C: error mismatch(boolean, int)",
			[]string{"A", "class A extends B { }", "B", "class B { C c; }", "C", "class C { int n = true; }"}},
		{"a broken file speaks for itself", "A; B; B: error java.syntax",
			[]string{"A", "class A extends B { void f() { g(); } }", "B", "class B { void g() { int n } }"}},
		{"even if its class is lost", "A; B.java; B.java: error java.syntax", []string{"A", "class A { B b; }", "B.java", "/* class B { }"}},
		{"the own file comes first", "A", []string{"A", "class A { int n = new P().x; } class P { int x; }", "B", "class P { }", "C", "class P { }"}},
		{"two others are ambiguous", "A; A: error class-in-two-files(P, B, C)", []string{"A", "class A { P p; P q; }", "B", "class P { }", "C", "class P { }"}},
		{"but only if used", "A", []string{"A", "class A { }", "B", "class P { }", "C", "class P { }"}},
		{"a user's class hides the library's", "A; L", []string{"A", "import java.util.*; class A { int n = new List().own; }", "L", "class List { int own; }"}},
		{"even one of java.lang", "A; S", []string{"A", `class A { int n = new String().own + "a".length(); }`, "S", "class String { int own; }"}},
		{"an import by name comes before other files", "A", []string{"A", "import java.util.List; class A { List<A> all; }", "L", "class List { }"}},
		{"packages do not keep users apart", "A; B; C", []string{
			"A", "package one; import two.B; import three.*; class A { int n = new B().n + new three.C().n; }",
			"B", "package two; class B { int n; }", "C", "package three; class C { int n; }"}},
		{"static and nested imports", "A; B", []string{
			"A", "import static p.B.*; import p.B.In; class A { In in; int n = N + f(); }",
			"B", "package p; class B { static int N; static int f() { return 1; } class In { } }"}},
		{"a file's name is free", "Rover (1).java", []string{"Rover (1).java", "public class Other { }"}},
	}
	for _, test := range tests {
		got := summary(library(), test.files...)
		if got != test.want && (!strings.HasSuffix(test.want, "java.syntax") || !strings.HasPrefix(got, test.want) || strings.Count(got, "error") != 1) {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestHostClasses(t *testing.T) {
	l := check.NewLibrary(lib.Sources(), host)
	for members, want := range map[string]string{
		`private static int drive() { return 1; } int n = drive();`:       "",
		`int turn(Object side) { return 1; } int n = turn("left");`:       "",
		`void turn(int a, int b) { turn("left"); drive(); }`:              "",
		`@Override public void turn(String side) { super.turn(side); }`:   "",
		`String secret; static int tick() { return 1; } class Engine { }`: "",
		`String other(Robot r) { return r.name; }`:                        "",
		`int n = secret;`:                "unknown-variable(secret)",
		`void f() { tick(); }`:           "unknown-method(tick, A)",
		`Engine e;`:                      "unknown-class(Engine)",
		`void f() { fly(); }`:            "unavailable(Robot.fly)",
		`world.Ground g; world.Sound s;`: "unavailable(world.Sound)",
		`@Yielding void f() { }`:         "unknown-class(Yielding)",
		`interface I { void drive(); } static class B extends Robot implements I { }`:         "unimplemented(B, drive(), I)",
		`static class B extends Robot { int drive() { return 1; } } int n = new B().drive();`: "",
	} {
		if strings.HasPrefix(want, "unavailable") {
			want = "; A: warning " + want
		} else if want != "" {
			want = "; A: error " + want
		}
		if got := summary(l, "A", "class A extends Robot { "+members+" }"); got != "A"+want {
			t.Errorf("%s: got %q, want %q", members, got, "A"+want)
		}
	}
}

func TestAYieldingMethodIsNotOverridden(t *testing.T) {
	l := check.NewLibrary(lib.Sources(), host)
	user := l.Check(nil, parse("A", "class A extends Robot { public void turn(String side) { } void tick() { } }")).Classes[0]
	for _, name := range []string{"turn", "tick"} {
		if m := l.Class("Robot").MethodsNamed(name)[0]; user.Implementation(m) != m {
			t.Errorf("the user's %s takes the place of the library's", name)
		}
	}
}

func TestLibraryMistakesShowOnDemand(t *testing.T) {
	l := check.NewLibrary(lib.Sources(), fstest.MapFS{"Bad.java": {Data: []byte("public class Bad { public int f() { return true; } }")}})
	if err := l.Check(nil, parse("A", "class A { int n = new Bad().f(); }")).Err(); err != nil {
		t.Error("a library body was checked too early:", err)
	}
	const want = "Bad.java:1:44: java.check.mismatch(boolean, int)"
	if _, err := check.Body(l.Class("Bad").Methods()[0]); fmt.Sprint(err) != want {
		t.Errorf("Body: got %v, want %v", err, want)
	}
	if got := l.Verify(); len(got) != 1 || got[0].Error() != want {
		t.Errorf("Verify: got %v, want only %v", got, want)
	}
}

func BenchmarkCheck500Lines(b *testing.B) {
	var text strings.Builder
	text.WriteString("import java.util.*; import java.util.function.*; import java.io.*;\n")
	for _, path := range programs(b, "../testdata/conformance/typing/[G-I]*.java") {
		if source := read(b, path); strings.Count(text.String(), "\n") < 500 {
			text.WriteString(source[strings.Index(source, "public class"):])
		}
	}
	file := parse("Test.java", text.String())
	for b.Loop() {
		if err := library().Check(nil, file).Err(); err != nil {
			b.Fatal(err)
		}
	}
}
