package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
)

// guardLeaving saves at each sign that the tab may go, and has the browser ask if work would still be lost.
// A hidden tab counts, because tablets end those without another event.
func guardLeaving() {
	leave := func() (atRisk bool) {
		widget.CommitTyped()
		return page.Tab().Store.Leave()
	}
	browser.Listen(browser.Document(), "visibilitychange", func(app.Event) {
		if browser.Hidden() {
			leave()
		}
	})
	browser.Listen(app.Window(), "pagehide", func(app.Event) { leave() })
	browser.Listen(app.Window(), "beforeunload", func(e app.Event) {
		if leave() {
			e.PreventDefault()
			e.Set("returnValue", "unsaved") // Chrome before 119 asks only then
		}
	})
}
