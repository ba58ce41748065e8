package rule

import "tickwerk/engines/life/internal/circuit"

// Aged returns a cell's next state, given whether its neighbours want it alive.
// State 0 is dead and state 1 is alive. A cell that dies first passes through
// the states from 2 to states-1, in which it neither counts nor can be born.
func Aged(state uint8, wanted bool, states int) uint8 {
	switch {
	case state <= 1 && wanted:
		return 1
	case state == 0 || int(state) == states-1:
		return 0
	}
	return state + 1
}

// AgedWires is Aged as a circuit. It returns whether the cell is alive next, and
// advances the bits of a counter in place: that goes up by one for a cell that
// is dying or begins to, and from last back to 0.
func AgedWires(b *circuit.Builder, alive, dying, wanted circuit.Wire, counter []circuit.Wire, last int) circuit.Wire {
	atLast := circuit.True
	for i, bit := range counter {
		if last>>i&1 != 0 {
			atLast = b.And(atLast, bit) // no lower number has all the bits of the last
		}
	}
	carry := b.Or(dying, b.And(alive, wanted.Not()))
	for i, bit := range counter {
		counter[i], carry = b.And(b.Xor(bit, carry), atLast.Not()), b.And(bit, carry)
	}
	return b.And(wanted, dying.Not())
}
