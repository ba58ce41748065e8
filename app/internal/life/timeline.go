package life

import (
	"math"
	"math/big"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// mostNotches is the number of places on a time line that has more generations than that.
const mostNotches = 10_000

func (t *session) transport() widget.Transport {
	speed := i18n.T("life.speed.full")
	if rate := speeds[t.options.speed]; rate != fullSpeed {
		speed = i18n.T("life.speed.rate", rate)
	}
	goTo := widget.TextField{
		Label: i18n.T("life.time.goto"), Placeholder: i18n.T("life.time.goto-example"),
		Class: "life-goto", TestID: "life-goto", Disabled: !t.ready, OnEnter: t.goTo,
	}
	return widget.Transport{
		Playing: t.player.playing, Disabled: !t.ready, PlayTestID: "life-play",
		OnReset: t.reset, OnBack: func() { t.step(-1) }, OnPlay: t.togglePlay, OnStep: func() { t.step(1) },
		Timeline: t.timeline(),
		Speed:    widget.Slider{Value: t.options.speed, Max: len(speeds) - 1, Text: speed, TestID: "life-speed", OnInput: t.setSpeed},
		Extras:   []app.UI{goTo.UI()},
		OnShare:  t.share,
	}
}

// timeline is a slider that lies on the population graph.
func (t *session) timeline() app.UI {
	return app.Div().Class("life-timeline").Attr("title", i18n.T("life.time.hint")).Body(
		widget.SVG("svg").Attr("viewBox", "0 -20 "+strconv.Itoa(protocol.LifeGraphColumns-1)+" 275").
			Attr("preserveAspectRatio", "none").Aria("hidden", "true").
			Body(widget.SVG("path").DataSet("testid", "life-graph")),
		app.Input().Type("range").Aria("label", i18n.T("life.time.line")).Disabled(!t.ready).DataSet("testid", "life-timeline"),
		app.Div().Class("life-timeline-ends").Aria("hidden", "true").Body(
			app.Span().DataSet("testid", "life-first"), app.Span().DataSet("testid", "life-last"),
		),
	)
}

// scrub is a drag along the time line. Only the latest place is worth going to.
type scrub struct {
	dragging bool
	busy     bool
	wanted   *float64
}

func (t *session) listenToTimeline() {
	slider := t.element("life-timeline")
	t.stops.Add(
		browser.Listen(slider, "input", func(app.Event) {
			notches, _ := strconv.ParseFloat(slider.Get("max").String(), 64)
			t.player.scrub.wanted = new(slider.Get("valueAsNumber").Float() / max(1, notches))
			t.scrubOn()
		}),
		browser.Listen(slider, "change", func(app.Event) { t.player.scrub.dragging = false }),
	)
}

func (t *session) scrubOn() {
	s := &t.player.scrub
	if s.wanted == nil || s.busy && !t.showsTask() {
		return
	}
	journey := protocol.LifeJourney{Way: protocol.LifeScrub, Share: *s.wanted, Continues: s.dragging}
	s.dragging, s.busy, s.wanted = true, true, nil
	t.jump(journey, nil)
}

func (t *session) writeTimeline() {
	notches := int64(mostNotches)
	if span := new(big.Int).Sub(t.moment.Last, t.moment.First); span.IsInt64() {
		notches = min(notches, span.Int64())
	}
	t.write("life-first", "", figure(t.moment.First))
	t.write("life-last", "", figure(t.moment.Last))
	t.write("life-timeline", "max", strconv.FormatInt(notches, 10))
	if !t.player.playing { // a focused slider would be read aloud in every frame
		t.write("life-timeline", "aria-valuetext", i18n.T("life.time.at", figure(t.moment.Generation)))
	}
	if s := t.player.scrub; !s.busy && s.wanted == nil {
		t.element("life-timeline").Set("valueAsNumber", math.Round(t.moment.Share*float64(notches)))
	}
}

func (t *session) writeGraph(heights []byte) {
	if t.moment.First.Cmp(t.moment.Last) == 0 {
		clear(heights) // one generation has no course
	}
	outline := []byte("M-9 300")
	corner := func(x int, height byte) {
		outline = strconv.AppendInt(append(outline, ' '), int64(x), 10)
		outline = strconv.AppendInt(append(outline, ' '), int64(255-height), 10)
	}
	corner(-9, heights[0]) // beyond the box, where the outline's sides cannot be seen
	for x, height := range heights {
		corner(x, height)
	}
	corner(len(heights)+9, heights[len(heights)-1])
	t.write("life-graph", "d", string(outline)+"V300z")
}
