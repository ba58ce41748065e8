package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
)

// Prompt is the dialog that asks for a name. Like a Dialog, it is open for as long as it is rendered.
type Prompt struct {
	Title   string
	Note    string // small print below the field
	Label   string
	Value   string // what the field starts with
	Confirm string // the label of the main button
	// TestID is the dialog's. The field and the main button have it with "-name" and "-confirm", unless these say otherwise.
	TestID, FieldTestID, ConfirmTestID string
	// OnConfirm gets the text without the space around it. If it returns an
	// error, the dialog shows that and stays. Otherwise OnClose follows.
	OnConfirm func(string) error
	OnClose   func()
}

// UI renders the dialog.
func (p Prompt) UI() app.UI {
	if p.FieldTestID == "" {
		p.FieldTestID = p.TestID + "-name"
	}
	if p.ConfirmTestID == "" {
		p.ConfirmTestID = p.TestID + "-confirm"
	}
	return &promptDialog{Prompt: p}
}

type promptDialog struct {
	app.Compo
	Prompt Prompt

	refusal error
}

func (d *promptDialog) field() app.Value { return d.JSValue().Call("querySelector", "input") }

func (d *promptDialog) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) { // once the dialog is open
		d.field().Call("focus")
		d.field().Call("select")
	})
}

func (d *promptDialog) confirm() {
	if d.refusal = d.Prompt.OnConfirm(strings.TrimSpace(d.field().Get("value").String())); d.refusal == nil {
		d.Prompt.OnClose()
	}
}

func (d *promptDialog) Render() app.UI {
	p := d.Prompt
	return Dialog{
		Title: p.Title, TestID: p.TestID, OnClose: p.OnClose,
		Body: []app.UI{
			TextField{Label: p.Label, Value: p.Value, TestID: p.FieldTestID, OnEnter: func(string) { d.confirm() }}.UI(),
			Slot(p.Note != "", func() app.UI { return Note(p.Note) }),
			Slot(d.refusal != nil, func() app.UI {
				return app.P().Class("callout").Role("alert").DataSet("testid", "error").Text(i18n.Problem(d.refusal))
			}),
		},
		Actions: []app.UI{
			Button{Label: i18n.T("widget.cancel"), OnClick: p.OnClose}.UI(),
			Button{Label: p.Confirm, Primary: true, Once: true, TestID: p.ConfirmTestID, OnClick: d.confirm}.UI(),
		},
	}.UI()
}
