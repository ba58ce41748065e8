package arena

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"tickwerk/engines/problem"
)

// compiler is shared, so the tests of this package do not run in parallel.
var compiler = sync.OnceValue(func() *Compiler { return NewCompiler(nil) })

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return DecodeFile("", data).Text
}

func compile(t testing.TB, r Rover) *Program {
	t.Helper()
	p, diagnostics := compiler().Compile(r)
	if p == nil {
		t.Fatalf("%s does not compile: %v", r.Class, &diagnostics[0].Problem)
	}
	return p
}

// roverOf has its members on line 2 and the body of act() on line 3.
func roverOf(class, members, act string) Rover {
	text := "import greenfoot.*; public class " + class + " extends Rover {\n" + members + "\npublic void act() { " + act + " }\n}"
	return Rover{Class: class, Files: []File{{Name: class + ".java", Text: text}}}
}

func matchOf(t testing.TB, rules, ground string, rovers ...Rover) *Match {
	t.Helper()
	setup := Setup{Seed: 1}
	var err error
	if setup.Map, _, err = ParseMap(ground); err != nil {
		t.Fatal(err)
	}
	setup.Rules, _ = Rules(rules)
	for _, r := range rovers {
		setup.Seats = append(setup.Seats, compile(t, r))
	}
	m, err := NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func finished(t testing.TB, m *Match) *Match {
	t.Helper()
	if err := m.Finish(nil); err != nil {
		t.Fatal(err)
	}
	return m
}

func traceOf(m *Match) string {
	var b strings.Builder
	_ = m.WriteTrace(&b)
	return b.String()
}

func troublesOf(m *Match) string {
	var lines []string
	for _, e := range m.Troubles() {
		lines = append(lines, fmt.Sprint(e.Position.Line, " ", e.Why.Code))
	}
	return strings.Join(lines, ", ")
}

// The greenfoot traces were recorded from the original referee.
func TestTraces(t *testing.T) {
	dirs, _ := filepath.Glob("testdata/matches/*")
	if len(dirs) == 0 {
		t.Fatal("no matches")
	}
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			var files []File
			for _, class := range strings.Fields(read(t, dir, "rovers")) {
				files = append(files, File{Name: class + ".java", Text: read(t, dir, class+".java")})
			}
			m := finished(t, matchOf(t, strings.TrimSpace(read(t, dir, "rules")), read(t, dir, "arena.map"), SortFiles(files).Rovers...))
			got, want := strings.Split(traceOf(m), "\n"), strings.Split(read(t, dir, "trace.tsv"), "\n")
			for i := range want {
				if i >= len(got) || got[i] != want[i] {
					t.Fatalf("line %d is %q, want %q; %s", i+1, got[min(i, len(got)-1)], want[i], troublesOf(m))
				}
			}
		})
	}
}

func TestAMisbehavingRoverHarmsOnlyItself(t *testing.T) {
	miner := roverOf("Miner", "", `if (onRock()) { analyzeRock(); convertWater(80, "minerals"); } else if (getX() < 2) drive();`)
	for _, c := range []struct{ members, act, troubles, out string }{
		{"", `while (true) { }`, "3 java.run.steps", "arena.out.idle"},
		{"", `while (true) drehe("links");`, "3 arena.why.spin", "arena.out.limits"},
		{"", `for (int i = 0; i < 50; i++) drehe("links"); while (true) { }`, "3 java.run.steps", "arena.out.limits"},
		{"", `while (true) { try { while (true) { } } catch (Throwable e) { } }`, "3 java.run.steps", "arena.out.idle"},
		{"", `act();`, "3 java.run.depth", "arena.out.idle"},
		{"", `int[] a = null; a[0] = 1;`, "3 java.run.null", "arena.out.idle"},
		{"", `long[][] a = new long[100000][100000];`, "3 java.run.memory", "arena.out.idle"},
		{`String s = "x".repeat(200000);`, `System.out.print(s);`, "3 arena.why.output", "arena.out.idle"},
		{`Rogue() { while (getX() >= 0) { } }`, `fahre();`, "2 java.run.steps, 0 arena.why.unbuilt", "arena.out.idle"},
		{`static int n = 1 / (int) Math.random();`, `fahre();`, "2 java.run.zero, 0 arena.why.unbuilt", "arena.out.idle"},
		{`Rogue(int n) { }`, `fahre();`, "0 java.run.no-constructor", "arena.out.idle"},
		{`Rogue() { fahre(); }`, ``, "2 arena.why.early", "arena.out.idle"},
		{"", `setMineralien(9); getWorld().addObject(new Gestein(), 0, 0); fahre();`, "3 arena.why.cheat, 3 arena.why.too-many", "arena.out.idle"},
		{"", `Rover r = (Rover) getOneObjectAtOffset(0, 1, Rover.class); if (r != null) r.fahre();`, "3 arena.why.stranger", "arena.out.idle"},
		{"", `if (!getWorld().getObjects(Gestein.class).isEmpty() || getOneObjectAtOffset(2, 1, null) != null) act();`, "3 arena.why.far", "arena.out.idle"},
	} {
		m := finished(t, matchOf(t, "standard", ">....\n>.G(80)..", roverOf("Rogue", c.members, c.act), miner))
		end := m.At(m.Round()).Rovers
		if got := troublesOf(m); got != c.troubles || string(end[0].Out.Code) != c.out || end[0].X+end[0].Minerals != 0 || end[1].Minerals != 160 {
			t.Errorf("%s %s: troubles %q, rovers %+v", c.members, c.act, got, end)
		}
	}
}

