package arena

import (
	"slices"
	"unicode/utf8"

	"tickwerk/engines/arena"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/arena/java/vm/debug"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

const (
	// outputTail is how many bytes of a program's output the page shows.
	outputTail = 16 << 10
	// tracedCalls is how many calls of each exception's stack trace it lists.
	tracedCalls = 8
)

// console holds the run of a main method.
type console struct {
	compiler *arena.Compiler
	running  host.Lane
	run      *arena.MainRun
}

func (c *console) register(h *host.Host) {
	host.Handle(h, protocol.ArenaMain, c.move)
	host.Handle(h, protocol.ArenaMainInspect, c.inspect)
	host.Handle(h, protocol.ArenaMainOutput, c.output)
	host.Handle(h, protocol.ArenaMainClose, c.close)
}

// move applies what the user has done before it waits for its turn, so that nothing is lost if a later move cancels it.
func (c *console) move(job *host.Job, move protocol.ArenaMainMove) (state protocol.ArenaMainState, err error) {
	c.running.Cancel()
	if start := move.Start; start != nil {
		if c.run, err = c.compiler.StartMain(start.Rover, start.Class, start.Seed); err != nil {
			c.run = nil
			return protocol.ArenaMainState{State: arena.MainFailed, Why: problem.From(err)}, nil
		}
	}
	run := c.run
	if run == nil {
		return state, problem.New("arena.program.lost")
	}
	apply(run, move)
	if err := c.running.Enter(job); err != nil {
		return state, err
	}
	err = run.Continue(func() error {
		job.ReportWith(func() any { return stateOf(run) })
		return job.Yield()
	})
	if state = stateOf(run); run.State == arena.MainAtBreak {
		state.Break = &protocol.ArenaStop{Stack: shownStack(run.Debugger), Scope: scope(run.Debugger, protocol.ArenaQuery{Open: move.Open})}
	}
	return state, err
}

func apply(run *arena.MainRun, move protocol.ArenaMainMove) {
	for _, line := range move.Lines {
		run.Type(line)
	}
	run.Debugger.SetBreakpoints(placesOf(move.Breakpoints, 0))
	switch {
	case move.Stop:
		run.Stop()
	case move.EndInput:
		run.EndInput()
	case move.Stride != nil:
		run.Step(motionOf(*move.Stride))
	}
}

func stateOf(run *arena.MainRun) protocol.ArenaMainState {
	output := run.Output()
	start := max(0, len(output)-outputTail)
	for start > 0 && !utf8.RuneStart(output[start]) {
		start++
	}
	return protocol.ArenaMainState{State: run.State, Output: string(output[start:]), Cut: start > 0, Why: run.Why, Trace: traceOf(run.Failure)}
}

// traceOf lists the user's calls in a failure and its causes. A recursion's repeated calls stand once.
func traceOf(failure *vm.Failure) (trace []protocol.ArenaCall) {
	for f := failure; f != nil; f = f.Cause {
		if f != failure {
			trace = append(trace, protocol.ArenaCall{Method: "Caused by: " + f.Class + ": " + f.Message})
		}
		frames := slices.Compact(slices.DeleteFunc(slices.Clone(f.Trace), func(frame vm.Frame) bool { return !frame.User }))
		trace = append(trace, callsOf(frames[:min(len(frames), tracedCalls)])...)
	}
	return trace
}

// stopped returns the debugger of a run that stands at a break, or nil.
func (c *console) stopped() *debug.Debugger {
	if c.run == nil || c.run.State != arena.MainAtBreak {
		return nil
	}
	return c.run.Debugger
}

func (c *console) inspect(_ *host.Job, query protocol.ArenaQuery) (protocol.ArenaScope, error) {
	if c.stopped() == nil {
		return protocol.ArenaScope{}, nil
	}
	return scope(c.stopped(), query), nil
}

func (c *console) output(*host.Job, protocol.None) (protocol.ArenaText, error) {
	if c.run == nil {
		return protocol.ArenaText{}, problem.New("arena.program.lost")
	}
	return protocol.ArenaText{Bytes: c.run.Output()}, nil
}

func (c *console) close(*host.Job, protocol.None) (protocol.None, error) {
	c.running.Cancel()
	c.run = nil
	return protocol.None{}, nil
}
