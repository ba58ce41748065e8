package life

import (
	"tickwerk/engines/life"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// stamp is the pattern that was last copied, pasted or picked from the library.
type stamp struct {
	cells life.Pattern
	frame life.Rect // round the live cells
	about protocol.LifeAbout
}

func newStamp(cells life.Pattern, about protocol.LifeAbout) (stamp, error) {
	frame, some := cells.Bounds()
	if !some {
		return stamp{}, problem.New("life.stamp.empty")
	}
	return stamp{cells, frame, about}, nil
}

func (s *stamp) empty() bool { return s.frame.Width == nil }

// offset returns the move that brings the middle of the stamp to a cell.
func (s *stamp) offset(to protocol.LifeCell) protocol.LifeCell {
	area := areaOf(s.frame)
	return to.Minus(area.Min.Plus(area.Size().Half()))
}

func (s *stamp) turn(turning protocol.LifeTurning) {
	if !s.empty() {
		s.cells, s.frame, _ = s.cells.Turned(turnOf(turning), s.frame)
	}
}

func turnOf(turning protocol.LifeTurning) life.Turn {
	return [...]life.Turn{
		protocol.LifeClockwise: life.Clockwise, protocol.LifeAnticlockwise: life.Anticlockwise,
		protocol.LifeFlipLeftRight: life.FlipLeftRight, protocol.LifeFlipTopBottom: life.FlipTopBottom,
	}[turning]
}

func (s *service) putStamp(at protocol.LifeCell, yield func() error) error {
	if s.stamp.empty() {
		return problem.New("life.stamp.empty")
	}
	offset := s.stamp.offset(at)
	return s.change(func() error { return s.universe.Paste(s.stamp.cells.Moved(offset.X, offset.Y), yield) })
}

// selectArea selects the part of an area that lies on the grid.
func (s *service) selectArea(area *protocol.LifeArea) {
	s.selection = nil
	if area != nil {
		if inside := area.Intersect(extent(s.universe.Rule().Grid(), *area)); !inside.Empty() {
			s.selection = &inside
		}
	}
}

// selected returns the selected cells, or the whole board if there is no selection.
func (s *service) selected() life.Pattern {
	if s.selection == nil {
		return *s.snapshot()
	}
	return s.universe.Copy(rectOf(*s.selection))
}

func (s *service) applyToSelection(change protocol.LifeChange, yield func() error) error {
	cells := s.selected()
	frame, some := cells.Bounds()
	if change.Op == protocol.LifeShrink {
		if some {
			s.selection = new(areaOf(frame))
		}
		return nil
	}
	if s.selection != nil {
		frame = rectOf(*s.selection)
	} else if !some {
		return problem.New("life.stamp.empty")
	}

	var err error
	place := frame
	switch change.Op {
	case protocol.LifeLift:
		lifted, err := newStamp(cells, protocol.LifeAbout{})
		if err == nil {
			s.stamp = lifted
		}
		return err
	case protocol.LifeClear:
		cells = life.Pattern{}
	case protocol.LifeFill:
		if cells, err = life.Soup(frame, float64(change.Number), change.Seed, yield); err != nil {
			return err
		}
	case protocol.LifeTurn:
		if cells, place, err = cells.Turned(turnOf(change.Turn), frame); err != nil {
			return err
		}
	case protocol.LifeMove:
		cells, place = cells.Moved(change.Path[0].X, change.Path[0].Y), rectOf(areaOf(frame).Plus(change.Path[0]))
	}
	return s.change(func() error {
		if err := s.universe.Clear(frame, yield); err != nil {
			return err
		}
		if s.selection != nil {
			s.selectArea(new(areaOf(place)))
		}
		return s.universe.Paste(cells, yield)
	})
}
