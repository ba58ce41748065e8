package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

func TestArenaMapsByFingerKeyAndText(t *testing.T) {
	t.Parallel()
	v := visit(t, tablet)
	v.arenaSeat(file{"Klein.map", "// Klein\n>...\n....\n"}, arenaMiner)
	v.click("arena-tab-map")
	v.untilMapText("// Klein\n>...\n....\n")
	v.arenaStroke(0, 1, 3, 1)
	v.untilMapText("// Klein\n>...\nHHHH\n")
	v.click("arena-brush-start")
	v.arenaStroke(0, 0, 0, 0)
	v.untilMapText("// Klein\nV...\nHHHH\n")
	v.click("arena-map-undo")
	v.untilMapText("// Klein\n>...\nHHHH\n")

	v.find("#arena-field").MustFocus()
	v.page.Keyboard.MustType(input.Digit2, input.ArrowRight, input.Space)
	v.chord(input.ShiftLeft, input.ArrowRight)
	v.untilMapText("// Klein\n>GG.\nHHHH\n")
	v.enter("arena-width", "5")
	v.untilMapText("// Klein\n>GG..\nHHHH.\n")
	v.checkAccess()

	v.clickOn(selector("arena-map-source") + " summary")
	v.el("arena-map-text").MustSelectAllText().MustInput(">.[G")
	v.untilText("arena-map-remark", "column 3")
	v.page.MustInsertText("]")
	v.untilStored(">.[G]")
	if saved := v.download("arena-save-map"); saved.name != "Klein.map" || saved.content != ">.[G]" {
		t.Errorf("saved %+v", saved)
	}

	v.enter("arena-height", "6")
	v.press("arena-generate")
	v.until("arena-map-choice", "guest")
	v.choose("arena-map-choice", "Klein")
	v.untilMapText(">.[G]\n" + strings.Repeat("...\n", 5))
	v.press("arena-delete-map")
	v.until("arena-map-choice", "crater")
	v.click("arena-undo-news")
	v.untilMapText(">.[G]\n" + strings.Repeat("...\n", 5))
}

// The cells of a large map are smaller than a fingertip, so two fingers must zoom.
func TestArenaMapIsPinchedWithoutPaint(t *testing.T) {
	t.Parallel()
	v := visit(t, tablet)
	v.arenaSeat(file{"Klein.map", "...\n...\n"}, arenaMiner)
	v.click("arena-tab-map")
	v.untilMapText("...\n...\n")
	middle := v.reach(selector("arena-board"))
	apart := func(d float64) []proto.Point {
		return []proto.Point{{X: middle.X - d, Y: middle.Y}, {X: middle.X + d, Y: middle.Y}}
	}
	v.touch(proto.InputDispatchTouchEventTypeTouchStart, apart(40)[0])
	v.touch(proto.InputDispatchTouchEventTypeTouchStart, apart(40)...)
	for d := 60.0; d <= 240; d += 20 {
		v.touch(proto.InputDispatchTouchEventTypeTouchMove, apart(d)...)
	}
	v.touch(proto.InputDispatchTouchEventTypeTouchEnd)
	v.waitFor("the page to zoom", `() => visualViewport.scale > 2`)

	// The page may still be gliding, so the keyboard paints.
	v.find("#arena-field").MustFocus()
	v.page.Keyboard.MustType(input.ArrowUp, input.ArrowLeft, input.ArrowLeft, input.Space)
	v.untilMapText("H..\n...\n")
}

