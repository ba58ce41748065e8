package store

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"tickwerk/engines/problem"
)

const (
	// unbackedSince is the setting that holds when the oldest work without a backup was saved.
	unbackedSince = "backup.unbacked-since"
	// backupGrace is how long work may go without a backup before a reminder:
	// within one double lesson, and long before Safari's seven days are over.
	backupGrace = 30 * time.Minute
)

// BackupDue reports whether there is work that has gone without a backup for a while.
func (s *Store) BackupDue() bool {
	since, err := strconv.ParseInt(s.Setting(unbackedSince), 10, 64)
	return err == nil && s.clock.Now().Sub(time.UnixMilli(since)) > backupGrace
}

// PostponeBackup silences the reminder for a day.
func (s *Store) PostponeBackup() {
	s.SetSetting(unbackedSince, strconv.FormatInt(s.clock.Now().Add(24*time.Hour).UnixMilli(), 10))
}

// noteWork starts the backup reminder's clock, and asks the browser not to
// clear our storage. Boards save themselves unasked, and Firefox puts that
// question to the user, so it waits for something that the user has made.
func (s *Store) noteWork(r *Record) {
	if s.Setting(unbackedSince) == "" {
		s.SetSetting(unbackedSince, strconv.FormatInt(r.Saved, 10))
	}
	if r.Kind != Board && !s.askedToPersist {
		s.askedToPersist = true
		s.database.Persist()
	}
}

// Backup gives done one zip of everything, saved or not.
func (s *Store) Backup(done func(File)) {
	s.SaveAll(func() {
		s.Everything(func(records []*Record, unreadable []Unreadable) {
			records = slices.DeleteFunc(records, func(r *Record) bool { return r.Kind == setting && r.Name == unbackedSince })
			done(File{"tickwerk-" + s.clock.Now().Format(time.DateOnly) + ".zip", pack(records, unreadable, s.now())})
			s.SetSetting(unbackedSince, "")
			s.backedUp = true
			s.Listener.Changed()
		})
	})
}

// Export returns a record's only file or, if it has several, a backup of it alone.
// The picture does not count, nor does a file whose name begins with a dot, which only Tickwerk reads.
func Export(r *Record) File {
	files := slices.DeleteFunc(slices.Clone(r.Files), func(f File) bool { return f.Name == PictureFile || strings.HasPrefix(f.Name, ".") })
	if len(files) == 1 {
		return File{FileName(files[0].Name), files[0].Data}
	}
	return File{FileName(r.Name) + ".zip", pack([]*Record{r}, nil, r.Saved)}
}

// Restored is the outcome of restoring a backup.
type Restored struct {
	Added   []*Record // what this browser lacked and now has
	NoRoom  []*Record // what it lacks still, because its storage is full
	Unsaved bool      // the browser stores nothing, so Added lasts only as long as this tab
}

// RestoreBackup adds what a backup has and this browser lacks. It overwrites nothing.
func (s *Store) RestoreBackup(data []byte, done func(Restored, error)) {
	theirs, err := readBackup(data, s.Compose)
	if err != nil {
		done(Restored{}, err)
		return
	}
	s.Everything(func(mine []*Record, _ []Unreadable) {
		added := merge(mine, theirs, secondName)
		for _, r := range added {
			if r.Kind == setting {
				s.settings[r.Name] = r
			}
			if inBasket(r) {
				r.Deleted = s.now() // or an old backup's basket would be emptied at once
			}
			s.writer.queue(r)
		}
		s.Flush(func() { done(s.outcome(added), nil) })
	})
}

// outcome gives up on the records that there is no room for. They are safe in the backup.
func (s *Store) outcome(added []*Record) Restored {
	saved := without(added, s.writer.pending())
	if !errors.Is(s.writer.trouble, problem.New(full)) {
		return Restored{Added: added, Unsaved: len(saved) < len(added)}
	}
	noRoom := without(added, saved)
	if s.writer.forget(noRoom); len(s.writer.pending()) == 0 {
		s.writer.report(nil)
	}
	return Restored{Added: saved, NoRoom: noRoom}
}
