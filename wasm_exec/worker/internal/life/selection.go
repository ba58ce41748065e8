package life

import (
	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
	"tickwerk/wasm_exec/worker/internal/life/internal/space"
	"tickwerk/wasm_exec/worker/internal/life/internal/timeline"
)

// noCells is the refusal of anything that needs live cells.
const noCells problem.Code = "life.stamp.empty"

// selection is a frame on the board, or with a nil frame none. It is a value that Undo keeps.
type selection struct {
	frame    *space.Area
	floating *floating
}

// area returns what is selected on a grid, which may have changed since the frame was drawn.
func (s selection) area(grid life.Grid) *space.Area {
	if s.frame == nil || s.floating != nil {
		return s.frame
	}
	if area, some := space.Selectable(grid, *s.frame); some {
		return &area
	}
	return nil
}

func (s selection) describe(grid life.Grid) *protocol.LifeSelection {
	area := s.area(grid)
	if area == nil {
		return nil
	}
	described := &protocol.LifeSelection{Area: *area, Floating: s.floating != nil}
	for _, piece := range space.Pieces(grid, *area) {
		described.Parts = append(described.Parts, piece.Area)
	}
	return described
}

// cells returns the selected cells of a board in one piece, or the whole board if there is no selection.
func (s selection) cells(board life.Pattern) life.Pattern {
	switch area := s.area(board.Rule().Grid()); {
	case s.floating != nil:
		return s.floating.Cells
	case area != nil:
		return space.Gather(board, *area)
	}
	return board
}

// selector answers the calls that make a selection, or change cells where they are.
type selector struct{ *board }

func (s selector) choose(frame *space.Area) {
	s.selection = selection{frame: frame}
	s.revision++
}

func (s selector) frame(_ *host.Job, frame *space.Area) error {
	// Without copies there is nothing to be seen beside a torus, and so nothing to be framed.
	if frame != nil && !s.copies && space.Clipped(s.rule().Grid(), *frame).Empty() {
		frame = nil
	}
	s.choose(frame)
	return nil
}

// subject returns the board and the area that a call acts on: the selection, or else all live cells.
func (s selector) subject(yield func() error) (cells *life.Pattern, area space.Area, err error) {
	if cells, err = s.freeze(yield); err != nil {
		return nil, area, err
	}
	if selected := s.selection.area(s.rule().Grid()); selected != nil {
		return cells, *selected, nil
	}
	area, some, err := space.Frame(*cells, yield)
	if err == nil && !some {
		err = problem.New(noCells)
	}
	return cells, area, err
}

func (s selector) shrink(job *host.Job, _ protocol.None) error {
	cells, err := s.freeze(job.Yield)
	if err != nil {
		return err
	}
	frame, some := space.Bounds(s.selection.cells(*cells))
	if s.selection.area(s.rule().Grid()) == nil {
		frame, some, err = space.Frame(*cells, job.Yield)
	}
	if some && err == nil {
		s.choose(&frame)
	}
	return err
}

func (s selector) clear(job *host.Job, _ protocol.None) error {
	if f := s.selection.floating; f != nil {
		return s.step(func() error { return s.player.Amend(timeline.Fill{Area: f.move.Area}, f.before, job.Yield) }, job.Yield)
	}
	return s.fill(job, protocol.LifeSoup{})
}

func (s selector) fill(job *host.Job, soup protocol.LifeSoup) error {
	_, area, err := s.subject(job.Yield)
	if err != nil {
		return err
	}
	area, _ = space.Selectable(s.rule().Grid(), area)
	return s.edit(timeline.Fill{Area: area, Soup: timeline.Soup(soup)}, job.Yield)
}

func (s selector) clearOutside(job *host.Job, _ protocol.None) error {
	if f := s.selection.floating; f != nil { // what it lies on is outside too
		alone, err := space.Put(space.Emptied(*f.before), f.Cells)
		if err != nil {
			return err
		}
		return s.edit(timeline.Replace{Cells: alone}, job.Yield)
	}
	if area := s.selection.area(s.rule().Grid()); area != nil {
		return s.edit(timeline.Crop{Area: *area}, job.Yield)
	}
	return nil
}
