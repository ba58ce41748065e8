package page

import (
	"errors"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/store"
)

const (
	// wasm_exec/database.js makes this table and its index.
	tableName = "records"
	byKind    = "kind-saved"

	// openPatience is how long the page waits for a database that neither opens nor fails.
	openPatience = 3 * time.Second
)

// indexedDB is the store's database in a browser.
type indexedDB struct {
	connection app.Value // nil while it is not open
	freezing   freezing
}

// connect opens the database if need be.
func (d *indexedDB) connect(done func(error)) {
	if d.connection != nil {
		done(nil)
		return
	}
	waiting := true
	finish := func(err error) {
		if waiting {
			waiting = false
			done(err)
		}
	}
	stopWaiting := browser.After(openPatience, func() { finish(errors.New("the database does not open")) })
	browser.Await(browser.Loader().Call("openDatabase"), func(opened app.Value, err error) {
		stopWaiting()
		if err == nil {
			d.adopt(opened)
		}
		finish(err)
	})
}

func (d *indexedDB) adopt(opened app.Value) {
	d.connection = opened
	var stops browser.Stops
	drop := func(app.Event) {
		stops.StopAll()
		opened.Call("close")
		d.connection = nil
	}
	stops.Add(browser.Listen(opened, "versionchange", drop), browser.Listen(opened, "close", drop))
}

// onceDone calls done when an IndexedDB request has succeeded or failed.
func onceDone(request app.Value, done func(result app.Value, err error)) browser.Stop {
	var stops browser.Stops
	stops.Add(
		browser.Listen(request, "success", func(app.Event) {
			stops.StopAll()
			done(request.Get("result"), nil)
		}),
		browser.Listen(request, "error", func(app.Event) {
			stops.StopAll()
			done(app.Undefined(), browser.ErrorOf(request.Get("error")))
		}),
	)
	return stops.StopAll
}

// table is the object store within one transaction.
type table struct {
	js      app.Value
	failure *error
}

// transact runs work in a transaction and calls done when that has ended.
func (d *indexedDB) transact(mode string, work func(table), done func(error)) {
	if mode == "readwrite" {
		browser.Loader().Call("forgetEarlyRows")
	}
	start := func(err error) {
		var transaction app.Value
		if err == nil {
			err = browser.Try(func() { transaction = d.connection.Call("transaction", tableName, mode) })
		}
		if err != nil {
			d.connection = nil // Safari drops connections without a word; the next try opens a new one
			done(err)
			return
		}
		var stops browser.Stops
		var failure error
		end := func(e app.Event) {
			stops.StopAll()
			if failure == nil && e.Get("type").String() == "abort" {
				failure = browser.ErrorOf(transaction.Get("error"))
			}
			if failure != nil && strings.Contains(failure.Error(), "Quota") {
				failure = store.ErrFull
			}
			done(failure)
		}
		stops.Add(browser.Listen(transaction, "complete", end), browser.Listen(transaction, "abort", end))
		stops.Add(d.freezing.track(transaction))
		t := table{js: transaction.Call("objectStore", tableName), failure: &failure}
		t.guard(func() { work(t) })
	}
	d.connect(func(err error) { d.freezing.whenThawed(func() { start(err) }) })
}

// guard aborts the transaction if a call in step throws.
func (t table) guard(step func()) {
	if err := browser.Try(step); err != nil {
		*t.failure = err
		_ = browser.Try(func() { t.js.Get("transaction").Call("abort") }) // it may have ended already
	}
}

// then goes on with a request's result. A failed request aborts the transaction by itself.
func (t table) then(request app.Value, next func(result app.Value)) {
	onceDone(request, func(result app.Value, err error) {
		if err == nil {
			t.guard(func() { next(result) })
		}
	})
}
