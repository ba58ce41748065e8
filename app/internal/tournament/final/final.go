// Package final shows a tournament's knock-out final: the bracket, and the leg that is being watched.
package final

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

// View shows the bracket, or the leg that is being watched.
func View(m *model.Model) app.UI {
	c := m.Contest()
	bracket := c.Bracket()
	switch {
	case m.Final.Leg() != nil:
		return legView(m)
	case c.Finalists == 0:
		return common.Waiting(i18n.T("tournament.final.off"))
	case len(bracket.Stages) == 0:
		return common.Waiting(i18n.T("tournament.final.none", c.Finalists))
	}
	var stages []app.UI
	for _, ties := range bracket.Stages {
		cards := make([]app.UI, len(ties))
		for i, tie := range ties {
			cards[i] = tieCard(m, tie)
		}
		stages = append(stages, app.Section().Body(app.H3().Text(contest.StageName(len(ties))), app.Ol().Body(cards...)))
	}
	return app.Article().Class("tournament-final", "stages-"+strconv.Itoa(len(stages))).Body(
		common.Champion(m),
		app.Div().Class("tournament-bracket").Body(stages...),
		widget.Note(i18n.T("tournament.final.about")),
	)
}

func tieCard(m *model.Model, tie arena.Tie) app.UI {
	c := m.Contest()
	var parts, replays []app.UI
	for i, entrant := range tie.Sides {
		won := entrant == tie.Winner && entrant != arena.Undecided
		parts = append(parts, side(c, entrant, widget.When(tie.Played > 0, common.Number(tie.Minerals[i])), won))
	}
	for leg := range tie.Played {
		replays = append(replays, common.ReplayButton(m, contest.LegName(leg), tie.Legs[leg]))
	}
	return app.Li().Body(app.Div().Class("tournament-tie").Body(append(parts, widget.Row(replays...))...))
}

// side is one line of a tie.
func side(c *contest.Contest, entrant int, minerals string, won bool) app.UI {
	name := i18n.T("tournament.final.open")
	if entrant != arena.Undecided {
		name = c.Label(entrant)
	}
	return app.Div().Class("side", widget.When(won, "won")).Body(
		app.Span().Text(name),
		widget.Slot(won, func() app.UI { return widget.Icon("check") }),
		app.Span().Class("unseen").Text(widget.When(won, i18n.T("tournament.final.through"))),
		app.Span().Text(minerals),
	)
}
