package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestLifeShowsWhatIsInForce(t *testing.T) {
	lifeStories(t, desktop, lifeRefusedFields, lifeKeysAfterClicks, lifeNothingIsCovered)
}

func (v *visitor) lifeFieldSays(handle, text string) {
	v.t.Helper()
	v.waitFor(handle+" to say "+text, `(css, text) => document.querySelector(css).value === text`, selector(handle), text)
}

// lifeApart fails if two elements overlap.
func (v *visitor) lifeApart(one, other string) {
	v.t.Helper()
	a, b := v.box(one), v.box(other)
	if a.X < b.X+b.Width && b.X < a.X+a.Width && a.Y < b.Y+b.Height && b.Y < a.Y+a.Height {
		v.t.Errorf("%s at %v covers %s at %v", one, a, other, b)
	}
}

func lifeRefusedFields(v *visitor) {
	v.lifeFollow("#/life?pattern=gosper-glider-gun&w=76&h=48", 36)
	v.lifeUnfold()
	v.enter("life-rule", "B3/S2x")
	v.el("error")
	v.lifeFieldSays("life-rule", "B3/S23:T76,48")
	v.enter("life-width", "20")
	v.untilText("error", "does not fit")
	v.lifeFieldSays("life-width", "76")
	v.lifeApart(selector("error"), ".life-toolbar")
	v.click("life-empty-grid")
	v.until("life-setup", "B3/S23:T20,48")
	v.lifeFieldSays("life-width", "20")
	v.enter("life-rule", "B3/S23")
	v.until("life-setup", "B3/S23")
}

func lifeKeysAfterClicks(v *visitor) {
	v.lifeFollow(lifeEmpty+"&rule=B/S012345678", 0) // under this rule every cell stays
	v.click("life-fill")
	v.untilText("life-source", "Random fill")
	soup := v.download("life-save-rle").content
	v.page.Keyboard.MustType(input.Space)
	v.until("life-generation", "1")
	v.click("life-back")
	v.until("life-generation", "0")
	if v.download("life-save-rle").content != soup {
		v.t.Error("Space has filled the board again")
	}

	v.lifeUnfold()
	v.click("life-keep")
	v.enter("life-name", "Soup")
	v.untilText("news", "Soup")
	v.untilGone("life-name")
	v.page.Keyboard.MustType(input.Space)
	v.until("life-generation", "1")
}

func lifeNothingIsCovered(v *visitor) {
	v.lifeFollow("#/life?rle=o19bo14$o19bo!&w=21&h=15", 4)
	v.page.Keyboard.MustType(input.KeyA)
	v.click("life-duplicate")
	bar, board := v.box(selector("life-stamp")), v.box(selector("life-canvas"))
	if firstRow := board.Y + board.Height/2 - 7.5*32; bar.Y+bar.Height > firstRow {
		v.t.Errorf("the stamp's bar ends at %v, and the cells begin at %v", bar.Y+bar.Height, firstRow)
	}

	v.use(device{width: 750, height: 342, pixelRatio: 1, touch: true})
	v.waitFor("a canvas of 220 pixels", `css => document.querySelector(css).clientHeight >= 220`, selector("life-canvas"))
	v.checkAccess()
}
