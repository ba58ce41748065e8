package life

import (
	"strings"

	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// longestLine is the number of cells between two points of a stroke beyond
// which the visitor is too far away to have meant a line.
const longestLine = 1 << 15

func (s *service) edit(job *host.Job, change protocol.LifeChange) (protocol.LifeStatus, error) {
	err := s.lane.Enter(job)
	if err == nil {
		err = s.apply(change, job.Yield)
	}
	return s.status(), err
}

func (s *service) apply(change protocol.LifeChange, yield func() error) error {
	switch change.Op {
	case protocol.LifeDraw:
		return s.draw(change)
	case protocol.LifeTakeBack:
		if s.pen.recorded {
			s.pen.recorded = false
			return s.retrace(&s.history.undo, new([]state), yield)
		}
	case protocol.LifeSelect:
		s.selectArea(change.Area)
	case protocol.LifeShrink, protocol.LifeClear, protocol.LifeFill, protocol.LifeTurn, protocol.LifeMove, protocol.LifeLift:
		return s.applyToSelection(change, yield)
	case protocol.LifeTurnStamp:
		s.stamp.turn(change.Turn)
	case protocol.LifeStamp:
		return s.putStamp(change.Path[0], yield)
	case protocol.LifeOpenStamp:
		return s.begin(s.stamp.cells, s.stamp.about, nil, change.Roomy, yield)
	case protocol.LifeSetRule:
		return s.setRule(change.Rule, change.Roomy, yield)
	case protocol.LifeUndo:
		return s.retrace(&s.history.undo, &s.history.redo, yield)
	case protocol.LifeRedo:
		return s.retrace(&s.history.redo, &s.history.undo, yield)
	case protocol.LifeSetMemory:
		return s.setMemory(change.Number<<20, yield)
	}
	return nil
}

// change runs an edit as one step of Undo. If it fails half way, the board is put back.
func (s *service) change(edit func() error) error {
	before := s.state()
	if err := edit(); err != nil {
		s.selection = before.selection
		if failed := s.load(before.cells, nil); failed != nil {
			return failed
		}
		return err
	}
	s.record(before)
	s.edited()
	return nil
}

func (s *service) edited() {
	s.surveys.Cancel()
	s.frozen, s.pace.stride = nil, 0
	s.revision++
	s.line.cut(s.universe.Generation(), s.universe.Population())
}

// pen is the stroke in progress.
type pen struct {
	state    uint8 // that it leaves
	recorded bool  // it has changed a cell, and so has its step in Undo
}

// draw adds a part to a stroke. Its first cell decides whether it draws or erases.
func (s *service) draw(stroke protocol.LifeChange) error {
	cells, err := joined(stroke.Path)
	if err != nil {
		return err
	}
	if !stroke.Continues {
		s.pen = pen{state: stroke.State}
		if first, shown := s.home(cells[0]); shown && s.universe.Cell(first.X, first.Y).State == stroke.State {
			s.pen.state = 0
		}
	}
	changed := false
	for _, cell := range cells {
		cell, shown := s.home(cell)
		if !shown || s.universe.Cell(cell.X, cell.Y).State == s.pen.state {
			continue
		}
		if !s.pen.recorded {
			s.record(s.state())
		}
		s.pen.recorded, changed = true, true
		if err = s.universe.Set(cell.X, cell.Y, s.pen.state); err != nil {
			break
		}
	}
	if changed {
		s.edited()
	}
	return err
}

// joined returns the cells of a path with straight lines between its points.
func joined(path []protocol.LifeCell) ([]protocol.LifeCell, error) {
	cells := []protocol.LifeCell{path[0]}
	for i, from := range path[:len(path)-1] {
		way := path[i+1].Minus(from)
		if !square(2 * longestLine).Holds(way) {
			return nil, problem.New("life.draw.too-far")
		}
		dx, dy := way.X.Int64(), way.Y.Int64()
		steps := max(dx, -dx, dy, -dy)
		along := func(d, step int64) int64 { return (2*step*(d+steps)+steps)/(2*steps) - step } // rounded, also below 0
		for step := int64(1); step <= steps; step++ {
			cells = append(cells, from.Plus(protocol.LifeCellAt(along(dx, step), along(dy, step))))
		}
	}
	return cells, nil
}

func (s *service) setRule(text string, roomy bool, yield func() error) error {
	rule, err := life.ParseRule(text)
	if err == nil && !strings.Contains(text, ":") {
		rule, err = rule.WithGrid(s.universe.Rule().Grid())
	}
	if err != nil || rule == s.universe.Rule() {
		return err
	}
	wanted := s.snapshot().WithRule(rule)
	if roomy {
		rule = wanted.Fitted().Rule()
	}
	err = s.change(func() error { return s.universe.SetRule(rule, yield) })
	s.selectArea(s.selection)
	return withOffer(err, wanted)
}
