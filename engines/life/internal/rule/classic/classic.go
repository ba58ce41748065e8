// Package classic holds well-known rules for which Golly needs a rule file.
//
// They have the names and the state numbers of those files, so patterns pass both
// ways. Each is written as the few sentences that define it, which lets it name
// its states and explain a cell's fate in the user's language.
package classic

import (
	"strconv"
	"strings"
	"sync"

	"tickwerk/engines/life/internal/rule"
)

// Cells of the nine, in the order in which the rules read them: the centre, then clockwise from north.
var (
	withFour  = []int{4, 1, 5, 7, 3}
	withEight = []int{4, 1, 2, 5, 8, 7, 6, 3, 0}
)

// tally is all that a rule remembers of a cell and its neighbours.
type tally struct {
	centre uint8
	count  uint8
	// side is where the last neighbour that counted lies, clockwise from north.
	side uint8
}

// Automaton is one of the rules.
type Automaton struct {
	name       string
	order      []int
	symmetries rule.Symmetries
	palette    []rule.State
	// add takes a neighbour into a tally.
	add func(t tally, side, state uint8) tally
	// decide gives the next state and its cause, whose argument is the count.
	decide func(tally) (uint8, rule.Cause)

	growing sync.Once
	tree    *rule.Tree
}

// Parse reads the name of a rule.
func Parse(text string) (rule.Automaton, error) {
	for _, a := range [...]*Automaton{wireWorld, langtonsAnt, banks, edRep} {
		if strings.EqualFold(plain(text), plain(a.name)) {
			return a, nil
		}
	}
	if turns, ok := strings.CutPrefix(strings.ToUpper(text), strings.ToUpper(antPrefix)); ok && isTurns(turns) {
		return newAnt(antPrefix+turns, turns), nil
	}
	return nil, nil
}

// plain lets "Langton's ant" pass for "Langtons-Ant".
func plain(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" -'’", r) }), "")
}

func (a *Automaton) String() string { return a.name }

// Traits returns the facts about the rule.
func (a *Automaton) Traits() rule.Traits {
	return rule.Traits{States: len(a.palette), Reach: 1, Symmetries: a.symmetries}
}

// Sees reports whether a cell is a neighbour.
func (a *Automaton) Sees(dx, dy int, _ rule.Parity) bool {
	distance := dx*dx + dy*dy
	return distance == 1 || distance == 2 && len(a.order) == len(withEight)
}

// Palette describes each state.
func (a *Automaton) Palette() []rule.State { return append([]rule.State(nil), a.palette...) }

func (a *Automaton) read(t tally, depth int, state uint8) tally {
	if depth == 0 {
		return tally{centre: state}
	}
	return a.add(t, uint8(depth-1), state)
}

func (a *Automaton) tallyOf(w rule.Window) (t tally) {
	for depth, cell := range a.order {
		t = a.read(t, depth, w.At(cell%3-1, cell/3-1))
	}
	return t
}

func (a *Automaton) answer(t tally) uint8 {
	next, _ := a.decide(t)
	return next
}

// Next returns the next state of the cell in the middle of a window.
func (a *Automaton) Next(w rule.Window) uint8 { return a.answer(a.tallyOf(w)) }

// Explain says why Next gives what it gives.
func (a *Automaton) Explain(w rule.Window) rule.Reason {
	t := a.tallyOf(w)
	_, cause := a.decide(t)
	return rule.Reason{Cause: cause, Args: []string{strconv.Itoa(int(t.count))}}
}

// Tree returns the rule as a decision tree.
func (a *Automaton) Tree() *rule.Tree {
	a.growing.Do(func() { a.tree = rule.GrowTree(len(a.palette), a.order, tally{}, a.read, a.answer) })
	return a.tree
}

// Wiring returns nil unless the rule is as simple as WireWorld.
func (a *Automaton) Wiring() *rule.Wiring { return rule.WiringOfTree(a) }
