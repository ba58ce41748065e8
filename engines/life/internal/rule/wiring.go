package rule

import (
	"math/bits"

	"tickwerk/engines/life/internal/circuit"
)

// Wiring is an automaton of reach 1 as circuits on the bits of its states.
type Wiring struct {
	// Signals turns the bits of a state into what the cell tells its neighbours,
	// such as whether it is alive.
	Signals *circuit.Circuit
	// Phases holds the step from an even generation and, if the automaton flashes,
	// from an odd one. The inputs are the nine cells of the first signal, those of
	// any others, and then the bits of the centre's state. The outputs are its next bits.
	Phases []*circuit.Circuit
}

// Planes returns the number of bits in a state.
func (t Traits) Planes() int { return bits.Len(uint(t.States - 1)) }

// Circuits returns the table of the step from an even generation and, if the automaton flashes, from an odd one.
func Circuits(a Boolean) []*circuit.Circuit {
	even, odd := a.Table(false), a.Table(true)
	if !a.Traits().Flashes {
		return []*circuit.Circuit{even.Circuit()}
	}
	return []*circuit.Circuit{even.Circuit(), odd.Circuit()}
}

// WiringOf returns the wiring of a Boolean automaton, whose one signal is being alive.
func WiringOf(a Boolean) *Wiring {
	traits := a.Traits()
	dying := func(b *circuit.Builder, state []circuit.Wire) (dying circuit.Wire) {
		for _, bit := range state[1:] {
			dying = b.Or(dying, bit)
		}
		return dying
	}
	b := circuit.NewBuilder(traits.Planes())
	w := &Wiring{Signals: b.Circuit(b.And(b.Input(0), dying(b, b.Inputs()).Not()))}
	for _, table := range Circuits(a) {
		b := circuit.NewBuilder(9 + traits.Planes())
		wanted, state := b.Apply(table, b.Inputs()[:9]...)[0], b.Inputs()[9:]
		if traits.States == 2 {
			state[0] = wanted
		} else {
			alive := AgedWires(b, state[0], dying(b, state), wanted, state, traits.States-1)
			state[0] = b.Or(state[0], alive)
		}
		w.Phases = append(w.Phases, b.Circuit(state...))
	}
	return w
}
