// Package learntab is the arena's Learn tab: the missions, the built-in rovers to read, and practising alone.
package learntab

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena"
)

// Page renders the tab.
func Page(v *view.View) []app.UI {
	var missions, examples []app.UI
	for i, m := range arena.Missions() {
		missions = append(missions, mission(v, i+1, m))
	}
	for _, r := range v.Library.Builtin {
		examples = append(examples, app.Li().Body(view.Choice("", "arena-read-"+r.Class, func() { v.Editor.Open(r) },
			view.Captioned(r.Class, view.DescribeBuiltin(r)), widget.Icon("code"),
		)))
	}
	return []app.UI{
		app.P().Text(i18n.T("arena.learn.game")),
		app.H2().Text(i18n.T("arena.learn.missions")),
		app.Ol().Class("arena-menu").Body(missions...),
		app.H2().Text(i18n.T("arena.learn.examples")),
		app.Ol().Class("arena-menu").Body(examples...),
		app.H2().Text(i18n.T("arena.learn.practice")),
		widget.Note(i18n.T("arena.numbers.about.practice") + " " + i18n.T("arena.learn.textbook")),
		widget.Row(
			view.Action(i18n.T("arena.learn.practise"), "play", "arena-practise", v.Missions.Practise),
			widget.FileButton{Label: i18n.T("arena.learn.open-textbook"), Multiple: true, OnFiles: v.OpenFiles}.UI(),
		),
	}
}

func mission(v *view.View, number int, m arena.Mission) app.UI {
	passed := v.Missions.IsPassed(m.ID)
	mark := app.Span().Class("arena-step", widget.When(passed, "passed")).Text(strconv.Itoa(number))
	if passed {
		mark.Body(widget.Icon("check"), app.Span().Class("unseen").Text(i18n.T("arena.result.passed")))
	}
	button := view.Choice("", "arena-mission-"+m.ID, func() { v.Missions.Start(m) },
		mark, view.Captioned(model.MissionTitle(m.ID), ""), widget.Icon("right"),
	)
	button.Aria("current", widget.When(m.ID == v.Lineup().Mission, "step")).DataSet("value", strconv.FormatBool(passed))
	return app.Li().Body(button)
}
