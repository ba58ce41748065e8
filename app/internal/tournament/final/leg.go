package final

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/common"
	"tickwerk/app/internal/tournament/model"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/app/internal/widget"
)

func legView(m *model.Model) app.UI {
	c, leg := m.Contest(), m.Final.Leg()
	if leg.State == nil {
		return common.Waiting(i18n.T("tournament.leg.loading"))
	}
	// The class knows its rovers by their labels: many have kept the template's name.
	state, ownNames := *leg.State, make([]string, len(leg.State.Rovers))
	state.Rovers = slices.Clone(state.Rovers)
	for seat := range state.Rovers {
		rover := &state.Rovers[seat]
		if label := c.Label(leg.Fixture.Seats[seat]); label != rover.Name {
			ownNames[seat], rover.Name = rover.Name, label
		}
	}
	versus := i18n.T("tournament.leg.versus", state.Rovers[0].Name, state.Rovers[1].Name)
	score := func(i int) app.UI { return side(c, leg.Tie.Sides[i], common.Number(leg.Score(i)), false) }
	return app.Section().Class("tournament-leg").Aria("label", versus).Body(
		app.Div().Class("tournament-field").Body(
			&board.Board{State: &state, Glide: int(m.Final.Interval().Milliseconds()), Label: versus, Handle: "tournament-board"},
		),
		widget.Stack(
			app.H3().Text(contest.StageName(leg.Ties)+" · "+contest.LegName(leg.Tie.Played)),
			&board.Scoreboard{State: &state, Battery: c.Rules.Battery, Authors: ownNames},
			widget.Note(i18n.T("tournament.leg.score")),
			app.Div().Class("tournament-tie").Body(score(0), score(1)),
			app.P().Class("tournament-verdict").Role("status").Text(verdict(c, leg)),
		),
	)
}

func verdict(c *contest.Contest, leg *model.Leg) string {
	if !leg.Over() || leg.Tie.Played == 0 {
		return widget.When(leg.Over(), i18n.T("tournament.leg.swap"))
	}
	winner := leg.Tie.Sides[0]
	if leg.Score(1) > leg.Score(0) {
		winner = leg.Tie.Sides[1]
	}
	if leg.Ties == 1 {
		return i18n.T("tournament.final.champion", c.Label(winner))
	}
	return i18n.T("tournament.leg.through", c.Label(winner))
}
