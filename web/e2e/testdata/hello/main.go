// Command hello is the least go-app program: the peer of the start-up benchmark.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type hello struct{ app.Compo }

func (*hello) Render() app.UI { return app.H1().DataSet("testid", "hello").Text("Hello, world") }

func main() {
	app.RouteWithRegexp("^/.*", func() app.Composer { return &hello{} })
	app.RunWhenOnBrowser()
}
