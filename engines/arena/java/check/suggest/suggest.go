// Package suggest finds the name that a misspelt one was meant to be.
package suggest

import "strings"

// maxLength is that of the longest name for which a likely spelling is sought.
const maxLength = 60

// Closest returns the one of the names that was most likely meant, or "". The longer a name, the more mistakes it may have.
func Closest(name string, names []string) string {
	if len(name) > maxLength {
		return ""
	}
	typed := simplify(name)
	best, least := "", 1+min(len(typed)/3, 2+len(typed)/14)
	for _, other := range names {
		if other == name || len(other) > maxLength {
			continue
		}
		if plain := simplify(other); max(len(plain)-len(typed), len(typed)-len(plain)) < least {
			if d := editDistance(typed, plain); d < least {
				best, least = other, d
			}
		}
	}
	return best
}

// simplify removes the differences that a reader overlooks: case, underscores and how umlauts are spelt.
func simplify(name string) []rune {
	var plain []rune
	for _, r := range strings.ToLower(name) {
		switch r {
		case 'ä':
			plain = append(plain, 'a', 'e')
		case 'ö':
			plain = append(plain, 'o', 'e')
		case 'ü':
			plain = append(plain, 'u', 'e')
		case 'ß':
			plain = append(plain, 's', 's')
		case '_':
		default:
			plain = append(plain, r)
		}
	}
	return plain
}

// editDistance counts the letters to insert, drop, replace or swap with their neighbour.
func editDistance(a, b []rune) int {
	before, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		before, last, row = last, row, before
		row[0] = i + 1
		for j := range b {
			cost := 1
			if a[i] == b[j] {
				cost = 0
			}
			row[j+1] = min(last[j+1]+1, row[j]+1, last[j]+cost)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
