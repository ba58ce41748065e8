package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
)

// Dialog is a modal window. It is open for as long as it is rendered, so put
// it in a Slot and let OnClose end the slot's condition.
type Dialog struct {
	Title   string
	Wide    bool
	Body    []app.UI
	Actions []app.UI
	TestID  string
	OnClose func()
}

// UI renders the dialog. Escape, its cross and a click beside it close it.
func (d Dialog) UI() app.UI {
	return app.Dialog().Class("dialog", When(d.Wide, "wide")).Aria("label", d.Title).DataSet("testid", d.TestID).
		On("close", func(app.Context, app.Event) { d.OnClose() }, Fresh()).
		On("mousedown", func(ctx app.Context, e app.Event) {
			if e.Get("target").Equal(ctx.JSSrc()) { // only the backdrop is not covered by a child
				d.OnClose()
			}
		}, Fresh()).
		Body(
			app.Div().Class("dialog-head").Body(
				app.H2().Text(d.Title),
				Button{Label: i18n.T("widget.close"), Icon: "close", IconOnly: true, Quiet: true, TestID: "dialog-close", OnClick: d.OnClose}.UI(),
			),
			app.Div().Class("dialog-body stack").TabIndex(0).Role("group").Aria("label", d.Title).Body(d.Body...),
			app.Div().Class("dialog-actions row").Body(d.Actions...),
			&opener{},
		)
}

// opener makes the dialog around it modal, and afterwards gives the focus back.
type opener struct {
	app.Compo
	focused app.Value
}

func (o *opener) Render() app.UI { return app.Span().Hidden(true) }

func (o *opener) OnMount(app.Context) {
	o.focused = browser.Document().Get("activeElement")
	o.JSValue().Get("parentElement").Call("showModal")
}

func (o *opener) OnDismount() {
	if o.focused != nil && o.focused.Truthy() {
		o.focused.Call("focus")
	}
}
