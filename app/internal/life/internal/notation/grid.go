package notation

import (
	"fmt"
	"strconv"
	"strings"
)

// Shape is a kind of grid, named by its key in the catalogues.
type Shape string

// The shapes.
const (
	Plane  Shape = "life.shape.plane"
	Torus  Shape = "life.shape.torus"
	Walled Shape = "life.shape.walled"
	Klein  Shape = "life.shape.klein"
	Cross  Shape = "life.shape.cross"
	Sphere Shape = "life.shape.sphere"
	Tube   Shape = "life.shape.tube"
)

// Shapes lists all shapes, the everyday ones first.
var Shapes = [...]Shape{Plane, Torus, Walled, Tube, Klein, Cross, Sphere}

// Grid is a grid taken apart for the grid editor. A side of 0 is open.
type Grid struct {
	Shape          Shape
	Width, Height  int
	ShiftX, ShiftY int
	TwistSides     bool // a Klein bottle mirrors at the sides, not at the top and bottom
}

// SplitGrid takes apart a canonical grid such as "T30+5,20", or "" for the plane.
func SplitGrid(canonical string) (grid Grid) {
	if canonical == "" {
		return Grid{Shape: Plane}
	}
	width, height, both := strings.Cut(canonical[1:], ",")
	if !both {
		height = width
	}
	grid.Width, grid.ShiftX = splitSide(width)
	grid.Height, grid.ShiftY = splitSide(height)
	grid.TwistSides = strings.Contains(height, "*")
	grid.Shape = [...]Shape{Torus, Walled, Klein, Cross, Sphere}[strings.IndexByte("TPKCS", canonical[0])]
	if grid.Shape == Torus && min(grid.Width, grid.Height) == 0 {
		grid.Shape = Tube
	}
	return grid
}

func splitSide(text string) (size, shift int) {
	text = strings.ReplaceAll(text, "*", "")
	end := len(text) - len(strings.TrimLeft(text, "0123456789"))
	size, _ = strconv.Atoi(text[:end])
	shift, _ = strconv.Atoi(text[end:]) // none is 0
	return size, shift
}

// As returns a grid of another shape, with a side of its own where g has none.
func (g Grid) As(shape Shape, width, height int) Grid {
	if g.Width > 0 {
		width = g.Width
	}
	if g.Height > 0 {
		height = g.Height
	}
	switch shape {
	case Tube:
		width = 0
	case Sphere:
		width, height = max(width, height), max(width, height)
	}
	return Grid{Shape: shape, Width: width, Height: height}
}

// String spells the grid as the suffix of a rule.
func (g Grid) String() string {
	side := func(size int, twisted bool, shift int) string {
		text := strconv.Itoa(size)
		if twisted && g.Shape == Klein {
			text += "*"
		}
		if shift != 0 {
			text += fmt.Sprintf("%+d", shift)
		}
		return text
	}
	sides := side(g.Width, !g.TwistSides, g.ShiftX) + "," + side(g.Height, g.TwistSides, g.ShiftY)
	switch g.Shape {
	case Plane:
		return ":T0,0"
	case Sphere:
		return ":S" + strconv.Itoa(g.Width)
	case Walled:
		return ":P" + sides
	case Klein:
		return ":K" + sides
	case Cross:
		return ":C" + sides
	}
	return ":T" + sides
}
