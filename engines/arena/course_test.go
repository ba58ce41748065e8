package arena

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func goOn() error { return nil }

func pupil(members string) Rover {
	return Rover{Class: "R", Files: []File{{Name: "R.java", Text: "public class R extends Rover { " + members + " }"}}}
}

func acting(body string) Rover { return pupil("public void act() { " + body + " }") }

func exercise(mapText string, goals ...Goal) Task {
	rules, _ := Rules("practice")
	return Task{ID: "t", Starter: acting(""), Rules: rules, Trials: []Trial{{Map: mapText, Seed: 1, Goals: goals}}}
}

func failureOf(t *testing.T, e *Examiner, r Rover) string {
	t.Helper()
	report, err := e.Check(r, true, goOn)
	if err != nil {
		t.Fatal(err)
	}
	if report.Failure() == nil {
		return ""
	}
	return report.Failure().Error()
}

func TestEachMissionHasASolutionAndItsStarterIsNone(t *testing.T) {
	compiler, german := NewCompiler(nil), BuiltinCourse("de")
	if err := german.Validate(); err != nil {
		t.Fatal(err)
	}
	for i, task := range BuiltinCourse("en").Tasks {
		solution := BuiltinRovers()[3]
		if len(task.Opponents) == 0 {
			solution = Rover{Files: []File{{Name: "Solution.java", Text: read(t, "testdata/solutions", task.ID+".java")}}}
		}
		e := NewExaminer(compiler, task)
		if failure := failureOf(t, e, solution); failure != "" {
			t.Errorf("%s: the solution fails: %s", task.ID, failure)
		}
		for _, starter := range []Rover{task.Starter, german.Tasks[i].Starter} {
			report, _ := NewExaminer(compiler, task.ForPupils()).Check(starter, true, goOn)
			if report.Fault != nil || report.Failure() == nil {
				t.Errorf("%s: the starter passes, or does not compile: %v", task.ID, report.Fault)
			}
		}
	}
}

func TestEachGoalSaysWhatIsMissing(t *testing.T) {
	compiler, at := NewCompiler(nil), func(x int) []Point { return []Point{{X: x}} }
	const counter = "int n; private int next() { System.out.print(7); drive(); return ++n; } int[] none; public void act() { n = 5; }"
	for _, c := range []struct {
		goal  Goal
		rover Rover
		want  string
	}{
		{Goal{Kind: EndOn, Cells: at(1)}, acting("drive();"), ""},
		{Goal{Kind: EndOn, Cells: at(1)}, acting("drive(); drive();"), "course.missing.cell(2, 0, 1, 0)"},
		{Goal{Kind: RemoveRocks}, acting("drive();"), "arena.mission.rocks-left(1)"},
		{Goal{Kind: LeaveMarks, Cells: at(1)}, acting("placeMark();"), "course.missing.mark(1, 0)"},
		{Goal{Kind: LeaveMarks, Cells: at(1)}, acting("placeMark(); drive(); placeMark();"), "course.missing.extra-mark(0, 0)"},
		{Goal{Kind: MakeMinerals, Amount: 21}, acting(`drive(); analyzeRock(); convertWater(10, "minerals");`), "arena.mission.minerals(20, 21)"},
		{Goal{Kind: WithinRounds, Amount: 1}, acting("drive(); drive(); drive();"), "course.missing.rounds(2, 1)"},
		{Goal{Kind: WithinCommands, Amount: 3}, acting("drive(); drive(); drive(); drive();"), "course.missing.commands(4, 3)"},
		{Goal{Kind: Print, Text: "a\nb"}, acting(`System.out.print("a \n\nb\n");`), ""},
		{Goal{Kind: Print, Text: "a\nb"}, acting(`System.out.print("a\nc");`), "course.missing.other-line(c, b)"},
		{Goal{Kind: Print, Text: "a"}, acting(""), "course.missing.line(a)"},
		{Goal{Kind: CallReturns, Call: "next() + next() + getX()", Text: "5"}, pupil(counter), ""},
		{Goal{Kind: CallReturns, Call: "next()", Text: "2"}, pupil(counter), "course.missing.call(next(), 1, 2)"},
		{Goal{Kind: CallReturns, Call: "last()"}, pupil(counter), "course.missing.no-call(last())"},
		{Goal{Kind: CallReturns, Call: "none.length"}, pupil(counter), "course.missing.call-fails(none.length)"},
		{Goal{Kind: RemoveRocks}, acting("drive(); analyzeRock(); while (true) { }"), "R.java:1: "},
		{Goal{Kind: RemoveRocks}, acting("drive()"), "R.java:1:"},
	} {
		got := failureOf(t, NewExaminer(compiler, exercise(">G(10).", c.goal)), c.rover)
		if !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%+v with %s: got %q, want %q", c.goal, c.rover.Files[0].Text, got, c.want)
		}
	}
}

func TestUnseenSeedsCatchAnAnswerLearntByHeart(t *testing.T) {
	task, compiler := exercise(">G"), NewCompiler(nil)
	task.Solution = new(acting("drive(); analyzeRock(); System.out.println(getWater());"))
	trials, err := NewExaminer(compiler, task).TakeGoals(goOn)
	if err != nil || len(trials[0].Goals) != 2 || trials[0].Goals[0].Kind != RemoveRocks {
		t.Fatalf("took %+v, %v", trials, err)
	}
	task.Trials = trials
	byHeart := acting(fmt.Sprintf("drive(); analyzeRock(); System.out.println(%s);", trials[0].Goals[1].Text))
	e := NewExaminer(compiler, task)
	if failure := failureOf(t, e, byHeart); failure != "" {
		t.Errorf("on the seed that pupils have: %s", failure)
	}
	if err := e.DrawUnseen(99, goOn); err != nil {
		t.Fatal(err)
	}
	report, _ := e.Check(byHeart, false, goOn)
	caught := slices.ContainsFunc(report.Verdicts, func(v Verdict) bool { return v.Unseen && v.Failure() != nil })
	if failure := failureOf(t, e, *task.Solution); !caught || failure != "" {
		t.Errorf("by heart: %+v; the solution: %q", report, failure)
	}
}
