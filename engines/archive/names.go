package archive

import (
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// decodeName reads a name as a zip stores it. The zip's flag for UTF-8 is no
// help, because macOS writes UTF-8 without setting it. Windows writes its OEM
// code page, which is 850 in western Europe and has its umlauts where 437 has them.
func decodeName(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	decoded := make([]rune, len(name))
	for i := range decoded {
		decoded[i] = charmap.CodePage850.DecodeByte(name[i])
	}
	return string(decoded)
}

// CleanPath writes a path the same way whichever system it comes from: with forward
// slashes, and without "." and "..". Clean a name this way before comparing it with that of a [File].
//
// macOS writes an accented letter as two characters. Composing them is left to
// those who need it, because its tables would add 100 KB to every download.
func CleanPath(name string) string {
	return path.Clean("/" + strings.ReplaceAll(name, `\`, "/"))[1:]
}

// IsLitter reports whether a clean path names something that macOS, Windows or
// an office program puts beside a user's files without being asked.
func IsLitter(name string) bool {
	for part := range strings.SplitSeq(strings.ToLower(name), "/") {
		switch part {
		case "__macosx", ".ds_store", "thumbs.db", "desktop.ini":
			return true
		}
		if strings.HasPrefix(part, "._") || strings.HasPrefix(part, "~$") {
			return true
		}
	}
	return false
}
