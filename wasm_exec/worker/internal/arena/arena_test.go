package arena

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

const field = ">.G(80)..\n>....\n"

func rover(class, body string) arena.Rover {
	text := "public class " + class + " extends Rover {\n" + body + "\n}\n"
	return arena.Rover{Class: class, Files: []arena.File{{Name: class + ".java", Text: text}}}
}

var miner = rover("Miner", `public void act() {
	if (gesteinVorhanden()) { analysiereGestein(); konvertiereWasser(80, "mineralien"); System.out.println("Größe"); }
	else if (getX() < 2) fahre();
}`)

func must[In, Out any](t *testing.T, page *hosttest.Page, call protocol.Call[In, Out], in In) Out {
	t.Helper()
	out, err := hosttest.Do(page, call, in)
	if err != nil {
		t.Fatalf("%s: %v", call, err)
	}
	return out
}

func newPage() *hosttest.Page {
	page := hosttest.New()
	Register(page.Host)
	return page
}

func setup(rules string, rovers ...arena.Rover) protocol.ArenaSetup {
	set, _ := arena.Rules(rules)
	return protocol.ArenaSetup{Map: field, Rules: set, Seed: 1, Rovers: rovers}
}

func loaded(t *testing.T, rules string, rovers ...arena.Rover) *hosttest.Page {
	t.Helper()
	page := newPage()
	for _, checked := range must(t, page, protocol.ArenaLoad, setup(rules, rovers...)) {
		if fault := checked.FirstError(); fault != nil {
			t.Fatal(fault)
		}
	}
	return page
}

func TestAnyRoundCanBeShownAfterTheRun(t *testing.T) {
	page := loaded(t, "standard", miner)
	outcome := must(t, page, protocol.ArenaRun, protocol.ArenaRunRequest{})
	minerals := outcome.Courses[0].Minerals
	if outcome.Result.Places[0].Minerals != 160 || len(minerals) != outcome.Result.Rounds+1 || minerals[len(minerals)-1] != 160 {
		t.Fatalf("outcome %+v", outcome)
	}

	before := must(t, page, protocol.ArenaShow, protocol.ArenaView{Round: 2, Trails: true, Details: true, Console: -1})
	if rock := before.State().Board.Cells[2]; !rock.Rock || rock.Water != 80 || before.Console != "" {
		t.Errorf("round 2 has %+v and the console %q", rock, before.Console)
	}
	if want := [][]byte{{0, 0, 1, 0, 2, 0}}; !reflect.DeepEqual(before.Trails, want) {
		t.Errorf("trails %v, want %v", before.Trails, want)
	}
	after := must(t, page, protocol.ArenaShow, protocol.ArenaView{Round: 3, Details: true})
	if after.State().Board.Cells[2].Rock || after.Console != "Größe\n" || after.Log[0].Command != "analysiereGestein" {
		t.Errorf("round 3 is %+v", after)
	}
	if end := must(t, page, protocol.ArenaShow, protocol.ArenaView{Round: 1 << 30}); end.Round != outcome.Result.Rounds {
		t.Errorf("beyond the end it shows round %d", end.Round)
	}
}

func TestDownloadsPlayToTheEndFirst(t *testing.T) {
	page := loaded(t, "standard", miner)
	if console := must(t, page, protocol.ArenaConsole, protocol.None{}); string(console.Bytes) != "Größe\n" {
		t.Errorf("console %q", console.Bytes)
	}
	if trace := must(t, page, protocol.ArenaTrace, protocol.None{}); !strings.HasSuffix(string(trace.Bytes), "\t160\t5\t1\n") {
		t.Errorf("trace %q", trace.Bytes)
	}
}

func TestRoverWithAnErrorKeepsItsSeat(t *testing.T) {
	page := newPage()
	nameless := arena.Rover{Class: "no name", Files: []arena.File{{Name: "x.java", Text: "{"}}}
	checked := must(t, page, protocol.ArenaLoad, setup("standard", miner, rover("Typo", "public void act() { fahr(); }"), nameless))
	if fault := checked[1].FirstError(); fault == nil || fault.File != "Typo.java" || fault.Line != 2 || checked[2].FirstError() == nil {
		t.Fatalf("checked %+v", checked)
	}
	places := must(t, page, protocol.ArenaRun, protocol.ArenaRunRequest{}).Result.Places
	if len(places) != 3 || !places[0].Winner || places[1].Class != "Typo" {
		t.Errorf("places %+v", places)
	}
}

