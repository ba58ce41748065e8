package model

import (
	"tickwerk/app/internal/i18n"
	"tickwerk/wasm_exec/protocol"
)

// Stamp is the pattern that was last copied, pasted or picked from the library.
type Stamp struct {
	m    *Model
	held bool
}

// Held reports whether the stamp hovers over the board.
func (s *Stamp) Held() bool { return s.held && s.m.Board.Status().Stamp != nil }

// PickUp lets the stamp hover over the board.
func (s *Stamp) PickUp() {
	m := s.m
	if m.Board.Status().Stamp == nil {
		m.tab.Notices.Tell(i18n.T("life.stamp.none"))
		return
	}
	if s.held = true; m.device.Touch() {
		m.Tools.PointAway() // the last touch may be anywhere
	}
	m.View.repaint()
	m.reveal(CanvasSpot)
}

// LetGo takes the stamp away. PickUp brings it back.
func (s *Stamp) LetGo() {
	s.held = false
	s.m.View.repaint()
	s.m.render()
}

// Duplicate picks up a copy of the selection, and leaves the clipboard alone.
func (s *Stamp) Duplicate() { s.m.command(ask(protocol.LifeCopy, protocol.None{}), s.PickUp) }

// SetMode says what the stamp does to the cells under it.
func (s *Stamp) SetMode(mode protocol.LifePasteMode) {
	s.m.command(ask(protocol.LifeSetPasteMode, mode), nil)
}

// NextMode goes through the modes while the stamp is held.
func (s *Stamp) NextMode() {
	if s.Held() {
		s.SetMode((s.m.Board.Status().Stamp.Mode + 1) % (protocol.LifePasteCopy + 1))
	}
}

// Put puts the stamp down where it hovers.
func (s *Stamp) Put() { s.putAt(s.m.Tools.aim()) }

// OpenAsBoard makes the stamp a board of its own, under its own rule.
func (s *Stamp) OpenAsBoard() {
	s.m.Player.Pause()
	s.m.Keeper.saveWork()
	s.open(protocol.LifeRefuse)
}

func (s *Stamp) open(misfit protocol.LifeMisfit) {
	m := s.m
	m.edit(ask(protocol.LifeOpenStamp, misfit), func(err error) {
		if err != nil {
			m.refuseCells(err, s.open, protocol.LifeEnlarge)
		} else if m.Board.Status().About.Pattern == "" { // the library does not have it
			m.Keeper.keep()
		}
	})
}

func (s *Stamp) putAt(cell protocol.LifeCell) {
	s.m.edit(ask(protocol.LifePutStamp, cell), s.m.orRefuse(func() {
		s.LetGo()
		s.m.View.announce()
	}))
}

// hold picks up the cells of a source.
func (s *Stamp) hold(source protocol.LifeSource) {
	m := s.m
	if !m.Board.Ready() {
		return
	}
	m.Layout.CloseDialog()
	m.Layout.SheetOpen = false
	m.Player.interrupt()
	run(m, openTask, protocol.LifeHold, source, func(held protocol.LifeOpened, err error) {
		if err != nil {
			m.refuseCells(err, func(protocol.LifeMisfit) { s.hold(source) })
			return
		}
		m.Board.accept(held.LifeStatus)
		if !held.Taken {
			m.Tables.offer(held.Tables)
			return
		}
		m.accepted()
		m.Tables.keep(held.Tables)
		s.PickUp()
	})
}
