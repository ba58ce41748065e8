// Package common holds the small pieces that several parts of the tournament screen use.
package common

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/tournament/model"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Number writes a whole number with its digits in groups.
func Number(n int) string { return i18n.Number(strconv.Itoa(n)) }

// Waiting stands in a view that has nothing to show yet.
func Waiting(text string) app.UI {
	return app.Div().Class("tournament-waiting").Body(widget.Icon("trophy"), app.P().Text(text))
}

// Champion names the winner of the final, once there is one.
func Champion(m *model.Model) app.UI {
	champion := m.Contest().Bracket().Champion
	return widget.Slot(champion != arena.Undecided, func() app.UI {
		label := m.Contest().Label(champion)
		return app.P().Class("tournament-champion").DataSet("testid", "tournament-champion").DataSet("value", label).Body(
			widget.Icon("trophy"), app.Strong().Text(i18n.T("tournament.final.champion", label)),
		)
	})
}

// NameButton is an entrant's label, which leads to its matches.
func NameButton(label string, listMatches func()) app.UI {
	return widget.Button{Label: label, Quiet: true, TestID: "tournament-matches", OnClick: listMatches}.UI()
}

// ReplayButton opens a match in the arena.
func ReplayButton(m *model.Model, label string, f arena.Fixture) app.UI {
	return widget.Button{Label: label, Icon: "play", TestID: "tournament-replay", OnClick: func() {
		Visit(m, func() (link.Link, error) { return m.ReplayLink(f) })
	}}.UI()
}

// Visit opens a link to the arena, or says why there is none. The browser's Back returns here.
func Visit(m *model.Model, target func() (link.Link, error)) {
	if to, err := target(); err != nil {
		m.Refuse(err)
	} else {
		browser.Visit(to)
	}
}
