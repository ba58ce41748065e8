package life

import (
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/lifelike"
	"tickwerk/engines/life/internal/rule/marked"
)

// Form is a rule taken apart for an editor. Birth and Survival hold, for each
// number of neighbours, "" if it is left out, or else its digit with any letters.
// It also has the number of States and a Neighbourhood.
type Form = lifelike.Form

// Neighbourhood says which of the eight surrounding cells count. Its Size is their number.
type Neighbourhood = rule.Neighbourhood

// The neighbourhoods.
const (
	Moore      = rule.Moore      // all eight
	VonNeumann = rule.VonNeumann // north, east, south and west
	Hexagon    = rule.Hexagon    // all but north-east and south-west
)

// base returns the rule without the states that History, Super or Investigator add, and which of them does.
func (r Rule) base() (rule.Automaton, *marked.Variant) {
	if a, ok := r.inner().Automaton.(marked.Automaton); ok {
		return a.Base, a.Variant
	}
	return r.inner().Automaton, nil
}

// with returns another automaton on the rule's grid, with the states of a variant if there is one.
func (r Rule) with(a rule.Automaton, variant *marked.Variant) (_ Rule, err error) {
	if variant != nil {
		if a, err = variant.Over(a); err != nil {
			return r, err
		}
	}
	return ruleOf(rule.Of(a)).WithGrid(r.Grid())
}

// Form takes apart a rule that lists counts for birth and survival, with or
// without History. It reports false for any other.
func (r Rule) Form() (Form, bool) {
	base, _ := r.base()
	if a, ok := base.(lifelike.Automaton); ok {
		return a.Form(), true
	}
	return Form{}, false
}

// WithForm returns the rule of a form, on the same grid and with History if this
// one has it. Counts and letters that the form's neighbourhood lacks are left out.
func (r Rule) WithForm(f Form) (Rule, error) {
	f.Neighbourhood = min(f.Neighbourhood, Hexagon)
	parsed, err := ParseRule(f.Trimmed().String())
	if err != nil {
		return r, err
	}
	_, variant := r.base()
	return r.with(parsed.inner().Automaton, variant)
}

// History reports whether the rule keeps a trail, as History and Super rules do,
// and whether WithHistory can change that.
func (r Rule) History() (on, possible bool) {
	_, err := marked.History.Over(r.inner().Automaton)
	return r.inner().OddAlive, r.inner().OddAlive || err == nil
}

// WithHistory returns the rule with History switched on or off.
func (r Rule) WithHistory(on bool) (Rule, error) {
	if was, _ := r.History(); was == on {
		return r, nil
	}
	if on {
		return r.with(r.inner().Automaton, marked.History)
	}
	base, _ := r.base()
	return r.with(base, nil)
}

// converted returns cells of one rule in the states of another. Where the states
// of both have known meanings, a live cell stays alive and a dead one dead.
// Otherwise a cell in a state that the rule lacks takes its last, so none is lost.
func converted(cells pattern.Pattern, from, to Rule) pattern.Pattern {
	_, before := from.base()
	_, after := to.base()
	last := uint8(to.States() - 1)
	convert := func(state uint8) uint8 { return min(state, last) }
	switch hadTrail := from.inner().OddAlive; {
	case before == after, before == marked.History && after == marked.Super:
	case hadTrail && after == marked.History:
		convert = marked.ToHistory
	case hadTrail && after == marked.Investigator:
		convert = marked.Unmarked
	case hadTrail:
		convert = func(state uint8) uint8 { return state % 2 }
	case after != nil && to.inner().OddAlive && (before != nil || from.Palette() == nil):
		convert = func(state uint8) uint8 { return min(state, 2) } // what was not alive becomes a trail
	}
	return cells.Mapped(convert)
}
