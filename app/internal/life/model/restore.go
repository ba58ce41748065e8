package model

import (
	"maps"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// resume makes sure that there is a board: the worker's, or else the stored one.
func (o *Opener) resume(then func()) {
	if !o.m.Board.Ready() {
		o.latest(func(record *store.Record) { o.restore(record, then) })
		return
	}
	o.m.Board.reach(o.m.Board.Moment())
	o.m.View.repaint()
	o.m.Player.resume()
	then()
}

// latest gives then the last stored board, or nil, unless another board has been asked for meanwhile.
func (o *Opener) latest(then func(*store.Record)) {
	isLatest := o.takeTurn()
	o.m.tab.Store.Latest(store.Board, func(record *store.Record) {
		if record != nil && len(record.Files) == 0 {
			record = nil
		}
		if isLatest() && o.m.screen != nil {
			then(record)
		}
	})
}

// makeRoom lets Undo lead back to the stored board from a link that opens in a fresh tab.
func (o *Opener) makeRoom(open func()) {
	if o.m.Board.Ready() {
		open()
		return
	}
	o.latest(func(record *store.Record) {
		o.displace(record)
		open()
	})
}

func (o *Opener) displace(record *store.Record) {
	if o.displaced = record; record != nil && record.Key() != "" { // the next board may be written over it
		copied := *record
		copied.Notes = maps.Clone(record.Notes)
		o.displaced = &copied
	}
}

func (o *Opener) canBringBack() bool { return o.displaced != nil && o.m.Board.Ready() }

// bringBack is the Undo that leads to the displaced board. Redo leads away from it again.
func (o *Opener) bringBack() {
	record := o.displaced
	o.displaced = nil
	o.openRecord(record, true, func(err error) {
		if err != nil {
			o.displaced = record
			return
		}
		o.leaveLink()
		o.m.Keeper.touch()
	})
}

// restore opens the last board, if there is one. One that took the tab with it is not opened unasked again.
func (o *Opener) restore(record *store.Record, then func()) {
	switch m := o.m; {
	case record == nil:
		o.welcome(then)
	case o.guard.crashedOn(record.ID):
		o.displace(record)
		m.Layout.OpenDialog(CrashDialog)
	default:
		o.displaced = nil
		o.guard.raise(record.ID)
		turn := o.turn + 1
		o.openRecord(record, false, func(err error) {
			if err == nil {
				if m.device.Hidden() { // where no picture will follow
					o.guard.lower()
				}
				then()
			} else if !worker.IsDeath(err) && turn == o.turn {
				o.displace(record)
				o.StartEmpty()
			}
		})
	}
}

// StartEmpty answers the CrashDialog. The stored board stays among the visitor's things.
func (o *Opener) StartEmpty() {
	o.m.Layout.CloseDialog()
	o.guard.clear()
	o.open(opening{source: protocol.LifeSource{Width: 76, Height: 48}, opened: func() {}})
}

// RestoreAnyway answers the CrashDialog.
func (o *Opener) RestoreAnyway() {
	o.m.Layout.CloseDialog()
	o.guard.clear()
	o.restore(o.displaced, func() {})
}

// PageClosing says that the page goes in good order, and so has not crashed.
func (o *Opener) PageClosing() { o.guard.lower() }

// shown says that a picture has reached the screen, so the board has not crashed the page.
func (o *Opener) shown() { o.guard.lower() }

// openRecord opens a stored board, which then goes on in its record. It shows any refusal before it calls done.
func (o *Opener) openRecord(record *store.Record, asUndo bool, done func(error)) {
	m := o.m
	o.begin()
	m.StartWorker()
	// The record may be replaceable, and hold another board by the time of the answer.
	stored, opened := storedForm(record), *record
	stored.AsUndo = asUndo
	run(m, openTask, protocol.LifeRestore, stored, func(status protocol.LifeStatus, err error) {
		if err != nil {
			m.Refuse(err)
			done(err)
			return
		}
		if o.shownLink = ""; opened.Key() != "" {
			record = &opened
		}
		m.Keeper.expectRecord(record)
		m.Board.accept(status)
		if view, ok := readView(opened.Notes[viewNote]); ok {
			m.View.adopt(view)
		}
		done(nil)
	})
}

// openThing opens a board, a kept pattern or a rule table by its ID.
func (o *Opener) openThing(id string, then func()) {
	m, isLatest := o.m, o.takeTurn()
	findThing(m.tab.Store, id, []store.Kind{store.Pattern, store.Rule, store.Board}, func(record *store.Record) {
		switch {
		case !isLatest():
		case record == nil || len(record.Files) == 0:
			m.Refuse(problem.New("life.keep.no-thing"))
			o.resume(func() {})
		case record.Kind == store.Pattern:
			o.makeRoom(func() { o.open(opening{source: patternSource(record), opened: then}) })
		case record.Kind == store.Rule:
			o.makeRoom(func() { o.open(opening{source: m.Tables.sourceOf(record), opened: then}) })
		case m.Keeper.holds(record):
			o.resume(then)
		default:
			turn := o.turn + 1
			o.openRecord(record, false, func(err error) {
				if err == nil {
					m.Keeper.touch()
					then()
				} else if !worker.IsDeath(err) && turn == o.turn {
					o.resume(func() {})
				}
			})
		}
	})
}

// findThing gives found the record with an ID among some kinds, or nil.
func findThing(things *store.Store, id string, kinds []store.Kind, found func(*store.Record)) {
	things.Get(kinds[0], id, func(record *store.Record) {
		if record != nil || len(kinds) == 1 {
			found(record)
		} else {
			findThing(things, id, kinds[1:], found)
		}
	})
}

// recover goes on after the worker has died, with the board that it had, which may be nil.
func (o *Opener) recover(record *store.Record, cause error) {
	m, restoring := o.m, o.guard.raised
	o.guard.abandon()
	o.shownLink = ""
	switch {
	case m.screen == nil:
	case record != nil:
		m.tab.Notices.Refuse(cause)
		o.restore(record, func() {})
	case restoring:
		m.tab.Notices.Refuse(cause)
		o.resume(func() {})
	default: // a worker that dies before it has a board may do so every time
		m.tab.Notices.Refuse(cause, notice.Action{Label: i18n.T("life.keep.try-again"), Do: func() { o.resume(func() {}) }})
	}
}
