// Package tasks is the editor in which a teacher makes the tasks of a course.
package tasks

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/course"
	"tickwerk/app/internal/courses/model"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Editor renders the list of tasks beside the chosen one. A course that is not the user's own can only be read.
func Editor(m *model.Model) app.UI {
	c := m.Course()
	list := make([]app.UI, len(c.Tasks))
	for i := range c.Tasks {
		list[i] = app.Li().Body(widget.Button{
			Label: course.Numbered(c.Course, i), Quiet: true, State: widget.Pressed(i == m.Tasks.Index()),
			TestID: "course-task-" + strconv.Itoa(i), OnClick: func() { m.Tasks.Show(i) },
		}.UI())
	}
	return app.Div().Class("courses-editor").Body(
		widget.Stack(
			widget.Slot(c.IsOwn(), func() app.UI {
				return widget.TextField{Label: i18n.T("course.title"), Value: c.Title, TestID: "course-title", OnCommit: m.SetTitle}.UI()
			}),
			app.Ol().Class("courses-tasks").Body(list...),
			widget.Slot(c.IsOwn(), func() app.UI {
				return widget.Button{Label: i18n.T("course.add-task"), Icon: "plus", TestID: "course-add-task", OnClick: m.Tasks.Add}.UI()
			}),
		),
		widget.Slot(len(c.Tasks) > 0 && c.IsOwn(), func() app.UI { return form(m) }),
		widget.Slot(len(c.Tasks) > 0 && !c.IsOwn(), func() app.UI { return summary(m) }),
	)
}

func tryLink(m *model.Model, key string) app.UI {
	to := link.To("/arena").With("mission", course.Key(m.Course().Course, m.Tasks.Index()))
	return widget.LinkButton(i18n.T(key), "play", to.String()).DataSet("testid", "course-try")
}

func summary(m *model.Model) app.UI {
	task := m.Tasks.Task()
	var trials []app.UI
	for _, trial := range task.Trials {
		var lines []app.UI
		for _, goal := range trial.Goals {
			lines = append(lines, app.Li().Text(course.Describe(goal, task.Opponents)))
		}
		trials = append(trials, app.Div().Class("courses-trial").Body(picture(task, trial), app.Ul().Body(lines...)))
	}
	return app.Div().Class("card stack").Body(
		app.H2().Text(task.Title),
		app.P().Class("courses-text").Text(task.Text),
		widget.Stack(trials...),
		widget.Row(tryLink(m, "course.try")),
		widget.Note(i18n.T("course.read-only")),
	)
}

func form(m *model.Model) app.UI {
	t, task := m.Tasks, m.Tasks.Task()
	tool := func(key, icon, testID string, disabled bool, do func()) app.UI {
		return widget.Button{Label: i18n.T(key), Icon: icon, IconOnly: true, Quiet: true, Disabled: disabled, TestID: testID, OnClick: do}.UI()
	}
	trials := make([]app.UI, len(task.Trials))
	for i := range task.Trials {
		trials[i] = trialForm(m, i)
	}
	return app.Div().Class("card stack").Body(
		app.Div().Class("courses-bar").Body(
			widget.TextField{Label: i18n.T("arena.task.title"), Value: task.Title, TestID: "course-task-title", OnCommit: t.SetTitle}.UI(),
			tool("course.move-up", "up", "course-up", t.Index() == 0, func() { t.Move(-1) }),
			tool("course.move-down", "down", "course-down", t.Index() == len(m.Course().Tasks)-1, func() { t.Move(1) }),
			widget.Button{
				Label: i18n.T("course.remove-task"), Icon: "trash", IconOnly: true, Quiet: true, Once: true,
				TestID: "course-remove-task", OnClick: t.Remove,
			}.UI(),
		),
		&widget.TextArea{Label: i18n.T("arena.task.brief"), Text: task.Text, TestID: "course-text", OnInput: t.SetText},
		widget.TextField{Label: i18n.T("course.tip"), Value: task.Tip, TestID: "course-tip", OnCommit: t.SetTip}.UI(),
		app.Div().Class("courses-bar").Body(
			roverChoice(m, "course.starter", "course-starter", &task.Starter, t.SetStarter), rulesChoice(m), opponentChoice(m),
		),
		app.H2().Text(i18n.T("course.maps")),
		widget.Note(i18n.T("course.maps.about")),
		widget.Stack(trials...),
		widget.Row(widget.Button{Label: i18n.T("course.add-map"), Icon: "plus", TestID: "course-add-map", OnClick: t.AddTrial}.UI()),
		app.H2().Text(i18n.T("course.solution")),
		widget.Note(i18n.T("course.solution.about")),
		app.Div().Class("courses-bar").Body(
			tryLink(m, "course.solve"),
			roverChoice(m, "course.solution", "course-solution", t.Solution(), t.SetSolution),
			widget.Button{
				Label: i18n.T("course.take"), Icon: "check", Disabled: t.Taking || t.Solution() == nil, TestID: "course-take", OnClick: t.TakeGoals,
			}.UI(),
		),
	)
}

// roverChoice offers the user's rovers, after the one that the task has.
func roverChoice(m *model.Model, key, testID string, present *arena.Rover, set func(arena.Rover)) app.UI {
	rovers := append([]model.OwnRover{{Rover: model.Template(), Name: i18n.T("course.empty-rover")}}, m.Tasks.Rovers...)
	if key == "course.solution" {
		rovers = rovers[1:]
	}
	list := widget.Select{Label: i18n.T(key), TestID: testID, OnChange: func(value string) {
		if i, err := strconv.Atoi(value); err == nil {
			set(rovers[i].Rover)
		}
	}}
	chosen := slices.IndexFunc(rovers, func(r model.OwnRover) bool { return present != nil && slices.Equal(r.Files, present.Files) })
	switch {
	case chosen >= 0:
		list.Value = strconv.Itoa(chosen)
	case present == nil:
		list.Options = []widget.Option{{Label: i18n.T("course.none")}}
	default:
		list.Options = []widget.Option{{Label: i18n.T("course.as-taken", present.Class)}}
	}
	for i, r := range rovers {
		list.Options = append(list.Options, widget.Option{Value: strconv.Itoa(i), Label: r.Name})
	}
	return list.UI()
}

func rulesChoice(m *model.Model) app.UI {
	list := widget.Select{Label: i18n.T("tournament.rules.set"), Value: m.Tasks.Task().Rules.Name, TestID: "course-rules", OnChange: m.Tasks.SetRules}
	for _, name := range arena.RuleSetNames() {
		list.Options = append(list.Options, widget.Option{Value: name, Label: i18n.T("course.rules." + name)})
	}
	return list.UI()
}

func opponentChoice(m *model.Model) app.UI {
	list := widget.Select{Label: i18n.T("course.opponent"), TestID: "course-opponent", OnChange: m.Tasks.SetOpponent}
	if opponents := m.Tasks.Task().Opponents; len(opponents) > 0 {
		list.Value = opponents[0]
	}
	list.Options = []widget.Option{{Label: i18n.T("course.none")}}
	for _, r := range arena.BuiltinRovers() {
		list.Options = append(list.Options, widget.Option{Value: r.Class, Label: r.Class})
	}
	return list.UI()
}
