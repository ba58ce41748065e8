package vm

import (
	"slices"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"
)

// charsPerStep is how many characters a step compares or converts.
const charsPerStep = 8

// NewString makes a string of UTF-16 code units.
func (m *Machine) NewString(units []uint16) Ref {
	object := m.newSequence(m.program.text, len(units))
	copy(m.Chars(object), units)
	return object
}

// NewText makes a string of UTF-8 text.
func (m *Machine) NewText(text string) Ref {
	m.scratch = appendText(m.scratch[:0], text)
	return m.NewString(m.scratch)
}

func appendText(units []uint16, text string) []uint16 {
	for _, r := range text {
		units = utf16.AppendRune(units, r)
	}
	return units
}

// Text returns a string as UTF-8.
func (m *Machine) Text(object Ref) string { return string(utf16.Decode(m.Chars(object))) }

// excerpt returns at most so many characters of a string, and marks a cut.
func (m *Machine) excerpt(object Ref, most int) string {
	if units := m.Chars(object); len(units) > most {
		return string(utf16.Decode(units[:most])) + "…"
	}
	return m.Text(object)
}

// IsText reports whether a string, which may be null, equals an ASCII text.
func (m *Machine) IsText(object Ref, ascii string) bool {
	if object == Null || m.Len(object) != len(ascii) {
		return false
	}
	for i, unit := range m.Chars(object) {
		if unit != uint16(ascii[i]) {
			return false
		}
	}
	return true
}

func (m *Machine) sameText(a, b Ref) bool {
	if m.Len(a) != m.Len(b) {
		return false
	}
	m.Charge(m.Len(a) / charsPerStep)
	return slices.Equal(m.Chars(a), m.Chars(b))
}

// textKey returns a map key that, unlike UTF-8, keeps lone surrogates apart.
func textKey(units []uint16) string {
	return string(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(units))), 2*len(units)))
}

func keyUnits(key string) []uint16 {
	units := make([]uint16, len(key)/2)
	copy(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(units))), len(key)), key)
	return units
}

// Intern returns the one string with this content, which then lives for good.
func (m *Machine) Intern(object Ref) Ref {
	m.Charge(8 + m.Len(object)/charsPerStep)
	key := textKey(m.Chars(object))
	if first, ok := m.interned[key]; ok {
		return first
	}
	m.interned[key] = object
	m.Pin(object)
	return object
}

// concat joins strings, booleans, characters and integers.
func (m *Machine) concat(kinds []Kind, parts []Value) Ref {
	// What is not a string is spelt out first, each after its length, so that the result is allocated once.
	spelt, length := m.scratch[:0], 0
	for i, kind := range kinds {
		if kind == KindRef && parts[i] != 0 {
			length += m.Len(parts[i].Ref())
			continue
		}
		at := len(spelt)
		spelt = spell(append(spelt, 0), kind, parts[i])
		spelt[at] = uint16(len(spelt) - at - 1)
		length += int(spelt[at])
	}
	m.scratch = spelt
	m.Charge(2 * len(kinds))
	object := m.newSequence(m.program.text, length)
	rest := m.Chars(object)
	for i, kind := range kinds {
		if kind == KindRef && parts[i] != 0 {
			rest = rest[copy(rest, m.Chars(parts[i].Ref())):]
		} else {
			n := copy(rest, spelt[1:1+spelt[0]])
			rest, spelt = rest[n:], spelt[1+n:]
		}
	}
	return object
}

func spell(units []uint16, kind Kind, v Value) []uint16 {
	switch kind {
	case KindRef:
		return appendText(units, "null")
	case KindBoolean:
		return appendText(units, strconv.FormatBool(v.Bool()))
	case KindChar:
		return append(units, uint16(v))
	}
	var digits [20]byte
	for _, digit := range strconv.AppendInt(digits[:0], v.Long(), 10) {
		units = append(units, uint16(digit))
	}
	return units
}

// Print adds to the output, and charges for it. As in Java, half a surrogate pair prints as "?".
func (m *Machine) Print(units []uint16) {
	m.Charge(len(units) / 2)
	for _, unit := range units {
		if m.outputCut {
			return
		}
		r := rune(unit)
		if m.halfPair != 0 {
			if pair := utf16.DecodeRune(rune(m.halfPair), r); pair != utf8.RuneError {
				r = pair
			} else {
				m.printRune('?')
			}
			m.halfPair = 0
		}
		switch {
		case r >= 0xd800 && r < 0xdc00:
			m.halfPair = unit
		case utf16.IsSurrogate(r):
			m.printRune('?')
		default:
			m.printRune(r)
		}
	}
}

func (m *Machine) printRune(r rune) {
	if m.outputCut = m.outputCut || len(m.output)+utf8.RuneLen(r) > m.options.Limits.Output; !m.outputCut {
		m.output = utf8.AppendRune(m.output, r)
	}
}

// Output returns all that was printed so far, as UTF-8.
func (m *Machine) Output() []byte { return m.output }

// OutputCut reports whether output was dropped for its limit.
func (m *Machine) OutputCut() bool { return m.outputCut }
