// Package dialogs holds the arena's menus and forms. Each function opens one.
package dialogs

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/widget"
)

// RoverMenu offers all that can be done with the rover in the editor, and with its open file.
func RoverMenu(v *view.View) {
	r, file := v.Editor.Rover(), v.Editor.FileIndex()
	editable, helper, name := !r.Builtin, !r.Builtin && file > 0, r.Files[file].Name
	mission, inMission := v.Missions.Present()
	hasAnswers := inMission && len(v.Missions.Answers(mission.Course)) > 0
	entries := []struct {
		offered             bool
		label, icon, testID string
		do                  func()
	}{
		{hasAnswers, i18n.T("course.hand-in"), "check", "arena-hand-in-work", func() { HandInCourse(v, mission.Course) }},
		{true, i18n.T("arena.rovers.hand-in"), "link", "arena-hand-in", func() { HandInLink(v, r) }},
		{browser.HasShareSheet(), i18n.T("arena.rovers.send"), "share", "arena-send", func() { sendFile(v, r) }},
		{true, i18n.T("arena.rovers.download"), "download", "arena-download", func() { download(v, r) }},
		{editable, i18n.T("arena.rovers.rename"), "edit", "arena-rename", func() { renameRover(v, r) }},
		{true, i18n.T("arena.rovers.copy"), "copy", "arena-copy", func() { CopyRover(v, r) }},
		{editable, i18n.T("arena.rovers.add-helper"), "plus", "arena-add-helper", func() { addHelper(v, r) }},
		{helper, i18n.T("arena.rovers.rename-helper", name), "edit", "arena-rename-helper", func() { renameHelper(v, r, file) }},
		{helper, i18n.T("arena.rovers.remove-helper", name), "trash", "arena-remove-helper", func() { v.Rovers.RemoveHelper(r, file) }},
		{true, i18n.T("arena.program.new"), "code", "arena-new-program", func() { NewProgram(v) }},
		{r.Record != nil, i18n.T("arena.rovers.versions"), "history", "arena-versions", func() {
			v.Visit(link.To("/things").With("versions", r.Record.ID))
		}},
		{r.Record != nil, i18n.T("arena.rovers.delete"), "trash", "arena-delete", func() { v.Rovers.Delete(r) }},
	}
	v.Show(func() widget.Dialog {
		var buttons []app.UI
		for _, entry := range entries {
			if entry.offered {
				buttons = append(buttons, closing(v, entry.testID, entry.do, widget.Icon(entry.icon), app.Span().Text(entry.label)))
			}
		}
		return widget.Dialog{Title: r.Name(), Body: []app.UI{app.Div().Class("arena-menu").Body(buttons...)}}
	})
}

// closing is an entry of a menu, which closes the menu.
func closing(v *view.View, testID string, do func(), body ...app.UI) app.UI {
	return view.Choice("", testID, func() {
		if v.HasDialog() { // not a second click that came before the render
			v.CloseDialog()
			do()
		}
	}, body...)
}

// AddRover offers the rovers that can take a seat.
func AddRover(v *view.View) {
	entry := func(r *lineup.Rover, caption string) app.UI {
		return closing(v, "arena-add-"+r.Class, func() { v.Match.Seat(r) }, view.Captioned(r.Name(), caption), widget.Icon("plus"))
	}
	v.Show(func() widget.Dialog {
		body := []app.UI{app.H3().Text(i18n.T("arena.rovers.yours"))}
		for _, r := range v.Library.Rovers() {
			if !r.IsProgram() {
				body = append(body, entry(r, view.Origin(r)))
			}
		}
		body = append(body,
			widget.Row(view.Action(i18n.T("arena.rovers.new"), "plus", "arena-add-new", func() { NewRover(v) })),
			app.H3().Text(i18n.T("arena.rovers.builtins")),
		)
		for _, r := range v.Library.Builtin {
			body = append(body, entry(r, view.DescribeBuiltin(r)))
		}
		return widget.Dialog{Title: i18n.T("arena.seats.add"), Body: body}
	})
}

