// Package goals shows what a task asks, and how a rover has fared in it.
package goals

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/board"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Signs marks the cells that a trial's goals name.
func Signs(t arena.Trial) (signs []board.Sign) {
	for _, g := range t.Goals {
		text := "×"
		if g.Kind == arena.EndOn {
			text = "★"
		}
		for _, cell := range g.Cells {
			signs = append(signs, board.Sign{X: cell.X, Y: cell.Y, Text: text})
		}
	}
	return signs
}

// Mark shows by shape and in words whether something is met.
func Mark(met bool) app.UI {
	icon, class, key := "close", "unmet", "course.unmet"
	if met {
		icon, class, key = "check", "met", "course.met"
	}
	return app.Span().Class("goal-mark", class).Body(widget.Icon(icon), app.Span().Class("unseen").Text(i18n.T(key)+" "))
}

// Verdicts lists each goal on each map as met or not. A press on a map's name calls replay.
func Verdicts(task arena.Task, report arena.Report, replay func(arena.Verdict)) app.UI {
	var trials []app.UI
	for _, v := range report.Verdicts {
		name := i18n.T("course.map", v.Map+1)
		if v.Unseen {
			name = i18n.T("course.unseen", v.Seed)
		}
		trials = append(trials, app.Li().DataSet("testid", "course-verdict").DataSet("value", strconv.FormatBool(v.Failure() == nil)).Body(
			widget.Button{
				Label: name, Icon: "play", Quiet: true, TestID: "course-replay-" + strconv.Itoa(len(trials)), OnClick: func() { replay(v) },
			}.UI(),
			app.Ul().Body(lines(task, v)...),
		))
	}
	return app.Ul().Class("goal-verdicts").Hidden(len(trials) == 0).Body(trials...)
}

func lines(task arena.Task, v arena.Verdict) (lines []app.UI) {
	add := func(met bool, text string) { lines = append(lines, app.Li().Body(Mark(met), app.Span().Text(text))) }
	if v.Error != nil {
		add(false, i18n.Problem(v.Error))
	}
	for i, missing := range v.Missing {
		switch {
		case missing != nil:
			add(false, i18n.Message(missing))
		case !v.Unseen:
			add(true, course.Describe(task.Trials[v.Map].Goals[i], task.Opponents))
		}
	}
	if len(lines) == 0 {
		add(true, i18n.T("course.all-met"))
	}
	return lines
}
