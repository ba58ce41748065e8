// Package link reads and writes the URL fragments in which state travels.
//
// A link is "#/path?name=value&…". Parsing never fails: a stray percent sign
// is a percent sign, and a plus sign is a plus sign. Only asking for a value
// can fail, with a problem that names the parameter.
package link

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/problem"
)

// MaxLength is the length of the longest link that is read, in bytes.
const MaxLength = 2 << 20

// Link is a parsed fragment.
type Link struct {
	Path   string // "/" or "/life", with no slash at the end
	Params []Param
}

// Param is one parameter, unescaped.
type Param struct{ Name, Value string }

// To returns the link to a path, with no parameters.
func To(path string) Link { return Link{Path: path} }

// Parse reads a raw fragment with its "#", or a whole address that has one.
func Parse(address string) Link {
	_, fragment, _ := strings.Cut(strings.TrimSpace(address), "#")
	path, query, _ := strings.Cut(fragment, "?")
	l := To("/" + strings.Trim(unescape(path), "/"))
	for pair := range strings.SplitSeq(query, "&") {
		if name, value, _ := strings.Cut(pair, "="); name != "" {
			l.Params = append(l.Params, Param{unescape(name), unescape(value)})
		}
	}
	return l
}

// String returns the fragment with its "#".
func (l Link) String() string {
	var b strings.Builder
	b.WriteString("#" + l.Path)
	separator := "?"
	for _, p := range l.Params {
		b.WriteString(separator + escape(p.Name) + "=" + escape(p.Value))
		separator = "&"
	}
	return b.String()
}

// With returns a copy that has the parameter as its last one.
func (l Link) With(name, value string) Link {
	l = l.Without(name)
	l.Params = append(l.Params, Param{name, value})
	return l
}

// Without returns a copy that lacks the parameter.
func (l Link) Without(name string) Link {
	l.Params = slices.DeleteFunc(slices.Clone(l.Params), func(p Param) bool { return p.Name == name })
	return l
}

// Lookup returns a parameter's value and whether it is there. Of several with
// one name the last counts, so that appending "&gen=5" always works.
func (l Link) Lookup(name string) (string, bool) {
	for _, p := range slices.Backward(l.Params) {
		if p.Name == name {
			return p.Value, true
		}
	}
	return "", false
}

// Get returns a parameter's value, or "".
func (l Link) Get(name string) string {
	value, _ := l.Lookup(name)
	return value
}

// Has reports whether the parameter is there, even if empty.
func (l Link) Has(name string) bool {
	_, ok := l.Lookup(name)
	return ok
}

// Int returns a whole number from least to most. If the parameter is missing
// it returns fallback; if it is bad, fallback and a problem.
func (l Link) Int(name string, least, most, fallback int) (int, error) {
	text, ok := l.Lookup(name)
	if !ok {
		return fallback, nil
	}
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return fallback, problem.New("link.number", name, Quote(text), least, most)
	}
	return n, nil
}

// Bool reads a parameter that is 0 or 1, with fallback as for Int.
func (l Link) Bool(name string, fallback bool) (bool, error) {
	switch text, ok := l.Lookup(name); {
	case !ok:
		return fallback, nil
	case text == "0" || text == "1":
		return text == "1", nil
	default:
		return fallback, problem.New("link.switch", name, Quote(text))
	}
}

// Seed reads the parameter "seed", with fallback as for Int.
func (l Link) Seed(fallback uint64) (uint64, error) {
	text, ok := l.Lookup("seed")
	if !ok {
		return fallback, nil
	}
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return fallback, problem.New("link.number", "seed", Quote(text), 0, ^uint64(0))
	}
	return seed, nil
}

// FreshSeed returns a new seed that is short enough to read aloud.
func FreshSeed() uint64 { return 1 + rand.Uint64N(999_999) }

// Quote shortens a user's value so that it fits into a message.
func Quote(value string) string {
	const most = 40
	if runes := []rune(value[:min(len(value), 4*most+1)]); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return value
}

func unescape(s string) string {
	b := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '%' && i+2 < len(s) {
			if n, err := strconv.ParseUint(s[i+1:i+3], 16, 8); err == nil {
				c, i = byte(n), i+2
			}
		}
		b = append(b, c)
	}
	return strings.ToValidUTF8(string(b), "\ufffd")
}

func escape(s string) string {
	const hex = "0123456789ABCDEF"
	b := make([]byte, 0, len(s))
	for _, c := range []byte(s) {
		if 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || strings.IndexByte("-._~!$*+,/:", c) >= 0 {
			b = append(b, c)
		} else {
			b = append(b, '%', hex[c>>4], hex[c&15])
		}
	}
	return string(b)
}
