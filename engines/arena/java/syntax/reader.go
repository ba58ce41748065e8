package syntax

import (
	"tickwerk/engines/arena/java/internal/nesting"
	"tickwerk/engines/problem"
)

// reader demands tokens, notes what is wrong and finds the place to go on after it. It knows no grammar.
type reader struct {
	cursor
	scanned  *scanned
	file     *File
	mistakes []mistake
	gaps     []Pos         // where the tree may differ from what was meant
	lastFail int           // value of i at the last mistake
	halted   bool          // a limit was met
	unclosed int           // how many more braces open than close
	depth    nesting.Depth // levels and links together
	levels   int
	links    int  // of the chains that the parser follows by recursion
	inLabel  bool // an arrow ends a case label, and makes no lambda
}

func (p *reader) expect(k kind) {
	if !p.accept(k) {
		p.failExpecting(problem.New("java.syntax.expected", k, p.found()))
	}
}

func (p *reader) ident() *Ident {
	t := p.tok
	if t.kind == name {
		p.next()
		return &Ident{t.Span, t.text}
	}
	if (isKeyword(string(t.kind)) || t.kind == literal && t.value.Kind <= BoolLit) && !p.startsLine(p.i) {
		p.fail(t.Start, problem.New("java.syntax.keyword-name", p.found()))
	}
	p.failExpecting(problem.New("java.syntax.expected-name", p.found()))
	return nil
}

// semicolon ends a statement or a declaration.
func (p *reader) semicolon() {
	if p.accept(";") {
		return
	}
	missing := problem.New("java.syntax.missing-semicolon")
	switch {
	case p.at(")") || p.at("]"):
		p.fail(p.tok.Start, problem.New("java.syntax.extra-bracket", p.tok.kind))
	case p.startsLine(p.i) && !p.at("{") || p.at("}") || p.at("else") || p.at(endOfFile):
		// With the semicolon imagined the tree is whole, unless the line breaks off in a name.
		if p.peek(-1) == name {
			p.gaps = append(p.gaps, p.end())
		}
		p.note(p.end(), missing)
	default:
		p.diagnoseOperator()
		p.fail(p.end(), missing)
	}
}

// closing reads the bracket k, or imagines it where the expression plainly ends.
func (p *reader) closing(k kind) {
	if p.accept(k) {
		return
	}
	missing := problem.New("java.syntax.missing-bracket", k)
	if p.at(";") || p.at("{") || p.at(")") || p.at("}") {
		p.report(p.end(), missing)
		return
	}
	p.diagnoseOperator()
	if !p.startsLine(p.i) && p.tok.kind.startsOperand() && p.token(p.i-1).kind != ")" {
		p.fail(p.end(), problem.New("java.syntax.missing-operator", p.found()))
	}
	p.fail(p.end(), missing)
}

// enter goes one level deeper. The caller undoes it with leave.
func (p *reader) enter() {
	p.depth.Enter()
	if p.levels++; p.levels > MaxNesting {
		p.halt(problem.New("java.syntax.too-deep", MaxNesting))
	}
}

func (p *reader) leave() {
	p.depth.Leave()
	p.levels--
}

// link is enter for the next link of a chain. The caller undoes it with unlink.
func (p *reader) link() {
	p.depth.Enter()
	if p.links++; p.links > MaxDepth {
		p.halt(problem.New("java.syntax.too-long", MaxDepth))
	}
}

func (p *reader) unlink() {
	p.depth.Leave()
	p.links--
}
