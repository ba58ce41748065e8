package pad

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// ShowsPad reports whether the code pad is on the screen. In an exercise it stays away until a tap on the rover has led to a call.
func (h *Hand) ShowsPad() bool {
	v := h.view
	h.unfolded = h.unfolded || len(v.Lineup().Recording.Steps) > 0
	return v.Trying.IsPossible() && v.Tab() != model.MapTab && (h.unfolded || !v.Lineup().IsExercise())
}

// Pad renders the code pad with its results and buttons.
func (h *Hand) Pad() app.UI {
	v := h.view
	l, placing := v.Lineup(), v.Placing.Tool.Kind != ""
	used := len(l.Recording.Steps) > 0
	note := ""
	switch {
	case used && v.Player.Stale:
		note = i18n.T("trying.stale")
	case used && l.Mission != "":
		note = i18n.T("trying.not-judged")
	}
	running := v.Trying.Running() >= 0
	tool := func(key, icon, testID string, button widget.Button) app.UI {
		button.Label, button.Icon, button.TestID, button.Quiet, button.Compact = i18n.T(key), icon, testID, true, true
		return button.UI()
	}
	return app.Section().Class("arena-pad").Aria("label", i18n.T("trying.pad")).Body(
		widget.Slot(used || placing, func() app.UI { return newResults(v) }), // so that the board stays put while things are placed
		widget.Note(note).Hidden(note == "").DataSet("testid", "arena-pad-note"),
		widget.Slot(placing, h.tools),
		app.Div().Class("arena-pad-bar").Body(
			&line{View: v, Class: l.Seats[v.Trying.Seat()].Class},
			widget.Row(
				tool("trying.methods", "code", "arena-methods", widget.Button{OnClick: func() { h.showMenu(nil) }}),
				tool("trying.place", iconMove, "arena-place", widget.Button{State: widget.Pressed(placing), OnClick: h.toggleTools}),
				view.Tool(i18n.T("trying.stop"), "stop", "arena-pad-stop", !running, v.Trying.Stop),
				v.UndoRedo("arena-pad")[0],
				view.Tool(i18n.T("trying.clear"), "trash", "arena-pad-clear", l.Recording.IsEmpty(), v.Trying.Clear),
			),
		),
	)
}

// line is the pad's text field. It listens by itself, because go-app's handlers run later, when the next call may be half typed.
type line struct {
	app.Compo
	View  *view.View
	Class string

	input app.Value
	back  int    // how far the arrow keys have gone back in the history
	draft string // what was typed before they did
	stops browser.Stops
}

func (l *line) OnMount(app.Context) {
	l.input = l.JSValue().Call("querySelector", "input")
	l.stops.Add(browser.Listen(l.input, "keydown", l.keyDown))
}

func (l *line) OnDismount() { l.stops.StopAll() }

func (l *line) keyDown(e app.Event) {
	if e.Get("isComposing").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() {
		return
	}
	switch e.Get("key").String() {
	case "Enter":
		l.run()
	case "ArrowUp":
		l.recall(1)
	case "ArrowDown":
		l.recall(-1)
	default:
		return
	}
	e.PreventDefault()
}

func (l *line) run() {
	if l.View.Trying.Enter(l.input.Get("value").String()) {
		l.back = 0
		l.input.Set("value", "")
	}
}

func (l *line) recall(further int) {
	if l.back == 0 {
		l.draft = l.input.Get("value").String()
	}
	lines := append(l.View.Trying.History(), l.draft)
	l.back = max(0, min(l.back+further, len(lines)-1))
	l.input.Set("value", lines[len(lines)-1-l.back])
}

func (l *line) Render() app.UI {
	label := i18n.T("trying.line", l.Class)
	return app.Div().Class("arena-pad-line").Body(
		widget.TextInput("").Aria("label", label).Attr("placeholder", label).Attr("enterkeyhint", "go").DataSet("testid", "arena-pad"),
		view.Tool(i18n.T("trying.call"), "right", "arena-pad-run", false, l.run),
	)
}
