package regex

import (
	"slices"
	"strings"
	"unicode/utf16"

	"tickwerk/engines/arena/java/internal/nesting"
)

const (
	maxNesting = 100 // also bounds the matcher's recursion into lookaround
	end        = -1  // what the parser reads after the last character
)

type parser struct {
	pattern   []uint16
	at        int
	flags     Flags
	quoting   bool // between \Q and \E
	names     []string
	registers int32
	depth     nesting.Depth
	meter     Meter
}

// piece is the code for a part of a pattern, and how long the text that it matches can be.
type piece struct {
	code        []int32
	least, most int
}

// Compile returns the program for a pattern, and the name or "" of each group, the whole match included.
func Compile(pattern []uint16, flags Flags, meter Meter) (program []int32, names []string, fault *SyntaxError) {
	defer func() {
		if cause := recover(); cause != nil {
			var ours bool
			if fault, ours = cause.(*SyntaxError); !ours {
				panic(cause)
			}
		}
	}()
	meter.Charge(40 + 10*len(pattern))
	p := &parser{pattern: pattern, flags: flags, quoting: flags&Literal != 0, names: []string{""}, meter: meter}
	whole := p.alternatives()
	if p.at < len(pattern) {
		p.fail("Unmatched closing ')'", p.at-1)
	}
	return slices.Concat([]int32{p.registers}, whole.code, []int32{opAccept}), p.names, nil
}

func (p *parser) fail(description string, index int) { panic(&SyntaxError{description, index}) }

// peek returns the next character. Those that are quoted or skipped as comments, it sees like any other.
func (p *parser) peek() rune {
	if p.at >= len(p.pattern) {
		return end
	}
	r, _ := characterAt(p.pattern, p.at)
	return r
}

func (p *parser) next() rune {
	r := p.peek()
	if r != end {
		_, p.at = characterAt(p.pattern, p.at)
	}
	return r
}

func (p *parser) accept(text string) bool {
	for i := range len(text) {
		if p.at+i >= len(p.pattern) || p.pattern[p.at+i] != uint16(text[i]) {
			return false
		}
	}
	p.at += len(text)
	return true
}

// sign returns the next character if it may have a special meaning, and else 0.
// It first passes quotation marks and, if the flags allow them, spaces and comments.
func (p *parser) sign() rune {
	for p.peek() != end {
		spaced := p.flags&Comments != 0
		switch {
		case p.quoting && (p.flags&Literal != 0 || !p.accept(`\E`)):
			return 0
		case p.quoting:
			p.quoting = false
		case p.accept(`\Q`):
			p.quoting = true
		case spaced && strings.ContainsRune(" \t\n\v\f\r", p.peek()):
			p.at++
		case spaced && p.peek() == '#':
			for p.peek() != end && p.next() != '\n' {
				continue
			}
		default:
			return p.peek()
		}
	}
	return end
}

// until reads the text before closer, and closer too.
func (p *parser) until(closer uint16, otherwise string) string {
	length := slices.Index(p.pattern[p.at:], closer)
	if length < 0 {
		p.fail(otherwise, len(p.pattern))
	}
	p.at += length + 1
	return string(utf16.Decode(p.pattern[p.at-length-1 : p.at-1]))
}

func (p *parser) join(parts ...[]int32) []int32 {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	p.meter.Charge(4 + size/4)
	return slices.Concat(parts...)
}

func (p *parser) newRegisters(count int32) int32 {
	p.registers += count
	return p.registers - count
}

func (p *parser) enter() {
	if p.depth.Enter(); p.depth > maxNesting {
		p.fail("Stack overflow during pattern compilation", p.at)
	}
}

func (p *parser) alternatives() piece {
	all := p.sequence()
	for p.sign() == '|' {
		p.at++
		all = p.either(all, p.sequence())
	}
	return all
}

func (p *parser) either(a, b piece) piece {
	code := p.join([]int32{opFork, int32(len(a.code)) + 4}, a.code, []int32{opJump, int32(len(b.code)) + 2}, b.code)
	return piece{code, min(a.least, b.least), max(a.most, b.most)}
}

func (p *parser) sequence() (all piece) {
	for s := p.sign(); s != end && s != '|' && s != ')'; s = p.sign() {
		next := p.repeated(p.atom())
		all = piece{append(all.code, next.code...), min(all.least+next.least, unbounded), min(all.most+next.most, unbounded)}
	}
	return all
}

func (p *parser) one(s set) piece { return piece{p.join([]int32{opSet, int32(len(s))}, s), 1, 2} }

func assertion(kind rune) piece { return piece{code: []int32{opAssert, kind}} }

func (p *parser) atom() piece {
	s := p.sign()
	if s == '{' {
		return piece{} // Java lets a count repeat nothing
	}
	r := p.next()
	multiline := p.flags&Multiline != 0
	switch {
	case s == '(':
		return p.group()
	case s == '[':
		return p.one(p.class())
	case s == '\\':
		return p.escape()
	case s == '.' && p.flags&DotAll != 0:
		return p.one(p.complement(nil))
	case s == '.':
		return p.one(p.complement(ranges("\n\n\r\r\u0085\u0085\u2028\u2029")))
	case (s == '^' || s == '$') && multiline:
		return assertion(s)
	case s == '^':
		return assertion('A')
	case s == '$':
		return assertion('Z')
	case s == '*' || s == '+' || s == '?':
		p.fail("Dangling meta character '"+string(s)+"'", p.at-1)
	}
	return p.one(p.span(r, r))
}

