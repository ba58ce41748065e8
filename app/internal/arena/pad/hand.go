// Package pad is the part of the arena's screen for trying things out: the code pad,
// the menu of an object's methods, and the tools that place things.
package pad

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Hand turns taps and keys on the board into the method menu and the placing tools.
type Hand struct {
	view *view.View

	cursor     arena.Point
	byKeyboard bool        // the cursor is shown
	pressed    arena.Point // where the pointer went down

	unfolded     bool             // the pad has been used, so an exercise shows it too
	constructors []arena.Callable // of a project's actors
	held         string           // the label of the one among them that was last picked
}

// NewHand returns the hand of a view.
func NewHand(v *view.View) *Hand { return &Hand{view: v} }

// TakeOver makes the element around the board take taps, drags and keys.
func (h *Hand) TakeOver(picture *board.Board, field app.HTMLDiv) {
	placing := h.view.Placing
	if h.byKeyboard {
		h.moveCursor(arena.Point{})
		picture.Cursor = new(h.cursor)
	}
	if lifted := placing.Lifted; lifted != nil {
		picture.Signs = append(picture.Signs, board.Sign{X: lifted.X, Y: lifted.Y, Text: "?"})
	}
	field.Class("trying", widget.When(placing.Tool.Kind != "", "placing"), widget.When(placing.Tool.Kind == arena.MoveStep, "painting")).
		TabIndex(0).Role("application").Aria("label", i18n.T("trying.board")).
		On("pointerdown", h.pointerDown).On("pointerup", h.pointerUp).OnClick(h.click).
		OnKeyDown(h.keyDown).OnFocus(h.followFocus).OnBlur(h.followFocus)
}

func cellOf(ctx app.Context, e app.Event) arena.Point {
	return board.CellAt(ctx.JSSrc().Get("firstElementChild"), e)
}

func (h *Hand) isMoving() bool { return h.view.Placing.Tool.Kind == arena.MoveStep }

func (h *Hand) pointerDown(ctx app.Context, e app.Event) {
	h.byKeyboard, h.pressed = false, cellOf(ctx, e)
}

// pointerUp serves the tool that moves, for which a drag is as good as two taps.
func (h *Hand) pointerUp(ctx app.Context, e app.Event) {
	if !h.isMoving() || !e.Get("isPrimary").Bool() || e.Get("button").Int() != 0 {
		return
	}
	placing, at := h.view.Placing, cellOf(ctx, e)
	if at != h.pressed {
		placing.Pick(placing.Tool)
		placing.Tap(h.pressed)
	}
	placing.Tap(at)
}

func (h *Hand) click(ctx app.Context, e app.Event) {
	if !h.isMoving() {
		h.cursor = cellOf(ctx, e)
		h.tap(h.cursor)
	}
}

func (h *Hand) tap(at arena.Point) {
	if v := h.view; v.Placing.Tool.Kind != "" {
		v.Placing.Tap(at)
	} else if v.Match.ToggleProbe(at, v.Player.State.Board); h.mayHoldObject(at) {
		h.showMenu(&at)
	}
}

// mayHoldObject spares the worker a replay for an empty cell of a practice run.
func (h *Hand) mayHoldObject(at arena.Point) bool {
	state := h.view.Player.State
	return state.Scene != nil || len(h.namesOn(at)) > 0
}

// namesOn names the rovers on a cell, or in a project its actors but for hills, rocks and marks.
func (h *Hand) namesOn(at arena.Point) (names []string) {
	state := h.view.Player.State
	if state.Scene != nil {
		for _, a := range state.Scene.Actors {
			if a.Class != "" && state.Scene.Cell(a) == at {
				names = append(names, a.Class)
			}
		}
		return names
	}
	for _, r := range state.Rovers {
		if r.X == at.X && r.Y == at.Y {
			names = append(names, r.Name)
		}
	}
	return names
}

// followFocus shows the cursor to whoever comes by keyboard. It begins on the rover.
func (h *Hand) followFocus(ctx app.Context, _ app.Event) {
	h.byKeyboard = ctx.JSSrc().Call("matches", ":focus-visible").Bool()
	if rovers := h.view.Player.State.Rovers; h.byKeyboard && len(rovers) > 0 && !rovers[0].Off {
		h.cursor = arena.Point{X: rovers[0].X, Y: rovers[0].Y}
	}
}

func (h *Hand) moveCursor(by arena.Point) {
	ground := h.view.Player.State.Board
	h.cursor = arena.Point{X: max(0, min(h.cursor.X+by.X, ground.Width-1)), Y: max(0, min(h.cursor.Y+by.Y, ground.Height-1))}
}

// keyDown moves the cursor with the arrows, and taps with Enter. Space stays the key that plays.
func (h *Hand) keyDown(_ app.Context, e app.Event) {
	key := e.Get("key").String()
	step, isArrow := view.Arrows[key]
	switch {
	case e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy():
		return
	case isArrow:
		h.moveCursor(step)
	case key == "Enter":
		h.tap(h.cursor)
	case key == "Escape":
		h.putToolsAway()
	default:
		return
	}
	e.PreventDefault()
	h.byKeyboard = true
}

// DescribeCursor says what is under the keyboard's cursor, or nothing while that is not shown.
func (h *Hand) DescribeCursor() string {
	v, at := h.view, h.cursor
	ground := v.Player.State.Board
	if !h.byKeyboard || !v.Trying.IsPossible() || v.Player.Playing() || !ground.Contains(at) {
		return ""
	}
	names, cell := h.namesOn(at), ground.Cells[at.Y*ground.Width+at.X]
	for i, there := range [...]bool{cell.Hill, cell.Rock, cell.Mark} {
		if there {
			names = append(names, thingName([...]string{arena.HillThing, arena.RockThing, arena.MarkThing}[i]))
		}
	}
	if names == nil {
		names = []string{i18n.T("arena.brush.empty")}
	}
	return i18n.T("arena.paint.cell", at.X, at.Y, strings.Join(names, ", "))
}
