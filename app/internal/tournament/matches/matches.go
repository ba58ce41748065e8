// Package matches lists an entrant's matches, each with its replay.
package matches

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/common"
	"tickwerk/app/internal/tournament/model"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/app/internal/widget"
)

// firstLines is how many matches are listed until more are asked for.
const firstLines = 40

// Dialog is the list. Its zero value is closed.
type Dialog struct {
	of       *contest.Contest
	entrants []int // one, and perhaps a rival
	matches  []contest.Match
	shown    int
}

// Open lists the matches of an entrant, or those against a rival.
func (d *Dialog) Open(c *contest.Contest, entrants ...int) {
	*d = Dialog{of: c, entrants: entrants, matches: c.MatchesOf(entrants...), shown: firstLines}
}

// UI renders the dialog while it is open and its tournament is unchanged.
func (d *Dialog) UI(m *model.Model) app.UI {
	return widget.Slot(d.of == m.Contest(), func() app.UI {
		var lines []app.UI
		for _, match := range d.matches[:min(d.shown, len(d.matches))] {
			lines = append(lines, line(m, match))
		}
		return widget.Dialog{
			Title: i18n.T("tournament.matches.of", d.of.Label(d.entrants[0])), Wide: true, OnClose: func() { *d = Dialog{} },
			Body: []app.UI{
				d.rivals(),
				widget.Note(i18n.T("tournament.matches.count", len(d.matches))),
				app.Ul().Class("tournament-matches").Body(lines...),
				widget.Slot(d.shown < len(d.matches), func() app.UI {
					return widget.Button{Label: i18n.T("tournament.matches.more"), OnClick: func() { d.shown *= 2 }}.UI()
				}),
			},
		}.UI()
	})
}

func (d *Dialog) rivals() app.UI {
	entrant := d.entrants[0]
	rivals := widget.Select{
		Label: i18n.T("tournament.matches.against"), TestID: "tournament-rival",
		Options: []widget.Option{{Label: i18n.T("tournament.matches.anybody")}},
		OnChange: func(value string) {
			if rival, err := strconv.Atoi(value); err == nil {
				d.Open(d.of, entrant, rival)
			} else {
				d.Open(d.of, entrant)
			}
		},
	}
	if len(d.entrants) > 1 {
		rivals.Value = strconv.Itoa(d.entrants[1])
	}
	for _, rival := range d.of.Players() {
		if rival != entrant {
			rivals.Options = append(rivals.Options, widget.Option{Value: strconv.Itoa(rival), Label: d.of.Label(rival)})
		}
	}
	return rivals.UI()
}

func line(m *model.Model, match contest.Match) app.UI {
	c, best := m.Contest(), slices.Max(match.Minerals)
	scores := make([]app.UI, len(match.Seats))
	for seat, entrant := range match.Seats {
		text := c.Label(entrant) + " " + common.Number(match.Minerals[seat])
		if slices.Contains(match.Faulty, seat) {
			text += " (" + i18n.T("tournament.matches.faulty") + ")"
		}
		scores[seat] = app.Span().Class(widget.When(best > 0 && match.Minerals[seat] == best, "won")).Text(text)
	}
	return app.Li().Body(
		app.Div().Body(
			widget.Row(scores...),
			widget.Note(i18n.T("tournament.matches.where", contest.MapTitle(c.Maps[match.Map]), match.Seed)),
		),
		common.ReplayButton(m, i18n.T("tournament.replay"), match.Fixture),
	)
}
