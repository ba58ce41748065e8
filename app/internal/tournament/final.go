package tournament

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// final shows the bracket, or the leg that is being watched.
func (s *Screen) final() app.UI {
	bracket := s.contest.Bracket()
	switch {
	case s.watching():
		return s.legView()
	case s.contest.Finalists == 0:
		return waiting(i18n.T("tournament.final.off"))
	case len(bracket.Stages) == 0:
		return waiting(i18n.T("tournament.final.none", s.contest.Finalists))
	}
	var stages []app.UI
	for _, ties := range bracket.Stages {
		cards := make([]app.UI, len(ties))
		for i, tie := range ties {
			cards[i] = s.tieCard(tie)
		}
		stages = append(stages, app.Section().Body(app.H3().Text(stageName(len(ties))), app.Ol().Body(cards...)))
	}
	return app.Article().Class("tournament-final").Body(
		widget.Slot(bracket.Champion != arena.Undecided, func() app.UI {
			return app.P().Class("tournament-champion").DataSet("testid", "tournament-champion").DataSet("value", s.label(bracket.Champion)).Body(
				widget.Icon("trophy"), app.Strong().Text(i18n.T("tournament.final.champion", s.label(bracket.Champion))),
			)
		}),
		app.Div().Class("tournament-bracket").Body(stages...),
		widget.Note(i18n.T("tournament.final.about")),
	)
}

func stageName(ties int) string {
	switch ties {
	case 1:
		return i18n.T("tournament.stage.final")
	case 2:
		return i18n.T("tournament.stage.semi")
	case 4:
		return i18n.T("tournament.stage.quarter")
	}
	return i18n.T("tournament.stage.sixteen")
}

func (s *Screen) tieCard(tie arena.Tie) app.UI {
	var parts, replays []app.UI
	for side, entrant := range tie.Sides {
		won := entrant == tie.Winner && entrant != arena.Undecided
		parts = append(parts, s.side(entrant, widget.When(tie.Played > 0, grouped(tie.Minerals[side])), won))
	}
	for leg := range tie.Played {
		replays = append(replays, s.replayButton(legName(leg), tie.Legs[leg]))
	}
	return app.Li().Body(app.Div().Class("tournament-tie").Body(append(parts, widget.Row(replays...))...))
}

// side is one line of a tie.
func (s *Screen) side(entrant int, minerals string, won bool) app.UI {
	name := i18n.T("tournament.final.open")
	if entrant != arena.Undecided {
		name = s.label(entrant)
	}
	return app.Div().Class("side", widget.When(won, "won")).Body(
		app.Span().Text(name),
		widget.Slot(won, func() app.UI { return widget.Icon("check") }),
		app.Span().Class("unseen").Text(widget.When(won, i18n.T("tournament.final.through"))),
		app.Span().Text(minerals),
	)
}

func legName(leg int) string {
	if leg == 0 {
		return i18n.T("tournament.leg.first")
	}
	return i18n.T("tournament.leg.second")
}
