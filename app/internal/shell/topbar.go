package shell

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// place is an entry of the top bar.
type place struct {
	path, key, icon, colour, class string
}

var places = []place{
	{path: "/ladder", key: "shell.ladder", icon: "ladder", colour: "violet"},
	{path: "/life", key: "shell.life", icon: "life", colour: "green"},
	{path: "/arena", key: "shell.arena", icon: "arena", colour: "rust"},
	{path: "/tournament", key: "shell.tournament", icon: "trophy", colour: "rust"},
	{path: "/things", key: "shell.things", icon: "things", class: "aside"},
	{path: "/help", key: "shell.help", icon: "help"},
}

func placeOf(path string) place {
	for _, p := range places {
		if p.path == path {
			return p
		}
	}
	return place{}
}

func title(path string) string {
	if p := placeOf(path); p.key != "" {
		return i18n.T(p.key) + " · Tickwerk"
	}
	return "Tickwerk"
}

// topBar is a component so that it does not render along with every change of the screen below it.
type topBar struct {
	app.Compo
	Path     string
	Language i18n.Language
	choose   func(i18n.Language)
}

func (b *topBar) Render() app.UI {
	var entries []app.UI
	for _, p := range places {
		href := "#" + p.path
		if p.path == "/help" && placeOf(b.Path).colour != "" {
			href += "?about=" + b.Path[1:]
		}
		entries = append(entries, widget.LinkButton(i18n.T(p.key), p.icon, href).Class("compact", p.class).
			Attr("title", i18n.T(p.key)).DataSet("colour", p.colour).Aria("current", widget.When(p.path == b.Path, "page")))
	}
	other := i18n.German
	if b.Language == i18n.German {
		other = i18n.English
	}
	language := widget.Button{Label: strings.ToUpper(string(other)), TestID: "language", OnClick: func() { b.choose(other) }}.UI().
		Attr("title", i18n.T("shell.other-language")).Aria("label", i18n.T("shell.other-language")).Attr("lang", string(other))
	return app.Div().Class("top-bar").Body(
		app.A().Class("brand").Attr("href", "#/").Aria("label", i18n.T("shell.home")).Body(
			app.Img().Attr("src", browser.Asset("icon-96.png")).Role("presentation"), app.Span().Text("Tickwerk"),
		),
		app.Nav().Aria("label", i18n.T("shell.places")).Body(append(entries, language)...),
	)
}
