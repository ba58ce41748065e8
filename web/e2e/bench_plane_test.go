//go:build bench

package e2e

import (
	"fmt"
	"math"
	"math/bits"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// gollyPatterns returns the paths of the pattern files below a folder of the installed golly package, in order.
func gollyPatterns(t *testing.T, folder string) []string {
	t.Helper()
	listing, err := exec.Command("dpkg", "-L", "golly").Output()
	if err != nil {
		t.Fatal("the benchmark needs Debian's golly package: ", err)
	}
	paths := slices.DeleteFunc(strings.Split(string(listing), "\n"), func(path string) bool {
		ending := filepath.Ext(strings.TrimSuffix(path, ".gz"))
		return !strings.Contains(path, "/Patterns/"+folder+"/") || ending != ".rle" && ending != ".mc"
	})
	if len(paths) == 0 {
		t.Fatal("the golly package has no patterns in ", folder)
	}
	slices.Sort(paths)
	return paths
}

// every returns the first path and every nth after it.
func every(n int, paths []string) (sample []string) {
	for group := range slices.Chunk(paths, n) {
		sample = append(sample, group[0])
	}
	return sample
}

// worthTiming returns the first power of two, up to 2^60, that takes Golly half a second, and Golly's population there.
// It returns 0 for a pattern that Golly runs too fast for that. Our own speed has no say in it.
func worthTiming(t *testing.T, algorithm, path string) (generations int, population string) {
	run := func(end int) (time.Duration, string) {
		began := time.Now()
		printed, err := exec.Command("bgolly", "-a", algorithm, "-s", gollyRules, "-M", "512", "-m", strconv.Itoa(end), "-i", strconv.Itoa(max(end, 1)), path).Output()
		if err != nil {
			t.Fatal(path, err)
		}
		words := strings.Fields(string(printed))
		return time.Since(began), strings.ReplaceAll(words[len(words)-1], ",", "")
	}
	loading, _ := run(0)
	for power := 4; power <= 60; power++ {
		if took, population := run(1 << power); took-loading > time.Second/2 {
			return 1 << power, population
		}
	}
	return 0, ""
}

// ratios are how many times as fast as a peer we are, on each of some inputs.
type ratios []float64

func (r ratios) String() string {
	if len(r) == 0 {
		return "not run"
	}
	logs, slower := 0.0, 0
	for _, ratio := range r {
		if logs += math.Log(ratio); ratio < 1 {
			slower++
		}
	}
	return fmt.Sprintf("%.1f times as fast (geometric mean of %d, from %.1f to %.1f, slower on %d)",
		math.Exp(logs/float64(len(r))), len(r), slices.Min(r), slices.Max(r), slower)
}

// racePatterns times each pattern beside Golly. The engines are tuned only on the
// first, third, fifth… of the paths, so the other half shows what to expect of new ones.
func racePatterns(t *testing.T, algorithm string, paths []string) {
	var halves [2]ratios
	for i, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			generations, population := worthTiming(t, algorithm, path)
			if generations == 0 {
				fmt.Printf("%s: left out, since it never keeps Golly busy\n", filepath.Base(path))
				return
			}
			content, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			ours := once.timeOnTorus(t, string(content), generations)
			if ours.population != population && !strings.Contains(population, "e") { // Golly rounds large ones
				t.Errorf("%s has %s cells, want %s", path, ours.population, population)
			}
			theirs := once.timeInGolly(t, algorithm, string(content), generations)
			halves[i%2] = append(halves[i%2], theirs/ours.jump)
			fmt.Printf("%s to generation 2^%d: %.0f ms, %s %.0f ms: %.1f times as fast\n",
				filepath.Base(path), bits.Len(uint(generations))-1, ours.jump, algorithm, theirs, theirs/ours.jump)
		})
	}
	fmt.Printf("tuning half: %v\nother half: %v\nall: %v\n", halves[0], halves[1], slices.Concat(halves[:]...))
}

func planeSoup(side int, rule string) string {
	sizes, body := torusSoup(side)
	return sizes + ", rule = " + rule + "\n" + body
}

func TestBenchPlaneJumps(t *testing.T) {
	unbounded := slices.DeleteFunc(gollyPatterns(t, "Life"), func(path string) bool { return strings.Contains(path, "/Bounded-Grids/") })
	racePatterns(t, "HashLife", slices.Concat(gollyPatterns(t, "HashLife"), every(8, unbounded)))
}

// Seeds explodes, so the jump never ends and fills the default 512 MB again and again.
func TestBenchPlaneMemory(t *testing.T) {
	v := watchedVisitor(t)
	v.open("#/life?rle=bo$2bo$3o!", "life-population")
	v.until("life-population", "5")
	v.upload("life-open", file{"seeds.rle", planeSoup(512, "B2/S")})
	v.until("life-source", "seeds.rle")
	v.enter("life-goto", "1000000")
	for third := 1; third <= 3; third++ {
		time.Sleep(10 * time.Second)
		fmt.Printf("Seeds after %d s, generation %s: %s\n", 10*third, v.value("life-generation"), v.footprint())
	}
}
