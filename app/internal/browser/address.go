package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/link"
)

// Here returns the link in the address bar.
func Here() link.Link { return link.Parse(app.Window().Get("location").Get("hash").String()) }

// Visit goes to a link and adds an entry to the history.
func Visit(l link.Link) { app.Window().Get("location").Set("hash", l.String()) }

// Record rewrites the address bar without navigating. It keeps a "lang" that is there,
// and does nothing if the user has meanwhile gone to another screen.
func Record(l link.Link) {
	here := Here()
	if here.Path != l.Path {
		return
	}
	if language, ok := here.Lookup("lang"); ok && !l.Has("lang") {
		l.Params = append([]link.Param{{Name: "lang", Value: language}}, l.Params...)
	}
	Replace(l)
}

// Replace rewrites the address bar to exactly l, without navigating.
func Replace(l link.Link) {
	// Safari throws when this is called too often, and the address then merely lags.
	_ = Try(func() { app.Window().Get("history").Call("replaceState", nil, "", l.String()) })
}

// Address returns a link in full. It names the site's folder with its final
// slash, the one form that the service worker can answer offline.
func Address(l link.Link) string {
	location := app.Window().Get("location")
	path := location.Get("pathname").String()
	return location.Get("origin").String() + path[:strings.LastIndex(path, "/")+1] + l.String()
}

// HasShareSheet reports whether the device can hand a link to other apps.
func HasShareSheet() bool { return app.Window().Get("navigator").Get("share").Truthy() }

// ShareAddress opens the device's share sheet for an address.
func ShareAddress(address string) {
	// The promise fails when the user closes the sheet, which needs no message.
	Await(app.Window().Get("navigator").Call("share", map[string]any{"url": address}), func(app.Value, error) {})
}

// Reload loads the page again.
func Reload() { app.Window().Get("location").Call("reload") }
