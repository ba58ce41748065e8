package model

import (
	"math"
	"time"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/camera"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// Frame is all that the canvas shows at one moment.
type Frame struct {
	protocol.LifePicture
	GridLines bool
	Fates     bool // the tones include births and deaths
	Edges     *protocol.LifeArea
	Selection []protocol.LifeArea
	Cursor    *protocol.LifeCell
	Announce  bool // screen readers are to say where the board stands
}

// View is the camera. It asks the worker for at most one picture per animation frame, and one at a time.
type View struct {
	m       *Model
	camera  camera.Camera
	colours protocol.LifeColours

	stopFrame  func() // of the frame that has been asked for, or nil
	due        bool   // the picture on the canvas is out of date
	waiting    bool   // for the worker's picture
	announcing bool

	framing protocol.LifeFraming // what the view is yet to be fitted to
	fitted  protocol.LifeFraming // what the view was fitted to, until the visitor moves it
	moves   int                  // counts the moves of the camera, so that an older picture does not take one back

	following bool                // all cells are kept in view, or with drift one spaceship
	drift     *protocol.LifeDrift // may be nil
}

func newView(m *Model) View { return View{m: m, camera: camera.New()} }

// Colours returns those of the theme.
func (v *View) Colours() protocol.LifeColours { return v.colours }

// SetColours takes the colours of the theme.
func (v *View) SetColours(colours protocol.LifeColours) {
	v.colours = colours
	v.repaint()
	v.m.render()
}

// Resized keeps a board that was fitted whole in view, when a sheet opens or the device turns.
func (v *View) Resized() {
	if v.fitted != protocol.LifeAsIs {
		v.moves++
		v.framing = v.fitted
	}
	v.repaint()
}

// Fit frames the next picture.
func (v *View) Fit(framing protocol.LifeFraming) {
	v.moves++
	v.framing, v.fitted, v.following, v.drift = framing, framing, false, nil
	v.repaint()
	v.m.render()
}

// FitInTurn fits the view to the live cells, and if it already is, to their grid.
func (v *View) FitInTurn() {
	if v.fitted == protocol.LifeFitPattern && !v.m.Player.Playing() {
		v.Fit(protocol.LifeFitBoard)
	} else {
		v.Fit(protocol.LifeFitPattern)
	}
}

// FitSelection fits the view to the selection, if there is one.
func (v *View) FitSelection() {
	if selection := v.m.Board.Status().Selection; selection != nil {
		v.lookAt(selection.Area, protocol.LifeNearestZoom)
	}
}

// Zoom makes cells 2^by times as wide, about the middle of the canvas.
func (v *View) Zoom(by float64) {
	v.camera.Zoom(by, float64(v.camera.Canvas.Width/2), float64(v.camera.Canvas.Height/2))
	v.moved()
}

// ZoomTo makes cells 2^zoom CSS pixels wide.
func (v *View) ZoomTo(zoom float64) { v.Zoom(zoom - v.camera.View.Zoom) }

// Following reports whether the view moves with the cells.
func (v *View) Following() bool { return v.following }

// ToggleFollowing follows the selection, or the board, if that is a spaceship, and otherwise keeps all cells in view.
func (v *View) ToggleFollowing() {
	m := v.m
	if v.following {
		v.lookFrom(v.camera.View)
		return
	}
	search(m, identifyTask, protocol.LifeIdentify, protocol.LifeQuery{Quick: true}, func(ship protocol.LifeIdentity) {
		if ship.Kind != protocol.LifeSpaceship {
			v.lookFrom(v.camera.View)
			v.following = true
			m.tab.Notices.Tell(i18n.T("life.view.follow-all"))
			return
		}
		v.camera.Centre(*ship.Area)
		v.lookFrom(v.camera.View)
		v.following = true
		v.drift = &protocol.LifeDrift{Way: protocol.LifeCellAt(ship.DX, ship.DY), Period: ship.Period, Since: ship.Since}
		m.Editor.Select(nil)
	})
}

// scroll moves the view by an eighth of the canvas in a direction.
func (v *View) scroll(dx, dy int64) {
	stride := math.Round(float64(min(v.camera.Canvas.Width, v.camera.Canvas.Height)) / 8)
	v.camera.Pan(-float64(dx)*stride, -float64(dy)*stride)
	v.moved()
}

// keepInSight pans just enough to show a cell.
func (v *View) keepInSight(cell protocol.LifeCell) {
	v.camera.Reveal(cell)
	v.moved()
}

// lookAt shows an area, from no nearer than a zoom.
func (v *View) lookAt(area protocol.LifeArea, nearest float64) {
	view := protocol.LifeFit(area, v.camera.Canvas)
	view.Zoom = min(view.Zoom, nearest)
	v.lookFrom(view)
}

// adopt looks from the view of a link or a stored board.
func (v *View) adopt(portable protocol.LifeView) { v.lookFrom(v.camera.Adopted(portable)) }

// portable returns the view for a link or a stored board. It is not settled while it waits to be fitted.
func (v *View) portable() (view protocol.LifeView, settled bool) {
	return v.camera.Portable(), v.framing == protocol.LifeAsIs
}

func (v *View) lookFrom(view protocol.LifeView) {
	v.camera.View, v.following, v.drift = view, false, nil
	v.moved()
	v.m.render()
}

// moved says that the visitor has moved the camera.
func (v *View) moved() {
	v.moves++
	v.framing, v.fitted = protocol.LifeAsIs, protocol.LifeAsIs
	if v.following && v.drift == nil {
		v.following = false
		v.m.render()
	}
	if v.m.Settings.Overlay() == protocol.LifeAges {
		v.m.Player.surveySoon()
	}
	v.repaint()
}

// holdStill keeps the view from being fitted again, which would move the cells under a pen.
func (v *View) holdStill() { v.fitted = protocol.LifeAsIs }

// announce has screen readers say where the board stands. It is only ever
// called after something that the visitor did, so a run says nothing.
func (v *View) announce() {
	v.announcing = true
	v.repaint()
}

// repaint makes a new picture due.
func (v *View) repaint() {
	v.due = true
	v.askForFrame()
}

func (v *View) askForFrame() {
	if v.stopFrame == nil && v.m.screen != nil && v.m.Board.Ready() {
		v.stopFrame = v.m.screen.NextFrame(v.frame)
	}
}

func (v *View) stop() {
	if v.stopFrame != nil {
		v.stopFrame()
		v.stopFrame = nil
	}
}

func (v *View) frame(now time.Duration) {
	v.stopFrame = nil
	if v.due && !v.waiting && v.m.Board.Ready() {
		v.look()
	}
	if v.m.Player.Playing() {
		v.m.Player.tick(now)
		v.askForFrame()
	}
}

func (v *View) measure() {
	v.camera.Canvas = v.m.screen.Measure()
	v.camera.Canvas.Hexagonal = v.m.Board.Status().Rule.Hexagonal
}

func (v *View) look() {
	m := v.m
	v.measure()
	sight := protocol.LifeSight{
		View: v.camera.View, Canvas: v.camera.Canvas, Framing: v.framing, Drift: v.drift, Colours: v.colours,
		Overlay: m.Settings.Overlay(), GridLines: m.Settings.On(GridLines), Copies: m.Settings.On(Copies),
	}
	if v.following && v.drift == nil {
		sight.Framing = protocol.LifeFitPattern
	}
	m.Tools.addTo(&sight)
	v.due, v.waiting = false, true
	moves := v.moves
	worker.Do(m.engine, protocol.LifeLook, sight, func(picture protocol.LifePicture, err error) {
		v.waiting = false
		switch {
		case worker.IsDeath(err):
		case err != nil:
			m.Player.Pause()
			m.Refuse(err)
			v.due = false // asking again would fail again, in every frame
		case m.screen != nil:
			if moves == v.moves {
				v.camera.View, v.framing = picture.View, protocol.LifeAsIs
				if v.drift != nil {
					v.drift.Since = picture.Generation
				}
			}
			v.show(picture, sight)
		}
	})
}

func (v *View) show(picture protocol.LifePicture, sight protocol.LifeSight) {
	m := v.m
	frame := Frame{
		LifePicture: picture, GridLines: sight.GridLines, Fates: sight.Overlay == protocol.LifeFates,
		Edges: m.Board.Status().Edges, Selection: m.Tools.outlines(), Cursor: m.Cursor.cell,
	}
	if v.due { // a later picture is on its way, and is the one to announce
		v.askForFrame()
	} else {
		frame.Announce, v.announcing = v.announcing, false
	}
	m.Board.see(picture.LifeMoment)
	m.screen.ShowFrame(frame)
	m.Opener.shown()
	m.Layout.showPanel()
	m.Rules.loadPresets() // only now, so that they do not hold up the first picture
}