func TestAHungryRoverIsOutAfterItsStepsForAMatch(t *testing.T) {
	hungry := roverOf("Hungry", "int[] a = new int[400000];", `drehe("links"); for (int i = 0; i < 6; i++) a = a.clone();`)
	m := finished(t, matchOf(t, "standard", ">", hungry))
	if out := m.At(m.Round()).Rovers[0].Out; out.Code != "arena.out.steps" || troublesOf(m) != "" {
		t.Errorf("after %d rounds: %v; %s", m.Round(), out, troublesOf(m))
	}
}

func TestWhatARoverCanAsk(t *testing.T) {
	for expression, want := range map[string]string{
		`getName() + getX() + getY() + getRotation() + getWorld().getWidth() + getWorld().getHeight()`: "Asker11033",
		`hillAt("left") + " " + huegelVorhanden("vorne") + " " + roverAt("right") + " " + isAtEdge()`:  "true false true false",
		`onMark() + " " + meineMarkeVorhanden() + " " + isTouching(Marke.class) + " " + onRock()`:      "true false true false",
		`((Gestein) getOneObjectAtOffset(1, 0, Gestein.class)).getWassergehalt()`:                      "77",
		`((Huegel) getOneObjectAtOffset(0, -1, Huegel.class)).getSteigung() > 30`:                      "true",
		`getOneObjectAtOffset(0, 1, Rover.class).getY() + " " + getIntersectingObjects(null).size()`:   "2 1",
		`drive + " " + drive() + " " + getWater()`:                                                     "1 own 0",
	} {
		asker := roverOf("Asker", `int drive = 1; private String drive() { return "own"; }`, `System.out.print(`+expression+`);`)
		m := matchOf(t, "standard", ".H.\n.(>M)G(77)\n.^.", asker, roverOf("Other", "", ""))
		if _ = m.Step(nil); m.Console(0, 1) != want || troublesOf(m) != "" {
			t.Errorf("%s is %q, want %q; %s", expression, m.Console(0, 1), want, troublesOf(m))
		}
	}
}

func TestEveryListedCallCompilesInBothLanguages(t *testing.T) {
	var act strings.Builder
	for _, call := range API(RuleSet{}) {
		var args []string
		for _, param := range call.Params {
			args = append(args, map[bool]string{true: "1", false: `"x"`}[strings.HasPrefix(param, "int")])
		}
		for _, name := range []string{call.German, call.English} {
			if call.Result != "void" {
				name = call.Result + " v = " + name
			}
			fmt.Fprintf(&act, "{ %s(%s); }\n", name, strings.Join(args, ", "))
		}
	}
	r := roverOf("All", "", act.String())
	r.Files[0].Text = strings.TrimPrefix(r.Files[0].Text, "import greenfoot.*;")
	if m := finished(t, matchOf(t, "standard", ">", r)); strings.Contains(troublesOf(m), "java.") || strings.Contains(troublesOf(m), "cheat") {
		t.Error(troublesOf(m))
	}
}

func TestPracticeWaitsAndCanBeCalledAgain(t *testing.T) {
	m := finished(t, matchOf(t, "practice", ">.....\n......", roverOf("P", "", `while (!huegelVorhanden("vorne")) fahre(); drehe("rechts");`)))
	if r := m.At(m.Round()).Rovers[0]; m.Round() != 3 || r.X != 5 || r.Facing != South || r.Energy != 1000 {
		t.Fatalf("after %d rounds: %+v", m.Round(), r)
	}
	if !m.Again() || finished(t, m).Round() != 4 || m.At(4).Rovers[0].Y != 1 {
		t.Errorf("after calling again: %+v", m.Now().Rovers)
	}
}

