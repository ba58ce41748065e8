package model

import (
	"strings"
	"testing"
	"time"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

// walker has the body of its loop on line 4.
const walker = `public class Walker extends Rover {
	private int walked;
	int walk(int cells) { for (int i = 0; i < cells; i++) {
		fahre(); walked++;
	} return walked; }
	public void act() { walk(1); }
}`

func practising(t *testing.T) *user {
	u := arrive(t, emptyArena)
	u.Maps.Type(">...........\n............\n")
	u.newRover("Walker", "")
	u.Editor.Type(walker)
	u.Missions.Practise()
	u.page.Settle()
	return u
}

// watch lets the board play until it pauses.
func (u *user) watch() { u.page.Wait(5 * time.Second) }

func (u *user) enter(lines ...string) {
	for _, line := range lines {
		u.Trying.Enter(line)
	}
	u.watch()
}

// expectTried takes the results or the codes of the faults, and then the column of the rover on show.
func (u *user) expectTried(want string, x int) {
	u.t.Helper()
	var got []string
	for _, o := range u.Player.Tried {
		if got = append(got, o.Result.Text); o.Fault != nil {
			got[len(got)-1] = string(o.Fault.Code)
		}
	}
	u.expect("the results", strings.Join(got, ","), want)
	u.expect("the column, and playing", []any{u.Player.State.Rovers[0].X, u.Player.Playing()}, []any{x, false})
}

func TestCallsAreRecordedUndoneAndRunOnFrom(t *testing.T) {
	u := practising(t)
	u.enter("int n = walk(3)", "n + walked", "walk(n)")
	u.expectTried(",6,6", 6)
	u.Player.Jump(1)
	u.watch()
	u.expectTried(",6,6", 2)
	u.reload()
	u.watch()
	u.expectTried(",6,6", 6)
	u.expect("the history", u.Trying.History(), []string{"int n = walk(3)", "n + walked", "walk(n)"})
	guest := arrive(t, u.linkTo(u.Sharing.Match()))
	guest.expectTried(",6,6", 6)
	u.Undo()
	u.watch()
	u.expectTried(",6", 3)

	u.Run(func() {})
	u.watch()
	u.enter("walked")
	u.expectTried(",6,4", 4)

	u.Editor.Type(strings.Replace(walker, "walk(1)", "walk(5)", 1))
	u.enter("nothing")
	u.expectTried(",6,8,java.check.unknown-variable", 8)

	u.Match.SetSeed(2)
	u.watch()
	u.expectTried("", 0)
	u.expectNews("cleared").Actions[0].Do()
	u.watch()
	u.expectTried(",6,8,java.check.unknown-variable", 8)
}

func TestACallInThePastReplacesWhatCameAfter(t *testing.T) {
	u := practising(t)
	u.enter("walk(1)", "walk(6)", "walked")
	u.Player.Jump(3)
	u.enter("getX()")
	u.expectTried("1,trying.stopped,5", 5)
	u.expectNews("1 later step").Actions[0].Do()
	u.watch()
	u.expectTried("1,7,7", 7)
	u.Player.Rewind()
	u.enter("walk(2)")
	u.expectTried("2", 2)
}

func TestAnEndlessCallCanBeStopped(t *testing.T) {
	u := practising(t)
	u.Trying.Enter("while (true) walk(1)")
	for range 100 {
		if u.Player.Frame.Round < 2 {
			u.page.Wait(20 * time.Millisecond)
		}
	}
	u.Trying.Stop()
	u.enter("walked")
	u.expectTried("trying.stopped,4", 4)
}

func TestTheDebuggerStopsInACall(t *testing.T) {
	u := practising(t)
	u.enter("walk(1)")
	u.Editor.SetBreakpoints([]int{4})
	u.enter("walk(2)")
	u.expect("the stop", []any{u.Editor.CurrentLine(), u.Player.Debugger.Stop.Round, len(u.Player.Debugger.Stop.Stack)}, []any{4, 2, 1})
	u.Editor.SetBreakpoints(nil)
	u.Player.Debugger.Step(protocol.ArenaOut)
	u.watch()
	u.expect("in the debugger", u.Player.Debugger.Stop != nil, false)
	u.expectTried("1,3", 3)
}

func TestTypedLinesAreRecorded(t *testing.T) {
	u := practising(t)
	u.enter("walk(new Scanner(System.in).nextInt())")
	u.expect("waiting", u.Player.Waiting(), true)
	u.Trying.Type("3")
	u.watch()
	u.expectTried("3", 3)

	u.Editor.Type(strings.Replace(walker, "walk(1)", "walk(new java.util.Scanner(System.in).nextInt())", 1))
	for range 2 { // each run asks anew
		u.Run(func() {})
		u.watch()
		u.expect("waiting", u.Player.Waiting(), true)
		u.Trying.Type("2")
		u.watch()
		u.expectTried("3", 5)
	}
}

func TestAJoinedRoverHasASeatOnlyWithItsRecording(t *testing.T) {
	u := practising(t)
	u.Placing.Pick(Tool{Kind: arena.PutStep, Thing: arena.RoverThing})
	u.Placing.Tap(arena.Point{X: 5, Y: 1})
	u.watch()
	u.Placing.Pick(Tool{Kind: arena.MoveStep})
	u.Placing.Tap(arena.Point{X: 5, Y: 1})
	u.Placing.Tap(arena.Point{X: 1})
	u.enter(`roverVorhanden("vorne")`)
	u.expectTried(",,true", 0)
	u.expectSeats("Walker,Walker")
	u.Trying.Clear()
	u.expectSeats("Walker")
}

func TestNothingDoneByHandCountsOrWorksInAMatch(t *testing.T) {
	u := arrive(t, "#/arena?mission=to-the-hill")
	u.expect("the rules", u.Lineup().Rules.Name, lineup.Practice)
	u.enter(`while (!huegelVorhanden("vorne")) fahre();`)
	u.finish()
	u.expect("steps, judged, passed", []any{len(u.Player.Tried), u.Lineup().IsJudged(), u.Missions.IsPassed("to-the-hill")}, "[1 false false]")
	u.Run(func() {})
	u.watch()
	u.expect("steps, judged, passed", []any{len(u.Player.Tried), u.Lineup().IsJudged(), u.Missions.IsPassed("to-the-hill")}, "[0 true false]")

	u = arrive(t, "#/arena")
	u.expect("a call in a match", u.Trying.Enter("fahre()"), false)
}

func TestAProjectTakesCallsAndPlacing(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(projectFiles()...)
	u.Projects.UseWorld("Planet")
	u.enter("for (int i = 0; i < 3; i++) { move(1); Greenfoot.delay(1); } getX()", "getRotation()")
	u.expectTried("4,0", 4)

	tap := func(tool Tool, cells ...arena.Point) {
		u.Placing.Pick(tool)
		for _, cell := range cells {
			u.Placing.Tap(cell)
		}
	}
	tap(Tool{Kind: arena.PutStep, Thing: "Tree", Code: "new Tree()"}, arena.Point{X: 2}, arena.Point{X: 5})
	tap(Tool{Kind: arena.RemoveStep}, arena.Point{X: 2}, arena.Point{X: 2})
	tap(Tool{Kind: arena.MoveStep}, arena.Point{X: 4, Y: 1}, arena.Point{X: 6})
	u.watch()
	var found protocol.ArenaExamined
	u.Trying.Examine(&arena.Point{X: 5}, func(answer protocol.ArenaExamined) { found = answer })
	u.watch()
	u.expect("the objects and constructors", []any{len(found.Objects), found.Objects[0].Class, len(found.Constructors)}, "[1 Tree 3]")
	u.Trying.Call(found.Objects[0].Target, "getX() + getWorld().numberOfObjects()")
	u.enter("getX()")
	u.expectTried("4,0,,,,trying.nothing-there,,7,6", 6)

	u.Run(func() {})
	u.watch()
	u.enter("getRotation()")
	u.expectTried("4,0,,,,trying.nothing-there,,7,6,90", 6)
}

func TestAFailedCallIsReplayedAsThatCall(t *testing.T) {
	u := arrive(t, "#/arena?mission=distance")
	u.Editor.Type(`public class Distance extends Rover {
		int distance(int x1, int y1, int x2, int y2) { return x2 - x1 + y2 - y1; }
		public void act() { }
	}`)
	u.Run(func() {})
	u.watch()
	call := u.Player.Outcome.Report.Verdicts[0].FailedCall(*u.Player.Setup.Task)
	u.expect("the call", call, "distance(4, 2, 1, 2)")
	for range 2 {
		u.Trying.StartWith(call)
		u.watch()
		u.expectTried("-3", 0)
	}
}
