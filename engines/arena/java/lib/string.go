package lib

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm"
)

const (
	charsPerStep = bytecode.ScannedPerStep
	instalment   = bytecode.ScanInstalment
)

// scanned returns the characters of a string, and charges for one pass over them.
func scanned(m *machine, text value) []uint16 {
	units := m.Chars(text.Ref())
	m.Charge(len(units) / charsPerStep)
	return units
}

func stringEquals(m *machine, args []value) value {
	a, b := args[0].Ref(), args[1].Ref()
	if a == b {
		return vm.Bool(true)
	}
	if b == vm.Null || m.ClassOf(a) != m.ClassOf(b) || m.Len(a) != m.Len(b) {
		return vm.Bool(false)
	}
	return vm.Bool(sharedPrefix(m, m.Chars(a), m.Chars(b)) == m.Len(a))
}

// sharedPrefix returns in how many characters a and b begin alike.
func sharedPrefix(m *machine, a, b []uint16) int {
	n := min(len(a), len(b))
	for i := range n {
		if a[i] != b[i] {
			return i
		}
		if i%instalment == instalment-1 {
			m.Charge(instalment / charsPerStep)
		}
	}
	return n
}

func stringHash(m *machine, args []value) value {
	var hash int32
	for _, unit := range scanned(m, args[0]) {
		hash = 31*hash + int32(unit)
	}
	return vm.Int(hash)
}

func stringOrder(m *machine, args []value) value {
	a, b := m.Chars(args[0].Ref()), m.Chars(args[1].Ref())
	if i := sharedPrefix(m, a, b); i < len(a) && i < len(b) {
		return value(a[i]) - value(b[i])
	}
	return value(len(a) - len(b))
}

func startsWith(m *machine, args []value) value {
	text, prefix, offset := m.Chars(args[0].Ref()), m.Chars(args[1].Ref()), int(args[2])
	return vm.Bool(offset >= 0 && offset <= len(text) && sharedPrefix(m, text[offset:], prefix) == len(prefix))
}

// search returns the first index from from on at which text contains part, or -1.
func search(m *machine, text, part []uint16, from int) int {
	from = min(max(from, 0), len(text))
	if len(part) == 0 {
		return from
	}
	for i := from; i+len(part) <= len(text); i++ {
		if text[i] == part[0] {
			if m.Charge(bytecode.CandidateSteps); sharedPrefix(m, text[i:], part) == len(part) {
				return i
			}
		}
		if i%instalment == instalment-1 {
			m.Charge(instalment / charsPerStep)
		}
	}
	return -1
}

func indexOfCharacter(m *machine, args []value) value {
	r := args[1].Int()
	if r < 0 || r > 0x10ffff {
		return -1
	}
	var units [2]uint16
	return value(search(m, m.Chars(args[0].Ref()), appendCodePoint(units[:0], r), int(args[2])))
}

// appendCodePoint is utf16.AppendRune that keeps a lone surrogate.
func appendCodePoint(units []uint16, r rune) []uint16 {
	if r <= 0xffff {
		return append(units, uint16(r))
	}
	return utf16.AppendRune(units, r)
}

func lastIndexOf(m *machine, args []value) value {
	text, part := m.Chars(args[0].Ref()), m.Chars(args[1].Ref())
	for i := min(int(args[2]), len(text)-len(part)); i >= 0; i-- {
		if m.Charge(1); sharedPrefix(m, text[i:], part) == len(part) {
			return value(i)
		}
	}
	return -1
}

// section returns a range of a string. Like Java it gives back the string itself
// for all of it, and the literal "" for none, which == can tell.
func section(m *machine, text value, begin, end int) value {
	units := m.Chars(text.Ref())
	switch end - begin {
	case len(units):
		return text
	case 0:
		return m.Intern(m.NewString(nil)).Value()
	}
	return m.NewString(units[begin:end]).Value()
}

func substring(m *machine, args []value) value {
	begin, end, length := int(args[1]), int(args[2]), m.Len(args[0].Ref())
	if begin < 0 || begin > end || end > length {
		m.Throw("java.lang.StringIndexOutOfBoundsException", fmt.Sprintf("begin %d, end %d, length %d", begin, end, length))
	}
	return section(m, args[0], begin, end)
}

