// Package diagram lays out two diagrams of boxes and arrows: the user's classes, and the objects that a debugger sees.
//
// Both are made in three steps. Each class or object becomes a box that is as large as its text (box.go). Some of the
// relations are chosen to form a forest, which decides where the boxes lie (place.go). Then every relation becomes an
// arrow that finds its own way around the boxes (route.go). All that is left to do is to draw the result.
//
// Lengths are pixels, and text is taken to be set in a monospaced font of 13 pixels. It is in no human language.
package diagram

// Diagram is a picture with its origin at the top left.
type Diagram struct {
	Width, Height int
	Boxes         []Box
	Arrows        []Arrow
	Omitted       int // how many classes there was no room for
}

// Box is a class or an object.
type Box struct {
	X, Y, Width, Height int
	Style               string // "class", "library", "object" or "gap"
	Rules               string // the lines that divide it, as the data of an SVG path
	Texts               []Text
	Label               string // for those who cannot see it: an object's content, or a class's name and relations
	File                string // that declares a class of the user's
	Line                int
}

// Text is one line of a box. X and Y are the left end of its middle.
type Text struct {
	X, Y  int
	Text  string
	Style string // any of "title", "note", "abstract", "static", "name" and "outer", with spaces between them
	Line  int    // of a member's declaration
}

// Arrow is a relation between two boxes. Its line and its ends are the data of SVG paths.
type Arrow struct {
	Line, Ends string
	Style      string
}

// The styles of arrows.
const (
	extends    = "extends"
	implements = "implements"
	associates = "associates"
	refers     = "refers"
)

// Options say how a diagram is made.
type Options struct {
	// Width is the room that there is. Lists and rows of classes are broken to fit it, but a diagram may still be wider.
	Width int
	// Yield is called between two arrows. Its error ends the work.
	Yield func() error
}

// draw places the boxes, of which the forest is known, and finds the ways of the arrows.
func draw(boxes []*box, links []link, options Options) (Diagram, error) {
	if len(boxes) == 0 {
		return Diagram{}, nil
	}
	var d Diagram
	d.Width, d.Height = place(boxes, options.Width)
	for _, b := range boxes {
		d.Boxes = append(d.Boxes, b.finished())
	}
	r := newRouter(boxes, d.Width, d.Height)
	for _, l := range links {
		if err := options.Yield(); err != nil {
			return Diagram{}, err
		}
		d.Arrows = append(d.Arrows, arrow(r.way(l), l.style))
	}
	return d, nil
}
