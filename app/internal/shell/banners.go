package shell

import (
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/homescreen"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
)

// banners are the lines below the top bar, about work that is not safe and about updates.
type banners struct {
	app.Compo
	Visit int // a navigation renders them again, in its language

	replaced  bool // another tab has updated, and this one could not save
	postponed bool // the user does not want the update now
}

func (b *banners) OnMount(ctx app.Context) {
	page.Tab().Store.Listener.Changed = ctx.Update
	page.Tab().Store.Listener.Forked = func(r *store.Record) {
		if r.Kind != store.Lineup {
			page.Tab().Notices.Tell(i18n.T("shell.forked", r.Name), thingsAction())
		}
	}
	page.Tab().Store.Listener.Skipped = sync.OnceFunc(func() { page.Tab().Notices.Tell(i18n.T("shell.skipped"), thingsAction()) })

	onLoader := func(name string, f func()) {
		browser.Loader().Set(name, app.FuncOf(func(app.Value, []app.Value) any {
			f()
			return nil
		}))
	}
	onLoader("onUpdateReady", ctx.Update)
	// This build's files are gone from the cache, so the tab must not go on with it.
	onLoader("onReplaced", func() {
		page.Tab().Store.SaveAll(func() {
			if b.replaced = page.Tab().Store.AtRisk(); !b.replaced {
				browser.Reload()
			}
			ctx.Update()
		})
	})
}

func thingsAction() notice.Action {
	return notice.Action{Label: i18n.T("shell.things"), Do: func() { browser.Visit(link.To("/things")) }}
}

func (b *banners) Render() app.UI {
	backup := widget.Button{Label: i18n.T("shell.download-backup"), Icon: "download", TestID: "banner-backup", OnClick: page.DownloadBackup}
	later := func(postpone func()) app.UI {
		return widget.Button{Label: i18n.T("shell.later"), Quiet: true, OnClick: postpone}.UI()
	}
	return app.Div().Role("status").Body(
		&homescreen.Banner{Visit: b.Visit},
		widget.Slot(page.Tab().Store.Trouble() != nil, func() app.UI {
			return banner("cannot-save", i18n.Problem(page.Tab().Store.Trouble()), backup.UI())
		}),
		widget.Slot(page.Tab().Store.Trouble() == nil && page.Tab().Store.BackupDue(), func() app.UI {
			return banner("backup-due", i18n.T("shell.backup-due"), backup.UI(), later(page.Tab().Store.PostponeBackup))
		}),
		widget.Slot(b.replaced, func() app.UI {
			return banner("replaced", i18n.T("shell.replaced"), widget.Button{Label: i18n.T("shell.reload"), OnClick: browser.Reload}.UI())
		}),
		widget.Slot(!b.replaced && !b.postponed && browser.Loader().Call("hasUpdate").Truthy(), func() app.UI {
			update := widget.Button{Label: i18n.T("shell.update"), Primary: true, TestID: "update", OnClick: func() {
				page.Tab().Store.SaveAll(func() { browser.Loader().Call("update") })
			}}
			return banner("update-ready", i18n.T("shell.update-ready"), update.UI(), later(func() { b.postponed = true }))
		}),
	)
}

func banner(testID, text string, buttons ...app.UI) app.UI {
	return app.Div().Class("banner").DataSet("testid", testID).Body(app.P().Text(text), widget.Row(buttons...))
}
