package store

import "strings"

// replaceablePrefix begins the ID of a replaceable record. No other ID has a hyphen.
const replaceablePrefix = "same-"

// Replaceable returns the one record of a key, for content that the user can have
// again, such as a board from a link. Saving it replaces whatever any tab has saved
// under that key, so such records neither pile up nor meet in a conflict. The
// caller fills in its name, notes and files. Rename makes it an ordinary record.
func (s *Store) Replaceable(kind Kind, key string) *Record {
	id := replaceablePrefix + key
	if held := s.held[id].Value(); held != nil && held.ID == id {
		return held
	}
	r := &Record{ID: id, Kind: kind, Notes: map[string]string{}}
	s.hold(r)
	return r
}

// Key returns the key of a replaceable record, and "" for any other.
func (r *Record) Key() string {
	if key, replaceable := strings.CutPrefix(r.ID, replaceablePrefix); replaceable {
		return key
	}
	return ""
}

// makeOrdinary moves a replaceable record to an ID of its own, and once it is stored there, removes it from under its key.
func (s *Store) makeOrdinary(r *Record) {
	key := r.Key()
	if key == "" {
		return
	}
	r.ID, r.revision, r.sent = newID(), "", ""
	s.writer.queue(r)
	s.Release(r.Kind, key)
}

// Release removes the replaceable record of a key, whose content has just been saved
// in an ordinary record. It does so once that is written, unless the key is in use again.
func (s *Store) Release(kind Kind, key string) {
	r := s.Replaceable(kind, key)
	saved := r.Saved
	s.Flush(func() {
		if r.Saved == saved && r.Key() == key && s.writer.trouble == nil {
			s.Erase([]*Record{r}, func(error) {}) // if it fails, there is merely a record too many
		}
	})
}
