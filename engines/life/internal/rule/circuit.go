package rule

import "tickwerk/engines/life/internal/circuit"

// Circuit returns a small circuit for the table, with the nine cells as inputs
// in the order of Next. Finding it takes milliseconds.
//
// It counts the neighbours row by row, in the same way for each row, so that a
// circuit.Builder shares the sums between cells that lie above each other. A
// search then finds the rest, from the count where that decides, and otherwise
// from features of the arrangement too.
func (t *Table) Circuit() *circuit.Circuit {
	var best *circuit.Circuit
	try := func(caution float64, offer func(*circuit.Synthesiser)) {
		s := circuit.NewSynthesiser(caution)
		offer(s)
		if c := s.Circuit(s.Solve(circuit.Truth(*t), s.Truth(circuit.True))); best == nil || len(c.Gates) < len(best.Gates) {
			best = c
		}
	}
	for _, n := range [...]Neighbourhood{VonNeumann, Hexagon, Moore} {
		if t.decidedByCount(n) {
			for _, caution := range [...]float64{0.15, 1} {
				try(caution, n.offerCount)
				try(caution, func(s *circuit.Synthesiser) {
					n.offerCount(s)
					s.OfferPairs()
				})
			}
			return best
		}
	}
	for _, caution := range [...]float64{3, 10} {
		try(caution, offerArrangement)
	}
	return best
}

// decidedByCount reports whether the table looks only at the centre and the number of such neighbours.
func (t *Table) decidedByCount(n Neighbourhood) bool {
	var seen [2][9][2]bool
	for nine := range uint(512) {
		answers := &seen[nine>>CentreIndex&1][n.Count(nine)]
		if t.Next(nine) {
			answers[1] = true
		} else {
			answers[0] = true
		}
		if answers[0] && answers[1] {
			return false
		}
	}
	return true
}

// offerCount adds up the centre and its neighbours.
func (n Neighbourhood) offerCount(s *circuit.Synthesiser) {
	s.Offer(s.Input(CentreIndex))
	var ones, twos [3]circuit.Wire
	for row := range 3 {
		var cells [3]circuit.Wire
		for column := range cells {
			if i := 3*row + column; (n.Mask()|Centre)>>i&1 != 0 {
				cells[column] = s.Input(i)
			}
		}
		odd, mixed := sumOfThree(s.Builder, cells)
		ones[row], twos[row] = odd, s.Xor(odd, mixed)
		if cells[0] == circuit.False || cells[2] == circuit.False {
			twos[row] = s.And(cells[1], s.Or(cells[0], cells[2]))
		}
	}
	for _, bits := range [...][3]circuit.Wire{ones, twos} {
		odd, mixed := sumOfThree(s.Builder, bits)
		s.Offer(s.Keep(odd), s.Keep(mixed))
	}
}

// sumOfThree adds three bits in a code that is a gate cheaper than binary: whether
// the sum is odd, and whether it is 1 or 2. Overlapping sums share a further gate.
func sumOfThree(b *circuit.Builder, bits [3]circuit.Wire) (odd, mixed circuit.Wire) {
	first := b.Xor(bits[0], bits[1])
	return b.Xor(first, bits[2]), b.Or(first, b.Xor(bits[1], bits[2]))
}

func offerArrangement(s *circuit.Synthesiser) {
	Moore.offerCount(s)
	offerRing(s, 1, 5, 7, 3) // the edges
	offerRing(s, 0, 2, 8, 6) // the corners
}

// offerRing describes four neighbours that a rotation permutes, given in order round the centre.
func offerRing(s *circuit.Synthesiser, first, second, third, fourth int) {
	a, b, c, d := s.Input(first), s.Input(second), s.Input(third), s.Input(fourth)
	oneAC, oneBD, bothAC, bothBD := s.Xor(a, c), s.Xor(b, d), s.And(a, c), s.And(b, d)
	s.Offer(a, b, c, d, oneAC, oneBD, bothAC, bothBD,
		s.Xor(oneAC, oneBD), s.And(oneAC, oneBD), s.Or(oneAC, oneBD), s.Or(bothAC, bothBD), s.Xor(bothAC, bothBD))
}
