// Package text turns the bytes of a user's file into a string, whichever
// editor or system saved it.
package text

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// windows1252 holds the characters of the bytes 0x80 to 0x9f; the rest equals Latin-1.
const windows1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ"

// Decode returns data as UTF-8 with "\n" line ends and no byte-order mark. It
// reads UTF-8, UTF-16 in either order with or without a mark, and Windows-1252.
// Files that went through several editors mix the first and the last, so each
// byte that is not part of a UTF-8 character is taken as Windows-1252.
func Decode(data []byte) string {
	var s string
	if order := utf16Order(data); order != nil {
		s = fromUTF16(data, order)
	} else {
		s = fromBytes(data)
	}
	s = strings.TrimLeft(s, "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// utf16Order returns nil unless data has a UTF-16 mark, or begins like Latin
// text in UTF-16: a zero in most high bytes and in no low byte.
func utf16Order(data []byte) binary.ByteOrder {
	var zeros [2]int
	pairs := min(len(data), 256) / 2
	for i, b := range data[:2*pairs] {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[0] == 0 && 2*zeros[1] > pairs:
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[1] == 0 && 2*zeros[0] > pairs:
		return binary.BigEndian
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

func fromBytes(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	high := []rune(windows1252)
	var b strings.Builder
	b.Grow(len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			if r = rune(data[0]); r < 0xa0 {
				r = high[r-0x80]
			}
		}
		b.WriteRune(r)
		data = data[size:]
	}
	return b.String()
}
