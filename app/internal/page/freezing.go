package page

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
)

// freezing keeps a page from holding the database while the browser keeps it frozen for the Back button.
//
// Safari leaves a frozen page's transaction open, and all other pages then wait
// for it for ever. So running transactions are aborted, and new ones wait until
// the page is back. What they would have written is in the journal.
type freezing struct {
	frozen  bool
	running []app.Value
	waiting []func()
}

// follow listens to the page's events, and calls thawed whenever it has come back.
func (f *freezing) follow(thawed func()) {
	browser.Listen(app.Window(), "pagehide", func(e app.Event) {
		if f.frozen = e.Get("persisted").Truthy(); f.frozen {
			for _, transaction := range f.running {
				_ = browser.Try(func() { transaction.Call("abort") }) // it may be committing already
			}
		}
	})
	browser.Listen(app.Window(), "pageshow", func(app.Event) {
		if !f.frozen {
			return
		}
		waiting := f.waiting
		f.frozen, f.waiting = false, nil
		for _, start := range waiting {
			start()
		}
		thawed()
	})
}

// whenThawed calls start as soon as the page may use the database.
func (f *freezing) whenThawed(start func()) {
	if f.frozen {
		f.waiting = append(f.waiting, start)
		return
	}
	start()
}

// track counts a transaction as running until stop is called.
func (f *freezing) track(transaction app.Value) (stop func()) {
	f.running = append(f.running, transaction)
	return func() { f.running = slices.DeleteFunc(f.running, transaction.Equal) }
}
