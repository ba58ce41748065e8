package standings

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/common"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/app/internal/widget"
)

// The wall has so many lines to a column, and at most three columns.
const (
	wallRows    = 12
	wallColumns = 3
)

// Wall is the standings for the back row: large, and a whole class at a glance.
func Wall(c *contest.Contest) app.UI {
	standings, scale := c.Standings(), scaleOf(c)
	if len(standings) == 0 {
		return common.Waiting(i18n.T("tournament.standings.none"))
	}
	standings = standings[:min(len(standings), wallRows*wallColumns)]
	lines := make([]app.UI, len(standings))
	for i, line := range standings {
		lines[i] = app.Li().Class(widget.When(line.Points > 0, "rank-"+strconv.Itoa(line.Rank))).Body(
			app.Span().Class("step").Text(line.Rank),
			app.Strong().Text(c.Label(line.Entrant)),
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
	return app.Div().Class("tournament-wall", "columns-"+strconv.Itoa(columns)).DataSet("testid", "tournament-wall").Body(lists...)
}
