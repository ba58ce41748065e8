// Package standings shows a tournament's ranking, as a table and for the projector.
package standings

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/common"
	"tickwerk/app/internal/tournament/model"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Table shows the podium and the table. A press on a name calls listMatches.
func Table(m *model.Model, listMatches func(entrants ...int)) app.UI {
	c := m.Contest()
	if len(c.Standings()) == 0 {
		return common.Waiting(i18n.T("tournament.standings.none"))
	}
	column := func(class, key string) app.UI { return app.Th().Class(class).Scope("col").Text(i18n.T(key)) }
	var rows []app.UI
	scale := scaleOf(c)
	for _, line := range c.Standings() {
		rows = append(rows, row(c, line, scale, func() { listMatches(line.Entrant) }))
	}
	return widget.Stack(
		common.Champion(m),
		widget.Slot(c.Finished(), func() app.UI { return podium(c) }),
		app.Table().Class("tournament-standings").Body(
			app.THead().Body(app.Tr().Body(
				column("rank", "tournament.column.rank"), column("name", "tournament.column.entrant"),
				column("minor", "tournament.column.played"), column("", "tournament.column.wins"),
				column("minor", "tournament.column.draws"), column("", "tournament.column.points"),
				column("", "tournament.column.mean"), app.Td().Class("minor"),
			)),
			app.TBody().Body(rows...),
		),
		widget.Note(i18n.T("tournament.standings.about")),
	)
}

// scaleOf returns the amount of minerals at the right end of the bars.
func scaleOf(c *contest.Contest) float64 {
	scale := 1.0
	for _, line := range c.Standings() {
		scale = max(scale, line.Mean+min(line.Margin, line.Mean/2))
	}
	return scale
}

func row(c *contest.Contest, line arena.Standing, scale float64, listMatches func()) app.UI {
	cell := func(class string, n int) app.UI { return app.Td().Class(class).Text(common.Number(n)) }
	faults := ""
	if line.Faults > 0 {
		faults = i18n.T("tournament.standings.faults", line.Faults)
	}
	return app.Tr().DataSet("testid", "tournament-standing").DataSet("value", c.Label(line.Entrant)).Body(
		cell("rank", line.Rank),
		app.Th().Class("name").Scope("row").Body(
			common.NameButton(c.Label(line.Entrant), listMatches), app.Span().Class("tournament-fault").Text(faults),
		),
		cell("minor", line.Played), cell("", line.Wins), cell("minor", line.Draws), cell("points", line.Points),
		app.Td().Body(app.Span().Text(i18n.Number(contest.Whole(line.Mean))), app.Span().Class("margin").Text(margin(line))),
		app.Td().Class("minor chart").Body(meanBar(line, scale)),
	)
}

func margin(line arena.Standing) string {
	return widget.When(line.Played > 1, " ±\u00a0"+i18n.Number(contest.Whole(line.Margin)))
}

// meanBar draws the mean minerals, with a whisker for their uncertainty.
func meanBar(line arena.Standing, scale float64) app.UI {
	x := func(minerals float64) string {
		return strconv.FormatFloat(min(max(100*minerals/scale, 0), 100), 'f', 1, 64)
	}
	low, high := x(line.Mean-line.Margin), x(line.Mean+line.Margin)
	return widget.SVG("svg").Class("tournament-bar").Attr("viewBox", "0 0 100 10").
		Attr("preserveAspectRatio", "none").Aria("hidden", true).Body(
		widget.SVG("path").Class("mean").Attr("d", "M0 0H"+x(line.Mean)+"V10H0Z"),
		widget.SVG("path").Class("whisker").Attr("d", widget.When(line.Margin > 0, "M"+low+" 2v6m0-3H"+high+"m0-3v6")),
	)
}

// podiumRoom is how many fit on the podium when places are shared.
const podiumRoom = 6

// podium shows the first three places, if they have scored.
func podium(c *contest.Contest) app.UI {
	var steps []app.UI
	for i, line := range c.Standings() {
		if line.Rank <= 3 && i < podiumRoom && line.Points > 0 {
			steps = append(steps, app.Li().Class("rank-"+strconv.Itoa(line.Rank)).Body(
				app.Strong().Text(c.Label(line.Entrant)),
				app.Span().Text(i18n.T("tournament.points", line.Points)),
				app.Span().Class("step").Text(line.Rank),
			))
		}
	}
	return app.Ol().Class("tournament-podium").Hidden(len(steps) == 0).Aria("label", i18n.T("tournament.podium")).Body(steps...)
}
