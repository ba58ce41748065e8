package life

import (
	"math/big"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

// stamp is the pattern that was last copied, pasted or picked from the library.
type stamp struct {
	cells life.Pattern // under their own rule
	frame space.Area   // round the live cells
	about protocol.LifeAbout
}

func newStamp(cells life.Pattern, about protocol.LifeAbout) (*stamp, error) {
	frame, some := space.Bounds(cells)
	if !some {
		return nil, problem.New(noCells)
	}
	return &stamp{cells, frame, about}, nil
}

// offset returns the move that brings the middle of the stamp to a cell.
func (s *stamp) offset(to space.Cell) space.Cell { return to.Minus(space.Middle(s.frame)) }

func (s *stamp) describe(mode protocol.LifePasteMode) *protocol.LifeStamp {
	if s == nil {
		return nil
	}
	return &protocol.LifeStamp{Size: s.frame.Size(), Rule: ruleText(s.cells.Rule()), Mode: mode}
}

// stamps answers the calls that take and use the stamp.
type stamps struct{ *board }

// take makes cells the stamp, unless there are none.
func (s stamps) take(cells life.Pattern, about protocol.LifeAbout) error {
	taken, err := newStamp(cells, about)
	if err == nil {
		s.stamp = taken
	}
	return err
}

func (s stamps) copy(job *host.Job, _ protocol.None) error {
	board, area, err := selector(s).subject(job.Yield)
	if err != nil {
		return err
	}
	if f := s.selection.floating; f != nil {
		return s.take(f.Cells, protocol.LifeAbout{})
	}
	return s.take(space.Gather(*board, area), protocol.LifeAbout{})
}

func (s stamps) turn(_ *host.Job, turning protocol.LifeTurning) error {
	if s.stamp == nil {
		return nil
	}
	cells := s.stamp.cells
	// The stamp is seen on the board's lattice, so that is where it turns.
	if cells.Rule().Lattice() != s.rule().Lattice() {
		cells = cells.WithRule(s.rule())
	}
	cells, _, err := space.Orientation{}.Then(turning, cells.Rule()).Apply(cells, s.stamp.frame)
	if err != nil {
		return err
	}
	return s.take(cells, s.stamp.about)
}

func (s stamps) advance(job *host.Job, generations *big.Int) error {
	if s.stamp == nil {
		return nil
	}
	cells, err := s.evolved(s.stamp.cells, generations, job)
	if err != nil {
		return err
	}
	return s.take(cells.WithGeneration(s.stamp.cells.Generation()), s.stamp.about)
}

func (s stamps) setMode(_ *host.Job, mode protocol.LifePasteMode) error {
	s.pasteMode = mode
	return nil
}

func (s stamps) put(job *host.Job, at space.Cell) error {
	if s.stamp == nil {
		return problem.New(noCells)
	}
	return s.edit(timeline.Paste{Cells: space.Moved(s.stamp.cells, s.stamp.offset(at)), Mode: s.pasteMode}, job.Yield)
}

func (s stamps) open(job *host.Job, misfit protocol.LifeMisfit) error {
	if s.stamp == nil {
		return problem.New(noCells)
	}
	cells := s.stamp.cells
	if !space.Covers(cells.Rule().Grid(), s.stamp.frame) {
		cells = cells.Centred()
	}
	return s.begin(opening{cells: cells, about: s.stamp.about}, misfit, job.Yield)
}
