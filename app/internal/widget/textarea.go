package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// TextArea is a field of several lines. What the user has typed stays in it until Text changes.
type TextArea struct {
	app.Compo
	Label, Text, TestID string
	Code                bool // fixed width, and no wrapping or corrections
	ReadOnly            bool
	OnInput             func(string)

	shown string
}

// OnMount implements app.Mounter.
func (t *TextArea) OnMount(app.Context) { t.fill() }

// OnUpdate implements app.Updater.
func (t *TextArea) OnUpdate(app.Context) {
	if t.Text != t.shown {
		t.fill()
	}
}

func (t *TextArea) fill() {
	t.shown = t.Text
	if field := t.JSValue().Get("lastChild"); field.Get("value").String() != t.Text {
		field.Set("value", t.Text)
	}
}

// Render implements app.Composer.
func (t *TextArea) Render() app.UI {
	field := app.Textarea().Rows(5).ReadOnly(t.ReadOnly).DataSet("testid", t.TestID).OnInput(func(_ app.Context, e app.Event) {
		t.OnInput(e.Get("target").Get("value").String())
	})
	if t.Code {
		field.Rows(12).Class("arena-text").Attr("wrap", "off").
			Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocorrect", "off")
	}
	return app.Label().Class("field").Body(app.Span().Class("field-label").Text(t.Label), field)
}
