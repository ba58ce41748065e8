package tournament

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/tournament/internal/contest"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

const (
	anybody     = -1
	matchesPage = 40
)

// listing is the dialog with an entrant's matches.
type listing struct {
	of             *contest.Contest
	entrant, rival int
	matches        []contest.Match
	shown          int
}

func (s *Screen) list(entrant, rival int) {
	who := []int{entrant}
	if rival != anybody {
		who = append(who, rival)
	}
	s.listing = &listing{s.contest, entrant, rival, s.contest.MatchesOf(who...), matchesPage}
}

func (s *Screen) matchesDialog() app.UI {
	l := s.listing
	rivals := widget.Select{
		Label: i18n.T("tournament.matches.against"), Value: strconv.Itoa(l.rival), TestID: "tournament-rival",
		Options: []widget.Option{{Value: strconv.Itoa(anybody), Label: i18n.T("tournament.matches.anybody")}},
		OnChange: func(value string) {
			rival, _ := strconv.Atoi(value)
			s.list(l.entrant, rival)
		},
	}
	for _, rival := range s.contest.Players() {
		if rival != l.entrant {
			rivals.Options = append(rivals.Options, widget.Option{Value: strconv.Itoa(rival), Label: s.label(rival)})
		}
	}
	var lines []app.UI
	for _, m := range l.matches[:min(l.shown, len(l.matches))] {
		lines = append(lines, s.matchLine(m))
	}
	return widget.Dialog{
		Title: i18n.T("tournament.matches.of", s.label(l.entrant)), Wide: true, OnClose: func() { s.listing = nil },
		Body: []app.UI{
			rivals.UI(),
			widget.Note(i18n.T("tournament.matches.count", len(l.matches))),
			app.Ul().Class("tournament-matches").Body(lines...),
			widget.Slot(l.shown < len(l.matches), func() app.UI {
				return widget.Button{Label: i18n.T("tournament.matches.more"), OnClick: func() { l.shown *= 2 }}.UI()
			}),
		},
	}.UI()
}

func (s *Screen) matchLine(m contest.Match) app.UI {
	best := slices.Max(m.Minerals)
	scores := make([]app.UI, len(m.Seats))
	for seat, entrant := range m.Seats {
		text := s.label(entrant) + " " + grouped(m.Minerals[seat])
		if slices.Contains(m.Faulty, seat) {
			text += " (" + i18n.T("tournament.matches.faulty") + ")"
		}
		scores[seat] = app.Span().Class(widget.When(best > 0 && m.Minerals[seat] == best, "won")).Text(text)
	}
	return app.Li().Body(
		app.Div().Body(
			widget.Row(scores...),
			widget.Note(i18n.T("tournament.matches.where", mapTitle(s.contest.Maps[m.Map]), m.Seed)),
		),
		s.replayButton(i18n.T("tournament.replay"), m.Fixture),
	)
}

func (s *Screen) replayButton(label string, f arena.Fixture) app.UI {
	return widget.Button{Label: label, Icon: "play", TestID: "tournament-replay", OnClick: func() {
		c := s.contest
		visit(arenalink.Payload{Kind: arenalink.Match, Map: c.Maps[f.Map], Rules: c.Rules, Seed: f.Seed, Rovers: c.Rovers(f)})
	}}.UI()
}

// visit opens something in the arena. The browser's Back returns here.
func visit(p arenalink.Payload) {
	to, err := arenalink.Link(p, p.Kind == arenalink.Match)
	if err != nil {
		page.Tab().Notices.Refuse(err)
		return
	}
	browser.Visit(to)
}
