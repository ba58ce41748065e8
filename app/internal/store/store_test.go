package store

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/unicode/norm"
)

func thing(id string, kind Kind, name string, files ...string) *Record {
	r := &Record{ID: id, Kind: kind, Name: name, Notes: map[string]string{}, Saved: 1_700_000_000_000}
	for pair := range slices.Chunk(files, 2) {
		r.Files = append(r.Files, File{pair[0], []byte(pair[1])})
	}
	return r
}

// sample is what the frozen files in testdata hold.
func sample() []*Record {
	rover := thing("r1", Rover, "Sammler", "Sammler.java", "class Sammler extends Rover {} // Hügel", "Punkt.java", "class Punkt {}")
	rover.Notes["author"] = "Team Rot"
	version := thing("v1", Version, "Sammler", "Sammler.java", "class Sammler {}")
	version.Of = "r1"
	deleted := thing("m1", Map, "../a:b", "a.map", ">.G")
	deleted.Deleted = 1_700_000_001_000
	language := thing("setting:language", setting, "language")
	language.Notes["value"] = "de"
	return []*Record{rover, version, deleted, language, thing("p1", Pattern, "Glider", "g.rle", "bo$2bo$3o!"), thing("p2", Pattern, "glider", "g.rle", "3o!")}
}

func describe(records []*Record) string {
	var b strings.Builder
	for _, r := range records {
		fmt.Fprintf(&b, "%s %s %q %v %s %d %d %q\n", r.ID, r.Kind, r.Name, r.Notes, r.Of, r.Saved, r.Deleted, r.Files)
	}
	return b.String()
}

func TestARowOfFormat1Opens(t *testing.T) {
	frozen := Row{
		Format: 1, Revision: "x", Checksum: 4109506635, Files: [][]byte{[]byte("3o!")},
		Head: `{"id":"p2","kind":"pattern","name":"glider","files":[{"name":"g.rle"}],"saved":1700000000000}`,
	}
	if r := decode(frozen); r == nil || describe([]*Record{r}) != describe(sample()[5:]) {
		t.Fatalf("decoded as %+v; its checksum is %d", r, checksum(frozen.Head, frozen.Files))
	}
	newer, flipped, short := frozen, frozen, frozen
	newer.Format, flipped.Files, short.Files = format+1, [][]byte{[]byte("4o!")}, nil
	for _, w := range []Row{newer, flipped, short, {}} {
		if decode(w) != nil {
			t.Errorf("%+v was taken for sound", w)
		}
	}
}

// testdata/journal-2.json is a journal's entry, and so holds rows of format 2.
func TestRowsAndAJournalOfFormat2Open(t *testing.T) {
	frozen, err := os.ReadFile("testdata/journal-2.json")
	if err != nil {
		t.Fatal(err)
	}
	j := journal{storage: entries{"sound": string(frozen), "cut short": string(frozen[:100])}}
	records := j.adopt()
	slices.SortFunc(records, func(a, b *Record) int { return strings.Compare(a.ID, b.ID) })
	want := sample()
	slices.SortFunc(want, func(a, b *Record) int { return strings.Compare(a.ID, b.ID) })
	if describe(records) != describe(want) || !slices.Equal(j.entries, []string{"sound"}) {
		t.Errorf("took over %q with\n%s", j.entries, describe(records))
	}
}

type entries map[string]string

func (e entries) Entries() map[string]string    { return e }
func (e entries) Write(name, text string) error { e[name] = text; return nil }
func (e entries) Remove(name string)            { delete(e, name) }

func TestABackupWithUmlautsOpensAfterAnotherSystemHasZippedItAgain(t *testing.T) {
	want := []*Record{thing("r1", Rover, "Hügel", "Hügel.java", "class Hügel {}")}
	for system, umlaut := range map[string]string{"macOS": "u\u0308", "Windows": "\x81"} {
		data := rezip(t, pack(want, nil, 0), func(name, data string) (string, string) {
			return strings.ReplaceAll("Sicherung für mich/"+name, "ü", umlaut), data
		})
		if records, err := readBackup(data, norm.NFC.String); err != nil || describe(records) != describe(want) {
			t.Errorf("%s: %v\n%s", system, err, describe(records))
		}
	}
}

