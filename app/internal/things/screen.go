// Package things is the screen "My things": all that is stored in this browser,
// with the waste basket, rovers' earlier versions, backups and a way to remove it all.
//
// It holds nothing of its own. Each action goes to the store, and the list is then read again.
package things

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/problem"
)

// Screen lists the user's things.
type Screen struct {
	app.Compo

	loaded     bool
	records    []*store.Record
	unreadable []store.Unreadable
	history    *store.Record // the rover whose versions are shown
	question   *question
	redraw     func()
	stops      browser.Stops
}

// question guards a step that cannot be undone.
type question struct {
	title, text string
	do          func()
}

// OnMount reads the store, and again whenever the user comes back from another tab.
func (s *Screen) OnMount(ctx app.Context) {
	s.redraw = ctx.Update
	s.stops.Add(browser.Listen(app.Window(), "focus", func(app.Event) { s.refresh() }))
	store.SaveAll(s.refresh)
}

// OnDismount stops listening.
func (s *Screen) OnDismount() { s.stops.StopAll() }

func (s *Screen) refresh() {
	store.Everything(func(records []*store.Record, unreadable []store.Unreadable) {
		expired := store.Expired(records, time.Now())
		if len(expired) > 0 {
			store.Erase(expired, func(error) {}) // the next visit tries again
		}
		s.records = slices.DeleteFunc(records, func(r *store.Record) bool { return slices.Contains(expired, r) })
		s.loaded, s.unreadable = true, unreadable
		s.redraw()
	})
}

func (s *Screen) filter(wanted func(*store.Record) bool) []*store.Record {
	return slices.DeleteFunc(slices.Clone(s.records), func(r *store.Record) bool { return !wanted(r) })
}

func (s *Screen) restoreBackup(files []browser.File) {
	files[0].Read(store.MaxBackup, func(data []byte, err error) {
		if err != nil {
			notice.Refuse(err)
			return
		}
		store.RestoreBackup(data, func(added []*store.Record, err error) {
			if err != nil {
				notice.Refuse(problem.From(err).In(files[0].Name))
				return
			}
			notice.Clear()
			if n := len(slices.DeleteFunc(added, func(r *store.Record) bool { return shelfOf(r) == nil })); n > 0 {
				notice.Tell(i18n.T("things.restored", n))
			} else {
				notice.Tell(i18n.T("things.restored-nothing"))
			}
			s.refresh()
		})
	})
}

func (s *Screen) erase(records []*store.Record) {
	versions := s.filter(func(v *store.Record) bool {
		return slices.ContainsFunc(records, func(r *store.Record) bool { return r.ID == v.Of })
	})
	store.Erase(append(versions, records...), func(err error) {
		if err != nil {
			refuseErasing(err)
		}
		s.refresh()
	})
}

func refuseErasing(err error) { notice.Refuse(problem.New("things.not-removed", err)) }

// Render shows the backup, the shelves, the waste basket and the way to remove everything.
func (s *Screen) Render() app.UI {
	return app.Div().Class("page things").DataSet("testid", widget.When(s.loaded, "things")).Body(
		app.H1().Text(i18n.T("shell.things")),
		app.Div().Class("card things-wide").Body(
			app.P().Text(i18n.T("things.backup.text")),
			widget.Row(
				widget.Button{Label: i18n.T("shell.download-backup"), Icon: "download", Primary: true, TestID: "things-backup", OnClick: store.DownloadBackup}.UI(),
				widget.FileButton{Label: i18n.T("things.restore-backup"), Accept: ".zip,application/zip", Disabled: !s.loaded, TestID: "things-restore", OnFiles: s.restoreBackup}.UI(),
			),
		),
		widget.Slot(len(s.unreadable) > 0, s.unreadableNote),
		widget.Slot(s.loaded, s.shelves),
		widget.Slot(s.loaded, s.basket),
		app.Div().Class("card things-wide").Body(
			app.P().Text(i18n.T("things.remove.text")),
			widget.Button{Label: i18n.T("things.remove"), Icon: "trash", Danger: true, TestID: "things-remove", OnClick: func() {
				s.question = &question{i18n.T("things.remove"), i18n.T("things.remove.question"), func() { store.EraseAll(refuseErasing) }}
			}}.UI(),
		),
		widget.Slot(s.history != nil, s.versionsDialog),
		widget.Slot(s.question != nil, s.questionDialog),
	)
}

func (s *Screen) unreadableNote() app.UI {
	newer := 0
	for _, u := range s.unreadable {
		if u.Newer {
			newer++
		}
	}
	damaged := len(s.unreadable) - newer
	return app.Div().Class("callout").DataSet("testid", "things-unreadable").Body(
		app.P().Text(widget.When(damaged > 0, i18n.T("things.damaged", damaged))),
		app.P().Text(widget.When(newer > 0, i18n.T("things.newer", newer))),
	)
}

func (s *Screen) questionDialog() app.UI {
	q, dismiss := s.question, func() { s.question = nil }
	return widget.Dialog{
		Title: q.title, Body: []app.UI{app.P().Text(q.text)}, OnClose: dismiss,
		Actions: []app.UI{
			widget.Button{Label: i18n.T("widget.cancel"), OnClick: dismiss}.UI(),
			widget.Button{Label: i18n.T("shell.download-backup"), Icon: "download", OnClick: store.DownloadBackup}.UI(),
			widget.Button{Label: i18n.T("things.for-good"), Icon: "trash", Danger: true, TestID: "things-confirm", OnClick: func() {
				dismiss()
				q.do()
			}}.UI(),
		},
	}.UI()
}
