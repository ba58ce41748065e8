// Package store keeps the user's things in the browser.
//
// A Record is a few ordinary files (.rle, .java, .map) with a name and some
// notes, so a backup is no more than those files in a zip. A model holds the
// pointers that New, Load and Latest give it, changes them, and calls Save.
// Within a tab, all who hold the same record hold the same pointer.
//
// Nothing is lost in silence:
//   - What has not reached the database when the tab goes is put into a
//     journal, which the next tab takes over.
//   - A record remembers the revision that it was read at. If another tab has
//     written since, saving makes it a new record, and both survive.
//   - What cannot be written stays in memory, is found by Load and by backups,
//     and is tried again; Trouble says why.
//   - What cannot be read, being damaged or from a newer release, is never
//     written to or removed unasked.
//   - Deleting moves to a waste basket, and rovers keep their earlier versions.
package store

import (
	"errors"
	"time"
	"weak"

	"tickwerk/app/internal/clock"
)

// ErrFull is what a Database fails with when the browser grants no more room.
var ErrFull = errors.New("the storage is full")

// Database is the lasting storage that all tabs share. Its callbacks come later, never during a call.
type Database interface {
	// Scan visits the rows of a kind, newest first, or with "" all rows, while visit returns true.
	Scan(kind Kind, visit func(Row) bool, done func(error))
	// Update runs change in one transaction, which can read the rows with the given IDs.
	Update(ids []string, change func(Transaction), done func(error))
	// Clear removes all rows.
	Clear(done func(error))
	// Persist asks the browser not to clear the storage when it needs room.
	Persist()
}

// Transaction reads and writes rows. Either all of its writes happen, or none.
type Transaction interface {
	// Revision is much cheaper than Get.
	Revision(id string) (revision string, exists bool)
	Get(id string) Row
	Put(Row)
	Delete(id string)
}

// Listener is told what the user must know.
type Listener struct {
	Changed func()        // Trouble or BackupDue may have changed
	Forked  func(*Record) // the record met another tab's version and became a new one
	Skipped func()        // a screen asked for records, and one of them could not be read
}

// Store is one tab's access to the user's things.
type Store struct {
	// Listener is for the shell to set.
	Listener Listener
	// Compose writes each accented letter as one character (Unicode's NFC), where
	// a zip from macOS has two. The page sets it, since browsers have the tables.
	Compose func(string) string

	database Database
	clock    clock.Clock
	writer   writer
	journal  journal

	held     map[string]weak.Pointer[Record] // the records that this tab may still be using, by ID
	settings map[string]*Record
	outside  map[string]error // the causes given to SetUnsaved
	drafts   callbacks[func()]
	watchers callbacks[*Record]

	askedToPersist bool
	backedUp       bool // a backup holds all that could not be saved
}

// NewStore returns a store that is ready for Open.
func NewStore(database Database, storage Journal, c clock.Clock) *Store {
	s := &Store{
		Listener: Listener{func() {}, func(*Record) {}, func() {}},
		Compose:  func(text string) string { return text },
		database: database,
		clock:    c,
		journal:  journal{storage: storage},
		held:     map[string]weak.Pointer[Record]{},
		settings: map[string]*Record{},
		outside:  map[string]error{},
	}
	s.writer = writer{store: s, versioned: map[string]time.Time{}}
	return s
}

// Open takes over what earlier tabs left in the journal, reads the settings, and
// then calls ready. It also works without a database.
func (s *Store) Open(ready func()) {
	for _, r := range s.journal.adopt() {
		s.writer.queue(r)
	}
	s.Load(setting, func(records []*Record) {
		for _, r := range records {
			s.settings[r.Name] = r
		}
		ready()
	})
}

// Erase removes records for good.
func (s *Store) Erase(records []*Record, done func(error)) {
	s.writer.forget(records)
	s.database.Update(nil, func(t Transaction) {
		for _, r := range records {
			t.Delete(r.ID)
		}
	}, done)
}

// EraseAll removes everything for good, what cannot be read too. If that works,
// the store is abandoned.
func (s *Store) EraseAll(done func(error)) {
	s.Flush(func() {
		s.writer.stopped = true
		s.database.Clear(func(err error) {
			if s.writer.stopped = err == nil; err == nil {
				s.Abandon()
				s.journal.clear()
			}
			done(err)
		})
	})
}

// Abandon makes the store save nothing more, for a tab that is about to start over.
func (s *Store) Abandon() {
	s.writer.stopped = true
	s.writer.forget(s.writer.pending())
	clear(s.outside)
}

func (s *Store) now() int64 { return s.clock.Now().UnixMilli() }

// callbacks are functions that others have registered.
type callbacks[Arg any] []*func(Arg)

func (c *callbacks[Arg]) add(f func(Arg)) (remove func()) {
	*c = append(*c, &f)
	return func() {
		// A new slice, because this may be called while the old one is ranged over.
		var rest callbacks[Arg]
		for _, other := range *c {
			if other != &f {
				rest = append(rest, other)
			}
		}
		*c = rest
	}
}
