package stage

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/engines/arena"
)

// painting turns the pointer and the keys into the painter's commands.
type painting struct {
	painter    *model.Painter
	byKeyboard bool // the cursor is shown

	signs   []board.Sign
	signsOf *arena.State // the preview that they belong to
}

// takeOver makes the board show the painter's map, and the element around it take strokes and keys.
func (p *painting) takeOver(picture *board.Board, field app.HTMLDiv) {
	picture.State, picture.Signs, picture.Cursor, picture.Trails = p.painter.Preview, p.currentSigns(), nil, nil
	if p.byKeyboard {
		picture.Cursor = new(p.painter.Cursor)
	}
	field.Class("painting").TabIndex(0).Role("application").Aria("label", i18n.T("arena.paint.label")).
		On("pointerdown", p.pointerDown).On("pointermove", p.pointerMove).On("pointerup", p.pointerUp).On("pointercancel", p.pointerCancel).
		On("touchmove", noFling).OnKeyDown(p.keyDown).OnFocus(p.followFocus).OnBlur(p.followFocus)
}

func (p *painting) currentSigns() []board.Sign {
	if p.signsOf == p.painter.Preview {
		return p.signs
	}
	p.signs, p.signsOf = nil, p.painter.Preview
	width, height := p.painter.Size()
	for y := range height {
		for x := range width {
			if sign := board.SignOf(p.painter.TokenAt(x, y)); sign != "" {
				p.signs = append(p.signs, board.Sign{X: x, Y: y, Text: sign})
			}
		}
	}
	return p.signs
}

func (p *painting) describeCursor() string {
	if !p.byKeyboard {
		return ""
	}
	at := p.painter.Cursor
	content := p.painter.TokenAt(at.X, at.Y)
	if heading := strings.Index(model.StartTokens, content); heading >= 0 {
		content = i18n.T("arena.brush.start") + ", " + board.Heading(arena.Facing(heading))
	}
	for _, brush := range model.Brushes {
		if brush.Token == content {
			content = i18n.T("arena.brush." + brush.Name)
		}
	}
	return i18n.T("arena.paint.cell", at.X, at.Y, content)
}

// noFling keeps the browser from taking a quick stroke for a fling, and swallowing the next tap to end it.
// Two fingers are the browser's, which zooms in on a large map.
func noFling(ctx app.Context, e app.Event) {
	if ctx.PreventUpdate(); e.Get("touches").Length() == 1 {
		e.PreventDefault()
	}
}

func (p *painting) pointerDown(ctx app.Context, e app.Event) {
	if !e.Get("isPrimary").Bool() {
		p.painter.CancelStroke()
	} else if e.Get("button").Int() == 0 {
		ctx.JSSrc().Call("setPointerCapture", e.Get("pointerId"))
		p.byKeyboard = false
		p.painter.BeginStroke(cellOf(ctx, e))
	}
}

func (p *painting) pointerMove(ctx app.Context, e app.Event) {
	if !e.Get("isPrimary").Bool() || !p.painter.ContinueStroke(cellOf(ctx, e)) {
		ctx.PreventUpdate()
	}
}

func (p *painting) pointerUp(app.Context, app.Event) { p.painter.EndStroke() }

func (p *painting) pointerCancel(app.Context, app.Event) { p.painter.CancelStroke() }

func (p *painting) followFocus(ctx app.Context, _ app.Event) {
	p.byKeyboard = ctx.JSSrc().Call("matches", ":focus-visible").Bool()
}

// keyDown moves with the arrows, and paints with Space, Enter or Shift and an arrow. Digits pick a brush.
func (p *painting) keyDown(_ app.Context, e app.Event) {
	key := e.Get("key").String()
	step, isArrow := view.Arrows[key]
	digit, _ := strconv.Atoi(key)
	switch {
	case e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy():
		return
	case isArrow:
		if p.painter.MoveCursor(step.X, step.Y); e.Get("shiftKey").Truthy() {
			p.painter.PaintAtCursor()
		}
	case 1 <= digit && digit <= len(model.Brushes):
		p.painter.SetBrush(digit - 1)
	case key == " " || key == "Enter":
		p.painter.PaintAtCursor()
	default:
		return
	}
	e.PreventDefault()
	p.byKeyboard = true
}
