package store

import (
	"cmp"
	"slices"
	"weak"
)

// Unreadable is a stored value that is damaged or from a newer release.
type Unreadable struct {
	Newer bool
	Parts [][]byte // whatever could be read of it: its head, then its files
}

// Load gives done the records of a kind, newest first, without those in the
// waste basket. It waits for pending writes, and never fails: without a
// database it finds what this tab has made.
func (s *Store) Load(kind Kind, done func([]*Record)) {
	s.scan(kind, false, func(records []*Record, _ []Unreadable) { done(slices.DeleteFunc(records, inBasket)) })
}

// LoadAll is Load for several kinds, which it reads side by side.
func (s *Store) LoadAll(kinds []Kind, done func(map[Kind][]*Record)) {
	loaded := map[Kind][]*Record{}
	for _, kind := range kinds {
		s.Load(kind, func(records []*Record) {
			if loaded[kind] = records; len(loaded) == len(kinds) {
				done(loaded)
			}
		})
	}
}

// Latest gives done the newest record of a kind, or nil.
func (s *Store) Latest(kind Kind, done func(*Record)) {
	s.scan(kind, true, func(records []*Record, _ []Unreadable) {
		done(first(records, func(r *Record) bool { return !inBasket(r) }))
	})
}

// Get gives done the record of a kind with an ID, or nil.
func (s *Store) Get(kind Kind, id string, done func(*Record)) {
	s.Load(kind, func(records []*Record) { done(first(records, func(r *Record) bool { return r.ID == id })) })
}

// Everything gives done all records, newest first, with waste basket and
// versions, and what cannot be read.
func (s *Store) Everything(done func([]*Record, []Unreadable)) { s.scan("", false, done) }

func (s *Store) scan(kind Kind, oneIsEnough bool, done func([]*Record, []Unreadable)) {
	var records []*Record
	var unreadable []Unreadable
	visit := func(row Row) bool {
		r := decode(row)
		if r == nil {
			unreadable = append(unreadable, Unreadable{Newer: row.Format > format, Parts: append([][]byte{[]byte(row.Head)}, row.Files...)})
			return true
		}
		r = s.share(r)
		records = append(records, r)
		return !oneIsEnough || inBasket(r)
	}
	s.Flush(func() {
		s.database.Scan(kind, visit, func(err error) {
			if err != nil {
				s.writer.report(err)
			}
			if kind != "" && len(unreadable) > 0 {
				s.Listener.Skipped()
			}
			done(s.withPending(records, kind), unreadable)
		})
	})
}

// share returns the pointer that this tab already has for a record just read,
// unless another tab has changed it since. With two pointers to one record, a
// tab would take its own writes for another tab's.
func (s *Store) share(read *Record) *Record {
	held := s.held[read.ID].Value()
	switch {
	case held == nil || held.ID != read.ID:
	case slices.Contains(s.writer.pending(), held):
		return held
	case held.revision == read.revision:
		held.Saved, held.Deleted = read.Saved, read.Deleted
		return held
	}
	s.hold(read)
	return read
}

func (s *Store) hold(r *Record) { s.held[r.ID] = weak.Make(r) }

// withPending lays this tab's unwritten records over the stored ones.
func (s *Store) withPending(records []*Record, kind Kind) []*Record {
	for _, mine := range s.writer.pending() {
		if kind == "" || mine.Kind == kind {
			records = append(slices.DeleteFunc(records, func(r *Record) bool { return r.ID == mine.ID }), mine)
		}
	}
	slices.SortStableFunc(records, func(a, b *Record) int { return cmp.Compare(b.Saved, a.Saved) })
	return records
}
