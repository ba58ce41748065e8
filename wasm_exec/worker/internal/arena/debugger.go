package arena

import (
	"errors"
	"slices"

	"tickwerk/engines/arena"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// shownCalls is how much of a deep stack is sent.
const shownCalls = 100

// replay is the debugger's own copy of the current match.
type replay struct {
	match     *arena.Match
	again     int            // how often act() has been called anew
	debuggers []*vm.Debugger // by seat
	stopped   *vm.Debugger   // nil unless a rover stands in mid-turn
}

// play goes on until a number of rounds is complete or the match is over.
func (r *replay) play(job *host.Job, rounds, again int) error {
	for r.match.Round() < rounds {
		if r.match.Over() {
			if r.again >= again || !r.match.Again() {
				return nil
			}
			r.again++
		}
		if err := r.match.Step(job.Yield); err != nil {
			return err
		}
	}
	return nil
}

// rewind plays a new copy up to the beginning of a round. The debuggers join
// only there, so that the rounds before it run at full speed.
func rewind(job *host.Job, setup arena.Setup, move protocol.ArenaMove) (*replay, error) {
	match, err := arena.NewMatch(setup)
	if err != nil {
		return nil, err
	}
	r := &replay{match: match}
	if err := r.play(job, move.From-1, move.Again); err != nil {
		return nil, err
	}
	for seat := range setup.Seats {
		r.debuggers = append(r.debuggers, vm.NewDebugger(match.Machine(seat)))
	}
	return r, nil
}

func (t *table) debug(job *host.Job, move protocol.ArenaMove) (stop protocol.ArenaStop, err error) {
	t.debugging.Cancel()
	if err := t.debugging.Enter(job); err != nil {
		return stop, err
	}
	if move.From > 0 || t.replay == nil {
		if t.replay, err = rewind(job, t.setup, move); err != nil {
			return stop, err
		}
	}
	r := t.replay
	r.arm(move)
	if err := r.play(job, arena.MaxRounds, move.Again); !errors.Is(err, arena.ErrBreak) {
		return protocol.ArenaStop{Ended: true}, err
	}

	stop.Round, stop.Seat = r.match.Round()+1, r.match.Acting()
	r.stopped = r.debuggers[stop.Seat]
	stack := r.stopped.Stack()
	for _, call := range stack[:min(len(stack), shownCalls)] {
		method := call.Class + "." + call.Method
		if call.Method == "<init>" {
			method = "new " + call.Class
		}
		stop.Stack = append(stop.Stack, protocol.ArenaCall{Method: method, File: call.File, Line: call.Line})
	}
	stop.Scope = scope(r.stopped, protocol.ArenaQuery{Open: move.Open})
	move.View.Round = stop.Round
	stop.Frame = frame(r.match, r.match.Now(), move.View)
	stop.Frame.Round = stop.Round
	return stop, nil
}

// arm gives each seat its breakpoints, and one of them the stride.
func (r *replay) arm(move protocol.ArenaMove) {
	r.stopped = nil
	for seat, debugger := range r.debuggers {
		var places []vm.Place
		for _, b := range move.Breakpoints {
			if b.Seat == seat {
				places = append(places, vm.Place{File: b.File, Line: b.Line})
			}
		}
		debugger.SetBreakpoints(places)
		motion := vm.Continue
		if seat == move.Seat {
			motion = [...]vm.Motion{
				protocol.ArenaContinue: vm.Continue, protocol.ArenaInto: vm.Into, protocol.ArenaOver: vm.Over, protocol.ArenaOut: vm.Out,
			}[move.Stride]
		}
		debugger.Step(motion)
	}
}

func (t *table) inspect(_ *host.Job, query protocol.ArenaQuery) (protocol.ArenaScope, error) {
	if t.replay == nil || t.replay.stopped == nil {
		return protocol.ArenaScope{}, nil
	}
	return scope(t.replay.stopped, query), nil
}

// scope lists a call's variables. Pupils think of the fields of this and the static ones as variables too.
func scope(debugger *vm.Debugger, query protocol.ArenaQuery) protocol.ArenaScope {
	var describe func(parent string, variables []vm.Variable) []protocol.ArenaValue
	describe = func(parent string, variables []vm.Variable) (values []protocol.ArenaValue) {
		for _, v := range variables {
			value := protocol.ArenaValue{Path: parent + "/" + v.Name, Name: v.Name, Type: v.Type, Text: v.Value, HasParts: v.Handle != 0}
			if value.HasParts && slices.Contains(query.Open, value.Path) {
				value.Parts = describe(value.Path, debugger.Children(v.Handle))
			}
			values = append(values, value)
		}
		return values
	}
	var s protocol.ArenaScope
	for _, v := range debugger.Variables(query.Call) {
		if v.Name == "this" || v.Name == "static" {
			s.Fields = append(s.Fields, describe(v.Name, debugger.Children(v.Handle))...)
		} else {
			s.Locals = append(s.Locals, describe("", []vm.Variable{v})...)
		}
	}
	// Every rover inherits Greenfoot's picture, and hardly any sets it.
	s.Fields = slices.DeleteFunc(s.Fields, func(v protocol.ArenaValue) bool { return v.Name == "bild" && v.Text == "null" })
	return s
}
