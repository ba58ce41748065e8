// Package board draws the arena: the Mars board as SVG, and the scoreboard.
//
// A cell is 100 units wide. All hills of a row are three paths, and so are all
// its rocks: that keeps the elements few, and a change redraws only its row.
// Rovers are elements of their own, so that the browser can glide and turn them.
//
// Seats differ in number and hull as well as in colour. The colour comes from
// the class seat-N in the style sheet, since the content security policy
// forbids style attributes.
package board

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/engines/arena"
)

const (
	// unit is the side of a cell.
	unit = 100
	// rim is how far the ground reaches beyond the cells: half the stroke of .board-plain.
	rim = 7
	// detailedSide is the most cells a side at which a cell's details can be made out. On a
	// larger map the ground is plain, and rovers outgrow their cells so as to stay in sight.
	detailedSide = 40
)

// Board is the picture of one moment of a match. Its fields are compared on
// every render, so hand it a new State instead of changing the old one.
type Board struct {
	app.Compo

	State   *arena.State
	Project *arena.Project // has the pictures, if the state is that of a Greenfoot world
	Glide   int            // milliseconds that a rover takes to its new place
	Trails  [][]byte       // by seat: x and y of each cell entered
	Signs   []Sign
	Cursor  *arena.Point // a cell to frame
	Label   string       // the text alternative; without one the board is decoration
	Handle  string       // data-testid

	rows []*terrain
}

// Sign is a short text on a cell, for what a map leaves open, such as a start or a cell of chance.
type Sign struct {
	X, Y int
	Text string
}

// SignOf returns the text of the sign for a map's token, or "" if the cell shows all there is to it.
func SignOf(token string) string {
	if strings.ContainsAny(token, "Z[") {
		return "?"
	}
	for i, start := range ">V<^" {
		if strings.ContainsRune(token, start) && !strings.Contains(token, "{") {
			return [...]string{"►", "▼", "◄", "▲"}[i]
		}
	}
	return ""
}

// Render implements app.Composer.
func (b *Board) Render() app.UI {
	board := b.State.Board
	picture := element("svg").Class("board").
		Attr("viewBox", fmt.Sprint(-rim, -rim, board.Width*unit+2*rim, board.Height*unit+2*rim)).
		Attr("data-testid", b.Handle)
	if b.Label == "" {
		picture.Attr("aria-hidden", "true")
	} else {
		picture.Attr("role", "img").Attr("aria-label", b.Label)
	}
	beneath, above := b.actors()
	return picture.Body(
		&ground{Width: board.Width, Height: board.Height},
		beneath,
		group("board-trails", b.trails()...),
		group("board-rows", b.terrain()...),
		above,
		group("board-signs", b.signs()...),
		b.cursor(),
		group("board-rovers", b.rovers()...),
		group("board-bubbles", bubbles(b.State)...),
	)
}

// CellAt returns the cell under a pointer event. It may lie outside the map.
func CellAt(svg app.Value, e app.Event) arena.Point {
	m := svg.Call("getScreenCTM")
	along := func(pointer, shift, scale string) int {
		return int(math.Floor((e.Get(pointer).Float() - m.Get(shift).Float()) / m.Get(scale).Float() / unit))
	}
	return arena.Point{X: along("clientX", "e", "a"), Y: along("clientY", "f", "d")}
}

func (b *Board) terrain() []app.UI {
	board := b.State.Board
	if len(b.rows) != board.Height {
		b.rows = make([]*terrain, board.Height)
	}
	rows := make([]app.UI, board.Height)
	for y := range rows {
		if cells := board.Cells[y*board.Width:][:board.Width]; b.rows[y] == nil || !slices.Equal(b.rows[y].cells, cells) {
			b.rows[y] = drawTerrain(cells, y)
		}
		rows[y] = &row{Terrain: b.rows[y]}
	}
	return rows
}

func (b *Board) trails() []app.UI {
	var trails []app.UI
	for seat, cells := range b.Trails {
		// Each seat keeps to its own lane, so that a shared road shows them all.
		lane := strconv.Itoa(unit/2 + []int{-7, 7, -21, 21}[seat%4])
		trails = append(trails, path(SeatClass(seat), drawTrail(cells)).Attr("transform", "translate("+lane+" "+lane+")"))
	}
	return trails
}

func (b *Board) signs() []app.UI {
	var signs []app.UI
	for _, sign := range b.Signs {
		signs = append(signs, label("", sign.X*unit+unit/2, sign.Y*unit+unit/2, sign.Text))
	}
	return signs
}

func (b *Board) rovers() []app.UI {
	if b.State.Scene != nil {
		return b.actingRovers(b.State.Scene)
	}
	crowd := map[arena.Point]int{}
	for _, r := range b.State.Rovers {
		crowd[arena.Point{X: r.X, Y: r.Y}]++
	}
	var rovers []app.UI
	placed := map[arena.Point]int{}
	for seat, r := range b.State.Rovers {
		cell := arena.Point{X: r.X, Y: r.Y}
		dx, dy := huddle(placed[cell], crowd[cell])
		placed[cell]++
		rovers = append(rovers, &rover{
			Seat: seat, X: r.X*unit + unit/2 + dx, Y: r.Y*unit + unit/2 + dy,
			Degrees: r.Facing.Degrees(), Out: r.Out != nil, Off: r.Off, Glide: b.Glide, Scale: b.roverScale(),
		})
	}
	return rovers
}

func (b *Board) roverScale() float64 {
	return max(1, float64(max(b.State.Board.Width, b.State.Board.Height))/detailedSide)
}

// huddle spreads the n rovers of one cell round its centre, so that none hides another.
func huddle(i, n int) (dx, dy int) {
	if n == 1 {
		return 0, 0
	}
	sin, cos := math.Sincos(2*math.Pi*float64(i)/float64(n) - 0.75*math.Pi)
	return int(26 * cos), int(26 * sin)
}

func (b *Board) cursor() app.UI {
	var frame outline
	if b.Cursor != nil {
		frame.stamp(b.Cursor.X, b.Cursor.Y, "m4 4h92v92h-92z")
	}
	return path("board-cursor", frame.String())
}
