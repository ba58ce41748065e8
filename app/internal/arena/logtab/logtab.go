// Package logtab is the arena's Log tab: the chart of the match, what went wrong in it, each round's commands, and the console.
package logtab

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Page renders the tab.
func Page(v *view.View) []app.UI {
	p := v.Player
	if len(v.Lineup().Seats) == 0 {
		return []app.UI{widget.Note(i18n.T("arena.stage.empty"))}
	}
	var turns []app.UI
	names := v.Names()
	for seat, r := range p.Frame.Rovers {
		turns = append(turns, turn(v, seat, names[seat], r))
	}
	troubled := p.Outcome != nil && len(p.Outcome.Troubles) > 0
	return []app.UI{
		widget.Slot(p.Stale, func() app.UI {
			return app.Div().Class("arena-card arena-bar").Body(
				widget.Note(i18n.T("arena.log.stale")), view.Action(i18n.T("arena.code.run"), "play", "", v.RunMatch),
			)
		}),
		widget.Slot(p.Outcome != nil, func() app.UI { return &chart{Player: p, Names: v.Names(), Revision: p.Revision, Round: p.Round()} }),
		widget.Slot(troubled, func() app.UI { return &troubleList{View: v, Revision: p.Revision} }),
		app.Div().Class("arena-heading").Body(
			app.H2().Text(i18n.T("arena.stage.round", p.Frame.Round)),
			widget.Checkbox{Label: i18n.T("arena.log.trails"), Checked: p.View.Trails, TestID: "arena-trails", OnChange: v.SetTrails}.UI(),
		),
		app.Div().Class("arena-turns").DataSet("testid", "arena-log").Body(turns...),
		console(v),
	}
}

// turn shows one rover's commands of the round.
func turn(v *view.View, seat int, name string, r arena.RoverState) app.UI {
	p := v.Player
	var lines []app.UI
	for _, entry := range p.Frame.Log {
		if entry.Seat == seat {
			lines = append(lines, logLine(v, entry, "", func() {}))
		}
	}
	quiet := i18n.T("arena.log.no-commands")
	if r.Out != nil {
		quiet = i18n.Message(r.Out)
	} else if p.Frame.Round == 0 {
		quiet = i18n.T("arena.log.not-begun")
	}
	idle := r.Out != nil || p.CompileError(seat) != nil
	return app.Div().Class("arena-turn").Body(
		app.Div().Class("arena-bar").Body(
			board.Badge(seat), app.H3().Text(name),
			view.Tool(i18n.T("arena.log.step-through", name), view.IconBug, "arena-step-through", idle, func() {
				p.Debugger.Enter(p.Frame.Round, seat)
			}),
		),
		app.Ul().Body(lines...),
		widget.Note(widget.When(len(lines) == 0, quiet)),
	)
}

// logLine shows an entry. A click on it calls first, and then shows the line of source.
func logLine(v *view.View, entry arena.Entry, prefix string, first func()) app.UI {
	what, why := entry.Args, ""
	if entry.Command != "" {
		what = commandName(entry.Command) + "(" + entry.Args + ")"
	}
	if entry.Count > 1 {
		what += " ×" + i18n.Number(strconv.Itoa(entry.Count))
	}
	if entry.Why != nil {
		why = view.Explain(entry.Why)
	}
	stack := entry.Stack
	if len(stack) > 0 && strings.Contains(why, stack[0]) {
		stack = stack[1:]
	}
	showSource := func() {
		first()
		if seats := v.Lineup().Seats; entry.Position.Line > 0 && entry.Seat < len(seats) {
			v.Editor.GoTo(seats[entry.Seat], entry.Position)
		}
	}
	return app.Li().Body(view.Choice("arena-message "+string(entry.Kind), "arena-entry", showSource,
		view.KindIcon(entry.Kind),
		app.Span().Class("arena-captioned").Body(
			app.Strong().Text(prefix), app.Code().Text(what), app.Span().Text(why),
			app.Small().Class("arena-stack").Text(strings.Join(stack, "\n")),
		),
		app.Small().Class("arena-figures").Text(figures(entry)),
	))
}

// figures gives an entry's change of energy and its line.
func figures(entry arena.Entry) string {
	line := widget.When(entry.Position.Line > 0, i18n.T("problem.line", entry.Position.Line))
	switch {
	case entry.Cost > 0:
		return i18n.T("arena.log.energy", "−"+strconv.Itoa(entry.Cost)) + "\n" + line
	case entry.Cost < 0:
		return i18n.T("arena.log.energy", "+"+strconv.Itoa(-entry.Cost)) + "\n" + line
	}
	return line
}

// commandName gives a command's name in the user's language.
func commandName(german string) string {
	if i18n.Current() != i18n.German {
		for _, call := range arena.API(arena.RuleSet{}) {
			if call.German == german {
				return call.English
			}
		}
	}
	return german
}

// troubleList shows the first occurrence of each warning, foul and error. It does not change from round to round.
type troubleList struct {
	app.Compo
	View     *view.View
	Revision int
}

func (t *troubleList) Render() app.UI {
	p := t.View.Player
	var lines []app.UI
	if p.Outcome != nil {
		names := t.View.Names()
		for _, entry := range p.Outcome.Troubles {
			who := names[entry.Seat] + " · " + i18n.T("arena.stage.round", entry.Round)
			lines = append(lines, logLine(t.View, entry, who, func() { p.Jump(entry.Round) }))
		}
	}
	list := app.Ul().Class("arena-messages").DataSet("testid", "arena-trouble-list").Body(lines...)
	return widget.Section(i18n.T("arena.result.troubles", len(lines)), true, list)
}

func console(v *view.View) app.UI {
	p := v.Player
	whose := widget.Select{
		Label: i18n.T("arena.log.console"), Value: strconv.Itoa(p.View.Console), TestID: "arena-console-seat",
		Options: []widget.Option{{Value: strconv.Itoa(player.Everybody), Label: i18n.T("arena.log.everybody")}},
		OnChange: func(value string) {
			seat, _ := strconv.Atoi(value) // it is one of the options
			p.ShowConsole(seat)
		},
	}
	for seat, name := range v.Names() {
		whose.Options = append(whose.Options, widget.Option{Value: strconv.Itoa(seat), Label: strconv.Itoa(seat+1) + " · " + name})
	}
	return widget.Stack(
		whose.UI(),
		widget.Slot(p.Frame.Console != "", func() app.UI {
			return app.Div().Class("arena-console").TabIndex(0).Role("group").Aria("label", i18n.T("arena.log.console")).Body(
				app.Pre().DataSet("testid", "arena-console").Text(p.Frame.Console),
			)
		}),
		widget.Note(widget.When(p.Frame.Console == "", i18n.T("arena.log.silent"))+widget.When(p.Frame.ConsoleCut, i18n.T("arena.log.cut"))),
	)
}
