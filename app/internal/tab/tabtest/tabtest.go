// Package tabtest is a browser in memory, in which native tests run the models.
//
// Nothing happens by itself. A test lets one event happen with Step, all that
// are due with Settle, and time pass with Wait, so it can reload or let a second
// tab act between any two events. The workers are the real ones, in process.
package tabtest

import (
	"slices"
	"time"

	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/store/storetest"
	"tickwerk/app/internal/tab"
	"tickwerk/app/internal/worker"
)

// maxEvents is how many events Settle allows before it takes the page to be in an endless loop.
const maxEvents = 2_000_000

// T is a *testing.T or a *rapid.T.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Browser is what its tabs share: the storage and the time.
type Browser struct {
	Storage *storetest.Storage

	t   T
	now time.Time
}

// NewBrowser returns a browser that has stored nothing.
func NewBrowser(t T) *Browser {
	return &Browser{Storage: storetest.New(), t: t, now: time.Date(2030, 1, 1, 8, 0, 0, 0, time.UTC)}
}

// FailStorage makes all writes fail as if the storage were full, or work again.
func (b *Browser) FailStorage(fail bool) {
	if b.Storage.WriteFailure = nil; fail {
		b.Storage.WriteFailure = store.ErrFull
	}
}

// Download is a file that a tab has offered to the user.
type Download struct {
	Name, MediaType string
	Data            []byte
}

// Page is one tab of the browser.
type Page struct {
	Tab       *tab.Tab
	Downloads []Download
	Address   string

	browser *Browser
	events  []func()
	timers  []*timer
	workers []*connection
	gone    bool
}

type timer struct {
	due time.Time
	run func()
}

// Open returns a new tab whose store is open. That takes a second.
func (b *Browser) Open() *Page {
	b.now = b.now.Add(time.Second)
	p := &Page{browser: b}
	p.Tab = &tab.Tab{
		Store:   store.NewStore(b.Storage.Database(p.later), b.Storage, p),
		Notices: notice.NewBoard(p),
		Workers: worker.NewPool(p.spawn),
		Clock:   p,
		Download: func(name, mediaType string, data []byte) {
			p.Downloads = append(p.Downloads, Download{name, mediaType, data})
		},
		SetAddress: func(href string) { p.Address = href },
	}
	p.Tab.Store.Open(func() {})
	p.Settle()
	return p
}

// Now implements clock.Clock.
func (p *Page) Now() time.Time { return p.browser.now }

// After implements clock.Clock.
func (p *Page) After(delay time.Duration, f func()) (stop func()) {
	t := &timer{p.Now().Add(delay), f}
	p.timers = append(p.timers, t)
	slices.SortStableFunc(p.timers, func(a, b *timer) int { return a.due.Compare(b.due) })
	return func() { p.timers = slices.DeleteFunc(p.timers, func(other *timer) bool { return other == t }) }
}

func (p *Page) later(event func()) { p.events = append(p.events, event) }

// Step lets one event happen: a timer that is due, an answer of the database or
// of a worker, or a slice of a worker's time. It reports whether there was one.
func (p *Page) Step() bool {
	var event func()
	switch {
	case p.gone:
		return false
	case len(p.timers) > 0 && !p.timers[0].due.After(p.Now()):
		event, p.timers = p.timers[0].run, p.timers[1:]
	case len(p.events) > 0:
		event, p.events = p.events[0], p.events[1:]
	default:
		return false
	}
	event()
	return true
}

// Settle lets all events happen that need no time to pass.
func (p *Page) Settle() {
	p.browser.t.Helper()
	for n := 0; p.Step(); n++ {
		if n == maxEvents {
			p.browser.t.Fatalf("the page is still busy after %d events", n)
		}
	}
}

// Wait lets time pass, and everything happen that is due in it.
func (p *Page) Wait(d time.Duration) {
	p.browser.t.Helper()
	end := p.Now().Add(d)
	for p.Settle(); !p.gone && len(p.timers) > 0 && !p.timers[0].due.After(end); p.Settle() {
		p.browser.now = p.timers[0].due
	}
	p.browser.now = end
}

// Leave closes or reloads the tab: nothing that was on its way happens any more.
// It reports whether the browser would have asked the user first.
func (p *Page) Leave() (asked bool) {
	asked = p.Tab.Store.Leave()
	p.gone = true
	return asked
}

// KillWorkers ends the tab's workers, as a browser does when memory runs out.
func (p *Page) KillWorkers() {
	for _, c := range slices.Clone(p.workers) {
		if !c.closed {
			c.died("killed")
		}
	}
}
