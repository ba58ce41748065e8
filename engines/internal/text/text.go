// Package text turns the bytes of a user's file into a string, whichever
// editor or system saved it.
package text

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns data as UTF-8 with "\n" line ends and no byte-order mark.
// A mark names UTF-8 or UTF-16. A file without one is UTF-8 or else Windows-1252.
func Decode(data []byte) string {
	var unmarked encoding.Encoding = charmap.Windows1252
	if utf8.Valid(data) {
		unmarked = encoding.Nop
	}
	var decoded strings.Builder // which spares a copy of a file that may have 64 MB
	decoded.Grow(len(data))
	_, _ = io.Copy(&decoded, transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(unmarked.NewDecoder()))) // these never fail
	valid := strings.ToValidUTF8(decoded.String(), "\ufffd")
	return strings.ReplaceAll(strings.ReplaceAll(valid, "\r\n", "\n"), "\r", "\n")
}
