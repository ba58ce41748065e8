package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
)

// notices shows the tab's refusal above its news.
type notices struct{ app.Compo }

func (n *notices) OnMount(ctx app.Context) {
	page.Tab().Notices.OnChange = ctx.Update
	widget.KeepAbove(n.JSValue())
}

func (n *notices) Render() app.UI {
	board := page.Tab().Notices
	return app.Div().Class("notices").Body(
		app.Div().Body(app.If(board.Refusal() != nil, func() app.UI {
			return noticeCard(board.Refusal(), "warning", board.Clear).Class("refusal").Role("alert").DataSet("testid", "error")
		})),
		app.Div().Role("status").Body(app.If(board.News() != nil, func() app.UI {
			return noticeCard(board.News(), "info", board.Hush).DataSet("testid", "news")
		})),
	)
}

func noticeCard(m *notice.Message, icon string, dismiss func()) app.HTMLDiv {
	var buttons []app.UI
	for _, action := range m.Actions {
		buttons = append(buttons, widget.Button{Label: action.Label, TestID: action.TestID, OnClick: func() {
			dismiss()
			action.Do()
		}}.UI())
	}
	return app.Div().Class("notice").Body(
		widget.Icon(icon),
		app.Div().Class("notice-body").Body(app.P().Text(m.Text), widget.Row(buttons...)),
		widget.Button{Label: i18n.T("widget.dismiss"), Icon: "close", IconOnly: true, Quiet: true, OnClick: dismiss}.UI(),
	)
}
