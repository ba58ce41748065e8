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
	focused, dialog app.Value
}

func (o *opener) Render() app.UI { return app.Span().Hidden(true) }

func (o *opener) OnMount(app.Context) {
	o.focused, o.dialog = browser.Document().Get("activeElement"), o.JSValue().Get("parentElement")
	o.dialog.Call("showModal")
	above.follow()
}

func (o *opener) OnDismount() {
	if o.dialog == nil {
		return
	}
	above.follow()
	if o.focused.Truthy() {
		o.focused.Call("focus")
	}
}

// overlay is an element that stays in reach while a dialog is open, and where it otherwise belongs.
type overlay struct{ element, home app.Value }

var above overlay

// KeepAbove moves an element into whichever dialog is on top, since all outside
// a modal dialog is dimmed and mute.
func KeepAbove(element app.Value) { above = overlay{element, element.Get("parentElement")} }

func (o overlay) follow() {
	parent := o.home
	if open := browser.Document().Call("querySelectorAll", "dialog:modal"); open.Length() > 0 {
		parent = open.Index(open.Length() - 1)
	}
	parent.Call("append", o.element)
}
