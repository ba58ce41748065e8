package store

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
)

const (
	// unbackedSince is the setting that holds when the oldest work without a backup was saved.
	unbackedSince = "backup.unbacked-since"
	// backupGrace is how long work may go without a backup before a reminder:
	// within one double lesson, and long before Safari's seven days are over.
	backupGrace = 30 * time.Minute
)

var (
	settings    = map[string]*Record{}
	askedToKeep bool
)

// Open reads the settings, and then calls ready. It also works without a database.
func Open(ready func()) {
	followErasing()
	Load(setting, func(records []*Record) {
		for _, r := range records {
			settings[r.Name] = r
		}
		ready()
	})
}

// Setting returns a setting's value, or "".
func Setting(name string) string {
	if r := settings[name]; r != nil {
		return r.Notes["value"]
	}
	return ""
}

// SetSetting saves a setting. Between tabs, the last one to do so wins.
func SetSetting(name, value string) {
	if Setting(name) != value {
		settings[name] = &Record{ID: "setting:" + name, Kind: setting, Name: name, Notes: map[string]string{"value": value}}
		unsaved = slices.DeleteFunc(unsaved, func(r *Record) bool { return r.ID == settings[name].ID })
		Save(settings[name])
	}
}

// BackupDue reports whether there is work that has gone without a backup for a while.
func BackupDue() bool {
	since, err := strconv.ParseInt(Setting(unbackedSince), 10, 64)
	return err == nil && time.Since(time.UnixMilli(since)) > backupGrace
}

// PostponeBackup silences the reminder for a day.
func PostponeBackup() {
	SetSetting(unbackedSince, strconv.FormatInt(time.Now().Add(24*time.Hour).UnixMilli(), 10))
}

// noteWork starts the backup reminder's clock, and asks the browser not to
// clear our storage. Boards save themselves unasked, and Firefox puts that
// question to the user, so it waits for something that the user has made.
func noteWork(r *Record) {
	if Setting(unbackedSince) == "" {
		SetSetting(unbackedSince, strconv.FormatInt(r.Saved, 10))
	}
	if r.Kind != Board && !askedToKeep {
		askedToKeep = true
		_ = browser.Try(func() { // not every browser can, and the reminder covers a refusal
			browser.Await(app.Window().Get("navigator").Get("storage").Call("persist"), func(app.Value, error) {})
		})
	}
}
