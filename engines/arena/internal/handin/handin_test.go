package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tickwerk/engines/arena/internal/league"
	"tickwerk/engines/problem"
)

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
	return "/** " + mark + " */ public class " + class + " extends Rover {}"
}

func uploads(pairs ...string) (list []Upload) {
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, Upload{pairs[i], []byte(pairs[i+1])})
	}
	return list
}

func TestRead(t *testing.T) {
	const scenario = "public class Planet extends World {}"
	for _, c := range []struct {
		name    string
		uploads []Upload
		want    string
	}{
		{"loose files", uploads(
			"A.java", rover("A", "@author Team Rot"), "B.java.txt", rover("B", ""), "B (1).JAVA", rover("B", "other"),
			"A copy.java", rover("A", "@author Team Rot"), "notes.docx", "x", "Field.map", ">G", "Bad.map", "["),
			"Team Rot, B, B 2; maps [Field]; notes [Bad.map:1:1: arena.map.unclosed([, ])]"},
		{"a learning platform's archive", uploads("9a.zip", zipOf(
			"pupil-01_4711_assignsubmission_file_/R.java", rover("R", "1"),
			"pupil-02_4712_assignsubmission_file/project.zip", zipOf(`project\R.java`, rover("R", "2")),
			"pupil-03_4713_assignsubmission_file_R.java", rover("R", "3"),
			"pupil-04_4714_assignsubmission_file_/work.zip", "cut short",
			"pupil-05_4715_assignsubmission_file_/work.7z", "7z",
			"__MACOSX/pupil-01/._R.java", "\x00\x05", "pupil-01/.R.java", rover("R", "hidden"))),
			"pupil-01, pupil-02, pupil-03; maps []; notes [9a/pupil-04_4714_assignsubmission_file_/work.zip: tournament.file.damaged " +
				"9a/pupil-05_4715_assignsubmission_file_/work.7z: tournament.file.foreign]"},
		{"Greenfoot projects", uploads(
			"9a/Gru\u0308n/arena/Demo.java", rover("Demo", ""), "9a/Gru\u0308n/arena/Planet.java", scenario,
			"9a/Gru\u0308n/arena/R.java", rover("R", "1\n@author Course"), "9a/Gru\u0308n/arena/S.java", rover("S", ""),
			"9a/Rot/Demo.java", rover("Demo", "\r\n"), "9a/Rot/R.java", rover("R", "2\n@author Course"),
			"9a/Blau/Planet.java", scenario),
			"Demo (sample), Grün, Grün (S), Rot; maps []; notes [tournament.file.no-rover(Blau)]"},
		{"one pupil's folder", uploads("pupil-07/arena/R.java", rover("R", ""), "pupil-07/arena/Planet.java", scenario),
			"pupil-07; maps []; notes []"},
		{"names from Windows", uploads("x.zip", zipOf("Gr\x81n/R.java", rover("R", "1"), "Wei\xe1/R.java", rover("R", "2"))),
			"Grün, Weiß; maps []; notes []"},
	} {
		d, err := Read(c.uploads, nil)
		if err != nil {
			t.Fatal(err)
		}
		var list league.Tournament
		_, _ = list.Enter(d.Entrants...)
		var labels, maps []string
		for _, e := range list.Entrants {
			if e.Sample && e.Benched {
				e.Label += " (sample)"
			}
			labels = append(labels, e.Label)
		}
		for _, m := range d.Maps {
			maps = append(maps, m.Name)
		}
		if got := fmt.Sprint(strings.Join(labels, ", "), "; maps ", maps, "; notes ", d.Notes); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestUnpackingIsBounded(t *testing.T) {
	u := unpacker{yield: func() error { return nil }, room: 1000}
	err := u.take("big.zip", []byte(zipOf("A.java", strings.Repeat(" ", 600), "B.java", strings.Repeat(" ", 600))), 0)
	if !errors.Is(err, problem.New("tournament.file.large")) {
		t.Errorf("unpacking beyond the room gives %v", err)
	}
	nested := rover("R", "")
	for name := "R.java"; len(name) < 20; name = "z" + strings.TrimSuffix(name, ".zip") + ".zip" {
		nested = zipOf(name, nested)
	}
	if d, _ := Read(uploads("deep.zip", nested), nil); len(d.Notes) != 1 || d.Notes[0].Code != "tournament.file.nested" {
		t.Errorf("deep nesting gives %+v", d)
	}
}
