package tournament

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/tournament/model"
)

// project switches the projector view on or off. Where the browser has no full
// screen, as on an iPhone, the view still fills the window.
func (s *Screen) project(on bool) {
	s.projector, s.sheetOpen = on, false
	if on && s.model.View() != model.FinalView {
		s.model.Show(model.StandingsView)
	}
	document := browser.Document()
	refused := func(app.Value, error) {}
	switch full := document.Get("fullscreenElement").Truthy(); {
	case on && !full && document.Get("fullscreenEnabled").Truthy():
		browser.Await(document.Get("documentElement").Call("requestFullscreen"), refused)
	case !on && full:
		browser.Await(document.Call("exitFullscreen"), refused)
	}
}

func (s *Screen) followFullScreen(app.Event) {
	if !browser.Document().Get("fullscreenElement").Truthy() {
		s.projector = false
		s.model.Changed()
	}
}
