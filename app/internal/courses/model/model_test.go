package model

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab/tabtest"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// teacher is a tab with the screen for courses.
type teacher struct {
	*Model
	page    *tabtest.Page
	browser *tabtest.Browser
}

func visit(b *tabtest.Browser) *teacher {
	page := b.Open()
	v := &teacher{New(page.Tab, 2), page, b}
	v.Open("")
	page.Settle()
	return v
}

func (v *teacher) reload() {
	v.page.Leave()
	*v = *visit(v.browser)
}

func (v *teacher) drop(files ...intake.File) {
	v.Class.TakeFiles(files)
	v.page.Settle()
}

func acting(body string) arena.Rover {
	return arena.Rover{Class: "R", Files: []arena.File{{Name: "R.java", Text: "public class R extends Rover { public void act() { " + body + " } }"}}}
}

const solution = "drive(); analyzeRock(); System.out.println(getWater());"

// prepared returns a teacher with one task, which asks for the water of a rock.
func prepared(b *tabtest.Browser) *teacher {
	v := visit(b)
	v.New()
	v.Tasks.SetMap(0, ">G")
	v.Tasks.SetSolution(acting(solution))
	v.Tasks.TakeGoals()
	v.page.Settle()
	return v
}

// handIn answers the first task.
func (v *teacher) handIn(path, author string, made int64, body string) intake.File {
	c := v.Course()
	answers := arenalink.Answers{Course: c.ID, Title: c.Title, Author: author, Sender: path, Made: made, Rovers: map[string]arena.Rover{}}
	if body != "" && len(c.Tasks) > 0 {
		answers.Rovers[c.Tasks[0].ID] = acting(body)
	}
	return intake.InMemory(path, arenalink.Marshal(arenalink.Payload{Kind: arenalink.Work, Answers: answers}))
}

