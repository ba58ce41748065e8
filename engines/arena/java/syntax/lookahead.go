package syntax

import (
	"unicode"
	"unicode/utf8"
)

// These tell by looking ahead what begins at a token, where Java is ambiguous. None of them moves the cursor.

// skipType returns the index after the type that begins at index i, or -1 if none does.
func (p *cursor) skipType(i int) int {
	i = p.skipAnnotations(i)
	if p.kindAt(i).isPrimitive() {
		return p.skipDims(i + 1)
	}
	for p.kindAt(i) == name {
		if i++; p.kindAt(i) == "<" {
			if i = p.skipTypeArgs(i); i < 0 {
				break
			}
		}
		after := p.skipAnnotations(i + 1)
		if p.kindAt(i) != "." || p.kindAt(after) != name {
			return p.skipDims(i)
		}
		i = after
	}
	return -1
}

// skipTypeArgs is skipType for the "<" at index i. It takes any balanced run
// of the tokens of types, since no valid expression looks like one with a name after it.
func (p *cursor) skipTypeArgs(i int) int {
	open := make([]*token, 0, 8)
	for ; len(open) <= MaxNesting; i++ {
		i = p.skipAnnotations(i)
		if t := p.token(i); t.kind == "<" && !t.isLess {
			open = append(open, t)
		} else if t.kind == ">" && len(open) == 1 {
			return i + 1
		} else if t.kind == ">" {
			open = open[:len(open)-1]
		} else if !t.kind.isPartOfType() {
			break
		}
	}
	for _, t := range open {
		t.isLess = true
	}
	return -1
}

func (p *cursor) skipDims(i int) int {
	for {
		open := p.skipAnnotations(i)
		if p.kindAt(open) != "[" || p.kindAt(open+1) != "]" {
			return i
		}
		i = open + 2
	}
}

func (p *cursor) skipAnnotations(i int) int {
	for p.kindAt(i) == "@" && p.kindAt(i+1) == name {
		for i += 2; p.kindAt(i) == "." && p.kindAt(i+1) == name; {
			i += 2
		}
		if t := p.token(i); t.kind == "(" && t.partner > 0 {
			i = int(t.partner) + 1
		}
	}
	return i
}

// skipModifiers returns the index after the modifiers and annotations at index i.
func (p *cursor) skipModifiers(i int) int {
	for {
		i = p.skipAnnotations(i)
		flag, size := p.modifierAt(i)
		if flag == 0 {
			return i
		}
		i += size
	}
}

// startsClass reports whether the keyword of a class declaration stands at index i.
func (p *cursor) startsClass(i int) bool {
	switch t := p.token(i); t.kind {
	case "class", "interface", "enum":
		return true
	case "@":
		return p.kindAt(i+1) == "interface"
	default:
		return t.text == "record" && p.kindAt(i+1) == name && (p.kindAt(i+2) == "(" || p.kindAt(i+2) == "<")
	}
}

func (p *cursor) startsCast() bool {
	after := p.skipType(p.i + 1)
	if after > 0 && p.kindAt(after-1).isPrimitive() {
		return p.kindAt(after) == ")"
	}
	for after > 0 && p.kindAt(after) == "&" {
		after = p.skipType(after + 1)
	}
	return after > 0 && p.kindAt(after) == ")" && p.kindAt(after+1).startsOperand()
}

// startsStatementOnly reports whether what begins here can be a statement but no member of c.
func (p *cursor) startsStatementOnly(c *ClassDecl) bool {
	switch k := p.tok.kind; {
	case k.isStatementKeyword(), k == "switch", k == "else", k == "this", k == "super", k == "new":
		return true
	case k != name:
		return false
	}
	after := p.skipType(p.i)
	switch p.kindAt(after) {
	case "=", "++", "--", "+=", "-=", "*=", "/=":
		return true
	case "(":
		isConstructor := c.Name != nil && c.Name.Name == p.tok.text
		return !isConstructor && p.kindAt(int(p.token(after).partner)+1) != "{"
	case "[":
		return p.kindAt(int(p.token(after).partner)+1) == "="
	}
	return false
}

// startsPattern tells a pattern after "case" from a constant, which may lack its colon or be a mistaken call.
func (p *cursor) startsPattern() bool {
	after := p.skipType(p.skipModifiers(p.i))
	if after < 0 {
		return false
	}
	switch next := p.token(after + 1); p.kindAt(after) {
	case name:
		return next.kind == "->" || next.kind == ":" || next.text == "when" || p.token(after).text == "when" ||
			!p.startsLine(after) && next.kind != "("
	case "(":
		first, _ := utf8.DecodeRuneInString(p.token(after - 1).text)
		inner := p.skipType(p.skipModifiers(after + 1))
		return !unicode.IsLower(first) || inner > 0 && (p.kindAt(inner) == name || p.kindAt(inner) == "(")
	}
	return false
}

// startsTypeOperand reports whether a type begins here that ".class", ".this"
// or ".super" follows, or a "::" if it cannot be read as an expression.
func (p *cursor) startsTypeOperand() bool {
	after := p.skipType(p.i)
	if after < 0 {
		return false
	}
	if p.kindAt(after) == "::" {
		for i := p.i; i < after; i++ {
			if k := p.kindAt(i); k != name && k != "." {
				return true
			}
		}
	}
	next := p.kindAt(after + 1)
	return p.kindAt(after) == "." && (next == "class" || next == "this" || next == "super" && p.kindAt(after+2) != "(")
}

// startsMethod reports whether the head of a method begins here, which no statement can.
func (p *cursor) startsMethod() bool {
	i := p.skipModifiers(p.i)
	after := p.skipType(i)
	if after < 0 || p.kindAt(after) != name || p.kindAt(after+1) != "(" || p.token(i).text == "yield" || p.startsClass(i) {
		return false
	}
	next := p.kindAt(int(p.token(after+1).partner) + 1)
	return next == "throws" || next == "{" && intendedKeyword(p.token(i).text) == ""
}

// startsVariable reports whether a type and a name follow.
func (p *cursor) startsVariable() bool {
	after := p.skipType(p.i)
	switch {
	case after < 0 || p.startsYield():
		return false
	case p.tok.kind.isPrimitive():
		return p.kindAt(after) != "." && p.kindAt(after) != "::"
	case p.kindAt(after) != name:
		return isKeyword(string(p.kindAt(after))) && p.kindAt(after+1) == "=" // a keyword as a name
	}
	// A name on the next line more likely begins a statement, after a missing semicolon.
	next := p.kindAt(after + 1)
	return !p.startsLine(after) || next == "=" || next == ";" || next == "," || next == ":" || next == "[" || next == "@"
}

func (p *cursor) startsYield() bool {
	if !p.atWord("yield") {
		return false
	}
	next := p.peek(1)
	return next.startsExpression() && (next != "++" && next != "--" || p.peek(2) != ";")
}

// startsConstructorCall reports whether "this(" or "super(" stands at index i, perhaps after type arguments.
func (p *cursor) startsConstructorCall(i int) bool {
	if p.kindAt(i) == "<" {
		i = p.skipTypeArgs(i)
	}
	return i >= 0 && (p.kindAt(i) == "this" || p.kindAt(i) == "super") && p.kindAt(i+1) == "("
}
