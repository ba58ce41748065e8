package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"tickwerk/engines/problem"
)

// scanned is a file as tokens, the last of which is endOfFile.
type scanned struct {
	tokens      []token
	mistakes    []mistake
	faultyLines map[int32]bool // where further messages would only be consequences
	cutShort    bool           // an open comment or text block swallowed the rest
}

type scanner struct {
	scanned
	unescaped
	source *Source
	at     int // offset into text
	line   int32
}

func newScanner(source *Source) *scanner {
	s := &scanner{source: source, line: 1}
	s.faultyLines = map[int32]bool{}
	s.unescaped = unescape(source.Text, func(pos Pos) {
		s.reportAt(pos, problem.New("java.syntax.unicode-escape"))
	})
	s.text = strings.TrimSuffix(s.text, "\x1a") // the end mark of DOS, which Java allows
	return s
}

func scan(source *Source) *scanned {
	s := newScanner(source)
	s.tokens = make([]token, 0, len(s.text)/5+1)
	for {
		t := s.token()
		if s.tokens = append(s.tokens, t); t.kind == endOfFile {
			return &s.scanned
		}
	}
}

// token reads the next token and gives it its place.
func (s *scanner) token() token {
	for {
		comments := s.skipSpace()
		start := s.at
		t := s.next()
		if t.kind == "" {
			continue
		}
		t.Span = Span{s.origin(start), s.origin(s.at)}
		t.comments = s.origin(comments)
		t.line = s.lineOf(t.Start)
		if t.value != nil {
			t.value.Span = t.Span
		}
		return t
	}
}

// lineOf is Source.Line for positions that only grow.
func (s *scanner) lineOf(pos Pos) int32 {
	for int(s.line) < len(s.source.lines) && s.source.lines[s.line] <= pos {
		s.line++
	}
	return s.line
}

func (s *scanner) report(offset int, p *problem.Problem) { s.reportAt(s.origin(offset), p) }

func (s *scanner) reportAt(pos Pos, p *problem.Problem) {
	line := int32(s.source.Line(pos))
	if !s.faultyLines[line] && len(s.mistakes) < maxMistakes {
		s.mistakes = append(s.mistakes, mistake{pos, p})
	}
	s.faultyLines[line] = true
}

// skipSpace passes white space and comments. It returns the start of the first
// comment that does not trail the previous token, or else of the next token.
func (s *scanner) skipSpace() (comments int) {
	comments = -1
	freshLine := s.at == 0
	for s.at < len(s.text) {
		rest := s.text[s.at:]
		switch rest[0] {
		case ' ', '\t', '\f':
			s.at++
			continue
		case '\n', '\r':
			s.at++
			freshLine = true
			continue
		}
		if !strings.HasPrefix(rest, "//") && !strings.HasPrefix(rest, "/*") {
			break
		}
		if freshLine && comments < 0 {
			comments = s.at
		}
		s.skipComment(rest)
	}
	if comments < 0 {
		return s.at
	}
	return comments
}

func (s *scanner) skipComment(rest string) {
	if rest[1] == '/' {
		s.at = s.endOfLine()
	} else if n := strings.Index(rest[2:], "*/"); n >= 0 {
		s.at += n + 4
	} else {
		s.report(s.at, problem.New("java.syntax.open-comment"))
		s.at, s.cutShort = len(s.text), true
	}
}

func (s *scanner) endOfLine() int {
	for i := s.at; i < len(s.text); i++ {
		if s.text[i] == '\n' || s.text[i] == '\r' {
			return i
		}
	}
	return len(s.text)
}

// peek returns the byte n places ahead, or 0.
func (s *scanner) peek(n int) byte {
	if s.at+n < len(s.text) {
		return s.text[s.at+n]
	}
	return 0
}

// next reads one token. Its kind is empty if the text was only worth a message.
func (s *scanner) next() token {
	if s.at == len(s.text) {
		return token{kind: endOfFile}
	}
	rest := s.text[s.at:]
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case startsName(r):
		return s.word()
	case isDigit(rest[0]) || r == '.' && isDigit(s.peek(1)):
		return s.number()
	case strings.HasPrefix(rest, `"""`):
		return s.textBlock()
	case r == '"':
		return s.stringLiteral()
	case r == '\'':
		return s.charLiteral()
	case strings.HasPrefix(rest, "*/") && s.peek(2) != '*' && s.peek(2) != '/':
		s.report(s.at, problem.New("java.syntax.stray-comment-end"))
		s.at += 2
		return token{}
	}
	if sign := signAt(rest); sign != "" {
		s.at += len(sign)
		return token{kind: sign}
	}
	return s.foreign(r, size)
}

// foreign names a character that Java does not know, and reads it as what was probably meant.
func (s *scanner) foreign(r rune, size int) token {
	start, code := s.at, fmt.Sprintf("U+%04X", r)
	s.at += size
	switch {
	case isTypographicQuote(r):
		s.report(start, problem.New("java.syntax.typographic-quote", string(r)))
		return s.typographicString()
	case strings.ContainsRune("‐‑‒–—−", r):
		s.report(start, problem.New("java.syntax.typographic-dash", string(r)))
		return token{kind: "-"}
	case r == '#' || r == '\\' && s.peek(0) == '\\':
		s.report(start, problem.New("java.syntax.foreign-comment", string(r)))
		s.at = s.endOfLine()
	case r == utf8.RuneError:
		s.report(start, problem.New("java.syntax.garbled"))
	case !unicode.IsPrint(r):
		s.report(start, problem.New("java.syntax.invisible", code))
	default:
		s.report(start, problem.New("java.syntax.character", string(r), code))
	}
	return token{}
}

func (s *scanner) word() token {
	start, plain := s.at, true
	for s.at < len(s.text) {
		r, size := rune(s.text[s.at]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s.text[s.at:])
		}
		if !continuesName(r) {
			if !isIgnorable(r) {
				break
			}
			plain = false
		}
		s.at += size
	}
	word := s.text[start:s.at]
	if !plain {
		word = strings.Join(strings.FieldsFunc(word, isIgnorable), "")
	}
	switch {
	case isKeyword(word):
		return token{kind: kind(word)}
	case word == "null":
		return literalToken(Literal{Kind: NullLit})
	case word == "true":
		return literalToken(Literal{Kind: BoolLit, Int: 1})
	case word == "false":
		return literalToken(Literal{Kind: BoolLit})
	}
	return token{kind: name, text: word}
}

func literalToken(value Literal) token { return token{kind: literal, value: &value} }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func startsName(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || r == '_' || r == '$'
	}
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Sc, unicode.Pc)
}

func continuesName(r rune) bool {
	if r < utf8.RuneSelf {
		return startsName(r) || isDigit(byte(r))
	}
	return startsName(r) || unicode.In(r, unicode.Nd, unicode.Mn, unicode.Mc)
}

// isIgnorable reports whether Java overlooks r inside a name, as it does a soft hyphen.
func isIgnorable(r rune) bool {
	return r <= 8 || 0x0e <= r && r <= 0x1b || 0x7f <= r && (r <= 0x9f || unicode.Is(unicode.Cf, r))
}

func isTypographicQuote(r rune) bool {
	return strings.ContainsRune("“”„‟‘’‚‛«»‹›″′´`＂", r)
}
