// Package storetest is a browser's storage in memory, for native tests.
package storetest

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"tickwerk/app/internal/store"
)

// ErrForbidden is the failure of a storage that the browser does not allow.
var ErrForbidden = errors.New("storage is forbidden")

// Storage is what the tabs of one browser share. It is also their store.Journal.
type Storage struct {
	Rows    map[string]store.Row
	Journal map[string]string

	// Room, unless it is 0, is how many bytes of files the rows may hold.
	Room int
	// WriteFailure, if set, is what all writes fail with, the journal's too.
	WriteFailure error
	// ReadFailure, if set, is what the database fails with altogether.
	ReadFailure error
}

// New returns an empty storage that works.
func New() *Storage { return &Storage{Rows: map[string]store.Row{}, Journal: map[string]string{}} }

// Entries implements store.Journal.
func (s *Storage) Entries() map[string]string { return maps.Clone(s.Journal) }

// Write implements store.Journal.
func (s *Storage) Write(name, text string) error {
	if s.WriteFailure == nil {
		s.Journal[name] = text
	}
	return s.WriteFailure
}

// Remove implements store.Journal.
func (s *Storage) Remove(name string) { delete(s.Journal, name) }

// Database returns one tab's connection. later queues an event of that tab. As in
// a browser, a write takes two: it happens in one, and the tab hears of it in the next.
func (s *Storage) Database(later func(func())) store.Database { return &database{s, later} }

type database struct {
	storage *Storage
	later   func(func())
}

func (d *database) Scan(kind store.Kind, visit func(store.Row) bool, done func(error)) {
	d.later(func() {
		rows := slices.SortedFunc(maps.Values(d.storage.Rows), func(a, b store.Row) int {
			return cmp.Or(cmp.Compare(b.Saved, a.Saved), cmp.Compare(a.ID, b.ID))
		})
		for _, row := range rows {
			if d.storage.ReadFailure == nil && (kind == "" || row.Kind == kind) && !visit(row) {
				break
			}
		}
		done(d.storage.ReadFailure)
	})
}

func (d *database) Update(_ []string, change func(store.Transaction), done func(error)) {
	d.later(func() {
		t := &transaction{before: d.storage.Rows, after: maps.Clone(d.storage.Rows)}
		err := d.storage.ReadFailure
		if err == nil {
			change(t)
			err = d.storage.WriteFailure
		}
		if err == nil && d.storage.Room > 0 && size(t.after) > d.storage.Room {
			err = store.ErrFull
		}
		if err == nil {
			d.storage.Rows = t.after
		}
		d.later(func() { done(err) })
	})
}

func (d *database) Clear(done func(error)) {
	d.later(func() {
		clear(d.storage.Rows)
		done(nil)
	})
}

func (*database) Persist() {}

func size(rows map[string]store.Row) (bytes int) {
	for _, row := range rows {
		for _, data := range row.Files {
			bytes += len(data)
		}
	}
	return bytes
}

type transaction struct{ before, after map[string]store.Row }

func (t *transaction) Revision(id string) (string, bool) {
	row, exists := t.before[id]
	return row.Revision, exists
}

func (t *transaction) Get(id string) store.Row { return t.before[id] }

func (t *transaction) Delete(id string) { delete(t.after, id) }

func (t *transaction) Put(row store.Row) {
	row.Files = slices.Clone(row.Files)
	for i, data := range row.Files {
		row.Files[i] = slices.Clone(data)
	}
	t.after[row.ID] = row
}
