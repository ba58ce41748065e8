// Package learntab is the arena's Learn tab: the missions, the built-in rovers to read, and practising alone.
package learntab

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/dialogs"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Page renders the tab.
func Page(v *view.View) []app.UI {
	var courses, examples []app.UI
	for _, c := range v.Library.Courses() {
		courses = append(courses, courseList(v, c))
	}
	for _, r := range v.Library.Builtin {
		examples = append(examples, app.Li().Body(view.Choice("", "arena-read-"+r.Class, func() { v.Editor.Open(r) },
			view.Captioned(r.Class, view.DescribeBuiltin(r)), widget.Icon("code"),
		)))
	}
	return []app.UI{
		app.P().Text(i18n.T("arena.learn.game")),
		widget.Stack(courses...),
		app.H2().Text(i18n.T("arena.learn.examples")),
		app.Ol().Class("arena-menu").Body(examples...),
		app.H2().Text(i18n.T("arena.learn.practice")),
		widget.Note(i18n.T("arena.numbers.about.practice") + " " + i18n.T("arena.learn.textbook")),
		widget.Row(
			view.Action(i18n.T("arena.learn.practise"), "play", "arena-practise", v.Missions.Practise),
			widget.FileButton{Label: i18n.T("arena.learn.open-textbook"), Multiple: true, OnFiles: v.OpenFiles}.UI(),
			widget.FileButton{Label: i18n.T("arena.project.open-folder"), Folder: true, TestID: "arena-open-folder", OnFiles: v.OpenFiles}.UI(),
		),
		widget.Note(i18n.T("arena.program.about")),
		widget.Row(view.Action(i18n.T("arena.program.new"), "code", "arena-learn-program", func() { dialogs.NewProgram(v) })),
		app.H2().Text(i18n.T("course.for-teachers")),
		widget.Row(widget.LinkButton(i18n.T("course.screen"), "edit", "#"+course.Path)),
	}
}

func courseList(v *view.View, c arena.Course) app.UI {
	var missions []app.UI
	for i, task := range c.Tasks {
		missions = append(missions, mission(v, i+1, course.Key(c, i), task.Title))
	}
	return widget.Stack(
		app.H2().Text(c.Title),
		app.Ol().Class("arena-menu").Body(missions...),
		widget.Slot(len(v.Missions.Answers(c)) > 0, func() app.UI {
			return widget.Row(view.Action(i18n.T("course.hand-in"), "link", "arena-hand-in-course", func() { dialogs.HandInCourse(v, c) }))
		}),
	)
}

func mission(v *view.View, number int, key, title string) app.UI {
	passed := v.Missions.IsPassed(key)
	mark := app.Span().Class("arena-step", widget.When(passed, "passed")).Text(strconv.Itoa(number))
	if passed {
		mark.Body(widget.Icon("check"), app.Span().Class("unseen").Text(i18n.T("arena.result.passed")))
	}
	button := view.Choice("", "arena-mission-"+key, func() { v.Missions.Start(key) },
		mark, view.Captioned(title, ""), widget.Icon("right"),
	)
	button.Aria("current", widget.When(key == v.Lineup().Mission, "step")).DataSet("value", strconv.FormatBool(passed))
	return app.Li().Body(button)
}
