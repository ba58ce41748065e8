// Package home is the start page: the three exhibits, each alive in miniature.
package home

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// Page returns the start page. Screens do not import each other, so the miniatures are handed in.
func Page(ladder, life, arena app.UI) app.UI {
	return app.Div().Class("page home").DataSet("testid", "home").Body(
		app.Div().Class("home-title").Body(
			app.H1().Text(i18n.T("shell.tagline")),
			app.P().Text(i18n.T("home.invitation")),
		),
		app.Div().Class("home-exhibits").Body(
			exhibit("#/ladder", "violet", "shell.ladder", "home.ladder", ladder),
			exhibit("#/life", "green", "shell.life", "home.life", life),
			exhibit("#/arena", "rust", "shell.arena", "home.arena", arena),
		),
		app.Div().Class("home-class card").DataSet("colour", "rust").Body(
			widget.Icon("trophy"),
			app.Div().Body(app.H2().Text(i18n.T("home.teachers")), app.P().Text(i18n.T("home.teachers.text"))),
			widget.Row(
				widget.LinkButton(i18n.T("home.teachers.guide"), "", "#/help?page=teachers"),
				widget.LinkButton(i18n.T("course.screen"), "", "#/courses"),
				widget.LinkButton(i18n.T("home.teachers.tournament"), "", "#/tournament").Class("primary"),
			),
		),
		widget.Note(i18n.T("home.privacy")),
	)
}

func exhibit(href, colour, nameKey, textKey string, miniature app.UI) app.UI {
	return app.A().Class("home-exhibit").Attr("href", href).DataSet("colour", colour).Body(
		&showcase{miniature: miniature},
		app.H2().Body(app.Text(i18n.T(nameKey)), widget.Icon("right")),
		app.P().Text(i18n.T(textKey)),
	)
}

// showcase holds a miniature. It stays empty for one frame, since the
// miniatures take longer to start than all the rest of the page.
type showcase struct {
	app.Compo
	miniature app.UI
	filled    bool
}

func (s *showcase) OnMount(ctx app.Context) {
	browser.NextFrame(func(time.Duration) {
		s.filled = true
		ctx.Update()
	})
}

func (s *showcase) Render() app.UI {
	return app.Div().Class("home-miniature").Aria("hidden", "true").Body(app.If(s.filled, func() app.UI { return s.miniature }))
}
