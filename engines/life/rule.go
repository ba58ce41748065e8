package life

import "tickwerk/engines/life/internal/rule"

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

// Rule is a rule and the grid it runs on. Equal rules compare equal, and the
// zero Rule is B3/S23 on the plane.
type Rule struct {
	// other is zero for the zero Rule.
	other rule.Rule
}

func ruleOf(r rule.Rule) Rule {
	if r == rule.Life() {
		return Rule{}
	}
	return Rule{r}
}

func (r Rule) inner() rule.Rule {
	if r.other.States == 0 {
		return rule.Life()
	}
	return r.other
}

// ParseRule reads a rule string such as "B36/S23:T30,20" in any of its spellings, or a name such as "HighLife".
func ParseRule(text string) (Rule, error) {
	r, err := rule.Parse(text)
	return ruleOf(r), err
}

// NamedRules returns the well-known rules, on the plane, beginning with Life.
func NamedRules() []Rule {
	var rules []Rule
	for canonical := range rule.Named() {
		if r, err := ParseRule(canonical); err == nil {
			rules = append(rules, r)
		}
	}
	return rules
}

// String returns the canonical rule string, with the grid.
func (r Rule) String() string { return r.inner().String() }

// Name returns the usual name of the rule, whatever its grid, or "".
func (r Rule) Name() string { return r.inner().Name() }

// States returns the number of states, which is above 2 for a Generations rule.
func (r Rule) States() int { return r.inner().States }

// Neighbours returns the size of the neighbourhood: 8, 6 or 4.
func (r Rule) Neighbours() int { return r.inner().Neighbourhood.Size() }

// Flashes reports whether the background changes with every generation. Under
// any rule with B0, the cells are those that differ from the background.
func (r Rule) Flashes() bool { return r.inner().Flashes() }

// Grid returns the rule's grid.
func (r Rule) Grid() Grid { return r.inner().Grid }

// WithGrid returns the same rule on another grid.
func (r Rule) WithGrid(g Grid) (Rule, error) {
	g, err := rule.Canonical(g)
	if err != nil {
		return r, err
	}
	inner := r.inner()
	inner.Grid = g
	return ruleOf(inner), nil
}
