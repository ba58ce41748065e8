package syntax

import "tickwerk/engines/problem"

// condition reads the keyword at hand and the bracketed expression after it.
func (p *exprParser) condition() Expr {
	var x Expr = &BadExpr{p.tok.Span}
	p.next()
	p.header(func() { x = p.expr() })
	return x
}

func (p *stmtParser) ifStatement() Stmt {
	start := p.tok.Start
	s := &If{Cond: p.condition(), Then: p.body()}
	_, isEmpty := s.Then.(*Empty)
	switch {
	case isEmpty && p.at("{") && p.kindAt(int(p.tok.partner)+1) == "else":
		p.report(s.Then.Range().Start, problem.New("java.syntax.semicolon-before-body"))
		s.Then = p.block()
	case p.at(";") && p.peek(1) == "else":
		p.report(p.tok.Start, problem.New("java.syntax.semicolon-before-else"))
		p.next()
	}
	if p.accept("else") {
		s.Else = p.elseBranch()
	}
	s.Span = p.spanFrom(start)
	return s
}

func (p *stmtParser) elseBranch() Stmt {
	if p.at("(") && p.kindAt(int(p.tok.partner)+1) == "{" && p.tok.partner > 0 {
		p.report(p.tok.Start, problem.New("java.syntax.else-condition"))
		p.seek(int(p.tok.partner) + 1)
	}
	if !p.at("if") {
		return p.body()
	}
	p.link()
	s := p.ifStatement()
	p.unlink()
	return s
}

func (p *stmtParser) doWhile() Stmt {
	start := p.tok.Start
	p.next()
	s := &DoWhile{Body: p.body()}
	if !p.at("while") {
		p.fail(p.end(), problem.New("java.syntax.do-without-while"))
	}
	s.Cond = p.condition()
	p.semicolon()
	s.Span = p.spanFrom(start)
	return s
}

func (p *stmtParser) forStatement() Stmt {
	start := p.tok.Start
	p.next()
	loop := &For{}
	var each *ForEach
	p.header(func() {
		if !p.startsForEach() {
			p.forClauses(loop)
			return
		}
		variable := p.appendParam(nil, p.localType)[0]
		p.expect(":")
		each = &ForEach{Var: variable, X: p.expr()}
	})
	body := p.body()
	if each != nil {
		each.Span, each.Body = p.spanFrom(start), body
		return each
	}
	loop.Span, loop.Body = p.spanFrom(start), body
	return loop
}

func (p *stmtParser) startsForEach() bool {
	after := p.skipType(p.skipModifiers(p.i))
	if after >= 0 && p.kindAt(after) == ":" {
		p.fail(p.tok.Start, problem.New("java.syntax.missing-type", p.found()))
	}
	if after < 0 || p.kindAt(after) != name {
		return false
	}
	next := p.token(p.skipDims(after + 1))
	return next.kind == ":" || next.text == "in"
}

func (p *stmtParser) forClauses(loop *For) {
	separator := func() {
		if !p.accept(";") {
			p.fail(p.end(), problem.New("java.syntax.for-clauses"))
		}
	}
	if p.at("final") || p.at("@") || p.startsVariable() {
		loop.Init = []Stmt{p.localVar()}
	} else if !p.at(";") {
		for _, x := range p.effects() {
			loop.Init = append(loop.Init, &ExprStmt{x.Range(), x})
		}
	}
	if separator(); !p.at(";") {
		loop.Cond = p.expr()
	}
	if separator(); !p.at(")") {
		loop.Update = p.effects()
	}
	if p.at(";") && p.peek(1) == ")" {
		p.fail(p.tok.Start, problem.New("java.syntax.for-clauses"))
	}
}

func (p *stmtParser) effects() (list []Expr) {
	p.separated(",", func() {
		x := p.expr()
		p.requireEffect(x)
		list = append(list, x)
	})
	return list
}

// cases reads the braces of a switch, which yields a value or does not.
func (p *stmtParser) cases(yields bool) (cases []*Case) {
	open, inLabel := p.openBrace(), p.inLabel
	p.enter()
	p.inLabel = false
	for !p.at("}") && !p.at(endOfFile) && (p.unclosed <= 0 || !p.startsMethod()) {
		if !p.at("case") && !p.at("default") {
			p.report(p.tok.Start, problem.New("java.syntax.expected-case", p.found()))
			p.statements(true)
			continue
		}
		c := p.switchCase(yields)
		if len(cases) > 0 && c.Arrow != cases[0].Arrow && len(p.mistakes) == 0 {
			p.report(c.Start, problem.New("java.syntax.mixed-cases"))
		}
		cases = append(cases, c)
	}
	p.closeBrace(open)
	p.inLabel = inLabel
	p.leave()
	return cases
}

func (p *stmtParser) switchCase(yields bool) *Case {
	start := p.tok.Start
	c := &Case{}
	if !p.attempt(func() { p.caseLabels(c) }) {
		for !p.at(":") && !p.at("->") && !p.at("{") && !p.at("}") && !p.at(endOfFile) && !p.startsLine(p.i) {
			p.next()
		}
	}
	if c.Arrow = p.accept("->"); c.Arrow {
		p.part(func() { c.Body = []Stmt{p.arrowBody(yields)} })
	} else {
		p.accept(":")
		c.Body = p.statements(true)
	}
	c.Span = p.spanFrom(start)
	return c
}

func (p *stmtParser) arrowBody(yields bool) Stmt {
	if p.at("{") || p.at("throw") {
		return p.statement()
	}
	if p.tok.kind.isStatementKeyword() {
		p.fail(p.tok.Start, problem.New("java.syntax.arrow-body", p.tok.kind))
	}
	x := p.expr()
	if !yields {
		p.requireEffect(x)
	}
	p.semicolon()
	span := p.spanFrom(x.Range().Start)
	if yields {
		return &Yield{span, x}
	}
	return &ExprStmt{span, x}
}

func (p *stmtParser) tryStatement() Stmt {
	start := p.tok.Start
	p.next()
	s := &Try{}
	hasResources := p.at("(")
	if hasResources {
		p.header(func() {
			for ok := true; ok; ok = p.accept(";") && !p.at(")") {
				s.Resources = append(s.Resources, p.resource())
			}
		})
	}
	s.Body = p.block()
	for p.at("catch") {
		s.Catches = append(s.Catches, p.catchClause())
	}
	if p.accept("finally") {
		s.Finally = p.block()
	}
	if !hasResources && s.Catches == nil && s.Finally == nil {
		p.report(start, problem.New("java.syntax.try-alone"))
	}
	s.Span = p.spanFrom(start)
	return s
}

func (p *stmtParser) resource() Node {
	start := p.tok.Start
	if p.at("final") || p.at("@") || p.startsVariable() {
		if local := p.localVar(); len(local.Vars) == 1 && local.Vars[0].Init != nil {
			return local
		}
	} else {
		switch x := p.expr(); x.(type) {
		case *Ident, *Select, *This:
			return x
		}
	}
	p.fail(start, problem.New("java.syntax.resource"))
	return nil
}

func (p *stmtParser) catchClause() *Catch {
	start := p.tok.Start
	c := &Catch{Name: &Ident{Span: p.tok.Span}}
	p.next()
	p.header(func() {
		c.Modifiers = p.modifiers()
		p.separated("|", func() { c.Types = append(c.Types, p.typ()) })
		c.Name = p.ident()
	})
	c.Body = p.block()
	c.Span = p.spanFrom(start)
	return c
}
