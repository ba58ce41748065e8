// Command app is the page: the shell and the screens that it switches between.
package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena"
	"tickwerk/app/internal/courses"
	"tickwerk/app/internal/help"
	"tickwerk/app/internal/home"
	"tickwerk/app/internal/ladder"
	"tickwerk/app/internal/life"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/shell"
	"tickwerk/app/internal/things"
	"tickwerk/app/internal/tournament"
	"tickwerk/wasm_exec/collector"
)

// screens makes the screen for a link, by the link's path.
var screens = map[string]func(link.Link) app.UI{
	"/":           func(link.Link) app.UI { return home.Page(&ladder.Miniature{}, &life.Miniature{}, &arena.Miniature{}) },
	"/ladder":     func(l link.Link) app.UI { return &ladder.Screen{Link: l} },
	"/life":       life.ScreenFor,
	"/arena":      func(l link.Link) app.UI { return &arena.Screen{Link: l} },
	"/tournament": func(l link.Link) app.UI { return &tournament.Screen{Link: l} },
	"/courses":    func(l link.Link) app.UI { return &courses.Screen{Link: l} },
	"/things":     func(l link.Link) app.UI { return &things.Screen{Link: l} },
	"/help":       func(l link.Link) app.UI { return &help.Screen{Link: l} },
}

func main() {
	collector.PutOff()
	// The one route is wherever the page was loaded from, so that one build runs in any folder of a host.
	app.Route(app.Window().URL().Path, func() app.Composer { return shell.New(screens) })
	app.RunWhenOnBrowser()
}
