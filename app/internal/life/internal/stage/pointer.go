package stage

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/life/internal/gesture"
)

func (d *Display) listenToPointers(element app.Value) {
	m, tracker := d.m, d.m.Tools.NewTracker()
	on := func(event string, handle func(app.Event)) { d.stops.Add(browser.Listen(element, event, handle)) }
	on("pointerdown", func(e app.Event) {
		// Capturing fails for a pointer that is already up again, and then is not needed.
		_ = browser.Try(func() { element.Call("setPointerCapture", e.Get("pointerId")) })
		m.Cursor.Hide()
		tracker.Down(d.pointer(e.Value))
	})
	on("pointermove", func(e app.Event) { tracker.Move(d.trail(e)...) })
	on("pointerup", func(e app.Event) { tracker.Up(d.pointer(e.Value)) })
	on("pointercancel", func(e app.Event) { tracker.Cancel(d.pointer(e.Value)) })
	on("pointerleave", func(e app.Event) {
		if !d.pointer(e.Value).Finger { // what a finger touched stays explained
			m.Tools.PointAway()
		}
	})
	on("blur", func(app.Event) {
		if !m.Stamp.Held() {
			m.Cursor.Hide()
		}
	})
	// Without touchstart the browser takes a quick stroke for a fling, and swallows the next tap to end it.
	for _, event := range []string{"contextmenu", "touchstart"} {
		on(event, func(e app.Event) { e.PreventDefault() })
	}
	on("wheel", func(e app.Event) {
		e.PreventDefault()
		p := gesture.Pointer{}
		p.X, p.Y = d.canvas.Locate(e.Value)
		tracker.Wheel(p, wheelZoom(e))
	})
}

func (d *Display) pointer(event app.Value) gesture.Pointer {
	x, y := d.canvas.Locate(event)
	return gesture.Pointer{
		ID: event.Get("pointerId").Int(), X: x, Y: y,
		Finger: event.Get("pointerType").String() == "touch", Pans: event.Get("button").Int() > 0,
		At: time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond)),
	}
}

// trail returns the places that a pointer has passed, so that a quick curve stays round.
func (d *Display) trail(move app.Event) (trail []gesture.Pointer) {
	last := d.pointer(move.Value)
	if move.Get("buttons").Int() != 0 && move.Get("getCoalescedEvents").Truthy() {
		passed := move.Call("getCoalescedEvents")
		for i := range passed.Length() - 1 {
			p := last
			p.X, p.Y = d.canvas.Locate(passed.Index(i))
			trail = append(trail, p)
		}
	}
	return append(trail, last)
}

// wheelZoom returns the doublings that a turn of the wheel asks for. A pinch on a touchpad arrives as a wheel with Ctrl, in finer steps.
func wheelZoom(e app.Event) float64 {
	pixels, perDoubling := e.Get("deltaY").Float(), 200.0
	if e.Get("deltaMode").Int() != 0 { // lines or pages
		pixels *= 33
	}
	if e.Get("ctrlKey").Bool() {
		perDoubling = 70
	}
	return max(-1, min(1, -pixels/perDoubling))
}
