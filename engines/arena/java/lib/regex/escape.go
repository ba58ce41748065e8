package regex

import (
	"strings"
	"unicode"
	"unicode/utf16"
)

// escape reads what follows a backslash outside a class.
func (p *parser) escape() piece {
	reference := func(group int) piece {
		return piece{[]int32{opReference, int32(group), int32(p.flags)}, 0, unbounded}
	}
	switch r := p.peek(); {
	case r != end && strings.ContainsRune("AbBGzZ", r):
		return assertion(p.next())
	case '1' <= r && r <= '9':
		return reference(p.number(10, max(9, len(p.names)-1)))
	case p.accept("k<"):
		name := p.until('>', "named capturing group is missing trailing '>'")
		group := p.groupNamed(name)
		if group < 1 {
			p.fail("named capturing group <"+name+"> does not exist", p.at-1)
		}
		return reference(group)
	case p.accept("R"):
		pair := piece{p.join(p.one(ranges("\r\r")).code, p.one(ranges("\n\n")).code), 2, 2}
		return p.either(pair, p.one(shorthand('v')))
	}
	if s := p.escapedSet(); s != nil {
		return p.one(s)
	}
	r := p.escapedCharacter()
	return p.one(p.span(r, r))
}

// escapedSet reads an escape such as \d or \P{L} after its backslash, or returns nil.
func (p *parser) escapedSet() set {
	letter := p.peek()
	s := shorthand(letter | 0x20)
	if s == nil && letter|0x20 != 'p' {
		return nil
	}
	p.at++
	if s == nil {
		name := string(p.next())
		if name == "{" {
			name = p.until('}', "Unclosed character family")
		}
		if s = p.property(name); s == nil {
			p.fail("Unknown character property name {"+name+"}", p.at-1)
		}
	}
	if letter < 'a' {
		return p.complement(s)
	}
	return s
}

func (p *parser) escapedCharacter() rune {
	r := p.next()
	if i := strings.IndexRune("tnrfae", r); i >= 0 {
		return rune("\t\n\r\f\a\x1b"[i])
	}
	switch {
	case r == end:
		p.fail("Unexpected internal error", p.at)
	case r == '0':
		if r = rune(p.number(8, 0xff)); r < 0 {
			p.fail("Illegal octal escape sequence", p.at)
		}
	case r == 'x' && p.accept("{"):
		if r = rune(p.number(16, unicode.MaxRune)); r < 0 || !p.accept("}") {
			p.fail("Illegal hexadecimal escape sequence", p.at)
		}
	case r == 'x':
		return p.hexadecimal(2, "Illegal hexadecimal escape sequence")
	case r == 'u':
		return p.unicodeEscape()
	case r == 'c' && p.peek() != end:
		return p.next() ^ 0x40
	case r < 0x80 && (unicode.IsLetter(r) || unicode.IsDigit(r)):
		p.fail("Illegal/unsupported escape sequence", p.at-1)
	}
	return r
}

func (p *parser) unicodeEscape() rune {
	const malformed = "Illegal Unicode escape sequence"
	high := p.hexadecimal(4, malformed)
	if after := p.at; utf16.IsSurrogate(high) && p.accept(`\u`) {
		if pair := utf16.DecodeRune(high, p.hexadecimal(4, malformed)); pair != unicode.ReplacementChar {
			return pair
		}
		p.at = after
	}
	return high
}

func (p *parser) hexadecimal(digits int, otherwise string) (r rune) {
	for range digits {
		if p.digit() < 0 {
			p.fail(otherwise, p.at)
		}
		r = 16*r + rune(p.digit())
		p.at++
	}
	return r
}

// class reads from after an opening square bracket to its partner.
func (p *parser) class() set {
	p.enter()
	negated := p.accept("^")
	required := p.complement(nil) // by the operands before the last &&
	var members set
	for first := true; first || p.sign() != ']'; first = false {
		switch s := p.sign(); {
		case s == end:
			p.fail("Unclosed character class", len(p.pattern)-1)
		case s == '&' && p.accept("&&"):
			if !first {
				required = p.intersection(required, members)
			}
			members = nil
		default:
			members = p.union(members, p.classMember())
		}
	}
	p.at++
	p.depth.Leave()
	if members = p.intersection(required, members); negated {
		return p.complement(members)
	}
	return members
}

// classMember reads a character, a range, an escaped set or an inner class.
func (p *parser) classMember() set {
	s, first := p.sign(), p.next()
	switch s {
	case '[':
		return p.class()
	case '\\':
		if named := p.escapedSet(); named != nil {
			return named
		}
		first = p.escapedCharacter()
	}
	if p.sign() != '-' {
		return p.span(first, first)
	}
	p.at++
	if s = p.sign(); s == ']' || s == '[' {
		p.at--
		return p.span(first, first)
	}
	last := p.next()
	if s == '\\' {
		last = p.escapedCharacter()
	}
	if last < first {
		p.fail("Illegal character range", p.at-1)
	}
	return p.span(first, last)
}
