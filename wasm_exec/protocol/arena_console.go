package protocol

import (
	"tickwerk/engines/arena"
	"tickwerk/engines/arena/diagram"
	"tickwerk/engines/problem"
)

// Beside its match, a worker holds one run of a main method.
const (
	// ArenaMain lets that run go on until it ends, waits for input or meets the debugger. Meanwhile it
	// reports an ArenaMainState. A later move takes the place of one that is still under way.
	ArenaMain Call[ArenaMainMove, ArenaMainState] = "arena.main"
	// ArenaMainInspect is ArenaInspect for that run.
	ArenaMainInspect Call[ArenaQuery, ArenaScope] = "arena.main-inspect"
	// ArenaMainOutput returns all that it has printed.
	ArenaMainOutput Call[None, ArenaText] = "arena.main-output"
	// ArenaMainClose frees it.
	ArenaMainClose Call[None, None] = "arena.main-close"

	// ArenaClasses draws the classes of some files.
	ArenaClasses Call[ArenaDrawing, diagram.Diagram] = "arena.classes"
	// ArenaObjects draws the objects that one call of a stopped program can reach.
	ArenaObjects Call[ArenaDrawing, diagram.Diagram] = "arena.objects"
)

// ArenaMainStart names the main method that is to run.
type ArenaMainStart struct {
	Rover arena.Rover
	Class string
	Seed  uint64
}

// ArenaMainMove is what the user does to a run. Only a stride leads on from a stop of the debugger.
type ArenaMainMove struct {
	Start    *ArenaMainStart // replaces the run
	Lines    []string        // of input
	EndInput bool
	Stop     bool
	Stride   *ArenaStride

	Breakpoints []ArenaBreakpoint
	Open        []string // as in ArenaQuery
}

// ArenaMainState is how a run stands.
type ArenaMainState struct {
	State  arena.MainState
	Output string // its end, with the input where that was read
	Cut    bool   // there is more before it

	Why   *problem.Problem // how it has ended, unless main simply returned
	Trace []ArenaCall      // the user's calls that were open then, innermost first; a cause's follow a call without a line
	Break *ArenaStop       // its stack and scope, at a break
}

// ArenaDrawing asks for a diagram.
type ArenaDrawing struct {
	Width int          // the room for it, in pixels
	Files []arena.File // of a class diagram
	Main  bool         // the objects are those of the main method's run, and not the match's
	Call  int          // an index into its stack
}
