package life

import (
	"time"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/life/internal/canvas"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// frames asks the worker for at most one picture per animation frame, and one at a time.
type frames struct {
	next    browser.Stop // the frame that has been asked for, or nil
	due     bool         // the picture on the canvas is out of date
	waiting bool         // for the worker's picture

	framing protocol.LifeFraming // what the next picture is fitted to
	fitted  protocol.LifeFraming // what the view was fitted to, until the visitor moves it
	moves   int                  // counts the visitor's moves of the camera
	chase   chase

	written  map[string]string // what has been written straight into the page
	announce bool              // the next picture's moment is read aloud
}

// chase keeps a spaceship, or failing that all cells, in view.
type chase struct {
	on    bool
	drift *protocol.LifeDrift
}

func (f *frames) ask(frame func(time.Duration)) {
	if f.next == nil {
		f.next = browser.NextFrame(frame)
	}
}

func (f *frames) stop() {
	if f.next != nil {
		f.next()
		f.next = nil
	}
}

// repaint makes a new picture due.
func (t *session) repaint() {
	t.frames.due = true
	if t.mounted() && t.ready {
		t.frames.ask(t.frame)
	}
}

func (t *session) frame(now time.Duration) {
	f := &t.frames
	f.next = nil
	if f.due && !f.waiting && t.ready {
		t.look()
	}
	if t.player.playing {
		t.tick(now)
		f.ask(t.frame)
	}
}

func (t *session) look() {
	f := &t.frames
	t.camera.Canvas = t.canvas.Measure()
	sight := protocol.LifeSight{
		View: t.camera.View, Canvas: t.camera.Canvas, Framing: f.framing, Drift: f.chase.drift,
		Overlay: t.options.overlay, Copies: t.options.copies,
	}
	if f.chase.on && f.chase.drift == nil {
		sight.Framing = protocol.LifeFitPattern
	}
	t.hand.show(&sight, t.camera.Middle())
	f.due, f.waiting, f.framing = false, true, protocol.LifeAsIs
	moves := f.moves
	worker.Do(t.engine, protocol.LifeLook, sight, func(picture protocol.LifePicture, err error) {
		f.waiting = false
		if err != nil || !t.mounted() {
			t.lookFailed(err)
			return
		}
		if moves == f.moves {
			t.camera.View = picture.View
			if f.chase.drift != nil {
				f.chase.drift.Since = picture.Generation
			}
		}
		t.show(picture, sight.Canvas)
		if f.due {
			t.repaint()
		}
	})
}

func (t *session) lookFailed(err error) {
	if err != nil {
		t.pause()
		t.refuse(err, nil)
		t.frames.due = false // asking again would fail again, in every frame
	}
}

func (t *session) show(picture protocol.LifePicture, size protocol.LifeCanvas) {
	marks := canvas.Marks{
		GridLines: t.options.gridLines, Fates: t.options.overlay == protocol.LifeFates,
		Edges: t.status.Edges, Selection: t.hand.outline(t.status.Selection), Cursor: t.hand.cursor, Fate: picture.Fate,
	}
	t.canvas.Draw(picture, size, marks)
	t.reach(picture.LifeMoment)
	t.writeGraph(picture.Graph)
	t.writeFate(picture.Fate)
	t.writeAnnouncement(picture.Fate)
	t.keeper.guard.lower()
	if picture.Revision != t.status.Revision {
		t.refresh()
	}
}

// reach takes a moment from the worker.
func (t *session) reach(moment protocol.LifeMoment) {
	if moment.CanUndo != t.moment.CanUndo || moment.CanRedo != t.moment.CanRedo {
		t.render()
	}
	t.moment = moment
	if t.mounted() {
		t.writeMoment()
	}
}

// fit frames the next picture.
func (t *session) fit(framing protocol.LifeFraming) {
	t.frames.moves++
	t.frames.framing, t.frames.fitted, t.frames.chase = framing, framing, chase{}
	t.repaint()
	t.render()
}

// lookFrom puts the camera somewhere else.
func (t *session) lookFrom(view protocol.LifeView) {
	t.camera.View, t.frames.chase = view, chase{}
	t.Looked()
	t.render()
}

// Looked says that the visitor has moved the camera.
func (t *session) Looked() {
	f := &t.frames
	f.moves++
	f.framing, f.fitted = protocol.LifeAsIs, protocol.LifeAsIs
	if f.chase.on && f.chase.drift == nil {
		f.chase.on = false
		t.render()
	}
	if t.options.overlay == protocol.LifeAges {
		t.surveySoon()
	}
	t.repaint()
}

// zoom zooms about the middle of the canvas.
func (t *session) zoom(by float64) {
	t.camera.Zoom(by, float64(t.camera.Canvas.Width/2), float64(t.camera.Canvas.Height/2))
	t.Looked()
}

func (t *session) fitSelection() {
	if t.status.Selection != nil {
		t.lookFrom(protocol.LifeFit(*t.status.Selection, t.camera.Canvas))
	}
}

// resized keeps a board that was fitted whole in view, when a sheet opens or the device turns.
func (t *session) resized() {
	if t.frames.fitted != protocol.LifeAsIs {
		t.frames.framing = t.frames.fitted
	}
	t.repaint()
}
