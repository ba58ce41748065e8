package store

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Unreadable is a stored value that is damaged or from a newer release.
type Unreadable struct {
	Newer bool
	Parts [][]byte // whatever could be read of it: its head, then its files
}

// Load gives done the records of a kind, newest first, without those in the
// waste basket. It waits for pending writes, and never fails: without a
// database it finds what this tab has made.
func Load(kind Kind, done func([]*Record)) {
	scan(kind, false, func(records []*Record, _ []Unreadable) { done(slices.DeleteFunc(records, inBasket)) })
}

// Latest gives done the newest record of a kind, or nil.
func Latest(kind Kind, done func(*Record)) {
	scan(kind, true, func(records []*Record, _ []Unreadable) {
		done(first(records, func(r *Record) bool { return !inBasket(r) }))
	})
}

// Get gives done the record of a kind with an ID, or nil.
func Get(kind Kind, id string, done func(*Record)) {
	Load(kind, func(records []*Record) { done(first(records, func(r *Record) bool { return r.ID == id })) })
}

// Everything gives done all records, newest first, with waste basket and
// versions, and what cannot be read.
func Everything(done func([]*Record, []Unreadable)) { scan("", false, done) }

// Prune moves all but the newest records of a kind to the waste basket.
func Prune(kind Kind, keep int) {
	Load(kind, func(records []*Record) {
		for _, r := range records[min(keep, len(records)):] {
			Trash(r)
		}
	})
}

func inBasket(r *Record) bool { return r.Deleted != 0 }

func first(records []*Record, wanted func(*Record) bool) *Record {
	if i := slices.IndexFunc(records, wanted); i >= 0 {
		return records[i]
	}
	return nil
}

func scan(kind Kind, oneIsEnough bool, done func([]*Record, []Unreadable)) {
	var records []*Record
	var unreadable []Unreadable
	visit := func(_ app.Value, w row) bool {
		r := decode(w)
		if r == nil {
			unreadable = append(unreadable, Unreadable{Newer: w.format > format, Parts: append([][]byte{[]byte(w.head)}, w.files...)})
			return true
		}
		records = append(records, r)
		return !oneIsEnough || inBasket(r)
	}
	Flush(func() {
		transact("readonly", func(t table) { t.walk(kind, visit) }, func(err error) {
			if err != nil {
				report(err)
			}
			if kind != "" && len(unreadable) > 0 {
				Listener.Skipped()
			}
			done(withUnsaved(records, kind), unreadable)
		})
	})
}

// withUnsaved lays this tab's unwritten records over the stored ones.
func withUnsaved(records []*Record, kind Kind) []*Record {
	for _, mine := range slices.Concat(writing, unsaved) {
		if kind == "" || mine.Kind == kind {
			records = append(slices.DeleteFunc(records, func(r *Record) bool { return r.ID == mine.ID }), mine)
		}
	}
	slices.SortStableFunc(records, func(a, b *Record) int { return cmp.Compare(b.Saved, a.Saved) })
	return records
}
