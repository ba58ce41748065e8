//go:build bench

package e2e

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// gollyPattern returns a pattern file of the installed golly package.
func gollyPattern(t *testing.T, name string) string {
	t.Helper()
	paths, err := exec.Command("dpkg", "-L", "golly").Output()
	if err != nil {
		t.Fatal("the benchmark needs Debian's golly package: ", err)
	}
	for path := range strings.SplitSeq(string(paths), "\n") {
		if strings.HasSuffix(path, "/"+name) {
			content, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			return string(content)
		}
	}
	t.Fatal("the golly package has no ", name)
	return ""
}

func planeSoup(side int, rule string) string {
	sizes, body := torusSoup(side)
	return sizes + ", rule = " + rule + "\n" + body
}

func TestBenchPlaneJumps(t *testing.T) {
	inputs := []struct {
		name, content string
		generations   int
		population    string // as Golly counts it
	}{
		{"soup of 512²", planeSoup(512, "B3/S23"), 1 << 14, "10127"},
		{"ark2", gollyPattern(t, "ark2.rle"), 1 << 20, "443440"},
		{"Turing machine", gollyPattern(t, "Turing-Machine-3-state.rle"), 1 << 24, "36550"},
		{"metapixel galaxy", gollyPattern(t, "metapixel-galaxy.mc.gz"), 1 << 22, "6138530"},
		{"catacryst", gollyPattern(t, "catacryst.mc"), 1 << 30, "577627402524"},
	}
	product := 1.0
	for _, input := range inputs {
		ours := timeOnTorus(t, input.content, input.generations)
		if ours.population != input.population {
			t.Errorf("%s has %s cells, want %s", input.name, ours.population, input.population)
		}
		theirs := timeInGolly(t, "HashLife", input.content, input.generations)
		product *= theirs / ours.jump
		fmt.Printf("%s to generation %d: %.0f ms, HashLife %.0f ms: %.1f times as fast (target 1)\n",
			input.name, input.generations, ours.jump, theirs, theirs/ours.jump)
	}
	fmt.Printf("geometric mean: %.1f times as fast (target 2)\n", math.Pow(product, 1/float64(len(inputs))))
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
