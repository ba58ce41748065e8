package arena

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/lineup"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// punctuation is what Java needs and a tablet's keyboard hides.
const punctuation = `; ( ) { } " = ! < > & | + - [ ] * / . ,`

func (d *desk) codePage() []app.UI {
	w := &d.code
	r := w.rover
	if r == nil {
		return nil
	}
	return []app.UI{
		d.briefingOn(codeTab),
		app.Div().Class("arena-bar").Body(
			d.roverChoice(),
			tool(i18n.T("arena.rovers.new"), "plus", "arena-new-rover", false, d.askForNewRover),
			tool(i18n.T("arena.rovers.more"), iconMore, "arena-rover-menu", false, func() { d.askAbout(r) }),
			widget.Button{Label: i18n.T("arena.debug.start"), Icon: iconBug, Compact: true, TestID: "arena-debug", OnClick: d.stepThroughEdited}.UI(),
			widget.Button{
				Label: i18n.T("arena.code.run"), Icon: "play", Primary: true, Shortcut: i18n.T("arena.code.run-key"), TestID: "arena-run", OnClick: d.run,
			}.UI(),
		),
		widget.Slot(r.Builtin || r.IsGuest() && r.Mission == "" && !d.lineup.IsTask(), d.borrowed),
		app.Div().Class("arena-desk").Body(
			app.Div().Class("arena-bar arena-files").Body(
				d.fileTabs(),
				tool(i18n.T("arena.screen.undo"), "undo", "arena-code-undo", r.Builtin, func() { w.command("command", "undo") }),
				tool(i18n.T("arena.code.redo"), "redo", "", r.Builtin, func() { w.command("command", "redo") }),
				tool(i18n.T("arena.code.tidy"), iconTidy, "arena-tidy", r.Builtin, func() { w.command("command", "tidy") }),
				tool(i18n.T("arena.code.search"), "search", "arena-search", false, func() { w.command("command", "search") }),
				tool(i18n.T("arena.code.reference"), "help", "arena-reference", false, d.showReference),
			).OnMouseDown(keepFocus),
			widget.Slot(!r.Builtin && d.player.stop == nil, func() app.UI { return &keyRow{Desk: d} }),
			&editor{Desk: d, Page: d.editorPage()},
		),
		widget.Slot(d.player.stop != nil, d.debugPane),
		widget.Slot(d.player.stop == nil, d.messages),
	}
}

// keepFocus leaves the cursor in the editor, and so a tablet's keyboard on the screen.
func keepFocus(_ app.Context, e app.Event) { e.PreventDefault() }

func (d *desk) editorPage() editorPage {
	w := &d.code
	if w.api == "" || w.apiRules != d.lineup.Rules {
		w.api, w.apiRules = toJSON(apiEntries(d.lineup.Rules)), d.lineup.Rules
	}
	file := w.rover.Files[w.file]
	page := editorPage{
		ID: w.fileID(), Text: file.Text, ReadOnly: w.rover.Builtin, API: w.api, Messages: "[]",
		Breakpoints: toJSON(w.rover.Breakpoints[w.file]), CurrentLine: d.currentLine(), Reveal: w.reveal, Reveals: w.reveals,
	}
	if w.checked != nil {
		page.Messages = editorMessages(w.checked.Diagnostics, file.Name)
	}
	return page
}

func (d *desk) roverChoice() app.UI {
	var rovers []*lineup.Rover
	list := widget.Select{Label: i18n.T("arena.code.rover"), HideLabel: true, TestID: "arena-rover"}
	for _, r := range slices.Concat(d.garage.Own, d.lineup.Seats, d.garage.Builtin, []*lineup.Rover{d.code.rover}) {
		if slices.Contains(rovers, r) {
			continue
		}
		option := widget.Option{Value: strconv.Itoa(len(rovers)), Label: r.Name()}
		if r.Builtin || r.Author != "" {
			option.Label += " · " + origin(r)
		}
		if r == d.code.rover {
			list.Value = option.Value
		}
		rovers, list.Options = append(rovers, r), append(list.Options, option)
	}
	list.OnChange = func(value string) {
		i, _ := strconv.Atoi(value) // it is one of the options
		d.edit(rovers[i])
	}
	return list.UI()
}

// borrowed says that the rover is not the user's, and how to make it so.
func (d *desk) borrowed() app.UI {
	r := d.code.rover
	text, button := i18n.T("arena.code.guest"), action(i18n.T("arena.code.keep"), "check", "arena-keep", func() {
		d.keep(r)
		d.redraw()
	})
	if r.Builtin {
		text, button = describeBuiltin(r), action(i18n.T("arena.code.edit-copy"), "copy", "arena-edit-copy", func() { d.askForCopy(r) })
	}
	return app.Div().Class("arena-card arena-bar").Body(widget.Note(text), button)
}

func (d *desk) fileTabs() app.UI {
	w := &d.code
	tabs := widget.Tabs{Label: i18n.T("arena.code.files"), Value: strconv.Itoa(w.file), TestID: "arena-file", OnChange: func(value string) {
		w.file, _ = strconv.Atoi(value) // it is one of the options
	}}
	for i, f := range w.rover.Files {
		tabs.Options = append(tabs.Options, widget.Option{Value: strconv.Itoa(i), Label: f.Name})
	}
	return tabs.UI()
}

