package e2e

import (
	"strings"
	"testing"

	"tickwerk/engines/arena"
)

func (v *visitor) solve(act string) {
	v.t.Helper()
	v.inEditor(".cm-content", "MyRover")
	v.replaceCode("public class MyRover extends Rover { public void act() { " + act + " } }")
	v.untilStored(act)
}

func TestCourseFromTeacherToPupilAndBack(t *testing.T) {
	const solution = "while (!onRock()) drive(); analyzeRock(); System.out.println(getWater());"
	teacher := visit(t, desktop)
	teacher.open("#/courses", "course-new")
	teacher.checkAccess()
	teacher.click("course-new")
	teacher.enter("course-task-title", "Water <b id=bold>")
	teacher.el("course-text").MustInput("Print the water of the first rock.")
	teacher.click("share")
	teacher.untilText("error", "without a goal")
	teacher.press("course-add-map")
	teacher.el("course-map-1")
	teacher.press("course-try")
	teacher.solve(solution)
	teacher.follow("#/courses")
	teacher.press("course-take")
	teacher.until("course-goal", "print")
	teacher.choose("course-add-goal-0", "End on a cell")
	teacher.enter("course-goal-0-1", "3,1")
	teacher.untilStored(`"x":3`)
	teacher.screenshot("course-editor")
	teacher.checkAccess()
	handOut := teacher.shareLink()

	pupil := visit(t, desktop)
	pupil.load(handOut)
	pupil.untilText("arena-briefing", "Print the water of the first rock.")
	pupil.solve("drive(); drive(); drive(); System.out.println(0);")
	pupil.press("arena-finish")
	pupil.untilText("course-verdict", "in place of")
	pupil.screenshot("course-pupil")
	pupil.checkAccess()
	pupil.click("course-replay-1")
	pupil.find(selector("arena-trial-1") + `[aria-pressed="true"]`)
	pupil.solve(solution)
	pupil.press("arena-finish")
	pupil.click("arena-hand-in-last")
	pupil.el("arena-author").MustInput("Ahorn")
	pupil.click("arena-form-accept")
	handIn := pupil.offeredLink()

	teacher.click("course-view-class")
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
	teacher.click("course-replay-2")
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
