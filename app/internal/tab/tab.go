// Package tab is all that a screen's model may use of its browser tab.
//
// None of it knows the DOM. Package page fills it in for a real browser, and
// package tabtest for native tests. Everything runs on one thread, and answers
// come through callbacks.
package tab

import (
	"tickwerk/app/internal/clock"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
)

// Tab is a model's surroundings.
type Tab struct {
	Store   *store.Store
	Notices *notice.Board
	Workers *worker.Pool
	Clock   clock.Clock
	// Download offers data to the user as a file.
	Download func(name, mediaType string, data []byte)
	// SetAddress writes a link such as "#/life?soup=50" into the address bar without
	// navigating. It does nothing if the user has meanwhile gone to another screen.
	SetAddress func(href string)
}
