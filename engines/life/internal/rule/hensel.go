package rule

import (
	"math/bits"
	"strings"
)

// conditions holds, for each neighbour count, one bit for each of its letters.
type conditions [9]uint16

// lettersOf returns the letters of a count in Hensel's notation. The counts 0
// and 8 have one arrangement, which has no letter.
func lettersOf(count int) string {
	return [...]string{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"}[min(count, 8-count)]
}

func allLetters(count int) uint16 { return 1<<max(1, len(lettersOf(count))) - 1 }

// counting returns the conditions that hold for every arrangement of the counts.
func counting(counts ...int) conditions {
	var c conditions
	for _, count := range counts {
		c[count] = allLetters(count)
	}
	return c
}

// String spells the conditions, each count with the shorter of its two letter lists.
func (c conditions) String() string {
	var s strings.Builder
	for count, listed := range c {
		if listed == 0 {
			continue
		}
		s.WriteByte(byte('0' + count))
		missing := allLetters(count) &^ listed
		if missing == 0 {
			continue
		}
		if bits.OnesCount16(missing)+1 < bits.OnesCount16(listed) {
			s.WriteByte('-')
			listed = missing
		}
		for i, letter := range lettersOf(count) {
			if listed>>i&1 != 0 {
				s.WriteRune(letter)
			}
		}
	}
	return s.String()
}

// arrangementLetters gives, for each set of neighbours, the place of its letter in lettersOf.
func arrangementLetters() (letters [512]uint8) {
	const n, e, s, w = north, east, south, west
	examples := [][]uint{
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
	for _, ofCount := range examples {
		for letter, cells := range ofCount {
			for i := range 8 {
				letters[cells] = uint8(letter)
				if Moore.Count(cells) < 4 {
					letters[cells^Moore.Mask()] = uint8(letter)
				}
				// Two reflections in turn visit all eight orientations.
				cells = reflect(cells, i%2 == 0)
			}
		}
	}
	return letters
}

// reflect mirrors nine cells in the main diagonal, or else left to right.
func reflect(nine uint, diagonally bool) uint {
	var mirrored uint
	for i := range 9 {
		row, column := i/3, 2-i%3
		if diagonally {
			row, column = i%3, i/3
		}
		mirrored |= nine >> i & 1 << (3*row + column)
	}
	return mirrored
}
