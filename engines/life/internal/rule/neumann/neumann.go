// Package neumann runs John von Neumann's automaton of 29 states and two of its descendants.
//
// Arrows carry pulses, and confluent cells join, delay and split them. A pulse
// that runs into empty space makes a sensitized cell, which the following pulses
// turn into an arrow or a confluent cell. Ordinary and special arrows destroy
// each other. Nobili32 lets wires cross in a confluent cell. Hutton32 also
// builds relative to the arrow that writes, and lets a wire retract by itself.
package neumann

import (
	"strings"
	"sync"

	"tickwerk/engines/life/internal/rule"
)

// Automaton is one of the three rules.
type Automaton struct {
	name, oldName string
	states        int
	next          func(view) uint8
	tree          func() *rule.Tree
}

var automata = [...]*Automaton{
	newAutomaton("JvN29", "JvN-29", 29, view.nextOfVonNeumann),
	newAutomaton("Nobili32", "JvN-32", 32, view.nextOfNobili),
	newAutomaton("Hutton32", "modJvN-32", 32, view.nextOfHutton),
}

// order lists the centre, and then its neighbours by direction, as cells of the nine.
var order = []int{4, 5, 1, 3, 7}

func newAutomaton(name, oldName string, states int, next func(view) uint8) *Automaton {
	tree := sync.OnceValue(func() *rule.Tree { return rule.GrowTree(states, order, view{}, view.with, next) })
	return &Automaton{name, oldName, states, next, tree}
}

// Parse reads the name of one of the rules, or the name that it has in old files.
func Parse(text string) (rule.Automaton, error) {
	for _, a := range automata {
		if strings.EqualFold(text, a.name) || strings.EqualFold(text, a.oldName) {
			return a, nil
		}
	}
	return nil, nil
}

func (a *Automaton) String() string { return a.name }

// Traits names no symmetry, since turning the cells would not turn their arrows.
func (a *Automaton) Traits() rule.Traits { return rule.Traits{States: a.states, Reach: 1} }

// Sees reports whether a cell shares a side with the centre.
func (a *Automaton) Sees(dx, dy int, _ rule.Parity) bool { return dx*dx+dy*dy == 1 }

// Palette describes each state.
func (a *Automaton) Palette() []rule.State { return palette(a.states) }

// Tree returns the rule as a decision tree.
func (a *Automaton) Tree() *rule.Tree { return a.tree() }

// Next returns the next state of the cell in the middle of a window.
func (a *Automaton) Next(w rule.Window) uint8 { return a.next(viewOf(w)) }

// Explain tells what happens to the cell.
func (a *Automaton) Explain(w rule.Window) rule.Reason {
	v := viewOf(w)
	var cause rule.Cause
	switch next := a.next(v); {
	case v.centre == ground && next == ground:
		cause = "life.fate.neumann.empty"
	case v.centre < ordinary && isSensitized(next):
		cause = "life.fate.neumann.building"
	case v.centre < ordinary:
		cause = "life.fate.neumann.built"
	case next == ground && v.isAttacked() && (a.name != "Hutton32" || !v.isMark()):
		cause = "life.fate.neumann.destroyed"
	case next < ordinary:
		cause = "life.fate.neumann.retracts"
	case next >= crossingRow:
		cause = "life.fate.neumann.crossing"
	case next >= confluent:
		cause = "life.fate.neumann.confluent"
	case isSpecial(next) != isSpecial(v.centre):
		cause = "life.fate.neumann.writes"
	case isExcited(next):
		cause = "life.fate.neumann.carries"
	default:
		cause = "life.fate.neumann.rests"
	}
	return rule.Reason{Cause: cause}
}
