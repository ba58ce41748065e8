// Package life is the worker's side of the Life exhibit.
//
// A board is one universe with its time line, its selection and its undo history.
// Round it stand small types that each answer one group of calls. Requests that
// change the board take turns in one lane. Pictures only read, so they are
// painted at any pause of a long jump, and exports and searches work on a
// snapshot while the board goes on running.
//
// The time line is a recording of the start and the edits, and it is what the
// page stores. Undo is separate: it brings back a whole earlier state, time line
// and all. Both keep snapshots only for as long as the memory setting has room.
package life

import (
	"time"

	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// service joins the parts.
type service struct {
	host   *host.Host
	board  *board
	keeper *keeper
}

// Register makes h answer the Life calls, on an empty plane.
func Register(h *host.Host) { serve(h) }

func serve(h *host.Host) *service {
	b := newBoard(func() time.Time { return h.Now() }, h.EndSlice)
	s := &service{host: h, board: b, keeper: &keeper{board: b}}
	tables := &tables{board: b}
	rules, stamps := &rules{board: b, tables: tables}, stamps{b}

	change(s, protocol.LifeGetStatus, func(*host.Job, protocol.None) error { return nil })
	change(s, protocol.LifeSetMemory, b.memory.set)
	change(s, protocol.LifeUndo, b.undo)
	change(s, protocol.LifeRedo, b.redo)

	opener := opener{s, tables}
	host.Handle(h, protocol.LifeOpen, opener.open)
	host.Handle(h, protocol.LifeHold, opener.hold)
	host.Handle(h, protocol.LifeSetTables, tables.set)
	change(s, protocol.LifeRestore, s.keeper.restore)
	host.Handle(h, protocol.LifeSave, s.keeper.save)

	pen := drawing{b}
	change(s, protocol.LifeDraw, pen.draw)
	change(s, protocol.LifeDrawOn, pen.drawOn)
	change(s, protocol.LifeTakeBack, pen.takeBack)

	selector := selector{b}
	change(s, protocol.LifeSelect, selector.frame)
	change(s, protocol.LifeShrink, selector.shrink)
	change(s, protocol.LifeClear, selector.clear)
	change(s, protocol.LifeClearOutside, selector.clearOutside)
	change(s, protocol.LifeFill, selector.fill)
	mover := mover{selector}
	change(s, protocol.LifeTurn, mover.turn)
	change(s, protocol.LifeMove, mover.move)
	change(s, protocol.LifeAdvance, mover.advance)

	change(s, protocol.LifeCopy, stamps.copy)
	change(s, protocol.LifeTurnStamp, stamps.turn)
	change(s, protocol.LifeAdvanceStamp, stamps.advance)
	change(s, protocol.LifeSetPasteMode, stamps.setMode)
	change(s, protocol.LifePutStamp, stamps.put)
	change(s, protocol.LifeOpenStamp, stamps.open)

	change(s, protocol.LifeSetRule, rules.setText)
	change(s, protocol.LifePickRule, rules.pick)
	change(s, protocol.LifeSetCounts, rules.setCounts)
	change(s, protocol.LifeSetHistory, rules.setHistory)
	change(s, protocol.LifeSetGrid, rules.setGrid)

	traveller := traveller{b}
	change(s, protocol.LifeGoTo, traveller.goTo)
	change(s, protocol.LifeGoBy, traveller.goBy)
	change(s, protocol.LifeScrub, traveller.scrub)
	change(s, protocol.LifeReset, traveller.reset)
	host.Handle(h, protocol.LifePlay, traveller.play)

	viewer, exporter, examiner := &viewer{board: b}, exporter{b}, examiner{b}
	host.Handle(h, protocol.LifeLook, viewer.look)
	host.Handle(h, protocol.LifeSurvey, surveyor{b}.survey)
	host.Handle(h, protocol.LifeExport, exporter.export)
	host.Handle(h, protocol.LifeFilm, exporter.film)
	host.Handle(h, protocol.LifeShare, exporter.share)
	host.Handle(h, protocol.LifeKeep, exporter.keep)
	host.Handle(h, protocol.LifeIdentify, examiner.identify)
	host.Handle(h, protocol.LifeCount, examiner.census)
	host.Handle(h, protocol.LifeBrowse, browse)
	return s
}

// change makes do the answer to a call that takes its turn at the board.
func change[In any](s *service, call protocol.Call[In, protocol.LifeStatus], do func(*host.Job, In) error) {
	host.Handle(s.host, call, func(job *host.Job, in In) (protocol.LifeStatus, error) {
		return s.inTurn(job, func() error { return do(job, in) })
	})
}

// inTurn runs a change once those before it have ended. If it fails, what it has
// left to be stored waits for the next status, since a failure carries none.
func (s *service) inTurn(job *host.Job, do func() error) (protocol.LifeStatus, error) {
	err := s.board.lane.Enter(job)
	if err == nil {
		s.board.warnings = nil
		err = do()
	}
	if err != nil {
		return protocol.LifeStatus{}, err
	}
	status := s.board.status()
	status.LifeWrites = s.keeper.writes()
	return status, nil
}
