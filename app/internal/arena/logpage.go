package arena

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// The settings that say how matches are shown.
const (
	speedSetting  = "arena-speed"
	trailsSetting = "arena-trails"
)

func (d *desk) restoreView() {
	if speed, err := strconv.Atoi(page.Tab().Store.Setting(speedSetting)); err == nil && slices.Contains(speeds[:], speed) {
		d.player.speed = slices.Index(speeds[:], speed)
	}
	d.player.view.Trails = page.Tab().Store.Setting(trailsSetting) != "0"
}

func (d *desk) setSpeed(index int) {
	d.player.setSpeed(index)
	page.Tab().Store.SetSetting(speedSetting, strconv.Itoa(speeds[index]))
}

func (d *desk) setTrails(on bool) {
	d.player.view.Trails = on
	d.player.fetch()
	page.Tab().Store.SetSetting(trailsSetting, widget.When(!on, "0"))
}

func (d *desk) logPage() []app.UI {
	p := d.player
	if len(d.lineup.Seats) == 0 {
		return []app.UI{widget.Note(i18n.T("arena.stage.empty"))}
	}
	troubled := p.outcome != nil && len(p.outcome.Troubles) > 0
	return []app.UI{
		widget.Slot(p.stale, func() app.UI {
			return app.Div().Class("arena-card arena-bar").Body(
				widget.Note(i18n.T("arena.log.stale")), action(i18n.T("arena.code.run"), "play", "", d.run),
			)
		}),
		widget.Slot(p.outcome != nil, func() app.UI { return &chart{Desk: d, Chapter: p.chapter, Round: p.round()} }),
		widget.Slot(troubled, func() app.UI { return &troubleList{Desk: d, Chapter: p.chapter} }),
		app.Div().Class("arena-heading").Body(
			app.H2().Text(i18n.T("arena.stage.round", d.loggedRound())),
			widget.Checkbox{Label: i18n.T("arena.log.trails"), Checked: p.view.Trails, TestID: "arena-trails", OnChange: d.setTrails}.UI(),
		),
		app.Div().Class("arena-turns").DataSet("testid", "arena-log").Body(d.turns()...),
		d.console(),
	}
}

// loggedRound is the round whose commands the frame holds.
func (d *desk) loggedRound() int {
	if stop := d.player.stop; stop != nil {
		return stop.Round
	}
	return d.player.frame.Round
}

// turns shows each rover's commands of the round.
func (d *desk) turns() []app.UI {
	p := d.player
	var turns []app.UI
	for seat, r := range p.frame.Rovers {
		var lines []app.UI
		for _, entry := range p.frame.Log {
			if entry.Seat == seat {
				lines = append(lines, d.logLine(entry, "", nil))
			}
		}
		quiet := i18n.T("arena.log.no-commands")
		if r.Out != nil {
			quiet = i18n.Message(r.Out)
		} else if d.loggedRound() == 0 {
			quiet = i18n.T("arena.log.not-begun")
		}
		turns = append(turns, app.Div().Class("arena-turn").Body(
			app.Div().Class("arena-bar").Body(
				board.Badge(seat), app.H3().Text(r.Name),
				tool(i18n.T("arena.log.step-through", r.Name), iconBug, "arena-step-through", r.Out != nil || p.errorAt(seat) != nil, func() {
					d.stepThrough(d.loggedRound(), seat)
				}),
			),
			app.Ul().Body(lines...),
			widget.Note(widget.When(len(lines) == 0, quiet)),
		))
	}
	return turns
}

