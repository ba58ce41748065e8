package model

import (
	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Inspector returns the debugger that is on show: the console's if that has stopped, or else the match's.
func (e *Editor) Inspector() *player.Inspector {
	if e.console.Stop != nil {
		return &e.console.Inspector
	}
	return &e.player.Debugger.Inspector
}

// IsStopped reports whether a debugger has stopped a program.
func (e *Editor) IsStopped() bool { return e.Inspector().Stop != nil }

// Step goes on from the stop on show.
func (e *Editor) Step(stride protocol.ArenaStride) {
	e.console.Step(stride)
	e.player.Debugger.Step(stride)
}

// LeaveDebugger ends a main method, or shows the end of the round in which a rover stands.
func (e *Editor) LeaveDebugger() {
	if stop := e.player.Debugger.Stop; stop != nil {
		e.player.Jump(stop.Round)
	} else {
		e.console.Halt()
	}
}

// StepThrough starts the debugger at the next turn of the rover in the editor, or at the first line of a console program.
func (e *Editor) StepThrough() {
	if e.Rover().IsProgram() {
		e.console.Run(protocol.ArenaInto)
		return
	}
	e.whenRunnable(func(seat int) {
		p := e.player
		if !p.AtEnd() && !p.Stale {
			p.Debugger.Enter(p.Round()+1, seat)
			return
		}
		if p.Stale {
			e.doc.onSetup()
		}
		p.WhenLoaded(func() { p.Debugger.Enter(p.RecordedEnd()+1, seat) }) // it begins again where Run does
	})
}

// Breakpoints returns the lines of the open file that have one.
func (e *Editor) Breakpoints() []int {
	return e.doc.state.breakpoints[e.Rover()][fileKey(e.Rover(), e.FileIndex())]
}

// SetBreakpoints replaces the breakpoints of the open file.
func (e *Editor) SetBreakpoints(lines []int) {
	e.setBreakpoints(e.Rover(), fileKey(e.Rover(), e.FileIndex()), lines)
	e.player.Debugger.LookAhead()
	e.console.followBreakpoints()
	e.doc.save()
	e.doc.revise()
}

func (e *Editor) setBreakpoints(r *lineup.Rover, key string, lines []int) {
	all := e.doc.state.breakpoints
	if all[r] == nil {
		all[r] = breakpoints{}
	}
	if all[r][key] = lines; len(lines) == 0 {
		delete(all[r], key)
	}
	if len(all[r]) == 0 {
		delete(all, r)
	}
}

func (e *Editor) seatedBreakpoints() []protocol.ArenaBreakpoint {
	var all []protocol.ArenaBreakpoint
	for seat, r := range e.doc.Lineup().Seats {
		all = append(all, e.breakpointsOf(r, seat)...)
	}
	return all
}

func (e *Editor) breakpointsOf(r *lineup.Rover, seat int) (all []protocol.ArenaBreakpoint) {
	for index, f := range r.Files {
		for _, line := range e.doc.state.breakpoints[r][fileKey(r, index)] {
			all = append(all, protocol.ArenaBreakpoint{Seat: seat, File: f.Name, Line: line})
		}
	}
	return all
}

// MayStop reports whether a rover of the match has a breakpoint.
func (e *Editor) MayStop() bool { return len(e.seatedBreakpoints()) > 0 }

// stoppedRover returns whose code the debugger stands in.
func (e *Editor) stoppedRover() *lineup.Rover {
	if e.console.Stop != nil {
		return e.console.rover
	}
	return e.doc.Lineup().Seats[e.player.Debugger.Stop.Seat]
}

// showStop opens the code at which the debugger stands.
func (e *Editor) showStop() {
	if call, ok := e.Inspector().Current(); ok {
		e.reveal(e.stoppedRover(), problem.Position{File: call.File, Line: call.Line}, false)
	}
}

// CurrentLine is the line of the open file at which the debugger stands, or 0.
func (e *Editor) CurrentLine() int {
	if call, ok := e.Inspector().Current(); ok && e.stoppedRover() == e.Rover() && call.File == e.File().Name {
		return call.Line
	}
	return 0
}
