package arena

import (
	"errors"
	"slices"

	"tickwerk/engines/arena"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/arena/java/vm/debug"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// shownCalls is how much of a deep stack is sent.
const shownCalls = 100

// replay is the debugger's own copy of the current match.
type replay struct {
	match     *playback
	debuggers []*debug.Debugger // by seat
	stopped   *debug.Debugger   // nil unless a rover stands in mid-turn

	lastRound, lastSeat int // of the last stop; lastRound is 0 before the first
}

// rewind plays a new copy up to the beginning of a round. The debuggers join
// only there, so that the rounds before it run at full speed.
func (t *table) rewind(job *host.Job, move protocol.ArenaMove) (*replay, error) {
	match, err := t.newPlayback()
	if err != nil {
		return nil, err
	}
	if err := match.play(move.From-1, move.Again, job.Yield); err != nil {
		return nil, err
	}
	r := &replay{match: match}
	for seat := range t.setup.Seats {
		r.debuggers = append(r.debuggers, debug.Attach(match.Machine(seat)))
	}
	return r, nil
}

// errorSinceLastStop returns the error that ended the turn in which the debugger last stood, or nil.
func (r *replay) errorSinceLastStop() *arena.Entry {
	if r.lastRound == 0 {
		return nil
	}
	log := r.match.Log(r.lastRound)
	if r.lastRound == 1 { // a stop in a constructor counts as one in the first round
		log = slices.Concat(r.match.Log(0), log)
	}
	if i := slices.IndexFunc(log, func(e arena.Entry) bool { return e.Seat == r.lastSeat && e.Kind == arena.Error }); i >= 0 {
		return &log[i]
	}
	return nil
}

func (t *table) debug(job *host.Job, move protocol.ArenaMove) (stop protocol.ArenaStop, err error) {
	t.debugging.Cancel()
	if err := t.debugging.Enter(job); err != nil {
		return stop, err
	}
	if move.From > 0 || t.replay == nil {
		if t.replay, err = t.rewind(job, move); err != nil {
			return stop, err
		}
	}
	r := t.replay
	if move.From > 0 && len(t.setup.Seats) == 1 && t.setup.Seats[0].IsProject() {
		// Nobody wants to step through the making of a whole world on the way to act(). Only a breakpoint stops there.
		r.arm(protocol.ArenaMove{Breakpoints: move.Breakpoints})
		err = r.match.Construct(job.Yield)
	}
	if err == nil {
		r.arm(move)
		err = r.match.play(toTheEnd, move.Again, job.Yield)
	}
	if !errors.Is(err, arena.ErrBreak) {
		return protocol.ArenaStop{Ended: true}, err
	}

	stop.Round, stop.Seat = r.match.Round()+1, r.match.Acting()
	stop.Error = r.errorSinceLastStop()
	r.stopped, r.lastRound, r.lastSeat = r.debuggers[stop.Seat], stop.Round, stop.Seat
	stop.Stack = shownStack(r.stopped)
	stop.Scope = scope(r.stopped, protocol.ArenaQuery{Open: move.Open})
	move.View.Round = stop.Round
	stop.Frame = frame(r.match.Match, r.match.Now(), move.View)
	stop.Frame.Round = stop.Round
	return stop, nil
}

// arm gives each seat its breakpoints, and one of them the stride.
func (r *replay) arm(move protocol.ArenaMove) {
	r.stopped = nil
	for seat, debugger := range r.debuggers {
		debugger.SetBreakpoints(placesOf(move.Breakpoints, seat))
		motion := debug.Continue
		if seat == move.Seat {
			motion = motionOf(move.Stride)
		}
		debugger.Step(motion)
	}
}

func placesOf(breakpoints []protocol.ArenaBreakpoint, seat int) (places []vm.Place) {
	for _, b := range breakpoints {
		if b.Seat == seat {
			places = append(places, vm.Place{File: b.File, Line: b.Line})
		}
	}
	return places
}

func motionOf(stride protocol.ArenaStride) debug.Motion {
	return [...]debug.Motion{
		protocol.ArenaContinue: debug.Continue, protocol.ArenaInto: debug.Into, protocol.ArenaOver: debug.Over, protocol.ArenaOut: debug.Out,
	}[stride]
}

func shownStack(debugger *debug.Debugger) []protocol.ArenaCall {
	stack := debugger.Stack()
	return callsOf(stack[:min(len(stack), shownCalls)])
}

func callsOf(frames []vm.Frame) (calls []protocol.ArenaCall) {
	for _, frame := range frames {
		method := frame.Class + "." + frame.Method
		if frame.Method == "<init>" {
			method = "new " + frame.Class
		}
		calls = append(calls, protocol.ArenaCall{Method: method, File: frame.File, Line: frame.Line})
	}
	return calls
}

func (t *table) inspect(_ *host.Job, query protocol.ArenaQuery) (protocol.ArenaScope, error) {
	if t.replay == nil || t.replay.stopped == nil {
		return protocol.ArenaScope{}, nil
	}
	return scope(t.replay.stopped, query), nil
}

// scope lists a call's variables. Pupils think of the fields of this and the static ones as variables too.
func scope(debugger *debug.Debugger, query protocol.ArenaQuery) protocol.ArenaScope {
	var describe func(parent string, variables []debug.Variable) []protocol.ArenaValue
	describe = func(parent string, variables []debug.Variable) (values []protocol.ArenaValue) {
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
			s.Locals = append(s.Locals, describe("", []debug.Variable{v})...)
		}
	}
	// Every rover inherits Greenfoot's picture, and hardly any sets it.
	s.Fields = slices.DeleteFunc(s.Fields, func(v protocol.ArenaValue) bool { return v.Name == "bild" && v.Text == "null" })
	return s
}
