package format

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// lines walks through a text. Copying it saves the position.
type lines struct {
	rest string
	// line is the current line without indentation, quoting and code marks, and raw is all of it.
	line, raw string
	number    int
	// fence tells that the current line opens or closes a block of code.
	fence bool
	// inBody makes a fence end the text, since remarks follow it.
	inBody bool

	yield     func() error
	unyielded int
	cancelled error
}

// next moves to the next line. It returns false at the end, or once cancelled.
func (l *lines) next() bool {
	if l.rest == "" || l.cancelled != nil {
		return false
	}
	l.raw, l.rest, _ = strings.Cut(l.rest, "\n")
	l.number++
	l.line, l.fence = clean(l.raw)
	if l.fence && l.inBody {
		l.rest = ""
	}
	return l.work(len(l.raw) + 8)
}

// work accounts for about that many bytes of reading, and returns false once cancelled.
func (l *lines) work(size int) bool {
	if l.unyielded += size; l.unyielded >= bytesPerYield && l.cancelled == nil {
		l.unyielded, l.cancelled = 0, l.yield()
	}
	return l.cancelled == nil
}

// rewind returns to a saved position.
func (l *lines) rewind(saved lines) {
	saved.cancelled = l.cancelled
	*l = saved
}

// column returns the column of the character with which tail, an end of the current line, begins.
func (l *lines) column(tail string) int {
	margin := strings.Index(l.raw, l.line)
	if margin < 0 { // cleaning changed the inside of the line
		return 0
	}
	return 1 + utf8.RuneCountInString(l.raw[:margin+len(l.line)-len(tail)])
}

// clean removes what editors, mail and forums put around a line.
func clean(line string) (cleaned string, fence bool) {
	if !isASCII(line) {
		line = strings.Map(plainRune, line)
	}
	line = strings.TrimRight(strings.TrimLeft(line, " \t>"), " \t\f\x00\x1a")
	if line == "" || !strings.Contains("`~[Cc", line[:1]) && !strings.Contains("`]", line[len(line)-1:]) {
		return line, false
	}
	if strings.HasPrefix(line, "~~~") || strings.HasPrefix(line, "```") && isLanguage(strings.TrimLeft(line, "` ")) {
		return "", true
	}
	fence = strings.HasSuffix(line, "```")
	for _, opening := range [...]string{"[code]", "code: select all"} {
		if rest, ok := cutPrefixFold(line, opening); ok {
			line = strings.TrimLeft(rest, " \t")
			fence = line == ""
		}
	}
	const closing = "[/code]"
	if end := len(line) - len(closing); end >= 0 && strings.EqualFold(line[end:], closing) {
		line, fence = line[:end], true
	}
	if line != "" && line[0] != '#' && line[0] != '!' {
		line = strings.Trim(line, "` \t")
	}
	return line, fence
}

// isLanguage tells a label after a fence, such as "rle" or none, from the start of a pattern.
func isLanguage(label string) bool {
	return label == "" || unicode.IsLetter(rune(label[0])) && !strings.ContainsAny(label, " =$!_`") && !isPictureRow(label) && !isBody(label)
}

// unflattened gives comments and header their lines back, which a text field turns into spaces.
func unflattened(source string) string {
	if !strings.HasPrefix(strings.TrimLeft(source, " >"), "#") || strings.Contains(strings.TrimRight(source, " >\n"), "\n") || !strings.Contains(source, "!") {
		return source
	}
	return strings.ReplaceAll(strings.ReplaceAll(source, " #", "\n#"), " x =", "\nx =")
}

func isASCII(s string) bool {
	var all byte
	for ; len(s) >= 8; s = s[8:] {
		all |= s[0] | s[1] | s[2] | s[3] | s[4] | s[5] | s[6] | s[7]
	}
	for i := range len(s) {
		all |= s[i]
	}
	return all < utf8.RuneSelf
}

// plainRune undoes what word processors and web pages do to spaces and signs.
func plainRune(r rune) rune {
	switch {
	case r == '\u00ad', r == '\u200b', r == '\u200e', r == '\u200f', r == '\u2060', r == '\ufeff':
		return -1
	case r == '\u2212':
		return '-'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

func cutPrefixFold(s, prefix string) (string, bool) {
	if len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix) {
		return s[len(prefix):], true
	}
	return s, false
}

func hasPrefixFold(s, prefix string) bool {
	_, ok := cutPrefixFold(s, prefix)
	return ok
}

// firstCharacter returns the character with which s begins, for a message.
func firstCharacter(s string) string {
	r, _ := utf8.DecodeRuneInString(s)
	if !unicode.IsGraphic(r) {
		r = utf8.RuneError
	}
	return string(r)
}

// cutWord splits off the first word, and returns the rest without leading white space.
func cutWord(s string) (word, rest string) {
	for i := range len(s) {
		if s[i] == ' ' || s[i] == '\t' {
			return s[:i], strings.TrimLeft(s[i:], " \t")
		}
	}
	return s, ""
}
