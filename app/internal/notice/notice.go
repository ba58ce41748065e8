// Package notice is how any part of the page speaks to the user: one refusal,
// which stays until it is dismissed or outdated, and one piece of news, which
// goes by itself. The shell shows both.
package notice

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// Action is a button on a notice. Pressing it dismisses the notice.
type Action struct {
	Label  string
	TestID string
	Do     func()
}

type message struct {
	text    string
	actions []Action
}

var (
	refusal, news *message
	stopTimer     = func() {}
	redraw        = func() {}
)

// Refuse shows why the user's last input was refused.
func Refuse(err error, actions ...Action) {
	refusal = &message{i18n.Problem(err), actions}
	redraw()
}

// Clear removes the refusal. Call it when a later input has been accepted.
func Clear() {
	if refusal != nil {
		refusal = nil
		redraw()
	}
}

// Tell shows news for a while: longer if it is long or has actions, such as Undo.
func Tell(text string, actions ...Action) {
	news = &message{text, actions}
	stopTimer()
	stay := 4*time.Second + time.Duration(len(text))*60*time.Millisecond + time.Duration(len(actions))*15*time.Second
	stopTimer = browser.After(stay, Hush)
	redraw()
}

// Hush removes the news.
func Hush() {
	stopTimer()
	news = nil
	redraw()
}

// Board shows the notices.
type Board struct{ app.Compo }

// OnMount makes this the board that the package's functions draw on.
func (b *Board) OnMount(ctx app.Context) {
	redraw = ctx.Update
	widget.KeepAbove(b.JSValue())
}

// Render shows the refusal above the news.
func (b *Board) Render() app.UI {
	return app.Div().Class("notices").Body(
		app.Div().Body(app.If(refusal != nil, func() app.UI {
			return refusal.render("warning", Clear).Class("refusal").Role("alert").DataSet("testid", "error")
		})),
		app.Div().Role("status").Body(app.If(news != nil, func() app.UI {
			return news.render("info", Hush).DataSet("testid", "news")
		})),
	)
}

func (m *message) render(icon string, dismiss func()) app.HTMLDiv {
	var buttons []app.UI
	for _, action := range m.actions {
		buttons = append(buttons, widget.Button{Label: action.Label, TestID: action.TestID, OnClick: func() {
			dismiss()
			action.Do()
		}}.UI())
	}
	return app.Div().Class("notice").Body(
		widget.Icon(icon),
		app.Div().Class("notice-body").Body(app.P().Text(m.text), widget.Row(buttons...)),
		widget.Button{Label: i18n.T("widget.dismiss"), Icon: "close", IconOnly: true, Quiet: true, OnClick: dismiss}.UI(),
	)
}
