package life

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"tickwerk/engines/problem"
)

// drift returns a table called Drift, in which a cell beside state 1 gets a state that tells its versions apart.
func drift(version int) string {
	return fmt.Sprintf("@RULE Drift\n  Größe: x = 1, y = 1\n@TABLE\nn_states:4\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,%d\n", version)
}

const drifting = "x = 1, y = 1, rule = Drift\nA!\n"

// filesOf takes names and contents in turn.
func filesOf(parts ...string) (files []File) {
	for i := 0; i < len(parts); i += 2 {
		files = append(files, File{Name: parts[i], Data: []byte(parts[i+1])})
	}
	return files
}

func zipOf(parts ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, file := range filesOf(parts...) {
		entry, _ := w.Create(file.Name)
		_, _ = entry.Write(file.Data)
	}
	w.Close()
	return packed.String()
}

// describeOpening tells what was opened, and the cells one generation later.
func describeOpening(t *testing.T, files []File, options OpenOptions) string {
	opened, err := Open(files, options, nil)
	if err != nil {
		return err.Error()
	}
	text := fmt.Sprint(len(opened.Tables), " tables")
	if opened.HasPattern {
		text += fmt.Sprint(", ", opened.Source, " ", opened.Pattern.Rule(), " ", spell(t, runFor(t, opened.Pattern, 1)))
	}
	if opened.Choices != nil {
		text += fmt.Sprint(", choose ", opened.Choices)
	}
	for _, warning := range opened.Warnings {
		text += ", " + warning.Error()
	}
	return text
}

func TestOpeningSeveralFiles(t *testing.T) {
	stored := func(name string) ([]byte, bool) {
		return []byte(strings.Replace(drift(3), "Drift", name, 1)), name != "Absent"
	}
	under := func(name string) string { return strings.Replace(drifting, "Drift", name, 1) }
	two := zipOf("a/p.rle", drifting, "a/Drift.rule", drift(1), "b/p", drifting, "b/Drift.rule", drift(2), "README.txt", "Two of them.")
	for _, c := range []struct {
		files   []File
		options OpenOptions
		want    string
	}{
		{filesOf("p.rle", drifting), OpenOptions{}, "p.rle:1: life.table.missing(Drift)"},
		{filesOf("Drift.rule", drift(2)), OpenOptions{}, "1 tables"},
		{filesOf("p.rle", drifting, "Drift.rule", ""), OpenOptions{}, "p.rle:1: life.table.missing(Drift)"},
		{filesOf("p.rle", "2o$2o!", "notes.txt", "A block."), OpenOptions{}, "0 tables, p.rle B3/S23 0,0 2o$2o!, life.file.skipped(notes.txt)"},
		{filesOf("p.png", "\x89PNG", "notes.txt", "A block."), OpenOptions{}, "p.png: life.file.image(PNG)"},
		{filesOf("p.rle", drifting, "Drift (1).txt", drift(2)), OpenOptions{}, "1 tables, p.rle Drift 0,0 AB!"},
		{filesOf("p.rle", under("Old"), "Old.rule", drift(2)), OpenOptions{}, "1 tables, p.rle Drift 0,0 AB!"},
		{filesOf("p.rle", drifting, "Drift.rule", drift(7)), OpenOptions{}, "Drift.rule:7: life.table.state(7, 3)"},
		{filesOf("p.rle", drifting, "1.rule", drift(1), "2.rule", drift(2)), OpenOptions{}, "p.rle:1: life.table.twice(Drift, 1.rule, 2.rule)"},
		{filesOf("p.rle", drifting, "Drift.rule", drift(2)+under("Life")), OpenOptions{}, "1 tables, p.rle Drift 0,0 AB!"},
		{filesOf("p.rle", "2A$!\n"+drift(2)), OpenOptions{Rule: "Drift"}, "1 tables, p.rle Drift 0,0 2AB!"},

		// The pattern's own table comes first, then one opened with it, then a stored one, then a name.
		{filesOf("p.rle", drifting+drift(1), "Drift.rule", drift(2)), OpenOptions{Tables: stored}, "2 tables, p.rle Drift 0,0 2A!"},
		{filesOf("p.rle", drifting, "Drift.rule", drift(2)), OpenOptions{Tables: stored}, "1 tables, p.rle Drift 0,0 AB!"},
		{filesOf("p.rle", drifting), OpenOptions{Tables: stored}, "0 tables, p.rle Drift 0,0 AC!"},
		{filesOf("p.rle", under("WireWorld")), OpenOptions{Tables: stored}, "0 tables, p.rle WireWorld 0,0 AC!"},
		{filesOf("p.rle", under("Maze")), OpenOptions{Tables: stored}, "0 tables, p.rle Maze 0,0 AC!"},
		{filesOf("p.rle", under("WireWorld")), OpenOptions{}, "0 tables, p.rle WireWorld 0,0 B!"},
		{filesOf("p.rle", under("B_S0")), OpenOptions{Tables: stored}, "0 tables, p.rle B/S0 0,0 o!"},
		{filesOf("p.rle", under("Absent")), OpenOptions{Tables: stored}, "p.rle:1: life.table.missing(Absent)"},

		{filesOf("z.zip", zipOf("__MACOSX/._p.rle", "\x00", "p.rle", drifting, "Drift.rule", drift(2), "run.lua", "x = 1, y = 1", "p.png", "\x89PNG\x00")),
			OpenOptions{}, "1 tables, z.zip Drift 0,0 AB!, life.zip.scripts(1, run.lua)"},
		{filesOf("z.zip", two), OpenOptions{}, "2 tables, choose [a/p.rle b/p]"},
		{filesOf("z.zip", two), OpenOptions{Choice: "b/p"}, "2 tables, z.zip Drift 0,0 AB!"},
		{filesOf("p.rle", "3o!", "p.rle", "2o$2o!"), OpenOptions{Choice: "p.rle′"}, "0 tables, p.rle B3/S23 0,0 2o$2o!"},
		{filesOf("z.zip", zipOf("p.rle", "2o$2o!", "Drift.rule", drift(7))), OpenOptions{}, "0 tables, z.zip B3/S23 0,0 2o$2o!, life.zip.bad-table(Drift.rule)"},
		{filesOf("z.zip", zipOf("p.rle", drifting, "Drift.rule", drift(7))), OpenOptions{}, "Drift.rule:7: life.table.state(7, 3)"},
		{filesOf("z.zip", zipOf("in/p.rle", "3o$?!")), OpenOptions{}, "in/p.rle:1:4: life.rle.symbol(?)"},
		{filesOf("z.zip", zipOf("run.py", "")), OpenOptions{}, "z.zip: life.zip.only-scripts"},
		{filesOf("z.zip", zipOf("notes.txt", "Nothing here.")), OpenOptions{}, "z.zip: life.zip.empty"},
	} {
		if got := describeOpening(t, c.files, c.options); got != c.want {
			t.Errorf("%.60q\n got %s\nwant %s", c.files, got, c.want)
		}
	}
}

