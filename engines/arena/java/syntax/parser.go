package syntax

import (
	"tickwerk/engines/arena/java/internal/nesting"
	"tickwerk/engines/problem"
)

type parser struct {
	*scanned
	file     *File
	tokens   []token // those of the scanner, perhaps with repaired braces
	i        int     // index of the token at hand
	tok      *token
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

func parseTokens(source *Source, s *scanned, tokens []token) *parser {
	pairBrackets(tokens)
	p := &parser{scanned: s, file: &File{Source: source}, tokens: tokens, tok: &tokens[0], lastFail: -1}
	p.unclosed = surplus(tokens)
	p.compilationUnit()
	return p
}

func (p *parser) seek(i int) {
	p.i = min(i, len(p.tokens)-1)
	p.tok = &p.tokens[p.i]
}

func (p *parser) next() { p.seek(p.i + 1) }

func (p *parser) at(k kind) bool { return p.tok.kind == k }

// token returns the token at index i, or the nearest that exists.
func (p *parser) token(i int) *token { return &p.tokens[max(0, min(i, len(p.tokens)-1))] }

func (p *parser) kindAt(i int) kind { return p.token(i).kind }

func (p *parser) peek(n int) kind { return p.kindAt(p.i + n) }

// atWord reports whether the token at hand is a name such as "record", which is a keyword only in places.
func (p *parser) atWord(word string) bool { return p.tok.text == word }

// touches reports whether token i has kind k and no space before it.
func (p *parser) touches(i int, k kind) bool {
	return p.kindAt(i) == k && p.token(i).Start == p.token(i-1).End
}

func (p *parser) startsLine(i int) bool { return i == 0 || p.token(i).line > p.token(i-1).line }

func (p *parser) accept(k kind) bool {
	if !p.at(k) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(k kind) {
	if !p.accept(k) {
		p.failExpecting(problem.New("java.syntax.expected", k, p.found()))
	}
}

// end returns where the last token that was read ends.
func (p *parser) end() Pos { return p.token(p.i - 1).End }

func (p *parser) spanFrom(start Pos) Span { return Span{start, max(start, p.end())} }

func (p *parser) ident() *Ident {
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
func (p *parser) semicolon() {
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
func (p *parser) closing(k kind) {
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
func (p *parser) enter() {
	p.depth.Enter()
	if p.levels++; p.levels > MaxNesting {
		p.halt(problem.New("java.syntax.too-deep", MaxNesting))
	}
}

func (p *parser) leave() {
	p.depth.Leave()
	p.levels--
}

// link is enter for the next link of a chain. The caller undoes it with unlink.
func (p *parser) link() {
	p.depth.Enter()
	if p.links++; p.links > MaxDepth {
		p.halt(problem.New("java.syntax.too-long", MaxDepth))
	}
}

func (p *parser) unlink() {
	p.depth.Leave()
	p.links--
}

// separated reads one or more items with separator between them.
func (p *parser) separated(separator kind, item func()) {
	for item(); p.accept(separator); {
		item()
	}
}
