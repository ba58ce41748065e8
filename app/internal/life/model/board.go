package model

import (
	"reflect"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Board mirrors the worker's board. Every status that the worker sends passes through accept.
type Board struct {
	m      *Model
	ready  bool
	status protocol.LifeStatus
	moment protocol.LifeMoment
}

// Ready reports whether the worker has a board.
func (b *Board) Ready() bool { return b.ready && b.m.engine.Running() }

// Status returns what a run does not change. It is empty until the board is ready.
func (b *Board) Status() *protocol.LifeStatus { return &b.status }

// Moment returns what changes from one generation to the next.
func (b *Board) Moment() protocol.LifeMoment { return b.moment }

// request is a call that answers with the board's status, together with its argument.
// It hides the argument's type, so that the code below is compiled once and not for each call.
type request struct {
	call protocol.Call[any, protocol.LifeStatus]
	in   any
}

// ask makes a request. Its argument must not be a protocol.Carrier.
func ask[In any](call protocol.Call[In, protocol.LifeStatus], in In) request {
	return request{protocol.Call[any, protocol.LifeStatus](call), in}
}

// send makes a change ahead of any jump, and gives done its outcome.
func (m *Model) send(r request, done func(error)) {
	if !m.Board.Ready() {
		return
	}
	m.Player.interrupt()
	run(m, editTask, r.call, r.in, func(status protocol.LifeStatus, err error) {
		if err == nil {
			m.accepted()
			m.Board.accept(status)
		}
		done(err)
	})
}

// command is send for a change whose refusal needs no more than a message. then, which may be nil, runs if it was made.
func (m *Model) command(r request, then func()) { m.send(r, m.orRefuse(then)) }

// edit is send for a change of the cells, the rule or the time line. The page is not left unasked until it is stored.
func (m *Model) edit(r request, done func(error)) {
	if !m.Board.Ready() {
		return
	}
	m.Opener.leaveLink()
	m.Tasks.cancel(identifyTask, censusTask)
	arrived := m.Keeper.expectWork()
	m.send(r, func(err error) {
		arrived()
		done(err)
	})
}

// orRefuse returns a function that shows an error, and otherwise calls then, which may be nil.
func (m *Model) orRefuse(then func()) func(error) {
	return func(err error) {
		if err != nil {
			m.Refuse(err)
		} else if then != nil {
			then()
		}
	}
}

// accept takes a status from the worker, and stores what it says has changed.
func (b *Board) accept(status protocol.LifeStatus) {
	m, before := b.m, b.status
	replaced := !b.ready || status.About.Serial != before.About.Serial
	// A stroke brings a status for every move of the pointer, and most of them look alike.
	if replaced || m.Insight.answered() || !reflect.DeepEqual(rendered(before), rendered(status)) {
		m.render()
	}
	b.ready, b.status = true, status
	b.status.LifeWrites = protocol.LifeWrites{}
	b.reach(status.LifeMoment)
	if replaced {
		m.boardReplaced()
	}
	if status.Rule.Text != before.Rule.Text {
		m.Tools.resetPen()
		if status.Rule.Flashes {
			m.Player.Pause()
		}
	}
	m.Keeper.take(&status)
	m.View.repaint()
	b.warn(status.Warnings)
}

// rendered returns the parts of a status that components show.
func rendered(s protocol.LifeStatus) protocol.LifeStatus {
	s.LifeMoment, s.LifeWrites, s.Edition, s.Warnings = protocol.LifeMoment{}, protocol.LifeWrites{}, 0, nil
	return s
}

// reach takes a moment from the worker.
func (b *Board) reach(moment protocol.LifeMoment) {
	if b.moment = moment; b.m.screen != nil {
		b.m.screen.ShowMoment()
	}
}

// see takes the moment of a picture. A run across an edit may have changed the status too.
func (b *Board) see(moment protocol.LifeMoment) {
	if b.reach(moment); moment.Revision != b.status.Revision {
		b.status.Revision = moment.Revision
		b.refresh()
	}
}

// refresh fetches the status, and so stores the generation that a run has reached.
func (b *Board) refresh() {
	if !b.Ready() {
		return
	}
	worker.Do(b.m.engine, protocol.LifeGetStatus, protocol.None{}, func(status protocol.LifeStatus, err error) {
		if err == nil {
			b.accept(status)
		}
	})
}

func (b *Board) warn(warnings []*problem.Problem) {
	texts := make([]string, len(warnings))
	for i, warning := range warnings {
		texts[i] = i18n.Problem(warning)
	}
	if len(texts) > 0 && b.m.screen != nil {
		b.m.tab.Notices.Tell(strings.Join(texts, " "))
	}
}

// forget is for a worker that has died.
func (b *Board) forget() {
	b.ready, b.status.Selection, b.status.Stamp = false, nil, nil
	b.moment.CanUndo, b.moment.CanRedo = false, false
	b.m.render()
}
