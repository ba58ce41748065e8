package model

import (
	"testing"
	"time"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/i18n"
	"tickwerk/engines/arena"
)

const (
	emptyArena = "#/arena?rovers="
	firstRock  = "if (onRock()) analyzeRock(); else drive();"
)

func TestLeavingAMissionAfterAReloadBringsTheSetupBack(t *testing.T) {
	u := arrive(t, "#/arena?rovers=Bumper&map=oases")
	u.Match.SetRules("greenfoot")
	u.Match.Seat(u.Library.Builtin[1])
	own := describe(u.Lineup())
	u.startMission("first-rock")
	u.reload()
	u.startMission("maze")
	u.reload()
	u.expectSeats("Maze")
	u.Missions.Leave()
	u.expect("the line-up", describe(u.Lineup()), own)
}

func TestATaskInterruptsTheSetupToo(t *testing.T) {
	teacher := arrive(t, "#/arena?rovers=Bumper")
	teacher.Sharing.SetTaskText(TaskText{Title: "Lesson 1", Brief: "Find water."})
	teacher.reload()
	task, err := teacher.Sharing.Task()
	teacher.must(err)

	u := arrive(t, "#/arena?rovers=Wanderer")
	u.Match.SetSeed(9)
	u.goTo(teacher.linkTo(task))
	u.goTo("#/arena")
	u.expect("the task", u.Missions.Briefing(), Briefing{Title: "Lesson 1", Text: "Find water."})
	u.expect("the tab", u.Tab(), CodeTab)
	u.Missions.Leave()
	u.expectSeats("Wanderer")
}

func TestNothingEndsAMissionWithoutAWord(t *testing.T) {
	u := arrive(t, "#/arena?mission=first-rock")
	stays := func(after string) {
		t.Helper()
		u.page.Settle()
		u.expect("the mission after "+after, u.Lineup().Mission, "first-rock")
	}
	u.paint(2, 1)
	stays("a stroke")
	u.expectRefusal("arena.learn.fixed")
	u.expect("the painted cell", u.Painter.TokenAt(2, 1), ".")

	u.Editor.Open(u.Library.Builtin[0])
	u.Run(func() { t.Error("a built-in rover plays the mission") })
	stays("running a built-in rover")

	u.openFiles(roverFile("Opened", ""), roverFile("Second", ""), arena.File{Name: "Field.map", Text: ">G"})
	stays("opening files")
	u.expectSeats("Opened")
	u.expect("the account", len(u.Files.Account), 2)

	u.Rovers.Delete(u.Lineup().Seats[0])
	stays("deleting its rover")
	u.expectSeats("FirstRock")
	u.expectNews("Deleted").Actions[0].Do()
	u.expectSeats("Opened")

	for u.Lineup().Mission != "" {
		u.Undo()
	}
	u.expectNews("You have left").Actions[0].Do()
	stays("going back")

	u.Match.SetSeed(5)
	u.expectRefusal("arena.learn.fixed").Actions[0].Do()
	u.expectNews("You have left")
	u.expect("the seed", u.Lineup().Seed, 5)
}

func TestAMissionReopensWithTheCopyThatSolvedIt(t *testing.T) {
	u := arrive(t, "#/arena?mission=first-rock")
	u.Editor.Type(roverFile("FirstRock", "").Text)
	u.must(u.Rovers.Copy(u.Editor.Rover(), "Solver", ""))
	u.Editor.Type(roverFile("Solver", firstRock).Text)
	u.Run(func() {})
	u.page.Wait(time.Second) // eight rounds; the rock is analysed in the sixth
	u.expect("passed", u.Missions.IsPassed("first-rock"), true)
	u.expect("the round", u.Player.Round(), 6)
	u.Missions.Leave()
	u.reload()
	u.startMission("first-rock")
	u.expectSeats("Solver")
}

func TestTheNoticeBringsBackOnlyWhatItNames(t *testing.T) {
	u := arrive(t, "#/arena?rovers=Bumper")
	u.Maps.New()
	u.Rovers.Delete(u.newRover("Mine", ""))
	restore := u.expectNews("Mine").Actions[0].Do
	u.paint(3, 3)
	restore()
	u.expectSeats("Mine,Bumper")
	u.expect("the stroke", u.Painter.TokenAt(3, 3), "H")

	u.Undo()
	u.Undo()
	u.expect("the stroke after Undo", u.Painter.TokenAt(3, 3), ".")
	u.reload()
	u.Redo()
	u.expect("the stroke after a reload and Redo", u.Painter.TokenAt(3, 3), "H")
}

func TestThePlaceSurvivesHelpReloadAndLanguage(t *testing.T) {
	defer i18n.Use(i18n.English)
	u := arrive(t, emptyArena)
	r := u.newRover("Mine", "drive();")
	u.Editor.SetBreakpoints([]int{3})
	u.must(u.Rovers.AddHelper(r, "Gone"))
	u.must(u.Rovers.AddHelper(r, "Helper"))
	u.Editor.SetBreakpoints([]int{2})
	u.Rovers.RemoveHelper(r, 1)
	u.must(u.Rovers.RenameFile(r, 1, "Point"))
	u.Editor.OpenFile(r, 1)
	for _, away := range []func(){u.reload, func() { u.goTo("#/arena") }, func() { i18n.Use(i18n.German); u.goTo(u.page.Address) }} {
		away()
		u.expect("the tab", u.Tab(), CodeTab)
		u.expect("the file", u.Editor.File(), arena.File{Name: "Point.java", Text: "public class Point {\n    \n}\n"})
		u.expect("the breakpoints", u.Editor.seatedBreakpoints(), "[{0 Mine.java 3} {0 Point.java 2}]")
	}
}

