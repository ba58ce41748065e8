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

func topBar(path string, choose func(i18n.Language)) app.UI {
	var entries []app.UI
	for _, p := range places {
		href := "#" + p.path
		if p.path == "/help" && placeOf(path).colour != "" {
			href += "?about=" + path[1:]
		}
		entries = append(entries, widget.LinkButton(i18n.T(p.key), p.icon, href).Class("compact", p.class).
			Attr("title", i18n.T(p.key)).DataSet("colour", p.colour).Aria("current", widget.When(p.path == path, "page")))
	}
	other := i18n.German
	if i18n.Current() == i18n.German {
		other = i18n.English
	}
	language := widget.Button{Label: strings.ToUpper(string(other)), TestID: "language", OnClick: func() { choose(other) }}.UI().
		Attr("title", i18n.T("shell.other-language")).Aria("label", i18n.T("shell.other-language")).Attr("lang", string(other))
	return app.Div().Class("top-bar").Body(
		app.A().Class("brand").Attr("href", "#/").Aria("label", i18n.T("shell.home")).Body(
			app.Img().Attr("src", browser.Asset("icon.svg")).Role("presentation"), app.Span().Text("Tickwerk"),
		),
		app.Nav().Aria("label", i18n.T("shell.places")).Body(append(entries, language)...),
	)
}
