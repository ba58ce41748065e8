// Package arena is the screen on which pupils write rovers and watch them play.
//
// Package model holds all that the screen shows. The stage and each tab of the
// panel have a package that renders a part of it and sends it commands, and
// this one puts them together.
//
// The stage renders with every frame. The panel is far larger, so it renders
// only when the revision of the model or of its player has moved on.
package arena

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/codestage"
	"tickwerk/app/internal/arena/dialogs"
	"tickwerk/app/internal/arena/stage"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/widget"
)

const wideScreen = "(min-width: 900px)"

// Screen is the arena exhibit.
type Screen struct {
	app.Compo
	Link link.Link

	view  *view.View // nil until mounted
	stage *stage.Stage
	stops browser.Stops
	// The panel takes as long as the stage to render, so it is due only once the stage has been painted.
	stageShown, panelDue bool
}

// OnMount reads the user's things and opens the link.
func (s *Screen) OnMount(ctx app.Context) {
	if !s.Mounted() {
		return
	}
	v := view.New(ctx)
	s.view, s.stage, v.Wide = v, stage.New(v), browser.Matches(wideScreen)
	s.stops.Add(
		browser.Watch(wideScreen, func() {
			v.Wide = browser.Matches(wideScreen)
			ctx.Update()
		}),
		browser.Listen(browser.Document(), "keydown", func(e app.Event) { shortcut(v, e) }),
		browser.OnDrop(s.JSValue(), s.dropped),
		v.Close,
	)
	v.Open(s.Link, !browser.ReducedMotion())
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.stops.StopAll() }

func (s *Screen) dropped(files []browser.File, text string) {
	if address := link.Parse(text); address.Path == arenalink.Path {
		browser.Visit(address)
	} else if len(files) > 0 && s.view.Ready {
		s.view.OpenFiles(files)
	}
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	v := s.view
	if v == nil || !v.Ready {
		return app.Div().Class("arena-screen")
	}
	return app.Div().Class("arena-screen").Body(
		codestage.Cover(v, widget.Exhibit{
			Class:     "arena on-" + string(v.Tab()) + widget.When(v.Editor.IsStopped(), " debugging"),
			Title:     i18n.T("arena.screen.title"),
			Stage:     s.stage.UI(),
			Transport: s.stage.Transport(),
			Panel:     s.panel(),
			SheetOpen: &v.SheetOpen,
		}).UI(),
		v.Dialog(),
		dialogs.Textbook(v),
	)
}

func (s *Screen) panel() []app.UI {
	if s.panelDue {
		return []app.UI{newPanel(s.view)}
	}
	if !s.stageShown {
		s.stageShown = true
		s.stops.Add(browser.AfterPaint(func() {
			s.panelDue = true
			s.view.Redraw()
		}))
	}
	return nil
}
