package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/link"
)

func init() {
	screens["/"] = func(link.Link) app.UI { return app.H1().Text("Tickwerk").DataSet("testid", "home") }
}
