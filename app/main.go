// Command app is the page: the shell and the screens that it switches between.
package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/link"
	"tickwerk/app/internal/shell"
)

// screens makes the screen for a link, by the link's path.
var screens = map[string]func(link.Link) app.UI{}

// miniatures makes the living pictures of the start page, by their exhibit's path.
var miniatures = map[string]func() app.UI{}

func main() {
	// The one route is wherever the page was loaded from, so that one build runs in any folder of a host.
	app.Route(app.Window().URL().Path, func() app.Composer { return shell.New(screens) })
	app.RunWhenOnBrowser()
}
