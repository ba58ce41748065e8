package syntax

import "tickwerk/engines/problem"

func (p *stmtParser) block() *Block {
	start, inLabel := p.tok.Start, p.inLabel
	open := p.openBrace()
	p.enter()
	p.inLabel = false
	b := &Block{Stmts: p.statements(false)}
	p.closeBrace(open)
	p.inLabel = inLabel
	p.leave()
	b.Span = p.spanFrom(start)
	return b
}

// statements reads up to the end of a block or, inCase, the next case.
func (p *stmtParser) statements(inCase bool) (list []Stmt) {
	for !p.at("}") && !p.at(endOfFile) && (!inCase || !p.at("case") && !p.at("default")) {
		if p.unclosed > 0 && p.startsMethod() {
			break // the caller reports its missing brace
		}
		p.part(func() { list = append(list, p.blockStatement()) })
	}
	return list
}

func (p *stmtParser) blockStatement() Stmt {
	doc, start := p.doc(), p.tok.Start
	after := p.skipModifiers(p.i)
	switch {
	case p.startsClass(after):
		return p.outer.class(doc, start, p.modifiers())
	case p.startsMethod():
		p.file.Broken = true // Its callers would miss it.
		p.fail(start, problem.New("java.syntax.method-in-method"))
	case after > p.i || p.startsVariable():
		local := p.localVar()
		p.semicolon()
		local.Span = p.spanFrom(start)
		return local
	}
	return p.statement()
}

// localVar reads a declaration without its semicolon.
func (p *stmtParser) localVar() *LocalVar {
	start := p.tok.Start
	local := &LocalVar{Modifiers: p.modifiers()}
	if p.at("void") && p.peek(2) == "(" {
		p.fail(p.tok.Start, problem.New("java.syntax.type-in-call", "void"))
	}
	local.Vars = p.declarators(p.localType())
	local.Span = p.spanFrom(start)
	return local
}

// body reads the statement that an if, a loop or a label governs.
func (p *stmtParser) body() Stmt {
	if p.at("{") {
		return p.block()
	}
	if p.at("}") || p.at(endOfFile) {
		p.failExpecting(problem.New("java.syntax.expected-statement", p.found()))
	}
	if p.at("final") || p.startsVariable() && !p.startsMethod() || p.startsClass(p.i) {
		start := p.tok.Start
		p.blockStatement()
		p.report(start, problem.New("java.syntax.declaration-as-body"))
		return &Empty{p.spanFrom(start)}
	}
	p.enter()
	s := p.statement()
	p.leave()
	return s
}

func (p *stmtParser) statement() Stmt {
	start := p.tok.Start
	switch p.tok.kind {
	case "{":
		return p.block()
	case ";":
		p.next()
		return &Empty{p.spanFrom(start)}
	case "if":
		return p.ifStatement()
	case "while":
		s := &While{Cond: p.condition(), Body: p.body()}
		s.Span = p.spanFrom(start)
		return s
	case "do":
		return p.doWhile()
	case "for":
		return p.forStatement()
	case "switch":
		s := &Switch{Tag: p.condition(), Cases: p.cases(false)}
		s.Span = p.spanFrom(start)
		return s
	case "try":
		return p.tryStatement()
	case "synchronized":
		s := &SynchronizedStmt{Lock: p.condition(), Body: p.block()}
		s.Span = p.spanFrom(start)
		return s
	case "break", "continue", "return", "throw", "assert":
		return p.jump()
	case "else":
		p.fail(start, problem.New("java.syntax.else-without-if"))
	case "catch", "finally":
		p.fail(start, problem.New("java.syntax.without-try", p.tok.kind))
	case "case", "default":
		p.fail(start, problem.New("java.syntax.without-switch", p.tok.kind))
	case "import":
		p.fail(start, problem.New("java.syntax.late-import"))
	case ")", "]":
		p.fail(start, problem.New("java.syntax.extra-bracket", p.tok.kind))
	}
	if p.startsYield() {
		return p.jump()
	}
	if p.at(name) && p.peek(1) == ":" {
		s := &Labeled{Label: p.ident()}
		p.next()
		s.Body = p.body()
		s.Span = p.spanFrom(start)
		return s
	}
	return p.expressionStatement()
}

// jump reads a statement that is a keyword with at most a label or values.
func (p *stmtParser) jump() Stmt {
	start, keyword := p.tok.Start, p.tok.kind
	p.next()
	var label *Ident
	var x, message Expr
	switch keyword {
	case "break", "continue":
		if p.at(name) && (p.peek(1) == ";" || !p.startsLine(p.i)) {
			label = p.ident()
		}
	case "return":
		if !p.at(";") && (p.tok.kind.startsExpression() || !p.startsLine(p.i) && !p.at("}")) {
			x = p.expr()
		}
	default:
		if x = p.expr(); keyword == "assert" && p.accept(":") {
			message = p.expr()
		}
	}
	p.semicolon()
	span := p.spanFrom(start)
	switch keyword {
	case "break":
		return &Break{span, label}
	case "continue":
		return &Continue{span, label}
	case "return":
		return &Return{span, x}
	case "throw":
		return &Throw{span, x}
	case "assert":
		return &Assert{span, x, message}
	}
	return &Yield{span, x}
}

func (p *stmtParser) expressionStatement() Stmt {
	start := p.tok.Start
	if p.startsConstructorCall(p.i) {
		return p.constructorCall(start, nil)
	}
	if !p.tok.kind.startsExpression() {
		p.failExpecting(problem.New("java.syntax.expected-statement", p.found()))
	}
	x := p.expr()
	if p.accept(".") { // an expression stops at a dot only before "super("
		return p.constructorCall(start, x)
	}
	p.requireEffect(x)
	p.semicolon()
	return &ExprStmt{p.spanFrom(start), x}
}

func (p *stmtParser) constructorCall(start Pos, outer Expr) Stmt {
	call := &ConstructorCall{Outer: outer, TypeArgs: p.typeArgs()}
	if call.Super = p.accept("super"); !call.Super {
		if outer != nil {
			p.expect("super")
		}
		p.next()
	}
	call.Args = p.args()
	p.semicolon()
	call.Span = p.spanFrom(start)
	return call
}

// requireEffect reports x unless it may stand as a statement.
func (p *stmtParser) requireEffect(x Expr) {
	fault := problem.New("java.syntax.not-a-statement")
	switch x := x.(type) {
	case *Assign, *Call, *New:
		return
	case *Unary:
		if x.Op == Inc || x.Op == Dec {
			return
		}
	case *Binary:
		if x.Op == Eq {
			fault = problem.New("java.syntax.comparison-as-statement")
		}
	case *Ident, *Select:
		fault = problem.New("java.syntax.name-as-statement", abridged(p.file.Slice(x)))
	}
	p.report(x.Range().Start, fault)
}
