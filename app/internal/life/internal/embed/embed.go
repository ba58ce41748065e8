// Package embed is the Life screen in another site's frame: the board, three buttons, and a link to the whole app.
package embed

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/internal/stage"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/widget"
)

// Render shows the board of a link.
func Render(m *model.Model, address link.Link) app.UI {
	play := control.IconButton("widget.play", "play", "", "life-play", m.Player.Toggle)
	if play.Quiet, play.Primary = false, true; m.Player.Playing() {
		play.Label, play.Icon = i18n.T("widget.pause"), "pause"
	}
	var buttons []app.UI
	for _, button := range []widget.Button{
		control.IconButton("widget.reset", "reset", "", "life-reset", m.Player.Reset),
		play,
		control.IconButton("widget.step", "step", "", "life-step", func() { m.Player.Step(1) }),
	} {
		button.Disabled = !m.Board.Ready()
		buttons = append(buttons, button.UI())
	}
	whole := widget.LinkButton(i18n.T("life.embed.open"), "life", browser.Address(address.Without("embed")))
	return app.Div().Class("life life-embedded").Body(
		app.H1().Class("unseen").Text(i18n.T("life.title")),
		stage.RenderBare(m),
		app.Div().Class("life-embedded-bar").Body(
			control.Group("row", "widget.transport", buttons...),
			stage.RenderCounts(),
			whole.Target("_blank").Rel("noopener").Attr("title", i18n.T("life.embed.open")).DataSet("testid", "life-whole-app"),
		),
	)
}
