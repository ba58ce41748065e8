package browser

import (
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Stop ends a listener, timer or observer and frees it. Calling it again does nothing.
type Stop = func()

// Stops collects what a component must end when it leaves the page.
type Stops []Stop

// Add remembers stops for StopAll.
func (s *Stops) Add(stops ...Stop) { *s = append(*s, stops...) }

// StopAll calls and forgets all stops.
func (s *Stops) StopAll() {
	for _, stop := range *s {
		stop()
	}
	*s = nil
}

// Listen calls handle for each event of a type. Unlike go-app's handlers it
// renders nothing, and it may always prevent the default.
func Listen(target app.Value, event string, handle func(app.Event)) Stop {
	listener := callback(func(e app.Value) { handle(app.Event{Value: e}) })
	target.Call("addEventListener", event, listener, map[string]any{"passive": false})
	return sync.OnceFunc(func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	})
}

// Watch calls changed whenever a CSS media query starts or stops to hold.
func Watch(query string, changed func()) Stop {
	return Listen(app.Window().Call("matchMedia", query), "change", func(app.Event) { changed() })
}

// OnResize calls resized with an element's size in CSS pixels, soon and on each change.
func OnResize(element app.Value, resized func(width, height float64)) Stop {
	listener := callback(func(entries app.Value) {
		box := entries.Index(entries.Length() - 1).Get("contentRect")
		resized(box.Get("width").Float(), box.Get("height").Float())
	})
	observer := app.Window().Get("ResizeObserver").New(listener)
	observer.Call("observe", element)
	return sync.OnceFunc(func() {
		observer.Call("disconnect")
		listener.Release()
	})
}

// NextFrame calls draw once, before the next paint, with the time since the
// page was loaded. A hidden tab paints nothing, so a chain of frames rests there.
func NextFrame(draw func(now time.Duration)) Stop {
	return schedule("requestAnimationFrame", "cancelAnimationFrame", 0, func(ms app.Value) {
		draw(time.Duration(ms.Float() * float64(time.Millisecond)))
	})
}

// AfterPaint calls f once the page has been painted as it is now, or soon if the tab is hidden and paints nothing.
func AfterPaint(f func()) Stop {
	const patience = 100 * time.Millisecond
	var stops Stops
	call := func() {
		stops.StopAll()
		f()
	}
	stops.Add(After(patience, call), NextFrame(func(time.Duration) { stops.Add(After(0, call)) }))
	return stops.StopAll
}

// After calls f once, after a delay.
func After(delay time.Duration, f func()) Stop {
	return schedule("setTimeout", "clearTimeout", delay, func(app.Value) { f() })
}

func schedule(start, cancel string, delay time.Duration, f func(app.Value)) (stop Stop) {
	listener := callback(func(arg app.Value) {
		stop()
		f(arg)
	})
	id := app.Window().Call(start, listener, delay.Milliseconds())
	return sync.OnceFunc(func() {
		app.Window().Call(cancel, id)
		listener.Release()
	})
}

// Every calls tick in the first frame after each interval, without drift, and
// rests while the tab is hidden.
func Every(interval time.Duration, tick func()) Stop {
	var cancel Stop
	var wait func()
	due := time.Now()
	wait = func() {
		if due = due.Add(interval); time.Until(due) < 0 {
			due = time.Now().Add(interval)
		}
		cancel = After(time.Until(due), func() {
			cancel = NextFrame(func(time.Duration) {
				wait()
				tick()
			})
		})
	}
	wait()
	return func() { cancel() }
}

// Busy reports whether a key press belongs to the element that it went to: a
// field, an editor, an open dialog, or a control that Space or Enter operates.
// Shortcuts leave such keys alone.
func Busy(key app.Event) bool {
	target := key.Call("composedPath").Index(0)
	if !target.Get("closest").Truthy() {
		return false
	}
	owners := "input, textarea, select, dialog, [role=dialog], [contenteditable=true]"
	if name := key.Get("key").String(); name == " " || name == "Enter" {
		owners += ", button, a, summary"
	}
	return key.Get("defaultPrevented").Truthy() || target.Call("closest", owners).Truthy()
}
