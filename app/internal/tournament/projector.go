package tournament

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/internal/contest"
	"tickwerk/app/internal/widget"
)

// The wall has so many lines to a column, and at most three columns.
const (
	wallRows    = 12
	wallColumns = 3
)

// project switches the projector view on or off. Where the browser has no full
// screen, as on an iPhone, the view still fills the window.
func (s *Screen) project(on bool) {
	s.projector, s.sheetOpen = on, false
	if on && s.view != finalView {
		s.view = standingsView
	}
	document := browser.Document()
	refused := func(app.Value, error) {}
	switch full := document.Get("fullscreenElement").Truthy(); {
	case on && !full && document.Get("fullscreenEnabled").Truthy():
		browser.Await(document.Get("documentElement").Call("requestFullscreen"), refused)
	case !on && full:
		browser.Await(document.Call("exitFullscreen"), refused)
	}
}

func (s *Screen) followFullScreen(app.Event) {
	if !browser.Document().Get("fullscreenElement").Truthy() {
		s.projector = false
		s.changed()
	}
}

func (s *Screen) takeKey(e app.Event) {
	if s.projector && e.Get("key").String() == "Escape" {
		s.project(false)
		s.changed()
	}
}

// wall is the standings for the back row: large, and a whole class at a glance.
func (s *Screen) wall() app.UI {
	standings, scale := s.contest.Standings(), s.scale()
	standings = standings[:min(len(standings), wallRows*wallColumns)]
	lines := make([]app.UI, len(standings))
	for i, line := range standings {
		lines[i] = app.Li().Class(widget.When(line.Points > 0, "rank-"+strconv.Itoa(line.Rank))).Body(
			app.Span().Class("step").Text(line.Rank),
			app.Strong().Text(s.label(line.Entrant)),
			app.Span().Class("points").Text(i18n.T("tournament.points.short", line.Points)),
			meanBar(line, scale),
			app.Span().Class("margin").Text(i18n.Number(contest.Whole(line.Mean))+margin(line)),
		)
	}
	columns := (len(lines) + wallRows - 1) / wallRows
	rows := (len(lines) + columns - 1) / columns
	var lists []app.UI
	for first := 0; first < len(lines); first += rows {
		list := lines[first:min(first+rows, len(lines)):min(first+rows, len(lines))]
		for len(list) < rows { // keeps the lines of a short last column level with the others
			list = append(list, app.Li().Aria("hidden", true))
		}
		lists = append(lists, app.Ol().Start(first+1).Body(list...))
	}
	return app.Div().Class("tournament-wall").DataSet("testid", "tournament-wall").Body(lists...)
}
