package board

import (
	"strconv"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/engines/arena"
)

// seatColours is how many seat-N classes the style sheet has.
const seatColours = 8

// hulls point east. There are five, so that no two of 32 seats share both hull and colour.
var hulls = [...]string{
	"M-34-24h52l16 12v24l-16 12h-52q-4 0-4-4v-40q0-4 4-4z",
	"M-38 0a36 27 0 1 0 72 0a36 27 0 1 0-72 0z",
	"M-40-27l46 2 32 25-32 25-46 2 9-27z",
	"M-40 0l14-26h46l16 26-16 26h-46z",
	"M-38-16l10-10h60v52h-60l-10-10z",
}

const (
	wheels = "M-30-33h10M-6-33h10M18-33h10M-30 33h10M-6 33h10M18 33h10"
	beam   = "M38-9l36-19q12 28 0 56l-36-19z"
	camera = "M30-13h10q5 0 5 5v16q0 5-5 5h-10z"
)

// SeatClass returns the CSS class that sets --seat to a seat's colour. A negative seat is nobody's.
func SeatClass(seat int) string {
	if seat < 0 {
		return "seat-none"
	}
	return "seat-" + strconv.Itoa(seat%seatColours)
}

// Badge is a small picture of a seat's rover with its number, to stand beside its name.
func Badge(seat int) app.UI {
	return element("svg").Class("badge "+SeatClass(seat)).Attr("viewBox", "-48 -48 96 96").Attr("aria-hidden", "true").
		Body(chassis(seat), number(seat))
}

func chassis(seat int) app.HTMLElem {
	return group("rover-chassis",
		path("rover-beam", beam),
		path("rover-wheels", wheels),
		path("rover-hull", hulls[seat%len(hulls)]),
		path("rover-camera", camera),
	)
}

func number(seat int) app.UI { return label("rover-number", -2, 0, strconv.Itoa(seat+1)) }

// rover is one rover on the board, its centre at X and Y.
type rover struct {
	app.Compo
	Seat, X, Y, Degrees int
	Out                 bool
	Off                 bool
	Glide               int
	Scale               float64

	angle int // Degrees plus whole turns, so that each turn takes the short way
}

func (r *rover) OnInit() { r.angle = r.Degrees }

func (r *rover) OnMount(app.Context) { r.place() }

func (r *rover) OnUpdate(app.Context) {
	r.angle = turnTowards(r.angle, r.Degrees)
	r.place()
}

// turnTowards returns the angle nearest to from that points in the direction degrees.
func turnTowards(from, degrees int) int {
	return from + ((degrees-from)%360+540)%360 - 180
}

// place repeats the transform attributes as styles, since Safari animates only those.
func (r *rover) place() {
	if app.IsServer || !r.Mounted() {
		return
	}
	style := r.JSValue().Get("style")
	style.Call("setProperty", "--glide", strconv.Itoa(r.Glide)+"ms")
	style.Set("transform", "translate("+strconv.Itoa(r.X)+"px,"+strconv.Itoa(r.Y)+"px)"+r.scaling())
	r.JSValue().Get("firstChild").Get("style").Set("transform", "rotate("+strconv.Itoa(r.angle)+"deg)")
}

func (r *rover) scaling() string { return " scale(" + strconv.FormatFloat(r.Scale, 'f', 2, 64) + ")" }

func (r *rover) Render() app.UI {
	class, cross := "rover "+SeatClass(r.Seat), ""
	if r.Out {
		class, cross = class+" out", "M24-46l22 22m0-22l-22 22"
	}
	if r.Off {
		class += " off"
	}
	return group(class,
		chassis(r.Seat).Attr("transform", "rotate("+strconv.Itoa(r.angle)+")"),
		number(r.Seat),
		path("rover-cross", cross),
	).Attr("transform", "translate("+strconv.Itoa(r.X)+" "+strconv.Itoa(r.Y)+")"+r.scaling())
}

// bubbleLength is the most characters that a speech bubble shows. The log has the whole text.
const bubbleLength = 60

// bubbles draws what the rovers say.
func bubbles(state *arena.State) (all []app.UI) {
	if state.Scene != nil {
		return captions(state)
	}
	for seat, r := range state.Rovers {
		if r.Says != "" {
			all = append(all, bubble(state.Board, seat, r.X*unit+unit/2, r.Y*unit+unit/2, r.Says, false))
		}
	}
	return all
}

// bubble draws a text inside the board and in a size that suits it. It points to the cell around x and y, or lies in its place.
func bubble(board arena.Board, seat, x, y int, text string, inPlace bool) app.UI {
	if utf8.RuneCountInString(text) > bubbleLength {
		text = string([]rune(text)[:bubbleLength-1]) + "…"
	}
	size := max(board.Width, board.Height) * unit / 40
	width, height := size*(utf8.RuneCountInString(text)*6+12)/10, size*17/10
	tipY := y - unit/2 + 12
	left, top := max(0, min(x-width/2, board.Width*unit-width)), tipY-size/2-height
	if top < 0 {
		tipY += unit - 24
		top = tipY + size/2
	}
	var tail outline
	if inPlace {
		top = max(0, min(y-height/2, board.Height*unit-height))
	} else {
		tail.to('M', x-size, top+height/2)
		tail.to('L', x, tipY)
		tail.to('L', x+size, top+height/2)
	}
	return group(SeatClass(seat),
		path("", tail.String()),
		element("rect").Attr("x", left).Attr("y", top).Attr("width", width).Attr("height", height).Attr("rx", size/2),
		label("", left+width/2, top+height/2, text).Attr("font-size", size),
	)
}
