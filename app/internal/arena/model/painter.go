package model

import (
	"strconv"
	"strings"

	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// StartTokens are the tokens of start cells, clockwise from east as arena.Facing counts.
const StartTokens = ">V<^"

// Brush is a kind of cell to paint. Its label is "arena.brush." + Name in the catalogues.
type Brush struct {
	Name, Token string
	Sample      arena.Cell
}

// The tokens of the brushes that do more than write their token.
const (
	RockToken  = "G"
	startToken = ">"
)

// Brushes lists the brushes in the order of their keys.
var Brushes = [...]Brush{
	{"hill", "H", arena.Cell{Hill: true}},
	{"rock", RockToken, arena.Cell{Rock: true, Water: 150}},
	{"mark", "M", arena.Cell{Mark: true, Owner: -1}},
	{"start", startToken, arena.Cell{}},
	{"chance", "Z", arena.Cell{}},
	{"empty", ".", arena.Cell{}},
}

// Painter holds the map while it is painted. A stroke changes only this copy,
// and becomes a change of the set-up when it ends.
type Painter struct {
	Preview *arena.State // replaced whenever a cell changes
	Cursor  arena.Point

	doc      *document
	terrain  *arena.Map
	warnings []*problem.Problem
	before   string // the cells from before the stroke
	stroking bool
}

// follow takes up the map that is in force, and drops a stroke that has not ended.
func (p *Painter) follow() {
	terrain, warnings, err := arena.ParseMap(p.doc.Lineup().Map.Text)
	if err != nil { // whatever enters a line-up has been read before
		terrain, _ = arena.NewMap(1, 1)
	}
	p.terrain, p.warnings, p.stroking = terrain, warnings, false
	p.MoveCursor(0, 0)
	p.draw()
}

func (p *Painter) draw() { p.Preview = &arena.State{Board: p.terrain.Board(p.doc.Lineup().Seed)} }

// Size returns the map's width and height.
func (p *Painter) Size() (width, height int) { return p.terrain.Width(), p.terrain.Height() }

// HasParts reports whether named parts lie over some of the cells.
func (p *Painter) HasParts() bool { return p.terrain.HasParts() }

// TokenAt returns a cell as the map's text has it.
func (p *Painter) TokenAt(x, y int) string { return p.terrain.At(x, y) }

// Brush returns an index into Brushes.
func (p *Painter) Brush() int { return p.doc.state.Brush }

// SetBrush takes an index into Brushes.
func (p *Painter) SetBrush(index int) {
	p.doc.state.Brush = index
	p.doc.save()
	p.doc.revise()
}

// Water returns how much water painted rocks get. 0 leaves it to the seed.
func (p *Painter) Water() int { return p.doc.state.Water }

// SetWater changes how much water painted rocks get.
func (p *Painter) SetWater(amount int) {
	p.doc.state.Water = amount
	p.doc.save()
	p.doc.revise()
}

// MoveCursor moves the cursor, and keeps it on the map.
func (p *Painter) MoveCursor(dx, dy int) {
	width, height := p.Size()
	p.Cursor = arena.Point{X: max(0, min(p.Cursor.X+dx, width-1)), Y: max(0, min(p.Cursor.Y+dy, height-1))}
}

// PaintAtCursor is a stroke of one cell.
func (p *Painter) PaintAtCursor() {
	p.BeginStroke(p.Cursor)
	p.EndStroke()
}

// BeginStroke paints the first cell of a stroke.
func (p *Painter) BeginStroke(at arena.Point) {
	p.CancelStroke()
	p.stroking, p.Cursor, p.before = true, at, p.terrain.String()
	p.paint(at)
	p.draw()
}

// ContinueStroke paints the cells from the cursor to another, so that a fast
// stroke has no gaps. It reports whether there was anything to paint.
func (p *Painter) ContinueStroke(to arena.Point) bool {
	from := p.Cursor
	if !p.stroking || to == from || Brushes[p.Brush()].Token == startToken {
		return false
	}
	dx, dy := to.X-from.X, to.Y-from.Y
	for step, steps := 1, max(dx, -dx, dy, -dy); step <= steps; step++ {
		p.paint(arena.Point{X: from.X + dx*step/steps, Y: from.Y + dy*step/steps})
	}
	p.Cursor = to
	p.draw()
	return true
}

// EndStroke makes the stroke a change of the set-up.
func (p *Painter) EndStroke() {
	if !p.stroking {
		return
	}
	if p.terrain.String() == p.before || !p.doc.changeTerms(p.doc.rewriteMap(p.textOf(p.terrain))) {
		p.follow()
	}
}

// CancelStroke takes back a stroke that has not ended, such as one that turns out to be the beginning of a pinch.
func (p *Painter) CancelStroke() {
	if p.stroking {
		p.follow()
	}
}

// paint paints one cell. The start brush turns a start that is there already.
func (p *Painter) paint(at arena.Point) {
	token := Brushes[p.Brush()].Token
	if heading := strings.Index(StartTokens, p.terrain.At(at.X, at.Y)); token == startToken && heading >= 0 {
		token = string(StartTokens[(heading+1)%len(StartTokens)])
	} else if token == RockToken && p.Water() > 0 {
		token += "(" + strconv.Itoa(p.Water()) + ")"
	}
	_ = p.terrain.Set(at.X, at.Y, token) // a stroke may leave the map
}

// textOf returns a map as text, below the comments that the text it replaces begins with.
func (p *Painter) textOf(m *arena.Map) string {
	var heading strings.Builder
	for line := range strings.Lines(p.doc.Lineup().Map.Text) {
		if !strings.HasPrefix(strings.TrimSpace(line), "//") {
			break
		}
		heading.WriteString(line)
	}
	return heading.String() + m.String()
}
