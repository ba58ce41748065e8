// Package shell is the root of the page: the top bar, the routing, the language,
// and the messages about saving and updates.
//
// It reads the fragment itself, because go-app's router drops the site's folder
// and decodes too early. Every navigation, and every change of language, mounts
// a new screen with the link of that moment. The old screen's OnDismount runs
// before the new one's OnMount.
package shell

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/share"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/problem"
)

var languageSetting = store.Text{Name: "language"}

// Shell is the root component.
type Shell struct {
	app.Compo
	screens map[string]func(link.Link) app.UI
	update  func()
	link    link.Link
	asked   int // counts the navigations begun
	visits  int // counts those shown; 0 until the settings are read
}

// New returns a shell for screens, which makes the screen for a link by the link's path.
func New(screens map[string]func(link.Link) app.UI) *Shell { return &Shell{screens: screens} }

// OnMount follows the address and shows the first screen.
func (s *Shell) OnMount(ctx app.Context) {
	s.update = ctx.Update
	widget.WatchPointer()
	guardLeaving()
	// A file that is dropped beside its target must not replace the page.
	for _, event := range []string{"dragover", "drop"} {
		browser.Listen(app.Window(), event, func(e app.Event) {
			if e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
				e.PreventDefault()
			}
		})
	}
	page.Open(func() {
		browser.Listen(app.Window(), "hashchange", func(app.Event) {
			widget.CommitTyped()
			if page.Embeds(browser.Here()) != page.Embedded() {
				browser.Reload() // with or without storage
				return
			}
			page.Tab().Notices.Hush() // its actions belong to the screen that goes
			s.navigate(func() { browser.Focus("main") })
		})
		s.navigate(func() {})
	})
}

// navigate shows the link in the address bar as soon as its screen's code and texts are there.
func (s *Shell) navigate(shown func()) {
	target := browser.Here()
	language := languageFor(target)
	s.asked++
	turn := s.asked
	browser.Await(browser.Loader().Call("prepare", target.Path, string(language)), func(catalogues app.Value, err error) {
		if err == nil {
			for i := range catalogues.Length() {
				i18n.Add(language, catalogues.Index(i).String())
			}
		}
		switch {
		case turn != s.asked: // the visitor has gone on
		case err == nil:
			s.show(target, language)
			s.update()
			shown()
		case s.visits == 0:
			browser.Loader().Call("fail", "load", err.Error())
		default:
			page.Tab().Notices.Refuse(problem.New("shell.not-loaded", err))
		}
	})
}

func (s *Shell) show(target link.Link, language i18n.Language) {
	page.Tab().Notices.Clear()
	share.Hide()
	s.visits++
	s.link = target
	i18n.Use(language)
	if tag, ok := s.link.Lookup("lang"); ok {
		if _, known := i18n.Match(tag); !known {
			page.Tab().Notices.Refuse(problem.New("shell.no-language", link.Quote(tag)))
		}
	}
	if len(app.Window().Get("location").Get("hash").String()) > link.MaxLength {
		page.Tab().Notices.Refuse(problem.New("link.too-long", link.MaxLength>>20))
		s.link = link.To(s.link.Path)
	}
	if s.screens[s.link.Path] == nil {
		page.Tab().Notices.Refuse(problem.New("shell.no-page", link.Quote(s.link.Path)))
		s.link = link.To("/")
	}
	browser.Document().Get("documentElement").Set("lang", string(i18n.Current()))
	browser.Document().Set("title", title(s.link.Path))
	if main := app.Window().GetElementByID("main"); main.Truthy() {
		main.Set("scrollTop", 0)
	}
}

// languageFor returns the link's language, or else the user's choice, or else the browser's.
func languageFor(l link.Link) i18n.Language {
	tags := []string{l.Get("lang"), languageSetting.Get(page.Tab().Store)}
	preferred := app.Window().Get("navigator").Get("languages")
	for i := range preferred.Length() {
		tags = append(tags, preferred.Index(i).String())
	}
	for _, tag := range tags {
		if language, ok := i18n.Match(tag); ok {
			return language
		}
	}
	return i18n.English
}

func (s *Shell) choose(language i18n.Language) {
	languageSetting.Set(page.Tab().Store, string(language))
	browser.Replace(browser.Here().Without("lang"))
	s.navigate(func() {})
}

// Render shows the bars above the current screen.
func (s *Shell) Render() app.UI {
	started := s.visits > 0
	return app.Div().Class("shell").DataSet("colour", placeOf(s.link.Path).colour).Body(
		app.Header().Body(app.If(started && !page.Embedded(), func() app.UI {
			return app.Div().Body(&topBar{Path: s.link.Path, Language: i18n.Current(), choose: s.choose}, &banners{Visit: s.visits})
		})),
		app.Main().ID("main").TabIndex(-1).Body(app.If(started, func() app.UI {
			return &visit{Number: s.visits, link: s.link, screen: s.screens[s.link.Path]}
		})),
		app.Aside().Aria("label", i18n.T("shell.notices")).Body(&notices{}, &share.Card{}),
	)
}

// visit holds the screen of one navigation.
type visit struct {
	app.Compo
	Number int
	link   link.Link
	screen func(link.Link) app.UI
}

// CompoID makes go-app mount each visit anew.
func (v *visit) CompoID() string { return strconv.Itoa(v.Number) }

func (v *visit) Render() app.UI { return app.Div().Class("screen").Body(v.screen(v.link)) }
