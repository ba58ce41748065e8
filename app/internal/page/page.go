// Package page connects the models to the real browser: it makes the one
// tab.Tab from IndexedDB, localStorage, web workers and timers.
package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tab"
	"tickwerk/app/internal/worker"
)

var (
	database = &indexedDB{}
	this     = newTab()
)

func newTab() *tab.Tab {
	t := &tab.Tab{
		Store:      store.NewStore(database, localJournal{}, timers{}),
		Notices:    notice.NewBoard(timers{}),
		Workers:    worker.NewPool(spawn),
		Clock:      timers{},
		Download:   browser.Download,
		SetAddress: func(href string) { browser.Record(link.Parse(href)) },
	}
	if embedded {
		t.Store, t.SetAddress = store.NewStore(nothingStored{}, nothingStored{}, timers{}), func(string) {}
	}
	return t
}

// Tab returns the tab that the page runs in.
func Tab() *tab.Tab { return this }

type timers struct{}

func (timers) Now() time.Time { return time.Now() }

func (timers) After(delay time.Duration, f func()) (stop func()) { return browser.After(delay, f) }

// erasing tells all tabs that one of them removes everything.
var erasing app.Value

// Open opens the store, and then calls ready.
func Open(ready func()) {
	if !embedded {
		erasing = app.Window().Get("BroadcastChannel").New("tickwerk-erased")
		browser.Listen(erasing, "message", func(app.Event) { startOver() })
		database.freezing.follow(func() { this.Store.Flush(func() {}) })
	}
	this.Store.Compose = func(text string) string { return app.Window().Get("String").New(text).Call("normalize").String() }
	this.Store.Open(ready)
}

// DownloadBackup hands the user one zip of everything, saved or not.
func DownloadBackup() {
	this.Store.Backup(func(file store.File) { browser.Download(file.Name, "application/zip", file.Data) })
}

// EraseAll removes everything for good. Then this tab and all others reload,
// which clears what their screens and workers still hold.
func EraseAll(failed func(error)) {
	erasing.Call("postMessage", nil)
	this.Store.EraseAll(func(err error) {
		if err != nil {
			failed(err)
			return
		}
		startOver()
	})
}

func startOver() {
	this.Store.Abandon()
	browser.Replace(link.To("/things"))
	browser.Reload()
}
