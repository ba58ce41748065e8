package arena

import (
	"strings"
	"testing"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/engines/arena"
)

func TestSplitName(t *testing.T) {
	for name, want := range map[string][2]string{
		"Rover (1).java": {"Rover (1)", ".java"}, "FELD.MAP": {"FELD", ".map"}, "a.b.java.TXT": {"a.b", ".java"},
		"notes.txt": {"notes", ""}, "ȺȺȺȺȺȺȺ.Java": {"ȺȺȺȺȺȺȺ", ".java"},
	} {
		if stem, extension := splitName(name); [2]string{stem, extension} != want {
			t.Errorf("%s: %q and %q", name, stem, extension)
		}
	}
}

func TestEveryCallThatTheReferenceTypesCompiles(t *testing.T) {
	rules, _ := arena.Rules(lineup.Standard)
	var body strings.Builder
	for _, entry := range apiEntries(rules) {
		body.WriteString(strings.TrimSuffix(entry.example(), ";") + ";\n")
	}
	text := "public class All extends Rover { public void act() {\n" + body.String() + "} }"
	if _, diagnostics := arena.NewCompiler(nil).Compile(arena.Rover{Files: []arena.File{{Name: "All.java", Text: text}}}); len(diagnostics) > 0 {
		t.Errorf("%v in\n%s", diagnostics[0].Error(), text)
	}
}

func TestFastStrokeHasNoGapsAndMayLeaveTheMap(t *testing.T) {
	p := newPainter()
	p.follow(lineup.Lineup{Map: lineup.Map{File: arena.File{Text: "// Feld\n>...\n....\n....\n"}}})
	p.cursor = arena.Point{X: 0, Y: 0}
	p.drag(arena.Point{X: 6, Y: 6})
	if got, want := p.written(p.terrain), "// Feld\n>...\n.H..\n..H.\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
