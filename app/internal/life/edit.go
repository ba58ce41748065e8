package life

import (
	"reflect"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// command sends a change ahead of any jump, and calls then, which may be nil, if it was made.
func (t *session) command(change protocol.LifeChange, then func()) {
	if !t.ready {
		return
	}
	t.player.interrupt()
	run(t, "life.task.edit", protocol.LifeEdit, change, func(status protocol.LifeStatus, err error) {
		if err != nil {
			t.refuse(err, t.roomyRetry(change, then))
			return
		}
		page.Tab().Notices.Clear()
		t.adopt(status)
		if then != nil {
			then()
		}
	})
}

// roomyRetry returns a way to make a change on a larger grid, or nil if it has none.
func (t *session) roomyRetry(change protocol.LifeChange, then func()) func() {
	if change.Op != protocol.LifeSetRule && change.Op != protocol.LifeOpenStamp {
		return nil
	}
	change.Roomy = true
	return func() { t.command(change, then) }
}

// edit is command for a change of the cells.
func (t *session) edit(change protocol.LifeChange) { t.command(change, t.edited) }

func (t *session) edited() {
	t.keeper.worked(t.status.About.Serial)
	t.outdateInsight()
	t.changed()
	t.leaveLink()
}

// adopt takes a status from the worker.
func (t *session) adopt(status protocol.LifeStatus) {
	if status.Flashes && status.Rule != t.status.Rule {
		t.pause()
	}
	// A stroke brings a status for every move of the pointer, and most differ only in their moment.
	if t.status.LifeMoment = status.LifeMoment; !reflect.DeepEqual(t.status, status) {
		t.render()
	}
	t.status = status
	t.hand.pen = max(1, min(t.hand.pen, status.States-1))
	t.reach(status.LifeMoment)
	t.repaint()
}

// refresh fetches the status, which a rewind across an edit may have changed.
func (t *session) refresh() {
	t.status.Revision = t.moment.Revision
	worker.Do(t.engine, protocol.LifeEdit, protocol.LifeChange{}, func(status protocol.LifeStatus, err error) {
		if err == nil {
			t.adopt(status)
		}
	})
}

func (t *session) canUndo() bool { return t.moment.CanUndo || t.keeper.displaced != nil }

func (t *session) undo() {
	if !t.moment.CanUndo && t.keeper.displaced != nil {
		t.bringBack()
	} else {
		t.retrace(protocol.LifeUndo)
	}
}

func (t *session) redo() { t.retrace(protocol.LifeRedo) }

func (t *session) retrace(op protocol.LifeOp) {
	t.pause()
	t.saveWork()
	before := t.status
	t.command(protocol.LifeChange{Op: op}, func() {
		if t.status.About.Serial != before.About.Serial || t.status.Grid != before.Grid {
			t.fit(protocol.LifeFitBoard)
		}
		t.outdateInsight()
		t.changed()
		t.leaveLink()
		t.announce()
		t.surveySoon()
	})
}

func (t *session) setRule(rule string) {
	grid := t.status.Grid
	t.command(protocol.LifeChange{Op: protocol.LifeSetRule, Rule: rule}, func() {
		if t.edited(); t.status.Grid != grid {
			t.fit(protocol.LifeFitBoard)
		}
	})
}

func (t *session) selectArea(area *protocol.LifeArea) {
	t.command(protocol.LifeChange{Op: protocol.LifeSelect, Area: area}, nil)
}

// selectAll selects the live cells, as Golly does.
func (t *session) selectAll() {
	t.selectArea(nil)
	t.shrink()
}

func (t *session) shrink() { t.command(protocol.LifeChange{Op: protocol.LifeShrink}, nil) }

func (t *session) erase() {
	if t.status.Selection != nil {
		t.edit(protocol.LifeChange{Op: protocol.LifeClear})
	}
}

func (t *session) move(by protocol.LifeCell) {
	t.edit(protocol.LifeChange{Op: protocol.LifeMove, Path: []protocol.LifeCell{by}})
}

// turn turns the stamp, or else the selection, or else all cells.
func (t *session) turn(turning protocol.LifeTurning) {
	if t.hand.holding {
		t.command(protocol.LifeChange{Op: protocol.LifeTurnStamp, Turn: turning}, nil)
	} else {
		t.edit(protocol.LifeChange{Op: protocol.LifeTurn, Turn: turning})
	}
}

// hold takes a pattern as the stamp.
func (t *session) hold(source protocol.LifeSource) {
	source.Hold, t.dialog, t.sheetOpen = true, noDialog, false
	t.player.interrupt()
	run(t, "life.task.open", protocol.LifeOpen, source, func(status protocol.LifeStatus, err error) {
		if err != nil {
			t.refuse(err, nil)
			return
		}
		page.Tab().Notices.Clear()
		t.adopt(status)
		warn(status.Warnings)
		t.pickUp()
	})
}

// pickUp lets the last stamp hover over the board.
func (t *session) pickUp() {
	if t.status.Stamp == nil {
		page.Tab().Notices.Tell(i18n.T("life.stamp.none"))
		return
	}
	if t.hand.holding = true; browser.Touch() {
		t.hand.pointed = nil // the last touch may be anywhere
	}
	t.render()
	t.repaint()
	t.focus("life-canvas")
}

func (t *session) letGo() {
	t.hand.holding = false
	t.render()
	t.repaint()
}

func (t *session) openStamp() {
	t.pause()
	t.saveWork()
	t.command(protocol.LifeChange{Op: protocol.LifeOpenStamp}, func() {
		t.begin(true)
		t.leaveLink()
	})
}
