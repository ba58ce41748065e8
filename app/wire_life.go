package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/life"
	"tickwerk/app/internal/link"
)

func init() {
	screens["/life"] = func(l link.Link) app.UI { return &life.Screen{Link: l} }
	miniatures["/life"] = func() app.UI { return &life.Miniature{} }
}
