package board

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Store is one of a rover's three stores.
type Store string

// The stores. Each is also a CSS class and the end of its catalogue key.
const (
	Energy   Store = "energy"
	Water    Store = "water"
	Minerals Store = "minerals"
)

// Label returns the store's name.
func (s Store) Label() string { return i18n.T("arena.store." + string(s)) }

// Icon returns the store's sign, for widget.Icon.
func (s Store) Icon() string {
	switch s {
	case Energy:
		return "M13 2 5 14h6l-1 8 9-12h-6z"
	case Water:
		return "M12 3c4 5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 8 8 12 3z"
	}
	return "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11"
}

// Scoreboard lists the rovers in seat order with their stores. It also says
// where each one is, for those who cannot see the board.
type Scoreboard struct {
	app.Compo

	State   *arena.State
	Battery int      // a full battery; 0 if energy is unlimited
	Authors []string // by seat; may be short
}

// Render implements app.Composer.
func (s *Scoreboard) Render() app.UI {
	best := 0
	for _, r := range s.State.Rovers {
		best = max(best, r.Minerals)
	}
	cards := make([]app.UI, len(s.State.Rovers))
	for seat, r := range s.State.Rovers {
		cards[seat] = s.card(seat, r, len(cards) > 1 && best > 0 && r.Minerals == best)
	}
	list := app.Ol().Class("scoreboard", widget.When(len(cards) > 6, "crowded")).Aria("label", i18n.T("arena.score.title"))
	if len(cards) > 0 {
		list.TabIndex(0) // it may scroll
	}
	return list.Body(cards...)
}

func (s *Scoreboard) card(seat int, r arena.RoverState, leads bool) app.UI {
	name, remark := s.caption(seat)
	energy, charge := i18n.Number(strconv.Itoa(r.Energy)), r.Energy
	if s.Battery == 0 {
		energy, charge = "∞", 1
	}
	return app.Li().Class("score", SeatClass(seat), widget.When(r.Out != nil, "out")).Body(
		Badge(seat),
		app.Div().Class("score-name").Body(
			app.Strong().Text(name),
			app.Span().Class("score-lead").Attr("title", widget.When(leads, i18n.T("arena.score.leads"))).
				Body(app.If(leads, func() app.UI { return widget.Icon("trophy") })),
			app.Small().Attr("title", remark).Text(remark),
			app.Span().Class("unseen").Text(Whereabouts(r)),
		),
		app.Div().Class("score-stores").Body(
			amount(Energy, energy),
			amount(Water, i18n.Number(strconv.Itoa(r.Water))),
			amount(Minerals, i18n.Number(strconv.Itoa(r.Minerals))),
		),
		element("svg").Class("score-charge").Attr("aria-hidden", "true").Body(
			element("rect").Attr("height", "100%").Attr("width", strconv.Itoa(100*charge/max(1, s.Battery))+"%"),
		),
	)
}

// caption returns a card's name and small print. Where rovers have the same name, the author tells them apart, and so comes first.
func (s *Scoreboard) caption(seat int) (name, remark string) {
	r := s.State.Rovers[seat]
	if name = r.Name; seat < len(s.Authors) {
		remark = s.Authors[seat]
	}
	same := func(other arena.RoverState) bool { return other.Name == r.Name }
	if all := s.State.Rovers; remark != "" && (slices.ContainsFunc(all[:seat], same) || slices.ContainsFunc(all[seat+1:], same)) {
		name, remark = remark, name
	}
	if r.Out != nil {
		remark += widget.When(remark != "", " · ") + i18n.Message(r.Out)
	}
	return name, remark
}

// Labels returns what to call each seat's rover in a sentence: its author with its name, and
// also its seat if that is still not enough to tell it from another. authors may be short.
func Labels(names, authors []string) []string {
	plain := slices.Clone(names)
	for seat, author := range authors[:min(len(authors), len(names))] {
		if author != "" && author != names[seat] {
			plain[seat] = author + " (" + names[seat] + ")"
		}
	}
	labels := slices.Clone(plain)
	for seat, label := range plain {
		if slices.Contains(plain[:seat], label) || slices.Contains(plain[seat+1:], label) {
			labels[seat] += " #" + strconv.Itoa(seat+1)
		}
	}
	return labels
}

func amount(store Store, figure string) app.UI {
	return app.Span().Class("amount", string(store)).Attr("title", store.Label()).Body(
		widget.Icon(store.Icon()), app.Span().Class("unseen").Text(store.Label()), app.Span().Text(figure),
	)
}

// Whereabouts says in words where a rover is and which way it faces.
func Whereabouts(r arena.RoverState) string {
	return i18n.T("arena.score.place", r.X, r.Y, Heading(r.Facing))
}

// Heading names a point of the compass.
func Heading(f arena.Facing) string {
	return i18n.T("arena.facing." + [...]string{"east", "south", "west", "north"}[f])
}
