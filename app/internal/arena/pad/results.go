package pad

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// results lists the recording's steps. It is a component so that the frames of a call do not render it.
type results struct {
	app.Compo
	View     *view.View
	Revision int
	Reached  int // how many steps have ended by the round on show

	values     map[int]string // by row, the results that are empty or have spaces at an end
	scrolledTo [2]int
}

func newResults(v *view.View) *results {
	p := v.Player
	reached := slices.IndexFunc(p.Tried, func(o arena.StepOutcome) bool { return o.End > p.Round() })
	if reached < 0 {
		reached = len(p.Tried)
	}
	return &results{View: v, Revision: p.Revision, Reached: reached}
}

func (r *results) OnMount(ctx app.Context)  { ctx.Defer(r.afterRender) }
func (r *results) OnUpdate(ctx app.Context) { ctx.Defer(r.afterRender) }

func (r *results) afterRender(app.Context) {
	if !r.Mounted() {
		return
	}
	rows := r.JSValue().Get("firstElementChild").Get("children")
	for i, value := range r.values { // go-app would trim the attribute, and drop an empty one
		rows.Index(i).Get("lastElementChild").Call("setAttribute", "data-value", value)
	}
	r.scroll(rows)
}

// scroll keeps the step in sight that is running or has ended last.
func (r *results) scroll(rows app.Value) {
	list := r.JSValue()
	if now := [2]int{r.Reached, list.Get("scrollHeight").Int()}; now != r.scrolledTo && rows.Length() > 0 {
		row := rows.Index(min(r.Reached, rows.Length()-1))
		r.scrolledTo = now
		list.Set("scrollTop", row.Get("offsetTop").Int()+row.Get("offsetHeight").Int()-list.Get("scrollHeight").Int()) // 0 is the end
	}
}

func (r *results) Render() app.UI {
	p := r.View.Player
	r.values = map[int]string{}
	rows := make([]app.UI, len(p.Setup.Recording.Steps))
	for i, step := range p.Setup.Recording.Steps {
		var outcome arena.StepOutcome
		answer := app.Div().Text("…")
		if i < len(p.Tried) {
			outcome = p.Tried[i]
			answer = r.answer(i, step, outcome)
		}
		rows[i] = app.Li().Class(widget.When(i >= r.Reached, "ahead")).Body(
			app.Small().Hidden(step.Before.Rounds == 0).Text(i18n.T("trying.acted")), r.question(step, outcome), answer,
		)
	}
	return app.Div().Class("arena-pad-results").DataSet("testid", "arena-pad-results").
		Role("log").TabIndex(0).Aria("label", i18n.T("trying.results")).Body(app.Ol().Body(rows...))
}

// question says what the user did. A call names its object, unless that is the only rover.
func (r *results) question(step *arena.Step, o arena.StepOutcome) app.UI {
	if step.Kind == arena.CallStep {
		isPlain := step.Target == 0 && len(r.View.Lineup().Seats) == 1 || o.Subject == ""
		return app.Code().Body(app.Span().Hidden(isPlain).Text(o.Subject+": "), app.Text(step.Code))
	}
	thing := thingName(cmp.Or(o.Subject, step.Thing, i18n.T("trying.something")))
	switch step.Kind {
	case arena.MoveStep:
		return app.P().Text(i18n.T("trying.moved", thing, step.From.X, step.From.Y, step.To.X, step.To.Y))
	case arena.RemoveStep:
		return app.P().Text(i18n.T("trying.removed", thing, step.From.X, step.From.Y))
	}
	return app.P().Text(i18n.T("trying.put", thing, step.To.X, step.To.Y))
}

// answer says what came of a step. The worker knows that at once, but it shows only when the board has come so far.
func (r *results) answer(row int, step *arena.Step, o arena.StepOutcome) app.HTMLDiv {
	answer, value := app.Div(), o.Result.Text
	if o.Result.Type == "" {
		value = widget.When(o.Fault == nil, "void")
	}
	if step.Kind == arena.CallStep && !o.Waits {
		answer.DataSet("testid", "arena-pad-result").Attr("data-value", value)
		if value != strings.TrimSpace(value) || value == "" && o.Fault == nil {
			r.values[row] = value
		}
	}
	switch {
	case row >= r.Reached || o.Waits:
		return answer.Text("…")
	case o.Fault != nil:
		return answer.Class("fault").Body(r.fault(step, o))
	case o.Result.Type == "":
		return answer.Body(view.KindIcon(arena.Done))
	}
	shown := cmp.Or(o.Result.Elements, value)
	if o.Result.Type == "String" && value != "null" {
		shown = `"` + value + `"`
	}
	return answer.Body(app.Code().Body(app.Strong().Text(shown), app.Span().Text(" "+o.Result.Type)))
}

// fault explains a fault, and leads to its line if that is in the user's code.
func (r *results) fault(step *arena.Step, o arena.StepOutcome) app.UI {
	seats := r.View.Lineup().Seats
	rover, text := seats[max(0, min(step.Target, len(seats)-1))], app.Span().Text(view.Explain(o.Fault))
	if rover.FileIndex(o.Fault.File) < 0 {
		return text
	}
	goTo := func() { r.View.Editor.GoTo(rover, o.Fault.Position) }
	return view.Choice("", "arena-pad-fault", goTo, text, app.Small().Text(i18n.Place(o.Fault.Position)))
}
