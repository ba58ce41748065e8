package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/link"
	"tickwerk/app/internal/tournament"
)

func init() {
	screens["/tournament"] = func(l link.Link) app.UI { return &tournament.Screen{Link: l} }
}
