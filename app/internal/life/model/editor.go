package model

import (
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/wasm_exec/protocol"
)

// Editor holds the commands that work on the selection, and Undo.
type Editor struct{ m *Model }

// Select selects an area, or for nil nothing.
func (e *Editor) Select(area *protocol.LifeArea) { e.selectThen(area, func() {}) }

// selectThen calls answered whether or not it worked.
func (e *Editor) selectThen(area *protocol.LifeArea, answered func()) {
	e.m.Tasks.cancel(identifyTask)
	e.m.send(ask(protocol.LifeSelect, area), func(err error) {
		if answered(); err != nil {
			e.m.Refuse(err)
		}
	})
}

// SelectAll selects the live cells, as Golly does.
func (e *Editor) SelectAll() {
	e.Select(nil)
	e.Shrink()
}

// Shrink selects just the live cells of the selection.
func (e *Editor) Shrink() { e.m.command(ask(protocol.LifeShrink, protocol.None{}), nil) }

// Delete kills the selected cells.
func (e *Editor) Delete() {
	if e.m.Board.Status().Selection != nil {
		e.m.edit(ask(protocol.LifeClear, protocol.None{}), e.m.orRefuse(nil))
	}
}

// ClearOutside kills all cells but the selected ones.
func (e *Editor) ClearOutside() {
	if e.m.Board.Status().Selection != nil {
		e.m.edit(ask(protocol.LifeClearOutside, protocol.None{}), e.m.orRefuse(nil))
	}
}

// Advance runs the stamp, or else the selection, by itself for a typed number of generations.
func (e *Editor) Advance(text string) {
	switch n, _, ok := notation.Generation(text); {
	case !ok:
		e.m.Refuse(unreadableGeneration(text))
	case e.m.Stamp.Held():
		e.m.command(ask(protocol.LifeAdvanceStamp, n), nil)
	case e.m.Board.Status().Selection != nil:
		e.m.edit(ask(protocol.LifeAdvance, n), e.m.orRefuse(nil))
	default:
		e.m.tab.Notices.Tell(i18n.T("life.advance.nothing"))
	}
}

// Move moves the selection.
func (e *Editor) Move(by protocol.LifeCell) { e.m.edit(ask(protocol.LifeMove, by), e.m.orRefuse(nil)) }

// Turn turns the stamp, or else the selection, or else all cells.
func (e *Editor) Turn(turning protocol.LifeTurning) {
	if e.m.Stamp.Held() {
		e.m.command(ask(protocol.LifeTurnStamp, turning), nil)
	} else {
		e.m.edit(ask(protocol.LifeTurn, turning), e.m.orRefuse(nil))
	}
}

// Fill fills the selection at random, or starts a new board that way.
func (e *Editor) Fill() {
	m, percent := e.m, e.m.Settings.Value(Density)
	if status := m.Board.Status(); status.Selection != nil {
		m.edit(ask(protocol.LifeFill, protocol.LifeSoup{Percent: percent, Seed: link.FreshSeed()}), m.orRefuse(nil))
	} else {
		m.Opener.openNew(protocol.LifeSource{Rule: status.FullRule(), Soup: &percent, Seed: link.FreshSeed()})
	}
}

// Copy puts the selection, or the whole board, on the clipboard as RLE and keeps
// it as the stamp. Call it, like Cut, while the browser handles a click or a key.
func (e *Editor) Copy() { e.copy(func() {}, e.m.telling("life.copy.done")) }

// Cut copies the selection, and deletes it once the copy is made.
func (e *Editor) Cut() {
	if e.m.Board.Status().Selection == nil {
		return
	}
	e.copy(e.Delete, func() {})
}

// copy calls written once the text is made, if the same cells are still selected, and copied once the clipboard has it.
func (e *Editor) copy(written, copied func()) {
	m := e.m
	if !m.Board.Ready() || m.screen == nil {
		return
	}
	supply := m.claimClipboard(copied, func() {
		m.tab.Notices.Tell(i18n.T("life.copy.refused"), notice.Action{Label: i18n.T("life.copy.stamp"), Do: m.Stamp.PickUp})
	})
	m.send(ask(protocol.LifeCopy, protocol.None{}), func(err error) {
		if err != nil {
			supply("", err)
			m.Refuse(err)
			return
		}
		selected := subjectOf(m.Board.Status())
		m.Exporter.export(protocol.LifeOrder{Format: protocol.LifeRLE, Selection: true}, func(file protocol.LifeFile, err error) {
			if supply(string(file.Data), err); err == nil && selected == subjectOf(m.Board.Status()) {
				written()
			}
		})
	})
}

// CanUndo reports whether Undo would do anything.
func (e *Editor) CanUndo() bool { return e.m.Board.Moment().CanUndo || e.m.Opener.canBringBack() }

// CanRedo reports whether Redo would do anything.
func (e *Editor) CanRedo() bool { return e.m.Board.Moment().CanRedo }

// Undo takes back the last step. Before this tab's first step lies the board that was stored when it began.
func (e *Editor) Undo() {
	m := e.m
	if !m.Board.Moment().CanUndo && m.Opener.canBringBack() && !m.Tasks.busy(editTask, jumpTask, openTask) {
		m.Opener.bringBack()
	} else {
		e.retrace(protocol.LifeUndo)
	}
}

// Redo makes the last step that was undone again.
func (e *Editor) Redo() { e.retrace(protocol.LifeRedo) }

func (e *Editor) retrace(call protocol.Call[protocol.None, protocol.LifeStatus]) {
	m := e.m
	m.Player.Pause()
	m.Keeper.saveWork()
	m.edit(ask(call, protocol.None{}), m.Rules.refitting(m.orRefuse(m.Player.rest)))
}
