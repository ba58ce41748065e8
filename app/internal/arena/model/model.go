// Package model is the arena's screen without its DOM: all that it shows, and a command for all that can be done on it.
//
// What must survive a reload is one value, the state, which the document stores
// whole after every change. The part of it that Undo takes back is the Setup. Rovers
// and maps have records of their own, and the state only points to them. Code is
// no part of that history: the editor undoes typing, and a rover keeps earlier versions.
//
// The commands are grouped by what they act on. Components read the model and
// call commands; they change no field of it.
package model

import (
	"slices"
	"time"

	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab"
	"tickwerk/wasm_exec/protocol"
)

// WorkerName names the worker that plays the arena's matches.
const WorkerName = "arena"

// The settings that say how matches are shown.
var (
	speedSetting = store.Number{
		Name: "arena-speed", Default: player.Speeds[player.UsualSpeed], Min: 1, Max: player.Speeds[len(player.Speeds)-1],
	}
	trailsSetting = store.Flag{Name: "arena-trails", Default: true}
)

// Screen is what the model tells and asks of the screen that shows it.
type Screen interface {
	// Redraw is called after any change.
	Redraw()
	// TabShown is called when a command has brought a tab to the front.
	TabShown()
	// MatchChanged is called when a link that was shared before would show another match.
	MatchChanged()
	// Visit goes to another screen.
	Visit(link.Link)
	// Every paces the frames of a match.
	Every(interval time.Duration, tick func()) (stop func())
}

// Model is the arena for the length of one visit to its screen.
type Model struct {
	*document

	Player   *player.Player
	Match    *Match
	Rovers   *Rovers
	Editor   *Editor
	Console  *Console
	Diagrams *Diagrams
	Maps     *Maps
	Painter  *Painter
	Missions *Missions
	Files    *Files
	Projects *Projects
	Sharing  *Sharing
	Trying   *Trying
	Placing  *Placing

	stopSaving func()
}

// New returns a model that is not ready before Open has read the user's things.
func New(t *tab.Tab, screen Screen) *Model {
	d := newDocument(t, screen)
	m := &Model{document: d}
	m.Player = player.New(player.Options{
		Client: t.Workers.Named(WorkerName), Notices: t.Notices, Clock: t.Clock, Every: screen.Every,
		Changed:     m.playerChanged,
		Reload:      m.loadMatch,
		Breakpoints: func() []protocol.ArenaBreakpoint { return m.Editor.seatedBreakpoints() },
		Stopped:     m.matchStopped,
	})
	m.Match = &Match{doc: d}
	m.Editor = &Editor{doc: d, player: m.Player}
	m.Console = newConsole(d, m.Editor, m.Player)
	m.Editor.console, m.Diagrams = m.Console, &Diagrams{doc: d, editor: m.Editor}
	m.Rovers = &Rovers{doc: d, editor: m.Editor}
	m.Painter = &Painter{doc: d}
	m.Maps = &Maps{doc: d, painter: m.Painter}
	m.Missions = &Missions{doc: d, editor: m.Editor}
	m.Files = &Files{doc: d, player: m.Player, editor: m.Editor, rovers: m.Rovers, missions: m.Missions}
	m.Projects = &Projects{doc: d, editor: m.Editor, rovers: m.Rovers, files: m.Files}
	m.Files.projects = m.Projects
	m.Sharing = &Sharing{doc: d, player: m.Player, editor: m.Editor}
	m.Trying = &Trying{doc: d, player: m.Player}
	m.Placing = &Placing{trying: m.Trying}
	d.onSetup, d.onTab, d.onRevise = m.loadMatch, m.followTab, m.followCode

	if speed := slices.Index(player.Speeds[:], speedSetting.Get(t.Store)); speed >= 0 {
		m.Player.SetSpeed(speed)
	}
	m.Player.ShowTrails(trailsSetting.Get(t.Store))
	m.stopSaving = t.Store.OnLeave(func(done func()) {
		d.saveAgain()
		done()
	})
	return m
}

// Close ends the visit. Answers that are still on their way are dropped.
func (m *Model) Close() {
	m.saveAgain()
	m.Console.Dismiss()
	m.closed = true
	m.stopSaving()
	m.Editor.cancelCheck()
	m.Player.Close()
}

func (m *Model) playerChanged() {
	m.Missions.notePassed(m.Player)
	m.Diagrams.follow()
	m.screen.Redraw()
}

// matchStopped shows where the debugger has stopped a rover.
func (m *Model) matchStopped() {
	m.Console.Dismiss()
	m.Editor.showStop()
}

// followCode keeps the console and the diagrams true to the code in the editor.
func (m *Model) followCode() {
	m.Console.follow()
	m.Diagrams.follow()
}

// loadMatch gives the player and the painter the line-up that is in force.
func (m *Model) loadMatch() {
	m.Player.Load(m.Lineup().ForWorker(), 0)
	m.Painter.follow()
	m.Placing.follow()
	m.Match.Probe = nil
	m.Editor.ensureRover()
	m.revise()
}

func (m *Model) followTab() {
	m.Editor.ensureRover()
	if m.Tab() == MapTab {
		m.Player.Pause()
	}
	m.Player.ShowDetails(m.Tab() == LogTab || m.Tab() == CodeTab)
}

// Watch runs a command of the player. The map painter, the console and the class diagram give the board back first.
func (m *Model) Watch(command func()) {
	if m.Tab() == CodeTab && m.Editor.Rover().IsProgram() {
		return
	}
	if m.Console.Dismiss(); m.Diagrams.Shown() == ClassDiagram {
		m.Diagrams.Toggle(ClassDiagram)
	}
	if m.Tab() == MapTab {
		m.setTab(MatchTab)
	}
	if len(m.Lineup().Seats) > 0 {
		command()
	}
}

// Run plays the match from the start or the end of its recording, and then calls started. On the Code tab
// the rover in the editor takes a seat first, unless it has an error to show.
// A console program there is run in place of the match.
func (m *Model) Run(started func()) {
	if m.Tab() == CodeTab && m.Editor.Rover().IsProgram() {
		m.Console.Run(protocol.ArenaContinue)
		return
	}
	play := func(int) {
		m.Trying.prepareRun()
		m.loadMatch()
		m.Watch(m.Player.Play)
		started()
	}
	if m.Tab() == CodeTab {
		m.Editor.whenRunnable(play)
	} else {
		play(0)
	}
}

// SetSpeed takes an index into player.Speeds.
func (m *Model) SetSpeed(index int) {
	m.Player.SetSpeed(index)
	speedSetting.Set(m.tab.Store, player.Speeds[index])
}

// SetTrails shows or hides where the rovers have been.
func (m *Model) SetTrails(on bool) {
	m.Player.ShowTrails(on)
	trailsSetting.Set(m.tab.Store, on)
}
