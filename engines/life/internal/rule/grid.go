package rule

import (
	"strconv"
	"strings"

	"tickwerk/engines/problem"
)

// MaxSide is the longest side of a bounded grid.
const MaxSide = 16384

// Shape says how the edges of a grid are joined.
type Shape uint8

// The shapes.
const (
	Plane  Shape = iota // no edges
	Torus               // opposite edges meet
	Walled              // cells outside are dead
	Klein               // one pair of edges meets mirrored
	Cross               // both pairs meet mirrored
	Sphere              // top meets left, and right meets bottom
)

const shapeLetters = " TPKCS"

// Grid is the space that a rule runs on. The zero Grid is the unbounded plane.
type Grid struct {
	Shape Shape
	// Width and Height count cells. One of them may be 0 on a torus or a walled
	// plane, which is then unbounded in that direction.
	Width, Height int
	// ShiftX moves what leaves by the bottom to the right, and ShiftY moves what
	// leaves by the right downwards. A torus takes one of them, and a Klein
	// bottle takes 1 on its mirrored edges.
	ShiftX, ShiftY int
	// TwistSides makes a Klein bottle mirror at the sides, not at top and bottom.
	TwistSides bool
}

// Bounded reports whether the grid has any edge.
func (g Grid) Bounded() bool { return g.Shape != Plane }

// Corner returns the top-left cell, with 0 for an unbounded direction.
func (g Grid) Corner() (x, y int) { return -(g.Width / 2), -(g.Height / 2) }

// String returns the grid as the suffix of a rule string, such as ":T30,20".
func (g Grid) String() string {
	if !g.Bounded() || g.Shape > Sphere {
		return ""
	}
	side := func(size, shift int, twisted bool) string {
		s := strconv.Itoa(size)
		if twisted && g.Shape == Klein {
			s += "*"
		}
		if shift > 0 {
			s += "+"
		}
		if shift != 0 {
			s += strconv.Itoa(shift)
		}
		return s
	}
	s := ":" + string(shapeLetters[g.Shape]) + side(g.Width, g.ShiftX, !g.TwistSides)
	if g.Shape == Sphere && g.Width == g.Height {
		return s
	}
	return s + "," + side(g.Height, g.ShiftY, g.TwistSides)
}

// Wrap returns the cell of the grid that lies at (x, y), which may be one step
// beyond the edges. It returns false for a place behind a wall.
func (g Grid) Wrap(x, y int) (wrappedX, wrappedY int, ok bool) {
	left, top := g.Corner()
	column, row := x-left, y-top
	w, h := g.Width, g.Height
	beside, beyond := w > 0 && (column < 0 || column >= w), h > 0 && (row < 0 || row >= h)
	switch {
	case !beside && !beyond:
		return x, y, true
	case g.Shape == Walled:
		return x, y, false
	case beside && beyond && (g.Shape == Cross || g.Shape == Sphere):
		column, row = min(max(column, 0), w-1), min(max(row, 0), h-1)
	case g.Shape == Sphere:
		column, row = min(max(row, 0), w-1), min(max(column, 0), h-1)
	default:
		if beyond {
			column = across(column, w, g.ShiftX, row < 0, g.Shape == Cross || g.Shape == Klein && !g.TwistSides)
		}
		if beside {
			row = across(row, h, g.ShiftY, x < left, g.Shape == Cross || g.Shape == Klein && g.TwistSides)
		}
		column, row = modulo(column, w), modulo(row, h)
	}
	return left + column, top + row, true
}

// across returns where a place along an edge of that size comes out on the opposite edge.
func across(place, size, shift int, backwards, mirrored bool) int {
	switch {
	case mirrored:
		// This is what Golly computes. The diagram in its help shows the shift the other way.
		return size - 1 - place - shift
	case backwards:
		return place - shift
	}
	return place + shift
}

func modulo(n, size int) int {
	if size == 0 {
		return n
	}
	return (n%size + size) % size
}

// Canonical checks a grid, and returns it without the settings that have no effect.
func Canonical(g Grid) (Grid, error) {
	open, shifted := g.Width == 0 || g.Height == 0, g.ShiftX != 0 || g.ShiftY != 0
	mayBeOpen := g.Shape == Torus || g.Shape == Walled
	switch {
	case g.Shape == Plane, mayBeOpen && g.Width == 0 && g.Height == 0 && !shifted:
		return Grid{}, nil
	case g.Shape > Sphere:
		return g, problem.New("life.grid.syntax", g.Shape)
	case min(g.Width, g.Height) < 0 || max(g.Width, g.Height) > MaxSide:
		return g, problem.New("life.grid.size", g.Width, g.Height, MaxSide)
	case open && !mayBeOpen:
		return g, problem.New("life.grid.open", g)
	case g.Shape == Sphere && g.Width != g.Height:
		return g, problem.New("life.grid.sphere", g.Width, g.Height)
	case shifted && (open || !g.takesShift()):
		return g, problem.New("life.grid.shift", g)
	}
	g.TwistSides = g.TwistSides && g.Shape == Klein
	g.ShiftX, g.ShiftY = g.effective(g.ShiftX, g.Width), g.effective(g.ShiftY, g.Height)
	return g, nil
}

func (g Grid) takesShift() bool {
	if g.Shape == Klein {
		return g.TwistSides && g.ShiftX == 0 || !g.TwistSides && g.ShiftY == 0
	}
	return g.Shape == Torus && (g.ShiftX == 0 || g.ShiftY == 0)
}

func (g Grid) effective(shift, size int) int {
	switch {
	case shift == 0:
		return 0
	case g.Shape == Klein:
		return 1 - size%2
	}
	return shift % size
}

// ParseGrid reads what follows the colon of a rule string.
func ParseGrid(text string) (Grid, error) {
	malformed := problem.New("life.grid.syntax", ":"+Excerpt(text))
	if text == "" {
		return Grid{}, malformed
	}
	shape := strings.Index(shapeLetters, strings.ToUpper(text[:1]))
	first, second, two := strings.Cut(strings.ReplaceAll(strings.ToLower(text[1:]), "x", ","), ",")
	width, ok := parseSide(first)
	height := side{size: width.size}
	if ok && two {
		height, ok = parseSide(second)
	}
	stars := width.stars + height.stars
	if !ok || shape <= 0 || stars > 1 || stars == 1 && Shape(shape) != Klein {
		return Grid{}, malformed
	}
	return Canonical(Grid{Shape(shape), width.size, height.size, width.shift, height.shift, width.stars == 0})
}

type side struct{ size, shift, stars int }

func parseSide(text string) (s side, ok bool) {
	rest := strings.TrimLeft(text, Digits)
	size, err := strconv.Atoi(text[:len(text)-len(rest)])
	if err != nil {
		return s, false
	}
	s.size = size
	if rest, ok = strings.CutPrefix(rest, "*"); ok {
		s.stars = 1
	}
	if rest == "" {
		return s, true
	}
	s.shift, err = strconv.Atoi(rest)
	return s, err == nil
}