// logLine shows an entry. A click on it calls also, and shows the line of source.
func (d *desk) logLine(entry arena.Entry, prefix string, also func()) app.UI {
	what, why := entry.Args, ""
	if entry.Command != "" {
		what = commandName(entry.Command) + "(" + entry.Args + ")"
	}
	if entry.Count > 1 {
		what += " ×" + i18n.Number(strconv.Itoa(entry.Count))
	}
	if entry.Why != nil {
		why = explain(entry.Why)
	}
	stack := entry.Stack
	if len(stack) > 0 && strings.Contains(why, stack[0]) {
		stack = stack[1:]
	}
	figures := widget.When(entry.Position.Line > 0, i18n.T("problem.line", entry.Position.Line))
	if entry.Cost != 0 {
		figures = i18n.T("arena.log.energy", strings.Replace(widget.When(entry.Cost < 0, "+")+strconv.Itoa(-entry.Cost), "-", "−", 1)) + "\n" + figures
	}
	return app.Li().Body(choice("arena-message "+string(entry.Kind), "arena-entry", func() {
		if also != nil {
			also()
		}
		if entry.Position.Line > 0 && entry.Seat < len(d.lineup.Seats) {
			d.visitLine(d.lineup.Seats[entry.Seat], entry.Position)
		}
	},
		kindIcon(entry.Kind),
		app.Span().Class("arena-captioned").Body(
			app.Strong().Text(prefix), app.Code().Text(what), app.Span().Text(why),
			app.Small().Class("arena-stack").Text(strings.Join(stack, "\n")),
		),
		app.Small().Class("arena-figures").Text(figures),
	))
}

// commandName gives a command's name in the user's language.
func commandName(german string) string {
	if i18n.Current() != "de" {
		for _, call := range arena.API(arena.RuleSet{}) {
			if call.German == german {
				return call.English
			}
		}
	}
	return german
}

// kindIcon shows the kind of an entry by shape and in words, since its colour alone would not do.
func kindIcon(kind arena.EntryKind) app.UI {
	icon := "warning"
	switch kind {
	case arena.Done:
		icon = "check"
	case arena.Failed, arena.Error:
		icon = "close"
	case arena.Ignored:
		icon = "minus"
	case arena.Said:
		icon = "M4 5h16v11H10l-4 4v-4H4z"
	case arena.Out:
		icon = "stop"
	}
	name := i18n.T("arena.log.kind." + string(kind))
	return app.Span().Class("arena-kind").Attr("title", name).Body(widget.Icon(icon), app.Span().Class("unseen").Text(name+" "))
}

// troubleList shows the first occurrence of each warning, foul and error. It does not change from round to round.
type troubleList struct {
	app.Compo
	Desk    *desk
	Chapter int
}

func (t *troubleList) Render() app.UI {
	d := t.Desk
	var lines []app.UI
	if outcome := d.player.outcome; outcome != nil {
		for _, entry := range outcome.Troubles {
			who := d.player.setup.Rovers[entry.Seat].Class + " · " + i18n.T("arena.stage.round", entry.Round)
			lines = append(lines, d.logLine(entry, who, func() { d.player.jump(entry.Round) }))
		}
	}
	return widget.Section(i18n.T("arena.result.troubles", len(lines)), true, app.Ul().Class("arena-messages").DataSet("testid", "arena-trouble-list").Body(lines...))
}

func (d *desk) console() app.UI {
	p := d.player
	whose := widget.Select{
		Label: i18n.T("arena.log.console"), Value: strconv.Itoa(p.view.Console), TestID: "arena-console-seat",
		Options: []widget.Option{{Value: "-1", Label: i18n.T("arena.log.everybody")}},
		OnChange: func(value string) {
			p.view.Console, _ = strconv.Atoi(value) // it is one of the options
			p.fetch()
		},
	}
	for seat, r := range d.lineup.Seats {
		whose.Options = append(whose.Options, widget.Option{Value: strconv.Itoa(seat), Label: strconv.Itoa(seat+1) + " · " + r.Name()})
	}
	return widget.Stack(
		whose.UI(),
		widget.Slot(p.frame.Console != "", func() app.UI {
			return app.Div().Class("arena-console").TabIndex(0).Role("group").Aria("label", i18n.T("arena.log.console")).Body(
				app.Pre().DataSet("testid", "arena-console").Text(p.frame.Console),
			)
		}),
		widget.Note(widget.When(p.frame.Console == "", i18n.T("arena.log.silent"))+widget.When(p.frame.ConsoleCut, i18n.T("arena.log.cut"))),
	)
}
