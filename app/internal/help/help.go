// Package help shows the manual, which the build has rendered into the site.
//
// "#/help?page=life&at=sharing" is a page and a heading on it; "life.de" is the
// German version of a page, which German readers get unasked.
// "#/help?about=arena" is the page for a screen.
package help

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/problem"
)

// topic is one file of web/docs.
type topic struct {
	name, key string
	german    bool // there is a NAME.de.md
}

var pages = []topic{
	{"teachers", "help.teachers", true},
	{"arena", "help.arena", true},
	{"greenfoot", "help.greenfoot", true},
	{"trying", "help.trying", true},
	{"java", "help.java", true},
	{"life", "help.life", false},
	{"formats", "help.formats", true},
	{"searching", "help.searching", false},
	{"ladder", "help.ladder", false},
	{"things", "help.things", true},
	{"links", "help.links", false},
	{"limits", "help.limits", false},
	{"performance", "help.performance", false},
	{"changes", "help.changes", false},
	{"hosting", "help.hosting", false},
	{"architecture", "help.architecture", false},
}

// Screen shows the page that a link names.
type Screen struct {
	app.Compo
	Link link.Link

	page     topic
	language i18n.Language
	badLink  error
}

// OnInit picks the page and its language.
func (s *Screen) OnInit() {
	about := strings.Replace(s.Link.Get("about"), "tournament", "teachers", 1)
	name, german := strings.CutSuffix(cmp.Or(s.Link.Get("page"), about, pages[0].name), ".de")
	at := slices.IndexFunc(pages, func(p topic) bool { return p.name == name })
	if at < 0 {
		at, s.badLink = 0, problem.New("help.no-page", link.Quote(name))
	}
	s.page, s.language = pages[at], i18n.English
	if s.page.german && (german || i18n.Current() == i18n.German) {
		s.language = i18n.German
	}
}

// OnMount fetches the page.
func (s *Screen) OnMount(app.Context) {
	if s.badLink != nil {
		page.Tab().Notices.Refuse(s.badLink)
	}
	browser.Fetch("help/"+s.page.name+widget.When(s.language == i18n.German, ".de")+".html", func(html string, err error) {
		if !s.Mounted() {
			return
		}
		if err != nil {
			page.Tab().Notices.Refuse(problem.New("help.unavailable", err))
			return
		}
		manual := s.JSValue().Call("querySelector", ".manual")
		manual.Set("innerHTML", html) // our own build's output, never a user's text
		// A German heading also answers to the anchor of the English one.
		at := app.Window().Get("CSS").Call("escape", s.Link.Get("at")).String()
		if heading := manual.Call("querySelector", `[id="help-`+at+`"], [data-english="`+at+`"]`); heading.Truthy() {
			heading.Call("scrollIntoView")
		}
	})
}

// Render shows the list of pages beside the place for the text.
func (s *Screen) Render() app.UI {
	var entries []app.UI
	for _, p := range pages {
		entries = append(entries, widget.LinkButton(i18n.T(p.key), "", "#/help?page="+p.name).Class("quiet").
			Aria("current", widget.When(p == s.page, "page")))
	}
	entries = append(entries, widget.LinkButton(i18n.T("help.notices"), "", browser.Asset("notices.txt")).Class("quiet").Attr("target", "_blank"))
	return app.Div().Class("page help").Body(
		app.Nav().Aria("label", i18n.T("help.pages")).Body(entries...),
		widget.Stack(
			widget.Note(widget.When(s.language != i18n.Current(), i18n.T("help.other-language"))),
			app.Div().Class("manual").Attr("lang", string(s.language)).DataSet("testid", "manual"),
		),
	)
}
