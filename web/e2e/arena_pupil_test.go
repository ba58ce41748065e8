package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

// A pupil with a tablet goes from the first visit to handing in a rover.
func TestArenaPupilsPath(t *testing.T) {
	t.Parallel()
	v := visit(t, tablet.inGerman())
	v.open("#/arena", "arena-seat")
	v.click("arena-first-mission")
	v.untilText("arena-briefing", "Mission 1")
	v.click("arena-run")
	v.click("arena-finish")
	v.untilText("arena-result", "Noch nicht")

	// The semicolon is missing. The message leads to its place, and the key row has it.
	v.replaceCode("public class FirstRock extends Rover {\n    public void act() {\n" +
		"        if (gesteinVorhanden()) analysiereGestein();\n        else fahre()\n    }\n}\n")
	v.untilText("arena-message", "Zeile 4")
	v.inEditor(".cm-lintRange-error", ")")
	v.screenshot("arena-tablet-error")
	v.click("arena-message")
	v.inEditor(".cm-activeLine", "else fahre()")
	v.page.MustElementR(selector("arena-keys")+" button", ";").MustTap()
	v.el("arena-fine")
	v.click("arena-run")
	v.untilText("arena-result", "Mission erfüllt")
	v.screenshot("arena-tablet-passed")
	v.checkAccess()
	v.click("arena-next-mission")
	v.untilText("arena-briefing", "Mission 2")
	v.click("arena-leave-mission")
	v.untilArenaSeats("Scout,Mapper,Pathfinder")

	v.click("arena-tab-code")
	v.click("arena-new-rover")
	v.enter("arena-class", "2 schnell")
	v.el("arena-form-error")
	v.enter("arena-class", "flinker käfer")
	v.untilArenaSeats("FlinkerKäfer,Scout,Mapper,Pathfinder")
	v.click("arena-rover-menu")
	v.screenshot("arena-tablet-menu")
	v.click("arena-hand-in")
	v.enter("arena-author", "pupil-07")
	handedIn := v.offeredLink()
	if saved := v.download("share-file"); saved.name != "FlinkerKäfer.java" || !strings.Contains(saved.content, "@author pupil-07") {
		t.Errorf("the file is %q:\n%s", saved.name, saved.content)
	}

	v.untilStored("pupil-07")
	v.open("#/arena", "arena-seat")
	v.untilArenaSeats("FlinkerKäfer,Scout,Mapper,Pathfinder")
	v.click("arena-tab-learn")
	v.until("arena-mission-first-rock", "true")
	v.checkAccess()

	teacher := v.site.visitor(t, desktop)
	teacher.open(handedIn, "arena-keep")
	teacher.untilText("arena-seat", "pupil-07")
	teacher.inEditor(".cm-content", "class FlinkerKäfer")
}

func TestArenaEditorHelpsAndManagesRovers(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/arena?rovers=Scout", "arena-seat")
	v.el("arena-edit").MustType(input.Enter)
	v.find(selector("arena-tab-code") + ":focus")
	v.click("arena-edit-copy")
	v.enter("arena-class", "Mine")
	v.inEditor(".cm-content", "class Mine")

	v.replaceCode("public class Ours extends Rover { public void act() { \n} }")
	v.untilArenaSeats("Ours,Scout")
	v.page.Keyboard.MustType(input.ArrowUp, input.End, input.KeyT, input.KeyU, input.KeyR)
	v.inEditor(".cm-tooltip-autocomplete [aria-selected]", "costs 2 energy")
	v.inEditor(".cm-completionInfo", "void turn(String direction)")
	v.screenshot("arena-completion")
	v.inEditor(".cm-tooltip-autocomplete [aria-selected]", "turn").MustClick()
	v.page.Keyboard.MustType('"')
	v.inEditor(".cm-tooltip-autocomplete li", "left").MustClick()
	v.page.Keyboard.MustType(input.End, input.Semicolon)
	v.inEditor(".cm-line", `turn("left");`)
	v.inEditor(".cm-line span", "turn").MustHover()
	v.inEditor(".cm-tooltip-hover", "costs 2 energy")
	v.chord(input.ControlLeft, input.Enter)
	v.find(selector("arena-play") + `[aria-label="Pause"]`)
	v.click("arena-play")

	v.click("arena-rover-menu")
	v.click("arena-add-helper")
	v.enter("arena-class", "Punkt")
	v.inEditor(".cm-content", "class Punkt")
	v.click("arena-rover-menu")
	v.click("arena-rename")
	v.enter("arena-class", "Theirs")
	v.untilText("arena-file-0", "Theirs.java")
	v.click("arena-rover-menu")
	v.click("arena-delete")
	v.untilArenaSeats("Scout")
	v.click("arena-undo-news")
	v.untilArenaSeats("Theirs,Scout")
	v.untilText("arena-file-1", "Punkt.java")
	v.click("arena-rover-menu")
	v.click("arena-download")
	v.el("arena-author").MustInput("pupil-07")
	parcel := v.download("arena-form-accept")
	friend := v.site.visitor(t, desktop)
	friend.arenaSeat(parcel)
	friend.untilArenaSeats("Theirs")
	v.click("arena-reference")
	v.screenshot("arena-reference")
	v.checkAccess()
}

