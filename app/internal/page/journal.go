package page

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
)

// journalPrefix sets our keys apart from those of other apps on the same origin.
const journalPrefix = "tickwerk.journal."

// localJournal is the store's journal in localStorage, the one storage that is written before a call returns.
type localJournal struct{}

// localStorage throws where storage is forbidden.
func localStorage() app.Value { return browser.Loader().Call("localStorage") }

func (localJournal) Entries() map[string]string {
	entries := map[string]string{}
	_ = browser.Try(func() { // a forbidden storage has no entries
		storage := localStorage()
		for i := range storage.Length() {
			key := storage.Call("key", i).String()
			if name, ours := strings.CutPrefix(key, journalPrefix); ours {
				entries[name] = storage.Call("getItem", key).String()
			}
		}
	})
	return entries
}

func (localJournal) Write(name, text string) error {
	return browser.Try(func() { localStorage().Call("setItem", journalPrefix+name, text) })
}

func (localJournal) Remove(name string) {
	_ = browser.Try(func() { localStorage().Call("removeItem", journalPrefix+name) }) // nor has it anything to remove
}
