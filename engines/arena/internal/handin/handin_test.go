package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/engines/archive"
	"tickwerk/engines/arena/internal/league"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/problem"
)

const scenario = "public class Planet extends World {}"

// zipOf packs pairs of name and content.
func zipOf(pairs ...string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for i := 0; i < len(pairs); i += 2 {
		f, _ := w.Create(pairs[i])
		_, _ = f.Write([]byte(pairs[i+1]))
	}
	_ = w.Close()
	return b.String()
}

func rover(class, mark string) string {
	return "/** " + mark + "\n */ public class " + class + " extends Rover { public void act() { } }"
}

func uploads(pairs ...string) (list []Upload) {
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, Upload{Path: pairs[i], Data: []byte(pairs[i+1])})
	}
	return list
}

// roversAt puts a rover of its own at each path. Its class is the file's name, or MeinRover.
func roversAt(paths ...string) (list []Upload) {
	for _, p := range paths {
		class := strings.TrimSuffix(path.Base(p), ".java")
		if len(class) > 8 || strings.ContainsAny(class, " _") {
			class = "MeinRover"
		}
		list = append(list, uploads(p, rover(class, p))...)
	}
	return list
}

func entered(d Delivery) []league.Entrant {
	var list league.Tournament
	var entrants []league.Entrant
	for _, e := range d.Entries {
		entrants = append(entrants, e.Entrant)
	}
	_, _ = list.Enter(entrants...)
	return list.Entrants
}

// summary lists the entrants, those that do not play in brackets, and then what was left out.
func summary(d Delivery) string {
	var labels []string
	for _, e := range entered(d) {
		if e.Benched {
			e.Label = "[" + e.Label + "]"
		}
		labels = append(labels, e.Label)
	}
	text := strings.Join(labels, ", ")
	for _, r := range d.LeftOut() {
		text += "; " + strings.TrimSpace(r.Pupil+" "+strings.TrimPrefix(path.Base(r.Path), ".")) + ": " + r.Reason.Error()
	}
	return text
}

