package lib

import (
	"slices"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"tickwerk/engines/arena/java/vm"
)

// characterTest makes a native of a test for a code point.
func characterTest(is func(rune) bool) vm.Native {
	return func(_ *machine, args []value) value { return vm.Bool(args[0] >= 0 && is(args[0].Int())) }
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isAlphabetic(r rune) bool {
	return unicode.IsLetter(r) || unicode.In(r, unicode.Nl, unicode.Other_Alphabetic)
}

func isUpperCase(r rune) bool {
	return unicode.IsUpper(r) || r > 0x7f && unicode.Is(unicode.Other_Uppercase, r)
}

func isLowerCase(r rune) bool {
	return unicode.IsLower(r) || r > 0x7f && unicode.Is(unicode.Other_Lowercase, r)
}

// isWhitespace leaves out the spaces that do not break a line, as Java does.
func isWhitespace(r rune) bool {
	if r < 0x100 {
		return r == ' ' || '\t' <= r && r <= '\r' || 0x1c <= r && r <= 0x1f
	}
	return r != 0x2007 && r != 0x202f && unicode.Is(unicode.Z, r)
}

// digit returns the value of r as a digit of any script, or -1.
func digit(r rune, radix int) int {
	if 0xff21 <= r && r <= 0xff5a {
		r -= 0xff21 - 'A' // full-width letters
	}
	n := radix
	switch {
	case '0' <= r && r <= '9':
		n = int(r - '0')
	case 'a' <= r|0x20 && r|0x20 <= 'z':
		n = int(r|0x20-'a') + 10
	case r > 0 && unicode.IsDigit(r):
		// The digits of every script are ten in a row.
		for n = 0; unicode.IsDigit(r - rune(n) - 1); {
			n++
		}
		n %= 10
	}
	if n >= radix || radix < 2 || radix > 36 {
		return -1
	}
	return n
}

// codePointAt returns the character at index i and the number of its units.
func codePointAt(units []uint16, i int) (r rune, size int) {
	if r = rune(units[i]); utf16.IsSurrogate(r) && i+1 < len(units) {
		if pair := utf16.DecodeRune(r, rune(units[i+1])); pair != unicode.ReplacementChar {
			return pair, 2
		}
	}
	return r, 1
}

// encodeUTF8 writes half a surrogate pair as "?", as Java does.
func encodeUTF8(m *machine, args []value) value {
	text := m.Chars(args[0].Ref())
	m.Charge(len(text))
	var encoded []byte
	for i := 0; i < len(text); {
		r, size := codePointAt(text, i)
		if i += size; utf16.IsSurrogate(r) {
			r = '?'
		}
		encoded = utf8.AppendRune(encoded, r)
	}
	array := m.NewArray("byte", len(encoded))
	copy(m.Bytes(array), encoded)
	return array.Value()
}

// caseSteps is the price of finding the other case of r, which beyond ASCII takes a search.
func caseSteps(r rune) int {
	if r < utf8.RuneSelf {
		return 1
	}
	return 10
}

// changeCase makes a native of a function that appends r, which stands at index i of text, in one case.
func changeCase(appendCased func(result []uint16, r rune, text []uint16, i int) []uint16) vm.Native {
	return func(m *machine, args []value) value {
		text := m.Chars(args[0].Ref())
		m.Charge(len(text) / charsPerStep)
		result := make([]uint16, 0, len(text))
		for i := 0; i < len(text); {
			r, size := codePointAt(text, i)
			m.Charge(caseSteps(r))
			result = appendCased(result, r, text, i)
			i += size
		}
		if slices.Equal(result, text) {
			return args[0]
		}
		return m.NewString(result).Value()
	}
}

func appendUpper(result []uint16, r rune, _ []uint16, _ int) []uint16 {
	var letters string
	switch {
	case r == 'ß':
		letters = "SS"
	case r == 'ŉ':
		letters = "ʼN"
	case 'ﬀ' <= r && r <= 'ﬆ':
		letters = [...]string{"FF", "FI", "FL", "FFI", "FFL", "ST", "ST"}[r-'ﬀ']
	default:
		return appendCodePoint(result, unicode.ToUpper(r))
	}
	return append(result, utf16.Encode([]rune(letters))...)
}

func appendLower(result []uint16, r rune, text []uint16, i int) []uint16 {
	isCased := func(i int) bool {
		return 0 <= i && i < len(text) && (isUpperCase(rune(text[i])) || isLowerCase(rune(text[i])))
	}
	switch {
	case r == 'İ':
		return append(result, 'i', 0x307)
	case r == 'Σ' && isCased(i-1) && !isCased(i+1):
		return append(result, 'ς')
	}
	return appendCodePoint(result, unicode.ToLower(r))
}

func compareIgnoringCase(m *machine, args []value) value {
	a, b := m.Chars(args[0].Ref()), m.Chars(args[1].Ref())
	for i := 0; i < len(a) && i < len(b); {
		x, xSize := codePointAt(a, i)
		y, ySize := codePointAt(b, i)
		m.Charge(caseSteps(x) + caseSteps(y))
		if x, y = unicode.ToLower(unicode.ToUpper(x)), unicode.ToLower(unicode.ToUpper(y)); x != y {
			return vm.Int(x - y)
		}
		i += min(xSize, ySize)
	}
	return value(len(a) - len(b))
}
