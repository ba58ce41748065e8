// Package mapped is the family of MAP rules, which spell out a whole table.
//
// After "MAP" come the bits of the table in base64: 512 for eight neighbours, 128
// for six and 32 for four. The place of a bit is the centre and its neighbours
// read as a binary number, row by row from the top left. A slash and a number of
// states may follow, as in a Generations rule.
package mapped

import (
	"encoding/base64"
	"strconv"
	"strings"

	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

const prefix = "MAP"

// Automaton is a rule of this family.
type Automaton struct{ rule.Lookup }

// Parse reads a MAP rule.
func Parse(text string) (rule.Automaton, error) {
	if len(text) <= len(prefix) || !strings.EqualFold(text[:len(prefix)], prefix) {
		return nil, nil
	}
	// A slash is a digit of base64 too, so only the length tells where the table ends.
	body := rule.WithoutSpaces(text[len(prefix):])
	for _, n := range [...]rule.Neighbourhood{rule.Moore, rule.Hexagon, rule.VonNeumann} {
		length := base64.RawStdEncoding.EncodedLen(2 << n.Size() / 8)
		if len(body) < length {
			continue
		}
		bits, err := base64.RawStdEncoding.DecodeString(body[:length])
		rest := strings.TrimPrefix(body[length:], "==")
		if number, slash := strings.CutPrefix(rest, "/"); err == nil && (rest == "" || slash && strings.Trim(number, rule.Digits) == "") {
			return newAutomaton(bits, n, rest)
		}
	}
	if !strings.HasPrefix(text, prefix) {
		return nil, nil // a name, such as Maple
	}
	return nil, problem.New("life.rule.map", rule.Excerpt(text))
}

// newAutomaton takes the bits of the table, and what follows them in the rule string.
func newAutomaton(bits []byte, n rule.Neighbourhood, rest string) (rule.Automaton, error) {
	text, states := prefix+base64.RawStdEncoding.EncodeToString(bits), 2
	if rest != "" {
		var err error
		if states, err = rule.ParseStates(rest[1:]); err != nil {
			return nil, err
		}
	}
	if states > 2 {
		text += "/" + strconv.Itoa(states)
	}
	lookup, err := rule.NewLookup(text, rule.Tabulate(func(nine uint) bool {
		var place uint
		for i := range 9 {
			if (n.Mask()|rule.Centre)>>i&1 != 0 {
				place = place<<1 | nine>>i&1
			}
		}
		return bits[place/8]>>(7-place%8)&1 != 0
	}), states, n)
	if err != nil {
		return nil, err
	}
	return Automaton{lookup}, nil
}

// Explain says what the table has for this very arrangement, since no count decides.
func (a Automaton) Explain(w rule.Window) rule.Reason {
	reason := a.Lookup.Explain(w)
	switch {
	case reason.Cause == rule.Fades:
	case a.Next(w) == 1:
		reason.Cause = "life.fate.map.alive"
	default:
		reason.Cause = "life.fate.map.dead"
	}
	return reason
}
