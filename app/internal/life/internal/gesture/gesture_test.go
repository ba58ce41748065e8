package gesture

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tickwerk/app/internal/life/internal/camera"
	"tickwerk/wasm_exec/protocol"
)

// diary is a board that notes the intentions which change it.
type diary struct {
	tool      Tool
	selection *protocol.LifeArea
	notes     []string
}

func (d *diary) note(what ...any) {
	d.notes = append(d.notes, strings.TrimSpace(fmt.Sprintln(what...)))
}
func (d *diary) Tool() Tool                 { return d.tool }
func (d *diary) Point(protocol.LifeCell)    {}
func (d *diary) Looked()                    {}
func (d *diary) TakeBack()                  { d.note("take back") }
func (d *diary) Stamp(at protocol.LifeCell) { d.note("stamp", at) }

func (d *diary) Selected(cell protocol.LifeCell) bool {
	return d.selection != nil && d.selection.Holds(cell)
}

func (d *diary) Nudge(by protocol.LifeCell) { d.note("nudge", by) }

func (d *diary) Stroke(path []protocol.LifeCell, first bool) { d.note("stroke", path, first) }

func (d *diary) Frame(area *protocol.LifeArea, done bool) {
	if done {
		d.note("select", area)
	}
}

func (d *diary) Shove(by protocol.LifeCell, done bool) {
	if done {
		d.note("shove", by)
	}
}

// tracker looks at cells of 16 pixels, with cell (0, 0) in the top-left corner.
func tracker(board *diary) *Tracker {
	c := camera.New()
	c.Canvas = protocol.LifeCanvas{Width: 320, Height: 320, Ratio: 1}
	c.Pan(-160, -160)
	return &Tracker{Camera: &c, Board: board}
}

func mouse(x, y float64) Pointer { return Pointer{X: 16*x + 8, Y: 16*y + 8} }
func finger(id int, x, y float64) Pointer {
	return Pointer{ID: id, X: 16*x + 8, Y: 16*y + 8, Finger: true}
}

func sweep(t *Tracker, path ...Pointer) {
	t.Down(path[0])
	for _, p := range path[1:] {
		t.Move(p)
	}
	t.Up(path[len(path)-1])
}

func TestGestures(t *testing.T) {
	selection := &protocol.LifeArea{Min: protocol.LifeCellAt(2, 2), Max: protocol.LifeCellAt(5, 5)}
	late := finger(2, 9, 9)
	late.At = 2 * time.Second
	cases := []struct {
		name string
		tool Tool
		do   func(*Tracker)
		want []string
	}{
		{"a stroke is joined up", Draw, func(t *Tracker) { sweep(t, mouse(1, 1), mouse(9, 3), mouse(9, 4)) },
			[]string{"stroke [{1 1}] true", "stroke [{1 1} {9 3}] false", "stroke [{9 3} {9 4}] false"}},
		{"a tap draws one cell", Draw, func(t *Tracker) { sweep(t, finger(1, 3, 4), finger(1, 3.2, 4)) },
			[]string{"stroke [{3 4}] true"}},
		{"a pinch draws nothing, nor does the finger that stays", Draw, func(t *Tracker) {
			t.Down(finger(1, 5, 5))
			sweep(t, finger(2, 7, 5), finger(2, 9, 5))
			t.Move(finger(1, 1, 1))
			t.Up(finger(1, 1, 1))
		}, nil},
		{"a pinch with a late second finger takes its stroke back", Draw, func(t *Tracker) {
			t.Down(finger(1, 5, 5))
			t.Move(finger(1, 4, 5))
			t.Down(finger(2, 7, 5))
		}, []string{"stroke [{5 5}] true", "stroke [{5 5} {4 5}] false", "take back"}},
		{"a long stroke outlives a stray finger", Draw, func(t *Tracker) {
			t.Down(finger(1, 5, 5))
			t.Move(finger(1, 4, 5))
			t.Down(late)
		}, []string{"stroke [{5 5}] true", "stroke [{5 5} {4 5}] false"}},
		{"dragging selects", Select, func(t *Tracker) { sweep(t, mouse(9, 8), mouse(6, 1)) }, []string{"select &{{6 1} {10 9}}"}},
		{"a click unselects", Select, func(t *Tracker) { sweep(t, mouse(9, 8)) }, []string{"select <nil>"}},
		{"dragging the selection moves it", Select, func(t *Tracker) { sweep(t, mouse(3, 3), mouse(7, 2)) }, []string{"shove {4 -1}"}},
		{"a mouse puts a stamp down", Stamp, func(t *Tracker) { sweep(t, mouse(3, 3), mouse(7, 2)) }, []string{"stamp {7 2}"}},
		{"a finger only pushes it", Stamp, func(t *Tracker) { sweep(t, finger(1, 3, 3), finger(1, 7, 2)) }, []string{"nudge {4 -1}", "nudge {0 0}"}},
		{"a cancelled pointer stamps nothing", Stamp, func(t *Tracker) {
			t.Down(mouse(3, 3))
			t.Cancel(mouse(3, 3))
		}, nil},
	}
	for _, c := range cases {
		board := &diary{tool: c.tool, selection: selection}
		if c.do(tracker(board)); !slices.Equal(board.notes, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, board.notes, c.want)
		}
	}
}

func TestSpreadingTwoFingersDoublesTheCells(t *testing.T) {
	tr := tracker(&diary{})
	tr.Down(finger(1, 5, 5))
	sweep(tr, finger(2, 7, 5), finger(2, 9, 5))
	if lens := tr.Camera.Lens(); lens.Pixels != 32 || !tr.cell(finger(1, 5, 5)).Equal(protocol.LifeCellAt(5, 5)) {
		t.Errorf("the lens is %+v", lens)
	}
}

func TestAnotherMouseButtonPans(t *testing.T) {
	board := &diary{}
	tr, from := tracker(board), mouse(5, 5)
	from.Pans = true
	sweep(tr, from, mouse(8, 1))
	if got := tr.cell(mouse(8, 1)); !got.Equal(protocol.LifeCellAt(5, 5)) || board.notes != nil {
		t.Errorf("the pointer is over %v, after %q", got, board.notes)
	}
}
