package rule

import (
	"slices"

	"tickwerk/engines/life/internal/circuit"
)

// A tree with more states or more questions than these is faster to walk than its circuits are to find and run.
const (
	mostWiredStates = 8
	mostQuestions   = 2
)

// WiringOfTree returns an automaton as circuits if all that matters of a neighbour is whether
// it is in one of some states, as an electron head is in WireWorld. Otherwise it returns nil.
func WiringOfTree(a Branching) *Wiring {
	states, planes := a.Traits().States, a.Traits().Planes()
	if states > mostWiredStates {
		return nil
	}
	t := a.Tree()
	if t == nil {
		return nil
	}
	signalling := t.signalling(states)
	if len(signalling) == 0 {
		return nil
	}
	b := circuit.NewBuilder(planes)
	var signal circuit.Wire
	for _, state := range signalling {
		signal = b.Or(signal, isState(b, b.Inputs(), state))
	}
	signals := b.Circuit(signal)

	// Each bit of each state's successor is a question about the nine signals.
	b = circuit.NewBuilder(9 + planes)
	answers, next := map[Table]circuit.Wire{{}: circuit.False}, make([]circuit.Wire, planes)
	for state := range uint8(states) {
		successors := t.successors(state, signalling)
		for plane := range next {
			// A circuit gives nothing where nothing signals, so a question asks what differs from that case.
			usual := successors[0] >> plane & 1
			question := Tabulate(func(nine uint) bool { return successors[nine]>>plane&1 != usual })
			answer, known := answers[question]
			if !known {
				if len(answers) > mostQuestions {
					return nil
				}
				answer = b.Apply(question.Circuit(), b.Inputs()[:9]...)[0]
				answers[question] = answer
			}
			if usual == 1 {
				answer = answer.Not()
			}
			next[plane] = b.Or(next[plane], b.And(isState(b, b.Inputs()[9:], state), answer))
		}
	}
	return &Wiring{Signals: signals, Phases: []*circuit.Circuit{b.Circuit(next...)}}
}

// signalling returns the states in which a neighbour counts for something else than in
// state 0. It returns nil unless they all count for the same.
func (t *Tree) signalling(states int) (signalling []uint8) {
	levels := t.Levels(states)
	alike := func(a, b uint8) bool {
		for depth, nodes := range levels {
			if t.Order[depth] != CentreIndex && slices.ContainsFunc(nodes, func(node uint32) bool { return t.Nodes[node+uint32(a)] != t.Nodes[node+uint32(b)] }) {
				return false
			}
		}
		return true
	}
	for state := range uint8(states) {
		if alike(0, state) {
			continue
		}
		if signalling = append(signalling, state); !alike(signalling[0], state) {
			return nil
		}
	}
	return signalling
}

// successors returns what follows a state, for each way in which the nine cells can signal.
func (t *Tree) successors(state uint8, signalling []uint8) (next [512]uint8) {
	w := Window{Cells: make([]uint8, 9), Centre: CentreIndex, Stride: 3}
	for nine := range next {
		for cell := range w.Cells {
			w.Cells[cell] = uint8(nine>>cell&1) * signalling[0]
		}
		// The centre's own signal follows from its state. The cases in which it does not never occur.
		if (w.Cells[CentreIndex] != 0) != slices.Contains(signalling, state) {
			clear(w.Cells)
		}
		w.Cells[CentreIndex] = state
		next[nine] = t.Next(w)
	}
	return next
}

func isState(b *circuit.Builder, bits []circuit.Wire, state uint8) circuit.Wire {
	is := circuit.True
	for plane, bit := range bits {
		if state>>plane&1 == 0 {
			bit = bit.Not()
		}
		is = b.And(is, bit)
	}
	return is
}
