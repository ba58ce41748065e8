// Package things is the screen "My things": all that is stored in this browser,
// with the waste basket, rovers' earlier versions, backups and a way to remove it all.
//
// It holds nothing of its own, so it needs no model: each action goes to the store, whose records it shows.
package things

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/homescreen"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/problem"
)

// Screen lists the user's things.
type Screen struct {
	app.Compo
	Link link.Link

	loaded     bool
	records    []*store.Record
	unreadable []store.Unreadable
	history    *store.Record // the rover whose versions are shown
	renaming   *store.Record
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
	page.Tab().Store.SaveAll(s.refresh)
}

// OnDismount stops listening.
func (s *Screen) OnDismount() { s.stops.StopAll() }

func (s *Screen) refresh() {
	page.Tab().Store.Everything(func(records []*store.Record, unreadable []store.Unreadable) {
		expired := store.Expired(records, time.Now())
		if len(expired) > 0 {
			page.Tab().Store.Erase(expired, func(error) {}) // the next visit tries again
		}
		s.records = slices.DeleteFunc(records, func(r *store.Record) bool { return slices.Contains(expired, r) })
		if wanted := s.filter(func(r *store.Record) bool { return r.ID == s.Link.Get("versions") }); !s.loaded && len(wanted) > 0 {
			s.history = wanted[0]
		}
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
			page.Tab().Notices.Refuse(err)
			return
		}
		page.Tab().Store.RestoreBackup(data, func(restored store.Restored, err error) {
			if err != nil {
				page.Tab().Notices.Refuse(problem.From(err).In(files[0].Name))
				return
			}
			reportRestored(restored)
			s.refresh()
		})
	})
}

func reportRestored(restored store.Restored) {
	listed := func(records []*store.Record) int {
		return len(slices.DeleteFunc(records, func(r *store.Record) bool { return shelfOf(r) == nil }))
	}
	notices := page.Tab().Notices
	notices.Clear()
	notices.Hush()
	switch added := listed(restored.Added); {
	case len(restored.NoRoom) > 0:
		notices.Refuse(problem.New("things.no-room", added))
	case restored.Unsaved:
		notices.Refuse(problem.New("things.not-saved", added))
	case added > 0:
		notices.Tell(i18n.T("things.restored", added))
	default:
		notices.Tell(i18n.T("things.restored-nothing"))
	}
}

func (s *Screen) erase(records []*store.Record) {
	versions := s.filter(func(v *store.Record) bool {
		return slices.ContainsFunc(records, func(r *store.Record) bool { return r.ID == v.Of })
	})
	page.Tab().Store.Erase(append(versions, records...), func(err error) {
		if err != nil {
			refuseErasing(err)
		}
		s.refresh()
	})
}

func refuseErasing(err error) { page.Tab().Notices.Refuse(problem.New("things.not-removed", err)) }

// Render shows the backup, the shelves, the waste basket and the way to remove everything.
func (s *Screen) Render() app.UI {
	return app.Div().Class("page things").DataSet("testid", widget.When(s.loaded, "things")).Body(
		app.H1().Text(i18n.T("shell.things")),
		app.Div().Class("card things-wide").Body(
			app.P().Text(i18n.T("things.backup.text")),
			widget.Row(
				widget.Button{Label: i18n.T("shell.download-backup"), Icon: "download", Primary: true, TestID: "things-backup", OnClick: page.DownloadBackup}.UI(),
				widget.FileButton{Label: i18n.T("things.restore-backup"), Accept: ".zip,application/zip", Disabled: !s.loaded, TestID: "things-restore", OnFiles: s.restoreBackup}.UI(),
			),
		),
		widget.Slot(len(s.unreadable) > 0, s.unreadableNote),
		widget.Slot(s.loaded, s.shelves),
		homescreen.Guide(),
		widget.Slot(s.loaded, s.basket),
		app.Div().Class("card things-wide").Body(
			app.P().Text(i18n.T("things.remove.text")),
			widget.Button{Label: i18n.T("things.remove"), Icon: "trash", Danger: true, TestID: "things-remove", OnClick: func() {
				s.question = &question{i18n.T("things.remove"), i18n.T("things.remove.question"), func() { page.EraseAll(refuseErasing) }}
			}}.UI(),
		),
		widget.Slot(s.history != nil, s.versionsDialog),
		widget.Slot(s.renaming != nil, s.renameDialog),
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

func (s *Screen) renameDialog() app.UI {
	r := s.renaming
	return widget.Prompt{
		Title: i18n.T("things.rename", nameOf(r)), Label: i18n.T("things.name"), Value: r.Name, Confirm: i18n.T("things.rename.confirm"),
		TestID: "things-rename", OnClose: func() { s.renaming = nil },
		OnConfirm: func(name string) error {
			if name == "" {
				return problem.New("things.no-name")
			}
			page.Tab().Store.Rename(r, name)
			return nil
		},
	}.UI()
}

func (s *Screen) questionDialog() app.UI {
	q, dismiss := s.question, func() { s.question = nil }
	return widget.Dialog{
		Title: q.title, Body: []app.UI{app.P().Text(q.text)}, OnClose: dismiss,
		Actions: []app.UI{
			widget.Button{Label: i18n.T("widget.cancel"), OnClick: dismiss}.UI(),
			widget.Button{Label: i18n.T("shell.download-backup"), Icon: "download", OnClick: page.DownloadBackup}.UI(),
			widget.Button{Label: i18n.T("things.for-good"), Icon: "trash", Danger: true, TestID: "things-confirm", OnClick: func() {
				dismiss()
				q.do()
			}}.UI(),
		},
	}.UI()
}
