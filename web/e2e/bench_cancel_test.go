//go:build bench

package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// The hardest cases are the largest grid, and an exploding rule on the plane once the memory is full.
func TestBenchCancel(t *testing.T) {
	for _, c := range []struct {
		name, link string
		warmUp     time.Duration
	}{
		{"soup of 16384²", "#/life?soup=40&seed=1&w=16384&h=16384", 0},
		{"Seeds on the plane", "#/life?rle=2o$2o$obo!&rule=B2/S", 20 * time.Second},
	} {
		v := visit(t, desktop)
		v.open(c.link, "life-population")
		v.waitFor("the cells", `css => document.querySelector(css).dataset.value > 0`, selector("life-population"))
		var times []float64
		for i := range 12 {
			v.enter("life-goto", "10000000")
			v.el("cancel")
			time.Sleep(c.warmUp + time.Duration(i)*170*time.Millisecond)
			c.warmUp = 0
			times = append(times, v.page.MustEval(`css => new Promise(done => {
				const began = performance.now();
				new MutationObserver(() => document.querySelector(css) || done(performance.now() - began)).observe(document.body, {childList: true, subtree: true});
				document.querySelector(css).click();
			})`, selector("cancel")).Num())
		}
		fmt.Printf("cancelling a jump, %s: median %.0f ms, slowest %.0f ms (target 250)\n", c.name, median(times), slices.Max(times))
		v.page.MustClose()
	}
}
