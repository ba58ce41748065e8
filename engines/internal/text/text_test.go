package text

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	plain := strings.Repeat("// plain text\n", 20_000)
	for name, c := range map[string]struct{ data, want string }{
		"empty":                   {"", ""},
		"UTF-8":                   {"Hügel €\n", "Hügel €\n"},
		"UTF-8 with a mark":       {"\xef\xbb\xbfHügel", "Hügel"},
		"Windows-1252":            {"H\xfcgel \x80 \x84a\x93", "Hügel € „a“"},
		"late UTF-8":              {plain + "Hügel", plain + "Hügel"},
		"late Windows-1252":       {plain + "H\xfcgel", plain + "Hügel"},
		"a bad byte after a mark": {"\xef\xbb\xbfGröße \xfc", "Größe \ufffd"},
		"UTF-16 cut short":        {"\xff\xfeH\x00\xfc", "H\ufffd"},
		"UTF-16LE":                {"\xff\xfeH\x00\xfc\x00\r\x00\n\x00", "Hü\n"},
		"UTF-16BE":                {"\xfe\xff\x00H\xd8\x3d\xde\x00", "H😀"},
		"every kind of break":     {"a\r\nb\rc\n\r\nd", "a\nb\nc\n\nd"},
	} {
		if got := Decode([]byte(c.data)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, strings.TrimPrefix(got, plain), strings.TrimPrefix(c.want, plain))
		}
	}
}
