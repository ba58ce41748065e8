package store

import (
	"slices"
	"time"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
)

const (
	// BasketDays is how long the waste basket keeps a record.
	BasketDays = 30
	// keptVersions is how many earlier versions a rover keeps.
	keptVersions = 50
)

// rescued is set while a backup holds all that could not be saved.
var rescued bool

// AtRisk reports whether closing the tab would lose work.
func AtRisk() bool {
	return trouble != nil && !rescued && slices.ContainsFunc(unsaved, func(r *Record) bool { return r.Kind != setting })
}

// DownloadBackup hands the user one zip of everything, saved or not.
func DownloadBackup() {
	SaveAll(func() {
		Everything(func(records []*Record, unreadable []Unreadable) {
			records = slices.DeleteFunc(records, func(r *Record) bool { return r.Kind == setting && r.Name == unbackedSince })
			browser.Download("tickwerk-"+time.Now().Format(time.DateOnly)+".zip", "application/zip", pack(records, unreadable))
			SetSetting(unbackedSince, "")
			rescued = true
			Listener.Changed()
		})
	})
}

// RestoreBackup adds what a backup has and this browser lacks, and gives done
// those records. It overwrites nothing.
func RestoreBackup(data []byte, done func(added []*Record, err error)) {
	theirs, err := unpack(data)
	if err != nil {
		done(nil, err)
		return
	}
	Everything(func(mine []*Record, _ []Unreadable) {
		added := merge(mine, theirs, func(name string) string { return i18n.T("store.fork-name", name) })
		for _, r := range added {
			if r.Kind == setting {
				settings[r.Name] = r
			}
			if inBasket(r) {
				r.Deleted = time.Now().UnixMilli() // or an old backup's basket would be emptied at once
			}
			queue(r)
		}
		Flush(func() { done(added, nil) })
	})
}

// Erase removes records for good.
func Erase(records []*Record, done func(error)) {
	unsaved = slices.DeleteFunc(unsaved, func(r *Record) bool { return slices.Contains(records, r) })
	transact("readwrite", func(t table) {
		for _, r := range records {
			t.js.Call("delete", r.ID)
		}
	}, done)
}

// EraseAll removes everything for good, what cannot be read too. The caller
// reloads the page, which clears what screens and workers still hold.
func EraseAll(done func(error)) {
	SaveAll(func() {
		unsaved = nil
		transact("readwrite", func(t table) { t.js.Call("clear") }, done)
	})
}

// Expired returns the records that have been in the waste basket for too long,
// the versions of rovers that are gone, and those beyond a rover's newest.
// records must be all of them, newest first.
func Expired(records []*Record, now time.Time) []*Record {
	overdue := func(r *Record) bool {
		return inBasket(r) && now.Sub(time.UnixMilli(r.Deleted)) > BasketDays*24*time.Hour
	}
	var expired []*Record
	versions := map[string]int{}
	for _, r := range records {
		if r.Kind == Version {
			versions[r.Of]++
			if rover := first(records, func(o *Record) bool { return o.ID == r.Of }); versions[r.Of] > keptVersions || rover != nil && overdue(rover) {
				expired = append(expired, r)
			}
		} else if overdue(r) {
			expired = append(expired, r)
		}
	}
	return expired
}
