package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func TestLifeWithMouseAndKeyboard(t *testing.T) {
	scaled := desktop
	scaled.pixelRatio = 1.25
	lifeStories(t, scaled, lifeEditing, lifeWheel, lifeDrawWhileRunning, lifeRewind, lifeKeyboard)
}

func TestLifeWithFingers(t *testing.T) { lifeStories(t, phone, lifeEditing, lifePinch, lifeRewind) }

func lifeEditing(v *visitor) {
	v.lifeNear(lifeEmpty, 0)

	v.lifeDrag(-4, -2, 0, -2, 0, -1)
	v.lifeDrag(3, 3)
	v.lifeExpect("-4 -2", "-3 -2", "-2 -2", "-1 -2", "0 -2", "0 -1", "3 3")
	v.lifeShows(v.lifeAt(3, 3), "alive")
	v.click("life-erase")
	v.lifeDrag(-6, -2, -3, -2)
	v.lifeExpect("-2 -2", "-1 -2", "0 -2", "0 -1", "3 3")

	v.click("life-select")
	v.lifeDrag(-2, -3, 0, -1)
	v.until("life-selection", "3x3")
	v.lifeDrag(-1, -2, -3, -1, -5, 0)
	v.lifeExpect("-6 0", "-5 0", "-4 0", "-4 1", "3 3")
	v.screenshot("life-selection")
	v.click("life-clockwise")
	v.lifeExpect("-5 -1", "-5 0", "-5 1", "-6 1", "3 3")

	v.click("life-duplicate")
	v.el("life-stamp")
	v.click("life-flip-left-right")
	v.screenshot("life-holding")
	if v.lifeDrag(0, 0, 5, -4); v.device.touch {
		v.lifeShows(v.lifeAt(4, -4), "held")
		v.click("life-place")
	}
	v.lifeExpect("-5 -1", "-5 0", "-5 1", "-6 1", "3 3", "4 -5", "4 -4", "4 -3", "5 -3")
	v.click("life-delete")
	v.lifeCells(5)
	v.click("life-undo")
	v.lifeCells(9)
	v.click("life-redo")
	v.lifeCells(5)
	v.click("life-unselect")

	v.click("life-look")
	v.lifeDrag(3, 3, 0, 0, -2, -2)
	v.lifeDrag(-2, -2)
	v.untilText("life-cell", "x = 3, y = 3: alive")
	v.until("life-fate", "too-few")
	v.lifeCells(5)
}

func lifePinch(v *visitor) {
	v.lifeNear(lifeGlider, 5)
	first := v.lifeAt(0, -1)
	v.touch(proto.InputDispatchTouchEventTypeTouchStart, first)
	v.touch(proto.InputDispatchTouchEventTypeTouchStart, first, v.lifeAt(3, -1))
	v.touch(proto.InputDispatchTouchEventTypeTouchMove, first, v.lifeAt(9, -1))
	v.touch(proto.InputDispatchTouchEventTypeTouchEnd)
	v.lifeShows(v.lifeAt(3, 5), "alive") // the cell (1, 1), three times as far from the first finger
	v.lifeCells(5)
	v.find(selector("life-redo") + ":disabled")
}

func lifeWheel(v *visitor) {
	v.lifeNear(lifeGlider, 5)
	at, to := v.lifeAt(0, -1), v.lifeAt(-10, -5)
	v.page.Mouse.MustMoveTo(at.X, at.Y).MustScroll(0, -200)
	v.lifeShows(v.lifeAt(2, 3), "alive")
	v.page.Mouse.MustDown(proto.InputMouseButtonRight).MustMoveTo(to.X, to.Y).MustUp(proto.InputMouseButtonRight)
	v.lifeShows(v.lifeAt(-8, -1), "alive")
	v.lifeDrag(-8, -1)
	v.lifeShows(v.lifeAt(-8, -1), "dead")
	v.lifeCells(4)

	v.click("life-fit")
	v.lifeShows(v.lifeAt(-2.5, 1.5), "alive")
}

func lifeDrawWhileRunning(v *visitor) {
	v.lifeNear(lifeEmpty+"&rule=B/S012345678&run=1", 0) // under this rule every cell stays
	v.lifeDrag(-9, -7, 9, -7, 9, 7)
	v.lifeCells(33)
	drawn := v.value("life-generation")
	v.eventually("the run to go on", func() bool { return v.value("life-generation") != drawn })
	v.click("life-undo")
	v.lifeCells(0)
}

func lifeKeyboard(v *visitor) {
	v.lifeNear(lifeEmpty, 0)
	keys := v.page.Keyboard
	keys.MustType(input.KeyD, input.ArrowRight, input.KeyD, input.ArrowRight, input.KeyD)
	v.lifeExpect("0 0", "1 0", "2 0")
	v.untilText("life-summary", "x = 2, y = 0: alive. 1 neighbour: too few")

	keys.MustType(input.Space, input.Space, input.Space, input.KeyB)
	v.until("life-generation", "2")
	v.lifeChord(input.ShiftLeft, input.ArrowLeft, input.ArrowLeft)
	v.until("life-selection", "3x1")
	v.lifeChord(input.ControlLeft, input.ArrowDown, input.KeyX)
	v.lifeCells(0)
	v.waitFor("RLE on the clipboard", `async () => (await navigator.clipboard.readText()).includes("3o!")`)

	v.lifePaste(v.page.MustEval(`() => navigator.clipboard.readText()`).Str())
	v.el("life-stamp")
	keys.MustType(input.ArrowUp, input.Key('>'), input.Enter)
	v.lifeExpect("0 -2", "0 -1", "0 0")
	keys.MustType(input.KeyZ)
	v.lifeCells(0)

	keys.MustType(input.Key('?'))
	if text := v.text("life-shortcuts"); !strings.Contains(text, "Step back") {
		v.t.Errorf("the list of keys reads %q", text)
	}
	v.checkAccess()
}

func lifeRewind(v *visitor) {
	v.lifeFollow("#/life?pattern=r-pentomino&gen=4", 8)
	box := v.box(selector("life-timeline"))
	from := proto.Point{X: box.X + box.Width - 12, Y: box.Y + box.Height/2}
	to := proto.Point{X: box.X + box.Width/2, Y: from.Y}
	if v.device.touch {
		v.touch(proto.InputDispatchTouchEventTypeTouchStart, from)
		v.touch(proto.InputDispatchTouchEventTypeTouchMove, proto.Point{X: from.X - 30, Y: from.Y})
		v.touch(proto.InputDispatchTouchEventTypeTouchMove, to)
		v.touch(proto.InputDispatchTouchEventTypeTouchEnd)
	} else {
		v.page.Mouse.MustMoveTo(from.X, from.Y).MustDown(proto.InputMouseButtonLeft).MustMoveTo(to.X, to.Y).MustUp(proto.InputMouseButtonLeft)
	}
	v.until("life-generation", "2")
	v.lifeCells(7)
	v.click("life-back")
	v.lifeCells(6)
	v.click("life-reset")
	v.lifeCells(5)
}
