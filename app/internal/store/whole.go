package store

import (
	"maps"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
)

const (
	// BasketDays is how long the waste basket keeps a record.
	BasketDays = 30
	// keptVersions is how many earlier versions a rover keeps.
	keptVersions = 50
)

var (
	rescued      bool // a backup holds all that could not be saved
	erased       bool // the page is about to reload, and must not save on its way out
	eraseChannel app.Value
)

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

// Download hands the user a record's file or, if it has several, a backup of it alone.
func Download(r *Record) {
	if len(r.Files) == 1 {
		browser.Download(FileName(r.Files[0].Name), "application/octet-stream", r.Files[0].Data)
	} else {
		browser.Download(FileName(r.Name)+".zip", "application/zip", pack([]*Record{r}, nil))
	}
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

// EraseAll removes everything for good, what cannot be read too. Then this tab
// and all others reload, which clears what their screens and workers still hold.
func EraseAll(failed func(error)) {
	Flush(func() {
		erased = true
		eraseChannel.Call("postMessage", nil)
		transact("readwrite", func(t table) { t.js.Call("clear") }, func(err error) {
			if err != nil && database != nil { // with no database at all, nothing was ever stored
				erased = false
				failed(err)
				return
			}
			startOver()
		})
	})
}

// followErasing makes this tab start over when another one erases everything.
func followErasing() {
	eraseChannel = app.Window().Get("BroadcastChannel").New(databaseName + "-erased")
	browser.Listen(eraseChannel, "message", func(app.Event) { startOver() })
}

func startOver() {
	erased, unsaved = true, nil
	browser.Replace(link.To("/things"))
	browser.Reload()
}

// Revert gives a rover the files of an earlier version, and keeps its present ones as another.
func Revert(rover, version *Record) {
	delete(versioned, rover.ID)
	rover.Files, rover.Notes = slices.Clone(version.Files), maps.Clone(version.Notes)
	Save(rover)
}

// Expired returns the records that have been in the waste basket for too long,
// with their versions, and the versions beyond a rover's newest.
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
