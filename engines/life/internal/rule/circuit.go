package rule

import "tickwerk/engines/life/internal/circuit"

// Circuit returns a small circuit for the table, with the nine cells as inputs
// in the order of Next. Finding it takes milliseconds.
func (t Table) Circuit() *circuit.Circuit {
	s := circuit.NewSynthesiser()
	var ones, twos [3]circuit.Wire
	for row := range 3 {
		parity, mixed := sumOfThree(s.Builder, s.Input(3*row), s.Input(3*row+1), s.Input(3*row+2))
		ones[row], twos[row] = parity, s.Xor(parity, mixed)
	}
	p, np := sumOfThree(s.Builder, ones[0], ones[1], ones[2])
	q, nq := sumOfThree(s.Builder, twos[0], twos[1], twos[2])
	s.Offer(s.Keep(p), s.Keep(np), s.Keep(q), s.Keep(nq))
	for i := range 9 {
		s.Offer(s.Input(i))
	}
	return s.Circuit(s.Solve(circuit.Truth(t), s.Truth(circuit.True)))
}

// sumOfThree adds three bits in a code that is a gate cheaper than binary: whether
// the sum is odd, and whether it is 1 or 2. Overlapping sums share a further gate.
func sumOfThree(b *circuit.Builder, x, y, z circuit.Wire) (odd, mixed circuit.Wire) {
	first := b.Xor(x, y)
	return b.Xor(first, z), b.Or(first, b.Xor(y, z))
}
