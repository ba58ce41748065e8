package store

import (
	"cmp"
	"encoding/json"
	"slices"
)

// journalRoom is how many bytes of records go into the journal. Browsers grant
// about five million characters to a whole origin, base64 takes a third more,
// and a new entry is written before the old one goes.
const journalRoom = 1 << 20

// Journal is a small storage that is written before a call returns. The database
// is not: a reload aborts its running transaction.
type Journal interface {
	Entries() map[string]string
	Write(name, text string) error
	Remove(name string)
}

// journal is one tab's use of the Journal. A tab has an entry from the moment
// when it may be gone until its records have reached the database.
type journal struct {
	storage Journal
	// entries are this tab's own, and those of other tabs whose records it has queued.
	// None is ever rewritten, because a tab that has read it may remove it at any time.
	entries []string
}

// parked is a record in the journal. Its row has the revision that it was read at.
type parked struct {
	Row
	Sent string `json:"sent,omitempty"`
}

// adopt returns the records that other tabs have left, the oldest first.
func (j *journal) adopt() (records []*Record) {
	for name, text := range j.storage.Entries() {
		var rows []parked
		readable := json.Unmarshal([]byte(text), &rows) == nil
		var found []*Record
		for _, row := range rows {
			r := decode(row.Row)
			if readable = readable && r != nil; readable {
				r.sent = row.Sent
				found = append(found, r)
			}
		}
		if readable { // or else it stays, for the newer release that may have written it
			records, j.entries = append(records, found...), append(j.entries, name)
		}
	}
	slices.SortStableFunc(records, func(a, b *Record) int { return cmp.Compare(a.Saved, b.Saved) })
	// Two tabs that could not save may both have taken over the same entry.
	return slices.CompactFunc(records, func(a, b *Record) bool { return a.ID == b.ID && a.Saved == b.Saved && a.sameContent(b) })
}

// write makes the tab's entry hold the records, and returns those that it had no room for.
func (j *journal) write(records []*Record) (missed []*Record) {
	var rows []parked
	room := journalRoom
	// The small ones first: what came out of the journal must find room in it again.
	for _, r := range slices.SortedStableFunc(slices.Values(records), func(a, b *Record) int { return cmp.Compare(a.Size(), b.Size()) }) {
		if r.Size() > room {
			missed = append(missed, r)
			continue
		}
		room -= r.Size()
		rows = append(rows, parked{encode(r, r.revision), r.sent})
	}
	outdated := j.entries
	if len(rows) > 0 {
		text, _ := json.Marshal(rows) // strings and numbers always encode
		name := newID()
		if j.storage.Write(name, string(text)) != nil {
			return records
		}
		j.entries = append(j.entries, name)
	}
	for _, name := range outdated {
		j.storage.Remove(name)
	}
	j.entries = j.entries[len(outdated):]
	return missed
}

// update keeps the entries, if there are any, from bringing back a state that the database has passed.
func (j *journal) update(pending []*Record) {
	if len(j.entries) > 0 {
		j.write(pending)
	}
}

// clear removes the entries of all tabs.
func (j *journal) clear() {
	for name := range j.storage.Entries() {
		j.storage.Remove(name)
	}
}