// repeated applies the quantifier that follows body, if there is one.
func (p *parser) repeated(body piece) piece {
	least, most := 0, unbounded
	switch p.sign() {
	case '*':
	case '+':
		least = 1
	case '?':
		most = 1
	case '{':
		least, most = p.counts()
	default:
		return body
	}
	p.at++
	lazy, register, size := int32(0), p.newRegisters(2), int32(len(body.code))
	if p.accept("?") {
		lazy = 1
	}
	head := []int32{opEnter, register, opLoop, register, int32(least), int32(most), lazy, size + 10, opIterate, register}
	loop := piece{p.join(head, body.code, []int32{opJump, -size - 8}), min(body.least*least, unbounded), min(body.most*most, unbounded)}
	if lazy == 0 && p.accept("+") {
		loop.code = p.enclose(loop, opAtomic, 0)
	}
	return loop
}

// counts reads "{n}", "{n,}" or "{n,m}" up to the closing brace.
func (p *parser) counts() (least, most int) {
	p.at++
	if least = p.number(10, unbounded); least < 0 {
		p.fail("Illegal repetition", p.at)
	}
	if most = least; p.accept(",") {
		if most = p.number(10, unbounded); most < 0 {
			most = unbounded
		}
	}
	if p.peek() != '}' {
		p.fail("Unclosed counted closure", p.at)
	}
	if most < least {
		p.fail("Illegal repetition range", p.at)
	}
	return least, most
}

// number reads digits for as long as their value stays within largest. Without any it returns -1.
func (p *parser) number(base, largest int) int {
	n := -1
	for {
		d := p.digit()
		if d < 0 || d >= base || max(n, 0)*base+d > largest {
			return n
		}
		n = max(n, 0)*base + d
		p.at++
	}
}

// digit returns the value of the next character as a hexadecimal digit, or -1.
func (p *parser) digit() int {
	i := strings.IndexRune("0123456789abcdefABCDEF", p.peek())
	if i >= 16 {
		return i - 6
	}
	return i
}

// enclose makes body a program of its own, behind an instruction whose first operand is the distance to its end.
func (p *parser) enclose(body piece, head ...int32) []int32 {
	head[1] = int32(len(head) + len(body.code) + 1)
	return p.join(head, body.code, []int32{opAccept})
}

// group reads from after an opening bracket to its partner.
func (p *parser) group() piece {
	outerFlags := p.flags
	inside := func() piece {
		p.enter()
		body := p.alternatives()
		if p.next() != ')' {
			p.fail("Unclosed group", p.at)
		}
		p.flags = outerFlags
		p.depth.Leave()
		return body
	}
	negated := func() int32 {
		if p.pattern[p.at-1] == '!' {
			return 1
		}
		return 0
	}
	name := ""
	switch {
	case p.accept("?=") || p.accept("?!"):
		not := negated()
		return piece{code: p.enclose(inside(), opAhead, 0, not)}
	case p.accept("?<=") || p.accept("?<!"):
		not, body := negated(), inside()
		return piece{code: p.enclose(body, opBehind, 0, not, int32(body.least), int32(body.most))}
	case p.accept("?>"):
		body := inside()
		return piece{p.enclose(body, opAtomic, 0), body.least, body.most}
	case p.accept("?<"):
		name = p.groupName()
	case p.accept("?"):
		if p.readFlags(); p.accept(")") {
			return piece{}
		}
		if !p.accept(":") {
			p.fail("Unknown inline modifier", p.at)
		}
		return inside()
	}
	number, register := int32(len(p.names)), p.newRegisters(1)
	p.names = append(p.names, name)
	body := inside()
	body.code = p.join([]int32{opMark, register}, body.code, []int32{opCapture, number, register})
	return body
}

func (p *parser) groupName() string {
	if r := p.peek() | 0x20; r < 'a' || r > 'z' {
		p.fail("capturing group name does not start with a Latin letter", p.at)
	}
	name := p.until('>', "named capturing group is missing trailing '>'")
	if p.groupNamed(name) > 0 {
		p.fail("Named capturing group <"+name+"> is already defined", p.at-1)
	}
	return name
}

func (p *parser) groupNamed(name string) int {
	p.meter.Charge(len(p.names))
	return slices.Index(p.names, name)
}

func (p *parser) readFlags() {
	for on := true; ; p.at++ {
		// The letters stand in the order of the bits; Literal has none.
		switch i := strings.IndexRune("ixm-su", p.peek()); {
		case i < 0:
			return
		case p.peek() == '-':
			on = false
		case on:
			p.flags |= CaseInsensitive << i
		default:
			p.flags &^= CaseInsensitive << i
		}
	}
}
