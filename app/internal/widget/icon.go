package widget

import (
	_ "embed"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// icons holds a name and the path of an outline on a 24 × 24 grid, one a line.
//
//go:embed icons.txt
var icons string

// SVG returns an element in the SVG namespace.
func SVG(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

// Icon draws one of icons.txt by name, or a screen's own path data, which
// begins with "M". Screen readers skip it.
func Icon(name string) app.UI {
	path := name
	if _, rest, ok := strings.Cut(icons, "\n"+name+" "); ok {
		path, _, _ = strings.Cut(rest, "\n")
	}
	solid := name == "play" || name == "pause" || name == "stop"
	return SVG("svg").Class("icon", When(solid, "solid")).Attr("viewBox", "0 0 24 24").Aria("hidden", "true").
		Body(SVG("path").Attr("d", path))
}
