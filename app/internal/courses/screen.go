// Package courses is the teacher's screen for tasks that check themselves: make a
// course, hand it out, and get a table of pupils and tasks from the hand-ins.
//
// All state is in package model. Package tasks is the editor, and table the class's table.
package courses

import (
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/courses/model"
	"tickwerk/app/internal/courses/table"
	"tickwerk/app/internal/courses/tasks"
	"tickwerk/app/internal/handins"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/share"
	"tickwerk/app/internal/widget"
)

// theModel returns the tab's one model.
var theModel = sync.OnceValue(func() *model.Model { return model.New(page.Tab(), browser.Workers()) })

// Screen is the component at #/courses.
type Screen struct {
	app.Compo

	Link link.Link

	model *model.Model
	table table.View
	stops browser.Stops
}

// OnInit joins the tab's model.
func (s *Screen) OnInit() { s.model = theModel() }

// OnMount opens the linked or the last course.
func (s *Screen) OnMount(ctx app.Context) {
	s.model.Changed = ctx.Update
	s.model.Open(s.Link.Get("thing"))
	browser.Record(s.Link.Without("thing"))
	s.stops.Add(browser.OnDrop(browser.Document(), s.takeDrop), browser.Listen(browser.Document(), "keydown", s.takeKey))
}

// OnDismount lets a check go on.
func (s *Screen) OnDismount() {
	s.model.Changed = func() {}
	s.stops.StopAll()
}

func (s *Screen) takeDrop(files []browser.File, text string) {
	switch {
	case !s.model.Ready():
	case len(files) > 0:
		s.model.Class.TakeFiles(handins.Files(files))
	default:
		s.model.Class.TakeLinks(text)
	}
	s.model.Changed()
}

func (s *Screen) takeKey(e app.Event) {
	switch undo, redo := widget.UndoKey(e); {
	case undo:
		s.model.Undo()
	case redo:
		s.model.Redo()
	default:
		return
	}
	e.PreventDefault()
	s.model.Changed()
}

// Render shows the choice of courses, and below it the tasks or the class.
func (s *Screen) Render() app.UI {
	m, frame := s.model, app.Div().Class("page courses").DataSet("colour", "rust")
	if !m.Ready() {
		return frame
	}
	view := "tasks"
	if m.ShowsClass {
		view = "class"
	}
	handOut := "course.hand-out"
	if m.TriesSolutions {
		handOut = "course.hand-out.trying"
	}
	return frame.Body(
		app.H1().Text(i18n.T("course.screen")),
		app.Div().Class("courses-bar").Body(
			s.choice(),
			widget.Button{Label: i18n.T("course.new"), Icon: "plus", TestID: "course-new", Once: true, OnClick: m.New}.UI(),
			widget.Button{Label: i18n.T("course.copy"), Icon: "copy", TestID: "course-copy", Once: true, OnClick: m.Copy}.UI(),
			widget.Button{Label: i18n.T(handOut), Icon: "qr", Primary: true, TestID: "share", OnClick: s.handOut}.UI(),
			widget.LinkButton(i18n.T("tournament.guide"), "help", "#/help?page=teachers"),
		),
		app.Div().Class("courses-bar").Body(
			widget.Tabs{
				Label: i18n.T("tournament.view"), Value: view, TestID: "course-view", OnChange: func(v string) { m.ShowsClass = v == "class" },
				Options: []widget.Option{{Value: "tasks", Label: i18n.T("course.tasks")}, {Value: "class", Label: i18n.T("course.class")}},
			}.UI(),
			widget.UndoRedo{CanUndo: m.CanUndo(), CanRedo: m.CanRedo(), Undo: m.Undo, Redo: m.Redo, TestID: "course"}.UI(),
		),
		widget.Slot(!m.ShowsClass, func() app.UI { return tasks.Editor(m) }),
		widget.Slot(m.ShowsClass, func() app.UI { return s.table.UI(m) }),
	)
}

func (s *Screen) choice() app.UI {
	m := s.model
	list := widget.Select{Label: i18n.T("course.course"), Value: m.Course().Record.ID, TestID: "course-choice", OnChange: m.Choose}
	for _, c := range m.Courses() {
		list.Options = append(list.Options, widget.Option{Value: c.Record.ID, Label: c.Title})
	}
	return list.UI()
}

func (s *Screen) handOut() {
	if !s.model.TriesSolutions {
		s.model.HandOut(s.offer)
	}
}

func (s *Screen) offer(payload arenalink.Payload) {
	if !s.Mounted() {
		return
	}
	to, err := arenalink.Link(payload, false)
	if err != nil {
		page.Tab().Notices.Refuse(err, notice.Action{Label: i18n.T("share.file"), Do: s.model.DownloadHandOut})
		return
	}
	share.Show(share.Offer{Link: to, Text: i18n.T("course.hand-out.about"), SaveFile: s.model.DownloadHandOut})
}
