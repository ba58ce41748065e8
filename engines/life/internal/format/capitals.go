package format

import "strings"

// Phones begin each line with a capital, and some people type all in capitals. In
// RLE that turns "b" and "o" into the letters of the states 2 and 15.

// uncapitalised undoes that for a line which goes on in small letters, whatever the
// rule: no program mixes the two ways to spell states.
func uncapitalised(line string) string {
	first := len(line) - len(strings.TrimLeft(line, "0123456789$"))
	if first == len(line) || line[first] != 'B' && line[first] != 'O' {
		return line
	}
	rest, _, _ := strings.Cut(line[first+1:], "!")
	if !strings.ContainsAny(rest, "bo") || strings.Trim(rest, "0123456789$bo \t") != "" {
		return line
	}
	return line[:first] + strings.ToLower(line[first:first+1]) + line[first+1:]
}

// capitals follows a body under a rule of two states, where "B" and "O" can stand
// for nothing but "b" and "o". That holds unless the body is spelt in many states
// after all, and its rule is wrong.
type capitals struct {
	// refusal is that of the first "B" or "O" as a state.
	refusal error
	// manyStates tells that the body has a "." or an "A".
	manyStates bool
}

// check is called at the end of the body.
func (c capitals) check(anyCells bool) error {
	if c.manyStates || !anyCells {
		return c.refusal
	}
	return nil
}
