package tournament

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// meetingsSide is the most rows and columns of the head-to-head table that are shown at once.
const meetingsSide = 32

// meetings is the head-to-head table.
func (s *Screen) meetings() app.UI {
	standings := s.contest.Standings()
	if s.contest.Played() == 0 {
		return waiting(i18n.T("tournament.meetings.none"))
	}
	part := func(axis int) []arena.Standing {
		if s.rivals[axis] >= len(standings) {
			s.rivals[axis] = 0
		}
		return standings[s.rivals[axis]:min(s.rivals[axis]+meetingsSide, len(standings))]
	}
	head := []app.UI{app.Td()}
	for _, rival := range part(1) {
		head = append(head, app.Th().Scope("col").Body(app.Span().Text(s.label(rival.Entrant))))
	}
	var rows []app.UI
	for _, line := range part(0) {
		cells := []app.UI{app.Th().Scope("row").Body(s.nameButton(line.Entrant))}
		for _, rival := range part(1) {
			cells = append(cells, meetingCell(s.contest.Between(line.Entrant, rival.Entrant)))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	// One handler serves all cells. The keyboard reaches the same matches through the names.
	pick := func(_ app.Context, e app.Event) {
		if cell := e.Get("target"); cell.Call("matches", "td.met").Bool() {
			row, column := cell.Get("parentElement").Get("sectionRowIndex").Int(), cell.Get("cellIndex").Int()-1
			s.list(part(0)[row].Entrant, part(1)[column].Entrant)
		}
	}
	return widget.Stack(
		widget.Note(i18n.T("tournament.meetings.about")),
		widget.Slot(len(standings) > meetingsSide, func() app.UI {
			return widget.Row(s.rankChoice(0, i18n.T("tournament.meetings.rows")), s.rankChoice(1, i18n.T("tournament.meetings.columns")))
		}),
		app.Table().Class("tournament-meetings").DataSet("testid", "tournament-meetings").Body(
			app.THead().Body(app.Tr().Body(head...)),
			app.TBody().On("click", pick, widget.Fresh()).Body(rows...),
		),
	)
}

func meetingCell(m arena.Meetings) app.UI {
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

func (s *Screen) rankChoice(axis int, label string) app.UI {
	choice := widget.Select{
		Label: label, Value: strconv.Itoa(s.rivals[axis]),
		OnChange: func(first string) { s.rivals[axis], _ = strconv.Atoi(first) },
	}
	for first, n := 0, len(s.contest.Standings()); first < n; first += meetingsSide {
		choice.Options = append(choice.Options, widget.Option{
			Value: strconv.Itoa(first), Label: i18n.T("tournament.meetings.ranks", first+1, min(first+meetingsSide, n)),
		})
	}
	return choice.UI()
}
