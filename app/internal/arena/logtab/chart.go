package logtab

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// The size of a plot's own coordinates. The picture is stretched to fit.
const (
	plotWidth  = 1000
	plotHeight = 100
)

// chart plots the rovers' stores over the whole match. Pointing at it goes to that round.
type chart struct {
	app.Compo
	Player          *player.Player
	Names           []string // by seat
	Revision, Round int

	drawn *protocol.ArenaOutcome
	plots []plot
}

// plot is one store of all rovers.
type plot struct {
	store board.Store
	top   int32
	lines []string // path data by seat
}

func newPlot(store board.Store, courses []protocol.ArenaCourse, pick func(protocol.ArenaCourse) []int32) plot {
	p := plot{store: store}
	for _, course := range courses {
		p.top = max(p.top, slices.Max(pick(course)))
	}
	for _, course := range courses {
		values := pick(course)
		points := make([]string, len(values))
		for i, value := range values {
			y := plotHeight * (1 - float64(value)/float64(max(1, p.top)))
			points[i] = strconv.Itoa(i*plotWidth/max(1, len(values)-1)) + " " + strconv.FormatFloat(y, 'f', 1, 64)
		}
		p.lines = append(p.lines, "M"+strings.Join(points, "L"))
	}
	return p
}

func (c *chart) Render() app.UI {
	p := c.Player
	if p.Outcome == nil {
		return app.Div()
	}
	if c.drawn != p.Outcome {
		courses := p.Outcome.Courses
		c.drawn, c.plots = p.Outcome, []plot{
			newPlot(board.Energy, courses, func(c protocol.ArenaCourse) []int32 { return c.Energy }),
			newPlot(board.Water, courses, func(c protocol.ArenaCourse) []int32 { return c.Water }),
			newPlot(board.Minerals, courses, func(c protocol.ArenaCourse) []int32 { return c.Minerals }),
		}
	}
	var parts, legend []app.UI
	for _, plot := range c.plots {
		parts = append(parts, plot.render(c.Round*plotWidth/max(1, p.Played)))
	}
	for seat, name := range c.Names {
		legend = append(legend, app.Span().Body(
			widget.SVG("svg").Aria("hidden", "true").Body(widget.SVG("path").Class(board.SeatClass(seat)).Attr("d", "M0 6H32")),
			app.Text(strconv.Itoa(seat+1)+" "+name),
		))
	}
	return app.Div().Class("arena-chart").DataSet("testid", "arena-chart").Role("img").Aria("label", i18n.T("arena.log.chart")).Body(
		app.Div().Class("arena-plots").On("pointerdown", c.point).On("pointermove", c.point).Body(parts...),
		app.Div().Class("arena-legend").Body(legend...),
	)
}

func (p plot) render(now int) app.UI {
	var lines []app.UI
	for seat, line := range p.lines {
		lines = append(lines, widget.SVG("path").Class(board.SeatClass(seat)).Attr("d", line))
	}
	lines = append(lines, widget.SVG("path").Class("now").Attr("d", "M"+strconv.Itoa(now)+" -4V104"))
	return app.Div().Body(
		app.Div().Class("arena-heading").Body(
			app.Span().Class("amount", string(p.store)).Body(widget.Icon(p.store.Icon()), app.Text(p.store.Label())),
			app.Small().Text(i18n.T("arena.log.top", p.top)),
		),
		widget.SVG("svg").Class("arena-plot").Attr("viewBox", "0 -4 1000 108").Attr("preserveAspectRatio", "none").Body(lines...),
	)
}

func (c *chart) point(ctx app.Context, e app.Event) {
	if e.Get("buttons").Int() != 1 {
		ctx.PreventUpdate()
		return
	}
	box, p := ctx.JSSrc().Call("getBoundingClientRect"), c.Player
	share := (e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
	p.Jump(int(math.Round(share * float64(p.Played))))
}
