// Package mapped is the family of MAP rules, which spell out a whole table.
//
// After "MAP" come the bits of the table in base64: 512 for eight neighbours, 128
// for six and 32 for four. The place of a bit is the centre and its neighbours
// read as a binary number, row by row from the top left. A slash and a number of
// states may follow, as in a Generations rule.
//
// Golly reads a hexagonal table from the bottom row up if nothing follows it in
// the rule string. Patterns are made with Golly, so this package does the same.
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
type Automaton struct {
	rule.Lookup
	table rule.Table
}

// Parse reads a MAP rule.
func Parse(text string) (rule.Automaton, error) { return parse(text, false) }

// ParseBeforeSuffix reads a MAP rule that a word such as History has been cut off from.
func ParseBeforeSuffix(text string) (rule.Automaton, error) { return parse(text, true) }

// BeforeSuffix spells the rule as ParseBeforeSuffix reads it.
func (a Automaton) BeforeSuffix() string { return spell(a.table, a.Neighbourhood, true) }

func parse(text string, suffixed bool) (rule.Automaton, error) {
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
			return newAutomaton(bits, n, rest, suffixed || rest != "")
		}
	}
	if !strings.HasPrefix(text, prefix) {
		return nil, nil // a name, such as Maple
	}
	return nil, problem.New("life.rule.map", rule.Excerpt(text))
}

// place returns which bit of a rule string is about some nine cells.
func place(nine uint, n rule.Neighbourhood, suffixed bool) (place uint) {
	for i := range 9 {
		if n == rule.Hexagon && !suffixed {
			i = (2-i/3)*3 + i%3
		}
		if (n.Mask()|rule.Centre)>>i&1 != 0 {
			place = place<<1 | nine>>i&1
		}
	}
	return place
}

func spell(table rule.Table, n rule.Neighbourhood, suffixed bool) string {
	bits := make([]byte, 2<<n.Size()/8)
	for nine := range uint(512) {
		if at := place(nine, n, suffixed); table.Next(nine) {
			bits[at/8] |= 0x80 >> (at % 8)
		}
	}
	return prefix + base64.RawStdEncoding.EncodeToString(bits)
}

// newAutomaton takes the bits of the table, and any slash and number that follow them.
func newAutomaton(bits []byte, n rule.Neighbourhood, rest string, suffixed bool) (rule.Automaton, error) {
	states := 2
	if rest != "" {
		var err error
		if states, err = rule.ParseStates(rest[1:]); err != nil {
			return nil, err
		}
	}
	table := rule.Tabulate(func(nine uint) bool {
		at := place(nine, n, suffixed)
		return bits[at/8]<<(at%8)&0x80 != 0
	})
	text := spell(table, n, states > 2)
	if states > 2 {
		text += "/" + strconv.Itoa(states)
	}
	lookup, err := rule.NewLookup(text, table, states, n)
	if err != nil {
		return nil, err
	}
	return Automaton{lookup, table}, nil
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