func TestArenaLogAndDebugger(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop.inDark())
	v.arenaSeat(arenaField, arenaMiner, arenaRover("Hasty", "public void act() { fahre(); fahre(); fahre();\nint[] none = null; if (getX() > 3) none[0]++; }"))
	v.find(".rover.seat-1")
	v.arenaStroke(2, 0, 2, 0)
	v.untilText("arena-probe", "x = 2, y = 0 · rock with 80 water")
	v.click("arena-finish")
	v.untilText("arena-result", "Miner wins")
	v.click("arena-troubles")
	v.untilText("arena-trouble-list", "Hasty.java:3")
	v.untilText("arena-console", "Größe 160")
	v.el("arena-timeline").MustFocus()
	v.page.Keyboard.MustType(input.Home, input.ArrowRight, input.ArrowRight, input.ArrowRight)
	v.until("arena-round", "3")
	v.untilText("arena-log", "analyzeRock()")
	v.untilText("arena-board", "Gefunden!")
	v.screenshot("arena-log")
	v.checkAccess()

	// Back into a round that is over, line by line.
	v.click("arena-step-through")
	v.until("arena-stop", "3:4")
	v.click("arena-over")
	v.until("arena-stop", "3:5")
	v.page.Keyboard.MustType(input.F11)
	v.until("arena-stop", "3:9")
	v.inEditor(".cm-current", "analysiereGestein();")
	v.untilText("arena-variables", "water = 80")
	v.untilText("arena-variables", "rounds = 3")
	v.screenshot("arena-debugger")
	v.checkAccess()

	v.inEditor(".cm-lineNumbers .cm-gutterElement", "11").MustClick()
	v.inEditor(".cm-breakpoint", "11")
	v.click("arena-continue")
	v.until("arena-stop", "3:11")
	v.click("arena-leave-debugger")
	v.untilGone("arena-stop")
	v.click("arena-run")
	v.until("arena-stop", "3:11")
	v.click("arena-continue")
	v.el("arena-result")
}

func TestArenaTextbookRoverPractises(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.arenaSeat(arenaField, arenaMiner)
	v.upload("arena-open", file{"Rover.java", `import greenfoot.*;
public class Rover extends Actor {
    public void act() { geradeaus(); }
    public void geradeaus() { while (!huegelVorhanden("vorne")) fahre(); drehe("rechts"); }
    public void fahre() { move(1); }
}`})
	v.click("arena-textbook-practise")
	v.untilArenaSeats("MeinRover")
	v.until("arena-rules", "practice")
	v.click("arena-finish")
	v.el("arena-result")
	v.waitFor("the far end", `() => document.querySelector(".scoreboard").textContent.includes("Column 4, row 0, facing south")`)
	v.click("arena-again")
	v.waitFor("the corner", `() => document.querySelector(".scoreboard").textContent.includes("Column 4, row 1, facing west")`)
}
