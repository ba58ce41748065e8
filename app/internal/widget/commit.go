package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
)

// typing is the field whose text the model has not been given yet, or nil.
var typing *committer

// CommitTyped gives the model what the user is typing, if anything.
func CommitTyped() {
	if typing != nil {
		typing.commit()
	}
}

// committer makes the input before it commit, and show Value whenever the user is
// not typing in it. It listens by itself, because go-app's handlers run later,
// and a commit must come before the press or the reload that causes it.
type committer struct {
	app.Compo
	Value             string
	OnCommit, OnEnter func(string)
	Silent            bool

	input  app.Value
	seen   string // the input's text when it was last set or committed
	redraw func()
	stops  browser.Stops
}

func (c *committer) Render() app.UI { return app.Span().Hidden(true) }

func (c *committer) OnMount(ctx app.Context) {
	c.input, c.seen, c.redraw = c.JSValue().Get("previousElementSibling"), c.Value, ctx.Update
	c.stops.Add(
		browser.Listen(c.input, "input", func(app.Event) {
			if c.OnCommit != nil && typing != c {
				CommitTyped()
				typing = c
			}
		}),
		browser.Listen(c.input, "change", func(app.Event) { c.commit() }),
		browser.Listen(c.input, "blur", func(app.Event) { c.commit() }),
		browser.Listen(c.input, "keydown", c.keyDown),
	)
}

func (c *committer) OnDismount() {
	c.stops.StopAll()
	if typing == c {
		typing = nil
	}
}

func (c *committer) OnUpdate(app.Context) {
	if c.input == nil || c.OnCommit == nil || typing == c {
		return
	}
	if c.seen = c.Value; c.text() != c.Value {
		c.input.Set("value", c.Value)
	}
}

func (c *committer) text() string { return c.input.Get("value").String() }

func (c *committer) keyDown(e app.Event) {
	if e.Get("key").String() != "Enter" || e.Get("isComposing").Truthy() || c.OnCommit == nil && c.OnEnter == nil {
		return
	}
	e.PreventDefault() // or else the key would go on to the button that gets the focus when a dialog closes
	text := c.text()
	c.commit()
	if c.OnEnter != nil {
		if c.OnEnter(text); !c.Silent {
			c.redraw()
		}
	}
}

func (c *committer) commit() {
	text, typed := c.text(), typing == c
	if typed {
		typing = nil
	}
	if c.OnCommit != nil && text != c.Value && (typed || text != c.seen) {
		c.seen, clickedAt = text, scopes
		c.OnCommit(text)
		c.redraw()
	}
}
