//go:build oracle

package life

import (
	"bytes"
	"errors"
	"flag"
	"io/fs"
	"math/big"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tickwerk/engines/archive"
	"tickwerk/engines/problem"
)

var (
	bgolly      = flag.String("bgolly", "bgolly", "the program to compare with")
	gollyFolder = flag.String("golly", "/usr/share/golly", "the folder that holds Golly's Patterns and Rules")
)

// gollysRule returns a file of Golly's Rules folder.
func gollysRule(name string) ([]byte, bool) {
	data, err := os.ReadFile(filepath.Join(*gollyFolder, "Rules", name+".rule"))
	return data, err == nil
}

// askGolly has bgolly advance a file with the first of its algorithms that takes
// it, and returns false if none does. The result is placed as ours is, where
// bgolly can only write a format without a position.
func askGolly(t *testing.T, file []byte, ours Pattern, generations int64) (theirs Pattern, ok bool) {
	t.Helper()
	dir, r := t.TempDir(), ours.Rule()
	rules := filepath.Join(*gollyFolder, "Rules")
	var tables []Table
	if table, has := r.Table(); has {
		rules, tables = dir, []Table{table}
		must(t, os.WriteFile(filepath.Join(dir, table.Name()+".rule"), []byte(table.Source()), 0o600))
	}
	must(t, os.WriteFile(filepath.Join(dir, "in"), file, 0o600))
	algorithms := []string{"HashLife", "Generations", "JvN", "Super", "RuleLoader"}
	switch {
	case tables != nil:
		algorithms = []string{"RuleLoader"}
	case strings.Contains(r.onPlane().String(), ","):
		algorithms = []string{"Larger than Life"}
	case r.Flashes(), strings.HasPrefix(r.String(), "W") && r.States() == 2:
		algorithms = []string{"QuickLife", "HashLife"}
	}
	for _, algorithm := range algorithms {
		placed, out := algorithm != "QuickLife" && algorithm != "Larger than Life", filepath.Join(dir, "out.rle")
		if placed {
			out = filepath.Join(dir, "out.mc")
		}
		command := exec.Command(*bgolly, "-q", "-q", "-a", algorithm, "-s", rules+"/", "-m", ours.Generation().String(), "-o", out, filepath.Join(dir, "in"))
		if !r.Grid().Bounded() && placed {
			command.Args = slices.Insert(command.Args, 1, "-i", strconv.FormatInt(generations, 10))
		}
		if command.Run() != nil {
			continue
		}
		data, err := os.ReadFile(out)
		must(t, err)
		files := []File{{Name: "out", Data: data}}
		for _, table := range tables {
			files = append(files, File{Name: "table", Data: []byte(table.Source())})
		}
		opened, err := Open(files, OpenOptions{Rule: r.String()}, nil)
		must(t, err)
		if !placed {
			return alignedWith(opened.Pattern, ours), true
		}
		return opened.Pattern, true
	}
	return Pattern{}, false
}

// Debian's bgolly lacks some rules of each family, such as the newer neighbourhoods
// of Larger than Life. The recorded answers cover those.
func TestOracleFamilies(t *testing.T) {
	answers := []string{"rule\tgenerations\tpopulation\tcells"}
	compared, unknown := map[string]int{}, 0
	for seed := range uint64(4 * recordedFamilyTrials) {
		family, tr := newFamilyTrial(seed)
		ours := tr.run(t)
		file, _, _ := strings.Cut(tr.file, "@RULE")
		theirs, ok := askGolly(t, []byte(file), ours, tr.generations)
		if !ok {
			unknown++
			continue
		}
		if compared[family]++; !ours.Equal(theirs) {
			t.Errorf("trial %d, %v: %v cells after %d, Golly has %v", seed, ours.Rule(), ours.Population(), tr.generations, theirs.Population())
		}
		answers = append(answers, tr.shortAnswer(theirs))
	}
	t.Logf("compared %v; bgolly does not know %d rules", compared, unknown)
	for _, family := range trialFamilies {
		if compared[family] < 10 {
			t.Errorf("only %d rules of the family %s were compared", compared[family], family)
		}
	}
	if *updateGolly && unknown == 0 {
		must(t, os.WriteFile(familyAnswers, []byte(strings.Join(answers[:1+recordedFamilyTrials], "\n")+"\n"), 0o600))
	}
}

