//go:build bench

package e2e

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// sampling reports whether a figure has been measured often enough. The best run counts.
type sampling func(runs int, bestMilliseconds float64) bool

var (
	// bestOfThree takes more runs for a very short figure, to find a quiet moment.
	bestOfThree sampling = func(runs int, best float64) bool { return runs >= 9 || runs >= 3 && best > 100 }
	// once is for the mean of many inputs, which evens out their noise.
	once sampling = func(runs int, _ float64) bool { return runs >= 1 }
)

// torusSoup returns the header's sizes and the body of a seeded 50 % soup.
func torusSoup(side int) (sizes, body string) {
	source := rand.NewPCG(1, uint64(side))
	var text strings.Builder
	for range side {
		for x := range side {
			if text.WriteByte("bo"[source.Uint64()>>63]); x%69 == 68 {
				text.WriteByte('\n')
			}
		}
		text.WriteString("$\n")
	}
	return fmt.Sprintf("x = %d, y = %d", side, side), text.String() + "!\n"
}

// torusTimes is what opening a file and going to a generation take in the page, in milliseconds.
type torusTimes struct {
	open, jump float64
	population string
	// The worker's memory in megabytes: before opening, after it, and after the jump.
	idle, opened, jumped float64
}

// timeOnTorus measures in the page's own clock, from the user's action until
// the read-out changes. Each run has a fresh page and worker.
func (enough sampling) timeOnTorus(t *testing.T, content string, generations int) torusTimes {
	return enough.timeAs(t, watchedVisitor(t), content, generations)
}

// oneCoreVisitor is a watched visitor whose workers see only one core.
func oneCoreVisitor(t *testing.T) *visitor {
	v := watchedVisitor(t)
	v.site.deploy(prefixed(snapshot(t, *v.site.files.Load()), "worker.js", claimCores(1)))
	return v
}

func (enough sampling) timeAs(t *testing.T, v *visitor, content string, generations int) torusTimes {
	defer v.page.MustClose()
	timed := func(event, handle, value string, act func()) float64 {
		v.page.MustEval(`(event, css, value) => {
			let began;
			addEventListener(event, e => { if (e.key === undefined || e.key === "Enter") began ??= performance.now() }, true);
			window.took = new Promise(done => new MutationObserver((_, observer) => {
				if (document.querySelector(css)?.dataset.value === value) { done(performance.now() - began); observer.disconnect() }
			}).observe(document, {childList: true, subtree: true, attributes: true}));
		}`, event, selector(handle), value)
		act()
		return v.page.Timeout(patience).MustEval(`() => took`).Num()
	}
	files := withGollysTable(t, file{"bench.rle", content})
	best, target := torusTimes{open: math.Inf(1), jump: math.Inf(1)}, strconv.Itoa(generations)
	for run := 0; !enough(run, best.jump); run++ {
		note := func(megabytes *float64) {
			if run == 0 { // later, the worker of the run before may linger
				*megabytes = v.workerMemory() / 1e6
			}
		}
		v.open("#/life?rle=bo$2bo$3o!&w=20&h=15", "life-population")
		v.until("life-population", "5")
		note(&best.idle)
		best.open = min(best.open, timed("change", "life-source", "bench.rle", func() { v.upload("life-open", files...) }))
		note(&best.opened)
		best.jump = min(best.jump, timed("keydown", "life-generation", target, func() { v.enter("life-goto", target) }))
		note(&best.jumped)
		best.population = v.value("life-population")
	}
	return best
}

// timeInGolly returns the milliseconds that native Golly takes, without loading.
func (enough sampling) timeInGolly(t *testing.T, algorithm, content string, generations int) float64 {
	path := filepath.Join(t.TempDir(), "bench.rle")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	best := func(end int) float64 {
		least := math.Inf(1)
		for run := 0; !enough(run, least); run++ {
			began := time.Now()
			command := exec.Command("bgolly", "-a", algorithm, "-s", gollyRules, "-M", "512", "-q", "-q", "-m", strconv.Itoa(end), "-i", strconv.Itoa(generations), path)
			if printed, err := command.CombinedOutput(); err != nil {
				t.Fatal(string(printed), err)
			}
			least = min(least, time.Since(began).Seconds()*1000)
		}
		return least
	}
	return best(generations) - best(0)
}

