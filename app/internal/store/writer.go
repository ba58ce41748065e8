package store

import (
	"errors"
	"slices"
	"time"

	"tickwerk/app/internal/i18n"
	"tickwerk/engines/problem"
)

const (
	saveDelay = 200 * time.Millisecond // gathers keystrokes into one write
	// versionGap is how long a rover's text must have stood to be kept as a version.
	versionGap = 2 * time.Minute
)

// writer brings changed records into the database, one round at a time.
type writer struct {
	store *Store

	changed   []*Record // for the next round
	writing   []*Record // in the running round
	waiting   []func()  // to call when the next round has ended
	running   bool
	scheduled bool
	stopped   bool
	trouble   error                // why the last round failed
	lastSaved int64                // the latest Record.Saved given out
	versioned map[string]time.Time // when this tab last kept a version of a rover
}

func (w *writer) queue(r *Record) {
	if w.stopped {
		return
	}
	if !slices.Contains(w.changed, r) {
		w.changed = append(w.changed, r)
		w.store.hold(r)
	}
	if !w.scheduled {
		w.scheduled = true
		w.store.clock.After(saveDelay, func() {
			w.scheduled = false
			w.flush(func() {})
		})
	}
}

// pending returns the records whose last change is not known to be in the database.
func (w *writer) pending() []*Record { return append(without(w.writing, w.changed), w.changed...) }

func (w *writer) forget(records []*Record) {
	w.changed, w.writing = without(w.changed, records), without(w.writing, records)
	w.store.journal.update(w.pending())
}

func without(records, unwanted []*Record) []*Record {
	return slices.DeleteFunc(slices.Clone(records), func(r *Record) bool { return slices.Contains(unwanted, r) })
}

func (w *writer) flush(done func()) {
	w.waiting = append(w.waiting, done)
	if !w.running {
		w.startRound()
	}
}

func (w *writer) startRound() {
	callers := w.waiting
	w.writing, w.changed, w.waiting, w.running = w.changed, nil, nil, true
	finish := func() {
		w.changed, w.writing, w.running = w.pending(), nil, false // what is left has failed, and is tried again
		w.store.journal.update(w.changed)
		if len(w.waiting) > 0 {
			w.startRound()
		}
		for _, done := range callers {
			done()
		}
	}
	if len(w.writing) == 0 || w.stopped {
		finish()
		return
	}
	w.write(w.writing, func(err error) {
		if errors.Is(err, ErrFull) && len(w.writing) > 1 {
			w.writeEach(w.writing, nil, finish) // one huge board must not keep a rover from being saved
			return
		}
		w.report(err)
		finish()
	})
}

func (w *writer) writeEach(records []*Record, failure error, done func()) {
	if len(records) == 0 {
		w.report(failure)
		done()
		return
	}
	w.write(records[:1], func(err error) { w.writeEach(records[1:], errors.Join(failure, err), done) })
}

// write stores records in one transaction.
func (w *writer) write(records []*Record, done func(error)) {
	ids := make([]string, len(records))
	for i, r := range records {
		ids[i] = r.ID
	}
	var commits []func()
	w.store.database.Update(ids, func(t Transaction) {
		taken := map[string]bool{}
		for _, r := range records {
			if slices.Contains(w.writing, r) { // or else it has been erased meanwhile
				commits = append(commits, w.put(t, r, taken[r.ID]))
				taken[r.ID] = true
			}
		}
	}, func(err error) {
		if err == nil {
			w.writing = without(w.writing, records)
			for _, commit := range commits {
				commit()
			}
		}
		done(err)
	})
}

// put writes r over what is stored, or beside it if that is not what r was read
// from or if this transaction has already taken the ID, as two tabs' journals
// can make it. It returns what is left to do once the transaction has succeeded.
func (w *writer) put(t Transaction, r *Record, taken bool) (commit func()) {
	next, revision := *r, revisionOf(r)
	stored, exists := t.Revision(r.ID)
	known := stored != "" && (stored == r.revision || stored == r.sent)
	fork := taken && isWork(r)
	switch {
	case fork || !exists || !isWork(r):
	case known && r.Kind == Rover:
		w.keepVersion(t, decode(t.Get(r.ID)), r)
	case !known:
		theirs := decode(t.Get(r.ID))
		if theirs != nil && revision == r.revision { // nothing was made here, so the other tab's work stands
			theirs.Deleted = r.Deleted
			t.Put(encode(theirs, stored))
			return func() {}
		}
		fork = theirs == nil || !theirs.sameContent(r)
	}
	if fork {
		next.ID, next.Name = newID(), secondName(r.Name)
		revision = revisionOf(&next)
	} else {
		r.sent = revision
	}
	t.Put(encode(&next, revision))
	return func() {
		r.revision, r.sent = revision, ""
		if fork {
			r.ID, r.Name = next.ID, next.Name
			w.store.hold(r)
			w.store.Listener.Forked(r)
		}
	}
}

func secondName(name string) string { return i18n.T("store.fork-name", name) }

// keepVersion saves the state that r is about to replace: on this tab's first
// change, every so often after that, and whenever much text is about to go.
func (w *writer) keepVersion(t Transaction, earlier, r *Record) {
	now := w.store.clock.Now()
	if earlier == nil || earlier.sameContent(r) {
		return
	}
	if now.Sub(w.versioned[r.ID]) < versionGap && r.Size() > earlier.Size()*3/4 {
		return
	}
	w.versioned[r.ID] = now
	version := earlier.copyAs(Version)
	version.Of = r.ID
	t.Put(encode(version, revisionOf(version)))
}

func (w *writer) report(err error) {
	before := w.trouble
	switch {
	case err == nil:
		w.trouble = nil
	case errors.Is(err, ErrFull):
		w.trouble = problem.New(full)
	default:
		w.trouble = problem.New("store.forbidden")
	}
	if before != nil || w.trouble != nil {
		w.store.Listener.Changed()
	}
}

const full problem.Code = "store.full"
