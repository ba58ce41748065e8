package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tickwerk/engines/problem"
)

func stringToken(text []uint16) token { return literalToken(Literal{Kind: StringLit, Text: text}) }

// closingQuote returns the offset of the quote that ends the literal at hand, or -1 if its line has none.
func (s *scanner) closingQuote() int {
	escaped := false
	for i := s.at + 1; i < len(s.text) && s.text[i] != '\n' && s.text[i] != '\r'; i++ {
		if !escaped && s.text[i] == s.text[s.at] {
			return i
		}
		escaped = !escaped && s.text[i] == '\\'
	}
	return -1
}

func (s *scanner) stringLiteral() token {
	start, end := s.at, s.closingQuote()
	if end < 0 {
		return s.unclosed("java.syntax.open-string")
	}
	s.at = end + 1
	return stringToken(s.decode(s.text[start+1:end], func(i int) int { return start + 1 + i }))
}

func (s *scanner) charLiteral() token {
	start, end := s.at, s.closingQuote()
	if end < 0 {
		return s.unclosed("java.syntax.open-char")
	}
	s.at = end + 1
	content := s.text[start+1 : end]
	units := s.decode(content, func(i int) int { return start + 1 + i })
	if len(units) == 1 {
		return literalToken(Literal{Kind: CharLit, Int: int64(units[0])})
	}
	if len(units) == 0 {
		s.report(start, problem.New("java.syntax.empty-char"))
	} else {
		s.report(start, problem.New("java.syntax.long-char", abridged(content)))
	}
	return stringToken(units)
}

// unclosed reports a literal that its line does not close, unless a typographic quote was meant to.
func (s *scanner) unclosed(code problem.Code) token {
	start := s.at
	s.at++
	line := s.text[s.at:s.endOfLine()]
	if n := strings.IndexFunc(line, isTypographicQuote); n >= 0 {
		quote, _ := utf8.DecodeRuneInString(line[n:])
		s.report(s.at+n, problem.New("java.syntax.typographic-quote", string(quote)))
		return s.typographicString()
	}
	s.report(start, problem.New(code))
	// The brackets at the end of the line most likely belong to the code.
	s.at += len(strings.TrimRight(line, "){}; \t"))
	return stringToken(nil)
}

// typographicString passes the rest of a literal that ends at any kind of quote.
func (s *scanner) typographicString() token {
	for i, r := range s.text[s.at:] {
		if r == '\n' {
			break
		}
		if r == '"' || r == '\'' || isTypographicQuote(r) {
			s.at += i + utf8.RuneLen(r)
			break
		}
	}
	return stringToken(nil)
}

func (s *scanner) textBlock() token {
	start := s.at
	s.at += 3
	opening := s.text[s.at:]
	content := strings.TrimLeft(opening, " \t\f")
	if !strings.HasPrefix(content, "\n") && !strings.HasPrefix(content, "\r") {
		s.report(start, problem.New("java.syntax.text-block-start"))
	}
	for !strings.HasPrefix(s.text[s.at:], `"""`) {
		if s.at == len(s.text) {
			s.report(start, problem.New("java.syntax.open-text-block"))
			s.cutShort = true
			return stringToken(nil)
		}
		if s.text[s.at] == '\\' && s.at+1 < len(s.text) {
			s.at++
		}
		s.at++
	}
	content = strings.ReplaceAll(strings.ReplaceAll(s.text[start+3:s.at], "\r\n", "\n"), "\r", "\n")
	_, content, _ = strings.Cut(content, "\n")
	s.at += 3
	return stringToken(s.decode(stripIndent(content), func(int) int { return start }))
}

// stripIndent removes the indentation that the lines of a text block share
// with its closing quotes, and the white space at their ends.
func stripIndent(content string) string {
	lines := strings.Split(content, "\n")
	shared := len(content)
	for i, line := range lines {
		text := strings.TrimLeftFunc(line, isJavaSpace)
		if text != "" || i == len(lines)-1 {
			shared = min(shared, utf8.RuneCountInString(line[:len(line)-len(text)]))
		}
	}
	for i, line := range lines {
		line = strings.TrimRightFunc(line, isJavaSpace)
		for n := 0; n < shared && line != ""; n++ {
			_, size := utf8.DecodeRuneInString(line)
			line = line[size:]
		}
		lines[i] = line
	}
	return strings.Join(lines, "\n")
}

func isJavaSpace(r rune) bool {
	return 0x1c <= r && r <= 0x1f || unicode.IsSpace(r) && r != 0x85 && r != 0xa0 && r != 0x2007 && r != 0x202f
}

// decode resolves the escapes in the content of a literal. Offset tells where
// in the scanner's text to report a bad one.
func (s *scanner) decode(content string, offset func(int) int) []uint16 {
	units := make([]uint16, 0, len(content))
	for i := 0; i < len(content); {
		if content[i] != '\\' || i+1 == len(content) {
			var size int
			units, size = appendCharacter(units, content[i:])
			i += size
			continue
		}
		rest := content[i+1:]
		size := 1
		if n := strings.IndexByte(`btnfrs"'\`, rest[0]); n >= 0 {
			units = append(units, uint16("\b\t\n\f\r \"'\\"[n]))
		} else if '0' <= rest[0] && rest[0] <= '7' {
			var unit uint16
			unit, size = octalEscape(rest)
			units = append(units, unit)
		} else if rest[0] != '\n' {
			var r rune
			r, size = utf8.DecodeRuneInString(rest)
			s.report(offset(i), problem.New("java.syntax.escape", `\`+string(r)))
			units = append(units, '?')
		}
		i += 1 + size
	}
	return units
}

func octalEscape(digits string) (unit uint16, size int) {
	for size < min(3, len(digits)) && '0' <= digits[size] && digits[size] <= '7' && unit < 0o40 {
		unit = unit*8 + uint16(digits[size]-'0')
		size++
	}
	return unit, size
}
