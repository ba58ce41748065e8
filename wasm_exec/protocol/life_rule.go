package protocol

import "image/color"

// The calls that change the rule or the grid. They are edits of the time line.
const (
	// LifeSetRule takes the whole text of a rule. One that names no grid runs on the plane.
	LifeSetRule Call[LifeRuleChange, LifeStatus] = "life.set-rule"
	// LifePickRule takes a rule or its name, and keeps the grid.
	LifePickRule Call[string, LifeStatus] = "life.pick-rule"
	// LifeSetCounts takes a rule from the rule editor, and keeps the grid.
	LifeSetCounts Call[LifeCounts, LifeStatus] = "life.set-counts"
	// LifeSetHistory switches History on or off for a two-state rule.
	LifeSetHistory Call[bool, LifeStatus] = "life.set-history"
	// LifeSetGrid keeps the rule.
	LifeSetGrid Call[LifeGridChange, LifeStatus] = "life.set-grid"
)

// LifeRuleChange is a rule as the user typed it.
type LifeRuleChange struct {
	Text   string
	Misfit LifeMisfit
}

// LifeGridChange is another grid. Its Text is not read.
type LifeGridChange struct {
	Grid   LifeGrid
	Misfit LifeMisfit
}

// LifeRule holds all that the page needs to know of a rule.
type LifeRule struct {
	Text      string // canonical, without the grid
	Name      string // the usual one, if there is one
	States    int
	Palette   []LifeState `json:",omitempty"` // one for each state, if the rule has colours of its own
	Hexagonal bool
	Flashes   bool        // the whole board blinks
	Counts    *LifeCounts // if the rule editor can show the rule
	// CanHistory says that LifeSetHistory works, and HasHistory that History is on.
	CanHistory, HasHistory bool
	Table                  bool // the rule is a table of the user's
}

// LifeState is the look and the name of a state.
type LifeState struct {
	Colour color.RGBA
	Name   string `json:",omitempty"` // from the rule's file; it is data, and in no catalogue
	Key    string `json:",omitempty"` // or else, for a built-in rule, the key of its name in the catalogues
}

// LifeCounts is a rule that goes by the number of live neighbours, taken apart for the rule editor.
type LifeCounts struct {
	Birth, Survival LifeTerms
	States          int // above 2 for a Generations rule
	Neighbours      int // 8, or 6 for hexagons, or 4 for von Neumann's neighbourhood
}

// LifeTerms holds what a rule says about each number of neighbours: nothing if
// it is left out, or its digit, or its digit with the letters of some arrangements.
type LifeTerms [9]string

// Toggle leaves a count out, or takes it in with all its arrangements.
func (t *LifeTerms) Toggle(count int) {
	if t[count] == "" {
		t[count] = string(rune('0' + count))
	} else {
		t[count] = ""
	}
}

// LifeShape is a kind of grid. It is also a key of the catalogues.
type LifeShape string

// The shapes.
const (
	LifePlane  LifeShape = "life.shape.plane"
	LifeTorus  LifeShape = "life.shape.torus"
	LifeWalled LifeShape = "life.shape.walled"
	LifeTube   LifeShape = "life.shape.tube" // a torus with an open side
	LifeKlein  LifeShape = "life.shape.klein"
	LifeCross  LifeShape = "life.shape.cross"
	LifeSphere LifeShape = "life.shape.sphere"
)

// LifeGrid is a grid taken apart. A side of 0 is open.
type LifeGrid struct {
	Text           string // canonical, such as "T30+5,20"; empty for the plane
	Shape          LifeShape
	Width, Height  int
	ShiftX, ShiftY int
	TwistSides     bool // a Klein bottle mirrors at the sides, not at the top and bottom
}

// As returns a grid of another shape, with a side of its own where g has none.
func (g LifeGrid) As(shape LifeShape, width, height int) LifeGrid {
	if g.Width > 0 {
		width = g.Width
	}
	if g.Height > 0 {
		height = g.Height
	}
	switch shape {
	case LifePlane:
		width, height = 0, 0
	case LifeTube:
		width = 0
	case LifeSphere:
		width, height = max(width, height), max(width, height)
	}
	return LifeGrid{Shape: shape, Width: width, Height: height}
}

// FullRule returns the rule with its grid, as LifeSetRule and LifeSource take it.
func (s *LifeStatus) FullRule() string {
	if s.Grid.Text == "" {
		return s.Rule.Text
	}
	return s.Rule.Text + ":" + s.Grid.Text
}