// Golly is slow on a torus, so it runs the same soup on the plane, with its best algorithm for the rule.
// The soups are young and settled. Those that are held out were never timed during tuning.
func TestBenchTorusSoups(t *testing.T) {
	means := map[string]ratios{}
	for _, c := range []struct {
		rule, algorithm   string
		side, generations int
		heldOut           bool
	}{
		{"B3/S23", "QuickLife", 4096, 1000, false},
		{"B3/S23", "QuickLife", 4096, 100, true},
		{"B3/S23", "QuickLife", 1024, 8000, false},
		{"B36/S23", "QuickLife", 3000, 3000, true},
		{"B368/S245", "QuickLife", 2500, 1000, true},
		{"B3678/S34678", "QuickLife", 2048, 2000, false},
		{"B2-a/S12", "QuickLife", 2048, 1000, false},
		{"B3/S2-i34q", "QuickLife", 2048, 1000, false},
		{"B2-ac3ai/S1c2-n3-aky4a", "QuickLife", 2048, 1000, true},
		{"345/2/4", "Generations", 512, 256, true},
	} {
		sizes, body := torusSoup(c.side)
		torus := fmt.Sprintf("%s, rule = %s:T%d\n%s", sizes, c.rule, c.side, body)
		one, all := bestOfThree.timeAs(t, oneCoreVisitor(t), torus, c.generations), bestOfThree.timeOnTorus(t, torus, c.generations)
		if one.population != all.population {
			t.Errorf("%s: %s cells on one core, but %s on all", c.rule, one.population, all.population)
		}
		theirs := bestOfThree.timeInGolly(t, c.algorithm, fmt.Sprintf("%s, rule = %s\n%s", sizes, c.rule, body), c.generations)
		fmt.Printf("%s, soup of %d², %d generations: %s %.0f ms; one core %.0f ms, %.1f times as fast; %d cores %.0f ms, %.1f times\n",
			c.rule, c.side, c.generations, c.algorithm, theirs, one.jump, theirs/one.jump, runtime.NumCPU(), all.jump, theirs/all.jump)
		if c.algorithm != "QuickLife" {
			continue
		}
		for _, set := range []string{"all soups", map[bool]string{false: "those tuned on", true: "those held out"}[c.heldOut]} {
			means[set+", one core"] = append(means[set+", one core"], theirs/one.jump)
			means[set+", all cores"] = append(means[set+", all cores"], theirs/all.jump)
		}
	}
	for _, set := range slices.Sorted(maps.Keys(means)) {
		fmt.Printf("beside QuickLife, %s: %v\n", set, means[set])
	}
}

// On a torus the gun takes the detour through HashLife. In the corner of a walled
// grid it is left to the skipping of quiet tiles.
func TestBenchTorusGun(t *testing.T) {
	const (
		generations = 8000
		gun         = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!\n"
	)
	theirs := bestOfThree.timeInGolly(t, "QuickLife", "x = 36, y = 9, rule = B3/S23\n"+gun, generations)
	for _, c := range [][2]string{{"T4096", "-18,-4"}, {"T4096", "2000,2000"}, {"P4096", "-2040,-2040"}} {
		ours := bestOfThree.timeOnTorus(t, "#CXRLE Pos="+c[1]+"\nx = 36, y = 9, rule = B3/S23:"+c[0]+"\n"+gun, generations)
		if ours.population != "1384" {
			t.Errorf("the gun leaves %s cells, want 1384", ours.population)
		}
		fmt.Printf("Gosper gun on :%s at %s, %d generations: %.0f ms, QuickLife on the plane %.0f ms: %.2f times the time (target on a torus 1.25 at most)\n",
			c[0], c[1], generations, ours.jump, theirs, ours.jump/theirs)
	}
}

func TestBenchTorusScaling(t *testing.T) {
	var times [2]torusTimes
	for i, side := range [...]int{2000, 6325} {
		sizes, body := torusSoup(side)
		times[i] = bestOfThree.timeOnTorus(t, fmt.Sprintf("%s, rule = B3/S23:T%d\n%s", sizes, side, body), 1000)
		times[i].opened -= times[i].idle
		times[i].jumped -= times[i].idle
		fmt.Printf("soup of %d², %.0f MB: opening %.0f ms, 1000 generations %.0f ms; the worker grows from %.0f MB by %.0f MB, then by %.0f MB in all\n",
			side, float64(len(body))/1e6, times[i].open, times[i].jump, times[i].idle, times[i].opened, times[i].jumped)
	}
	fmt.Printf("ten times the cells: opening takes %.1f times as long, running %.1f times (target about 10 at most)\n",
		times[1].open/times[0].open, times[1].jump/times[0].jump)
	fmt.Printf("ten times the cells: opening takes %.1f times the memory, running %.1f times (target about 10 at most)\n",
		times[1].opened/times[0].opened, times[1].jumped/times[0].jumped)
}
