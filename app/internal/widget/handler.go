package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// scopes counts the handlers rendered, and clickedAt is that count at the last click or commit.
var scopes, clickedAt int

// Fresh is an option for go-app's On methods. go-app keeps a closure from its
// first render; with this option it takes the latest one.
func Fresh() app.EventOption {
	scopes++
	return app.EventScope(scopes)
}

// Click returns a button's handler, for use with Fresh.
func Click(do func()) app.EventHandler {
	return inTurn(func(app.Event) {
		clickedAt = scopes
		do()
	})
}

// inTurn keeps a handler from acting on what is no longer there. On a busy page
// an event can come before the last one's effect is rendered, such as the
// removal of the handler's row. That event is sent again after the render.
func inTurn(handle func(app.Event)) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		if scopes != clickedAt {
			handle(e)
			return
		}
		control := ctx.JSSrc()
		name := func() string { return control.Get("dataset").Get("testid").String() }
		meant := name()
		ctx.Defer(func(app.Context) {
			if name() == meant { // or else go-app has given the element to another control
				control.Call("dispatchEvent", e.Get("constructor").New(e.Get("type"), e.Value))
			}
		})
	}
}
