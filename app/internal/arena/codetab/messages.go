package codetab

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/editor"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// messages lists what the compiler says about the rover, and what went wrong when it last ran.
func messages(v *view.View) app.UI {
	r, checked := v.Editor.Rover(), v.Editor.Checked
	var lines, elsewhere []app.UI
	if checked != nil {
		for _, diagnostic := range checked.Diagnostics {
			kind := arena.Error
			if diagnostic.Warning {
				kind = arena.Warning
			}
			line := message(kind, &diagnostic.Problem, shortPlace(v, diagnostic.Position), func() { v.Editor.GoTo(r, diagnostic.Position) })
			// A project's world often has many warnings about code that the pupil never reads.
			if r.Project != nil && diagnostic.Warning && diagnostic.File != v.Editor.File().Name {
				elsewhere = append(elsewhere, line)
			} else {
				lines = append(lines, line)
			}
		}
	}
	for _, entry := range v.Editor.Troubles() {
		lines = append(lines, trouble(v, entry, func() {
			v.Player.Jump(entry.Round)
			v.Editor.GoTo(r, entry.Position)
		}))
	}
	if len(elsewhere) > 0 {
		lines = append(lines, app.Li().Body(app.Details().Class("more").Body(
			app.Summary().DataSet("testid", "arena-elsewhere").Text(i18n.T("arena.code.elsewhere", len(elsewhere))), app.Ul().Body(elsewhere...),
		)))
	}
	if len(lines) > 0 {
		return app.Ul().Class("arena-messages").Aria("label", i18n.T("arena.code.messages")).Body(lines...)
	}
	verdict := "…"
	if checked != nil {
		verdict = i18n.T("arena.code.fine")
	}
	return app.P().Class("note arena-fine").DataSet("testid", widget.When(checked != nil, "arena-fine")).Text(verdict)
}

func trouble(v *view.View, entry arena.Entry, do func()) app.UI {
	return message(entry.Kind, entry.Why, i18n.T("arena.stage.round", entry.Round)+", "+shortPlace(v, entry.Position), do)
}

func message(kind arena.EntryKind, p *problem.Problem, where string, do func()) app.UI {
	return app.Li().Body(view.Choice("arena-message "+string(kind), "arena-message", do,
		view.KindIcon(kind), app.Span().Body(app.Strong().Text(where+" "), app.Text(view.Explain(p))),
	))
}

// shortPlace leaves out the file if it is the open one.
func shortPlace(v *view.View, at problem.Position) string {
	if at.File == v.Editor.File().Name && at.Line > 0 {
		at.File = ""
	}
	if place := i18n.Place(at); place != "" {
		return place + ":"
	}
	return ""
}

// showReference lists the rover API. On a tablet, which cannot hover, a tap also types the call.
func showReference(v *view.View) {
	v.Show(func() widget.Dialog {
		rules := v.Lineup().Rules
		var commands, queries []app.UI
		for _, entry := range editor.API(rules) {
			switch {
			case !entry.Preferred:
			case entry.Command:
				commands = append(commands, referenceEntry(v, entry))
			default:
				queries = append(queries, referenceEntry(v, entry))
			}
		}
		return widget.Dialog{Title: i18n.T("arena.code.reference"), Wide: true, Body: []app.UI{
			widget.Note(i18n.T("arena.code.reference-note", rules.Actions)),
			app.H3().Text(i18n.T("arena.code.commands")), app.Div().Class("arena-calls").Body(commands...),
			app.H3().Text(i18n.T("arena.code.queries")), app.Div().Class("arena-calls").Body(queries...),
			app.H3().Text(i18n.T("arena.code.shortcuts")), widget.Note(i18n.T("arena.code.shortcuts-note")),
		}}
	})
}

func referenceEntry(v *view.View, entry editor.Entry) app.UI {
	insert := func() {
		v.CloseDialog()
		v.AfterRender(func() { v.CodeEditor.InsertCall(entry.Example()) })
	}
	return view.Choice("", "arena-call-"+entry.Name, insert,
		app.Span().Class("arena-captioned").Body(app.Code().Text(entry.Signature), app.Small().Text(entry.Help)),
		app.Small().Text(entry.Cost),
	)
}
