// Package meetings shows who beat whom in a tournament.
package meetings

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/common"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// side is the most rows and columns of the head-to-head table that are shown at once.
const side = 32

// Table is the head-to-head table. Its zero value shows the first ranks.
type Table struct {
	first [2]int // the first rank in its rows and in its columns
}

// UI renders the table. A press on a name or a cell calls listMatches.
func (t *Table) UI(c *contest.Contest, listMatches func(entrants ...int)) app.UI {
	standings := c.Standings()
	if c.Played() == 0 {
		return common.Waiting(i18n.T("tournament.meetings.none"))
	}
	part := func(axis int) []arena.Standing {
		if t.first[axis] >= len(standings) {
			t.first[axis] = 0
		}
		return standings[t.first[axis]:min(t.first[axis]+side, len(standings))]
	}
	head := []app.UI{app.Td()}
	for _, rival := range part(1) {
		head = append(head, app.Th().Scope("col").Body(app.Span().Text(c.Label(rival.Entrant))))
	}
	var rows []app.UI
	for _, line := range part(0) {
		name := common.NameButton(c.Label(line.Entrant), func() { listMatches(line.Entrant) })
		cells := []app.UI{app.Th().Scope("row").Body(name)}
		for _, rival := range part(1) {
			cells = append(cells, cell(c.Between(line.Entrant, rival.Entrant)))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	// One handler serves all cells. The keyboard reaches the same matches through the names.
	pick := func(_ app.Context, e app.Event) {
		if target := e.Get("target"); target.Call("matches", "td.met").Bool() {
			row, column := target.Get("parentElement").Get("sectionRowIndex").Int(), target.Get("cellIndex").Int()-1
			listMatches(part(0)[row].Entrant, part(1)[column].Entrant)
		}
	}
	return widget.Stack(
		widget.Note(i18n.T("tournament.meetings.about")),
		widget.Slot(len(standings) > side, func() app.UI {
			return widget.Row(
				t.rankChoice(0, i18n.T("tournament.meetings.rows"), len(standings)),
				t.rankChoice(1, i18n.T("tournament.meetings.columns"), len(standings)),
			)
		}),
		app.Table().Class("tournament-meetings").DataSet("testid", "tournament-meetings").Body(
			app.THead().Body(app.Tr().Body(head...)),
			app.TBody().On("click", pick, widget.Fresh()).Body(rows...),
		),
	)
}

func cell(m arena.Meetings) app.UI {
	if m == (arena.Meetings{}) {
		return app.Td().Text("")
	}
	class := "met"
	if m.Ahead > m.Behind {
		class = "met ahead"
	} else if m.Ahead < m.Behind {
		class = "met behind"
	}
	return app.Td().Class(class).Text(strconv.Itoa(m.Ahead) + ":" + strconv.Itoa(m.Behind))
}

func (t *Table) rankChoice(axis int, label string, ranks int) app.UI {
	choice := widget.Select{
		Label: label, Value: strconv.Itoa(t.first[axis]),
		OnChange: func(first string) { t.first[axis], _ = strconv.Atoi(first) },
	}
	for first := 0; first < ranks; first += side {
		choice.Options = append(choice.Options, widget.Option{
			Value: strconv.Itoa(first), Label: i18n.T("tournament.meetings.ranks", first+1, min(first+side, ranks)),
		})
	}
	return choice.UI()
}
