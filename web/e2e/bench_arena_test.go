//go:build bench

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// TestBenchArenaFrames plays matches quickly and reports how fluid the page stays.
func TestBenchArenaFrames(t *testing.T) {
	roamer := arenaRover("Roamer", `public void act() {
		if (gesteinVorhanden()) { analysiereGestein(); konvertiereWasser(999, "energie"); }
		else if (huegelVorhanden("vorne") || Utils.zufallsBool(20)) drehe(Utils.zufallsBool() ? "links" : "rechts");
		else fahre();
	}`)
	for _, c := range []struct{ side, rovers int }{{20, 4}, {100, 32}} {
		v := visit(t, desktop)
		terrain := file{"Weit.map", strings.Repeat(strings.Repeat("[.....GGH]", c.side)+"\n", c.side)}
		v.arenaSeat(append(slices.Repeat([]file{roamer}, c.rovers), terrain)...)
		v.el("arena-speed").MustType(input.ArrowRight, input.ArrowRight)
		v.find(".rover")
		v.press("arena-play")
		figures := v.page.MustEval(`async css => {
			const times = [];
			while (times.length < 2 || times.at(-1) - times[0] < 4000) times.push(await new Promise(requestAnimationFrame));
			const gaps = times.slice(1).map((time, i) => time - times[i]).sort((a, b) => a - b);
			return [gaps[Math.floor(gaps.length * 0.95)], document.querySelector(css).dataset.value / 4];
		}`, selector("arena-round")).Arr()
		t.Logf("%d × %[1]d, %d rovers, asked for 30 rounds a second: %.0f a second, 95%% of frames within %.0f ms",
			c.side, c.rovers, figures[1].Num(), figures[0].Num())
		v.screenshot("arena-bench")
		v.page.MustClose()
	}
}
