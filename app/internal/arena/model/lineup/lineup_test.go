package lineup

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tickwerk/app/internal/link"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

func classes(l Lineup) string {
	var names []string
	for _, r := range l.Seats {
		names = append(names, r.Class)
	}
	return strings.Join(names, ",")
}

func guest(class string) *Rover { return &Rover{Rover: arena.Template(class, "en")} }

func TestLinksWrittenByHand(t *testing.T) {
	g := NewLibrary(nil, "de", nil, nil)
	usual := classes(g.First())
	for _, c := range []struct {
		query, seats, terrain, rules string
		seed                         uint64
		fault                        problem.Code
	}{
		{"map=Oases&rovers=scout,%20Bumper,Scout&rules=greenfoot&seed=7", "Scout,Bumper,Scout", "oases", "greenfoot", 7, ""},
		{"rovers=", "", "crater", Standard, 1, ""},
		{"rovers=Scout,Nobody,Saver&seed=3", "Scout,Saver", "crater", Standard, 3, "arena.link.unknown-rover"},
		{"map=venus&rules=practice", usual, "crater", Practice, 1, "arena.link.unknown-map"},
		{"rules=chess", usual, "crater", Standard, 1, "arena.rules.unknown"},
		{"seed=-1", usual, "crater", Standard, 1, "link.number"},
		{"rovers=" + strings.Repeat("Scout,", 33), strings.Repeat(",Scout", 32)[1:], "crater", Standard, 1, "arena.screen.too-many-seats"},
	} {
		l, named, err := g.FromParameters(link.Parse("#/arena?" + c.query))
		if !named || classes(l) != c.seats || l.Map.Name != c.terrain || l.Rules.Name != c.rules || l.Seed != c.seed {
			t.Errorf("%s: %s on %s by %s, seed %d", c.query, classes(l), l.Map.Name, l.Rules.Name, l.Seed)
		}
		if (err != nil) != (c.fault != "") || err != nil && !errors.Is(err, problem.New(c.fault)) {
			t.Errorf("%s: got %v, want %q", c.query, err, c.fault)
		}
	}
	if _, named, _ := g.FromParameters(link.Parse("#/arena?lang=de&colour=red")); named {
		t.Error("unknown parameters must leave the last line-up alone")
	}
}

func TestLeadTakesThePupilsSeatOnlyInAnExercise(t *testing.T) {
	library := NewLibrary(nil, "en", nil, nil)
	duel, _ := library.FindMission("duel")
	l := library.FromMission(duel, 0, nil)
	before := l
	if err := l.Lead(guest("Other")); err != nil || classes(l) != "Other,Saver" || classes(before) != "Challenger,Saver" {
		t.Errorf("in a mission: %s, before it %s, %v", classes(l), classes(before), err)
	}
	l.Mission = ""
	if err := l.Lead(guest("Third")); err != nil || classes(l) != "Third,Other,Saver" {
		t.Errorf("outside of it: %s, %v", classes(l), err)
	}
}

func TestPairedNumbersGiveWay(t *testing.T) {
	l := NewLibrary(nil, "en", nil, nil).First()
	battery := slices.IndexFunc(l.Rules.Numbers(), func(n arena.Number) bool { return n.Key == "battery" })
	if err := l.SetNumber(battery, 200); err != nil || l.Rules.StartEnergy != 200 {
		t.Errorf("start energy %d, %v", l.Rules.StartEnergy, err)
	}
	if err := l.SetNumber(battery, 900); err != nil || l.Rules.StartEnergy != 200 {
		t.Errorf("start energy %d, %v", l.Rules.StartEnergy, err)
	}
}

func TestRenameChangesNamesOnly(t *testing.T) {
	original := []arena.File{
		{Name: "Bär (1).java", Text: `class Bär { Bär() { } Bären b; Hilfe h; String s = "Bär"; }`},
		{Name: "Hilfe.java", Text: "class Hilfe { Bär b; }"},
	}
	r := &Rover{Rover: arena.Rover{Class: "Bär", Files: original}}
	for _, taken := range []string{"Hilfe", "HILFE"} {
		if err := r.Rename(0, taken); !errors.Is(err, problem.New("arena.screen.taken-class")) || !slices.Equal(r.Files, original) {
			t.Errorf("renaming to %s gives %v and %q", taken, err, r.Files)
		}
	}
	want := []arena.File{
		{Name: "Wolf.java", Text: `class Wolf { Wolf() { } Bären b; Rudel h; String s = "Bär"; }`},
		{Name: "Rudel.java", Text: "class Rudel { Wolf b; }"},
	}
	if err := errors.Join(r.Rename(0, "Wolf"), r.Rename(1, "Rudel")); err != nil || !slices.Equal(r.Files, want) || r.Class != "Wolf" {
		t.Errorf("the rover has %q, %v", r.Files, err)
	}
	if original[1].Name != "Hilfe.java" {
		t.Error("the files were changed in place")
	}
}

func TestClassName(t *testing.T) {
	for typed, want := range map[string]string{
		" mein toller rover ": "MeinTollerRover", "äffchen_2.java": "Äffchen_2", "class": "Class",
		"": "", "2fast": "", "a-b": "", "rover": "", "String": "",
	} {
		if got, err := ClassName(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}

func TestSignedFilesNameThePresentAuthorOnce(t *testing.T) {
	for text, want := range map[string]string{
		"class Eins { }\n":                                 "class Eins { }\n// @author Team Rot\n",
		"class Eins { }\n// @author Team Blau\n":           "class Eins { }\n// @author Team Rot\n",
		"/**\n * @author (your name) \n */ class Eins { }": "/**\n * @author Team Rot \n */ class Eins { }",
		"/** @author: Team Blau */ class Eins { }":         "/** @author Team Rot */ class Eins { }",
		`class Eins { String s = "@author me"; }`:          `class Eins { String s = "@author me"; }` + "\n// @author Team Rot\n",
	} {
		r := &Rover{Rover: arena.Rover{Class: "Eins", Author: "Team\\\n*/Rot", Files: []arena.File{{Name: "Eins (1).java", Text: text}}}}
		for range 2 {
			if r.Files = r.SignedFiles(); !slices.Equal(r.Files, []arena.File{{Name: "Eins.java", Text: want}}) {
				t.Errorf("%q becomes %q", text, r.Files)
			}
		}
	}
}
