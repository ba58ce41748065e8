// Package notice is how any part of the page speaks to the user: one refusal,
// which stays until it is dismissed or outdated, and one piece of news, which
// goes by itself. The shell shows both.
//
// Because news goes, its action must never be the only way to get work back.
package notice

import (
	"time"

	"tickwerk/app/internal/clock"
	"tickwerk/app/internal/i18n"
)

// Action is a button on a notice. Pressing it dismisses the notice.
type Action struct {
	Label  string
	TestID string
	Do     func()
}

// Message is a notice as the user sees it.
type Message struct {
	Text    string
	Cause   error // of a refusal
	Actions []Action
}

// Board holds the notices of a tab.
type Board struct {
	// OnChange is called whenever a notice has come or gone.
	OnChange func()

	clock         clock.Clock
	refusal, news *Message
	stopTimer     func()
}

// NewBoard returns a board without notices.
func NewBoard(c clock.Clock) *Board {
	return &Board{OnChange: func() {}, clock: c, stopTimer: func() {}}
}

// Refusal returns the refusal on show, or nil.
func (b *Board) Refusal() *Message { return b.refusal }

// News returns the news on show, or nil.
func (b *Board) News() *Message { return b.news }

// Refuse shows why the user's last input was refused.
func (b *Board) Refuse(err error, actions ...Action) {
	b.refusal = &Message{Text: i18n.Problem(err), Cause: err, Actions: actions}
	b.OnChange()
}

// Clear removes the refusal. Call it when a later input has been accepted.
func (b *Board) Clear() {
	if b.refusal != nil {
		b.refusal = nil
		b.OnChange()
	}
}

// Tell shows news for a while: longer if it is long or has actions.
func (b *Board) Tell(text string, actions ...Action) {
	b.news = &Message{Text: text, Actions: actions}
	b.stopTimer()
	stay := 4*time.Second + time.Duration(len(text))*60*time.Millisecond + time.Duration(len(actions))*15*time.Second
	b.stopTimer = b.clock.After(stay, b.Hush)
	b.OnChange()
}

// Hush removes the news.
func (b *Board) Hush() {
	b.stopTimer()
	b.news = nil
	b.OnChange()
}
