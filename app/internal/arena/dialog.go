package arena

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// dialogHost shows the desk's dialog. It is a component so that frames do not render it.
type dialogHost struct {
	app.Compo
	Desk     *desk
	Revision int
}

func (h *dialogHost) Render() app.UI {
	d := h.Desk
	return widget.Slot(d.dialog != nil, func() app.UI {
		dialog := d.dialog()
		dialog.TestID, dialog.OnClose = "arena-dialog", d.closeDialog
		return dialog.UI()
	})
}

// ask opens a dialog. build runs on each render, so a form keeps its fields in variables that build captures.
func (d *desk) ask(build func() widget.Dialog) {
	d.dialog = build
	d.redraw()
}

func (d *desk) closeDialog() { d.ask(nil) }

// question is one line of a form.
type question struct {
	label, testID string
	answer        *string
	long          bool
}

// askForm opens a form. It stays open, with the reason, for as long as accept fails.
func (d *desk) askForm(title, note, button string, questions []question, accept func() error) {
	refusal := ""
	submit := func() {
		if err := accept(); err != nil {
			refusal = i18n.Problem(err)
			d.redraw()
		} else {
			d.closeDialog()
		}
	}
	submitOnEnter := func(_ app.Context, e app.Event) {
		if e.Get("key").String() == "Enter" && e.Get("target").Get("tagName").String() == "INPUT" {
			e.PreventDefault() // or the key would also press the button that gets the focus next
			submit()
		}
	}
	d.ask(func() widget.Dialog {
		var fields []app.UI
		for _, q := range questions {
			typed := func(text string) { *q.answer = text }
			if q.long {
				fields = append(fields, &textArea{Label: q.label, Text: *q.answer, TestID: q.testID, OnInput: typed})
				continue
			}
			fields = append(fields, widget.TextField{
				Label: q.label, Value: *q.answer, TestID: q.testID, OnInput: typed,
			}.UI())
		}
		return widget.Dialog{
			Title: title,
			Body: []app.UI{
				widget.Slot(note != "", func() app.UI { return widget.Note(note) }),
				widget.Stack(fields...).ID("arena-form").OnKeyDown(submitOnEnter, widget.Fresh()),
				widget.Slot(refusal != "", func() app.UI {
					return app.P().Class("callout").Role("alert").DataSet("testid", "arena-form-error").Text(refusal)
				}),
			},
			Actions: []app.UI{
				action(i18n.T("widget.cancel"), "", "", d.closeDialog),
				widget.Button{Label: button, Primary: true, TestID: "arena-form-accept", OnClick: submit}.UI(),
			},
		}
	})
	d.afterRender(func() {
		d.afterRender(func() { // the dialog opens one render after it has been mounted
			if input := browser.Document().Call("querySelector", "#arena-form input"); input.Truthy() {
				input.Call("focus")
				input.Call("select")
			}
		})
	})
}

// textArea is a field of several lines. What the user has typed stays in it until Text changes.
type textArea struct {
	app.Compo
	Label, Text, TestID string
	Code                bool // fixed width, and no wrapping or corrections
	OnInput             func(string)

	shown string
}

func (t *textArea) OnMount(app.Context) { t.fill() }

func (t *textArea) OnUpdate(app.Context) {
	if t.Text != t.shown {
		t.fill()
	}
}

func (t *textArea) fill() {
	t.shown = t.Text
	if field := t.JSValue().Get("lastChild"); field.Get("value").String() != t.Text {
		field.Set("value", t.Text)
	}
}

func (t *textArea) Render() app.UI {
	field := app.Textarea().Rows(5).DataSet("testid", t.TestID).OnInput(func(_ app.Context, e app.Event) {
		t.OnInput(e.Get("target").Get("value").String())
	})
	if t.Code {
		field.Rows(12).Class("arena-text").Attr("wrap", "off").Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocorrect", "off")
	}
	return app.Label().Class("field").Body(app.Span().Class("field-label").Text(t.Label), field)
}
