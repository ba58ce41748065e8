package arena

import (
	"fmt"
	"strings"
	"testing"

	"tickwerk/wasm_exec/protocol"
)

// counter's first line is line 2 of its file.
var counter = rover("Counter", `int turns; int[] seen = {4, 5};
public void act() {
	turns++;
	int twice = twice(turns);
	drehe("links");
}
int twice(int n) {
	return 2 * n;
}`)

func values(list []protocol.ArenaValue) string {
	var parts []string
	for _, v := range list {
		parts = append(parts, v.Name+"="+v.Text)
		if len(v.Parts) > 0 {
			parts = append(parts, "{"+values(v.Parts)+"}")
		}
	}
	return strings.Join(parts, " ")
}

func where(stop protocol.ArenaStop) string {
	if stop.Ended {
		return "ended"
	}
	return fmt.Sprintf("round %d seat %d line %d depth %d", stop.Round, stop.Seat, stop.Stack[0].Line, len(stop.Stack))
}

func TestSteppingAtAnyRound(t *testing.T) {
	page := loaded(t, "standard", miner, counter)
	must(t, page, protocol.ArenaRun, protocol.ArenaRunRequest{})
	breakpoint := []protocol.ArenaBreakpoint{{Seat: 1, File: "Counter.java", Line: 6}}
	for i, step := range []struct {
		move protocol.ArenaMove
		want string
	}{
		{protocol.ArenaMove{From: 40, Stride: protocol.ArenaInto}, "round 40 seat 1 line 4 depth 1"},
		{protocol.ArenaMove{Stride: protocol.ArenaOver}, "round 40 seat 1 line 5 depth 1"},
		{protocol.ArenaMove{Stride: protocol.ArenaInto}, "round 40 seat 1 line 9 depth 2"},
		{protocol.ArenaMove{Stride: protocol.ArenaOut}, "round 40 seat 1 line 6 depth 1"},
		{protocol.ArenaMove{Stride: protocol.ArenaOut}, "round 41 seat 1 line 4 depth 1"},
		{protocol.ArenaMove{From: 3, Breakpoints: breakpoint}, "round 3 seat 1 line 6 depth 1"},
		{protocol.ArenaMove{Breakpoints: breakpoint}, "round 4 seat 1 line 6 depth 1"},
		{protocol.ArenaMove{}, "ended"},
	} {
		step.move.Seat = 1
		if got := where(must(t, page, protocol.ArenaDebug, step.move)); got != step.want {
			t.Fatalf("move %d: %s, want %s", i, got, step.want)
		}
	}
}

func TestVariablesOfEachCall(t *testing.T) {
	page := loaded(t, "standard", counter)
	stop := must(t, page, protocol.ArenaDebug, protocol.ArenaMove{From: 7, Breakpoints: []protocol.ArenaBreakpoint{{File: "Counter.java", Line: 9}}})
	if locals, fields := values(stop.Scope.Locals), values(stop.Scope.Fields); locals != "n=7" || !strings.Contains(fields, "turns=7") {
		t.Errorf("locals %q, fields %q", locals, fields)
	}
	if energy := stop.Frame.Rovers[0].Energy; energy != 1000-6*2 {
		t.Errorf("before the seventh turn the energy is %d", energy)
	}
	caller := must(t, page, protocol.ArenaInspect, protocol.ArenaQuery{Call: 1, Open: []string{"this/seen"}})
	if locals, fields := values(caller.Locals), values(caller.Fields); locals != "" || !strings.Contains(fields, "{[0]=4 [1]=5}") {
		t.Errorf("the caller has locals %q, fields %q", locals, fields)
	}
}

func TestStepOverALineThatThrowsSaysSo(t *testing.T) {
	page := loaded(t, "standard", rover("Thrower", "public void act() {\nint[] none = null;\nnone[0] = 1;\nfahre();\n}"))
	must(t, page, protocol.ArenaDebug, protocol.ArenaMove{From: 2, Stride: protocol.ArenaInto})
	for i, want := range []string{"round 2 seat 0 line 4 depth 1", "round 3 seat 0 line 3 depth 1", "round 3 seat 0 line 4 depth 1"} {
		stop := must(t, page, protocol.ArenaDebug, protocol.ArenaMove{Stride: protocol.ArenaOver})
		thrown := stop.Error != nil && stop.Error.Round == 2 && stop.Error.Position.Line == 4
		if where(stop) != want || (stop.Error != nil) != (i == 1) || thrown != (i == 1) {
			t.Errorf("step %d: %s with the error %+v", i, where(stop), stop.Error)
		}
	}
}
