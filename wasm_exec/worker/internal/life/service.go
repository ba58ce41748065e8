// Package life is the worker's side of the Life exhibit.
//
// The service owns one universe and all that belongs to it: the selection, the
// stamp, the time line and the undo history. Requests that change any of them
// take turns in one lane. Pictures only read, so they are painted at any pause
// of a long jump, and exports and searches work on a snapshot while the board
// goes on running.
//
// The time line is a recording. It holds the board after each edit and at some
// checkpoints, and every other generation is computed again from the last of
// those before it. Undo is separate: it brings back a whole earlier state, time
// line and all. Each of the two keeps to a quarter of the memory setting.
package life

import (
	"errors"
	"math/big"
	"runtime/debug"
	"time"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/graph"
	"tickwerk/wasm_exec/worker/internal/linker"
)

const (
	defaultMemory = 512 << 20
	otherMemory   = 48 << 20 // for all but the engine, the time line and the history
)

var errOutOfTime = errors.New("out of time")

type service struct {
	now     func() time.Time
	lane    host.Lane // of the requests that change the board
	surveys host.Lane
	options life.Options

	universe  *life.Universe
	frozen    *life.Pattern // the latest snapshot, unless the board has been edited since
	revision  int
	opened    int
	about     protocol.LifeAbout
	selection *protocol.LifeArea
	stamp     stamp
	pen       pen
	line      timeline
	history   history
	pace      pace
	painter   painter
}

// Register makes h answer the Life calls, on an empty plane.
func Register(h *host.Host) { serve(h) }

func serve(h *host.Host) *service {
	s := &service{
		now:     func() time.Time { return h.Now() },
		options: life.Options{Memory: defaultMemory, Linker: linker.New()},
	}
	s.universe = life.New(s.options)
	s.line = newTimeline(s.snapshot(), nil)

	host.Handle(h, protocol.LifeOpen, s.open)
	host.Handle(h, protocol.LifeEdit, s.edit)
	host.Handle(h, protocol.LifeTravel, s.travel)
	host.Handle(h, protocol.LifeLook, s.look)
	host.Handle(h, protocol.LifeSurvey, s.survey)
	host.Handle(h, protocol.LifeExport, s.export)
	host.Handle(h, protocol.LifeIdentify, s.identify)
	host.Handle(h, protocol.LifeCount, s.census)
	host.Handle(h, protocol.LifeBrowse, library)
	return s
}

// snapshot returns the board as it is now. It is free until the board changes.
func (s *service) snapshot() *life.Pattern {
	_ = s.freeze(nil) // only a yield can make it fail
	return s.frozen
}

// freeze makes the next snapshot free. It reads the board with pauses, since a
// crowded one takes a second or more, and so belongs in the lane.
func (s *service) freeze(yield func() error) error {
	if s.frozen != nil && s.frozen.Generation().Cmp(s.universe.Generation()) == 0 {
		return nil
	}
	cells, err := s.universe.Capture(yield)
	if err == nil {
		s.frozen = &cells
	}
	return err
}

// prepare freezes the board for a job that only reads it, unless the board is on the move.
func (s *service) prepare(job *host.Job) error {
	if s.lane.Busy() {
		return nil
	}
	defer job.LeaveLane()
	if err := s.lane.Enter(job); err != nil {
		return err
	}
	return s.freeze(job.Yield)
}

// load puts cells on the board, with their rule and generation.
func (s *service) load(cells *life.Pattern, yield func() error) error {
	if err := s.universe.Load(*cells, yield); err != nil {
		return err
	}
	s.surveys.Cancel()
	s.frozen = cells
	s.revision++
	s.painter.ages.forget()
	s.pace.stride = 0
	s.selectArea(s.selection)
	return nil
}

// scratchOptions sets up a second universe, in which exports and searches run.
func (s *service) scratchOptions() life.Options {
	return life.Options{Memory: s.options.Memory / 2, Linker: s.options.Linker}
}

// hurried returns a job's Yield, but for failing with errOutOfTime after a while.
func (s *service) hurried(job *host.Job, limit time.Duration) func() error {
	deadline := s.now().Add(limit)
	return func() error {
		if s.now().After(deadline) {
			return errOutOfTime
		}
		return job.Yield()
	}
}

// setMemory moves the board into a universe with another memory setting.
func (s *service) setMemory(bytes int, yield func() error) error {
	options := life.Options{Memory: bytes, Linker: s.options.Linker}
	moved := life.New(options)
	if s.history.begun {
		if err := moved.Load(*s.snapshot(), yield); err != nil {
			moved.Close()
			return err
		}
	}
	s.universe.Close()
	s.universe, s.options = moved, options
	s.line.trim(s.budget(), moved.Generation())
	s.history.trim(s.budget())
	// WASM memory never shrinks, and left alone the collector lets garbage double it.
	debug.SetMemoryLimit(int64(bytes + 2*s.budget() + otherMemory))
	return nil
}

// budget is the number of bytes that the time line may hold, and the history too.
func (s *service) budget() int { return s.options.Memory / 4 }

func (s *service) moment() protocol.LifeMoment {
	generation := s.universe.Generation()
	first, last := s.line.first(), later(s.line.last, generation)
	return protocol.LifeMoment{
		Generation: generation, Population: s.universe.Population(),
		First: first, Last: last, Share: graph.Share(generation, first, last),
		CanUndo: len(s.history.undo) > 0, CanRedo: len(s.history.redo) > 0,
		Revision: s.revision,
	}
}

func (s *service) status() protocol.LifeStatus {
	rule := s.universe.Rule()
	status := protocol.LifeStatus{
		LifeMoment: s.moment(),
		States:     rule.States(), Flashes: rule.Flashes(),
		Selection: s.selection, About: s.about,
	}
	status.Rule, status.Grid = spelling(rule)
	if edges, closed := edgesOf(rule.Grid()); closed {
		status.Edges = &edges
	}
	if !s.stamp.empty() {
		status.Stamp = new(areaOf(s.stamp.frame).Size())
		status.StampRule, _ = spelling(s.stamp.cells.Rule())
	}
	return status
}

func later(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}

func earlier(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

func plus(n *big.Int, small int64) *big.Int { return new(big.Int).Add(n, big.NewInt(small)) }

func minus(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }
