package vm

import (
	"slices"
	"strconv"
	"unicode/utf16"
	"unsafe"

	"tickwerk/engines/arena/java/bytecode"
)

// texts reads, compares, joins and interns the strings among a machine's objects.
type texts struct {
	objects
	interned map[string]Ref
}

func appendText(units []uint16, text string) []uint16 {
	for _, r := range text {
		units = utf16.AppendRune(units, r)
	}
	return units
}

// Text returns a string as UTF-8.
func (t *texts) Text(object Ref) string { return string(utf16.Decode(t.Chars(object))) }

// excerpt returns at most so many characters of a string, and marks a cut.
func (t *texts) excerpt(object Ref, most int) string {
	if units := t.Chars(object); len(units) > most {
		return string(utf16.Decode(units[:most])) + "…"
	}
	return t.Text(object)
}

// IsText reports whether a string, which may be null, equals an ASCII text.
func (t *texts) IsText(object Ref, ascii string) bool {
	if object == Null || t.Len(object) != len(ascii) {
		return false
	}
	for i, unit := range t.Chars(object) {
		if unit != uint16(ascii[i]) {
			return false
		}
	}
	return true
}

func (t *texts) sameText(a, b Ref) bool {
	if t.Len(a) != t.Len(b) {
		return false
	}
	t.Charge(t.Len(a) / bytecode.ComparedPerStep)
	return slices.Equal(t.Chars(a), t.Chars(b))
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
func (t *texts) Intern(object Ref) Ref {
	t.Charge(8 + t.Len(object)/bytecode.ComparedPerStep)
	key := textKey(t.Chars(object))
	if first, ok := t.interned[key]; ok {
		return first
	}
	t.interned[key] = object
	t.Pin(object)
	return object
}

// concat joins strings, booleans, characters and integers.
func (t *texts) concat(kinds []Kind, parts []Value) Ref {
	// What is not a string is spelt out first, each after its length, so that the result is allocated once.
	spelt, length := t.scratch[:0], 0
	for i, kind := range kinds {
		if kind == KindRef && parts[i] != 0 {
			length += t.Len(parts[i].Ref())
			continue
		}
		at := len(spelt)
		spelt = spell(append(spelt, 0), kind, parts[i])
		spelt[at] = uint16(len(spelt) - at - 1)
		length += int(spelt[at])
	}
	t.scratch = spelt
	t.Charge(bytecode.PartSteps * len(kinds))
	object := t.newSequence(t.program.text, length)
	rest := t.Chars(object)
	for i, kind := range kinds {
		if kind == KindRef && parts[i] != 0 {
			rest = rest[copy(rest, t.Chars(parts[i].Ref())):]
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
