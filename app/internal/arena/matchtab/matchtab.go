// Package matchtab is the arena's Match tab: the seats, the map, the rules and the seed.
package matchtab

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/dialogs"
	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/board"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/course"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

const addButtonID = "arena-add"

// Page renders the tab.
func Page(v *view.View) []app.UI {
	l := v.Lineup()
	var seats []app.UI
	for i, r := range l.Seats {
		seats = append(seats, seat(v, i, r))
	}
	export := func(key, testID string, do func()) app.UI {
		return widget.Button{Label: i18n.T(key), Icon: "download", Disabled: len(seats) == 0, TestID: testID, OnClick: do}.UI()
	}
	var terms app.UI = app.Div().Class("arena-pair").Body(v.MapChoice("arena-map"), rulesChoice(v))
	if l.Project() != nil {
		terms = project(v)
	}
	return []app.UI{
		v.BriefingOn(model.MatchTab),
		widget.Slot(!l.IsExercise() && len(v.Library.Rovers()) == 0, func() app.UI { return welcome(v) }),
		widget.Slot(len(v.Files.Account) > 0, func() app.UI { return account(v.Files) }),
		app.Div().Class("arena-heading").Body(
			app.H2().Text(i18n.T("arena.seats.title")), app.Div().Class("arena-bar").Body(v.UndoRedo("arena")...),
		),
		app.Ol().Class("arena-seats").Body(seats...),
		widget.Row(
			widget.Button{
				Label: i18n.T("arena.seats.add"), Icon: "plus", TestID: "arena-add", OnClick: func() { dialogs.AddRover(v) },
			}.UI().ID(addButtonID),
			widget.FileButton{Label: i18n.T("arena.files.open"), Multiple: true, TestID: "arena-open", OnFiles: v.OpenFiles}.UI(),
		),
		terms,
		widget.SeedField(l.Seed, "arena-seed", v.Refuse, v.Match.SetSeed),
		app.A().Class("arena-choice arena-tournament").Attr("href", "#"+model.TournamentPath).DataSet("testid", "arena-tournament").Body(
			widget.Icon("trophy"), view.Captioned(i18n.T("arena.seats.tournament"), i18n.T("arena.seats.tournament-note")), widget.Icon("right"),
		),
		widget.Slot(l.Project() == nil, func() app.UI { return &rulesSection{View: v, Revision: v.Revision} }),
		widget.Section(i18n.T("arena.files.title"), false, widget.Row(
			export("arena.files.trace", "arena-save-trace", v.Sharing.DownloadTrace),
			export("arena.files.console", "arena-save-console", v.Sharing.DownloadConsole),
			view.Action(i18n.T("arena.task.button"), "qr", "arena-task", func() { dialogs.Task(v) }),
		)),
	}
}

func welcome(v *view.View) app.UI {
	return app.Div().Class("arena-card arena-welcome").Body(
		app.P().Text(i18n.T("arena.seats.welcome")),
		widget.Row(
			view.Primary(i18n.T("arena.seats.first-mission"), view.IconFlag, "arena-first-mission", func() {
				v.Missions.Start(course.Builtin().Tasks[0].ID)
			}),
			view.Action(i18n.T("arena.rovers.new"), "plus", "arena-first-rover", func() { dialogs.NewRover(v) }),
		),
	)
}

// account lists what became of the opened files that did not simply join the match.
func account(files *model.Files) app.UI {
	title := i18n.T("arena.files.account")
	var lines []app.UI
	for _, sentence := range files.Account {
		lines = append(lines, app.Li().Text(sentence))
	}
	return app.Div().Class("arena-card arena-account").DataSet("testid", "arena-account").Body(
		app.Div().Class("arena-heading").Body(
			app.H2().Text(title), view.Tool(i18n.T("widget.dismiss"), "close", "arena-dismiss-account", false, files.DismissAccount),
		),
		app.Ul().TabIndex(0).Aria("label", title).Body(lines...),
	)
}

func seat(v *view.View, index int, r *lineup.Rover) app.UI {
	caption, broken := view.Origin(r), v.Player.CompileError(index) != nil
	if broken {
		caption = i18n.T("arena.seats.broken")
	}
	// Both buttons move another rover under the pointer, which a double click must not hit.
	tool := func(key, icon, testID string, disabled bool, do func()) app.UI {
		return widget.Button{
			Label: i18n.T(key, r.Name()), Icon: icon, IconOnly: true, Quiet: true, Once: true, Disabled: disabled, TestID: testID, OnClick: do,
		}.UI()
	}
	return app.Li().Class(widget.When(broken, "broken")).DataSet("testid", "arena-seat").DataSet("value", r.Class).Body(
		view.Choice("", "arena-edit", func() { v.Editor.Open(r) },
			board.Badge(index), view.Captioned(r.Name(), caption), widget.Icon("code"),
		).Attr("title", i18n.T("arena.seats.code", r.Name())),
		tool("arena.seats.promote", "up", "arena-promote", index == 0, func() { v.Match.MoveUp(index) }),
		tool("arena.seats.remove", "close", "arena-unseat", false, func() { unseat(v, index) }),
	)
}

// unseat passes the keyboard on if the button that had it is gone.
func unseat(v *view.View, index int) {
	byKeyboard := browser.Document().Get("activeElement").Call("matches", ":focus-visible").Bool()
	if v.Match.Unseat(index); byKeyboard && index == len(v.Lineup().Seats) {
		v.AfterRender(func() { browser.Focus(addButtonID) })
	}
}
