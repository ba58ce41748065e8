package rule

import (
	"strconv"
	"strings"

	"tickwerk/engines/problem"
)

// Digits are the characters of a number in a rule string.
const Digits = "0123456789"

// Excerpt shortens the user's text for a message.
func Excerpt(text string) string {
	const most = 60
	if len(text) > most {
		text = text[:most] + "…"
	}
	return strings.ToValidUTF8(text, "")
}

// WithoutSpaces returns a text without any white space.
func WithoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

// ParseStates reads a number of states.
func ParseStates(text string) (int, error) {
	states, err := strconv.Atoi(text)
	if err != nil || states < 2 || states > MaxStates {
		return 0, problem.New("life.rule.states", Excerpt(text), MaxStates)
	}
	return states, nil
}
