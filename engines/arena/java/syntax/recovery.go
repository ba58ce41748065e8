package syntax

import (
	"strings"

	"tickwerk/engines/problem"
)

// abandon is the panic that leaves a faulty part. It never leaves the package.
type abandon struct{}

// report notes a mistake that leaves the tree in doubt.
func (p *reader) report(pos Pos, fault *problem.Problem) {
	p.gaps = append(p.gaps, pos)
	p.note(pos, fault)
}

// note records a mistake, unless it looks like the consequence of an earlier one.
func (p *reader) note(pos Pos, fault *problem.Problem) {
	line := int32(p.file.Line(pos))
	follows := p.lastFail >= 0 && (p.i == p.lastFail || p.i <= p.lastFail+2 && line == p.token(p.lastFail).line && !p.startsLine(p.lastFail))
	p.lastFail = p.i
	if follows || p.halted || p.scanned.faultyLines[line] || p.scanned.cutShort && p.at(endOfFile) {
		return
	}
	if t := p.miswrittenKeyword(pos); t != nil {
		pos, fault = t.Start, problem.New("java.syntax.keyword-spelling", t.text, intendedKeyword(t.text))
		p.gaps = append(p.gaps, pos)
	}
	p.mistakes = append(p.mistakes, mistake{pos, fault})
	if len(p.mistakes) == maxMistakes {
		p.halted = true
	}
}

// fail reports a mistake and abandons the part being read.
func (p *reader) fail(pos Pos, fault *problem.Problem) {
	p.report(pos, fault)
	panic(abandon{})
}

// failExpecting fails at the token at hand or, if that begins a line, at the
// end of the line before, where something is missing.
func (p *reader) failExpecting(fault *problem.Problem) {
	if p.at(endOfFile) {
		p.fail(p.end(), problem.New("java.syntax.early-end"))
	}
	if previous := p.peek(-1); p.i > 0 && p.startsLine(p.i) && previous != ";" && previous != "{" && previous != "}" {
		p.fail(p.end(), fault)
	}
	p.fail(p.tok.Start, fault)
}

// halt gives up the whole file.
func (p *reader) halt(fault *problem.Problem) {
	p.mistakes = append(p.mistakes, mistake{p.tok.Start, fault})
	p.halted = true
	panic(abandon{})
}

// attempt runs parse and reports whether it came to its end.
func (p *reader) attempt(parse func()) (ok bool) {
	depth, levels, links, inLabel := p.depth, p.levels, p.links, p.inLabel
	defer func() {
		if !ok {
			cause := recover()
			if _, ours := cause.(abandon); !ours {
				panic(cause)
			}
			p.depth, p.levels, p.links, p.inLabel = depth, levels, links, inLabel
		}
		if p.halted {
			p.seek(len(p.tokens))
		}
	}()
	parse()
	return true
}

// part reads a statement or a member, and skips the rest of it if it is faulty.
func (p *reader) part(parse func()) {
	start := p.i
	if !p.attempt(parse) && !p.halted {
		p.seek(max(p.endOfPart(start, p.i), start+1))
		if p.at(endOfFile) {
			p.lastFail = p.i
		}
	}
}

// endOfPart guesses where the part that begins at start and failed at failure ends.
func (p *cursor) endOfPart(start, failure int) int {
	for i := start; ; i++ {
		t := p.token(i)
		switch {
		case t.kind == endOfFile, t.kind == "}" && i >= failure:
			return i
		case i > start && i >= failure && p.beginsPart(i):
			return i
		case t.partner > 0:
			i = int(t.partner)
		}
		if i >= failure && (t.kind == ";" || t.kind == "{") && !p.continuesPart(i+1) {
			return i + 1
		}
	}
}

// beginsPart reports whether token i seems to begin a statement or a member though the one before has not ended.
func (p *cursor) beginsPart(i int) bool {
	k, previous := p.kindAt(i), p.kindAt(i-1)
	if !p.startsLine(i) {
		return false
	}
	return k.isStatementKeyword() || k == "case" || k.flag() != 0 ||
		(k == name || k.isPrimitive()) && (previous == ")" || previous == name || previous == literal)
}

func (p *cursor) continuesPart(i int) bool {
	switch p.kindAt(i) {
	case "else", "catch", "finally", ")", ",", ".", ";":
		return true
	}
	// The rest of the line may be the other clauses of a misspelt for.
	return !p.startsLine(i) && p.kindAt(i-1) == ";" && p.kindAt(i) != "}" && p.closesBracketOnLine(i)
}

func (p *cursor) closesBracketOnLine(i int) bool {
	for end := i + 100; i < end && !p.startsLine(i); i++ {
		if t := p.token(i); t.partner > 0 {
			i = int(t.partner)
		} else if t.kind == ")" {
			return true
		}
	}
	return false
}

