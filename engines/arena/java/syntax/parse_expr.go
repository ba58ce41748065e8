package syntax

import "tickwerk/engines/problem"

func (p *exprParser) expr() Expr {
	x := p.conditional()
	op, size := p.assignment()
	if size == 0 {
		return x
	}
	a := &Assign{Op: op, OpPos: p.tok.Start, X: x}
	p.seek(p.i + size)
	p.link()
	a.Y = p.expr()
	p.unlink()
	a.Span = p.spanFrom(x.Range().Start)
	return a
}

// nested reads an expression inside brackets.
func (p *exprParser) nested() Expr {
	inLabel := p.inLabel
	p.enter()
	p.inLabel = false
	x := p.expr()
	p.inLabel = inLabel
	p.leave()
	return x
}

// greaterSigns counts the touching ">" at hand, up to three, and tells whether a "=" touches them.
func (p *cursor) greaterSigns() (count int, equals bool) {
	for count = 1; count < 3 && p.touches(p.i+count, ">"); {
		count++
	}
	return count, p.touches(p.i+count, "=")
}

// assignment returns the assignment operator at hand and the number of its tokens, which is 0 for none.
func (p *exprParser) assignment() (op Op, size int) {
	switch k := p.tok.kind; k {
	case "=":
		return NoOp, 1
	case "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=":
		op, _ = k[:len(k)-1].binary()
		return op, 1
	case ">":
		if count, equals := p.greaterSigns(); count > 1 && equals {
			return Shr + Op(count-2), count + 1
		}
	}
	return NoOp, 0
}

const comparison = 7 // the precedence of < and instanceof

// binary returns the operator that k spells and its precedence, which is 0 for none.
func (k kind) binary() (Op, int) {
	switch k {
	case "||":
		return OrOr, 1
	case "&&":
		return AndAnd, 2
	case "|":
		return Or, 3
	case "^":
		return Xor, 4
	case "&":
		return And, 5
	case "==":
		return Eq, 6
	case "!=":
		return Ne, 6
	case "<":
		return Lt, comparison
	case "<=":
		return Le, comparison
	case "instanceof":
		return NoOp, comparison
	case "<<":
		return Shl, 8
	case "+":
		return Add, 9
	case "-":
		return Sub, 9
	case "*":
		return Mul, 10
	case "/":
		return Div, 10
	case "%":
		return Rem, 10
	}
	return NoOp, 0
}

// operator is binary for the tokens at hand, and also returns their number.
func (p *cursor) operator() (op Op, precedence, size int) {
	if !p.at(">") {
		op, precedence = p.tok.kind.binary()
		return op, precedence, 1
	}
	switch count, equals := p.greaterSigns(); {
	case count == 1 && equals:
		return Ge, comparison, 2
	case count == 1:
		return Gt, comparison, 1
	case !equals:
		return Shr + Op(count-2), comparison + 1, count
	}
	return NoOp, 0, 0
}

func (p *exprParser) conditional() Expr {
	cond := p.binary(1)
	if !p.accept("?") {
		return cond
	}
	c := &Conditional{Cond: cond, Then: p.nested()}
	p.expect(":")
	p.link()
	c.Else = p.conditional()
	p.unlink()
	c.Span = p.spanFrom(cond.Range().Start)
	return c
}

// binary reads operands joined by operators of at least the given precedence.
func (p *exprParser) binary(lowest int) Expr {
	start := p.tok.Start
	x := p.unary()
	for {
		op, precedence, size := p.operator()
		if precedence < lowest {
			return x
		}
		opPos := p.tok.Start
		p.seek(p.i + size)
		if op == NoOp {
			x = p.instanceOf(x)
			continue
		}
		p.link()
		y := p.binary(precedence + 1)
		p.unlink()
		x = &Binary{p.spanFrom(start), op, opPos, x, y}
	}
}

func (k kind) prefix() Op {
	switch k {
	case "+":
		return Add
	case "-":
		return Sub
	case "!":
		return Not
	case "~":
		return Complement
	case "++":
		return Inc
	case "--":
		return Dec
	}
	return NoOp
}

func (p *exprParser) unary() Expr {
	start := p.tok.Start
	switch op := p.tok.kind.prefix(); {
	case op == Sub && p.token(p.i+1).needsMinus:
		value := *p.token(p.i + 1).value
		p.seek(p.i + 2)
		value.Span = p.spanFrom(start)
		return &value
	case op != NoOp:
		p.next()
		p.enter()
		x := p.unary()
		p.leave()
		return &Unary{Span: p.spanFrom(start), Op: op, X: x}
	case p.startsLambda():
		return p.lambda()
	case p.at("(") && p.startsCast():
		return p.cast()
	}
	x := p.selectors(p.primary())
	for p.at("++") || p.at("--") {
		op := p.tok.kind.prefix()
		p.next()
		x = &Unary{Span: p.spanFrom(start), Op: op, Postfix: true, X: x}
	}
	return x
}

func (p *exprParser) cast() Expr {
	start := p.tok.Start
	p.next()
	p.enter()
	c := &Cast{Type: p.typ()}
	if p.accept("&") {
		c.Extra = p.classTypes("&")
	}
	p.expect(")")
	c.X = p.unary()
	p.leave()
	c.Span = p.spanFrom(start)
	return c
}

func (p *exprParser) startsLambda() bool {
	if p.inLabel {
		return false
	}
	return p.at(name) && p.peek(1) == "->" || p.at("(") && p.tok.partner > 0 && p.kindAt(int(p.tok.partner)+1) == "->"
}

func (p *exprParser) lambda() Expr {
	start := p.tok.Start
	l := &Lambda{Params: p.lambdaParams()}
	p.expect("->")
	if p.at("{") {
		l.Body = p.outer.block()
	} else {
		l.Body = p.nested()
	}
	l.Span = p.spanFrom(start)
	return l
}

func (p *exprParser) lambdaParams() (params []*Param) {
	untyped := func() {
		id := p.ident()
		params = append(params, &Param{Span: id.Span, Name: id})
	}
	if !p.accept("(") {
		untyped()
		return params
	}
	if p.accept(")") {
		return nil
	}
	p.separated(",", func() {
		if next := p.peek(1); next == "," || next == ")" {
			untyped()
		} else {
			params = p.appendParam(params, p.localType)
		}
	})
	_, allVar := params[0].Type.(*VarType)
	for _, param := range params {
		if _, isVar := param.Type.(*VarType); isVar != allVar || (param.Type == nil) != (params[0].Type == nil) {
			p.report(param.Start, problem.New("java.syntax.mixed-parameters"))
		}
	}
	p.expect(")")
	return params
}
