package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func (v *visitor) untilFieldShows(handle, text string) {
	v.t.Helper()
	v.waitFor(handle+" to show "+text, `(css, text) => document.querySelector(css)?.value === text`, selector(handle), text)
}

func TestAFieldShowsTheValueInForce(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/ladder?h=6&seed=7&lang=en", "ladder")
	for _, refused := range []string{"x", "x", "-1"} {
		v.enter("ladder-seed", refused)
		v.untilText("error", "whole number")
		v.untilFieldShows("ladder-seed", "7")
	}
	v.enter("ladder-seed", " 007 ")
	v.untilFieldShows("ladder-seed", "7")

	v.el("ladder-height").MustSelectAllText().MustInput("9")
	v.click("ladder")
	v.waitFor("the height in the address", `() => location.hash.includes("h=9")`)
}

func TestSpaceDoesNotPressTheButtonClickedLast(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/ladder?seed=7&lang=en", "ladder")
	v.click("ladder-seed-new")
	v.waitFor("a new seed", `() => !location.hash.includes("seed=7&")`)
	before := v.page.MustEval(`() => location.hash`).Str()
	label := v.el("ladder-play").MustAttribute("aria-label")
	v.page.Keyboard.MustType(input.Space)
	v.waitFor("Space to play or pause", `(css, label) => document.querySelector(css).ariaLabel !== label`, selector("ladder-play"), *label)
	if after := v.page.MustEval(`() => location.hash`).Str(); after != before {
		t.Errorf("the link went from %s to %s", before, after)
	}
}

func TestTheEndlessLadderExportsNoOtherNumberThanWasAskedFor(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/ladder?h=6&n=0&seed=7&lang=en", "ladder")
	v.click("ladder-save-text")
	v.el("ladder-take").MustSelectAllText().MustInput("99999")
	v.click("ladder-take-save")
	v.untilText("error", "from 1 to 714")
	v.el("ladder-take").MustSelectAllText().MustInput("2")
	if got := v.download("ladder-take-save").name; got != "ladder-6-2-7.txt" {
		t.Errorf("got %s", got)
	}
}
