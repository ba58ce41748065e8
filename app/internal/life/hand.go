package life

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/life/internal/gesture"
	"tickwerk/wasm_exec/protocol"
)

// hand is what the visitor is doing on the canvas.
type hand struct {
	tool    gesture.Tool
	pen     int  // the state that Draw leaves
	holding bool // the stamp hovers over the board

	pointed *protocol.LifeCell
	cursor  *protocol.LifeCell // the keyboard's cell, while the keyboard is in use
	anchor  *protocol.LifeCell // where a selection by keyboard began
	frame   *protocol.LifeArea // a selection in the making
	shove   *protocol.LifeCell // how far the selection is being dragged
}

// aim returns the cell that the stamp hovers over.
func (h *hand) aim(middle protocol.LifeCell) protocol.LifeCell {
	if h.pointed != nil {
		return *h.pointed
	}
	return middle
}

// show adds to a sight what the hand is doing.
func (h *hand) show(sight *protocol.LifeSight, middle protocol.LifeCell) {
	switch {
	case h.holding:
		sight.StampAt = new(h.aim(middle))
	case h.shove != nil:
		sight.Shove = h.shove
	case h.frame == nil:
		sight.Probe = h.pointed
	}
}

// outline returns where the selection is to be drawn.
func (h *hand) outline(selection *protocol.LifeArea) *protocol.LifeArea {
	switch {
	case h.frame != nil:
		return h.frame
	case h.shove != nil && selection != nil:
		return new(selection.Plus(*h.shove))
	}
	return selection
}

func (t *session) listenToPointers(element app.Value) {
	tracker := &gesture.Tracker{Camera: &t.camera, Board: t}
	on := func(event string, handle func(app.Event)) { t.stops.Add(browser.Listen(element, event, handle)) }
	on("pointerdown", func(e app.Event) {
		// Capturing fails for a pointer that is already up again, and then is not needed.
		_ = browser.Try(func() { element.Call("setPointerCapture", e.Get("pointerId")) })
		t.hand.cursor = nil
		tracker.Down(t.pointer(e.Value))
	})
	on("pointermove", func(e app.Event) { tracker.Move(t.trail(e)...) })
	on("pointerup", func(e app.Event) { tracker.Up(t.pointer(e.Value)) })
	on("pointercancel", func(e app.Event) { tracker.Cancel(t.pointer(e.Value)) })
	on("pointerleave", func(e app.Event) {
		// What a finger touched stays explained. A stamp goes to the middle, where it can be seen to turn.
		if !t.pointer(e.Value).Finger {
			t.hand.pointed = t.hand.cursor
			t.repaint()
		}
	})
	on("blur", func(app.Event) {
		if t.hand.cursor != nil && !t.hand.holding {
			t.hand.cursor, t.hand.pointed = nil, nil
			t.repaint()
		}
	})
	// Without touchstart the browser takes a quick stroke for a fling, and swallows the next tap to end it.
	for _, event := range []string{"contextmenu", "touchstart"} {
		on(event, func(e app.Event) { e.PreventDefault() })
	}
	on("wheel", t.wheel)
}

func (t *session) pointer(event app.Value) gesture.Pointer {
	x, y := t.canvas.Locate(event)
	return gesture.Pointer{
		ID: event.Get("pointerId").Int(), X: x, Y: y,
		Finger: event.Get("pointerType").String() == "touch", Pans: event.Get("button").Int() > 0,
		At: time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond)),
	}
}

// trail returns the places that a pointer has passed, so that a quick curve stays round.
func (t *session) trail(move app.Event) (trail []gesture.Pointer) {
	last := t.pointer(move.Value)
	if move.Get("buttons").Int() != 0 && move.Get("getCoalescedEvents").Truthy() {
		passed := move.Call("getCoalescedEvents")
		for i := range passed.Length() - 1 {
			p := last
			p.X, p.Y = t.canvas.Locate(passed.Index(i))
			trail = append(trail, p)
		}
	}
	return append(trail, last)
}

// wheel zooms about the pointer. A pinch on a touchpad arrives as a wheel with Ctrl, in finer steps.
func (t *session) wheel(e app.Event) {
	e.PreventDefault()
	pixels, perDoubling := e.Get("deltaY").Float(), 200.0
	if e.Get("deltaMode").Int() != 0 { // lines or pages
		pixels *= 33
	}
	if e.Get("ctrlKey").Bool() {
		perDoubling = 70
	}
	x, y := t.canvas.Locate(e.Value)
	t.camera.Zoom(max(-1, min(1, -pixels/perDoubling)), x, y)
	t.Point(t.camera.Lens().CellAt(x, y))
	t.Looked()
}

// focus moves the focus after the next render, in which a dialog that opens or closes takes it elsewhere.
func (t *session) focus(handle string) {
	browser.After(afterRender, func() {
		if t.mounted() && t.element(handle).Truthy() {
			t.element(handle).Call("focus")
		}
	})
}

func (t *session) choose(tool gesture.Tool) {
	t.hand.tool = tool
	t.letGo()
}

// Tool implements gesture.Board.
func (t *session) Tool() gesture.Tool {
	if t.hand.holding {
		return gesture.Stamp
	}
	return t.hand.tool
}

// Selection implements gesture.Board.
func (t *session) Selection() *protocol.LifeArea { return t.status.Selection }

// Point implements gesture.Board.
func (t *session) Point(cell protocol.LifeCell) {
	if t.hand.pointed == nil || !t.hand.pointed.Equal(cell) {
		t.hand.pointed = &cell
		t.repaint()
	}
}

// Stroke implements gesture.Board.
func (t *session) Stroke(path []protocol.LifeCell, first bool) {
	stroke := protocol.LifeChange{Op: protocol.LifeDraw, Path: path, Continues: !first}
	if t.hand.tool != gesture.Erase {
		stroke.State = uint8(t.hand.pen)
	}
	t.frames.fitted = protocol.LifeAsIs
	t.edit(stroke)
}

// TakeBack implements gesture.Board.
func (t *session) TakeBack() { t.edit(protocol.LifeChange{Op: protocol.LifeTakeBack}) }

// Frame implements gesture.Board.
func (t *session) Frame(area *protocol.LifeArea, done bool) {
	t.hand.frame, t.hand.anchor = area, nil
	t.repaint()
	if done {
		t.hand.frame, t.status.Selection = nil, area // the worker may still cut it to the grid
		t.selectArea(area)
		t.render()
	}
}

// Shove implements gesture.Board.
func (t *session) Shove(by protocol.LifeCell, done bool) {
	t.hand.shove = &by
	t.repaint()
	if done {
		if t.hand.shove = nil; by.X.Sign() != 0 || by.Y.Sign() != 0 {
			t.move(by)
		}
	}
}

// Nudge implements gesture.Board.
func (t *session) Nudge(by protocol.LifeCell) { t.Point(t.hand.aim(t.camera.Middle()).Plus(by)) }

// Stamp implements gesture.Board.
func (t *session) Stamp(at protocol.LifeCell) {
	t.command(protocol.LifeChange{Op: protocol.LifeStamp, Path: []protocol.LifeCell{at}}, func() {
		t.letGo()
		t.edited()
		t.announce()
	})
}