func TestArenaMatchAndTaskTravel(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.arenaSeat(file{"Glück.map", "ZZZZ\n.G[GH].\n"}, arenaRover("Lucky", `public void act() { if (Math.random() < 0.4) drehe("links"); else fahre(); }`))
	v.click("arena-add")
	v.el("arena-add-new")
	v.checkAccess()
	v.click("arena-add-Wanderer")
	v.page.MustElementR("summary", "Costs and limits").MustClick()
	v.enter("arena-number-battery", "90")
	v.enter("arena-seed", "77")
	trace := v.arenaTrace()
	if !strings.Contains(trace, "\tWanderer\t") || strings.Count(trace, "\n") > 400 {
		t.Fatalf("the small battery should make a short match of two:\n%.400s", trace)
	}
	match := v.shareLink()
	saved := v.download("share-file")

	friend := v.site.visitor(t, desktop.inGerman())
	friend.open(match, "arena-seat")
	if friend.arenaTrace() != trace {
		t.Error("the link plays another match")
	}
	friend.follow(match[strings.Index(match, "#") : len(match)-9])
	friend.untilText("error", "Link")
	friend.untilArenaSeats("Scout,Mapper,Pathfinder")
	friend.upload("arena-open", saved)
	friend.untilArenaSeats("Lucky,Wanderer")
	if friend.arenaTrace() != trace {
		t.Error("the file plays another match")
	}

	v.press("arena-task")
	v.el("arena-task-brief").MustInput("Finde <b>Wasser</b>.")
	v.checkAccess()
	v.enter("arena-task-title", "Stunde 1")
	v.find(".share .qr")
	task := v.offeredLink()
	friend.follow(task[strings.Index(task, "#"):])
	friend.untilText("arena-briefing", "Finde <b>Wasser</b>.")
	friend.inEditor(".cm-content", "class Lucky")
}

func TestArenaRefusalsLeaveTheLineup(t *testing.T) {
	t.Parallel()
	v := visit(t, phone.inDark())
	v.open("#/arena?rovers=Scout,Nobody&map=oases", "arena-seat")
	v.untilText("error", "Nobody")
	v.checkAccess()
	for _, c := range []struct {
		file file
		says string
	}{
		{file{"notes.pdf", "%PDF"}, ".java"},
		{file{"Big.java", "class Big { }" + strings.Repeat(" ", 257<<10)}, "256 KB"},
		{file{"bad.map", "..\n.(G\n"}, "bad.map, line 2, column 2"},
		{file{"Punkt.java", "class Punkt { }"}, "no rover"},
	} {
		v.upload("arena-open", c.file)
		v.untilText("error", c.says)
		v.untilArenaSeats("Scout")
		v.until("arena-map", "oases")
	}

	v.upload("arena-open", arenaRover("Typo", "public void act() { fahr(); }"))
	v.untilText("error", "Typo.java, line 2, column 21")
	v.untilArenaSeats("Scout,Typo")
	v.click("arena-finish")
	v.untilText("arena-result", "Scout wins")
	v.press("arena-show-error")
	v.inEditor(".cm-lintRange-error", "fahr")
	v.screenshot("arena-phone-error")
	v.checkAccess()
}

func TestArenaLosesNoWork(t *testing.T) {
	t.Parallel()
	version := func(comment string) string {
		return "// " + comment + "\npublic class Miner extends Rover { public void act() { drehe(\"links\"); } }\n"
	}
	v := visit(t, desktop)
	v.arenaSeat(arenaMiner)
	original := v.shareLink()
	v.untilStored("screen.json")

	// Two tabs change one rover.
	other := v.newTab()
	other.open("#/arena", "arena-seat")
	other.press("arena-edit")
	other.replaceCode(version("second tab"))
	other.untilStored("second tab")
	v.page.MustActivate()
	v.press("arena-edit")
	v.replaceCode(version("first tab"))
	v.untilStored("Miner (second version)")
	other.page.MustClose()

	// A link with a rover of the same name arrives just after a keystroke.
	v.replaceCode(version("last words"))
	v.follow(original[strings.Index(original, "#"):])
	v.untilText("arena-seat", "Not among your rovers")
	v.untilStored("last words")
	v.follow("#/arena")
	v.untilText("arena-seat", "Miner (second version)")
	v.press("arena-edit")
	v.inEditor(".cm-content", "last words")

	// The worker dies in mid-run.
	v.press("arena-play")
	v.find(selector("arena-round") + `:not([data-value="0"])`)
	v.killWorkers()
	v.untilText("error", "stopped unexpectedly")
	v.press("arena-finish")
	v.el("arena-result")
	v.untilStored("second tab")
}

// A busy tablet delivers the taps of an impatient finger all at once.
func TestArenaTakesClicksFasterThanItRenders(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/arena?rovers=Scout,Mapper", "arena-seat")
	v.el("arena-unseat").MustEval(`() => { for (let i = 0; i < 3; i++) this.click() }`)
	v.untilArenaSeats("")
	v.press("arena-add")
	v.press("arena-add-Saver")
	v.untilArenaSeats("Saver")
}
