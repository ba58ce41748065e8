package model

import (
	"fmt"

	"tickwerk/wasm_exec/protocol"
)

// censusZoom is the nearest from which an object of the census is shown, so that its surroundings show too.
const censusZoom = 3.6

// subject is what an answer is about. The answer is shown only for as long as that is on the board.
type subject struct {
	serial, edition int
	selection       string
}

func subjectOf(status *protocol.LifeStatus) subject {
	s := subject{serial: status.About.Serial, edition: status.Edition}
	if status.Selection != nil {
		s.selection = fmt.Sprint(status.Selection.Area)
	}
	return s
}

func (s subject) wholeBoard() subject { return subject{serial: s.serial, edition: s.edition} }

// Insight holds the answers of Identify and the census.
type Insight struct {
	m                   *Model
	identity            *protocol.LifeIdentity
	census              *protocol.LifeCensus
	identified, counted subject
	found               int // counts the objects found, so that each click finds another
}

// search runs one of the engine's searches in place of any earlier one. A command
// that changes its subject cancels it, so the subject of its answer is the present one.
func search[Out any](m *Model, kind TaskKind, call protocol.Call[protocol.LifeQuery, Out], query protocol.LifeQuery, found func(Out)) {
	if !m.Board.Ready() {
		return
	}
	m.Tasks.cancel(identifyTask, censusTask)
	run(m, kind, call, query, func(out Out, err error) {
		if err != nil {
			m.Refuse(err)
			return
		}
		found(out)
		m.render()
	})
}

// Identify finds out what the selection is, or else the board.
func (i *Insight) Identify() {
	i.identity = nil
	search(i.m, identifyTask, protocol.LifeIdentify, protocol.LifeQuery{}, func(identity protocol.LifeIdentity) {
		i.identity, i.identified = &identity, subjectOf(i.m.Board.Status())
		i.m.Layout.SheetOpen = true
		i.m.reveal(IdentitySpot)
	})
}

// Identity returns the answer of Identify, or nil if it was about other cells.
func (i *Insight) Identity() *protocol.LifeIdentity {
	if i.identified != subjectOf(i.m.Board.Status()) {
		return nil
	}
	return i.identity
}

// TakeCensus counts what the board leaves behind.
func (i *Insight) TakeCensus() {
	i.census = nil
	search(i.m, censusTask, protocol.LifeCount, protocol.LifeQuery{}, func(census protocol.LifeCensus) {
		i.census, i.counted = &census, subjectOf(i.m.Board.Status()).wholeBoard()
		i.m.Layout.SheetOpen = true
		i.m.reveal(CensusSpot)
	})
}

// Census returns the answer of TakeCensus, or nil if the board has been edited since.
func (i *Insight) Census() *protocol.LifeCensus {
	if i.counted != subjectOf(i.m.Board.Status()).wholeBoard() {
		return nil
	}
	return i.census
}

// Find goes to the generation of the census, and there selects one of an object's kind.
func (i *Insight) Find(object protocol.LifeObject) {
	census := i.Census()
	if census == nil || len(object.Places) == 0 {
		return
	}
	place := object.Places[i.found%len(object.Places)]
	i.found++
	i.m.Player.jump(ask(protocol.LifeGoTo, census.At), func() {
		i.m.View.lookAt(place, censusZoom)
		i.m.Editor.Select(&place)
	})
}

// answered reports whether there is an answer that a change of the board may hide or bring back.
func (i *Insight) answered() bool { return i.identity != nil || i.census != nil }
