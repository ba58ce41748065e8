package life

import (
	"slices"
	"sync"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
	"tickwerk/engines/life/internal/rule/names"
)

// Grid is the space that a rule runs on; the zero Grid is the unbounded plane.
// It has a Shape, a Width and a Height, of which one may be 0 for a tube, the
// shifts ShiftX and ShiftY, and for a Klein bottle TwistSides.
type Grid = rule.Grid

// Shape says how the edges of a grid are joined.
type Shape = rule.Shape

// The shapes.
const (
	Plane  = rule.Plane  // no edges
	Torus  = rule.Torus  // opposite edges meet
	Walled = rule.Walled // cells outside are dead
	Klein  = rule.Klein  // one pair of edges meets mirrored
	Cross  = rule.Cross  // both pairs meet mirrored
	Sphere = rule.Sphere // top meets left, and right meets bottom
)

// MaxSide is the longest side of a bounded grid.
const MaxSide = rule.MaxSide

// Lattice is the shape of the cells.
type Lattice = rule.Lattice

// The lattices.
const (
	Square     = rule.Square
	Hexagonal  = rule.Hexagonal  // cell (x, y) is drawn at x - y/2
	Triangular = rule.Triangular // cells point up and down in turn, by whether x+y is odd
)

// State describes a state: its Colour as 0xRRGGBB, and either the catalogue Key of
// its name or a Name from a file. With neither, it goes by its number.
type State = rule.State

// Rule is a rule and the grid it runs on. The zero Rule is B3/S23 on the plane.
type Rule struct {
	// other is zero for the zero Rule.
	other rule.Rule
}

func ruleOf(r rule.Rule) Rule {
	if r == families.Life() {
		return Rule{}
	}
	return Rule{r}
}

func (r Rule) inner() rule.Rule {
	if r.other.Automaton == nil {
		return families.Life()
	}
	return r.other
}

// ParseRule reads a rule string such as "B36/S23:T30,20" in any of its spellings, or a name such as "HighLife".
// The names of the given tables come before all others, and the first of a name counts.
func ParseRule(text string, tables ...Table) (Rule, error) {
	var automata []rule.Automaton
	for _, t := range tables {
		if t.table != nil {
			automata = append(automata, t.table)
		}
	}
	r, err := families.Parse(text, automata...)
	return ruleOf(r), err
}

// NamedRules returns the well-known rules, on the plane, beginning with Life.
func NamedRules() []Rule { return slices.Clone(namedRules()) }

var namedRules = sync.OnceValue(func() (rules []Rule) {
	for canonical := range names.All() {
		if r, err := ParseRule(canonical); err == nil {
			rules = append(rules, r)
		}
	}
	return rules
})

// Equal reports whether both are the same rule on the same grid.
func (r Rule) Equal(other Rule) bool { return r.inner().Equal(other.inner()) }

// String returns the canonical rule string, with the grid.
func (r Rule) String() string { return r.inner().String() }

// Name returns the usual name of the rule, whatever its grid, or "".
func (r Rule) Name() string { return names.Of(r.inner().Automaton.String()) }

// States returns the number of states.
func (r Rule) States() int { return r.inner().States }

// Palette describes each state. It is nil if cells are simply dead, alive or dying.
func (r Rule) Palette() []State { return r.inner().Automaton.Palette() }

// Reach returns the greatest distance of a neighbour, in columns or rows.
func (r Rule) Reach() int { return r.inner().Reach }

// Lattice returns the shape of the cells.
func (r Rule) Lattice() Lattice { return r.inner().Lattice }

// Flashes reports whether the background changes with every generation. Under
// any rule with B0, the cells are those that differ from the background.
func (r Rule) Flashes() bool { return r.inner().Flashes }

// Grid returns the rule's grid.
func (r Rule) Grid() Grid { return r.inner().Grid }

// WithGrid returns the same rule on another grid. A family may refuse a grid, or enlarge it.
func (r Rule) WithGrid(g Grid) (Rule, error) {
	inner, err := r.inner().On(g)
	return ruleOf(inner), err
}
