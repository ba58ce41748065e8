package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// Form is a dialog that asks for more than a widget.Prompt does.
type Form struct {
	Title, Note string
	Warning     string
	Fields      []Field
	Confirm     string // the label of the main button
	// OnConfirm gets the text of each field. If it returns an error, the form shows that and stays.
	OnConfirm func(answers []string) error
	// OnInput, if set, gets the same after each keystroke.
	OnInput func(answers []string)
}

// Field is one question of a form.
type Field struct {
	Label, Value, TestID string
	Long                 bool // it has several lines
}

type formDialog struct {
	app.Compo
	Form    Form
	OnClose func()

	refusal error
}

func (d *formDialog) controls() app.Value {
	return d.JSValue().Call("querySelectorAll", "input, textarea")
}

func (d *formDialog) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) { // once the dialog is open
		if d.Mounted() {
			d.controls().Index(0).Call("focus")
			d.controls().Index(0).Call("select")
		}
	})
}

func (d *formDialog) answers() []string {
	answers, controls := make([]string, len(d.Form.Fields)), d.controls()
	for i := range answers {
		answers[i] = controls.Index(i).Get("value").String()
	}
	return answers
}

func (d *formDialog) typed(string) {
	if d.Form.OnInput != nil {
		d.Form.OnInput(d.answers())
	}
}

func (d *formDialog) confirm() {
	if d.refusal = d.Form.OnConfirm(d.answers()); d.refusal == nil {
		d.OnClose()
	}
}

func (d *formDialog) Render() app.UI {
	f := d.Form
	var fields []app.UI
	for _, field := range f.Fields {
		if field.Long {
			fields = append(fields, &widget.TextArea{Label: field.Label, Text: field.Value, TestID: field.TestID, OnInput: d.typed})
			continue
		}
		fields = append(fields, widget.TextField{
			Label: field.Label, Value: field.Value, TestID: field.TestID, OnInput: d.typed, OnEnter: func(string) { d.confirm() },
		}.UI())
	}
	return widget.Dialog{
		Title: f.Title, TestID: "arena-dialog", OnClose: d.OnClose,
		Body: []app.UI{
			widget.Slot(f.Warning != "", func() app.UI { return Callout(f.Warning, "arena-form-warning") }),
			widget.Slot(f.Note != "", func() app.UI { return widget.Note(f.Note) }),
			widget.Stack(fields...),
			widget.Slot(d.refusal != nil, func() app.UI { return Callout(i18n.Problem(d.refusal), "arena-form-error") }),
		},
		Actions: []app.UI{
			Action(i18n.T("widget.cancel"), "", "", d.OnClose),
			widget.Button{Label: f.Confirm, Primary: true, Once: true, TestID: "arena-form-accept", OnClick: d.confirm}.UI(),
		},
	}.UI()
}
