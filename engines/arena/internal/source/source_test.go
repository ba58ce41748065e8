package source

import (
	"fmt"
	"strings"
	"testing"
)

// sorted describes the sorting of files given as "name: text" lines.
func sorted(listing string) string {
	var files []File
	for line := range strings.Lines(strings.TrimSpace(listing)) {
		name, text, _ := strings.Cut(strings.TrimSpace(line), ": ")
		files = append(files, File{name, text})
	}
	s, _ := Sort(files, func() error { return nil })
	names := func(files []File) (names []string) {
		for _, f := range files {
			names = append(names, f.Name)
		}
		return names
	}
	var parts []string
	for _, r := range append(s.Rovers, s.Textbook...) {
		parts = append(parts, fmt.Sprint(r.Class, names(r.Files)))
	}
	return fmt.Sprint(strings.Join(parts, " "), " skipped", names(s.Skipped), " unused", names(s.Unused))
}

func TestSort(t *testing.T) {
	for _, c := range []struct{ name, files, want string }{
		{"inheritance across files", `
			B.java: public class B extends A { Punkt p; }
			A.java: public abstract class A extends Rover { /* Extra */ String s = "Extra"; }
			Punkt.java: record Punkt(int x) {}
			Extra.java: class Extra<T extends Rover> {}`,
			"B[B.java A.java Punkt.java] skipped[] unused[Extra.java]"},
		{"a name resolves in its file first", `
			A.java: class Punkt {} public class A extends Rover { Punkt p; }
			B.java: public class B extends Rover { Punkt p; } class Punkt { int x; }
			C.java: public class C extends Rover { Punkt p; }`,
			"A[A.java] B[B.java] C[C.java A.java B.java] skipped[] unused[]"},
		{"folders and packages", `
			a/R.java: class R extends Rover { util.Punkt p; }
			a/util/Punkt.java: package util; class Punkt {}
			b/R (1).java: class R extends Rover { Punkt p; }`,
			"R[R.java Punkt.java] R[R (1).java] skipped[] unused[]"},
		{"mistakes", `
			A.java: public class A extends Rover { void act() { "
			B.java: public class B extends rover { void act() {} }
			C.java: public clas C extends Rover {}
			D.java: class D extends D { }`,
			"A[A.java] B[B.java] C[C.java] skipped[] unused[D.java]"},
		{"the scenario", `
			Rover.java: public class Rover extends Actor { void fahre() { Referee.fahre(); } }
			Referee.java: public class Referee extends Actor {}
			Planet.java: public class Planet extends greenfoot.World {}
			Utils.java: public class Utils { static int zufallsInt(int max) { return f(max); } }
			A.java: class A extends Rover { Planet p; Utils u; }`,
			"A[A.java] skipped[Rover.java Referee.java Planet.java Utils.java] unused[]"},
		{"a pupil's classes with the scenario's names", `
			Rover (1).java: public class Rover extends Actor { Marke m; }
			Utils.java: class Utils { static int distance() {} }
			Marke.java: class Marke { Utils u; }`,
			"Rover[Rover (1).java Marke.java Utils.java] skipped[] unused[]"},
	} {
		if got := sorted(c.files); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestAuthor(t *testing.T) {
	for text, want := range map[string]string{
		"/** @author  Team   Rot */":    "Team Rot",
		" * @author: pupil-07\n * more": "pupil-07",
		" * @author (Ihr Name) \n":      "",
		"class A {}":                    "",
	} {
		if got := authorOf(text); got != want {
			t.Errorf("the author of %q is %q, want %q", text, got, want)
		}
	}
}

func FuzzScan(f *testing.F) {
	f.Add(`package a; public class A<T> extends b.Rover { char c = '\''; String s = """ x """; }`)
	f.Fuzz(func(t *testing.T, text string) {
		s, _ := Sort([]File{{"A.java", text}}, func() error { return nil })
		if n := len(s.Rovers) + len(s.Textbook) + len(s.Skipped) + len(s.Unused); n != 1 {
			t.Errorf("one file is sorted into %d places", n)
		}
	})
}