func TestLongMatchCanBeWatchedAndReplaced(t *testing.T) {
	page := loaded(t, "standard", rover("Spinner", "public void act() { while (true) { } }"))
	now := time.Unix(0, 0)
	page.Host.Now = func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	}
	run := hosttest.Start(page, protocol.ArenaRun, protocol.ArenaRunRequest{})
	if frame := must(t, page, protocol.ArenaShow, protocol.ArenaView{Round: 50}); run.Done() || frame.Round != frame.Played {
		t.Fatalf("the run is done: %v; frame %+v", run.Done(), frame)
	}
	must(t, page, protocol.ArenaLoad, setup("standard", miner))
	if _, err := run.Wait(); !errors.Is(err, problem.New(protocol.Cancelled)) {
		t.Errorf("the old run ended with %v", err)
	}
	must(t, page, protocol.ArenaClose, protocol.None{})
	if _, err := hosttest.Do(page, protocol.ArenaShow, protocol.ArenaView{}); !errors.Is(err, problem.New("arena.screen.no-match")) {
		t.Errorf("after closing: %v", err)
	}
}

func TestPracticeCallsActAgain(t *testing.T) {
	page := loaded(t, "practice", rover("Walker", "public void act() { fahre(); }"))
	for again := range 3 {
		must(t, page, protocol.ArenaRun, protocol.ArenaRunRequest{Again: again})
		if x := must(t, page, protocol.ArenaShow, protocol.ArenaView{Round: 99}).Rovers[0].X; x != again+1 {
			t.Errorf("after %d more calls the rover is in column %d", again, x)
		}
	}
}

func TestCheckFollowsARenamedClass(t *testing.T) {
	renamed := rover("Neu", "public void act() { }")
	renamed.Class = "Alt"
	if checked := must(t, newPage(), protocol.ArenaCheck, renamed); checked.Class != "Neu" || checked.FirstError() != nil {
		t.Errorf("checked %+v", checked)
	}
}

func inMission(t *testing.T, id, act string) protocol.ArenaOutcome {
	t.Helper()
	page := newPage()
	missions := arena.BuiltinCourse("en")
	m := missions.Tasks[missions.TaskIndex(id)]
	pupil := rover("Pupil", "public void act() {\n"+act+"\n}")
	must(t, page, protocol.ArenaLoad, protocol.ArenaSetup{Map: m.Trials[0].Map, Rules: m.Rules, Seed: 1, Task: &m, Rovers: []arena.Rover{pupil}})
	return must(t, page, protocol.ArenaRun, protocol.ArenaRunRequest{})
}

func TestMissionEndsInTheRoundOfItsGoal(t *testing.T) {
	// The rover would go on driving until its battery is empty. The way has 21 cells and 7 bends.
	outcome := inMission(t, "winding-way", `if (onRock()) analyzeRock(); else if (!hillAt("front")) drive();
		else turn(hillAt("left") ? "right" : "left");`)
	if outcome.Missing != nil || outcome.Result.End.Code != "arena.end.goal" || outcome.Result.Rounds != 21+7+1 {
		t.Errorf("missing %v after %d rounds, ended by %v", outcome.Missing, outcome.Result.Rounds, outcome.Result.End)
	}
}

func TestMissionIsNotPassedWithAnError(t *testing.T) {
	outcome := inMission(t, "first-rock", "while (!onRock()) drive(); analyzeRock();")
	if outcome.Missing == nil || outcome.Missing.Code != "arena.mission.error" {
		t.Errorf("missing %v with the troubles %+v", outcome.Missing, outcome.Troubles)
	}
}

func TestTailKeepsCharactersWhole(t *testing.T) {
	if end, cut := tail(strings.Repeat("€", consoleTail)); !cut || !utf8.ValidString(end) || len(end) < consoleTail-2 {
		t.Errorf("cut %v, %d bytes", cut, len(end))
	}
}

func TestCondenseKeepsBothEnds(t *testing.T) {
	samples := make([]arena.Sample, 10_001)
	samples[0].Water, samples[10_000].Water = 3, 7
	if water := condense(samples).Water; len(water) != coursePoints || water[0] != 3 || water[coursePoints-1] != 7 {
		t.Errorf("%d points from %d to %d", len(water), water[0], water[len(water)-1])
	}
}

func TestAWarmUpLeavesNoTrace(t *testing.T) {
	cold, warm := newPage(), newPage()
	must(t, warm, protocol.WarmUp, protocol.None{})
	var traces []string
	for _, page := range []*hosttest.Page{cold, warm} {
		must(t, page, protocol.ArenaLoad, setup("standard", miner))
		traces = append(traces, string(must(t, page, protocol.ArenaTrace, protocol.None{}).Bytes))
	}
	if traces[0] != traces[1] {
		t.Errorf("the trace is %q, want %q", traces[1], traces[0])
	}
}