func read(t interface{ Fatal(...any) }, list []Upload) Delivery {
	d, err := Read(list, nil)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestPupilsAreFoundAtAnyDepth(t *testing.T) {
	for want, paths := range map[string][]string{
		"Ahorn, Birke, Eiche":     {"Herbst/9a/Ahorn/R.java", "Herbst/9a/Birke/RoverArena/R.java", "Herbst/9b/Eiche/Mars/src/R.java"},
		"Ahorn, Birke":            {"Klasse 9a/Ahorn/R.java", "Klasse 9b/Birke/R.java"},
		"Birke, Ahorn":            {"Birke/Mars/R.java", "Ahorn/Ahorn/Mars/R.java"},
		"Ahorn":                   {"Abgaben/Ahorn/arena/R.java"},
		"Anna (9a), Anna (9b)":    {"9a/Anna/R.java", "9b/Anna/R.java"},
		"Anna (1), Anna (2)":      {"Anna_1_assignsubmission_file/R.java", "Anna_2_assignsubmission_file_R.java"},
		"Ahorn, Anna, Birke, Ben": {"Aufgabe Mars/Ahorn, Anna/R.java", "Aufgabe Mars/Birke, Ben/R.java"},
		"s01, s02":                {"s01/MeinRover.java", "s02/src/MeinRover.java"},
		"Ahorn, Birke, Eiche, Linde": {
			"Ahorn_MeinRover.java", "MeinRover - Birke.java", "MeinRover_Eiche (1).java", "Linde.java",
		},
		"ahornanna, birkeben":                              {"ahornanna_12_345_MeinRover.java", "birkeben_LATE_13_346_MeinRover-1.java"},
		"Eiche, Fichte, 9b / Linde":                        {"9a/Eiche.java", "9a/Fichte.java", "9b/Linde.java"},
		"MeinRover, MeinRover 2":                           {"MeinRover.java", "MeinRover (1).java"},
		"Ahorn, Neu":                                       {"Ahorn/MeinRover.java", "Neu/MeinRover.java"},
		"Montag / Ahorn, Montag / Birke, Dienstag / Eiche": {"Montag/Ahorn/R.java", "Montag/Birke/R.java", "Dienstag/Eiche/R.java"},
		"[Ahorn (S)], Ahorn, Birke":                        {"Ahorn/S.java", "Ahorn/R.java", "Birke/R.java"},
	} {
		if got := summary(read(t, roversAt(paths...))); got != want {
			t.Errorf("%q:\n got %s\nwant %s", paths, got, want)
		}
	}
}

func TestTheLatestVersionPlays(t *testing.T) {
	for _, paths := range [][]string{ // the first is the latest
		{"Ahorn/Rover/Version 10/R.java", "Ahorn/Rover/Version 9/R.java"},
		{"Ahorn/Rover/Version 2/S.java", "Ahorn/Rover/Version 1/R.java"},
		{"Submitted files/Ahorn/Mars/Version 1/R.java", "Working files/Ahorn/Mars/R.java"},
		{"Ahorn/R.java", "Ahorn/alt/R.java"},
		{"Ahorn/MeinRover (2).java", "Ahorn/MeinRover.java", "Ahorn/MeinRover (1).java"},
		{"Ahorn/MeinRover_final.java", "Ahorn/MeinRover_v3.java"},
		{"Ahorn/2030-01-12/R.java", "Ahorn/2030-01-05/R.java"},
	} {
		reversed := slices.Clone(paths)
		slices.Reverse(reversed)
		for _, order := range [][]string{paths, reversed} {
			d := read(t, roversAt(append(slices.Clone(order), "Birke/R.java")...))
			if e := d.Entries[0]; len(d.Entries) != 2 || e.Label != "Ahorn" || !strings.Contains(e.Rover.Files[0].Text, " "+paths[0]) {
				t.Errorf("of %q: %s, with %s", order, summary(d), e.Rover.Files[0].Text)
			}
		}
	}
}

func TestRead(t *testing.T) {
	for _, c := range []struct {
		name    string
		uploads []Upload
		want    string
	}{
		{"loose files", uploads(
			"A.java", rover("A", "@author Team Rot"), "B.java.txt", rover("B", ""), "C.txt", rover("C", ""), "Eiche", rover("Eiche", ""),
			"notes.docx", "x", "Linde.class", "\xca\xfe", "A.class", "\xca\xfe", "Field.map", ">G", "Bad.map", "[", "Leer.java", " \n",
			"Text.java", `{\rtf1 class}`, "mail.eml", "", "work.tar.gz", "", "readme.txt", "My class is late {sorry}"),
			"Team Rot, B, C, Eiche; notes.docx: handin.document; Linde.class: handin.compiled; Bad.map: 1:1: arena.map.unclosed([, ]); " +
				"Leer.java: handin.empty; Text.java: handin.document; mail.eml: handin.mail; work.tar.gz: handin.foreign-archive; " +
				"readme.txt: handin.text"},
		{"a learning platform's archive", uploads("9a.zip", zipOf(
			"Ahorn_4711_assignsubmission_file_/R.java", rover("R", "@author Birke"),
			"Birke_4712_assignsubmission_file/project.zip", zipOf(`project\R.java`, rover("R", "2")),
			"Eiche_4713_assignsubmission_file_R.java", rover("R", "3"),
			"Fichte_4714_assignsubmission_file_/work.zip", zipOf("R.java", "x")[:40],
			"Linde_4715_assignsubmission_file_work.zip", zipOf("R.java", rover("R", "5")),
			"Ulme_4716_assignsubmission_file_/Planet.java", scenario,
			"__MACOSX/Ahorn/._R.java", "\x00\x05", "Ahorn_4711_assignsubmission_file_/.R.java", rover("R", "hidden"))),
			"Ahorn, Birke, Eiche, Linde; Fichte work.zip: archive.cut-short; Ulme: handin.no-rover"},
		{"Greenfoot projects", uploads(
			"9a/Gru\u0308n/arena/Demo.java", rover("Demo", ""), "9a/Gru\u0308n/arena/Planet.java", scenario,
			"9a/Gru\u0308n/arena/R.java", rover("R", "1\n@author Course"), "9a/Gru\u0308n/arena/images/rock.png", "",
			"9a/Rot/Demo.java", rover("Demo", "\r\n"), "9a/Rot/R.java", rover("R", "2\n@author Course"),
			"9a/Blau/Planet.java", scenario, "9a/Gelb/R.java", rover("R", "@author Team Sonne")),
			"[Demo], Grün, Rot, Team Sonne (Gelb); Blau: handin.no-rover"},
		{"partners, one with a trial beside", uploads(
			"Ahorn/R.java", rover("R", "@author Ahorn"), "Ahorn/Test.java", rover("Test", ""), "Birke/R.java", rover("R", "@author Ahorn"),
			"Eiche/R.java", rover("R", "3")),
			"Ahorn, [Ahorn (Test)], Birke, Eiche"},
		{"downloads from the arena", uploads(
			"Sammler.zip", zipOf("Sammler.java", rover("Sammler", "@author Ahorn")), "MeinRover (1).zip", zipOf("MeinRover.java", rover("MeinRover", "@author Birke"))),
			"Ahorn, Birke"},
		{"all rovers in the teacher's project", uploads(
			"Mars/A.java", rover("A", ""), "Mars/B.java", rover("B", ""), "Mars/Planet.java", scenario),
			"A, B"},
		{"classes that were meant to be rovers", uploads(
			"Ahorn/R.java", "class R extend Rover { void act() {} }", "Birke/R.java", "class R extends Actor { void act() {} }",
			"Eiche/R.java", rover("R", "")+" class S extends Rover {}", "Eiche/T.java", "class T { void act() {} }",
			"Linde/Punkt.java", "class Punkt {}"),
			"Ahorn, Birke, Eiche; Eiche R.java: handin.second-class(S, R); Eiche T.java: handin.not-a-rover; Linde Punkt.java: handin.unused"},
		{"an empty folder, and names from Windows", uploads("x.zip", zipOf(
			"Gr\x81n/", "", "Gr\x81n/R.java", rover("R", "1"), "Wei\xe1/R.java", rover("R", "2"), "Blau/", "")),
			"Grün, Weiß; Blau Blau: handin.empty-folder"},
	} {
		if got := summary(read(t, c.uploads)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestTheSampleArchives(t *testing.T) {
	table, err := os.ReadFile("testdata/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		data, _ := os.ReadFile("testdata/" + cells[0])
		d := read(t, []Upload{{Path: cells[0], Data: data}})
		for name := range strings.FieldsSeq(cells[1]) {
			if !slices.ContainsFunc(entered(d), func(e league.Entrant) bool { return e.Label == name && !e.Benched }) {
				t.Errorf("%s: %s does not play: %s", cells[0], name, summary(d))
			}
		}
		for name := range strings.FieldsSeq(strings.TrimPrefix(cells[2], "-")) {
			if !strings.Contains(summary(d), name) {
				t.Errorf("%s: nothing names %s: %s", cells[0], name, summary(d))
			}
		}
	}
}

func TestEachRoverGetsItsOwnHelpers(t *testing.T) {
	const user = "class MeinRover extends Rover { Punkt p; }"
	d := read(t, uploads("Ahorn_MeinRover.java", user, "Birke_MeinRover.java", user,
		"Ahorn_Punkt.java", "class Punkt { int a; }", "Birke_Punkt.java", "class Punkt { int b; }"))
	if summary(d) != "Ahorn, Birke" || len(d.Entries[1].Rover.Files) != 2 || !strings.Contains(d.Entries[1].Rover.Files[1].Text, "int b") {
		t.Errorf("got %+v", d.Entries)
	}
	d = read(t, uploads("R.zip", zipOf("R.java", rover("R", ""), "Later.java", "class Later {}")))
	if want := []source.File{{Name: "Later.java", Text: "class Later {}"}}; !slices.Equal(d.Entries[0].Unused, want) {
		t.Errorf("the helper that is not called yet: %+v", d.Entries)
	}
}

func TestAParcelIsAVersionLikeAnyOther(t *testing.T) {
	d := read(t, uploads("Ahorn/v1/R.java", rover("R", "1"), "Ahorn/v2/R.arena", "{}", "Birke/v1/R.arena", "{}", "Birke/v2/R.java", rover("R", "2"),
		"Eiche/link.txt", "see https://example.org/#/arena?s=x"))
	for _, parcel := range d.Parcels {
		d.Fill(parcel, Content{Rovers: []source.Rover{{Class: "R", Files: []source.File{{Name: "R.java", Text: parcel.Path}}}}})
	}
	if got, want := summary(d), "[Ahorn (R)], Birke, Ahorn, Eiche; Birke R.arena: handin.earlier"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestUnpackingIsBounded(t *testing.T) {
	big := uploads("big.zip", zipOf("A.java", strings.Repeat("/", 600), "B.java", strings.Repeat("/", 600)))
	if _, err := unpack(big, 1000, func() error { return nil }); !errors.Is(err, problem.New(archive.TooLarge)) {
		t.Errorf("unpacking beyond the limit gives %v", err)
	}
	nested := rover("R", "")
	for name := "R.java"; len(name) < 20; name = "z" + strings.TrimSuffix(name, ".zip") + ".zip" {
		nested = zipOf(name, nested)
	}
	if left := read(t, uploads("deep.zip", nested)).Account; len(left) != 1 || left[0].Reason.Code != "handin.nested" {
		t.Errorf("deep nesting gives %+v", left)
	}
}

// However a class is packed, each file is counted once, and each pupil plays once or is named.
func TestNobodyVanishes(t *testing.T) {
	names := []string{"Ahorn", "Birke", "Eiche", "Fichte", "Lärche", "Linde", "Ulme"}
	layouts := []string{
		"%s/", "Herbst/%s/", "9a/%s/", "Abgaben/Klasse 9b/%s/", "%s_17_assignsubmission_file_/", "%s_17_assignsubmission_file_",
		"Student Work/Submitted files/%s/Marsmission/Version 1/", "Montag/%s/",
	}
	rapid.Check(t, func(t *rapid.T) {
		var pairs []string
		pick := func(label string, options ...string) string { return rapid.SampledFrom(options).Draw(t, label) }
		class, withRover := names[:rapid.IntRange(1, len(names)).Draw(t, "pupils")], map[string]bool{}
		layout := pick("layout", layouts...)
		for _, name := range class {
			folder := fmt.Sprintf(layout, name) + pick("inside", "", "RoverArena/", "Mein Projekt/src/", "Venus/")
			if withRover[name] = rapid.IntRange(0, 3).Draw(t, "rover") > 0; withRover[name] {
				pairs = append(pairs, folder+pick("name", "MeinRover.java", "MeinRover.txt"), rover("MeinRover", pick("mark", name, "", "@author Kurs")))
			} else {
				pairs = append(pairs, folder+pick("instead", "Rover.docx", "MeinRover.class", "MeinRover.java"), "")
			}
			if extra := pick("extra", "", "Foto.png", "project.greenfoot", "Notizen/a.txt"); extra != "" {
				pairs = append(pairs, folder+extra, "x")
			}
		}
		d := read(t, uploads("download.zip", zipOf(pairs...)))
		files := 0
		for _, r := range d.Account {
			if r.Path != "" {
				files += 1 + r.More
			}
		}
		if files != len(pairs)/2 {
			t.Fatalf("%d of %d files are accounted for", files, len(pairs)/2)
		}
		for _, name := range class {
			plays := filter(entered(d), func(e league.Entrant) bool { return !e.Benched && strings.Contains(e.Label, name) })
			named := slices.ContainsFunc(d.LeftOut(), func(r league.Receipt) bool {
				return strings.Contains(r.Pupil, name) || r.Pupil == "" && strings.Contains(r.Path, name)
			})
			if withRover[name] && len(plays) != 1 || !withRover[name] && (len(plays) > 0 || !named) {
				t.Fatalf("%s in %s", name, summary(d))
			}
		}
	})
}
