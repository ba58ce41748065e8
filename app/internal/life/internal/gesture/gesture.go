// Package gesture turns pointers on the Life canvas into intentions.
//
// One pointer uses the chosen tool, and two always pan and zoom. The first
// finger of a pinch cannot be told from one that draws, so a finger does
// nothing until it has moved or lifted, and what it began just before a second
// finger came down is taken back. Nothing here knows the browser.
package gesture

import (
	"math"
	"slices"
	"time"

	"tickwerk/app/internal/life/internal/camera"
	"tickwerk/wasm_exec/protocol"
)

const (
	slop      = 8                      // CSS pixels that a tap may wander
	pinchWait = 600 * time.Millisecond // how late the second finger of a pinch may come
)

// Tool is what a single pointer does.
type Tool string

// The tools. Stamp is in use while a pattern hovers over the board.
const (
	Draw   Tool = "draw"
	Erase  Tool = "erase"
	Select Tool = "select"
	Look   Tool = "look"
	Stamp  Tool = "stamp"
)

// Pointer is a mouse, pen or finger at a device pixel of the canvas.
type Pointer struct {
	ID     int
	X, Y   float64
	Finger bool
	Pans   bool // a mouse button other than the main one is down
	At     time.Duration
}

// Board is what gestures act on.
type Board interface {
	// Tool returns the tool in use.
	Tool() Tool
	// Selected reports whether a cell is selected.
	Selected(protocol.LifeCell) bool
	// Point says which cell the visitor points at.
	Point(protocol.LifeCell)
	// Stroke draws or erases along a path. The parts of a stroke after the first begin where the last one ended.
	Stroke(path []protocol.LifeCell, first bool)
	// TakeBack removes the stroke in progress.
	TakeBack()
	// Frame shows an area being selected; when done, it selects it. Nil is no area, and takes back one that is not done.
	Frame(area *protocol.LifeArea, done bool)
	// Shove shows the selected cells moved by an offset; when done, it moves them.
	Shove(by protocol.LifeCell, done bool)
	// Nudge moves the hovering pattern by an offset.
	Nudge(by protocol.LifeCell)
	// Stamp puts the hovering pattern down.
	Stamp(at protocol.LifeCell)
	// Looked says that the camera has moved.
	Looked()
}

type mode int

const (
	idle      mode = iota
	undecided      // down, and still within the slop
	stroking
	framing
	shoving
	aiming  // a mouse carries the stamp, and puts it down when released
	nudging // a finger would hide the stamp, so it pushes it from wherever it is
	panning
)

// Tracker follows the pointers that are down.
type Tracker struct {
	Camera *camera.Camera
	Board  Board

	down         []Pointer
	mode         mode
	start        Pointer
	anchor, last protocol.LifeCell
}

// Active reports whether a pointer is down.
func (t *Tracker) Active() bool { return len(t.down) > 0 }

// Down takes a pointer that has been pressed.
func (t *Tracker) Down(p Pointer) {
	t.forget(p) // its release was lost
	t.down = append(t.down, p)
	if len(t.down) > 1 {
		t.abandon(p)
		t.mode = panning
		return
	}
	t.start, t.anchor, t.last, t.mode = p, t.cell(p), t.cell(p), undecided
	tool := t.Board.Tool()
	if !p.Finger || tool != Stamp {
		t.Board.Point(t.anchor)
	}
	if p.Pans || !p.Finger && (tool == Draw || tool == Erase) {
		t.begin()
	}
}

// Move takes the places that one pointer has passed since its last event.
func (t *Tracker) Move(trail ...Pointer) {
	p := trail[len(trail)-1]
	i := slices.IndexFunc(t.down, func(q Pointer) bool { return q.ID == p.ID })
	if i < 0 {
		if !t.Active() {
			t.Board.Point(t.cell(p))
		}
		return
	}
	if t.mode == undecided {
		if math.Hypot(p.X-t.start.X, p.Y-t.start.Y) < slop*t.Camera.Canvas.Ratio {
			return
		}
		t.begin()
	}
	if t.mode == panning {
		t.pan(i, p)
		return
	}
	t.down[i] = p
	t.drag(trail)
}

