package arena

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// starts are the tokens of start cells, clockwise, and startSigns what the board shows for them.
const starts = ">V<^"

var startSigns = [...]string{"►", "▼", "◄", "▲"}

// brush is a kind of cell to paint.
type brush struct {
	name, token string
	cell        arena.Cell
	sign        string
}

var brushes = [...]brush{
	{"hill", "H", arena.Cell{Hill: true}, ""},
	{"rock", "G", arena.Cell{Rock: true, Water: 150}, ""},
	{"mark", "M", arena.Cell{Mark: true, Owner: -1}, ""},
	{"start", ">", arena.Cell{}, "►"},
	{"chance", "Z", arena.Cell{}, "?"},
	{"empty", ".", arena.Cell{}, ""},
}

// painter holds the map while it is painted. A stroke changes only this copy,
// and becomes a change of the line-up when it ends.
type painter struct {
	terrain *arena.Map
	text    string // that terrain was read from
	seed    uint64
	preview *arena.State
	signs   []board.Sign

	brush    int
	water    int // of painted rocks; 0 leaves it to the seed
	cursor   arena.Point
	keyboard bool // the cursor is shown
	stroking bool

	landscape arena.Landscape
	draft     string // text that is not a valid map yet
	remark    string // about the text
}

func newPainter() painter {
	return painter{landscape: arena.Landscape{Hills: 15, Rocks: 12, Starts: 4, Symmetric: true, Seed: 1}}
}

// follow takes up the line-up's map.
func (p *painter) follow(l lineup.Lineup) {
	if l.Map.Text != p.text {
		p.draft, p.remark = "", ""
	}
	if terrain, _, err := arena.ParseMap(l.Map.Text); err == nil {
		p.terrain, p.text, p.seed = terrain, l.Map.Text, l.Seed
		p.cursor = p.inside(p.cursor)
		p.draw()
	}
}

func (p *painter) inside(at arena.Point) arena.Point {
	return arena.Point{X: max(0, min(at.X, p.terrain.Width()-1)), Y: max(0, min(at.Y, p.terrain.Height()-1))}
}

func (p *painter) draw() {
	p.preview, p.signs = &arena.State{Board: p.terrain.Board(p.seed)}, nil
	for y := range p.terrain.Height() {
		for x := range p.terrain.Width() {
			token := p.terrain.At(x, y)
			if strings.ContainsAny(token, "Z[") {
				p.signs = append(p.signs, board.Sign{X: x, Y: y, Text: "?"})
			} else if i := strings.IndexAny(token, starts); i >= 0 {
				p.signs = append(p.signs, board.Sign{X: x, Y: y, Text: startSigns[strings.IndexByte(starts, token[i])]})
			}
		}
	}
}

// dab paints one cell. The start brush turns a start that is there already.
func (p *painter) dab(at arena.Point) {
	token := brushes[p.brush].token
	if heading := strings.Index(starts, p.terrain.At(at.X, at.Y)); token == ">" && heading >= 0 {
		token = string(starts[(heading+1)%len(starts)])
	} else if token == "G" && p.water > 0 {
		token = "G(" + strconv.Itoa(p.water) + ")"
	}
	_ = p.terrain.Set(at.X, at.Y, token) // a stroke may leave the map
}

// drag paints the cells from the cursor to another, so that a fast stroke has no gaps.
func (p *painter) drag(to arena.Point) {
	from := p.cursor
	dx, dy := to.X-from.X, to.Y-from.Y
	for step, steps := 1, max(dx, -dx, dy, -dy); step <= steps; step++ {
		p.dab(arena.Point{X: from.X + dx*step/steps, Y: from.Y + dy*step/steps})
	}
	p.cursor = to
	p.draw()
}

// written returns a map as text, below the comments that the text it replaces began with.
func (p *painter) written(m *arena.Map) string {
	var heading strings.Builder
	for line := range strings.Lines(p.text) {
		if !strings.HasPrefix(strings.TrimSpace(line), "//") {
			break
		}
		heading.WriteString(line)
	}
	return heading.String() + m.String()
}

func (p *painter) shownCursor() *arena.Point {
	if !p.keyboard {
		return nil
	}
	cursor := p.cursor
	return &cursor
}

