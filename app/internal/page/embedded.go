package page

import (
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
)

var embedded = Embeds(browser.Here())

// Embeds reports whether a link asks for the Life board alone, for a frame in another site.
func Embeds(l link.Link) bool { return l.Path == "/life" && l.Get("embed") == "1" }

// Embedded reports whether the page was loaded with such a link. For as long as
// it lives, it then neither reads nor writes any storage, and keeps its address.
func Embedded() bool { return embedded }

// nothingStored is a store.Database and a store.Journal that is empty and stays so.
type nothingStored struct{}

func (nothingStored) Scan(_ store.Kind, _ func(store.Row) bool, done func(error)) { succeed(done) }

func (nothingStored) Update(_ []string, _ func(store.Transaction), done func(error)) { succeed(done) }

func (nothingStored) Clear(done func(error)) { succeed(done) }

func (nothingStored) Persist() {}

func (nothingStored) Entries() map[string]string { return nil }

func (nothingStored) Write(string, string) error { return nil }

func (nothingStored) Remove(string) {}

func succeed(done func(error)) { browser.After(0, func() { done(nil) }) }