// Up takes a pointer that has been released.
func (t *Tracker) Up(p Pointer) {
	if t.mode != undecided && t.Active() {
		t.Move(p)
	}
	if !t.forget(p) || t.Active() {
		return
	}
	switch t.mode {
	case undecided:
		t.tap()
	case framing:
		t.Board.Frame(new(protocol.LifeSpan(t.anchor, t.last)), true)
	case shoving:
		t.Board.Shove(t.last.Minus(t.anchor), true)
	case aiming:
		t.Board.Stamp(t.last)
	}
	t.mode = idle
}

// Cancel takes a pointer that the browser has claimed for itself.
func (t *Tracker) Cancel(p Pointer) {
	if t.forget(p) && !t.Active() {
		t.abandon(p)
		t.mode = idle
	}
}

// Wheel makes cells 2^by times as wide, and keeps the one under the pointer there.
func (t *Tracker) Wheel(p Pointer, by float64) {
	t.Camera.Zoom(by, p.X, p.Y)
	t.Board.Point(t.cell(p))
	t.Board.Looked()
}

func (t *Tracker) cell(p Pointer) protocol.LifeCell { return t.Camera.Lens().CellAt(p.X, p.Y) }

func (t *Tracker) forget(p Pointer) (known bool) {
	before := len(t.down)
	t.down = slices.DeleteFunc(t.down, func(q Pointer) bool { return q.ID == p.ID })
	return len(t.down) < before
}

func (t *Tracker) begin() {
	switch tool := t.Board.Tool(); {
	case t.start.Pans || tool == Look:
		t.mode = panning
	case tool == Stamp && t.start.Finger:
		t.mode = nudging
	case tool == Stamp:
		t.mode = aiming
	case tool == Select && t.Board.Selected(t.anchor):
		t.mode = shoving
	case tool == Select:
		t.mode = framing
	default:
		t.mode = stroking
		t.Board.Stroke([]protocol.LifeCell{t.anchor}, true)
	}
}

func (t *Tracker) tap() {
	switch t.Board.Tool() {
	case Draw, Erase:
		t.Board.Stroke([]protocol.LifeCell{t.anchor}, true)
	case Select:
		t.Board.Frame(nil, true)
	case Stamp:
		if t.Board.Point(t.anchor); !t.start.Finger {
			t.Board.Stamp(t.anchor)
		}
	}
}

func (t *Tracker) drag(trail []Pointer) {
	path := []protocol.LifeCell{t.last}
	for _, p := range trail {
		if cell := t.cell(p); !cell.Equal(t.last) {
			path, t.last = append(path, cell), cell
		}
	}
	if t.mode == nudging {
		t.Board.Nudge(t.last.Minus(path[0]))
		return
	}
	t.Board.Point(t.last)
	switch {
	case t.mode == stroking && len(path) > 1:
		t.Board.Stroke(path, false)
	case t.mode == framing:
		t.Board.Frame(new(protocol.LifeSpan(t.anchor, t.last)), false)
	case t.mode == shoving:
		t.Board.Shove(t.last.Minus(t.anchor), false)
	}
}

// pan moves the i-th pointer to p. The universe sticks to the first two pointers.
func (t *Tracker) pan(i int, p Pointer) {
	x, y, apart := t.grip()
	t.down[i] = p
	newX, newY, newApart := t.grip()
	t.Camera.Pan(newX-x, newY-y)
	if apart > 0 && newApart > 0 {
		t.Camera.Zoom(math.Log2(newApart/apart), newX, newY)
	}
	t.Board.Looked()
}

func (t *Tracker) grip() (x, y, apart float64) {
	a, b := t.down[0], t.down[min(1, len(t.down)-1)]
	return (a.X + b.X) / 2, (a.Y + b.Y) / 2, math.Hypot(a.X-b.X, a.Y-b.Y)
}

// abandon ends a one-pointer gesture without its effect. A stroke that has gone
// on for a while was meant, and stays.
func (t *Tracker) abandon(now Pointer) {
	switch t.mode {
	case stroking:
		if now.At-t.start.At < pinchWait {
			t.Board.TakeBack()
		}
	case framing:
		t.Board.Frame(nil, false)
	case shoving:
		t.Board.Shove(protocol.LifeCellAt(0, 0), true)
	}
}
