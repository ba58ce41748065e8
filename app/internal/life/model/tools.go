package model

import (
	"tickwerk/app/internal/life/internal/gesture"
	"tickwerk/wasm_exec/protocol"
)

// Tools is what the visitor is doing on the canvas. It implements gesture.Board.
type Tools struct {
	m    *Model
	tool gesture.Tool
	pen  int

	pointed *protocol.LifeCell
	frame   *protocol.LifeArea // a selection in the making
	shove   *protocol.LifeCell // how far the selection is being dragged
}

func newTools(m *Model) Tools { return Tools{m: m, tool: gesture.Draw, pen: 1} }

// NewTracker returns a tracker that turns the pointers on a canvas into commands.
func (t *Tools) NewTracker() *gesture.Tracker {
	return &gesture.Tracker{Camera: &t.m.View.camera, Board: t}
}

// Tool returns the tool in use.
func (t *Tools) Tool() gesture.Tool {
	if t.m.Stamp.Held() {
		return gesture.Stamp
	}
	return t.tool
}

// Choose takes up a tool.
func (t *Tools) Choose(tool gesture.Tool) {
	t.tool = tool
	t.m.Stamp.LetGo()
}

// Pen returns the state that Draw leaves.
func (t *Tools) Pen() int { return t.pen }

// ChoosePen takes up Draw with the rule's nearest state other than 0.
func (t *Tools) ChoosePen(state int) {
	t.pen = max(1, min(state, t.m.Board.Status().Rule.States-1))
	t.Choose(gesture.Draw)
}

func (t *Tools) resetPen() { t.pen = 1 }

// Selected reports whether a cell is selected.
func (t *Tools) Selected(cell protocol.LifeCell) bool {
	selection := t.m.Board.Status().Selection
	if t.frame != nil { // the worker has not answered yet
		return t.frame.Holds(cell)
	}
	return selection != nil && selection.Holds(cell)
}

// Point says which cell the visitor points at.
func (t *Tools) Point(cell protocol.LifeCell) {
	if t.pointed == nil || !t.pointed.Equal(cell) {
		t.pointed = &cell
		t.m.View.repaint()
	}
}

// PointAway says that the pointer has left the canvas. A stamp goes to the middle, where it can be seen to turn.
func (t *Tools) PointAway() {
	t.pointed = t.m.Cursor.cell
	t.m.View.repaint()
}

// Stroke draws or erases along a path.
func (t *Tools) Stroke(path []protocol.LifeCell, first bool) {
	t.m.View.holdStill()
	if !first {
		t.m.edit(ask(protocol.LifeDrawOn, path), t.m.orRefuse(nil))
		return
	}
	stroke := protocol.LifeStroke{Path: path}
	if t.tool != gesture.Erase {
		stroke.State = uint8(t.pen)
	}
	t.m.edit(ask(protocol.LifeDraw, stroke), t.m.orRefuse(nil))
}

// TakeBack removes the stroke in progress.
func (t *Tools) TakeBack() { t.m.edit(ask(protocol.LifeTakeBack, protocol.None{}), t.m.orRefuse(nil)) }

// Frame shows an area being selected; when done, it selects it. Nil is no area.
func (t *Tools) Frame(area *protocol.LifeArea, done bool) {
	if !t.m.Board.Ready() {
		return
	}
	t.frame = area
	t.m.View.repaint()
	if done {
		t.m.Editor.selectThen(area, func() {
			if t.frame == area {
				t.frame = nil
			}
		})
	}
}

// Shove shows the selected cells moved by an offset; when done, it moves them.
func (t *Tools) Shove(by protocol.LifeCell, done bool) {
	t.shove = &by
	t.m.View.repaint()
	if done {
		if t.shove = nil; by.X.Sign() != 0 || by.Y.Sign() != 0 {
			t.m.Editor.Move(by)
		}
	}
}

// Nudge moves the stamp by an offset.
func (t *Tools) Nudge(by protocol.LifeCell) { t.Point(t.aim().Plus(by)) }

// Stamp puts the stamp down.
func (t *Tools) Stamp(at protocol.LifeCell) { t.m.Stamp.putAt(at) }

// Looked says that the tracker has moved the camera.
func (t *Tools) Looked() { t.m.View.moved() }

// aim returns the cell under the pointer, or else the one in the middle.
func (t *Tools) aim() protocol.LifeCell {
	if t.pointed != nil {
		return *t.pointed
	}
	return t.m.View.camera.Middle()
}

// addTo asks a picture to show what the pointer is doing.
func (t *Tools) addTo(sight *protocol.LifeSight) {
	switch {
	case t.m.Stamp.Held():
		sight.StampAt = new(t.aim())
	case t.shove != nil:
		sight.Shove = t.shove
	case t.frame == nil:
		sight.Probe = t.pointed
	}
}

// outlines returns where the selection is to be drawn.
func (t *Tools) outlines() []protocol.LifeArea {
	switch selection := t.m.Board.Status().Selection; {
	case t.frame != nil:
		return []protocol.LifeArea{*t.frame}
	case selection == nil:
		return nil
	case t.shove != nil:
		return []protocol.LifeArea{selection.Area.Plus(*t.shove)}
	case len(selection.Parts) == 0: // it floats beyond the edge
		return []protocol.LifeArea{selection.Area}
	default:
		return selection.Parts
	}
}
