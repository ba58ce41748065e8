package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/help"
	"tickwerk/app/internal/home"
	"tickwerk/app/internal/ladder"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/things"
)

func init() {
	mini := func(path string) app.UI {
		if miniatures[path] == nil {
			return app.Div()
		}
		return miniatures[path]()
	}
	screens["/"] = func(link.Link) app.UI { return home.Page(&ladder.Miniature{}, mini("/life"), mini("/arena")) }
	screens["/ladder"] = func(l link.Link) app.UI { return &ladder.Screen{Link: l} }
	screens["/things"] = func(link.Link) app.UI { return &things.Screen{} }
	screens["/help"] = func(l link.Link) app.UI { return &help.Screen{Link: l} }
}
