package model

import (
	"slices"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/undo"
)

// document holds the state with its history, and stores it. Every change to the set-up goes through it.
type document struct {
	Library  *lineup.Library
	Ready    bool // the user's things have been read, and the link is open
	Revision int  // counts the changes that the panel must show

	tab            *tab.Tab
	screen         Screen
	onSetup, onTab func()
	onRevise       func()

	state   state
	history undo.History[Setup]
	records records
	// previewing is set while the set-up is as a link gave it. Looking at a link replaces nothing of the user's.
	previewing bool
	linked     bool // the address has parameters, which a reload would open again
	touched    bool // the user has done something, so the state is worth storing
	closed     bool
}

func newDocument(t *tab.Tab, screen Screen) *document {
	return &document{tab: t, screen: screen, state: newState(lineup.Lineup{})}
}

// Lineup returns the line-up that is in force.
func (d *document) Lineup() lineup.Lineup { return d.state.Lineup }

// Tab returns the open tab.
func (d *document) Tab() Tab { return d.state.tab }

// ShowTab brings a tab to the front.
func (d *document) ShowTab(tab Tab) {
	d.setTab(tab)
	d.screen.TabShown()
}

func (d *document) setTab(tab Tab) {
	changed := d.state.tab != tab
	d.state.tab = tab
	if d.onTab(); changed {
		d.save()
	}
	d.revise()
}

// Refuse shows why an input was refused.
func (d *document) Refuse(err error) { d.tab.Notices.Refuse(err) }

// failed shows err, if there is one, and reports whether an answer that came late must be dropped.
func (d *document) failed(err error) bool {
	if err != nil && !d.closed {
		d.Refuse(err)
	}
	return err != nil || d.closed
}

func (d *document) revise() {
	d.Revision++
	d.onRevise()
	d.screen.Redraw()
}

// change edits the line-up as one step of the history. If edit fails, all stays as it was.
func (d *document) change(edit func(*lineup.Lineup) error) bool { return d.changeInGroup("", edit) }

// changeInGroup is change for edits that make one step for as long as they follow each other, as keystrokes do.
func (d *document) changeInGroup(group string, edit func(*lineup.Lineup) error) bool {
	next := d.state.Setup
	if d.failed(edit(&next.Lineup)) {
		return false
	}
	d.commit(group, next)
	return true
}

// changeTerms is change for what a mission fixes: all but the pupil's own rover. In a
// mission it refuses, and offers to make the change outside of it. edit runs only if it is to count.
func (d *document) changeTerms(edit func(*lineup.Lineup) error) bool {
	if d.state.Lineup.Mission == "" {
		return d.change(edit)
	}
	anyway := notice.Action{Label: i18n.T("arena.learn.change-anyway"), TestID: "arena-change-anyway", Do: func() {
		d.change(func(l *lineup.Lineup) error {
			l.Mission = ""
			return edit(l)
		})
	}}
	d.tab.Notices.Refuse(problem.New("arena.learn.fixed"), anyway)
	return false
}

// enter puts a mission or a task in force, and the user's own line-up aside.
func (d *document) enter(exercise lineup.Lineup) {
	next := d.state.Setup
	if own := next.Lineup; next.Aside == nil && own.Mission == "" {
		next.Aside = &own
	}
	next.Lineup = exercise
	d.commit("", next)
}

// commit makes next the set-up, as a step of the history unless it is the same.
func (d *document) commit(group string, next Setup) {
	before := d.state.Lineup
	next.Lineup = next.Lineup.Settled(before)
	if next.Lineup.Project() != nil && before.Project() == nil && next.Aside == nil && before.Mission == "" {
		next.Aside = &before
	}
	if next.equal(d.state.Setup) {
		d.state.Lineup.Task = next.Lineup.Task
		d.tab.Notices.Clear()
		d.claim()
		return
	}
	if next.Lineup.Outdates(before) {
		next.Lineup = next.Lineup.WithoutRecording()
	}
	d.history.PushGroup(group, d.state.Setup)
	d.apply(next)
	d.announceClearing(before)
}

