package widget

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
)

func labelled(label string, unseen bool, class string, control ...app.UI) app.HTMLLabel {
	caption := app.Span().Class("field-label", When(unseen, "unseen")).Text(label)
	return app.Label().Class("field", class).Body(append([]app.UI{caption}, control...)...)
}

// withValue adapts a callback to an event whose target has a value.
func withValue(f func(string)) app.EventHandler {
	if f == nil {
		return nil
	}
	return inTurn(func(e app.Event) { f(e.Get("target").Get("value").String()) })
}

// Slider picks a whole number from Min to Max.
type Slider struct {
	Label           string
	HideLabel       bool
	Value, Min, Max int
	Text            string // the value in words, shown beside the slider and read aloud
	Disabled        bool
	Class           string
	TestID          string
	OnInput         func(int)
}

// UI renders the slider with its label.
func (s Slider) UI() app.HTMLLabel {
	input := app.Input().Type("range").Attr("min", s.Min).Attr("max", s.Max).
		Aria("label", s.Label).Aria("valuetext", s.Text).Disabled(s.Disabled).DataSet("testid", s.TestID).
		OnInput(withValue(func(text string) {
			n, _ := strconv.Atoi(text) // a range holds nothing else
			s.OnInput(n)
		}), Fresh())
	return labelled(s.Label, s.HideLabel, "slider "+s.Class, app.Span().Class("slider-track").Body(
		input, &lateValue{Value: strconv.Itoa(s.Value), Bounds: [2]int{s.Min, s.Max}},
		app.Span().Class("slider-text").Aria("hidden", "true").Text(s.Text),
	))
}

// lateValue sets the value of the control before it, once that control's bounds
// or options are in place. go-app sets attributes in any order and before
// children, and the browser would clamp the value or drop it.
type lateValue struct {
	app.Compo
	Value   string
	Bounds  [2]int
	Options []Option
}

func (l *lateValue) OnMount(app.Context)  { l.apply() }
func (l *lateValue) OnUpdate(app.Context) { l.apply() }
func (l *lateValue) Render() app.UI       { return app.Span().Hidden(true) }
func (l *lateValue) apply()               { l.JSValue().Get("previousElementSibling").Set("value", l.Value) }

// Option is one entry of a Select or of Tabs.
type Option struct {
	Value, Label string
	Icon         string // shown by Tabs only
}

// Select picks one of several options.
type Select struct {
	Label     string
	HideLabel bool
	Value     string
	Options   []Option
	Disabled  bool
	TestID    string
	OnChange  func(string)
}

// UI renders the list with its label.
func (s Select) UI() app.HTMLLabel {
	options := make([]app.UI, len(s.Options))
	for i, option := range s.Options {
		options[i] = app.Option().Attr("value", strconv.Itoa(i)).Text(option.Label)
	}
	chosen := slices.IndexFunc(s.Options, func(o Option) bool { return o.Value == s.Value })
	list := app.Select().Disabled(s.Disabled).DataSet("testid", s.TestID).DataSet("value", s.Value).Body(options...).
		OnChange(inTurn(func(e app.Event) {
			picked := e.Get("target").Get("selectedIndex").Int()
			e.Get("target").Set("selectedIndex", chosen) // until Value follows, which a refused choice never does
			s.OnChange(s.Options[picked].Value)
		}), Fresh())
	return labelled(s.Label, s.HideLabel, "", app.Span().Class("select").Body(
		list, &lateValue{Value: strconv.Itoa(chosen), Options: s.Options}, Icon("down"),
	))
}

// Checkbox is a labelled switch.
type Checkbox struct {
	Label    string
	Checked  bool
	Disabled bool
	TestID   string
	OnChange func(bool)
}

// UI renders the box before its label.
func (c Checkbox) UI() app.HTMLLabel {
	return app.Label().Class("checkbox").Body(
		app.Input().Type("checkbox").Checked(c.Checked).Disabled(c.Disabled).DataSet("testid", c.TestID),
		&tickKeeper{Checked: c.Checked, OnChange: c.OnChange},
		app.Span().Text(c.Label),
	)
}

// tickKeeper makes the box before it show Checked after each render, so that a tick which the model refuses goes back.
type tickKeeper struct {
	app.Compo
	Checked  bool
	OnChange func(bool)

	box   app.Value
	stops browser.Stops
}

func (t *tickKeeper) OnMount(ctx app.Context) {
	t.box = t.JSValue().Get("previousElementSibling")
	t.stops.Add(browser.Listen(t.box, "change", func(app.Event) {
		clickedAt = scopes
		t.OnChange(t.box.Get("checked").Bool())
		ctx.Update()
	}))
}

func (t *tickKeeper) OnUpdate(app.Context) {
	if t.box != nil {
		t.box.Set("checked", t.Checked)
	}
}

func (t *tickKeeper) OnDismount()    { t.stops.StopAll() }
func (t *tickKeeper) Render() app.UI { return app.Span().Hidden(true) }

// Readout shows a figure under its label. value is the exact one, for data-value.
func Readout(label, text, value, testID string) app.HTMLDiv {
	return app.Div().Class("readout").Body(
		app.Span().Class("field-label").Text(label),
		app.Span().Class("readout-value").DataSet("testid", testID).DataSet("value", value).Text(text),
	)
}

// Progress shows how far some work is, from 0 to 1 or below 0 if unknown, with a button that cancels it.
func Progress(label string, done float64, cancel func()) app.UI {
	bar := app.Progress().Aria("label", label)
	if done >= 0 {
		bar.Attr("value", done)
	}
	return app.Div().Class("progress").Body(
		app.Span().Text(label), bar,
		Button{Label: i18n.T("widget.cancel"), TestID: "cancel", OnClick: cancel}.UI(),
	)
}