func strip(leading, trailing bool, isSpace func(rune) bool) vm.Native {
	return func(m *machine, args []value) value {
		units := m.Chars(args[0].Ref())
		begin, end := 0, len(units)
		for ; leading && begin < end && isSpace(rune(units[begin])); begin++ {
			m.Charge(1)
		}
		for ; trailing && begin < end && isSpace(rune(units[end-1])); end-- {
			m.Charge(1)
		}
		return section(m, args[0], begin, end)
	}
}

func replaceCharacter(m *machine, args []value) value {
	units, old := scanned(m, args[0]), uint16(args[1])
	if old == uint16(args[2]) || !slices.Contains(units, old) {
		return args[0]
	}
	result := m.NewString(units)
	units = scanned(m, result.Value())
	for i, unit := range units {
		if unit == old {
			units[i] = uint16(args[2])
		}
	}
	return result.Value()
}

func replaceText(m *machine, args []value) value {
	text, old, replacement := m.Chars(args[0].Ref()), m.Chars(args[1].Ref()), m.Chars(args[2].Ref())
	var result []uint16
	copied, found := 0, false
	for from := 0; from <= len(text); {
		at := search(m, text, old, from)
		if at < 0 {
			break
		}
		m.Reserve(2 * (len(result) + len(replacement)))
		m.Charge(4 + len(replacement)/charsPerStep)
		result = append(append(result, text[copied:at]...), replacement...)
		copied, from, found = at+len(old), at+max(len(old), 1), true
	}
	if !found {
		return args[0]
	}
	return m.NewString(append(result, text[copied:]...)).Value()
}

func splitAtPlainText(m *machine, args []value) value {
	text, delimiter, limit := m.Chars(args[0].Ref()), scanned(m, args[1]), int(args[2])
	if len(delimiter) == 0 || slices.ContainsFunc(delimiter, isSpecialInPattern) {
		return vm.Null.Value()
	}
	var parts []value
	rest := 0
	for limit <= 0 || len(parts) < limit-1 {
		at := search(m, text, delimiter, rest)
		if at < 0 {
			break
		}
		m.Charge(4)
		parts, rest = append(parts, section(m, args[0], rest, at)), at+len(delimiter)
	}
	parts = append(parts, section(m, args[0], rest, len(text)))
	for limit == 0 && rest > 0 && len(parts) > 0 && m.Len(parts[len(parts)-1].Ref()) == 0 {
		parts = parts[:len(parts)-1]
	}
	return stringArray(m, parts).Value()
}

func stringArray(m *machine, texts []value) vm.Ref {
	array := m.NewArray("java.lang.String", len(texts))
	elements := m.Refs(array)
	for i, text := range texts {
		elements[i] = text.Ref()
	}
	return array
}

func isSpecialInPattern(unit uint16) bool {
	switch unit {
	case '\\', '.', '^', '$', '|', '?', '*', '+', '(', ')', '[', '{':
		return true
	}
	return utf16.IsSurrogate(rune(unit))
}

func repeat(m *machine, args []value) value {
	units, count := m.Chars(args[0].Ref()), int(args[1])
	switch {
	case count < 0:
		m.Throw("java.lang.IllegalArgumentException", "count is negative: "+strconv.Itoa(count))
	case count == 1:
		return args[0]
	case count == 0 || len(units) == 0:
		return section(m, args[0], 0, 0)
	}
	m.Reserve(2 * len(units) * count)
	m.Charge(len(units) * count / charsPerStep)
	return m.NewString(slices.Repeat(units, count)).Value()
}

func indexOfText(m *machine, args []value) value {
	return value(search(m, m.Chars(args[0].Ref()), m.Chars(args[1].Ref()), int(args[2])))
}

func toCharArray(m *machine, args []value) value {
	array := m.NewChars(m.Len(args[0].Ref()))
	copy(m.Chars(array), m.Chars(args[0].Ref()))
	return array.Value()
}

func decodeUTF8(m *machine, args []value) value {
	m.Charge(m.Len(args[0].Ref()))
	return m.NewText(string(m.Bytes(args[0].Ref()))).Value()
}
