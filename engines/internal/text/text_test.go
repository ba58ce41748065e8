package text

import "testing"

func TestDecode(t *testing.T) {
	for name, c := range map[string]struct{ data, want string }{
		"empty":               {"", ""},
		"UTF-8":               {"Hügel €\n", "Hügel €\n"},
		"UTF-8 with a mark":   {"\xef\xbb\xbfHügel", "Hügel"},
		"Windows-1252":        {"H\xfcgel \x80 \x84a\x93", "Hügel € „a“"},
		"both mixed":          {"Größe H\xfcgel", "Größe Hügel"},
		"UTF-16LE":            {"\xff\xfeH\x00\xfc\x00\r\x00\n\x00", "Hü\n"},
		"UTF-16BE":            {"\xfe\xff\x00H\xd8\x3d\xde\x00", "H😀"},
		"UTF-16LE, no mark":   {"a\x00\xfc\x00", "aü"},
		"UTF-16BE, no mark":   {"\x00a\x00\xfc", "aü"},
		"every kind of break": {"a\r\nb\rc\n\r\nd", "a\nb\nc\n\nd"},
	} {
		if got := Decode([]byte(c.data)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