func TestSeatsShareNothing(t *testing.T) {
	twin := roverOf("Twin", `static int turns; protected void roverErstellen() { name = "T" + turns; }`, `name = "T" + ++turns; nachricht("hi");`)
	p := compile(t, twin)
	ground, _ := NewMap(3, 3)
	rules, _ := Rules("standard")
	m, _ := NewMatch(Setup{Map: ground, Rules: rules, Seats: []*Program{p, p}})
	finished(t, m)
	if got := fmt.Sprint(m.At(0).Rovers[1].Name, m.At(3).Rovers[1].Name, m.At(3).Rovers[0].Says); got != "T0T3hi" {
		t.Errorf("got %s", got)
	}
}

func TestBeingCancelledChangesNothing(t *testing.T) {
	busy := roverOf("Busy", "", `for (int i = 0; i < 30000; i++) if (i % 9000 == 0) System.out.print(Utils.zufallsInt(9));`)
	whole, cut := finished(t, matchOf(t, "standard", "...", busy, busy)), matchOf(t, "standard", "...", busy, busy)
	cancelled, calls := errors.New("cancelled"), 0
	for !cut.Over() {
		_ = cut.Finish(func() error {
			if calls++; calls%2 == 0 {
				return cancelled
			}
			return nil
		})
	}
	if calls < 40 || cut.Console(-1, 9) != whole.Console(-1, 9) || traceOf(cut) != traceOf(whole) {
		t.Errorf("after %d yields the rovers printed %s, not %s", calls, cut.Console(-1, 9), whole.Console(-1, 9))
	}
}

// Links replay only while this stays as it is.
func TestWhatASeedDecides(t *testing.T) {
	dice := roverOf("Dice", "", `System.out.print(Utils.zufallsInt(100) + " " + Utils.zufallsInt(-5, 5) + " " + Utils.zufallsBool() + " " + `+
		`Utils.zufallsBool(30) + " " + Math.random() + " " + new java.util.Random().nextInt(100) + " " + new Gestein().getWassergehalt() + " " + `+
		`entzieheEnergie() + " " + getEnergie() + "; ");`)
	m := matchOf(t, "greenfoot", "><", dice, dice)
	_ = m.Step(nil)
	if got := fmt.Sprint(m.Console(-1, 1), m.At(1).Rovers[0].Energy); got != "94 -5 true false 0.9132649022663121 38 166 true 1000; 40 3 false false 0.30588218125023947 19 256 true 1000; 805" {
		t.Errorf("got %s", got)
	}
}

func TestWhatCannotTakeASeat(t *testing.T) {
	for text, want := range map[string]problem.Code{
		"":                                    "arena.rover.no-class",
		"class A { void act() { fahre(); } }": "arena.rover.not-a-rover",
		"class A extends Rover { { drehe(links); } }":     "arena.rover.bare-word",
		"class A extends Exception { }":                   "arena.rover.not-a-rover",
		"abstract class A extends Rover { }":              "arena.rover.abstract",
		"class Rover {} public class A extends Rover { }": "arena.rover.not-a-rover",
	} {
		p, diagnostics := compiler().Compile(Rover{Files: []File{{Name: "A.java", Text: text}}})
		if p != nil || len(diagnostics) != 1 || diagnostics[0].Code != want {
			t.Errorf("%q gives %v, want %s", text, diagnostics, want)
		}
	}
}

func TestAMisspeltActEarnsAWarning(t *testing.T) {
	for _, method := range []string{"void Act() { }", "void act(int steps) { }"} {
		p, diagnostics := compiler().Compile(Rover{Files: []File{{Name: "A.java", Text: "class A extends Rover { " + method + " }"}}})
		if p == nil || len(diagnostics) != 1 || diagnostics[0].Code != "arena.rover.no-act" || !diagnostics[0].Warning {
			t.Errorf("%s: got %v", method, diagnostics)
		}
	}
}

func TestOpenedFilesBecomeRoversThatRun(t *testing.T) {
	sorted := SortFiles([]File{
		{Name: "A (1).java", Text: `package a.b; public class A extends Rover { public void act() { System.out.print(new Punkt().x); } }`},
		{Name: "Punkt.java", Text: `class Punkt { int x = 1; }`},
		{Name: "B.java", Text: `class Punkt { int x = 2; } public class B extends Rover { public void act() { System.out.print(new Punkt().x); } }`},
		{Name: "Rover.java", Text: `import greenfoot.*; public class Rover extends Actor { private Display anzeige;
			public void act() { fahre(); System.out.print(getX()); } public void fahre() { move(1); } class Display extends Actor { } }`},
	})
	m := matchOf(t, "standard", ">>>.", append(sorted.Rovers, sorted.Textbook...)...)
	if _ = m.Step(nil); m.Console(-1, 1) != "123" {
		t.Errorf("the rovers printed %q; %s", m.Console(-1, 1), troublesOf(m))
	}
}