// header reads the brackets after a keyword such as if, or after the name of
// a method, with parse for what is inside. After a mistake it moves on to the body.
func (p *reader) header(parse func()) {
	open := p.i
	ok := p.attempt(func() {
		if !p.accept("(") {
			p.fail(p.end(), problem.New("java.syntax.missing-parentheses", p.file.Slice(p.token(p.i-1))))
		}
		parse()
		p.closing(")")
		p.diagnoseAfterHeader()
	})
	if ok || p.halted {
		return
	}
	closer := int(p.token(open).partner)
	if p.kindAt(open) == "(" && closer >= p.i {
		p.seek(closer + 1)
		if !p.atStrayOperator() {
			return
		}
	}
	for !p.at("{") && !p.at("}") && !p.at(endOfFile) && !p.startsLine(p.i) {
		p.next()
	}
	if !p.at("{") {
		panic(abandon{})
	}
}

// diagnoseAfterHeader catches a condition that goes on after its brackets, as in "if (a) && (b)".
func (p *reader) diagnoseAfterHeader() {
	if p.at(")") {
		p.fail(p.tok.Start, problem.New("java.syntax.extra-bracket", ")"))
	}
	if p.atStrayOperator() {
		p.fail(p.tok.Start, problem.New("java.syntax.condition-goes-on"))
	}
}

// atStrayOperator reports whether an operator stands here that can begin no statement.
func (p *cursor) atStrayOperator() bool {
	op, precedence, _ := p.operator()
	return precedence > 0 && op != Add && op != Sub
}

// diagnoseOperator fails if what stands after an expression is an operator of another language.
func (p *reader) diagnoseOperator() {
	if p.at(",") && p.peek(-1) == literal && p.touches(p.i+1, literal) {
		p.fail(p.tok.Start, problem.New("java.syntax.decimal-comma"))
	}
	switch strings.ToLower(p.tok.text) {
	case "and", "und":
		p.fail(p.tok.Start, problem.New("java.syntax.foreign-operator", p.tok.text, "&&"))
	case "or", "oder":
		p.fail(p.tok.Start, problem.New("java.syntax.foreign-operator", p.tok.text, "||"))
	case "mod":
		p.fail(p.tok.Start, problem.New("java.syntax.foreign-operator", p.tok.text, "%"))
	}
	if previous := p.token(p.i - 1); previous.text == "not" || previous.text == "nicht" {
		p.fail(previous.Start, problem.New("java.syntax.foreign-operator", previous.text, "!"))
	}
}

// diagnoseOperand fails with the likeliest reason why no expression begins at the token at hand.
func (p *reader) diagnoseOperand() {
	previous := p.token(p.i - 1)
	if p.touches(p.i, p.tok.kind) {
		written := string(previous.kind + p.tok.kind)
		meant := ""
		switch written {
		case "=>":
			meant = ">="
		case "=<":
			meant = "<="
		case "<>", "!==":
			meant = "!="
		case "===":
			meant = "=="
		case "**":
			meant = "Math.pow(a, b)"
		}
		if meant != "" {
			p.fail(previous.Start, problem.New("java.syntax.foreign-operator", written, meant))
		}
	}
	if p.at("{") && (previous.kind == "=" || previous.kind == "return" || previous.kind == ",") {
		p.fail(p.tok.Start, problem.New("java.syntax.array-needs-new"))
	}
	p.failExpecting(problem.New("java.syntax.expected-value", p.found()))
}

// miswrittenKeyword returns a name such as "If" shortly before a mistake at pos, which is then its cause.
func (p *reader) miswrittenKeyword(pos Pos) *token {
	line := int32(p.file.Line(pos))
	for i := p.i; i >= max(0, p.i-60) && p.tokens[i].line >= line; i-- {
		t := &p.tokens[i]
		if t.kind != name || t.line != line || p.kindAt(i-1) == "." || intendedKeyword(t.text) == "" {
			continue
		}
		if t.text != "Class" || p.kindAt(i+1) == name && (p.kindAt(i+2) == "{" || p.kindAt(i+2) == "extends") {
			return t
		}
	}
	return nil
}

func intendedKeyword(word string) string {
	switch lower := strings.ToLower(word); lower {
	case "if", "else", "while", "for", "do", "switch", "case", "return", "try", "catch", "new",
		"public", "private", "protected", "static", "final", "class", "extends", "implements", "import":
		return lower
	case "elseif", "elif", "elsif":
		return "else if"
	case "extend", "implement":
		return lower + "s"
	}
	return ""
}

// found quotes the token at hand for a message.
func (p *reader) found() string {
	if p.tok.Start == p.tok.End && !p.at(endOfFile) {
		return string(p.tok.kind) // a repaired brace
	}
	text, _, _ := strings.Cut(p.file.Slice(p.tok), "\n")
	return abridged(text)
}

// closeBrace reads the "}" that belongs to the "{" at index open.
func (p *reader) closeBrace(open int) {
	if !p.accept("}") {
		p.report(p.end(), missingBrace(p.token(open)))
	}
}

func missingBrace(open *token) *problem.Problem {
	return problem.New("java.syntax.missing-brace", open.line)
}

// openBrace reads a "{", or imagines it at the end of a line, and returns its index.
func (p *reader) openBrace() int {
	if !p.accept("{") {
		if !p.startsLine(p.i) || p.at(endOfFile) {
			p.expect("{")
		}
		p.report(p.end(), problem.New("java.syntax.missing-open-brace"))
	}
	return p.i - 1
}
