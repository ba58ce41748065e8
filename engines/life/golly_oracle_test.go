//go:build oracle

package life

import (
	"flag"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

var updateGolly = flag.Bool("update", false, "record bgolly's answers in testdata")

// golly has bgolly advance a file, and returns its result.
//
// Its RLE output has no position and its macrocell output needs a hashing
// algorithm, which refuses flashing rules. So their cells come back unplaced.
func golly(t *testing.T, file []byte, r Rule, generations int64) (result Pattern, placed bool) {
	t.Helper()
	algorithm, name := "HashLife", "out.mc"
	if r.States() > 2 {
		algorithm = "Generations"
	} else if r.Flashes() {
		algorithm, name = "QuickLife", "out.rle"
	}
	dir := t.TempDir()
	in, out := filepath.Join(dir, "in"), filepath.Join(dir, name)
	must(t, os.WriteFile(in, file, 0o600))
	if output, err := exec.Command(*bgolly, "-q", "-q", "-a", algorithm, "-m", strconv.FormatInt(generations, 10), "-o", out, in).CombinedOutput(); err != nil {
		t.Fatalf("bgolly: %v\n%s\n%s", err, output, file)
	}
	data, err := os.ReadFile(out)
	must(t, err)
	return patternFrom(t, string(data)), name == "out.mc"
}

// alignedWith moves p so that its bounds begin where those of q do.
func alignedWith(p, q Pattern) Pattern {
	from, hasFrom := p.Bounds()
	to, hasTo := q.Bounds()
	if !hasFrom || !hasTo {
		return p
	}
	return p.Moved(new(big.Int).Sub(to.X, from.X), new(big.Int).Sub(to.Y, from.Y))
}

func TestOracleSoups(t *testing.T) {
	answers := []string{"rule\tgenerations\tpopulation\tcells"}
	for seed := range uint64(3 * recordedTrials) {
		tr := newTrial(seed)
		ours := tr.run(t)
		theirs, placed := golly(t, []byte(tr.file), ours.Rule(), tr.generations)
		if !placed {
			theirs = alignedWith(theirs, ours)
		}
		if !ours.Equal(theirs) || ours.Rule() != theirs.Rule() {
			t.Errorf("trial %d, %v: %v cells after %d, Golly has %v under %v", seed, ours.Rule(), ours.Population(), tr.generations, theirs.Population(), theirs.Rule())
		}
		answers = append(answers, tr.answer(theirs))
	}
	if *updateGolly {
		must(t, os.WriteFile(gollyAnswers, []byte(strings.Join(answers[:1+recordedTrials], "\n")+"\n"), 0o600))
	}
}

func TestOracleReadsWhatWeWrite(t *testing.T) {
	for seed := range uint64(80) {
		p := newTrial(seed).run(t).WithGeneration(nil)
		p.Name, p.Author, p.Comments = "Soup O", "Team Rot", []string{"x = 1, y = 1", "", "3o$OO*!"}
		for f, name := range []string{RLE: "RLE", Plaintext: "plaintext", Life106: "Life 1.06", Macrocell: "macrocell"} {
			written := p
			if Format(f) == Plaintext || Format(f) == Life106 || Format(f) == Macrocell && p.Rule().Flashes() {
				written = p.WithRule(Rule{})
			}
			file, err := written.Write(Format(f), nil)
			must(t, err)
			read, placed := golly(t, file, written.Rule(), 0)
			if !placed || Format(f) == Plaintext {
				read = alignedWith(read, written)
			}
			if !read.Equal(written) || read.Rule() != written.Rule() {
				t.Errorf("trial %d as %s: Golly reads %v cells under %v, want %v under %v", seed, name, read.Population(), read.Rule(), written.Population(), written.Rule())
			}
		}
	}
}
