package syntax

import (
	"sort"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// unescaped is source text after Java's first step, which replaces \uXXXX
// everywhere, even in comments. A lone surrogate is kept in the three bytes
// that UTF-8 would give it if it were a character.
type unescaped struct {
	text   string
	shifts []shift
}

// shift says that from offset on, the source lies further ahead by distance.
type shift struct{ offset, distance int }

// origin returns the place in the source of an offset into text.
func (u *unescaped) origin(offset int) Pos {
	if len(u.shifts) == 0 || offset < u.shifts[0].offset {
		return Pos(offset)
	}
	after := sort.Search(len(u.shifts), func(i int) bool { return u.shifts[i].offset > offset })
	return Pos(offset + u.shifts[after-1].distance)
}

func unescape(source string, malformed func(Pos)) unescaped {
	if !strings.Contains(source, `\u`) {
		return unescaped{text: source}
	}
	var shifts []shift
	text := make([]byte, 0, len(source))
	for i := 0; i < len(source); {
		rest := source[i:]
		r, size := unicodeEscape(rest)
		if size == 0 {
			size = 1
			if strings.HasPrefix(rest, `\\`) {
				size = 2
			} else if strings.HasPrefix(rest, `\u`) {
				malformed(Pos(i))
			}
			text = append(text, rest[:size]...)
			i += size
			continue
		}
		low, lowSize := unicodeEscape(rest[size:])
		if pair := utf16.DecodeRune(r, low); pair != utf8.RuneError {
			r, size = pair, size+lowSize
		}
		if utf16.IsSurrogate(r) {
			text = append(text, 0xed, 0x80|byte(r>>6)&0x3f, 0x80|byte(r)&0x3f)
		} else {
			text = utf8.AppendRune(text, r)
		}
		i += size
		shifts = append(shifts, shift{len(text), i - len(text)})
	}
	return unescaped{string(text), shifts}
}

// unicodeEscape reads the escape that text begins with. Its size is 0 if there is none.
func unicodeEscape(text string) (r rune, size int) {
	if !strings.HasPrefix(text, `\u`) {
		return 0, 0
	}
	digits := strings.TrimLeft(text[1:], "u")
	if len(digits) < 4 {
		return 0, 0
	}
	unit, err := strconv.ParseUint(digits[:4], 16, 16)
	if err != nil {
		return 0, 0
	}
	return rune(unit), len(text) - len(digits) + 4
}

// appendCharacter appends the first character of unescaped text as UTF-16, and returns its size in bytes.
func appendCharacter(units []uint16, text string) ([]uint16, int) {
	if len(text) >= 3 && text[0] == 0xed && text[1]&0xe0 == 0xa0 && text[2]&0xc0 == 0x80 {
		return append(units, 0xd000|uint16(text[1]&0x3f)<<6|uint16(text[2]&0x3f)), 3
	}
	r, size := utf8.DecodeRuneInString(text)
	return utf16.AppendRune(units, r), size
}
