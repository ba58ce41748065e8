// Package tournament is the teacher's screen: collect a class's rovers, let
// them play a league or heats, and show standings and final on the projector.
//
// All state is in package model, which outlives the screen. Each of the other
// packages below draws one part of the screen and sends the model its commands.
package tournament

import (
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/handins"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/tournament/bar"
	"tickwerk/app/internal/tournament/entrants"
	"tickwerk/app/internal/tournament/final"
	"tickwerk/app/internal/tournament/matches"
	"tickwerk/app/internal/tournament/meetings"
	"tickwerk/app/internal/tournament/model"
	"tickwerk/app/internal/tournament/plan"
	"tickwerk/app/internal/tournament/standings"
	"tickwerk/app/internal/widget"
)

// theModel returns the tab's one model.
var theModel = sync.OnceValue(func() *model.Model { return model.New(page.Tab(), browser.Workers()) })

// Screen is the component at #/tournament.
type Screen struct {
	app.Compo

	Link link.Link

	model    *model.Model
	entrants entrants.View
	meetings meetings.Table
	matches  matches.Dialog

	sheetOpen bool
	projector bool
	stops     browser.Stops
}

// OnInit joins the tab's model.
func (s *Screen) OnInit() { s.model = theModel() }

// OnMount opens the linked or the last tournament.
func (s *Screen) OnMount(ctx app.Context) {
	s.model.Changed = ctx.Update
	s.model.Files.Open(s.Link.Get("thing"))
	browser.Record(s.Link.Without("thing"))
	s.stops.Add(
		browser.OnDrop(browser.Document(), s.takeDrop),
		browser.Listen(browser.Document(), "paste", s.takePaste),
		browser.Listen(browser.Document(), "keydown", s.takeKey),
		browser.Listen(browser.Document(), "fullscreenchange", s.followFullScreen),
	)
}

// OnDismount leaves the league running.
func (s *Screen) OnDismount() {
	s.model.Changed = func() {}
	s.stops.StopAll()
	s.model.Final.Close()
	s.project(false)
}

func (s *Screen) takeDrop(files []browser.File, text string) {
	switch {
	case s.model.Contest() == nil:
	case len(files) > 0:
		s.model.Roster.TakeFiles(handins.Files(files))
	default:
		s.model.Roster.TakeLinks(text)
	}
	s.model.Changed()
}

func (s *Screen) takePaste(e app.Event) {
	if text := e.Get("clipboardData").Call("getData", "text/plain").String(); text != "" && !browser.Busy(e) {
		s.takeDrop(nil, text)
	}
}

func (s *Screen) takeKey(e app.Event) {
	switch undo, redo := widget.UndoKey(e); {
	case undo:
		s.model.Undo()
	case redo:
		s.model.Redo()
	case s.projector && e.Get("key").String() == "Escape":
		s.project(false)
	default:
		return
	}
	e.PreventDefault()
	s.model.Changed()
}

// Render shows the stage, the bar that runs the matches, and the plan.
func (s *Screen) Render() app.UI {
	m := s.model
	frame := app.Div().Class("exhibit tournament", widget.When(s.sheetOpen, "sheet-open"), widget.When(s.projector, "projector"))
	if m.Contest() == nil {
		return frame
	}
	return frame.Body(
		app.H1().Class("unseen").Text(i18n.T("shell.tournament")),
		app.Div().Class("stage").Body(s.masthead(), s.view()),
		bar.Bar{
			Model: m, Projector: s.projector, SheetOpen: s.sheetOpen,
			OnProjector: s.project, OnSheet: func(open bool) { s.sheetOpen = open },
		}.UI(),
		plan.Panel(m, func() { s.sheetOpen = false }),
		s.entrants.PasteDialog(m),
		s.matches.UI(m),
	)
}

func (s *Screen) masthead() app.UI {
	m := s.model
	views := []model.View{model.EntrantsView, model.StandingsView, model.MeetingsView, model.FinalView}
	if s.projector {
		views = []model.View{model.StandingsView, model.FinalView}
	}
	tabs := widget.Tabs{
		Label: i18n.T("tournament.view"), Value: string(m.View()), TestID: "tournament-view",
		OnChange: func(view string) { m.Show(model.View(view)) },
	}
	for _, view := range views {
		tabs.Options = append(tabs.Options, widget.Option{Value: string(view), Label: viewName(view)})
	}
	history := widget.UndoRedo{CanUndo: m.CanUndo(), CanRedo: m.CanRedo(), Undo: m.Undo, Redo: m.Redo, TestID: "tournament"}
	return app.Div().Class("tournament-masthead").Body(app.H2().Text(m.Title()), history.UI(), tabs.UI())
}

func viewName(view model.View) string { return i18n.T("tournament.view." + string(view)) }

func (s *Screen) view() app.UI {
	m, view := s.model, s.model.View()
	listMatches := func(entrants ...int) { s.matches.Open(m.Contest(), entrants...) }
	return app.Div().Class("tournament-view").TabIndex(0).Role("region").Aria("label", viewName(view)).Body(
		widget.Slot(view == model.EntrantsView, func() app.UI { return s.entrants.UI(m) }),
		widget.Slot(view == model.StandingsView && !s.projector, func() app.UI { return standings.Table(m, listMatches) }),
		widget.Slot(view == model.StandingsView && s.projector, func() app.UI { return standings.Wall(m.Contest()) }),
		widget.Slot(view == model.MeetingsView, func() app.UI { return s.meetings.UI(m.Contest(), listMatches) }),
		widget.Slot(view == model.FinalView, func() app.UI { return final.View(m) }),
	)
}