func (p *painter) describeCursor() string {
	if !p.keyboard {
		return ""
	}
	content := p.terrain.At(p.cursor.X, p.cursor.Y)
	if heading := strings.Index(starts, content); heading >= 0 {
		content = i18n.T("arena.brush.start") + ", " + board.Heading(arena.Facing(heading))
	}
	for _, b := range brushes {
		if b.token == content {
			content = i18n.T("arena.brush." + b.name)
		}
	}
	return i18n.T("arena.paint.cell", p.cursor.X, p.cursor.Y, content)
}

// easel is the element around the board. On the map's tab it takes strokes and keys.
func (d *desk) easel() app.HTMLDiv {
	easel := app.Div().Class("arena-field", widget.When(d.tab == mapTab, "painting")).ID("arena-easel")
	if d.tab != mapTab {
		return easel.OnClick(d.probeCell)
	}
	return easel.TabIndex(0).Role("application").Aria("label", i18n.T("arena.paint.label")).
		On("pointerdown", d.beginStroke).On("pointermove", d.continueStroke).On("pointerup", d.endStroke).On("pointercancel", d.dropStroke).
		On("touchmove", noFling).OnKeyDown(d.paintByKey).OnFocus(d.showCursor).OnBlur(d.showCursor)
}

// noFling keeps the browser from taking a quick stroke for a fling, and swallowing the next tap to end it.
// Two fingers are the browser's, which zooms in on a large map.
func noFling(ctx app.Context, e app.Event) {
	if ctx.PreventUpdate(); e.Get("touches").Length() == 1 {
		e.PreventDefault()
	}
}

func cellOf(ctx app.Context, e app.Event) arena.Point {
	return board.CellAt(ctx.JSSrc().Get("firstElementChild"), e)
}

func (d *desk) beginStroke(ctx app.Context, e app.Event) {
	if p := &d.painter; !e.Get("isPrimary").Bool() {
		d.dropStroke(ctx, e)
	} else if e.Get("button").Int() == 0 {
		ctx.JSSrc().Call("setPointerCapture", e.Get("pointerId"))
		p.stroking, p.keyboard, p.cursor = true, false, cellOf(ctx, e)
		p.dab(p.cursor)
		p.draw()
	}
}

func (d *desk) continueStroke(ctx app.Context, e app.Event) {
	p := &d.painter
	if at := cellOf(ctx, e); p.stroking && e.Get("isPrimary").Bool() && at != p.cursor && brushes[p.brush].token != ">" {
		p.drag(at)
	} else {
		ctx.PreventUpdate()
	}
}

func (d *desk) endStroke(app.Context, app.Event) {
	if p := &d.painter; p.stroking {
		p.stroking, p.cursor = false, p.inside(p.cursor)
		d.commitStroke()
	}
}

// dropStroke takes back a stroke that turns out to be the beginning of a pinch.
func (d *desk) dropStroke(app.Context, app.Event) {
	if p := &d.painter; p.stroking {
		p.stroking = false
		p.follow(d.lineup)
	}
}

func (d *desk) commitStroke() {
	p := &d.painter
	if before, _, _ := arena.ParseMap(p.text); before.String() != p.terrain.String() && !d.setMapText(p.written(p.terrain)) {
		p.follow(d.lineup)
	}
}

func (d *desk) showCursor(ctx app.Context, _ app.Event) {
	d.painter.keyboard = ctx.JSSrc().Call("matches", ":focus-visible").Bool()
}

// paintByKey moves with the arrows, and paints with Space, Enter or Shift and an arrow. Digits pick a brush.
func (d *desk) paintByKey(_ app.Context, e app.Event) {
	p := &d.painter
	key := e.Get("key").String()
	step, arrow := map[string]arena.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}[key]
	digit, _ := strconv.Atoi(key)
	switch {
	case e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy():
		return
	case arrow:
		p.cursor = p.inside(arena.Point{X: p.cursor.X + step.X, Y: p.cursor.Y + step.Y})
	case 1 <= digit && digit <= len(brushes):
		p.brush = digit - 1
		d.redraw()
	case key != " " && key != "Enter":
		return
	}
	e.PreventDefault()
	p.keyboard = true
	if key == " " || key == "Enter" || arrow && e.Get("shiftKey").Truthy() {
		p.dab(p.cursor)
		d.commitStroke()
	}
}