func TestOracleCollectionOfRules(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(*gollyFolder, "Rules", "*.rule"))
	read := 0
	for _, name := range paths {
		data, err := os.ReadFile(name)
		must(t, err)
		table, err := ReadTable(data, nil)
		if errors.Is(err, problem.New("life.table.no-transitions")) {
			continue // only colours or icons
		} else if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if read++; table.table.Tree() == nil {
			t.Logf("%s runs without a tree", name)
		}
	}
	if t.Logf("read %d of %d rule files", read, len(paths)); read == 0 {
		t.Error("found no rule files")
	}
}

// TestOracleCollection opens every pattern that comes with Golly, also those in zips, and compares its evolution.
func TestOracleCollection(t *testing.T) {
	counts, patterns := map[string]int{}, os.DirFS(filepath.Join(*gollyFolder, "Patterns"))
	must(t, fs.WalkDir(patterns, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.Contains([]string{".lua", ".py", ".rle3"}, path.Ext(name)) {
			return err
		}
		t.Run(name, func(t *testing.T) {
			data, err := fs.ReadFile(patterns, name)
			must(t, err)
			counts["files"]++
			for _, outcome := range compareFile(t, File{Name: name, Data: data}) {
				counts[outcome]++
			}
		})
		return nil
	}))
	if t.Log(counts); counts["same as Golly"] == 0 {
		t.Error("compared no patterns")
	}
}

// compareFile returns an outcome for each pattern of a file.
func compareFile(t *testing.T, file File) (outcomes []string) {
	// Golly's own rule files stand in for stored ones, but not for the built-in rules.
	options := OpenOptions{Tables: func(name string) ([]byte, bool) {
		if _, err := ParseRule(name); err == nil {
			return nil, false
		}
		return gollysRule(name)
	}}
	opened, err := Open([]File{file}, options, nil)
	if errors.Is(err, problem.New("life.zip.only-scripts")) || err == nil && !opened.HasPattern && opened.Choices == nil {
		return []string{"only scripts"}
	}
	must(t, err)
	choices := opened.Choices
	if choices == nil {
		choices = []string{""}
	}
	for _, options.Choice = range choices {
		if options.Choice != "" {
			opened, err = Open([]File{file}, options, nil)
			must(t, err)
		}
		for _, warning := range opened.Warnings {
			t.Log(options.Choice, warning)
		}
		outcomes = append(outcomes, compareEvolution(t, opened.Pattern, originalOf(t, file, opened.Pattern, options)))
	}
	return outcomes
}

// originalOf returns the file that bgolly reads for a pattern, which within a zip is the first that gives the same cells.
func originalOf(t *testing.T, file File, p Pattern, options OpenOptions) []byte {
	if !archive.IsZip(file.Data) {
		return file.Data
	}
	entries, err := (&archive.Reader{Limit: 1 << 30}).Open(file.Data)
	must(t, err)
	for _, entry := range entries {
		data, err := entry.Read()
		must(t, err)
		files := []File{{Data: data}}
		if table, ok := p.Rule().Table(); ok {
			files = append(files, File{Data: []byte(table.Source())})
		}
		if opened, err := Open(files, options, nil); err == nil && opened.HasPattern && opened.Pattern.Equal(p) {
			return data
		}
	}
	t.Fatal("the pattern is in no file of the zip")
	return nil
}

func compareEvolution(t *testing.T, p Pattern, original []byte) (outcome string) {
	const generations = 64
	u := New(Options{Memory: 1 << 30})
	defer u.Close()
	must(t, u.Load(p, nil))
	must(t, u.Advance(big.NewInt(generations), nil))
	ours := u.Snapshot()
	theirs, ok := askGolly(t, original, ours, generations)
	// Golly passes over a position that stands below other comments. On the plane that only moves the pattern.
	if !p.Rule().Grid().Bounded() && bytes.Index(original, []byte("#CXRLE")) > 0 {
		theirs = alignedWith(theirs, ours)
	}
	switch {
	case !ok:
		t.Logf("bgolly does not run %v", p.Rule())
		return "refused by bgolly"
	case !ours.Equal(theirs):
		t.Errorf("%v: %v cells at generation %v, Golly has %v", p.Rule(), ours.Population(), ours.Generation(), theirs.Population())
		return "different"
	}
	return "same as Golly"
}