// askForNames asks for an author and a class name, or for the name of a project if r is one. A new rover is nil.
func askForNames(v *view.View, r *lineup.Rover, title, confirm, class, author string, accept func(class, author string) error) {
	label := i18n.T("arena.rovers.class")
	if r != nil && r.Project != nil {
		label, class = i18n.T("arena.project.name"), r.Name()
	}
	v.Ask(view.Form{
		Title: title, Confirm: confirm,
		Fields: []view.Field{
			{Label: label, Value: class, TestID: "arena-class"},
			{Label: i18n.T("arena.rovers.author"), Value: author, TestID: "arena-author"},
		},
		OnConfirm: func(answers []string) error { return accept(answers[0], answers[1]) },
	})
}

// NewRover asks for the names of a new rover.
func NewRover(v *view.View) {
	askForNames(v, nil, i18n.T("arena.rovers.new"), i18n.T("arena.rovers.create"),
		v.Rovers.SuggestedClass(), v.Rovers.LastAuthor(), v.Rovers.New)
}

// NewProgram asks for the name of a new console program.
func NewProgram(v *view.View) {
	v.Prompt(widget.Prompt{
		Title: i18n.T("arena.program.new"), Confirm: i18n.T("arena.rovers.create"), FieldTestID: "arena-class",
		Label: i18n.T("arena.program.class"), Value: v.Library.FreeClass(i18n.T("arena.program.first-name")),
		OnConfirm: func(name string) error { return v.Rovers.NewProgram(name, v.Rovers.LastAuthor()) },
	})
}

// CopyRover asks for the names of a rover's copy.
func CopyRover(v *view.View, r *lineup.Rover) {
	askForNames(v, r, i18n.T("arena.rovers.copy"), i18n.T("arena.rovers.create"), v.Library.FreeClass(r.Class), v.Rovers.LastAuthor(),
		func(class, author string) error { return v.Rovers.Copy(r, class, author) })
}

func renameRover(v *view.View, r *lineup.Rover) {
	askForNames(v, r, i18n.T("arena.rovers.rename"), i18n.T("arena.rovers.accept"), r.Class, r.Author,
		func(class, author string) error { return v.Rovers.Rename(r, class, author) })
}

func addHelper(v *view.View, r *lineup.Rover) {
	v.Prompt(widget.Prompt{
		Title: i18n.T("arena.rovers.add-helper"), Confirm: i18n.T("arena.rovers.create"),
		Label: i18n.T("arena.rovers.helper-class"), Value: i18n.T("arena.rovers.helper-name"), FieldTestID: "arena-class",
		OnConfirm: func(name string) error { return v.Rovers.AddHelper(r, name) },
	})
}

func renameHelper(v *view.View, r *lineup.Rover, file int) {
	v.Prompt(widget.Prompt{
		Title: i18n.T("arena.rovers.rename-helper", r.Files[file].Name), Confirm: i18n.T("arena.rovers.accept"),
		Label: i18n.T("arena.rovers.helper-class"), Value: r.ClassIn(file), FieldTestID: "arena-class",
		OnConfirm: func(name string) error { return v.Rovers.RenameFile(r, file, name) },
	})
}

// Textbook offers to keep the pupil's part of the textbook's own Rover.java. It is rendered for as long as the model has one.
func Textbook(v *view.View) app.UI {
	return widget.Slot(len(v.Files.Textbook) > 0, func() app.UI {
		return widget.Dialog{
			Title: i18n.T("arena.textbook.title"), TestID: "arena-dialog", OnClose: v.Files.DeclineTextbook,
			Body: []app.UI{
				app.P().Text(i18n.T("arena.textbook.offer")),
				app.Pre().Class("arena-console").TabIndex(0).Text(v.Files.Textbook[0].Files[0].Text),
			},
			Actions: []app.UI{
				view.Action(i18n.T("widget.cancel"), "", "", v.Files.DeclineTextbook),
				view.Action(i18n.T("arena.textbook.keep"), "", "arena-textbook-keep", func() { v.Files.KeepTextbook(false) }),
				view.Primary(i18n.T("arena.textbook.practise"), "", "arena-textbook-practise", func() { v.Files.KeepTextbook(true) }),
			},
		}.UI()
	})
}
