package model

import (
	"slices"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Console runs a main method of the code in the editor. A run belongs to that code
// as it was: an edit stops it, and opening other code closes it. Nothing of it is stored.
type Console struct {
	player.Inspector
	protocol.ArenaMainState // its State is empty while there is no run

	Class    string // whose main runs
	HasAsked bool   // the run has waited for input, so it is likely to do that again

	doc    *document
	editor *Editor
	player *player.Player
	rover  *lineup.Rover
	files  []arena.File // as they were at the start
	moves  int          // counts the moves, so that a late answer is dropped
	moving bool
}

func newConsole(d *document, e *Editor, p *player.Player) *Console {
	c := &Console{doc: d, editor: e, player: p}
	c.Inspector = player.Inspector{Moved: e.showStop, Changed: d.revise, Ask: func(query protocol.ArenaQuery, done func(protocol.ArenaScope)) {
		worker.Do(c.client(), protocol.ArenaMainInspect, query, func(scope protocol.ArenaScope, _ error) { done(scope) })
	}}
	return c
}

func (c *Console) client() *worker.Client { return c.doc.tab.Workers.Named(WorkerName) }

// IsShown reports whether the console has the stage, in place of the board.
func (c *Console) IsShown() bool {
	return c.doc.Tab() == CodeTab && (c.State != "" || c.editor.Rover().IsProgram())
}

// IsAlive reports whether there is a run that has not ended.
func (c *Console) IsAlive() bool { return c.State != "" && !c.State.IsOver() }

// IsCurrent reports whether there is a run of the code as it is now.
func (c *Console) IsCurrent() bool { return c.State != "" && slices.Equal(c.files, c.rover.Files) }

// MainClass returns the class that Run would start, or "": that of the open file,
// and in a program otherwise the one that ran last, or the first that has a main method.
func (c *Console) MainClass() string {
	r := c.editor.Rover()
	mains := r.Mains()
	switch open := mains[c.editor.FileIndex()]; {
	case open != "" || !r.IsProgram():
		return open
	case c.Class != "" && slices.Contains(mains, c.Class):
		return c.Class
	}
	return mains[slices.IndexFunc(mains, func(class string) bool { return class != "" })]
}

// Run starts the main method afresh, unless the code has an error to show. With a stride other than ArenaContinue it stops at the first line.
func (c *Console) Run(stride protocol.ArenaStride) {
	class, r := c.MainClass(), c.editor.Rover()
	if class == "" {
		return
	}
	c.editor.whenCompiled(func() {
		c.doc.tab.Notices.Hush()
		c.player.Jump(c.player.Round()) // the match is not to stop at a breakpoint meanwhile
		c.rover, c.files, c.Class, c.HasAsked, c.Stop = r, r.Files, class, false, nil
		c.ArenaMainState = protocol.ArenaMainState{State: arena.MainRunning}
		c.move(protocol.ArenaMainMove{Start: &protocol.ArenaMainStart{Rover: r.Rover, Class: class, Seed: link.FreshSeed()}, Stride: &stride})
	})
}

// Type gives the run a line of input, which may come before it is asked for.
func (c *Console) Type(line string) { c.move(protocol.ArenaMainMove{Lines: []string{line}}) }

// EndInput tells the run that no more lines will come.
func (c *Console) EndInput() { c.move(protocol.ArenaMainMove{EndInput: true}) }

// Halt ends the run, and keeps what it has printed.
func (c *Console) Halt() { c.move(protocol.ArenaMainMove{Stop: true}) }

// Step goes on from a stop of the debugger.
func (c *Console) Step(stride protocol.ArenaStride) {
	if c.Stop != nil && !c.moving {
		c.move(protocol.ArenaMainMove{Stride: &stride})
	}
}

// followBreakpoints lets a run that is under way know of new breakpoints.
func (c *Console) followBreakpoints() {
	if c.moving {
		c.move(protocol.ArenaMainMove{})
	}
}

func (c *Console) move(move protocol.ArenaMainMove) {
	if !c.IsAlive() {
		return
	}
	c.moves++
	moves := c.moves
	c.moving, move.Breakpoints, move.Open = true, c.editor.breakpointsOf(c.rover, 0), c.Unfolded
	request := worker.Do(c.client(), protocol.ArenaMain, move, func(state protocol.ArenaMainState, err error) {
		if moves != c.moves {
			return
		}
		if c.moving = false; err != nil {
			state = protocol.ArenaMainState{State: arena.MainFailed, Output: c.Output, Why: problem.From(err)}
		}
		c.show(state)
	})
	worker.OnProgress(request, func(state protocol.ArenaMainState) {
		switch {
		case moves != c.moves:
		case c.State != state.State:
			c.show(state)
		default:
			c.ArenaMainState = state
			c.doc.screen.Redraw()
		}
	})
	c.doc.revise()
}

func (c *Console) show(state protocol.ArenaMainState) {
	c.ArenaMainState, c.Stop, c.Call = state, state.Break, 0
	if c.HasAsked = c.HasAsked || state.State == arena.MainWaiting; state.Break != nil {
		c.editor.showStop()
	}
	c.doc.revise()
}

// Download hands the user all that the run has printed.
func (c *Console) Download() {
	worker.Do(c.client(), protocol.ArenaMainOutput, protocol.None{}, func(text protocol.ArenaText, err error) {
		if !c.doc.failed(err) {
			c.doc.tab.Download("console.txt", "text/plain;charset=utf-8", text.Bytes)
		}
	})
}

// Parcel returns the code, for a link.
func (c *Console) Parcel() Parcel {
	r := c.editor.Rover()
	return payloadParcel(arenalink.Payload{Kind: arenalink.Rover, Rovers: []arena.Rover{r.Rover}}, i18n.T("arena.program.shared", r.Class), r.Class)
}

// Dismiss ends the run and forgets it.
func (c *Console) Dismiss() {
	if c.State == "" {
		return
	}
	c.moves++
	c.ArenaMainState, c.Stop, c.rover, c.moving = protocol.ArenaMainState{}, nil, nil, false
	if c.client().Running() {
		worker.Do(c.client(), protocol.ArenaMainClose, protocol.None{}, nil)
	}
	c.doc.revise()
}

// follow keeps the run true to the code in the editor.
func (c *Console) follow() {
	switch {
	case c.State == "":
	case c.rover != c.editor.Rover():
		c.Dismiss()
	case c.IsAlive() && !c.IsCurrent():
		c.moves++
		worker.Do(c.client(), protocol.ArenaMain, protocol.ArenaMainMove{Stop: true}, nil)
		c.State, c.Why, c.Stop, c.moving = arena.MainStopped, problem.New("arena.program.changed"), nil, false
	}
}
