// Package arena is the screen on which pupils write rovers and watch them play.
//
// A desk holds all that the user is working on: the line-up, the rover in the
// editor and the open tab. Every change to the line-up goes through
// desk.change, which makes it undoable, stores it and hands the new match to
// the player. The player talks to the worker, which plays the whole match at
// once; watching it is only a matter of asking for rounds.
//
// The stage renders with every frame. The panel is far larger, so it renders
// only when the desk's revision or the player's chapter has moved on.
package arena

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/widget"
)

// Screen is the arena exhibit.
type Screen struct {
	app.Compo
	Link link.Link

	desk *desk
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.desk = newDesk() }

// OnMount reads the user's things and opens the link.
func (s *Screen) OnMount(ctx app.Context) {
	d := s.desk
	if d.gone {
		return
	}
	d.start(ctx, s.Link)
	d.stops.Add(
		browser.Listen(browser.Document(), "keydown", d.shortcut),
		browser.OnDrop(s.JSValue(), d.dropped),
	)
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.desk.leave() }

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	d := s.desk
	if !d.ready {
		return app.Div().Class("arena-screen")
	}
	parts := &panel{Desk: d, Revision: d.revision, Chapter: d.player.chapter}
	if d.tab == logTab {
		parts.Frames = d.player.frames
	}
	return app.Div().Class("arena-screen").Body(
		widget.Exhibit{
			Class:     "arena on-" + d.tab,
			Title:     i18n.T("arena.screen.title"),
			Stage:     d.stage(),
			Transport: d.transport(),
			Panel:     []app.UI{parts},
			SheetOpen: &d.sheetOpen,
		}.UI(),
		&dialogHost{Desk: d, Revision: d.revision},
	)
}

// The tabs of the panel.
const (
	matchTab = "match"
	codeTab  = "code"
	logTab   = "log"
	mapTab   = "map"
	learnTab = "learn"
)

// onStage is a place that is on no tab.
const onStage = "stage"

// panel is the tabs and the page of the chosen one.
type panel struct {
	app.Compo
	Desk                      *desk
	Revision, Chapter, Frames int
}

func (p *panel) Render() app.UI {
	d := p.Desk
	// The line-up holds handles that must always be there, and the editor its undo history.
	page := func(tab string, lasting bool, body func() []app.UI) app.UI {
		div := app.Div().Class("arena-page", "arena-"+tab).Hidden(d.tab != tab)
		if d.tab == tab || lasting {
			div.Body(body()...)
		}
		return div
	}
	return app.Div().Class("arena-panel").Body(
		widget.Tabs{Label: i18n.T("arena.tab.title"), Value: d.tab, TestID: "arena-tab", OnChange: d.showTab, Options: []widget.Option{
			{Value: matchTab, Label: i18n.T("arena.tab.match"), Icon: "arena"},
			{Value: codeTab, Label: i18n.T("arena.tab.code"), Icon: "code"},
			{Value: logTab, Label: i18n.T("arena.tab.log"), Icon: "history"},
			{Value: mapTab, Label: i18n.T("arena.tab.map"), Icon: "map"},
			{Value: learnTab, Label: i18n.T("arena.tab.learn"), Icon: iconFlag},
		}}.UI(),
		page(matchTab, true, d.matchPage),
		page(codeTab, d.code.used, d.codePage),
		page(logTab, false, d.logPage),
		page(mapTab, false, d.mapPage),
		page(learnTab, false, d.learnPage),
	)
}

// Icons that only this screen has.
const (
	iconFlag = "M6 21V4h12l-3 4 3 4H6"
	iconMore = "M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
	iconBug  = "M8 10a4 4 0 0 1 8 0v5a4 4 0 0 1-8 0zM9 4l1.5 2.3M15 4l-1.5 2.3M4 13h4M16 13h4M5 8l3 2M19 8l-3 2M5 19l3-2M19 19l-3-2"
	iconOver = "M4 14a8 8 0 0 1 15.5-2M20 7v5h-5M11 18a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
	iconInto = "M12 3v11M7 10l5 5 5-5M11 20a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
	iconOut  = "M12 15V4M7 8l5-5 5 5M11 20a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
	iconTidy = "M4 5h16M10 10h10M10 14h10M4 19h16M4 9l3 3-3 3"
)

// tool is a small button that shows only its icon.
func tool(label, icon, testID string, disabled bool, do func()) app.UI {
	return widget.Button{Label: label, Icon: icon, IconOnly: true, Quiet: true, TestID: testID, Disabled: disabled, OnClick: do}.UI()
}

// action is an ordinary button.
func action(label, icon, testID string, do func()) app.UI {
	return widget.Button{Label: label, Icon: icon, TestID: testID, OnClick: do}.UI()
}

// choice is a button the size of a list entry.
func choice(class, testID string, do func(), body ...app.UI) app.HTMLButton {
	return app.Button().Type("button").Class("arena-choice", class).DataSet("testid", testID).
		OnClick(widget.Click(do), widget.Fresh()).Body(body...)
}

// captioned is a name with small print below it.
func captioned(name, caption string) app.UI {
	return app.Span().Class("arena-captioned").Body(app.Strong().Text(name), app.Small().Text(caption))
}