// keyRow is a component so that its many buttons are not rendered again with each keystroke.
type keyRow struct {
	app.Compo
	Desk *desk
}

func (k *keyRow) Render() app.UI {
	w := &k.Desk.code
	keys := []app.UI{widget.Button{Label: i18n.T("arena.code.indent"), Icon: "step", IconOnly: true, OnClick: func() { w.command("command", "indent") }}.UI()}
	for key := range strings.FieldsSeq(punctuation) {
		keys = append(keys, widget.Button{Label: key, OnClick: func() { w.command("type", key) }}.UI())
	}
	return app.Div().Class("arena-keys").Role("group").Aria("label", i18n.T("arena.code.keys")).DataSet("testid", "arena-keys").
		OnMouseDown(keepFocus).Body(keys...)
}

// messages lists what the compiler says about the rover, and what went wrong when it last ran.
func (d *desk) messages() app.UI {
	w := &d.code
	r := w.rover
	var lines []app.UI
	line := func(kind arena.EntryKind, p *problem.Problem, where string, do func()) {
		lines = append(lines, app.Li().Body(choice("arena-message "+string(kind), "arena-message", do,
			kindIcon(kind), app.Span().Body(app.Strong().Text(where+" "), app.Text(explain(p))),
		)))
	}
	if w.checked != nil {
		for _, diagnostic := range w.checked.Diagnostics {
			kind := arena.Error
			if diagnostic.Warning {
				kind = arena.Warning
			}
			line(kind, &diagnostic.Problem, d.shortPlace(diagnostic.Position), func() { d.visitLine(r, diagnostic.Position) })
		}
	}
	if p := d.player; p.outcome != nil && !p.stale {
		for _, entry := range p.outcome.Troubles {
			if entry.Seat == slices.Index(d.lineup.Seats, r) {
				line(entry.Kind, entry.Why, i18n.T("arena.stage.round", entry.Round)+", "+d.shortPlace(entry.Position), func() {
					p.jump(entry.Round)
					d.visitLine(r, entry.Position)
				})
			}
		}
	}
	if len(lines) > 0 {
		return app.Ul().Class("arena-messages").Aria("label", i18n.T("arena.code.messages")).Body(lines...)
	}
	verdict := "…"
	if w.checked != nil {
		verdict = i18n.T("arena.code.fine")
	}
	return app.P().Class("note arena-fine").DataSet("testid", widget.When(w.checked != nil, "arena-fine")).Text(verdict)
}

// shortPlace leaves out the file if it is the open one.
func (d *desk) shortPlace(at problem.Position) string {
	if at.File == d.code.rover.Files[d.code.file].Name && at.Line > 0 {
		at.File = ""
	}
	if place := i18n.Place(at); place != "" {
		return place + ":"
	}
	return ""
}

// showReference lists the rover API. On a tablet, which cannot hover, a tap also types the call.
func (d *desk) showReference() {
	d.ask(func() widget.Dialog {
		var commands, queries []app.UI
		for _, entry := range apiEntries(d.lineup.Rules) {
			if !entry.Preferred {
				continue
			}
			item := choice("", "arena-call-"+entry.Name, func() {
				d.closeDialog()
				d.afterRender(func() { d.code.command("type", entry.example()) })
			}, app.Span().Class("arena-captioned").Body(app.Code().Text(entry.Signature), app.Small().Text(entry.Help)), app.Small().Text(entry.Cost))
			if entry.command {
				commands = append(commands, item)
			} else {
				queries = append(queries, item)
			}
		}
		return widget.Dialog{Title: i18n.T("arena.code.reference"), Wide: true, Body: []app.UI{
			widget.Note(i18n.T("arena.code.reference-note", d.lineup.Rules.Actions)),
			app.H3().Text(i18n.T("arena.code.commands")), app.Div().Class("arena-calls").Body(commands...),
			app.H3().Text(i18n.T("arena.code.queries")), app.Div().Class("arena-calls").Body(queries...),
			app.H3().Text(i18n.T("arena.code.shortcuts")), widget.Note(i18n.T("arena.code.shortcuts-note")),
		}}
	})
}

// example is a call that compiles.
func (e apiEntry) example() string {
	var arguments []string
	_, params, _ := strings.Cut(strings.TrimSuffix(e.Signature, ")"), e.Name+"(")
	for i, param := range strings.Split(params, ", ") {
		switch {
		case strings.HasPrefix(param, "int"):
			arguments = append(arguments, strconv.Itoa(10*(i+1)))
		case len(e.Words) > 0:
			arguments = append(arguments, `"`+e.Words[0]+`"`)
		case param != "":
			arguments = append(arguments, `""`)
		}
	}
	return e.Name + "(" + strings.Join(arguments, ", ") + ")" + widget.When(strings.HasPrefix(e.Signature, "void"), ";")
}
