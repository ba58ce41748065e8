package lifelike

import (
	"math/bits"
	"strings"

	"tickwerk/engines/life/internal/rule"
)

// conditions holds, for each neighbour count, one bit for each of its letters.
type conditions [9]uint16

// lettersOf returns the letters for the arrangements of a count: Hensel's among
// eight neighbours, and ortho, meta and para on hexagons. A count may have none.
func lettersOf(count int, n rule.Neighbourhood) string {
	switch n {
	case rule.Moore:
		return [...]string{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"}[min(count, 8-count)]
	case rule.Hexagon:
		return [...]string{"", "", "omp", "omp"}[min(count, 6-count)]
	}
	return ""
}

func allLetters(count int, n rule.Neighbourhood) uint16 {
	return 1<<max(1, len(lettersOf(count, n))) - 1
}

// terms spells the conditions, each count with the shorter of its two letter lists.
func (c conditions) terms(n rule.Neighbourhood) (terms [9]string) {
	for count, listed := range c {
		if listed == 0 {
			continue
		}
		var term strings.Builder
		term.WriteByte(byte('0' + count))
		switch missing := allLetters(count, n) &^ listed; {
		case missing == 0:
			listed = 0
		case bits.OnesCount16(missing)+1 < bits.OnesCount16(listed):
			term.WriteByte('-')
			listed = missing
		}
		for i, letter := range lettersOf(count, n) {
			if listed>>i&1 != 0 {
				term.WriteRune(letter)
			}
		}
		terms[count] = term.String()
	}
	return terms
}

// examples returns one arrangement for each letter, of the counts up to half of all neighbours.
func examples(of rule.Neighbourhood) [][]uint {
	const (
		n, e, s, w     = rule.North, rule.East, rule.South, rule.West
		ne, se, sw, nw = rule.NorthEast, rule.SouthEast, rule.SouthWest, rule.NorthWest
	)
	switch of {
	case rule.VonNeumann:
		return nil
	case rule.Hexagon:
		return [][]uint{{n | e, n | se, n | s}, {n | e | se, n | e | s, n | se | w}}
	}
	return [][]uint{
		{ne, n},
		{n | ne, ne | se, n | e, n | s, n | se, ne | sw},
		{
			n | ne | e, ne | se | sw, n | e | s, nw | n | ne, n | ne | w,
			n | e | sw, n | ne | se, n | ne | sw, n | ne | s, n | se | sw,
		},
		{
			n | ne | e | se, ne | se | sw | nw, n | e | s | w, n | ne | se | s, n | ne | s | w,
			n | ne | se | w, n | ne | se | nw, n | ne | e | sw, n | ne | e | s, nw | n | ne | s,
			n | ne | sw | w, n | ne | se | sw, n | ne | s | sw,
		},
	}
}

// arrangementLetters gives, for each set of neighbours, the place of its letter
// in lettersOf. Above half of all, a set takes the letter of the dead neighbours.
func arrangementLetters(n rule.Neighbourhood) (letters [512]uint8) {
	motions := n.Lattice().Motions()
	for _, ofCount := range examples(n) {
		for letter, example := range ofCount {
			for _, m := range motions {
				cells := m.MoveNine(example)
				if letters[cells] = uint8(letter); 2*n.Count(cells) < n.Size() {
					letters[cells^n.Mask()] = uint8(letter)
				}
			}
		}
	}
	return letters
}