func TestATableTravelsWithItsPattern(t *testing.T) {
	table, err := ReadTable([]byte(strings.ReplaceAll("\ufeff"+drift(2)+"\n@COLORS\n\t1 2 3 4\n", "\n", "\r\n")), nil)
	must(t, err)
	other, err := ReadTable([]byte(drift(1)), nil)
	must(t, err)
	r, err := ParseRule("Drift:T20,10", table, other)
	must(t, err)
	if carried, _ := r.Table(); carried != table || table.Rule().Equal(other.Rule()) {
		t.Errorf("the tables %s and %s mix", table.Name(), other.Name())
	}
	p := patternFrom(t, "x = 2, y = 1, rule = /2/4\nAC!").WithRule(r)
	p.Comments = []string{"@RULE Drift", "[[ ZOOM 4 ]]"}
	checkRoundTrips(t, p, RLE, Macrocell)
	checkRoundTrips(t, Pattern{}.WithRule(r), RLE, Macrocell)

	twoStates := patternFrom(t, drifting+strings.Replace(drift(1), "n_states:4", "n_states:2", 1))
	checkRoundTrips(t, twoStates, RLE, Macrocell)
	_, err = twoStates.Write(Plaintext, nil)
	wantCode(t, err, "life.file.write-table")
}

func TestAllFamiliesSurviveSaving(t *testing.T) {
	for seed := range uint64(4 * len(trialFamilies)) {
		_, tr := newFamilyTrial(seed)
		checkRoundTrips(t, patternFrom(t, tr.file), RLE, Macrocell)
	}
}

func TestMCellsOwnTables(t *testing.T) {
	const cells = "#L 4.CC$BACCCC.CCC$4.CC\n"
	own := patternFrom(t, "#MCell 4.00\n#GAME Rules table\n#RULE 1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,\n#RULE 0,3,1,1,3,3,3,3,3,3\n"+cells)
	builtIn := patternFrom(t, "#MCell 4.00\n#GOLLY WireWorld\n"+cells)
	for generations := range 10 {
		if !runFor(t, own, generations).Equal(runFor(t, builtIn, generations)) {
			t.Errorf("the table differs from WireWorld after %d generations", generations)
		}
	}
	checkRoundTrips(t, own, RLE)
}

func FuzzOpenZip(f *testing.F) {
	f.Add("p.rle", drifting, "Drift.rule", drift(2))
	f.Add("a/p", "#MCell\n#GAME Rules table\n#RULE 2,1,1,0,1\n#L A", "q.mc", "[M2]\n#T @RULE X\n")
	f.Fuzz(func(t *testing.T, name, content, otherName, otherContent string) {
		opened, err := Open(filesOf("z.zip", zipOf(name, content, otherName, otherContent)), OpenOptions{}, impatient())
		if err != nil && problem.From(err).Code == problem.Internal && !strings.Contains(err.Error(), "too long") {
			t.Errorf("%v has no code", err)
		}
		checkRewritten(t, opened.Pattern)
	})
}
