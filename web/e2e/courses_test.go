package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"tickwerk/engines/arena"
)

func (v *visitor) solve(act string) {
	v.t.Helper()
	v.inEditor(".cm-content", "MyRover")
	v.replaceCode("public class MyRover extends Rover { public void act() { " + act + " } }")
	v.untilStored(act)
}

func (v *visitor) goOffline() {
	v.t.Helper()
	v.untilOfflineReady()
	v.site.down.Store(true)
	v.must(proto.NetworkClearBrowserCache{}.Call(v.page))
}

// typeInto reaches a field with Tab, and replaces its text.
func (v *visitor) typeInto(handle, text string) {
	v.t.Helper()
	v.tabTo(selector(handle))
	v.chord(input.ControlLeft, input.KeyA)
	v.page.MustInsertText(text)
}

func TestCourseFromTeacherToPupilAndBackOfflineByKeyboard(t *testing.T) {
	const solution = "while (!onRock()) drive(); analyzeRock(); System.out.println(getWater());"
	teacher := visit(t, desktop)
	pupil := teacher.site.visitor(t, desktop)
	pupil.open("#/help?page=arena", "manual")
	pupil.untilOfflineReady()
	teacher.open("#/help?page=teachers", "manual")
	teacher.goOffline()
	pupil.goOffline()

	teacher.open("#/courses", "course-new")
	teacher.checkAccess()
	teacher.key("course-new")
	teacher.typeInto("course-task-title", "Water <b id=bold>")
	teacher.typeInto("course-text", "Print the water of the first rock.")
	teacher.key("share")
	teacher.untilText("error", "without a goal")
	teacher.key("course-try")
	teacher.solve(solution)
	teacher.key("arena-finish")
	teacher.key("course-back")
	teacher.key("course-take")
	teacher.until("course-goal", "print")
	teacher.key("course-add-map")
	teacher.el("course-map-1")
	teacher.key("share")
	teacher.untilText("error", "does not pass map 2")
	teacher.key("course-take")
	teacher.untilGone("error")
	teacher.key("course-add-goal-0")
	teacher.key("course-add-goal-0-cell")
	teacher.typeInto("course-goal-0-1", "3,1")
	teacher.page.Keyboard.MustType(input.Enter)
	teacher.untilStored(`"x":3`)
	teacher.screenshot("course-editor")
	teacher.checkAccess()
	teacher.key("share")
	handOut := teacher.offeredLink()
	teacher.untilFocusOn("#share-copy")
	teacher.page.Keyboard.MustType(input.Escape)

	pupil.load(handOut)
	pupil.untilText("arena-briefing", "Print the water of the first rock.")
	pupil.solve("drive(); drive(); drive(); System.out.println(0);")
	pupil.key("arena-finish")
	pupil.untilText("course-verdict", "in place of")
	pupil.screenshot("course-pupil")
	pupil.checkAccess()
	pupil.key("course-replay-1")
	pupil.find(selector("arena-trial-1") + `[aria-pressed="true"]`)
	pupil.solve(solution)
	pupil.key("arena-finish")
	pupil.key("arena-hand-in-last")
	pupil.untilFocusOn(selector("arena-author"))
	pupil.page.MustInsertText("Ahorn")
	pupil.page.Keyboard.MustType(input.Enter)
	handIn := pupil.offeredLink()

	teacher.key("course-view-class")
	teacher.tabTo(selector("course-open"))
	teacher.upload("course-open", tournamentZip(
		file{"Ahorn_1_assignsubmission_onlinetext/onlinetext.html", "<p>" + handIn + "</p>"},
		file{"Birke_2_assignsubmission_onlinetext/onlinetext.html", "<p>" + handIn[:len(handIn)-20] + "</p>"},
	))
	teacher.untilText("course-status", "1 of 1")
	teacher.untilText("course-note", "Birke")
	teacher.checkAccess()
	if sheet := arena.DecodeFile("", []byte(teacher.download("course-save").content)).Text; !strings.HasSuffix(sheet, "\nAhorn\t1\t1\n") {
		t.Errorf("the table is\n%s", sheet)
	}
	teacher.clickOn("td.passed")
	teacher.untilText("course-code", "getWater")
	teacher.screenshot("course-answer")
	teacher.checkAccess()
	if teacher.count("course-verdict") <= 2 || teacher.page.MustHas("#bold") {
		t.Error("no unseen seed was tried, or a title has become markup")
	}
	teacher.page.Keyboard.MustType(input.Escape)
	teacher.untilGone("course-code")
	teacher.key("course-answers")
	teacher.key("course-replay-2")
	teacher.untilArenaSeats("MyRover")
}

func TestCoursesOnAPhoneInGerman(t *testing.T) {
	v := visit(t, phone.inDark().inGerman())
	v.open("#/courses", "course-copy")
	v.click("course-copy")
	v.el("course-title")
	v.press("course-task-9")
	v.until("course-goal", "rocks")
	v.el("course-map-2")
	v.screenshot("course-phone")
	v.checkAccess()
}
