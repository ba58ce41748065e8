package arena

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

const tournamentLink = "#/tournament"

func (d *desk) matchPage() []app.UI {
	empty := len(d.lineup.Seats) == 0
	return []app.UI{
		d.briefingOn(matchTab),
		widget.Slot(d.lineup.Mission == "" && !d.lineup.IsTask() && len(d.garage.Own) == 0, d.welcome),
		app.Div().Class("arena-heading").Body(app.H2().Text(i18n.T("arena.seats.title")), d.undoButton("arena-undo")),
		app.Ol().Class("arena-seats").Body(d.seats()...),
		widget.Row(
			widget.Button{Label: i18n.T("arena.seats.add"), Icon: "plus", TestID: "arena-add", OnClick: d.askForRover}.UI().ID("arena-add"),
			widget.FileButton{Label: i18n.T("arena.files.open"), Multiple: true, TestID: "arena-open", OnFiles: d.openFiles}.UI(),
		),
		app.Div().Class("arena-pair").Body(d.mapChoice("arena-map"), d.rulesChoice()),
		widget.SeedField(d.lineup.Seed, "arena-seed", refuse, d.setSeed),
		app.A().Class("arena-choice arena-tournament").Attr("href", tournamentLink).DataSet("testid", "arena-tournament").Body(
			widget.Icon("trophy"), captioned(i18n.T("arena.seats.tournament"), i18n.T("arena.seats.tournament-note")), widget.Icon("right"),
		),
		widget.Section(i18n.T("arena.numbers.title"), false, d.rulesForm()...),
		widget.Section(i18n.T("arena.files.title"), false, widget.Row(
			widget.Button{Label: i18n.T("arena.files.trace"), Icon: "download", Disabled: empty, TestID: "arena-save-trace", OnClick: func() {
				d.saveText(protocol.ArenaTrace, "trace.tsv", "text/tab-separated-values")
			}}.UI(),
			widget.Button{Label: i18n.T("arena.files.console"), Icon: "download", Disabled: empty, TestID: "arena-save-console", OnClick: func() {
				d.saveText(protocol.ArenaConsole, "console.txt", "text/plain")
			}}.UI(),
			action(i18n.T("arena.task.button"), "qr", "arena-task", d.askForTask),
		)),
	}
}

func (d *desk) welcome() app.UI {
	return app.Div().Class("arena-card arena-welcome").Body(
		app.P().Text(i18n.T("arena.seats.welcome")),
		widget.Row(
			widget.Button{Label: i18n.T("arena.seats.first-mission"), Icon: iconFlag, Primary: true, TestID: "arena-first-mission", OnClick: func() {
				d.startMission(arena.Missions()[0])
			}}.UI(),
			action(i18n.T("arena.rovers.new"), "plus", "arena-first-rover", d.askForNewRover),
		),
	)
}

func (d *desk) seats() []app.UI {
	var seats []app.UI
	for seat, r := range d.lineup.Seats {
		caption, broken := origin(r), d.player.errorAt(seat) != nil && !d.player.stale
		if broken {
			caption = i18n.T("arena.seats.broken")
		}
		seats = append(seats, app.Li().Class(widget.When(broken, "broken")).DataSet("testid", "arena-seat").DataSet("value", r.Class).Body(
			choice("", "arena-edit", func() { d.edit(r) }, board.Badge(seat), captioned(r.Name(), caption), widget.Icon("code")).
				Attr("title", i18n.T("arena.seats.code", r.Name())),
			tool(i18n.T("arena.seats.promote", r.Name()), "up", "arena-promote", seat == 0, func() {
				d.rearrange(func(l *lineup.Lineup) error { l.Promote(seat); return nil })
			}),
			tool(i18n.T("arena.seats.remove", r.Name()), "close", "arena-unseat", false, func() {
				d.rearrange(func(l *lineup.Lineup) error { l.Unseat(seat); return nil })
				if seat == len(d.lineup.Seats) { // the button that had the focus is gone
					d.focus("arena-add")
				}
			}),
		))
	}
	return seats
}

// origin says whose a rover is.
func origin(r *lineup.Rover) string {
	switch {
	case r.Builtin:
		return i18n.T("arena.rovers.builtin")
	case r.Author != "":
		return r.Author
	case r.IsGuest():
		return i18n.T("arena.rovers.guest")
	}
	return i18n.T("arena.rovers.own")
}

func describeBuiltin(r *lineup.Rover) string {
	return i18n.T("arena.builtin.rover." + strings.ToLower(r.Class))
}