func TestLookingAtALinkKeepsThePlaceInItAndReplacesNothing(t *testing.T) {
	u := arrive(t, "#/arena?rovers=Wanderer")
	u.Match.SetSeed(4)
	u.goTo("#/arena?rovers=Bumper")
	u.Editor.Open(u.Lineup().Seats[0])
	u.Editor.SetBreakpoints([]int{5})
	u.reload()
	u.expectSeats("Bumper")
	u.expect("the place", []any{u.Tab(), u.Editor.Breakpoints()}, "[code [5]]")
	u.goTo("#/arena")
	u.expectSeats("Wanderer")

	u.goTo("#/arena?rovers=Bumper")
	u.Match.SetSeed(8)
	u.reload()
	u.Undo()
	u.Undo()
	u.expectSeats("Wanderer")
}

func TestATabThatIsOnlyLookedAtDoesNotUndoTheOther(t *testing.T) {
	idle := arrive(t, emptyArena)
	idle.Match.SetSeed(2)
	idle.page.Wait(time.Second)
	busy := openTab(t, idle.browser, "#/arena")
	busy.Match.SetSeed(3)
	busy.page.Wait(time.Second)
	idle.ShowTab(LearnTab)
	idle.page.Wait(time.Second)
	busy.reload()
	busy.expect("the seed", busy.Lineup().Seed, 3)
}

func TestALinkNeverOverwritesARover(t *testing.T) {
	friend := arrive(t, emptyArena)
	theirs, err := friend.Sharing.HandIn(friend.newRover("Miner", "drive();"), "pupil-02")
	friend.must(err)

	u := arrive(t, emptyArena)
	u.newRover("Miner", "placeMark();")
	u.goTo(friend.linkTo(theirs) + "&from=entry-7")
	u.expect("the user's rovers", len(u.Library.Rovers()), 1)
	u.Editor.Type(u.Editor.File().Text + "// mended")
	u.reload()
	u.expectSeats("Miner (2),Scout")
	u.expect("where it is from", u.Lineup().Seats[0].Record.Notes["from"], "entry-7")
	u.expect("the user's rovers", len(u.Library.Rovers()), 2)
}

func TestOneStepBackFromAStopIsTheRoundBefore(t *testing.T) {
	u := arrive(t, emptyArena)
	u.newRover("Spinner", `turn("left");`)
	u.Player.Debugger.Enter(54, 0)
	u.page.Settle()
	u.expect("the stop", []int{u.Player.Position(), u.Editor.CurrentLine()}, []int{54, 3})
	u.Player.Back()
	u.page.Settle()
	u.expect("the round", []int{u.Player.Position(), u.Player.Frame.Round}, []int{53, 53})
}

func TestIgnoredCommandsAreListedWithTheCode(t *testing.T) {
	u := arrive(t, emptyArena)
	u.newRover("Hasty", "drive(); drive(); drive(); drive(); drive();")
	u.finish()
	troubles := u.Editor.Troubles()
	if len(troubles) != 1 || troubles[0].Kind != arena.Ignored || troubles[0].Why.Args[0] != "3" {
		t.Errorf("the troubles are %+v", troubles)
	}
}

func TestTheMatchOutlivesItsWorker(t *testing.T) {
	u := arrive(t, "#/arena?rovers=Bumper")
	u.Player.Jump(20)
	u.page.Settle()
	u.page.KillWorkers()
	u.page.Settle()
	u.expect("the round", u.Player.Frame.Round, 20)
}

func TestFastStrokeHasNoGapsAndMayLeaveTheMap(t *testing.T) {
	u := arrive(t, emptyArena)
	u.Maps.Choose(lineup.Map{File: arena.File{Name: "Feld", Text: "// Feld\n>...\n....\n....\n"}})
	u.Painter.BeginStroke(arena.Point{X: 1})
	u.Painter.ContinueStroke(arena.Point{X: 7, Y: 6})
	u.Painter.EndStroke()
	u.expect("the map", u.Library.Maps()[0].Text, "// Feld\n>H..\n..H.\n...H\n")
}

func TestMapTextThatIsNoMapYetSurvivesAReload(t *testing.T) {
	u := arrive(t, emptyArena)
	for _, text := range []string{">", ">.", ">.[G"} {
		u.Maps.Type(text)
	}
	u.reload()
	u.expect("the text and the map", []string{u.Maps.Text(), u.Lineup().Map.Text}, []string{">.[G", ">."})
	if u.Maps.Remark() == nil {
		t.Error("nothing says that the text is not in force")
	}
	u.Undo()
	u.expect("the map before the typing", MapTitle(u.Lineup().Map), "Crater")
}

func TestWhoeverEntersATaskIsNotToldOfLeavingOne(t *testing.T) {
	teacher := arrive(t, "#/arena?rovers=Bumper")
	teacher.Sharing.SetTaskText(TaskText{Title: "Tournament"})
	task, err := teacher.Sharing.Task()
	teacher.must(err)

	u := arrive(t, "#/arena?mission=duel")
	u.goTo(teacher.linkTo(task))
	u.expect("the task", u.Missions.Briefing().Title, "Tournament")
	u.expect("there is news", u.page.Tab.Notices.News() != nil, false)
}
