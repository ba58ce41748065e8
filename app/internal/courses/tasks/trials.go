package tasks

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/board"
	"tickwerk/app/internal/course/goals"
	"tickwerk/app/internal/courses/model"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

const maxAmount = 1_000_000

// picture shows a trial at its start, with the cells that its goals name.
func picture(task arena.Task, trial arena.Trial) app.HTMLDiv {
	state := task.Start(trial)
	label := i18n.T("arena.stage.board", state.Board.Width, state.Board.Height, len(state.Rovers))
	return app.Div().Class("courses-board").Body(&board.Board{State: &state, Signs: goals.Signs(trial), Label: label})
}

func trialForm(m *model.Model, index int) app.UI {
	t, task := m.Tasks, m.Tasks.Task()
	trial, id := task.Trials[index], strconv.Itoa(index)
	lines := make([]app.UI, len(trial.Goals))
	for i := range trial.Goals {
		lines[i] = goalForm(m, index, i)
	}
	pick := func(ctx app.Context, e app.Event) {
		t.PickCell(index, board.CellAt(ctx.JSSrc().Get("firstElementChild"), e))
	}
	return app.Div().Class("courses-trial").Role("group").Aria("label", i18n.T("course.map", index+1)).Body(
		picture(task, trial).OnClick(pick, widget.Fresh()),
		widget.Stack(
			app.Div().Class("courses-bar").Body(
				mapChoice(m, index),
				widget.SeedField(trial.Seed, "course-seed-"+id, m.Refuse, func(seed uint64) { t.SetSeed(index, seed) }),
				removeButton("course.remove-map", "course-remove-map-"+id, len(task.Trials) == 1, func() { t.RemoveTrial(index) }),
			),
			widget.Stack(lines...),
			goalKinds(m, index),
		),
	)
}

// goalKinds unfolds a button for each kind of goal. A list would add a goal with each press of an arrow key.
func goalKinds(m *model.Model, trial int) app.UI {
	id := "course-add-goal-" + strconv.Itoa(trial)
	var buttons []app.UI
	for _, kind := range arena.GoalKinds() {
		buttons = append(buttons, widget.Button{
			Label: i18n.T("course.kind." + string(kind)), Icon: "plus", Once: true, TestID: id + "-" + string(kind),
			OnClick: func() { m.Tasks.AddGoal(trial, kind) },
		}.UI())
	}
	return app.Details().Class("courses-kinds").Body(app.Summary().DataSet("testid", id).Text(i18n.T("course.add-goal")), widget.Row(buttons...))
}

func removeButton(key, testID string, disabled bool, do func()) app.UI {
	return widget.Button{
		Label: i18n.T(key), Icon: "trash", IconOnly: true, Quiet: true, Once: true, Disabled: disabled, TestID: testID, OnClick: do,
	}.UI()
}

// mapChoice offers the maps that the user has painted in the arena, and the built-in ones.
func mapChoice(m *model.Model, trial int) app.UI {
	maps := slices.Clone(m.Tasks.Maps)
	for _, f := range arena.BuiltinMaps() {
		maps = append(maps, arena.File{Name: i18n.T("arena.builtin.map." + f.Name), Text: f.Text})
	}
	present := m.Tasks.Task().Trials[trial].Map
	if !slices.ContainsFunc(maps, func(f arena.File) bool { return f.Text == present }) {
		maps = slices.Insert(maps, 0, arena.File{Name: i18n.T("course.own-map"), Text: present})
	}
	list := widget.Select{
		Label: i18n.T("course.map", trial+1), TestID: "course-map-" + strconv.Itoa(trial),
		Value: strconv.Itoa(slices.IndexFunc(maps, func(f arena.File) bool { return f.Text == present })),
		OnChange: func(value string) {
			i, _ := strconv.Atoi(value)
			m.Tasks.SetMap(trial, maps[i].Text)
		},
	}
	for i, f := range maps {
		list.Options = append(list.Options, widget.Option{Value: strconv.Itoa(i), Label: f.Name})
	}
	return list.UI()
}

func goalForm(m *model.Model, trial, index int) app.UI {
	t := m.Tasks
	goal, id := t.Task().Trials[trial].Goals[index], "course-goal-"+strconv.Itoa(trial)+"-"+strconv.Itoa(index)
	label := i18n.T("course.kind." + string(goal.Kind))
	set := func(change func(*arena.Goal)) {
		change(&goal)
		t.SetGoal(trial, index, goal)
	}
	var fields []app.UI
	switch goal.Kind {
	case arena.EndOn, arena.LeaveMarks:
		fields = append(fields, widget.TextField{
			Label: i18n.T("course.cells", label), Value: model.CellsText(goal.Cells), TestID: id,
			OnCommit: func(text string) { t.SetCells(trial, index, text) },
		}.UI())
	case arena.MakeMinerals, arena.WithinRounds, arena.WithinCommands:
		fields = append(fields, widget.NumberField{
			Label: label, Value: goal.Amount, Max: maxAmount, TestID: id, OnRefuse: m.Refuse,
			OnChange: func(n int) { set(func(g *arena.Goal) { g.Amount = n }) },
		}.UI())
	case arena.Print:
		fields = append(fields, &widget.TextArea{Label: label, Text: goal.Text, TestID: id, OnInput: func(text string) {
			now := t.Task().Trials[trial].Goals[index]
			now.Text = text
			t.SetGoal(trial, index, now)
		}})
	case arena.CallReturns:
		fields = append(fields,
			widget.TextField{Label: label, Value: goal.Call, TestID: id, OnCommit: func(call string) {
				set(func(g *arena.Goal) { g.Call = strings.TrimRight(strings.TrimSpace(call), "; ") })
			}}.UI(),
			widget.TextField{Label: i18n.T("course.returns"), Value: goal.Text, TestID: id + "-result", OnCommit: func(text string) {
				set(func(g *arena.Goal) { g.Text = text })
			}}.UI(),
		)
	case arena.RemoveRocks, arena.BeatOpponents:
		fields = append(fields, app.P().Text(label))
	}
	return app.Div().Class("courses-bar courses-goal").DataSet("testid", "course-goal").DataSet("value", string(goal.Kind)).Body(
		append(fields, removeButton("course.remove-goal", id+"-remove", false, func() { t.RemoveGoal(trial, index) }))...,
	)
}
