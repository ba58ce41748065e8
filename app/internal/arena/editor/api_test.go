package editor

import (
	"strings"
	"testing"

	"tickwerk/engines/arena"
)

func TestEveryCallThatTheReferenceTypesCompiles(t *testing.T) {
	rules, _ := arena.Rules("standard")
	var body strings.Builder
	for _, entry := range API(rules) {
		body.WriteString(strings.TrimSuffix(entry.Example(), ";") + ";\n")
	}
	text := "public class All extends Rover { public void act() {\n" + body.String() + "} }"
	rover := arena.Rover{Files: []arena.File{{Name: "All.java", Text: text}}}
	if _, diagnostics := arena.NewCompiler(nil).Compile(rover); len(diagnostics) > 0 {
		t.Errorf("%v in\n%s", diagnostics[0].Error(), text)
	}
}
