// Package rule says what a rule is, whatever its family.
//
// An Automaton gives a cell's next state from the cells around it, and a Rule is
// an Automaton on a Grid. Each family of rules is a package below this one, with
// its notation, meaning and tests. Package families lists them and reads rule strings.
//
// The methods of Automaton are all that a family must have: every space can run
// it through Next. To be fast it also implements Boolean, Wired, Branching or Sweeping.
package rule

// MaxStates is the largest number of states of any rule.
const MaxStates = 256

// Automaton is what a rule does. It never changes, and it is a pointer or a
// value that == can compare. State 0 among nothing but state 0 must stay 0.
type Automaton interface {
	// String returns the canonical rule string, without a grid.
	String() string
	Traits() Traits
	// Sees reports whether the cell so far to the right and below is a neighbour.
	// The cell itself is none.
	Sees(dx, dy int, at Parity) bool
	// Palette describes each state. It is nil if the states are dead, alive and
	// dying, which the page names and colours itself.
	Palette() []State
	// Next returns the next state of the cell in the middle of a window.
	Next(w Window) uint8
	// Explain says why Next gives what it gives.
	Explain(w Window) Reason
}

// Traits are the facts about an automaton that spaces, files and the page go by.
type Traits struct {
	// States is 2 to MaxStates.
	States int
	// Reach is the greatest distance of a neighbour, in columns or rows.
	Reach   int
	Lattice Lattice
	// Symmetries are those of the lattice under which the automaton is the same.
	Symmetries Symmetries
	// Flashes is set if the background changes with every generation. Cells are
	// then what differs from it, and Next depends on Parity.OddGeneration.
	Flashes bool
	// OddAlive is set if the population counts only cells in odd states.
	OddAlive bool
}

// Parity is what an automaton may know about when and where a cell is.
type Parity struct {
	OddGeneration bool
	// OddPlace changes from each cell to the next, like the colours of a chessboard.
	// Only the Triangular lattice may depend on it.
	OddPlace bool
}

// Window is a square of cells around one, as far as an automaton reaches.
type Window struct {
	// Cells holds the square row by row, with Stride from one row to the next.
	// The cell in the middle is Cells[Centre].
	Cells          []uint8
	Centre, Stride int
	Parity
}

// At returns the state of the cell so far to the right of the middle and below it.
func (w Window) At(dx, dy int) uint8 { return w.Cells[w.Centre+dy*w.Stride+dx] }

// State describes one state of an automaton.
type State struct {
	// Key is the catalogue key of a built-in name. Name is a name from a file,
	// which stays text. With neither, the state goes by its number.
	Key, Name string
	// Colour is 0xRRGGBB.
	Colour uint32
}

// Written is an automaton that a rule file defines, and that is not built in.
// Its name says nothing without that file, which has to travel with it.
type Written interface {
	Automaton
	// Source returns the rule file.
	Source() string
}

// Confined is an automaton that does not run on every grid.
type Confined interface {
	Automaton
	// Fit refuses a bounded grid, or returns the one that is used in its place.
	Fit(g Grid) (Grid, error)
}

// Parser reads the rule strings of one family. The text has no grid and no white
// space at its ends. If it is not of that family, both results are nil.
type Parser func(text string) (Automaton, error)

// Rule is an automaton on a grid.
type Rule struct {
	Automaton Automaton
	Traits
	Grid Grid
}

// Of returns an automaton on the unbounded plane.
func Of(a Automaton) Rule { return Rule{Automaton: a, Traits: a.Traits()} }

// On returns the same automaton on another grid.
func (r Rule) On(g Grid) (Rule, error) {
	g, err := Canonical(g)
	if confined, ok := r.Automaton.(Confined); ok && err == nil && g.Bounded() {
		g, err = confined.Fit(g)
	}
	if err == nil {
		r.Grid = g
	}
	return r, err
}

// String returns the canonical rule string, with the grid.
func (r Rule) String() string { return r.Automaton.String() + r.Grid.String() }

// Source returns the rule file of a Written automaton, and otherwise "".
func (r Rule) Source() string {
	if written, ok := r.Automaton.(Written); ok {
		return written.Source()
	}
	return ""
}

// Equal reports whether both are the same rule on the same grid. Unlike ==, it
// sees that in two readings of one text.
func (r Rule) Equal(other Rule) bool {
	return r == other || r.String() == other.String() && r.Source() == other.Source()
}
