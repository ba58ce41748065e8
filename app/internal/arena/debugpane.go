package arena

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/board"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// debugPane shows a stopped rover: the ways to go on, its calls and its variables.
func (d *desk) debugPane() app.UI {
	p := d.player
	stop := p.stop
	stride := func(label, icon, key, testID string, stride protocol.ArenaStride) app.UI {
		return widget.Button{Label: label, Icon: icon, Shortcut: key, TestID: testID, OnClick: func() { p.stride(stride) }}.UI()
	}
	var calls []app.UI
	var shown protocol.ArenaCall
	for i, call := range stop.Stack {
		if i == d.code.call {
			shown = call
		}
		calls = append(calls, app.Li().Body(
			choice("", "arena-call", func() {
				d.showCall(i)
				p.inspect(i)
			}, app.Code().Text(call.Method), app.Small().Text(call.File+":"+strconv.Itoa(call.Line))).
				Aria("pressed", string(widget.Pressed(i == d.code.call))),
		))
	}
	return app.Section().Class("arena-debugger").Aria("label", i18n.T("arena.debug.title")).
		DataSet("testid", "arena-stop").DataSet("value", strconv.Itoa(stop.Round)+":"+strconv.Itoa(shown.Line)).Body(
		app.Div().Class("arena-bar").Body(
			board.Badge(stop.Seat),
			app.P().Role("status").Text(i18n.T("arena.debug.stopped", stop.Round, shown.Line)),
			tool(i18n.T("arena.debug.leave"), "close", "arena-leave-debugger", false, func() { p.jump(stop.Round) }),
		),
		widget.Row(
			stride(i18n.T("arena.debug.over"), iconOver, "F10", "arena-over", protocol.ArenaOver),
			stride(i18n.T("arena.debug.into"), iconInto, "F11", "arena-into", protocol.ArenaInto),
			stride(i18n.T("arena.debug.out"), iconOut, "⇧F11", "arena-out", protocol.ArenaOut),
			stride(i18n.T("arena.debug.continue"), "play", "F8", "arena-continue", protocol.ArenaContinue),
		),
		app.Div().Class("arena-inspector").TabIndex(0).Role("group").Aria("label", i18n.T("arena.debug.state")).Body(
			app.Div().DataSet("testid", "arena-variables").Body(
				app.H2().Text(i18n.T("arena.debug.locals")), d.variables(stop.Scope.Locals),
				app.H2().Text(i18n.T("arena.debug.fields")), d.variables(stop.Scope.Fields),
			),
			app.Div().Body(app.H2().Text(i18n.T("arena.debug.stack")), app.Ol().Body(calls...)),
		),
	)
}

func (d *desk) variables(values []protocol.ArenaValue) app.UI {
	if len(values) == 0 {
		return widget.Note(i18n.T("arena.debug.none"))
	}
	var items []app.UI
	for _, v := range values {
		var line app.UI = app.Code().Attr("title", v.Type).Body(app.Strong().Text(v.Name), app.Text(" = "+v.Text))
		open := slices.Contains(d.player.open, v.Path)
		if v.HasParts {
			line = choice("", "arena-unfold-"+v.Name, func() { d.player.unfold(d.code.call, v.Path) }, widget.Icon("right"), line).
				Aria("expanded", strconv.FormatBool(open))
		}
		items = append(items, app.Li().Body(line, app.If(v.HasParts && open, func() app.UI { return d.variables(v.Parts) })))
	}
	return app.Ul().Class("arena-variables").Body(items...)
}
