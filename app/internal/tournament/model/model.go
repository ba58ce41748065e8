// Package model is the state of the tournament screen, and the commands that change it.
//
// A tournament is one value, a contest.Contest, which is stored whole in one
// record after every change. Results are never cleared: a change that would make
// them untrue goes on in a new record, and the played tournament stays as it is.
// So Undo can return to it, also after a reload.
//
// The Model outlives its screen, so a league goes on while one of its matches is
// open as a replay in the arena. Its commands are grouped by the part of the
// screen that sends them: Roster, Plan, League, Final and Files.
package model

import (
	"slices"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/undo"
)

// View is what the stage shows.
type View string

// The views.
const (
	EntrantsView  View = "entrants"
	StandingsView View = "standings"
	MeetingsView  View = "meetings"
	FinalView     View = "final"
)

// Model is the tournament that a tab works on.
type Model struct {
	Roster *Roster
	Plan   *Plan
	League *League
	Final  *Final
	Files  *Files

	// Changed is called when something has changed other than by a command.
	Changed func()

	tab     *tab.Tab
	now     version
	history undo.History[version]
	view    View
}

// version is a tournament at one moment, and the record that it belongs in.
type version struct {
	contest *contest.Contest
	record  *store.Record
	// created says that the step to this version made its record, so Undo takes that away again.
	created bool
}

// New returns a model that is ready for Files.Open. Workers is how many matches the device plays well at once.
func New(t *tab.Tab, workers int) *Model {
	m := &Model{tab: t, Changed: func() {}, view: EntrantsView}
	m.Roster, m.Plan, m.League, m.Final, m.Files = newRoster(m), &Plan{m: m}, newLeague(m, workers), &Final{m: m}, newFiles(m)
	return m
}

// Contest returns the tournament, or nil until the store has answered. Only the model may change it.
func (m *Model) Contest() *contest.Contest { return m.now.contest }

// Title returns the name of the tournament.
func (m *Model) Title() string { return m.now.record.Name }

// View returns what the stage shows.
func (m *Model) View() View { return m.view }

// Show changes what the stage shows.
func (m *Model) Show(v View) {
	m.Final.Close()
	m.view = v
}

// Refuse tells the user why an input was not taken.
func (m *Model) Refuse(err error) { m.tab.Notices.Refuse(err) }

// CanUndo reports whether Undo would do anything.
func (m *Model) CanUndo() bool { return m.history.CanUndo() && !m.League.Running() }

// CanRedo reports whether Redo would do anything.
func (m *Model) CanRedo() bool { return m.history.CanRedo() && !m.League.Running() }

// Undo takes back the last change.
func (m *Model) Undo() {
	if !m.CanUndo() {
		return
	}
	left := m.now
	m.travel(m.history.Undo)
	if left.created {
		m.tab.Store.Trash(left.record)
	}
}

// Redo makes the last change again that Undo took back.
func (m *Model) Redo() {
	if m.CanRedo() {
		m.travel(m.history.Redo)
	}
}

func (m *Model) travel(step func(version) (version, bool)) {
	left := m.now
	next, _ := step(left)
	m.moveTo(next)
	if next.record == left.record || next.record.Deleted != 0 {
		m.Files.save()
	}
	if next.record != left.record {
		m.Files.remember()
		m.showWhatThereIs()
	}
	m.tab.Notices.Clear()
	m.tab.Notices.Hush()
	m.Roster.checkListed()
}

// edit changes the tournament, and reports whether it could.
func (m *Model) edit(change func(*contest.Contest)) bool {
	return m.replace(m.Contest().Edited(change))
}

// replace makes next the tournament, in a new record if the present one has results that next lacks.
func (m *Model) replace(next *contest.Contest) bool {
	before := m.now
	if m.League.Running() && !next.SharesLeague(before.contest) {
		m.Refuse(problem.New("tournament.busy"))
		return false
	}
	m.tab.Notices.Clear()
	m.tab.Notices.Hush() // its Undo would take back this change, and not the one that it names
	if before.contest.IsAheadOf(next) {
		record := m.Files.newRecord(m.Title())
		record.Notes[earlierNote] = before.record.ID
		m.commit(version{contest: next, record: record, created: true})
		m.tellUndoable(i18n.T("tournament.kept", before.record.Name))
	} else {
		m.commit(version{contest: next, record: before.record})
	}
	return true
}

// commit makes a version the present one, and saves it.
func (m *Model) commit(next version) {
	m.history.Push(m.now)
	m.moveTo(next)
	m.Files.save()
}

// moveTo makes a version the present one, and ends what was going on in another.
func (m *Model) moveTo(next version) {
	if c := m.Contest(); c != nil && (!c.SharesLeague(next.contest) || next.record != m.now.record) {
		m.League.Stop()
		m.Final.Close()
	} else if c != nil && c.Finalists != next.contest.Finalists {
		m.Final.Close()
	}
	m.now = next
}

func (m *Model) showWhatThereIs() {
	if m.view = EntrantsView; m.Contest().Played() > 0 {
		m.view = StandingsView
	}
}

// tellUndoable says what the last change did, unless that it has kept results aside, which matters more.
func (m *Model) tellUndoable(news string) {
	if m.tab.Notices.News() == nil {
		m.tab.Notices.Tell(news, notice.Action{Label: i18n.T("tournament.undo"), TestID: "tournament-notice-undo", Do: func() {
			m.Undo()
			m.Changed()
		}})
	}
}

// protectResults is called before results are added. It forgets the steps within
// the present record, since undoing one of them would write over the new results.
func (m *Model) protectResults() {
	past, _ := m.history.Steps()
	m.history.SetSteps(slices.DeleteFunc(past, func(v version) bool { return v.record == m.now.record }), nil)
	m.now.created = false
	m.tab.Notices.Hush()
}
