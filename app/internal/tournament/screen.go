// Package tournament is the teacher's screen: collect a class's rovers, let
// them play a league or heats, and show standings and final on the projector.
//
// The work lives in a session, which outlives the screen, so a league goes on
// while one of its matches is open as a replay in the arena. The session holds
// a contest (definition and results), saves it, and feeds a pool of workers.
// The screen only shows it.
package tournament

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// The views of the stage.
const (
	entrantsView  = "entrants"
	standingsView = "standings"
	meetingsView  = "meetings"
	finalView     = "final"
)

// Screen is the component at #/tournament.
type Screen struct {
	app.Compo

	Link link.Link

	*session
	ownMaps   []arena.File // those saved in this browser
	sheetOpen bool
	projector bool
	pasting   bool
	pasted    string
	listing   *listing
	rivals    [2]int // the first rank in the rows and in the columns of the head-to-head table
	leg       *leg   // the match of the final that is being watched
	stops     browser.Stops
}

// OnInit joins the tab's session.
func (s *Screen) OnInit() { s.session = theSession() }

// OnMount opens the linked or the last tournament.
func (s *Screen) OnMount(ctx app.Context) {
	s.changed = ctx.Update
	s.open(s.Link.Get("thing"))
	browser.Record(s.Link.Without("thing"))
	page.Tab().Store.Load(store.Map, func(records []*store.Record) {
		for _, r := range records {
			if len(r.Files) > 0 {
				s.ownMaps = append(s.ownMaps, arena.DecodeFile(r.Name, r.Files[0].Data))
			}
		}
		ctx.Update()
	})
	s.stops.Add(
		browser.OnDrop(browser.Document(), s.takeDrop),
		browser.Listen(browser.Document(), "paste", s.takePaste),
		browser.Listen(browser.Document(), "keydown", s.takeKey),
		browser.Listen(browser.Document(), "fullscreenchange", s.followFullScreen),
	)
}

// OnDismount leaves the session running.
func (s *Screen) OnDismount() {
	s.changed = func() {}
	s.stops.StopAll()
	s.closeLeg()
	s.project(false)
}

func (s *Screen) takeDrop(files []browser.File, text string) {
	if len(files) > 0 {
		s.takeFiles(files)
	} else {
		s.takeLinks(text)
	}
}

func (s *Screen) takePaste(e app.Event) {
	if text := e.Get("clipboardData").Call("getData", "text/plain").String(); text != "" && !browser.Busy(e) {
		s.takeLinks(text)
	}
}

// Render shows the stage, the bar that runs the matches, and the plan.
func (s *Screen) Render() app.UI {
	frame := app.Div().Class("exhibit tournament", widget.When(s.sheetOpen, "sheet-open"), widget.When(s.projector, "projector"))
	if s.contest == nil {
		return frame
	}
	return frame.Body(
		app.H1().Class("unseen").Text(i18n.T("shell.tournament")),
		app.Div().Class("stage").Body(
			s.masthead(),
			app.Div().Class("tournament-view").TabIndex(0).Role("region").Aria("label", i18n.T("tournament.view."+s.view)).Body(
				widget.Slot(s.view == entrantsView, s.entrants),
				widget.Slot(s.view == standingsView, s.standings),
				widget.Slot(s.view == meetingsView, s.meetings),
				widget.Slot(s.view == finalView, s.final),
			),
		),
		s.bar(),
		app.Section().Class("panel").Aria("label", i18n.T("tournament.plan")).Body(s.plan()...),
		widget.Slot(s.pasting, s.pasteDialog),
		widget.Slot(s.listing != nil && s.listing.of == s.contest, s.matchesDialog),
	)
}

func (s *Screen) masthead() app.UI {
	views := []string{entrantsView, standingsView, meetingsView, finalView}
	if s.projector {
		views = []string{standingsView, finalView}
	}
	tabs := widget.Tabs{Label: i18n.T("tournament.view"), Value: s.view, TestID: "tournament-view", OnChange: s.show}
	for _, view := range views {
		tabs.Options = append(tabs.Options, widget.Option{Value: view, Label: i18n.T("tournament.view." + view)})
	}
	return app.Div().Class("tournament-masthead").Body(app.H2().Text(s.contest.Title), tabs.UI())
}

