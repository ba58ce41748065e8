package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena"
	"tickwerk/app/internal/link"
)

func init() {
	screens["/arena"] = func(l link.Link) app.UI { return &arena.Screen{Link: l} }
	miniatures["/arena"] = func() app.UI { return &arena.Miniature{} }
}
