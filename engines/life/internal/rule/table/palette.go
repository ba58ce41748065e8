package table

import (
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/rule"
)

// A file without colours shows its states from red to yellow on dark grey, as in Golly.
var (
	defaultGround   = []int{48, 48, 48}
	defaultGradient = []int{255, 0, 0, 255, 255, 0}
)

// readPalette reads the sections @NAMES and @COLORS. They do not change what a
// rule does, so as in Golly a line that makes no sense is passed over.
func readPalette(states int, names, colours section) []rule.State {
	const longestName = 60
	palette := make([]rule.State, states)
	palette[0].Colour = packColour(defaultGround)
	blend(palette[1:], defaultGradient)
	for _, line := range colours.lines() {
		switch numbers := leadingNumbers(line); {
		case len(numbers) >= 6:
			blend(palette[1:], numbers)
		case len(numbers) >= 4 && numbers[0] < states:
			palette[numbers[0]].Colour = packColour(numbers[1:])
		}
	}
	for _, line := range names.lines() {
		words := strings.Fields(line)
		if state, ok := parseNumber(words[0]); ok && state < states {
			palette[state].Name = shorten(strings.Join(words[1:], " "), longestName)
		}
	}
	return palette
}

// leadingNumbers returns the numbers with which a line begins.
func leadingNumbers(line string) (numbers []int) {
	line, _, _ = strings.Cut(line, "#")
	for word := range strings.FieldsFuncSeq(line, isSeparator) {
		n, ok := parseNumber(word)
		if !ok {
			break
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// parseNumber reads a whole number without a sign.
func parseNumber(word string) (int, bool) {
	n, err := strconv.ParseUint(word, 10, 31)
	return int(n), err == nil
}

func packColour(rgb []int) uint32 {
	return uint32(min(rgb[0], 255)<<16 | min(rgb[1], 255)<<8 | min(rgb[2], 255))
}

// blend colours states evenly from the first three of six numbers to the last three.
func blend(states []rule.State, ends []int) {
	for i := range states {
		var rgb [3]int
		for part := range rgb {
			rgb[part] = ends[part] + (ends[3+part]-ends[part])*i/max(1, len(states)-1)
		}
		states[i].Colour = packColour(rgb[:])
	}
}
