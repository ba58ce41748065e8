package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// untilInSight waits until all of an element can be seen without scrolling.
func (v *visitor) untilInSight(css string) {
	v.t.Helper()
	v.waitFor(css+" to be in sight", `css => new Promise(done => {
		const watcher = new IntersectionObserver(([seen]) => { watcher.disconnect(); done(seen.intersectionRatio > 0.98) });
		watcher.observe(document.querySelector(css));
	})`, css)
}

func TestArenaKeepsThePupilsPlace(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/arena?rovers=Bumper,Saver&rules=greenfoot", "arena-seat")
	v.click("arena-first-mission")
	v.clickOn(selector("arena-tip") + " summary")
	v.replaceCode("public class FirstRock extends Rover {\n    public void act() {\n" +
		"        if (onRock()) analyzeRock(); else drive();\n    }\n}\n")
	v.inEditor(".cm-lineNumbers .cm-gutterElement", "3").MustClick()

	// The reload follows the last change at once.
	v.page.MustReload()
	v.inEditor(".cm-breakpoint", "3")
	v.click("language")
	v.untilText("arena-briefing", "Fahr zum Gestein")
	v.inEditor(".cm-line", "else drive();")
	v.inEditor(".cm-breakpoint", "3").MustClick()

	v.click("arena-tab-map")
	v.arenaStroke(3, 1, 3, 1)
	v.el("arena-change-anyway")
	v.click("arena-tab-code")
	v.clickOn(selector("arena-tip") + " summary")
	v.click("arena-run")
	v.until("arena-round", "6")
	v.click("arena-next-mission")
	v.untilText("arena-briefing", "Mission 2")
	v.find(selector("arena-tip") + ":not([open])")

	v.follow("#/help")
	v.untilGone("arena-briefing")
	v.follow("#/arena")
	v.inEditor(".cm-content", "class WindingWay")
	v.click("arena-leave-mission")
	v.untilArenaSeats("Bumper,Saver")
	v.until("arena-rules", "greenfoot")
}

func TestArenaKeysAndTapsDoWhatTheySay(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.arenaSeat(arenaField, arenaRover("Plain", "    public void act() {\n        if (onRock()) analyzeRock();\n    }"), arenaMiner)
	v.click("arena-edit")
	v.inEditor(".cm-content", "class Plain")
	v.click("arena-reference")
	v.click("arena-call-placeMark")
	v.untilStored("analyzeRock();\n        placeMark();\n    }")

	v.page.MustInsertText(" if (onMark()) drive(); ")
	v.page.Keyboard.MustType(input.KeyE, input.KeyL, input.KeyS, input.KeyE)
	v.inEditor(".cm-tooltip-autocomplete [aria-selected]", "else")
	v.page.MustEval(`() => new Promise(done => setTimeout(done, 200))`) // CodeMirror ignores keys for a list that has only just opened
	v.page.Keyboard.MustType(input.Enter)
	v.untilStored("drive(); else\n")

	v.click("arena-tab-match")
	at := v.reach(selector("arena-unseat"))
	v.page.Mouse.MustMoveTo(at.X, at.Y)
	for clicks := 1; clicks <= 2; clicks++ {
		v.must(v.page.Mouse.Click(proto.InputMouseButtonLeft, clicks))
		v.untilArenaSeats("Miner")
	}

	v.page.MustElementR("summary", "Costs and limits").MustClick()
	v.press("arena-number-far-sight")
	v.find(selector("arena-number-far-sight") + ":checked")
	v.untilText("arena-rules", "Standard, changed")
	v.click("arena-undo")
	v.find(selector("arena-number-far-sight") + ":not(:checked)")
	v.untilArenaSeats("Miner")

	v.click("arena-tab-map")
	v.click("arena-brush-rock")
	v.el("arena-water").MustSelectAllText().MustInput("120")
	v.arenaStroke(4, 1, 4, 1)
	v.untilMapText(">.G(80)..\n>...G(120)\n")
	v.click("arena-map-undo")
	v.untilMapText(arenaField.content)
	v.click("arena-map-redo")
	v.untilMapText(">.G(80)..\n>...G(120)\n")
}

func TestArenaHandingInAsksAndWarns(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.arenaSeat(arenaRover("Typo", "public void act() { fahr(); }"), file{"Later.java", "class Later { }"}, file{"notes.docx", "PK"})
	v.untilText("arena-account", "notes.docx")
	v.checkAccess()
	v.press("arena-edit")
	v.press("arena-file-1")
	v.press("arena-rover-menu")
	v.press("arena-rename-helper")
	v.enter("arena-class", "Typo")
	v.untilText("arena-prompt", "There is a class called Typo already")
	v.enter("arena-class", "Soon")
	v.inEditor(".cm-content", "class Soon")

	v.press("arena-rover-menu")
	v.press("arena-download")
	v.untilText("arena-form-warning", "line 2")
	v.click("arena-form-accept")
	v.untilText("arena-form-error", "your name")
	v.screenshot("arena-hand-in")
	v.checkAccess()
	v.el("arena-author").MustInput("pupil-07")
	parcel := v.download("arena-form-accept")
	if parcel.name != "Typo.zip" || !strings.Contains(parcel.content, "Soon.java") {
		t.Errorf("the download is %q", parcel.name)
	}
	v.upload("arena-open", parcel)
	v.untilArenaSeats("Typo,Typo")
	if text := v.text("arena-rover"); strings.Contains(text, "(2)") {
		t.Errorf("the rovers are %q", text)
	}
	v.press("arena-rover-menu")
	v.press("arena-versions")
	v.untilText("version-revert", "")
}

func TestArenaMessagesAndDebuggerStayInSight(t *testing.T) {
	t.Parallel()
	v := visit(t, device{width: 768, height: 954, pixelRatio: 1, touch: true})
	v.open("#/arena?mission=first-rock", "arena-briefing")
	v.clickOn(selector("arena-tip") + " summary")
	v.replaceCode("public class FirstRock extends Rover {\n    public void act() {\n        drive()\n    }\n}\n")
	v.el("arena-message")
	v.untilInSight(selector("arena-message"))

	v.replaceCode("public class FirstRock extends Rover {\n    public void act() {\n" +
		"        int[] none = null;\n        none[0] = 1;\n    }\n}\n")
	v.click("arena-debug")
	v.until("arena-stop", "1:3")
	v.untilInSight(selector("arena-stop"))
	v.click("arena-over")
	v.until("arena-stop", "1:4")
	v.click("arena-over")
	v.untilText("arena-thrown", "Round 1, Line 4")
	v.screenshot("arena-tablet-debugger")
	v.checkAccess()
	v.click("arena-leave-debugger")

	for _, helper := range []string{"AVeryLongHelperName", "AnotherLongHelperName", "TheLastOfTheHelpers"} {
		v.click("arena-rover-menu")
		v.click("arena-add-helper")
		v.enter("arena-class", helper)
		v.inEditor(".cm-content", helper)
	}
	v.untilInSight(selector("arena-file-3"))
}
