package stage

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/life/internal/gesture"
)

// Listen gives all pointers on the canvas to the tools.
func (d *Display) Listen() {
	m, tracker, on := d.m, d.m.Tools.NewTracker(), d.on
	on("pointerdown", func(e app.Event) {
		d.capture(e)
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
	on("wheel", func(e app.Event) { d.wheel(tracker, e) })
}

// ListenEmbedded lets a mouse drag the view and zoom it with Ctrl. Fingers and the plain wheel scroll the page around the frame.
func (d *Display) ListenEmbedded() {
	d.m.Tools.Choose(gesture.Look)
	tracker := d.m.Tools.NewTracker()
	d.on("pointerdown", func(e app.Event) {
		if p := d.pointer(e.Value); !p.Finger {
			d.capture(e)
			tracker.Down(p)
		}
	})
	d.on("pointermove", func(e app.Event) {
		if tracker.Active() {
			tracker.Move(d.pointer(e.Value))
		}
	})
	d.on("pointerup", func(e app.Event) { tracker.Up(d.pointer(e.Value)) })
	d.on("pointercancel", func(e app.Event) { tracker.Cancel(d.pointer(e.Value)) })
	d.on("pointerleave", func(app.Event) { d.m.Tools.PointAway() })
	d.on("wheel", func(e app.Event) {
		if e.Get("ctrlKey").Bool() {
			d.wheel(tracker, e)
		}
	})
}

func (d *Display) on(event string, handle func(app.Event)) {
	d.stops.Add(browser.Listen(d.element, event, handle))
}

// capture fails for a pointer that is already up again, and then is not needed.
func (d *Display) capture(e app.Event) {
	_ = browser.Try(func() { d.element.Call("setPointerCapture", e.Get("pointerId")) })
}

func (d *Display) wheel(tracker *gesture.Tracker, e app.Event) {
	e.PreventDefault()
	x, y := d.canvas.Locate(e.Value)
	tracker.Wheel(gesture.Pointer{X: x, Y: y}, wheelZoom(e))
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