func (d *desk) askForRover() {
	entry := func(r *lineup.Rover, caption string) app.UI {
		return choice("", "arena-add-"+r.Class, func() {
			d.closeDialog()
			d.rearrange(func(l *lineup.Lineup) error { return l.Seat(r) })
		}, captioned(r.Name(), caption), widget.Icon("plus"))
	}
	d.ask(func() widget.Dialog {
		body := []app.UI{app.H3().Text(i18n.T("arena.rovers.yours"))}
		for _, r := range d.garage.Own {
			body = append(body, entry(r, origin(r)))
		}
		body = append(body,
			widget.Row(action(i18n.T("arena.rovers.new"), "plus", "arena-add-new", d.askForNewRover)),
			app.H3().Text(i18n.T("arena.rovers.builtins")),
		)
		for _, r := range d.garage.Builtin {
			body = append(body, entry(r, describeBuiltin(r)))
		}
		return widget.Dialog{Title: i18n.T("arena.seats.add"), Body: body}
	})
}

// mapTitle is a map's name in the user's language.
func (d *desk) mapTitle() string {
	m := d.lineup.Map
	if m.Record != nil {
		return m.Record.Name
	}
	if arenalink.IsBuiltinMap(m.File) {
		return i18n.T("arena.builtin.map." + m.Name)
	}
	if key := "arena.mission." + m.Name + ".title"; i18n.Has(key) {
		return i18n.T(key)
	}
	return m.Name
}

func (d *desk) mapChoice(testID string) app.UI {
	var maps []lineup.Map
	list := widget.Select{Label: i18n.T("arena.tab.map"), TestID: testID}
	offer := func(m lineup.Map, value, label string) {
		if current := d.lineup.Map; m.Record == current.Record && (m.Record != nil || m.File == current.File) {
			list.Value = value
		}
		maps, list.Options = append(maps, m), append(list.Options, widget.Option{Value: value, Label: label})
	}
	for _, f := range arena.BuiltinMaps() {
		offer(lineup.Map{File: f}, f.Name, i18n.T("arena.builtin.map."+f.Name))
	}
	for _, record := range d.garage.Maps {
		offer(lineup.MapOf(record), record.ID, record.Name)
	}
	if list.Value == "" {
		offer(d.lineup.Map, "guest", d.mapTitle())
	}
	list.OnChange = func(value string) {
		chosen := maps[slices.IndexFunc(list.Options, func(o widget.Option) bool { return o.Value == value })]
		d.rearrange(func(l *lineup.Lineup) error { l.Map = chosen; return nil })
	}
	return list.UI()
}

func (d *desk) rulesChoice() app.UI {
	list := widget.Select{Label: i18n.T("arena.numbers.set"), Value: d.lineup.Rules.Name, TestID: "arena-rules", OnChange: d.setRules}
	for _, name := range arena.RuleSetNames() {
		label := i18n.T("arena.numbers.name." + name)
		if name == d.lineup.Rules.Name && d.numbersChanged() {
			label = i18n.T("arena.numbers.changed", label)
		}
		list.Options = append(list.Options, widget.Option{Value: name, Label: label})
	}
	return list.UI()
}

func (d *desk) numbersChanged() bool {
	usual, _ := arena.Rules(d.lineup.Rules.Name)
	return usual != d.lineup.Rules
}

func (d *desk) setRules(name string) {
	d.rearrange(func(l *lineup.Lineup) (err error) {
		l.Rules, err = arena.Rules(name)
		return err
	})
}

func (d *desk) rulesForm() []app.UI {
	var fields []app.UI
	for i, number := range d.lineup.Rules.Numbers() {
		fields = append(fields, widget.NumberField{
			Label: i18n.T("arena.number." + number.Key), Value: *number.Value, Min: number.Min, Max: number.Max, TestID: "arena-number-" + number.Key,
			OnRefuse: refuse,
			OnChange: func(n int) { d.rearrange(func(l *lineup.Lineup) error { return l.SetNumber(i, n) }) },
		}.UI())
	}
	return []app.UI{
		widget.Note(i18n.T("arena.numbers.about." + d.lineup.Rules.Name)),
		app.Div().Class("arena-pair").Body(fields...),
		widget.Row(widget.Button{
			Label: i18n.T("arena.numbers.reset"), Icon: "reset", Disabled: !d.numbersChanged(), TestID: "arena-reset-numbers",
			OnClick: func() { d.setRules(d.lineup.Rules.Name) },
		}.UI()),
	}
}

func (d *desk) setSeed(seed uint64) {
	d.rearrange(func(l *lineup.Lineup) error { l.Seed = seed; return nil })
}
