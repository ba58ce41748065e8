package life

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/life/internal/camera"
	"tickwerk/app/internal/life/internal/canvas"
	"tickwerk/app/internal/life/internal/gesture"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// afterRender is a delay after which go-app has rendered.
const afterRender = 50 * time.Millisecond

// session is the page's state of the exhibit.
type session struct {
	engine *worker.Client
	status protocol.LifeStatus
	moment protocol.LifeMoment
	ready  bool   // the worker has a board
	opened string // the link that the board came from, for as long as it is unchanged
	wishes int    // counts the boards asked for, so that a slow one does not replace a later one

	camera  camera.Camera
	options options
	hand    hand
	player  player
	frames  frames
	keeper  keeper
	insight insight
	tasks   []*task

	sheetOpen bool
	dialog    dialog
	forms     forms

	// These belong to the screen that is mounted, and are unset while there is none.
	canvas *canvas.Canvas
	root   app.Value
	update func()
	stops  browser.Stops
}

var theSession *session

func current() *session {
	if theSession == nil {
		theSession = &session{
			engine: page.Tab().Workers.Named("life"), camera: camera.New(), options: loadOptions(),
			hand: hand{tool: gesture.Draw}, forms: newForms(),
		}
		theSession.engine.OnDeath = theSession.revive
	}
	return theSession
}

func (t *session) attach(update func(), root app.Value, address link.Link) {
	t.update, t.root = update, root
	element := t.element("life-canvas")
	t.canvas = canvas.New(element)
	t.camera.Canvas = t.canvas.Measure()
	t.frames.written = nil
	t.stops.Add(
		browser.OnResize(element, func(float64, float64) { t.resized() }),
		browser.Watch("(prefers-color-scheme: dark)", func() {
			t.canvas.ReadColours()
			t.repaint()
		}),
		browser.Listen(browser.Document(), "keydown", t.key),
		browser.OnDrop(browser.Document(), t.dropped),
		browser.Listen(app.Window(), "pagehide", func(app.Event) { t.keeper.guard.lower() }),
		page.Tab().Store.OnLeave(t.save),
	)
	t.listenToPointers(element)
	t.listenToClipboard()
	t.listenToTimeline()
	t.follow(address)
	t.player.wasPlaying = false
}

func (t *session) detach() {
	if !t.mounted() {
		return
	}
	t.player.wasPlaying = t.player.playing
	t.pause()
	t.cancelTasks()
	t.wishes++
	t.keeper.guard.lower()
	t.save(func() {})
	t.stops.StopAll()
	t.frames.stop()
	t.canvas.Release()
	t.canvas, t.root, t.update, t.dialog = nil, nil, nil, noDialog
}

func (t *session) mounted() bool { return t.canvas != nil }

// render asks go-app to render the screen again.
func (t *session) render() {
	if t.mounted() {
		t.update()
	}
}

// element finds one of the screen's elements by its handle.
func (t *session) element(handle string) app.Value {
	return t.root.Call("querySelector", `[data-testid="`+handle+`"]`)
}

// task is a request that may take long. After a moment it shows its progress and can be cancelled.
type task struct {
	label   string // a key of the catalogues
	done    float64
	reports int
	shown   bool
	request *worker.Request
}

// run sends a call as a task.
func run[In, Out any](t *session, label string, call protocol.Call[In, Out], in In, done func(Out, error)) *worker.Request {
	var end func()
	request := worker.Do(t.engine, call, in, func(out Out, err error) {
		end()
		done(out, err)
	})
	end = t.watch(&task{label: label, done: -1, request: request})
	return request
}

func (t *session) watch(watched *task) (end func()) {
	t.tasks = append(t.tasks, watched)
	stop := browser.After(250*time.Millisecond, func() {
		watched.shown = true
		t.render()
	})
	worker.OnProgress(watched.request, func(share float64) {
		if share > 0 {
			watched.done = share
		}
		// Each picture is taken from the time of the work that it shows.
		if watched.reports++; watched.reports%2 == 0 {
			t.repaint()
		}
		t.render()
	})
	return func() {
		stop()
		t.tasks = slices.DeleteFunc(t.tasks, func(other *task) bool { return other == watched })
		if watched.shown {
			t.render()
		}
	}
}
