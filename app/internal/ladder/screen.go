// Package ladder is the screen of Jacob's ladder.
//
// Its whole state is the settings and a frame's index. The settings stand in
// the address bar at all times, so reloading and sharing keep the sparks.
package ladder

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/share"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/ladder"
)

// Screen plays the ladder that a link describes.
type Screen struct {
	app.Compo
	Link link.Link

	settings  settings
	badLink   error
	index     int
	shown     int           // the index that was last rendered
	clock     browser.Stops // holds the timer while it plays
	keys      browser.Stops
	export    exporter
	sheetOpen bool
	redraw    func()
}

// OnInit reads the link, so that the first render has the right ladder.
func (s *Screen) OnInit() {
	s.settings, s.badLink = readSettings(s.Link)
	s.redraw, s.export.client = func() {}, page.Tab().Workers.New()
}

// OnMount starts to play, unless the user prefers less motion.
func (s *Screen) OnMount(ctx app.Context) {
	s.redraw, s.export.redraw = ctx.Update, ctx.Update
	if s.badLink != nil {
		page.Tab().Notices.Refuse(s.badLink)
	} else {
		browser.Record(s.settings.link())
	}
	if browser.ReducedMotion() {
		s.index = (s.settings.height + 1) / 2 // a still picture should show an arc
	} else {
		s.play()
	}
	s.keys.Add(browser.Listen(browser.Document(), "keydown", s.onKey))
}

// OnDismount ends all activity.
func (s *Screen) OnDismount() {
	s.clock.StopAll()
	s.keys.StopAll()
	s.export.cancel()
}

func (s *Screen) onKey(e app.Event) {
	command := map[string]func(){" ": s.toggle, "ArrowRight": s.step, "ArrowLeft": s.back, "Home": s.rewind}[e.Get("key").String()]
	if command != nil && !browser.Busy(e) && !e.Get("altKey").Bool() && !e.Get("metaKey").Bool() {
		e.PreventDefault()
		command()
		s.redraw()
	}
}

func (s *Screen) playing() bool { return len(s.clock) > 0 }

// ended reports whether a ladder that does not loop shows its last, bare frame.
func (s *Screen) ended() bool { return s.index > 0 && s.index == s.settings.ladder().Len() }

func (s *Screen) play() {
	s.clock.StopAll()
	s.clock.Add(browser.Every(time.Duration(s.settings.millis)*time.Millisecond, func() {
		if s.shown != s.index {
			return // a busy page must not skip a row
		}
		if s.advance(); s.ended() {
			s.clock.StopAll()
		}
		s.redraw()
	}))
}

func (s *Screen) advance() {
	if s.ended() {
		s.index = 0
	}
	if s.index++; s.ended() && s.settings.loop {
		s.index = 0
	}
}

func (s *Screen) toggle() {
	if s.playing() {
		s.clock.StopAll()
	} else {
		s.play()
	}
}

func (s *Screen) seek(index int) {
	s.clock.StopAll()
	s.index = max(0, index)
}

func (s *Screen) step() {
	s.clock.StopAll()
	s.advance()
}

func (s *Screen) back()   { s.seek(s.index - 1) }
func (s *Screen) rewind() { s.index = 0 }

// change applies an edit of the settings. Other sparks start from their beginning.
func (s *Screen) change(edit func(*settings)) {
	before := s.settings
	edit(&s.settings)
	if s.settings.ladder() != before.ladder() || s.ended() && s.settings.loop {
		s.index = 0
	}
	if s.playing() && s.settings.millis != before.millis {
		s.play()
	}
	page.Tab().Notices.Clear()
	browser.Record(s.settings.link())
}

// Render shows the picture, the transport bar and the settings.
func (s *Screen) Render() app.UI {
	s.shown = s.index
	return widget.Exhibit{
		Class: "ladder", Title: i18n.T("shell.ladder"), SheetOpen: &s.sheetOpen,
		Stage:     []app.UI{&picture{Frame: s.settings.ladder().Frame(s.index), TestID: "ladder"}},
		Transport: s.transport(),
		Panel: []app.UI{
			widget.Section(i18n.T("ladder.sparks"), true, s.fields()...),
			widget.Section(i18n.T("ladder.export"), true, s.export.render(s.settings)...),
			widget.Section(i18n.T("ladder.about"), true, widget.Note(i18n.T("ladder.about.physics")), widget.Note(i18n.T("ladder.about.rules"))),
		},
	}.UI()
}

func (s *Screen) transport() widget.Transport {
	arc := s.index/(s.settings.height+1) + 1
	timeline := app.UI(widget.Readout(i18n.T("ladder.arc"), i18n.Number(strconv.Itoa(arc)), strconv.Itoa(arc), "ladder-arc"))
	if frames := s.settings.ladder().Len(); frames > 0 {
		timeline = widget.Slider{
			Label: i18n.T("ladder.timeline"), HideLabel: true, Value: s.index, Max: max(frames-1, s.index), TestID: "ladder-timeline",
			Text: i18n.T("ladder.arc-of", min(arc, s.settings.arcs), s.settings.arcs), OnInput: s.seek,
		}.UI()
	}
	return widget.Transport{
		Playing: s.playing(), PlayTestID: "ladder-play", Timeline: timeline,
		OnReset: s.rewind, OnBack: s.back, OnPlay: s.toggle, OnStep: s.step,
		Speed: widget.Slider{
			Value: s.settings.speed(), Max: speedSteps, Text: i18n.T("ladder.millis", s.settings.millis), TestID: "ladder-speed",
			OnInput: func(speed int) { s.change(func(t *settings) { t.millis = millisAt(speed) }) },
		},
		OnShare: func() { share.Show(share.Offer{Link: s.settings.link(), Text: i18n.T("ladder.share")}) },
	}
}

func (s *Screen) fields() []app.UI {
	number := func(key, testID string, value *int, least, most int) app.UI {
		return widget.NumberField{
			Label: i18n.T(key), Value: *value, Min: least, Max: most, TestID: testID, OnRefuse: refuse,
			OnChange: func(n int) { s.change(func(*settings) { *value = n }) },
		}.UI()
	}
	return []app.UI{
		widget.Row(
			number("ladder.height", "ladder-height", &s.settings.height, 1, ladder.MaxHeight),
			number("ladder.arcs", "ladder-arcs", &s.settings.arcs, 0, ladder.MaxArcs),
		),
		number("ladder.duration", "ladder-millis", &s.settings.millis, minMillis, maxMillis),
		widget.SeedField(s.settings.seed, "ladder-seed", refuse, func(seed uint64) { s.change(func(t *settings) { t.seed = seed }) }),
		widget.Checkbox{
			Label: i18n.T("ladder.loop"), Checked: s.settings.loop, Disabled: s.settings.arcs == 0, TestID: "ladder-loop",
			OnChange: func(on bool) { s.change(func(t *settings) { t.loop = on }) },
		}.UI(),
	}
}

func refuse(err error) { page.Tab().Notices.Refuse(err) }
