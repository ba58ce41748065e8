// Package clock is time as the page's logic sees it, so that tests can make it pass.
package clock

import "time"

// Clock tells the time and runs timers on the page's one thread.
type Clock interface {
	Now() time.Time
	// After calls f once, after a delay, unless stop is called before.
	After(delay time.Duration, f func()) (stop func())
}
