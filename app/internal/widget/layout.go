package widget

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
)

// Exhibit is the frame of a screen: a stage that fills the window, the
// transport bar below it, and a side panel that is a sheet on narrow screens.
type Exhibit struct {
	Class     string // names the exhibit, and so its colour
	Title     string // the heading, for screen readers
	Stage     []app.UI
	Transport Transport
	Panel     []app.UI
	SheetOpen *bool // the screen's own field; whether the sheet is up on narrow screens
}

// UI renders the exhibit.
func (e Exhibit) UI() app.HTMLDiv {
	toggle := func() { *e.SheetOpen = !*e.SheetOpen }
	e.Transport.last = Button{
		Label: i18n.T("widget.panel"), Icon: "settings", IconOnly: true, State: Pressed(*e.SheetOpen),
		Class: "sheet-toggle", TestID: "panel", OnClick: toggle,
	}.UI()
	return app.Div().Class("exhibit", e.Class, When(*e.SheetOpen, "sheet-open")).Body(
		app.H1().Class("unseen").Text(e.Title),
		app.Div().Class("stage").Body(e.Stage...),
		e.Transport.UI(),
		app.Section().Class("panel").Aria("label", i18n.T("widget.panel")).Body(e.Panel...),
	)
}

// Transport is the bar that all exhibits share. A button whose callback is nil is left out.
type Transport struct {
	Playing    bool
	Disabled   bool
	PlayTestID string // the other buttons are this with "play" replaced by "reset", "back" and "step"
	OnReset    func()
	OnBack     func()
	OnPlay     func() // play or pause
	OnStep     func()
	Buttons    []app.UI // after Step
	Timeline   app.UI   // takes the free room; a row of its own on narrow screens
	Speed      Slider   // labelled by the bar
	Extras     []app.UI // read-outs and the like
	OnShare    func()

	last app.UI
}

// UI renders the bar.
func (t Transport) UI() app.UI {
	var buttons []app.UI
	add := func(b Button, name string) {
		if b.OnClick != nil {
			b.IconOnly, b.Disabled = true, t.Disabled
			b.TestID = strings.TrimSuffix(t.PlayTestID, "play") + name
			buttons = append(buttons, b.UI())
		}
	}
	play := Button{Label: i18n.T("widget.play"), Icon: "play", Primary: true, Class: "play", OnClick: t.OnPlay}
	if t.Playing {
		play.Label, play.Icon = i18n.T("widget.pause"), "pause"
	}
	add(Button{Label: i18n.T("widget.reset"), Icon: "reset", Quiet: true, OnClick: t.OnReset}, "reset")
	add(Button{Label: i18n.T("widget.back"), Icon: "back", Quiet: true, OnClick: t.OnBack}, "back")
	add(play, "play")
	add(Button{Label: i18n.T("widget.step"), Icon: "step", Quiet: true, OnClick: t.OnStep}, "step")
	t.Speed.Label, t.Speed.HideLabel = i18n.T("widget.speed"), true
	var speed []app.UI
	if t.Speed.OnInput != nil {
		speed = []app.UI{Icon("speed"), t.Speed.UI()}
	}
	return app.Div().Class("transport").Role("group").Aria("label", i18n.T("widget.transport")).Body(
		app.Div().Class("transport-buttons").Body(append(buttons, t.Buttons...)...),
		app.Div().Class("transport-timeline").Body(present(t.Timeline)...),
		app.Div().Class("transport-speed").Attr("title", t.Speed.Label).Body(speed...),
		app.Div().Class("transport-extras").Body(t.Extras...),
		app.Div().Class("transport-end").Body(present(
			Button{Label: i18n.T("share.button"), Icon: "share", Compact: true, Disabled: t.Disabled, TestID: "share", OnClick: t.OnShare}.UI(),
			t.last,
		)...),
	)
}

func present(parts ...app.UI) []app.UI {
	return slices.DeleteFunc(parts, func(part app.UI) bool { return part == nil })
}

// Section is a part of a panel that folds. Its body stays in the DOM, and it
// starts open or closed as the first render says.
func Section(title string, open bool, body ...app.UI) app.HTMLDetails {
	return app.Details().Class("section").Open(open).Body(
		app.Summary().Body(app.H2().Text(title), Icon("down")),
		app.Div().Class("stack").Body(body...),
	)
}

// Row puts things side by side and wraps them.
func Row(parts ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(parts...) }

// Stack puts things below each other.
func Stack(parts ...app.UI) app.HTMLDiv { return app.Div().Class("stack").Body(parts...) }

// Note is a paragraph of small print.
func Note(text string) app.HTMLP { return app.P().Class("note").Text(text) }

// Slot is a permanent place for a part that comes and goes, so that go-app,
// which matches children by position, leaves its siblings alone.
func Slot(shown bool, part func() app.UI) app.UI {
	return app.Div().Class("slot").Body(app.If(shown, part))
}

// Tabs is a row of buttons of which one is chosen.
type Tabs struct {
	Label    string
	Value    string
	Options  []Option
	TestID   string // each button has this, a hyphen and its value
	OnChange func(string)
}

// UI renders the row.
func (t Tabs) UI() app.HTMLDiv {
	buttons := make([]app.UI, len(t.Options))
	for i, option := range t.Options {
		buttons[i] = Button{
			Label: option.Label, Icon: option.Icon, Quiet: true, State: Pressed(option.Value == t.Value),
			TestID: When(t.TestID != "", t.TestID+"-"+option.Value), OnClick: func() { t.OnChange(option.Value) },
		}.UI()
	}
	return app.Div().Class("tabs").Role("group").Aria("label", t.Label).Body(buttons...)
}
