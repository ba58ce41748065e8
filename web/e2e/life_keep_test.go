package e2e

import (
	"testing"
	"time"
)

func TestLifeLosesNothing(t *testing.T) {
	lifeStories(t, desktop, lifeWorkerDies, lifeLinkOverWork, lifeRests, lifeCrashedTab, lifeReloadAtOnce)
}

func lifeLinkOverWork(v *visitor) {
	v.lifeNear(lifeEmpty, 0)
	v.lifeDrag(-3, 2, 3, 2)
	v.untilStored("7o!")

	v.open("#/life?pattern=glider&w=30&h=30", "life-canvas")
	v.lifeCells(5)
	v.untilStored("T30,30")
	v.untilStored("7o!")
	v.click("life-undo")
	v.lifeExpect("-3 2", "-2 2", "-1 2", "0 2", "1 2", "2 2", "3 2") // so the view is back too
	v.find(selector("life-undo") + ":disabled")
}

func lifeReloadAtOnce(v *visitor) {
	v.lifeNear(lifeEmpty, 0)
	v.lifeDrag(-1, 0, 0, 0)
	v.lifeGoTo("20")
	v.lifeDrag(4, 4)
	v.lifeCells(1)
	v.page.MustReload()
	v.until("life-generation", "20")
	v.lifeCells(1)
	v.lifeGoTo("0")
	v.lifeCells(2)

	v.lifeUnfold()
	v.enter("life-board-name", "Pair")
	v.untilText("life-source", "Pair")
	v.follow("#/things")
	v.until("thing", "Pair")
	v.waitFor("its picture", `() => document.querySelector('[data-value="Pair"] img')?.naturalWidth`)
}

func lifeWorkerDies(v *visitor) {
	v.lifeFollow(lifeGlider+"&gen=1000&run=1", 5)
	v.untilStored("T20,16")
	v.killWorkers()
	v.untilText("error", "stopped unexpectedly")
	v.find(selector("life-play") + `[aria-label="Play"]:not(:disabled)`)
	v.lifeGoTo("9000")
	v.lifeCells(5)
}

func lifeRests(v *visitor) {
	v.page.MustEval(`() => {
		window.activity = 0;
		for (const name of ["requestAnimationFrame", "setTimeout"]) {
			const original = window[name];
			window[name] = (...args) => { activity++; return original(...args) };
		}
	}`)
	rests := func() bool {
		before := v.page.MustEval(`() => activity`).Int()
		time.Sleep(400 * time.Millisecond)
		return v.page.MustEval(`() => activity`).Int() == before
	}
	v.lifeFollow(lifeGlider+"&run=1", 5)
	v.clickOn(selector("life-play") + `[aria-label="Pause"]`)
	v.eventually("a paused page to rest", rests)
	v.click("life-play")
	v.follow("#/things")
	v.eventually("the board to rest behind another screen", rests)
	v.page.MustEval(`() => [...document.querySelectorAll('a[href^="#/life?thing="]')].at(-1).click()`)
	v.lifeCells(7)
}

func lifeCrashedTab(v *visitor) {
	v.upload("life-open", file{"acorn.rle", lifeAcorn})
	v.untilStored("Acorn")
	// A tab that never gets to show the board, nor to close in good order, is, for the next one, a tab that crashed on it.
	stop := v.beforeEachLoad(`
		window.requestAnimationFrame = () => 0;
		addEventListener("pagehide", event => event.stopImmediatePropagation())`)
	v.open("#/life", "life-canvas")
	v.until("life-source", "acorn.rle")
	v.must(stop())

	v.open("#/life", "life-crashed")
	v.checkAccess()
	v.click("life-start-empty")
	v.lifeCells(0)
	v.click("life-undo")
	v.until("life-source", "acorn.rle")
}

func lifeSavedPatterns(v *visitor) {
	v.lifeFollow(lifeGlider, 5)
	v.press("life-keep")
	v.enter("life-name", "Gleiter <i>rot</i>")
	v.untilStored("#N Gleiter <i>rot</i>")
	v.lifeFollow(lifeEmpty, 0)
	v.click("life-library")
	v.choose("life-shelf", "My patterns")
	v.untilText("life-book", "Gleiter <i>rot</i>")
	v.clickOn(`[data-testid="life-book"] button`)
	v.lifeCells(5)
}
