package entrants

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/board"
	"tickwerk/app/internal/handins"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/tournament/model"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// welcome stands in place of an empty list.
func (v *View) welcome(m *model.Model) app.UI {
	return app.Div().Class("tournament-welcome").Body(
		widget.Stack(
			app.H3().Text(i18n.T("tournament.welcome")),
			app.P().Text(i18n.T("tournament.welcome.how")),
			widget.Row(v.openButtons(m)...),
			widget.Note(i18n.T("tournament.welcome.try")),
			widget.Row(extraButtons(m)...),
		),
		&poster{},
	)
}

func (v *View) openButtons(m *model.Model) []app.UI {
	return handins.Buttons("tournament", m.League.Running(), m.Roster.TakeFiles, &v.paste)
}

func extraButtons(m *model.Model) []app.UI {
	button := func(key, testID string, take func()) app.UI {
		return widget.Button{Label: i18n.T(key), Icon: "plus", Disabled: m.League.Running(), TestID: testID, OnClick: take}.UI()
	}
	return []app.UI{
		button("tournament.builtins", "tournament-builtins", m.Roster.TakeBuiltins),
		button("tournament.own", "tournament-own", m.Roster.TakeOwn),
	}
}

// poster is the picture beside the welcome: four rovers at the start.
type poster struct {
	app.Compo
	state *arena.State
}

func (p *poster) Render() app.UI {
	if p.state == nil {
		m, _, _ := arena.ParseMap(">..G..V\n.HH..G.\nG.G.H..\n..H.G.G\n.G..HH.\n^..G..<")
		p.state = &arena.State{Board: m.Board(1), Rovers: []arena.RoverState{
			{X: 1, Y: 0, Facing: arena.East}, {X: 6, Y: 1, Facing: arena.South},
			{X: 0, Y: 4, Facing: arena.North}, {X: 4, Y: 5, Facing: arena.West},
		}}
	}
	return app.Div().Class("tournament-poster").Body(&board.Board{State: p.state})
}
