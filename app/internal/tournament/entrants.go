package tournament

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/intake"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

func (s *Screen) entrants() app.UI {
	c := s.contest
	var broken, sound []app.UI // what needs the teacher comes first
	for i, e := range c.Entrants {
		if s.faultOf(e) != nil {
			broken = append(broken, s.entrantCard(i, e))
		} else {
			sound = append(sound, s.entrantCard(i, e))
		}
	}
	notes := make([]app.UI, len(s.notes))
	for i, note := range s.notes {
		notes[i] = app.Li().DataSet("testid", "tournament-note").Text(intake.Sentence(note))
	}
	return widget.Stack(
		widget.Slot(len(c.Entrants) == 0, s.welcome),
		widget.Slot(len(c.Entrants) > 0, func() app.UI { return widget.Row(append(s.intakeButtons(), s.extraButtons()...)...) }),
		widget.Slot(len(notes) > 0, func() app.UI {
			return app.Div().Class("callout").Body(app.H3().Text(i18n.T("tournament.notes")), app.Ul().Body(notes...))
		}),
		app.Ul().Class("tournament-entrants broken").Hidden(len(broken) == 0).Body(broken...),
		app.Ul().Class("tournament-entrants").Hidden(len(sound) == 0).Body(sound...),
	)
}

func (s *Screen) welcome() app.UI {
	return app.Div().Class("tournament-welcome").Body(
		widget.Stack(
			app.H3().Text(i18n.T("tournament.welcome")),
			app.P().Text(i18n.T("tournament.welcome.how")),
			widget.Row(s.intakeButtons()...),
			widget.Note(i18n.T("tournament.welcome.try")),
			widget.Row(s.extraButtons()...),
		),
		&poster{},
	)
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

func (s *Screen) intakeButtons() []app.UI {
	busy := s.pool != nil
	return []app.UI{
		widget.FileButton{Label: i18n.T("tournament.open"), Multiple: true, Disabled: busy, TestID: "tournament-open", OnFiles: s.takeFiles}.UI(),
		widget.FileButton{Label: i18n.T("tournament.open-folder"), Folder: true, Disabled: busy, TestID: "tournament-folder", OnFiles: s.takeFiles}.UI(),
		widget.Button{Label: i18n.T("tournament.paste"), Icon: "link", Disabled: busy, TestID: "tournament-paste", OnClick: func() { s.pasting = true }}.UI(),
	}
}

func (s *Screen) extraButtons() []app.UI {
	busy := s.pool != nil
	return []app.UI{
		widget.Button{Label: i18n.T("tournament.builtins"), Icon: "plus", Disabled: busy, TestID: "tournament-builtins", OnClick: s.takeBuiltins}.UI(),
		widget.Button{Label: i18n.T("tournament.own"), Icon: "plus", Disabled: busy, TestID: "tournament-own", OnClick: s.takeOwn}.UI(),
	}
}

func (s *Screen) entrantCard(i int, e arena.Entrant) app.UI {
	fault, busy := s.faultOf(e), s.pool != nil
	about := e.Rover.Class
	if helpers := len(e.Rover.Files) - 1; helpers > 0 {
		about += " · " + i18n.T("tournament.entrant.helpers", helpers)
	}
	if e.Sample {
		about += " · " + i18n.T("tournament.entrant.sample")
	}
	return app.Li().Class("tournament-entrant", widget.When(e.Benched, "benched")).
		DataSet("testid", "tournament-entrant").DataSet("value", e.Label).Body(
		widget.Checkbox{
			Label: i18n.T("tournament.entrant.plays", e.Label), Checked: !e.Benched, Disabled: busy || fault != nil,
			TestID:   "tournament-plays-" + strconv.Itoa(i),
			OnChange: func(plays bool) { s.revise(func(c *draft) { c.Entrants[i].Benched = !plays }) },
		}.UI(),
		widget.TextField{
			Label: i18n.T("tournament.entrant.label", e.Label), HideLabel: true, Value: e.Label,
			TestID:   "tournament-label-" + strconv.Itoa(i),
			OnCommit: func(label string) { s.contest.Relabel(i, label); s.save() },
		}.UI(),
		widget.Button{
			Label: i18n.T("tournament.entrant.source", e.Label), Icon: "code", IconOnly: true, Quiet: true,
			OnClick: func() { visit(arenalink.Payload{Kind: arenalink.Rover, Rovers: []arena.Rover{e.Rover}}) },
		}.UI(),
		widget.Button{
			Label: i18n.T("tournament.entrant.remove", e.Label), Icon: "trash", IconOnly: true, Quiet: true, Disabled: busy,
			TestID: "tournament-remove-" + strconv.Itoa(i), OnClick: func() { s.remove(i) },
		}.UI(),
		widget.Note(about),
		widget.Slot(fault != nil, func() app.UI {
			return app.P().Class("tournament-fault").DataSet("testid", "tournament-fault").Text(i18n.Problem(fault))
		}),
	)
}

func (s *Screen) remove(i int) {
	before := s.contest
	if s.revise(func(c *draft) { c.Entrants = slices.Delete(c.Entrants, i, i+1) }) && before.Played() == 0 {
		s.offerUndo(i18n.T("tournament.removed", before.Entrants[i].Label), before)
	}
}

func (s *Screen) pasteDialog() app.UI {
	enter := func() {
		s.takeLinks(s.pasted)
		s.pasting, s.pasted = false, ""
	}
	return widget.Dialog{
		Title: i18n.T("tournament.paste"), OnClose: func() { s.pasting, s.pasted = false, "" },
		Body: []app.UI{
			app.P().Text(i18n.T("tournament.paste.how")),
			app.Textarea().Rows(8).AutoFocus(true).Spellcheck(false).Aria("label", i18n.T("tournament.paste")).DataSet("testid", "tournament-links").
				OnInput(func(ctx app.Context, _ app.Event) { s.pasted = ctx.JSSrc().Get("value").String() }),
		},
		Actions: []app.UI{
			widget.Button{Label: i18n.T("tournament.paste.add"), Primary: true, Disabled: s.pasted == "", TestID: "tournament-add-links", OnClick: enter}.UI(),
		},
	}.UI()
}
