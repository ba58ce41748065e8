// Package table is the teacher's table of pupils and tasks.
package table

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/course/goals"
	"tickwerk/app/internal/courses/model"
	"tickwerk/app/internal/handins"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// signs show the states by shape, since colour alone would not do.
var signs = map[model.State]string{model.Absent: "–", model.Unchecked: "…", model.Passed: "✓", model.Failed: "✗", model.Broken: "!"}

func stateName(s model.State) string { return i18n.T("course.state." + string(s)) }

// View is the table with its controls. Its zero value is ready.
type View struct {
	paste   handins.PasteDialog
	account handins.Account
	pupil   string // the identity of the pupil whose answer is open
	task    int
}

// UI renders the table.
func (v *View) UI(m *model.Model) app.UI {
	class, pupils := m.Class, m.Class.Pupils()
	open := slices.IndexFunc(pupils, func(p model.Pupil) bool { return p.Identity == v.pupil })
	return widget.Stack(
		app.H2().Class("unseen").Text(i18n.T("course.class")),
		widget.Slot(len(pupils) == 0, func() app.UI { return app.P().Text(i18n.T("course.class.how")) }),
		widget.Row(append(handins.Buttons("course", false, class.TakeFiles, &v.paste),
			widget.Button{
				Label: i18n.T("course.save"), Icon: "download", Disabled: len(pupils) == 0, TestID: "course-save", OnClick: class.DownloadSheet,
			}.UI(),
			widget.Button{
				Label: i18n.T("course.clear"), Icon: "trash", Disabled: len(pupils)+len(class.Account()) == 0, TestID: "course-clear", OnClick: class.Clear,
			}.UI(),
		)...),
		progress(m),
		v.account.LeftOut(class.Account(), "course-note"),
		widget.Slot(len(pupils) > 0, func() app.UI { return v.table(m) }),
		v.account.Used(class.Account(), "course-account"),
		v.paste.UI("course", i18n.T("course.paste.how"), i18n.T("course.paste.add"), class.TakeLinks),
		widget.Slot(open >= 0 && v.task < len(m.Course().Tasks), func() app.UI { return v.answer(m, pupils[open]) }),
	)
}

func progress(m *model.Model) app.UI {
	class, pupils := m.Class, m.Class.Pupils()
	total := len(pupils)*len(m.Course().Tasks) - class.Count(model.Absent, pupils...)
	checked := total - class.Count(model.Unchecked, pupils...)
	state, text := "checked", i18n.T("course.progress", checked, total)
	button := widget.Button{Label: i18n.T("course.check"), Icon: "play", Primary: true, TestID: "course-check", OnClick: class.Check}
	switch {
	case class.Reading():
		state, text = "reading", i18n.T("course.reading")
	case class.Checking():
		state, button.Label, button.Icon, button.TestID, button.OnClick = "checking", i18n.T("tournament.stop"), "stop", "course-stop", class.Stop
	case checked < total:
		state = "stopped"
	}
	return app.Div().Class("courses-bar courses-progress").Hidden(total == 0 && !class.Reading()).Body(
		app.Span().DataSet("testid", "course-status").DataSet("value", state).Text(text),
		app.Progress().Max(max(total, 1)).Value(checked).Aria("label", i18n.T("course.check")),
		widget.Slot(checked < total, func() app.UI { return button.UI() }),
	)
}

func (v *View) table(m *model.Model) app.UI {
	c, pupils := m.Course(), m.Class.Pupils()
	head := []app.UI{app.Th().Scope("col").Text(i18n.T("course.pupil")), app.Th().Scope("col").Text(stateName(model.Passed))}
	for task := range c.Tasks {
		head = append(head, app.Th().Scope("col").Class("task").Body(app.Span().Text(course.Numbered(c.Course, task))))
	}
	const before = 2 // columns before those of the tasks
	rows := make([]app.UI, len(pupils))
	for i, p := range pupils {
		name := widget.Button{Label: p.Label, Quiet: true, TestID: "course-answers", OnClick: func() { v.pupil, v.task = p.Identity, 0 }}
		cells := []app.UI{app.Th().Scope("row").Body(name.UI()), app.Td().Class("sum").Text(m.Class.Count(model.Passed, p))}
		for task := range c.Tasks {
			state, _ := m.Class.Cell(p, task)
			cells = append(cells, app.Td().Class("cell", string(state)).Aria("label", stateName(state)).Text(signs[state]))
		}
		rows[i] = app.Tr().DataSet("testid", "course-pupil").DataSet("value", p.Label).Body(cells...)
	}
	// One handler serves all cells. The keyboard reaches the same answers through the names.
	pick := func(_ app.Context, e app.Event) {
		if target := e.Get("target"); target.Call("matches", "td.cell").Bool() {
			v.pupil = pupils[target.Get("parentElement").Get("sectionRowIndex").Int()].Identity
			v.task = target.Get("cellIndex").Int() - before
		}
	}
	return widget.Stack(
		app.Div().Class("courses-scroll").Body(app.Table().Class("courses-table").Body(
			app.THead().Body(app.Tr().Body(head...)),
			app.TBody().On("click", pick, widget.Fresh()).Body(rows...),
		)),
		widget.Note(i18n.T("course.legend")),
	)
}

// answer is the dialog with a pupil's code for one task, and how it has fared.
func (v *View) answer(m *model.Model, p model.Pupil) app.UI {
	c := m.Course()
	choice := widget.Select{
		Label: i18n.T("arena.task.untitled"), Value: strconv.Itoa(v.task), TestID: "course-answer-task",
		OnChange: func(value string) { v.task, _ = strconv.Atoi(value) },
	}
	for task := range c.Tasks {
		state, _ := m.Class.Cell(p, task)
		choice.Options = append(choice.Options, widget.Option{Value: strconv.Itoa(task), Label: course.Numbered(c.Course, task) + ": " + stateName(state)})
	}
	task := c.Tasks[v.task]
	_, report := m.Class.Cell(p, v.task)
	var files []app.UI
	for _, f := range p.Answers[task.ID].Files {
		files = append(files, app.Pre().Class("courses-code").TabIndex(0).Role("group").Aria("label", f.Name).DataSet("testid", "course-code").Text(f.Text))
	}
	replay := func(verdict arena.Verdict) {
		if to, err := m.Class.ReplayLink(p, v.task, verdict); err != nil {
			m.Refuse(err)
		} else {
			browser.Visit(to)
		}
	}
	return widget.Dialog{
		Title: p.Label, Wide: true, OnClose: func() { v.pupil = "" },
		Body: []app.UI{
			choice.UI(),
			widget.Slot(report.Fault != nil, func() app.UI { return app.P().Class("callout").Text(i18n.Problem(report.Fault)) }),
			goals.Verdicts(task, report, replay),
			widget.Stack(files...),
		},
		Actions: []app.UI{
			widget.Button{Label: i18n.T("course.remove-pupil"), Icon: "trash", OnClick: func() {
				m.Class.Remove(p.Identity)
				v.pupil = ""
			}}.UI(),
			widget.Button{
				Label: i18n.T("course.open-answer"), Icon: "code", Disabled: len(files) == 0,
				OnClick: func() { replay(arena.Verdict{Seed: task.Trials[0].Seed}) },
			}.UI(),
		},
	}.UI()
}