func TestBackupsOpenWhole(t *testing.T) {
	frozen, err := os.ReadFile("testdata/backup-1.zip")
	if err != nil {
		t.Fatal(err)
	}
	second, err := os.ReadFile("testdata/backup-2.zip")
	if err != nil {
		t.Fatal(err)
	}
	inFolder := rezip(t, frozen, func(name, data string) (string, string) { return `Backup\` + strings.ReplaceAll(name, "/", `\`), data })
	for name, data := range map[string][]byte{
		"format 1": frozen, "format 2": second, "today's": pack(sample(), nil, 0), "zipped again on Windows": inFolder,
	} {
		if records, err := readBackup(data, norm.NFC.String); err != nil || describe(records) != describe(sample()) {
			t.Errorf("%s: %v\n%s", name, err, describe(records))
		}
	}
}

func TestABackupIsOrdinaryFiles(t *testing.T) {
	var names []string
	rezip(t, pack(sample(), []Unreadable{{Parts: [][]byte{[]byte("?")}}}, 0), func(name, data string) (string, string) {
		names = append(names, name)
		return name, data
	})
	want := "rovers/Sammler/Sammler.java rovers/Sammler/Punkt.java versions/Sammler/Sammler.java waste-basket/_a_b/a.map " +
		"patterns/Glider/g.rle patterns/glider (2)/g.rle unreadable/1/part-1.txt tickwerk.json"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("got %s", got)
	}
}

// rezip copies a zip through edit.
func rezip(t *testing.T, data []byte, edit func(name, data string) (string, string)) []byte {
	t.Helper()
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, file := range r.File {
		content, err := fs.ReadFile(r, file.Name)
		if err != nil {
			t.Fatal(err)
		}
		name, text := edit(file.Name, string(content))
		f, _ := w.Create(name)
		_, _ = f.Write([]byte(text))
	}
	_ = w.Close()
	return out.Bytes()
}

func TestBadBackupsAreRefusedWhole(t *testing.T) {
	good := pack(sample(), nil, 0)
	replacing := func(old, replacement string) []byte {
		return rezip(t, good, func(name, data string) (string, string) { return name, strings.Replace(data, old, replacement, 1) })
	}
	for want, data := range map[string][]byte{
		"store.not-a-backup":                  []byte("3o!"),
		"archive.cut-short":                   good[:len(good)/2],
		"store.backup-newer":                  replacing(`"format": 2`, `"format": 3`),
		"store.backup-damaged(tickwerk.json)": replacing(`"things": [`, `"things": [null,`),
		"store.backup-damaged(gone.java)":     replacing("rovers/Sammler/Punkt.java", "gone.java"),
	} {
		if records, err := readBackup(data, norm.NFC.String); records != nil || fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRestoringMergesAndNeverOverwrites(t *testing.T) {
	second := func(name string) string { return name + " 2" }
	mine := sample()
	mine[0].Files[0].Data = []byte("changed here")
	mine[3].Notes["value"] = "en"
	mine = slices.Delete(mine, 5, 6)

	added := merge(mine, sample(), second)
	if len(added) != 2 || added[0].Name != "Sammler 2" || added[0].ID == "r1" || !added[0].sameContent(sample()[0]) || added[1].ID != "p2" {
		t.Fatalf("added\n%s", describe(added))
	}
	if again := merge(append(mine, added...), sample(), second); len(again) > 0 {
		t.Errorf("restoring twice added\n%s", describe(again))
	}
	if fresh := merge(nil, sample(), second); describe(fresh) != describe(sample()) {
		t.Errorf("an empty browser got\n%s", describe(fresh))
	}
}

func TestOnlyOverdueThingsExpire(t *testing.T) {
	records := sample()
	records[0].Deleted = records[2].Deleted + 1000
	deadline := time.UnixMilli(records[2].Deleted).Add(BasketDays * 24 * time.Hour)
	for after, want := range map[time.Duration][]*Record{0: nil, time.Millisecond: records[2:3], time.Hour: records[:3]} {
		if got := Expired(records, deadline.Add(after)); !slices.Equal(got, want) {
			t.Errorf("%v after the deadline:\n%s", after, describe(got))
		}
	}
}