func (s *Screen) show(view string) {
	s.closeLeg()
	s.view = view
}

func (s *Screen) bar() app.UI {
	c := s.contest
	return app.Div().Class("transport").Role("group").Aria("label", i18n.T("widget.transport")).Body(
		app.Div().Class("transport-buttons").Body(s.mainButton().UI()),
		widget.Slot(!s.watching(), s.progress),
		widget.Slot(s.watching(), s.legControls),
		app.Div().Class("transport-end").Body(
			widget.Button{
				Label: i18n.T("tournament.projector"), Icon: "fullscreen", Compact: true, State: widget.Pressed(s.projector),
				TestID: "tournament-projector", OnClick: func() { s.project(!s.projector) },
			}.UI(),
			widget.Button{
				Label: i18n.T("tournament.plan"), Icon: "settings", State: widget.Pressed(s.sheetOpen),
				Class: "sheet-toggle", TestID: "panel", OnClick: func() { s.sheetOpen = !s.sheetOpen },
			}.UI(),
		),
		app.Span().Class("unseen").Role("status").Text(widget.When(c.Finished(), s.status())),
	)
}

func (s *Screen) progress() app.UI {
	return app.Div().Class("transport-timeline tournament-progress").Body(
		app.Span().DataSet("testid", "tournament-status").DataSet("value", s.state()).Text(s.status()),
		app.Progress().Max(max(s.contest.Total(), 1)).Value(s.contest.Played()).Aria("label", i18n.T("tournament.progress")),
	)
}

// mainButton is the next thing to do.
func (s *Screen) mainButton() widget.Button {
	c := s.contest
	b := widget.Button{Label: i18n.T("tournament.start"), Icon: "play", Primary: true, TestID: "tournament-start", OnClick: s.start}
	switch {
	case s.pool != nil:
		b.Label, b.Icon, b.TestID, b.OnClick = i18n.T("tournament.stop"), "stop", "tournament-stop", s.stop
	case c.Bracket().Next != nil:
		b.Label, b.Icon, b.TestID, b.OnClick = i18n.T("tournament.final.next"), "trophy", "tournament-next", s.watchNext
		if b.Disabled = s.watching() && !s.leg.over(); len(c.Legs) == 0 {
			b.Label = i18n.T("tournament.final.start")
		}
	case c.Finished():
		b.Label, b.Icon, b.TestID, b.OnClick = i18n.T("tournament.again"), "dice", "tournament-again", s.again
	case c.Played() > 0:
		b.Label = i18n.T("tournament.resume")
	default:
		b.Disabled = c.Hindrance != nil || s.reading > 0
	}
	return b
}

func (s *Screen) start() {
	s.sheetOpen = false
	s.show(standingsView)
	s.run()
}

func (s *Screen) again() {
	if s.revise(func(c *draft) { c.Seed = link.FreshSeed() }) {
		s.start()
	}
}

func (s *Screen) state() string {
	switch {
	case s.reading > 0:
		return "reading"
	case s.pool != nil:
		return "running"
	case s.contest.Finished():
		return "finished"
	case s.contest.Played() > 0:
		return "stopped"
	}
	return "planned"
}

func (s *Screen) status() string {
	c := s.contest
	switch {
	case s.reading > 0:
		return i18n.T("tournament.status.reading")
	case c.Hindrance != nil:
		return i18n.Problem(c.Hindrance)
	case c.Finished():
		return i18n.T("tournament.status.finished", c.Total())
	case s.pool != nil || c.Played() > 0:
		return i18n.T("tournament.status.running", c.Played(), c.Total())
	}
	return i18n.T("tournament.status.planned", len(c.Players()), c.Total())
}
