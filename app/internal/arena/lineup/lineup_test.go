package lineup

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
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
	g := NewGarage("de", nil, nil)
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
		l, named, err := g.Spelt(link.Parse("#/arena?" + c.query))
		if !named || classes(l) != c.seats || l.Map.Name != c.terrain || l.Rules.Name != c.rules || l.Seed != c.seed {
			t.Errorf("%s: %s on %s by %s, seed %d", c.query, classes(l), l.Map.Name, l.Rules.Name, l.Seed)
		}
		if (err != nil) != (c.fault != "") || err != nil && !errors.Is(err, problem.New(c.fault)) {
			t.Errorf("%s: got %v, want %q", c.query, err, c.fault)
		}
	}
	if _, named, _ := g.Spelt(link.Parse("#/arena?lang=de&colour=red")); named {
		t.Error("unknown parameters must leave the last line-up alone")
	}
}

func TestLinkNeverOverwritesARover(t *testing.T) {
	g := NewGarage("en", nil, nil)
	mine, theirs := guest("Sammler"), guest("Sammler")
	theirs.SetText(0, "// theirs")
	g.Keep(mine)

	l := g.Unpack(arenalink.Payload{Kind: arenalink.Rover, Rovers: []arena.Rover{theirs.Rover}}, g.First())
	if arrived := l.Seats[0]; !arrived.IsGuest() || len(g.Own) != 1 {
		t.Fatalf("the rover arrived as %+v", arrived)
	}
	g.Keep(l.Seats[0])
	if len(g.Own) != 2 || mine.Name() != "Sammler" || l.Seats[0].Name() != "Sammler (2)" || mine.Files[0].Text == "// theirs" {
		t.Errorf("the garage has %q and %q", mine.Name(), l.Seats[0].Name())
	}
	if g.Recognise(mine.Rover) != mine {
		t.Error("the user's own rover came back as another")
	}
}

func TestStoredLineupFollowsTheGarage(t *testing.T) {
	g := NewGarage("en", nil, nil)
	kept, deleted := guest("Kept"), guest("Deleted")
	l := g.First()
	l.Map = Map{File: arena.File{Name: "Feld", Text: ">G\n"}}
	l.Seats = []*Rover{kept, deleted, guest("Guest"), g.Builtin[0]}
	g.Keep(deleted)
	g.Keep(kept)
	g.KeepMap(&l.Map)
	record := store.New(store.Lineup, "")
	if !l.Write(record) || l.Write(record) {
		t.Error("only the first Write changes the record")
	}

	kept.Rename("Renamed")
	l.Map.Text = ">GG\n"
	read, err := NewGarage("de", []*store.Record{g.Keep(kept)}, []*store.Record{g.KeepMap(&l.Map)}).Read(record)
	if err != nil || classes(read) != "Renamed,Guest,Bumper" || read.Map.Text != ">GG\n" || !read.Seats[2].Builtin {
		t.Errorf("read %s on %q, %v", classes(read), read.Map.Text, err)
	}
}

// These records have been stored. They must be read for good.
func TestStoredRecordsHoldForGood(t *testing.T) {
	file := func(name, text string) []store.File { return []store.File{{Name: name, Data: []byte(text)}} }
	rover := &store.Record{
		ID: "r1", Name: "Eins (2)", Files: file("Eins.java", "class Eins extends Rover { }"),
		Notes: map[string]string{"class": "Eins", "author": "pupil-07", "mission": "maze"},
	}
	terrain := &store.Record{ID: "m1", Name: "Feld", Files: file("Feld.map", ">.G\n")}
	match := &store.Record{
		Notes: map[string]string{"seats": "r1,", "map": "m1", "mission": "maze"},
		Files: file("match.arena", `{"v":1,"kind":"match","map":{"name":"Alt","text":">"},"rules":"greenfoot","seed":"9",`+
			`"rovers":[{"class":"Alt","files":[{"name":"Alt.java"}]},{"class":"Scout"}]}`),
	}
	l, err := NewGarage("en", []*store.Record{rover}, []*store.Record{terrain}).Read(match)
	if err != nil || classes(l) != "Eins,Scout" || l.Map.Text != ">.G\n" || l.Seed != 9 || l.Mission != "maze" || l.Rules.Name != "greenfoot" {
		t.Fatalf("read %+v, %v", l, err)
	}
	if r := l.Seats[0]; r.Name() != "Eins (2)" || r.Author != "pupil-07" || r.Mission != "maze" {
		t.Errorf("the rover is %+v", r)
	}
}

func TestLeadTakesThePupilsSeatOnlyInAMission(t *testing.T) {
	g := NewGarage("en", nil, nil)
	missions := arena.Missions()
	l := g.OnMission(missions[len(missions)-1], "en")
	before := l
	if err := l.Lead(guest("Other")); err != nil || classes(l) != "Other,Saver" || l.Mission == "" || classes(before) != "Challenger,Saver" {
		t.Errorf("in a mission: %s, before it %s, %v", classes(l), classes(before), err)
	}
	if err := l.Lead(g.Builtin[0]); err != nil || classes(l) != "Bumper,Other,Saver" || l.Mission != "" {
		t.Errorf("with a built-in rover: %s in mission %q, %v", classes(l), l.Mission, err)
	}
}

func TestPairedNumbersGiveWay(t *testing.T) {
	l := NewGarage("en", nil, nil).First()
	battery := slices.IndexFunc(l.Rules.Numbers(), func(n arena.Number) bool { return n.Key == "battery" })
	if err := l.SetNumber(battery, 200); err != nil || l.Rules.StartEnergy != 200 {
		t.Errorf("start energy %d, %v", l.Rules.StartEnergy, err)
	}
	if err := l.SetNumber(battery, 900); err != nil || l.Rules.StartEnergy != 200 {
		t.Errorf("start energy %d, %v", l.Rules.StartEnergy, err)
	}
}

func TestRenameChangesWholeNamesOnly(t *testing.T) {
	r := &Rover{Rover: arena.Rover{Class: "Bär", Files: []arena.File{
		{Name: "Bär (1).java", Text: "class Bär { Bär() { } Bären b; int großBär; } // Bär"},
		{Name: "Hilfe.java", Text: "Bär.x"},
	}}}
	c := r.Copy("Wolf")
	want := []arena.File{{Name: "Wolf.java", Text: "class Wolf { Wolf() { } Bären b; int großBär; } // Wolf"}, {Name: "Hilfe.java", Text: "Wolf.x"}}
	if !slices.Equal(c.Files, want) || r.Files[1].Text != "Bär.x" {
		t.Errorf("the copy has %q, the original %q", c.Files, r.Files)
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

func TestSignedFilesNameTheAuthorOnce(t *testing.T) {
	r := &Rover{Rover: arena.Rover{Class: "Eins", Author: "Team\nRot", Files: []arena.File{{Name: "Eins (1).java", Text: "class Eins { }\n"}}}}
	want := []arena.File{{Name: "Eins.java", Text: "class Eins { }\n// @author Team Rot\n"}}
	for range 2 {
		if r.Files = r.SignedFiles(); !slices.Equal(r.Files, want) {
			t.Errorf("got %q", r.Files)
		}
	}
}
