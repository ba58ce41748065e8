//go:build bench

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"tickwerk/engines/life"
	"tickwerk/engines/life/search"
	"tickwerk/engines/problem"
)

// gollyRules is where Debian's golly package has its rule files.
const gollyRules = "/usr/share/golly/Rules/"

// withGollysTable returns a pattern file, and the rule file that it needs, if any.
func withGollysTable(t *testing.T, pattern file) []file {
	_, _, err := life.Read([]byte(pattern.content), nil)
	if !errors.Is(err, problem.New(life.MissingTable)) {
		return []file{pattern}
	}
	name := problem.From(err).Args[0] + ".rule"
	table, err := os.ReadFile(gollyRules + name)
	if err != nil {
		t.Fatal(err)
	}
	return []file{pattern, {name, string(table)}}
}

// gollyPattern returns the path of a pattern file in Debian's golly package.
func gollyPattern(name string) string { return filepath.Join(gollyRules, "../Patterns", name) }

// Each line has a pattern that may be tuned on, and one of a like kind that may not.
func TestBenchTables(t *testing.T) {
	var paths []string
	for _, name := range []string{
		"WireWorld/primes.mc", "Self-Rep/Codd/golly-constructor.rle.gz",
		"Loops/Evoloop.rle", "Loops/SDSR-Loop.rle",
		"Margolus/BBM.rle", "Margolus/DLA.rle",
		"Margolus/TMGas.rle", "Self-Rep/Devore/Devore-rep.rle",
		"Margolus/HPP.rle", "Margolus/CrittersCircle.rle",
		"Turmites/AlienCounter.rle", "Turmites/WormTrails.rle",
		"Turmites/Perfectionist.rle", "Turmites/FibonacciSpiral.rle",
	} {
		paths = append(paths, gollyPattern(name))
	}
	racePatterns(t, "RuleLoader", paths)
}

// The lines are as in TestBenchTables. Debian's Golly knows only these three neighbourhoods.
func TestBenchRanges(t *testing.T) {
	soup := func(rule string, side int) string {
		path := filepath.Join(t.TempDir(), fmt.Sprintf("%s on %d.rle", rule, side))
		if err := os.WriteFile(path, []byte(planeSoup(side, fmt.Sprintf("%s:T%d,%[2]d", rule, side))), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	racePatterns(t, "Larger than Life", []string{
		soup("R5,C0,M1,S34..58,B34..45,NM", 1024), soup("R2,C0,M1,S7..13,B8..10,NM", 1024),
		soup("R10,C0,M1,S123..240,B123..230,NM", 1024), soup("R50,C0,M1,S2600..5300,B2400..3100,NM", 1024),
		soup("R7,C4,M1,S50..112,B40..70,NM", 512), soup("R3,C4,M1,S14..26,B14..19,NM", 2000),
		soup("R20,C0,M1,S240..430,B230..420,NN", 512), soup("R4,C0,M1,S12..22,B13..17,NN", 1024),
		soup("R8,C0,M0,S60..110,B55..80,NC", 768), soup("R4,C0,M1,S20..36,B20..27,NC", 1000),
		gollyPattern("Larger-than-Life/BugCollection.rle"), gollyPattern("Larger-than-Life/GunCollection.rle"),
		gollyPattern("Larger-than-Life/R100-alien-bug.rle"), gollyPattern("Larger-than-Life/SoldierBugs.rle"),
	})
}

// soupsInGolly returns how many soups a second QuickLife runs to generation 2,000.
// It gets them in a few files, each with soups so far apart that they never meet.
func soupsInGolly(t *testing.T) float64 {
	const files, perFile, apart = 3, 400, 2400
	milliseconds := 0.0
	for f := range files {
		var content strings.Builder
		content.WriteString("#Life 1.06\n")
		for i := range perFile {
			soup, err := search.Soup(fmt.Sprint("k_bench", f*perFile+i), "C1")
			if err != nil {
				t.Fatal(err)
			}
			for c := range soup.Cells() {
				fmt.Fprintln(&content, c.X.Int64()+int64(i%20*apart), c.Y.Int64()+int64(i/20*apart))
			}
		}
		milliseconds += bestOfThree.timeInGolly(t, "QuickLife", content.String(), 2000)
	}
	return 1000 * files * perFile / milliseconds
}

// searchSoups returns the soups a second, from opening the link on, and the megabytes that the workers hold in the end.
func searchSoups(t *testing.T, cores, soups int) (perSecond, megabytes float64) {
	v := watchedVisitor(t)
	defer v.page.MustClose()
	v.beforeEachLoad(fmt.Sprintf(`Object.defineProperty(navigator, "hardwareConcurrency", {value: %d})`, cores))
	v.open(fmt.Sprint("#/life?search=C1&prefix=k_bench&soups=", soups), "life-soups")
	began := time.Now()
	for v.value("life-soups") != strconv.Itoa(soups) {
		time.Sleep(100 * time.Millisecond)
	}
	return float64(soups) / time.Since(began).Seconds(), v.workerMemory() / 1e6
}

func TestBenchSoupSearch(t *testing.T) {
	theirs := soupsInGolly(t)
	for _, cores := range []int{1, runtime.NumCPU()} {
		ours, _ := searchSoups(t, cores, 50_000*cores)
		fmt.Printf("soups on %d cores: %.0f a second, QuickLife to generation 2,000 %.0f: %.1f times as fast\n", cores, ours, theirs, ours/theirs)
	}
}

func TestBenchSoupMemory(t *testing.T) {
	for _, soups := range []int{100_000, 1_000_000} {
		_, megabytes := searchSoups(t, 1, soups)
		fmt.Printf("after %d soups the worker holds %.0f MB\n", soups, megabytes)
	}
}
