package source

import (
	"errors"
	"strings"
	"testing"

	"tickwerk/engines/problem"
)

// In these texts # is the class, and ~ something else of the same name.
func TestRenameClass(t *testing.T) {
	for _, text := range []string{
		`/** A ~ drives. */ public class # extends Rover { public #() { name = "~"; } # twin = new #(); } // ~`,
		`class # { @Deprecated #(int n) throws Error { ~(); this.~(); } void ~() { Runnable r = this::~; char c = '"'; # x; } }`,
		`package a.b; record #(int x) { # { } static Object o = new a.b.#(Math.~), p = #.class; a.b.# q; }`,
		"class # { String s = \"\"\"\n ~ \"\"\"; #[] all; void broken( { # }",
	} {
		spell := func(class string) string { return strings.NewReplacer("#", class, "~", "Old").Replace(text) }
		got, err := RenameClass([]File{{"Old.java", spell("Old")}}, "Old", "Größer")
		if err != nil || got[0] != (File{"Old.java", spell("Größer")}) {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestRenamingNeverMergesTwoNames(t *testing.T) {
	files := []File{{"A.java", "class A extends Rover { Punkt p; }"}, {"Punkt.java", "class Punkt { A a; }"}}
	for _, to := range []string{"Punkt", "Rover"} {
		if _, err := RenameClass(files, "A", to); !errors.Is(err, problem.New("arena.screen.taken-class")) {
			t.Errorf("renaming to %s: %v", to, err)
		}
	}
	if got, err := RenameClass(files, "Rover", "B"); err != nil || got[0] != files[0] {
		t.Errorf("a class that is not declared: %v, %v", got, err)
	}
}