func (v *teacher) table() string {
	var rows []string
	for _, p := range v.Class.Pupils() {
		row := p.Label
		for task := range v.Course().Tasks {
			state, _ := v.Class.Cell(p, task)
			row += " " + string(state)
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, ", ")
}

func (v *teacher) takeClass() {
	byHeart := "drive(); analyzeRock(); System.out.println(" + v.Tasks.Task().Trials[0].Goals[1].Text + ");"
	other := v.handIn("Ulme/a.arena", "Ulme", 1, solution)
	other.Read(0, func(data []byte, _ error) {
		other = intake.InMemory(other.Path, bytes.Replace(data, []byte(v.Course().ID), []byte("other"), 1))
	})
	v.drop(
		v.handIn("9a/Ahorn/a.arena", "Ahorn", 1, solution), v.handIn("9a/Birke/a.arena", "Ahorn", 1, byHeart),
		v.handIn("9a/Eiche/a.arena", "Eiche", 1, "while (true) { }"), v.handIn("9a/Fichte/a.arena", "Fichte", 1, "drive()"),
		v.handIn("9a/Linde/a.arena", "Linde", 1, ""), intake.InMemory("9a/Tanne/a.arena", []byte(`{"v":2,"kind":"work","answ`)), other,
	)
}

const classTable = "Ahorn passed, Birke failed, Eiche failed, Fichte broken, Linde absent"

func TestEachAnswerCostsOnlyItsOwnCell(t *testing.T) {
	v := prepared(tabtest.NewBrowser(t))
	v.takeClass()
	if v.reload(); v.table() != classTable {
		t.Fatalf("the table is %s", v.table())
	}
	var notes string
	for _, receipt := range v.Class.Account() {
		if receipt.LeftOut {
			notes += intake.Sentence(receipt)
		}
	}
	if !strings.Contains(notes, "Tanne") || !strings.Contains(notes, "Ulme, a.arena: This was handed in for another course") {
		t.Errorf("the notes are %s", notes)
	}
	birke := v.Class.Pupils()[1]
	_, report := v.Class.Cell(birke, 0)
	failure := report.Verdicts[len(report.Verdicts)-1]
	to, _ := v.Class.ReplayLink(birke, 0, failure)
	if match, err := arenalink.Read(to); err != nil || !failure.Unseen || match.Seed != failure.Seed || match.Rovers[0].Author != "Birke" {
		t.Errorf("the failure %+v is replayed as %+v, %v", failure, match, err)
	}
	v.drop(v.handIn("9a/Eiche/a.arena", "Eiche", 2, solution), v.handIn("9a/Ahorn/a.arena", "Ahorn", 0, "drive();"))
	v.Class.DownloadSheet()
	const want = "Pupil\tPassed\t1. Task\nAhorn\t1\t1\nBirke\t0\t0\nEiche\t1\t1\nFichte\t0\t0\nLinde\t0\t\n"
	if got := arena.DecodeFile("", v.page.Downloads[0].Data).Text; got != want {
		t.Errorf("after later and earlier hand-ins the sheet is\n%s", got)
	}
	if v.Tasks.SetSeed(0, 2); !strings.HasPrefix(v.table(), "Ahorn unchecked") {
		t.Errorf("after a change of the task: %s", v.table())
	}
}

func TestTheHandOutHasNoSolutionAndReplacesNone(t *testing.T) {
	v := prepared(tabtest.NewBrowser(t))
	v.DownloadHandOut()
	handOut := v.page.Downloads[0]
	if bytes.Contains(handOut.Data, []byte("getWater")) || bytes.Contains(handOut.Data, []byte("secret")) {
		t.Errorf("handed out is %s", handOut.Data)
	}
	v.drop(intake.InMemory(handOut.Name, handOut.Data))
	if v.reload(); v.Tasks.Task().Solution == nil {
		t.Error("opening the hand-out has replaced the teacher's copy")
	}
	own := store.Export(v.Course().Record)
	elsewhere := visit(tabtest.NewBrowser(t))
	if elsewhere.drop(intake.InMemory(own.Name, own.Data)); elsewhere.Tasks.Task().Solution == nil || !strings.Contains(own.Name, "with solutions") {
		t.Errorf("%s opens as %+v", own.Name, elsewhere.Tasks.Task())
	}
}

// handOut returns the code of the refusal, or "" if the course is handed out.
func (v *teacher) handOut() problem.Code {
	handedOut := false
	v.HandOut(func(arenalink.Payload) { handedOut = true })
	if v.page.Settle(); handedOut {
		return ""
	}
	return problem.From(v.page.Tab.Notices.Refusal().Cause).Code
}

func TestATaskThatIsUnfitForPupilsIsNotHandedOut(t *testing.T) {
	v := prepared(tabtest.NewBrowser(t))
	v.Tasks.AddGoal(0, arena.EndOn)
	v.Tasks.PickCell(0, arena.Point{X: 1})
	good := v.now
	for _, c := range []struct {
		slip func()
		want problem.Code
	}{
		{func() {}, ""},
		{v.Tasks.Add, "course.no-goal"},
		{v.Tasks.AddTrial, "course.solution-fails"},
		{func() { v.Tasks.SetSolution(acting("drive(")) }, "course.solution-fails"},
		{func() { v.Tasks.SetStarter(acting(solution)) }, "course.starter-solves"},
		{func() { v.Tasks.SetMap(0, ">") }, "course.cell-closed"},
		{func() { v.Tasks.SetMap(0, ">H") }, "course.cell-closed"},
		{func() { v.Tasks.SetGoal(0, 0, arena.Goal{Kind: arena.BeatOpponents}) }, "course.no-opponent"},
		{func() { v.Tasks.SetGoal(0, 0, arena.Goal{Kind: arena.CallReturns}) }, "course.no-call"},
	} {
		v.apply(good)
		if c.slip(); v.handOut() != c.want {
			t.Errorf("got %q, want %q", v.handOut(), c.want)
		}
	}
	for i, task := range course.Builtin().Tasks {
		if fault := task.Unfit(); fault != nil {
			t.Errorf("mission %d: %v", i+1, fault)
		}
	}
}

func TestASolutionCountsForUnseenSeedsEvenIfTheGoalsWereSetByHand(t *testing.T) {
	v := visit(tabtest.NewBrowser(t))
	v.New()
	v.Tasks.SetMap(0, ">G")
	v.Tasks.AddGoal(0, arena.RemoveRocks)
	v.Tasks.Rovers = []OwnRover{{Rover: acting(solution), mission: course.Key(v.Course().Course, 0)}}
	if refusal := v.handOut(); refusal != "" {
		t.Fatal(refusal)
	}
	v.reload()
	v.drop(v.handIn("a.arena", "Ahorn", 1, solution))
	if _, report := v.Class.Cell(v.Class.Pupils()[0], 0); len(report.Verdicts) != 3 {
		t.Errorf("the verdicts are %+v", report.Verdicts)
	}
}

func TestTheFrozenCourseOpensWhole(t *testing.T) {
	backup, err := os.ReadFile("testdata/course-and-class.zip")
	if err != nil {
		t.Fatal(err)
	}
	v := visit(tabtest.NewBrowser(t))
	v.page.Tab.Store.RestoreBackup(backup, func(store.Restored, error) {})
	v.page.Settle()
	if v.reload(); v.table() != classTable || !v.Course().IsOwn() {
		t.Errorf("the table is %s", v.table())
	}
	answers, _ := os.ReadFile("testdata/answers.arena")
	if v.drop(intake.InMemory("answers.arena", answers)); v.table() != classTable+", Weide passed" {
		t.Errorf("with a frozen hand-in the table is %s", v.table())
	}
}

// Undo and Redo invert each other, and a reload shows what was on screen, also after the storage has failed.
func TestWhatIsShownIsWhatIsStored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := visit(tabtest.NewBrowser(t))
		v.New()
		shown := func() string { return string(course.File(v.Course().Course).Data) + v.table() }
		number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
		for step := range int64(rapid.IntRange(1, 15).Draw(t, "steps")) {
			commands := []func(){
				v.Tasks.Add, v.Undo, v.Redo, v.Copy, v.Class.Check, v.Class.Clear, func() { v.handOut() },
				func() { v.SetTitle(fmt.Sprint("Course ", number(2))) },
				func() { v.drop(v.handIn(fmt.Sprint(number(2), ".arena"), "Ahorn", step, "drive();")) },
			}
			if len(v.Course().Tasks) > 0 {
				commands = append(commands,
					v.Tasks.Remove, v.Tasks.AddTrial, func() { v.Tasks.RemoveTrial(0) }, func() { v.Tasks.Move(-1) },
					func() { v.Tasks.SetText(fmt.Sprint(number(9))) },
					func() { v.Tasks.AddGoal(0, arena.GoalKinds()[number(8)]) },
					func() { v.Tasks.PickCell(0, arena.Point{X: number(9), Y: number(3)}) },
				)
			}
			v.browser.FailStorage(number(4) == 4)
			commands[number(len(commands)-1)]()
			v.page.Settle()
			v.browser.FailStorage(false)
			before := shown()
			if v.CanUndo() && number(1) == 1 {
				v.Undo()
				v.Redo()
			}
			if number(2) == 2 {
				v.reload()
			}
			if after := shown(); after != before {
				t.Fatalf("shown was\n%s\nand then\n%s", before, after)
			}
		}
	})
}

func TestTwoTabsKeepBothEdits(t *testing.T) {
	first := prepared(tabtest.NewBrowser(t))
	first.page.Tab.Store.Flush(func() {})
	first.page.Settle()
	second := visit(first.browser)
	first.Tasks.SetText("one")
	second.Tasks.SetText("two")
	first.page.Leave()
	second.reload()
	texts := map[string]bool{}
	for _, c := range second.Courses() {
		texts[c.Tasks[0].Text] = true
	}
	if !texts["one"] || !texts["two"] {
		t.Errorf("stored are %v", texts)
	}
}
