package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
)

// WatchPointer makes presses anywhere on the page do what the widgets need. The shell calls it once.
func WatchPointer() {
	// A canvas or a map keeps the focus where it is, so a field would never hear that it was left.
	browser.Document().Call("addEventListener", "pointerdown", app.FuncOf(func(_ app.Value, args []app.Value) any {
		if typing != nil && !args[0].Get("target").Equal(typing.input) {
			typing.commit()
		}
		return nil
	}), true)

	// Space and Enter must not press again what the pointer pressed last. A click
	// by keyboard has the detail 0, and in a dialog the keys have nowhere else to go.
	browser.Listen(browser.Document(), "click", func(e app.Event) {
		focused := browser.Document().Get("activeElement")
		if e.Get("detail").Int() > 0 && focused.Truthy() && focused.Call("contains", e.Get("target")).Bool() &&
			focused.Call("matches", "button:not(dialog *, [role=dialog] *)").Bool() {
			focused.Call("blur")
		}
	})
}
