package codestage

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// outputID names the console's output. There is at most one on the screen.
const outputID = "arena-output"

func consolePane(v *view.View) app.UI {
	c := v.Console
	status := i18n.T("arena.console.idle")
	if c.State != "" {
		status = i18n.T("arena.console.state." + string(c.State))
	}
	return app.Section().Class("arena-pane arena-main").Aria("label", i18n.T("arena.log.console")).Body(
		heading(i18n.T("arena.log.console"),
			app.P().Class("note").Role("status").DataSet("testid", "arena-main").DataSet("value", string(c.State)).Text(status),
			view.Tool(i18n.T("arena.console.download"), "download", "arena-main-save", c.Output == "", c.Download),
			view.Tool(i18n.T("arena.console.close"), "close", "arena-main-close", c.State == "", c.Dismiss),
		),
		Output(c.Output, widget.When(c.Cut, i18n.T("arena.console.cut")), widget.Slot(c.Why != nil, func() app.UI { return ending(v) })),
		widget.Slot(c.HasAsked && c.IsAlive(), func() app.UI { return Input(c.Output, c.State == arena.MainWaiting, c.Type) }),
	)
}

// ending says why the run has ended. It and each call that was open then lead to their line.
func ending(v *view.View) app.UI {
	c := v.Console
	link := func(at problem.Position, body ...app.UI) app.UI {
		if at.Line == 0 {
			return app.Li().Class("arena-message").Body(body...)
		}
		return app.Li().Body(view.Choice("arena-message", "arena-main-line", func() { v.Editor.GoTo(v.Editor.Rover(), at) }, body...))
	}
	place := widget.When(c.Why.Line > 0, i18n.Place(c.Why.Position)+":")
	lines := []app.UI{link(c.Why.Position, app.Span().Body(app.Strong().Text(place), app.Text(" "+view.Explain(c.Why))))}
	for _, call := range c.Trace {
		text := call.Method
		if call.Line > 0 {
			text = "at " + text + "(" + call.File + ":" + strconv.Itoa(call.Line) + ")"
		}
		lines = append(lines, link(problem.Position{File: call.File, Line: call.Line}, app.Code().Text(text)))
	}
	return app.Div().Class("arena-ending", string(c.State)).Role("alert").DataSet("testid", "arena-main-ending").Body(app.Ul().Body(lines...))
}

// Output shows what has been printed, between a remark and an ending. The view rests at its last line.
func Output(text, remark string, ending ...app.UI) app.UI {
	return app.Div().Class("arena-console").ID(outputID).TabIndex(0).Role("group").Aria("label", i18n.T("arena.console.output")).Body(
		app.Div().Body(append([]app.UI{
			widget.Note(remark).Hidden(remark == ""), app.Pre().DataSet("testid", "arena-output").Text(text),
		}, ending...)...),
	)
}

// Input is the line in which the user answers a program. It takes the keyboard whenever the program begins to wait.
func Input(output string, waiting bool, typed func(line string)) app.UI {
	output = strings.TrimSpace(output)
	return &inputLine{Question: output[strings.LastIndexByte(output, '\n')+1:], Waiting: waiting, OnLine: typed}
}

type inputLine struct {
	app.Compo
	Question string
	Waiting  bool
	OnLine   func(string)

	field  app.Value
	waited bool
}

func (l *inputLine) OnMount(ctx app.Context) {
	l.field = l.JSValue().Call("querySelector", "input")
	l.OnUpdate(ctx)
}

func (l *inputLine) OnUpdate(app.Context) {
	if l.field == nil {
		return
	}
	if l.Waiting && !l.waited {
		l.field.Call("focus")
	}
	l.waited = l.Waiting
}

// OnDismount hands the keyboard to the output, so that it is not lost with the line.
func (l *inputLine) OnDismount() {
	document := browser.Document()
	if active := document.Get("activeElement"); l.field != nil && (active.Equal(l.field) || active.Equal(document.Get("body"))) {
		browser.Focus(outputID)
	}
}

func (l *inputLine) Render() app.UI {
	return widget.TextField{
		Label: i18n.T("arena.console.input") + " " + l.Question, HideLabel: true, Placeholder: i18n.T("arena.console.input"),
		Class: "arena-input", TestID: "arena-input",
		OnEnter: func(line string) {
			l.field.Set("value", "")
			l.OnLine(line)
		},
	}.UI()
}
