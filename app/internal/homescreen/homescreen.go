// Package homescreen leads the user from Safari to the app on the home screen.
//
// Safari clears the storage of a site that goes unvisited for a week, but not
// that of an app on the home screen or in the Dock. Such an app starts with an
// empty storage of its own, so the user's things must move there as a backup.
// Other browsers share the storage with their installed apps, and see none of this.
package homescreen

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/widget"
)

// nothingToMove is set when the user has dismissed the banner.
var nothingToMove = store.Flag{Name: "home-screen.nothing-to-move"}

// standalone is a property that only Safari has. It is true in an installed app.
func standalone() app.Value { return app.Window().Get("navigator").Get("standalone") }

// Guide lists the steps of the move, for the screen with the backup's buttons.
// It is empty in browsers other than Safari.
func Guide() app.UI {
	return widget.Slot(!standalone().IsUndefined(), func() app.UI {
		title, text := "home-screen.install", "home-screen.install.text"
		steps := []string{"home-screen.step.download", "home-screen.step.add", "home-screen.step.restore-there"}
		if standalone().Truthy() {
			title, text = "home-screen.move", "home-screen.move.text"
			steps = []string{"home-screen.step.download-there", "home-screen.step.restore"}
		}
		var items []app.UI
		for _, step := range steps {
			items = append(items, app.Li().Text(i18n.T(step)))
		}
		return app.Div().Class("card stack home-screen").DataSet("testid", "home-screen-guide").Body(
			app.H2().Text(i18n.T(title)), app.P().Text(i18n.T(text)), app.Ol().Body(items...),
		)
	})
}

// Banner tells the user of an installed app where their things are, until they
// dismiss it or the app holds something that they have made.
type Banner struct {
	app.Compo
	Visit int // each navigation looks at the store again

	empty bool
}

// OnMount looks at the store.
func (b *Banner) OnMount(ctx app.Context) { b.OnUpdate(ctx) }

// OnUpdate looks at the store again.
func (b *Banner) OnUpdate(ctx app.Context) {
	if !standalone().Truthy() || nothingToMove.Get(page.Tab().Store) {
		return
	}
	// Boards and line-ups do not count, because they save themselves unasked.
	holdsNone([]store.Kind{store.Rover, store.Map, store.Pattern}, func(empty bool) {
		b.empty = empty
		ctx.Update()
	})
}

func holdsNone(kinds []store.Kind, done func(bool)) {
	if len(kinds) == 0 {
		done(true)
		return
	}
	page.Tab().Store.Latest(kinds[0], func(r *store.Record) {
		if r != nil {
			done(false)
			return
		}
		holdsNone(kinds[1:], done)
	})
}

// Render shows the banner on every screen but the one with the guide.
func (b *Banner) Render() app.UI {
	shown := b.empty && !nothingToMove.Get(page.Tab().Store) && browser.Here().Path != "/things"
	return widget.Slot(shown, func() app.UI {
		dismiss := func() { nothingToMove.Set(page.Tab().Store, true) }
		return app.Div().Class("banner").DataSet("testid", "home-screen-banner").Body(
			app.P().Text(i18n.T("home-screen.banner")),
			widget.Row(
				widget.LinkButton(i18n.T("home-screen.banner.how"), "", "#/things").DataSet("testid", "home-screen-how"),
				widget.Button{Label: i18n.T("home-screen.banner.dismiss"), Quiet: true, TestID: "home-screen-dismiss", OnClick: dismiss}.UI(),
			),
		)
	})
}