// apply puts a set-up in force, and brings the stored rovers and maps into line with it.
func (d *document) apply(next Setup) {
	before := d.state.Setup
	for _, record := range before.Deleted {
		if !slices.Contains(next.Deleted, record) {
			d.tab.Store.Restore(record)
		}
	}
	for _, record := range next.Deleted {
		if !slices.Contains(before.Deleted, record) {
			d.tab.Store.Trash(record)
		}
	}
	// Only the map in force can be painted on. So a step that stays on one map is
	// a stroke, and any other finds its map as that has become since.
	if m := next.Lineup.Map; m.Record == nil || m.Record != before.Lineup.Map.Record {
		next.Lineup = next.Lineup.WithLatestMap()
	} else if m.Text != lineup.MapOf(m.Record).Text {
		d.Library.SaveMap(m)
	}
	if next.Lineup = d.Library.WithoutDeleted(next.Lineup); !next.Lineup.IsExercise() && next.Lineup.Project() == nil {
		next.Aside = nil
	}

	d.state.Setup = next
	if next.Lineup.Mission != "" {
		d.state.missionRovers[next.Lineup.Mission] = next.Lineup.Seats[0]
	}
	if next.Lineup.Map.Text != before.Lineup.Map.Text {
		d.state.MapText = nil
	}
	d.tab.Notices.Clear()
	d.onSetup()
	d.claim()
	d.announceLeaving(before.Lineup)
}

// announceLeaving says so if a mission or a task has just ended, however that came about, and no other has begun.
func (d *document) announceLeaving(before lineup.Lineup) {
	if before.IsExercise() && !d.state.Lineup.IsExercise() {
		back := notice.Action{Label: i18n.T("arena.learn.return"), TestID: "arena-return", Do: func() {
			d.enter(before.WithLatestMap())
		}}
		d.tab.Notices.Tell(i18n.T("arena.learn.left"), back)
	}
}

// CanUndo reports whether there is a change to take back.
func (d *document) CanUndo() bool { return d.history.CanUndo() }

// CanRedo reports whether there is a change to make again.
func (d *document) CanRedo() bool { return d.history.CanRedo() }

// Undo takes back the last change to the set-up.
func (d *document) Undo() { d.travel(d.history.Undo) }

// Redo makes the change again that was last taken back.
func (d *document) Redo() { d.travel(d.history.Redo) }

func (d *document) travel(step func(now Setup) (Setup, bool)) {
	if next, ok := step(d.state.Setup); ok {
		d.tab.Notices.Hush()
		d.apply(next)
	}
}

// remove moves a rover or a map to the waste basket, as a step of the history.
// The notice's button brings back that thing alone: reinstate puts it into the line-up, and show follows.
func (d *document) remove(record *store.Record, next Setup, reinstate func(*lineup.Lineup), show func()) {
	next.Deleted = append(slices.Clip(next.Deleted), record)
	d.commit("", next)
	restore := notice.Action{Label: i18n.T("arena.screen.undo"), TestID: "arena-undo-news", Do: func() {
		next := d.state.Setup
		next.Deleted = slices.DeleteFunc(slices.Clone(next.Deleted), func(r *store.Record) bool { return r == record })
		reinstate(&next.Lineup)
		d.commit("", next)
		show()
	}}
	d.tab.Notices.Tell(i18n.T("arena.screen.deleted", record.Name), restore)
}

// claim makes the set-up the user's own. From here on a reload must show that, and not the link that it began with.
func (d *document) claim() {
	d.previewing = false
	d.records.changed = max(d.tab.Clock.Now().UnixMilli(), d.records.changed+1)
	d.screen.MatchChanged()
	if d.linked {
		d.linked = false
		d.tab.SetAddress(link.To(arenalink.Path).String())
	}
	d.touched = true
	d.save()
}

// save stores the state. What a link opens by itself is not worth that.
func (d *document) save() {
	if d.touched = d.touched || d.Ready; !d.Ready || d.closed {
		return
	}
	if d.previewing {
		d.records.savePreview(d.tab.Store, d.state)
	} else {
		d.records.saveOwn(d.tab.Store, d.state, &d.history)
	}
}

// saveAgain follows the IDs of the user's things, which change when a record meets another tab's version.
func (d *document) saveAgain() {
	if d.touched {
		d.save()
	}
}
