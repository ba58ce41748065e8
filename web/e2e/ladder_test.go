package e2e

import (
	"image/gif"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"tickwerk/engines/ladder"
)

func (v *visitor) untilLadderFrame(height, arcs int, seed uint64, index int) {
	v.t.Helper()
	l, err := ladder.New(height, arcs, seed)
	v.must(err)
	v.waitFor("the frame\n"+l.Frame(index).String(), `text => document.querySelector('[data-testid="ladder"]').textContent === text`, l.Frame(index).String())
}

func (v *visitor) ladderButtonSays(label string) {
	v.t.Helper()
	v.find(selector("ladder-play") + `[aria-label="` + label + `"]`)
}

func TestLadderStepsFitsAndTravelsByLink(t *testing.T) {
	t.Parallel()
	still := desktop
	still.reducedMotion = true
	v := visit(t, still)
	v.open("#/ladder?h=4&n=2&seed=7", "ladder")
	v.untilLadderFrame(4, 2, 7, 2)
	v.ladderButtonSays("Play")
	v.click("ladder-step")
	v.untilLadderFrame(4, 2, 7, 3)
	v.page.Keyboard.MustType(input.ArrowLeft, input.ArrowLeft)
	v.untilLadderFrame(4, 2, 7, 1)

	v.enter("ladder-height", "201")
	v.untilText("error", "from 1 to 200")
	v.enter("ladder-height", "200")
	v.enter("ladder-seed", "18446744073709551615")
	v.untilLadderFrame(200, 2, 1<<64-1, 0)
	v.untilGone("error")
	v.waitFor("the ladder to fill the stage", `() => {
		const pre = document.querySelector("pre").getBoundingClientRect(), stage = document.querySelector(".stage").getBoundingClientRect();
		return pre.top >= stage.top && pre.bottom <= stage.bottom + 1 && pre.height > 0.8 * stage.height && Math.abs(pre.width - pre.height) < 2;
	}`)

	friend := v.site.visitor(t, still)
	friend.open(v.shareLink(), "ladder")
	friend.untilLadderFrame(200, 2, 1<<64-1, 100)
}

func TestLadderWithoutLoopingEndsBare(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/ladder?h=2&n=2&seed=1&ms=30&loop=0", "ladder")
	v.waitFor("the last frame", `() => document.querySelector('[data-testid="ladder-timeline"]').value === "6"`)
	v.ladderButtonSays("Play")
	v.untilLadderFrame(2, 2, 1, 0)
}

func TestLadderExports(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/ladder?h=3&n=0&seed=5&ms=2000", "ladder")
	v.click("ladder-save-gif")
	v.enter("ladder-take", "0")
	v.untilText("error", "from 1 to 1,250")
	v.checkAccess()
	v.el("ladder-take").MustSelectAllText().MustInput("4")
	movie, err := gif.DecodeAll(strings.NewReader(v.download("ladder-take-save").content))
	if err != nil || len(movie.Image) != 16 {
		t.Fatalf("the GIF of 4 arcs: %v", err)
	}

	v.enter("ladder-arcs", "1")
	if text := v.download("ladder-save-text"); text.name != "ladder-3-1-5.txt" || strings.Count(text.content, "   ¯¯\n") != 4 {
		t.Errorf("%s:\n%s", text.name, text.content)
	}
	if cast := v.download("ladder-save-cast"); !strings.Contains(cast.content, `"version":2`) {
		t.Errorf("%s:\n%s", cast.name, cast.content)
	}
	v.enter("ladder-arcs", "10000")
	v.press("ladder-save-gif")
	v.untilText("error", "40,000 frames, and the limit is 5,000")
}
