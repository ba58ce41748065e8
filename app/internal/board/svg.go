package board

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func element(tag string) app.HTMLElem {
	return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg")
}

func group(class string, children ...app.UI) app.HTMLElem {
	return element("g").Class(class).Body(children...)
}

func path(class, d string) app.HTMLElem {
	return element("path").Class(class).Attr("d", d)
}

func label(class string, x, y int, text string) app.HTMLElem {
	return element("text").Class(class).Attr("x", x).Attr("y", y).Text(text)
}

// outline collects the data of one SVG path.
type outline struct{ strings.Builder }

// to writes a command and its point.
func (o *outline) to(command byte, x, y int) {
	o.WriteByte(command)
	o.WriteString(strconv.Itoa(x))
	o.WriteByte(' ')
	o.WriteString(strconv.Itoa(y))
}

// stamp adds shapes whose relative commands start from the corner of a cell.
func (o *outline) stamp(x, y int, shapes ...string) {
	for _, shape := range shapes {
		o.to('M', x*unit, y*unit)
		o.WriteString(shape)
	}
}
