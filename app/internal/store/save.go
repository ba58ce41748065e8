package store

import (
	"errors"
	"maps"
	"slices"
)

// Pending is the cause for SetUnsaved when work is merely on its way into a record.
var Pending = errors.New("on its way") //nolint:staticcheck // it reads as a state, and is no failure

// Save writes a record within a second, and takes it out of the waste basket.
// Call it after every change: it is cheap, and enough to survive a reload that follows at once.
//
// If another tab has changed the record meanwhile, Save gives this one a new
// ID and Name, so read both from the record rather than keeping copies.
func (s *Store) Save(r *Record) {
	// No two saves of a tab have the same time, so that the last one is the latest.
	s.writer.lastSaved = max(s.now(), s.writer.lastSaved+1)
	r.Saved, r.Deleted = s.writer.lastSaved, 0
	s.writer.queue(r)
	if r.Kind != setting && r.Kind != Lineup {
		s.backedUp = false
		s.noteWork(r)
	}
}

// Trash moves a record to the waste basket.
func (s *Store) Trash(r *Record) {
	r.Deleted = s.now()
	s.changeInPlace(r)
}

// Restore takes a record out of the waste basket.
func (s *Store) Restore(r *Record) {
	r.Deleted = 0
	s.changeInPlace(r)
}

// Rename gives a record another name.
func (s *Store) Rename(r *Record, name string) {
	r.Name = name
	s.makeOrdinary(r)
	s.changeInPlace(r)
}

// Revert gives a rover the files of an earlier version, and keeps its present ones as another.
func (s *Store) Revert(rover, version *Record) {
	delete(s.writer.versioned, rover.ID)
	rover.Files, rover.Notes = slices.Clone(version.Files), maps.Clone(version.Notes)
	s.Save(rover)
	s.changeInPlace(rover)
}

func (s *Store) changeInPlace(r *Record) {
	s.writer.queue(r)
	for _, watch := range s.watchers {
		(*watch)(r)
	}
}

// Watch tells a model that outlives its screen of each record that this tab
// trashes, restores, renames or reverts, as My things does.
func (s *Store) Watch(changed func(*Record)) (stop func()) { return s.watchers.add(changed) }

// Flush writes all changes now, and calls done when that has worked or failed.
func (s *Store) Flush(done func()) { s.writer.flush(done) }

// SetUnsaved says that a model has work which is in no record, and why. The key
// names that work, and a nil cause says that it is saved. Leaving the page then
// needs the user's consent, and any cause but Pending is shown as a lasting banner.
func (s *Store) SetUnsaved(key string, cause error) {
	before := s.Trouble()
	if delete(s.outside, key); cause != nil {
		s.outside[key] = cause
	}
	if before != nil || s.Trouble() != nil {
		s.Listener.Changed()
	}
}

// Trouble returns why some work is not saved, or nil.
func (s *Store) Trouble() error {
	for _, key := range slices.Sorted(maps.Keys(s.outside)) {
		if !errors.Is(s.outside[key], Pending) {
			return s.outside[key]
		}
	}
	return s.writer.trouble
}

// AtRisk reports whether closing the tab would lose work.
func (s *Store) AtRisk() bool {
	return len(s.outside) > 0 || s.writer.trouble != nil && !s.backedUp && slices.ContainsFunc(s.writer.pending(), isWork)
}

func isWork(r *Record) bool { return r.Kind != setting && r.Key() == "" }

// OnLeave registers save, which brings a model's records up to date and then
// calls done. It runs when the tab is hidden or left, and before an update or a
// backup. A model that calls Save on every change needs none.
func (s *Store) OnLeave(save func(done func())) (stop func()) { return s.drafts.add(save) }

// SaveAll collects the models' drafts and writes everything.
func (s *Store) SaveAll(done func()) {
	s.Flush(func() {}) // at once, in case the tab does not live until the drafts are in
	open := 1 + len(s.drafts)
	finishOne := func() {
		if open--; open == 0 {
			s.Flush(done)
		}
	}
	for _, save := range s.drafts {
		(*save)(finishOne)
	}
	finishOne()
}

// Leave is for a tab that may be gone in a moment. It saves what can be saved
// without waiting, and reports whether work would still be lost.
func (s *Store) Leave() (atRisk bool) {
	s.SaveAll(func() {})
	missed := s.journal.write(s.writer.pending())
	return s.AtRisk() || !s.backedUp && slices.ContainsFunc(missed, isWork)
}
