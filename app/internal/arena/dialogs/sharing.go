package dialogs

import (
	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/engines/arena"
)

// HandInLink shares a rover as a link.
func HandInLink(v *view.View, r *lineup.Rover) {
	handIn(v, r, i18n.T("arena.rovers.hand-in"), i18n.T("arena.sharing.make-link"), shareAfterDialog(v))
}

func download(v *view.View, r *lineup.Rover) {
	handIn(v, r, i18n.T("arena.rovers.download"), i18n.T("arena.rovers.download"), v.Sharing.Download)
}

func sendFile(v *view.View, r *lineup.Rover) {
	handIn(v, r, i18n.T("arena.rovers.send"), i18n.T("share.send"), func(p model.Parcel) { browser.ShareFile(p.Name, p.MediaType, p.Data) })
}

// shareAfterDialog waits for the dialog to give the focus back, which would close the card again.
func shareAfterDialog(v *view.View) func(model.Parcel) {
	return func(p model.Parcel) { v.AfterRender(func() { v.Share(p) }) }
}

// handIn asks whose a rover is, and warns if it does not compile. deliver runs within the user's click, as a share sheet needs.
func handIn(v *view.View, r *lineup.Rover, title, confirm string, deliver func(model.Parcel)) {
	sign := func(answers []string) error {
		parcel, err := v.Sharing.HandIn(r, answers[0])
		if err == nil {
			deliver(parcel)
		}
		return err
	}
	if r.Builtin {
		_ = sign([]string{""}) // it needs no name
		return
	}
	v.Sharing.PrepareHandIn(r, func(h model.HandIn) {
		form := view.Form{
			Title: title, Note: i18n.T("arena.sharing.who"), Confirm: confirm, OnConfirm: sign,
			Fields: []view.Field{{Label: i18n.T("arena.rovers.author"), Value: h.Author, TestID: "arena-author"}},
		}
		if h.Fault != nil {
			form.Warning = i18n.T("arena.sharing.broken", r.Class, i18n.Place(h.Fault.Position), i18n.Message(h.Fault))
			form.Confirm = i18n.T("arena.sharing.anyway", confirm)
		}
		v.Ask(form)
	})
}

// HandInCourse shares all of the user's answers to a course, as one link or file.
func HandInCourse(v *view.View, c arena.Course) {
	v.Ask(view.Form{
		Title: i18n.T("course.hand-in"), Note: i18n.T("course.work.about", len(v.Missions.Answers(c)), c.Title),
		Confirm: i18n.T("arena.sharing.make-link"),
		Fields:  []view.Field{{Label: i18n.T("arena.rovers.author"), Value: v.Rovers.LastAuthor(), TestID: "arena-author"}},
		OnConfirm: func(answers []string) error {
			parcel, err := v.Missions.HandIn(c, answers[0])
			if err == nil {
				shareAfterDialog(v)(parcel)
			}
			return err
		},
	})
}

// Task turns the match into a task: a text, and a first rover for the pupil to work on.
func Task(v *view.View) {
	text := v.Sharing.TaskText()
	keep := func(answers []string) { v.Sharing.SetTaskText(model.TaskText{Title: answers[0], Brief: answers[1]}) }
	v.Ask(view.Form{
		Title: i18n.T("arena.task.button"), Note: i18n.T("arena.task.about", v.Sharing.TaskRovers()[0].Class),
		Confirm: i18n.T("arena.task.make"),
		Fields: []view.Field{
			{Label: i18n.T("arena.task.title"), Value: text.Title, TestID: "arena-task-title"},
			{Label: i18n.T("arena.task.brief"), Value: text.Brief, TestID: "arena-task-brief", Long: true},
		},
		OnInput: keep,
		OnConfirm: func(answers []string) error {
			keep(answers)
			parcel, err := v.Sharing.Task()
			if err == nil {
				shareAfterDialog(v)(parcel)
			}
			return err
		},
	})
}
