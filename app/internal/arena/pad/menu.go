package pad

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// showMenu lists the methods and fields of what stands on a cell, or without one of the rovers and a project's world.
func (h *Hand) showMenu(cell *arena.Point) {
	v := h.view
	v.Trying.Examine(cell, func(found protocol.ArenaExamined) {
		if len(found.Objects) > 0 && !v.HasDialog() {
			v.Match.Probe = nil
			h.showObject(found.Objects, 0)
		}
	})
}

func (h *Hand) showObject(objects []arena.Object, shown int) {
	o := objects[shown]
	h.view.Show(func() widget.Dialog {
		var others []app.UI
		for i, other := range objects {
			others = append(others, widget.Button{
				Label: other.Class, State: widget.Pressed(i == shown), OnClick: func() { h.showObject(objects, i) },
			}.UI())
		}
		return widget.Dialog{Title: o.Class, Wide: true, Body: []app.UI{
			widget.Row(others...).Hidden(len(objects) == 1),
			app.Div().Class("arena-object").Body(app.Div().Body(h.methods(o)...), fields(o)),
		}}
	})
}

// methods has a section for each class that declares some. The first is open, and an arena rover's commands too.
func (h *Hand) methods(o arena.Object) (sections []app.UI) {
	var buttons []app.UI
	for i, m := range o.Methods {
		call := func() {
			h.askArguments(m, i18n.T("trying.call"), func(code string) { h.view.Trying.Call(o.Target, code) })
		}
		buttons = append(buttons, view.Choice("", "arena-method", call,
			app.Code().Body(app.Span().Text(m.Type+" "), app.Strong().Text(m.Name), app.Text("("+parameters(m)+")")),
		).DataSet("value", m.Name))
		if i+1 < len(o.Methods) && o.Methods[i+1].Owner == m.Owner {
			continue
		}
		title := i18n.T("trying.inherited", m.Owner)
		if m.Owner == o.Class {
			title = i18n.T("trying.methods")
		}
		sections = append(sections, widget.Section(title, sections == nil || m.Owner == "Rover", buttons...))
		buttons = nil
	}
	return sections
}

func fields(o arena.Object) app.UI {
	lines := []app.UI{widget.Note(i18n.T("trying.no-fields")).Hidden(len(o.Fields) > 0)}
	for _, f := range o.Fields {
		lines = append(lines, app.Code().DataSet("testid", "arena-object-field").Body(
			app.Span().Text(f.Type+" "), app.Strong().Text(f.Name), app.Text(" = "+f.Value),
		))
	}
	return widget.Section(i18n.T("trying.fields"), true, lines...)
}

func parameters(c arena.Callable) string { return strings.Join(c.Params, ", ") }

// askArguments gives done a call of c, once the user has written an expression for each parameter.
func (h *Hand) askArguments(c arena.Callable, confirm string, done func(code string)) {
	if len(c.Params) == 0 {
		h.view.CloseDialog()
		done(c.Name + "()")
		return
	}
	form := view.Form{Title: c.Name + "(" + parameters(c) + ")", Note: i18n.T("trying.arguments"), Confirm: confirm}
	for _, param := range c.Params {
		form.Fields = append(form.Fields, view.Field{Label: param, TestID: "arena-argument"})
	}
	form.OnConfirm = func(arguments []string) error {
		var given []string
		for i, argument := range arguments {
			if argument = strings.TrimSpace(argument); argument != "" {
				given = append(given, argument)
			} else if !strings.Contains(c.Params[i], "...") {
				return problem.New("trying.no-argument", c.Params[i])
			}
		}
		done(c.Name + "(" + strings.Join(given, ", ") + ")")
		return nil
	}
	h.view.Ask(form)
}
