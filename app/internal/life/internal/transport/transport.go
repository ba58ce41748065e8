// Package transport is the bar below the board: play and pause, the speed, and the time line.
package transport

import (
	"math"
	"math/big"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/control"
	"tickwerk/app/internal/life/model"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// mostNotches is the number of places on a time line that has more generations than that.
const mostNotches = 10_000

const (
	sliderID = "life-timeline"
	graphID  = "life-graph"
	firstID  = "life-first"
	lastID   = "life-last"
)

// Render returns the bar.
func Render(m *model.Model) widget.Transport {
	speed := i18n.T("life.speed.full")
	if rate := m.Player.Rate(); rate != model.FullSpeed {
		speed = i18n.T("life.speed.rate", rate)
	}
	if size := m.Player.StepSize(); size.BitLen() > 1 {
		speed = i18n.T("life.speed.in-steps", speed, control.Figure(size))
	}
	goTo := widget.TextField{
		Label: i18n.T("life.time.goto"), Placeholder: i18n.T("life.time.goto-example"),
		Class: "life-goto", TestID: "life-goto", Disabled: !m.Board.Ready(), OnEnter: m.Player.GoTo, Silent: true,
	}
	return widget.Transport{
		Playing: m.Player.Playing(), Disabled: !m.Board.Ready(), PlayTestID: "life-play",
		OnReset: m.Player.Reset, OnBack: func() { m.Player.Step(-1) }, OnPlay: m.Player.Toggle, OnStep: func() { m.Player.Step(1) },
		Timeline: timeline(m),
		Speed: widget.Slider{
			Value: m.Settings.Value(model.Speed), Max: model.Speed.Max, Text: speed, TestID: "life-speed",
			OnInput: func(speed int) { m.Settings.Set(model.Speed, speed) },
		},
		Extras:  []app.UI{goTo.UI().ID(control.GoToID)},
		OnShare: m.Exporter.Share,
	}
}

// timeline is a slider that lies on the population graph.
func timeline(m *model.Model) app.UI {
	return app.Div().Class("life-timeline").Attr("title", i18n.T("life.time.hint")).Body(
		widget.SVG("svg").Attr("viewBox", "0 -20 "+strconv.Itoa(protocol.LifeGraphColumns-1)+" 275").
			Attr("preserveAspectRatio", "none").Aria("hidden", "true").
			Body(widget.SVG("path").ID(graphID)),
		app.Input().Type("range").ID(sliderID).Aria("label", i18n.T("life.time.line")).
			Disabled(!m.Board.Ready()).DataSet("testid", "life-timeline"),
		app.Div().Class("life-timeline-ends").Aria("hidden", "true").Body(
			app.Span().ID(firstID).DataSet("testid", "life-first"), app.Span().ID(lastID).DataSet("testid", "life-last"),
		),
	)
}

// Timeline is the mounted time line, which changes without a render.
type Timeline struct {
	m                          *model.Model
	slider, graph, first, last *control.Live
	stops                      browser.Stops
}

// Mount connects the time line's elements, which must be in the page, to the model.
func Mount(m *model.Model) *Timeline {
	t := &Timeline{
		m: m, slider: control.NewLive(sliderID), graph: control.NewLive(graphID),
		first: control.NewLive(firstID), last: control.NewLive(lastID),
	}
	slider := t.slider.Element
	t.stops.Add(
		browser.Listen(slider, "input", func(app.Event) {
			notches, _ := strconv.ParseFloat(slider.Get("max").String(), 64) // none counts as 0
			m.Player.Scrub(slider.Get("valueAsNumber").Float() / max(1, notches))
		}),
		browser.Listen(slider, "change", func(app.Event) { m.Player.EndScrub() }),
	)
	return t
}

// Release frees the listeners.
func (t *Timeline) Release() { t.stops.StopAll() }

// ShowMoment moves the needle, and labels the ends.
func (t *Timeline) ShowMoment(moment protocol.LifeMoment) {
	notches := int64(mostNotches)
	if span := new(big.Int).Sub(moment.Last, moment.First); span.IsInt64() {
		notches = min(notches, span.Int64())
	}
	t.first.SetText(control.Figure(moment.First))
	t.last.SetText(control.Figure(moment.Last))
	t.slider.SetAttribute("max", strconv.FormatInt(notches, 10))
	if !t.m.Player.Playing() { // a focused slider would be read aloud in every frame
		t.slider.SetAttribute("aria-valuetext", i18n.T("life.time.at", control.Figure(moment.Generation)))
	}
	if !t.m.Player.Scrubbing() {
		t.slider.Element.Set("valueAsNumber", math.Round(moment.Share*float64(notches)))
	}
}

// ShowGraph draws the population along the time line.
func (t *Timeline) ShowGraph(picture protocol.LifePicture) {
	heights := picture.Graph
	if picture.First.Cmp(picture.Last) == 0 {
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
	t.graph.SetAttribute("d", string(outline)+"V300z")
}
