package codetab

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

const (
	iconObjects = "M2 9h6v6H2zM16 9h6v6h-6zM8 12h7M12.5 9.5L15 12l-2.5 2.5"
	iconOver    = "M4 14a8 8 0 0 1 15.5-2M20 7v5h-5M11 18a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
	iconInto    = "M12 3v11M7 10l5 5 5-5M11 20a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
	iconOut     = "M12 15V4M7 8l5-5 5 5M11 20a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
)

// debugger shows a stopped program: the ways to go on, its calls and its variables.
func debugger(v *view.View) app.UI {
	d := v.Editor.Inspector()
	stop := d.Stop
	shown, _ := d.Current()
	inMatch, where := stop.Round > 0, i18n.T("arena.debug.stopped-main", shown.Line)
	if inMatch {
		where = i18n.T("arena.debug.stopped", stop.Round, shown.Line)
	}
	step := func(key, icon, shortcut, testID string, stride protocol.ArenaStride) app.UI {
		return widget.Button{Label: i18n.T(key), Icon: icon, Shortcut: shortcut, TestID: testID, OnClick: func() { v.Editor.Step(stride) }}.UI()
	}
	return app.Section().Class("arena-debugger").Aria("label", i18n.T("arena.debug.title")).
		DataSet("testid", "arena-stop").DataSet("value", strconv.Itoa(stop.Round)+":"+strconv.Itoa(shown.Line)).Body(
		app.Div().Class("arena-bar").Body(
			widget.Slot(inMatch, func() app.UI { return board.Badge(stop.Seat) }),
			app.P().Role("status").Text(where),
			diagramSwitch(v, model.ObjectDiagram, iconObjects),
			view.Tool(i18n.T("arena.debug.leave"), "close", "arena-leave-debugger", false, v.Editor.LeaveDebugger),
		),
		widget.Row(
			step("arena.debug.over", iconOver, "F10", "arena-over", protocol.ArenaOver),
			step("arena.debug.into", iconInto, "F11", "arena-into", protocol.ArenaInto),
			step("arena.debug.out", iconOut, "⇧F11", "arena-out", protocol.ArenaOut),
			step("arena.debug.continue", "play", "F8", "arena-continue", protocol.ArenaContinue),
		),
		app.Div().Class("arena-inspector").TabIndex(0).Role("group").Aria("label", i18n.T("arena.debug.state")).Body(
			widget.Slot(stop.Error != nil, func() app.UI { return endedTurn(v, stop) }),
			app.Div().Class("arena-scope").DataSet("testid", "arena-variables").Body(
				app.Div().Body(app.H2().Text(i18n.T("arena.debug.locals")), variables(d, stop.Scope.Locals)),
				app.Div().Body(app.H2().Text(i18n.T("arena.debug.fields")), variables(d, stop.Scope.Fields)),
			),
			app.Div().Body(app.H2().Text(i18n.T("arena.debug.stack")), app.Ol().Body(calls(d)...)),
		),
	)
}

// endedTurn says why the last step led out of its turn.
func endedTurn(v *view.View, stop *protocol.ArenaStop) app.UI {
	entry := *stop.Error
	return app.Div().Class("arena-thrown").Role("alert").DataSet("testid", "arena-thrown").Body(
		app.P().Text(i18n.T("arena.debug.turn-ended")),
		app.Ul().Body(trouble(v, entry, func() { v.Editor.GoTo(v.Lineup().Seats[entry.Seat], entry.Position) })),
	)
}

func calls(d *player.Inspector) []app.UI {
	var items []app.UI
	for i, call := range d.Stop.Stack {
		button := view.Choice("", "arena-call", func() { d.ShowCall(i) },
			app.Code().Text(call.Method), app.Small().Text(call.File+":"+strconv.Itoa(call.Line)),
		)
		items = append(items, app.Li().Body(button.Aria("pressed", string(widget.Pressed(i == d.Call)))))
	}
	return items
}

func variables(d *player.Inspector, values []protocol.ArenaValue) app.UI {
	if len(values) == 0 {
		return widget.Note(i18n.T("arena.debug.none"))
	}
	var items []app.UI
	for _, value := range values {
		var line app.UI = app.Code().Attr("title", value.Type).Body(app.Strong().Text(value.Name), app.Text(" = "+value.Text))
		open := value.HasParts && d.IsUnfolded(value.Path)
		if value.HasParts {
			line = view.Choice("", "arena-unfold-"+value.Name, func() { d.Unfold(value.Path) }, widget.Icon("right"), line).
				Aria("expanded", strconv.FormatBool(open))
		}
		items = append(items, app.Li().Body(line, app.If(open, func() app.UI { return variables(d, value.Parts) })))
	}
	return app.Ul().Class("arena-variables").Body(items...)
}
