package store

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/engines/problem"
)

const (
	saveDelay = 200 * time.Millisecond // gathers keystrokes into one write
	// versionGap is how long a rover's text must have stood to be kept as a version.
	versionGap = 2 * time.Minute
)

// Listener is told what the user must know. The shell sets the fields.
var Listener = struct {
	Changed func()        // Trouble or BackupDue may have changed
	Forked  func(*Record) // the record met another tab's version and became a new one
	Skipped func()        // a screen asked for records, and one of them could not be read
}{func() {}, func(*Record) {}, func() {}}

var (
	unsaved   []*Record // changed and not yet in a transaction that succeeded
	writing   []*Record // those in the running transaction
	waiting   []func()  // to call once a write of all unsaved records has ended
	scheduled bool
	trouble   error
	versioned = map[string]time.Time{} // when this tab last kept a version of a rover
)

// Save writes a record within a second. Call it after every change.
//
// If another tab has changed the record meanwhile, Save gives this one a new
// ID and Name, so read both from the record rather than keeping copies.
func Save(r *Record) {
	r.Saved = time.Now().UnixMilli()
	queue(r)
	if r.Kind != setting && r.Kind != Lineup {
		rescued = false
		noteWork(r)
	}
}

func queue(r *Record) {
	if !slices.Contains(unsaved, r) {
		unsaved = append(unsaved, r)
	}
	if !scheduled {
		scheduled = true
		browser.After(saveDelay, func() {
			scheduled = false
			Flush(func() {})
		})
	}
}

// Trash moves a record to the waste basket.
func Trash(r *Record) {
	r.Deleted = time.Now().UnixMilli()
	queue(r)
}

// Restore takes a record out of the waste basket.
func Restore(r *Record) {
	r.Deleted = 0
	queue(r)
}

// Trouble returns why the last write failed, or nil if all is saved.
func Trouble() error { return trouble }

// Flush writes all changes now, and calls done when that has worked or failed.
func Flush(done func()) {
	waiting = append(waiting, done)
	if writing == nil {
		writeUnsaved()
	}
}

func writeUnsaved() {
	callers := waiting
	writing, unsaved, waiting = unsaved, nil, nil
	finish := func() {
		writing = nil
		if len(waiting) > 0 {
			writeUnsaved()
		}
		for _, done := range callers {
			done()
		}
	}
	if len(writing) == 0 || erased {
		finish()
		return
	}
	var commits []func()
	transact("readwrite", func(t table) {
		for _, r := range writing {
			t.then(t.js.Call("get", r.ID), func(stored app.Value) { commits = append(commits, write(t, r, stored)) })
		}
	}, func(err error) {
		if err == nil {
			for _, commit := range commits {
				commit()
			}
		} else {
			unsaved = append(slices.DeleteFunc(writing, func(r *Record) bool { return slices.Contains(unsaved, r) }), unsaved...)
		}
		report(err)
		finish()
	})
}

// write puts r over what is stored, or beside it if that is not what r was read
// from. It returns what is left to do once the transaction has succeeded.
func write(t table, r *Record, stored app.Value) (commit func()) {
	next := *r
	if stored.Truthy() && r.Kind != setting {
		known := stored.Type() == app.TypeObject && stored.Get("revision").String() == r.revision
		if !known {
			if theirs := decode(rowOf(stored)); theirs == nil || !theirs.sameContent(r) {
				next.ID, next.Name = newID(), i18n.T("store.fork-name", r.Name)
			}
		} else if r.Kind == Rover {
			keepVersion(t, decode(rowOf(stored)), r)
		}
	}
	revision := t.put(&next)
	return func() {
		r.revision = revision
		if r.ID != next.ID {
			r.ID, r.Name = next.ID, next.Name
			Listener.Forked(r)
		}
	}
}

// keepVersion saves the state that r is about to replace: on this tab's first
// change, every so often after that, and whenever much text is about to go.
func keepVersion(t table, earlier, r *Record) {
	if earlier == nil || earlier.sameContent(r) {
		return
	}
	if time.Since(versioned[r.ID]) < versionGap && r.Size() > earlier.Size()*3/4 {
		return
	}
	versioned[r.ID] = time.Now()
	version := earlier.copyAs(Version)
	version.Of = r.ID
	t.put(version)
}

func report(err error) {
	before := trouble
	switch {
	case err == nil:
		trouble = nil
	case isFull(err):
		trouble = problem.New("store.full")
	default:
		trouble = problem.New("store.forbidden")
	}
	if before != nil || trouble != nil {
		Listener.Changed()
	}
}

var drafts []*func(done func())

// OnLeave registers save, which brings a screen's records up to date and then
// calls done. It runs when the tab is hidden, and before an update or a backup.
// A screen that calls Save on every change needs none.
func OnLeave(save func(done func())) browser.Stop {
	drafts = append(drafts, &save)
	return func() { drafts = slices.DeleteFunc(drafts, func(d *func(func())) bool { return d == &save }) }
}

// SaveAll collects the screens' drafts and writes everything.
func SaveAll(done func()) {
	Flush(func() {}) // at once, in case the tab does not live until the drafts are in
	open := 1 + len(drafts)
	finishOne := func() {
		if open--; open == 0 {
			Flush(done)
		}
	}
	for _, save := range slices.Clone(drafts) {
		(*save)(finishOne)
	}
	finishOne()
}
