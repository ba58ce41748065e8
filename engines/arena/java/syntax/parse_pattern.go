package syntax

import "tickwerk/engines/problem"

func (p *exprParser) instanceOf(x Expr) Expr {
	test := &InstanceOf{X: x}
	if after := p.skipType(p.i); p.skipModifiers(p.i) > p.skipAnnotations(p.i) || after > 0 && (p.kindAt(after) == name || p.kindAt(after) == "(") {
		test.Pattern = p.pattern()
		test.Type = test.Pattern.Type
	} else {
		test.Type = p.typ()
	}
	test.Span = p.spanFrom(x.Range().Start)
	return test
}

func (p *exprParser) pattern() *Pattern {
	start := p.tok.Start
	p.enter()
	modifiers := p.modifiers()
	pattern := &Pattern{Type: p.localType()}
	switch {
	case p.accept("("):
		if !p.at(")") {
			p.separated(",", func() { pattern.Parts = append(pattern.Parts, p.pattern()) })
		}
		p.closing(")")
	case p.at(",") || p.at(")") || p.atWord("when") && p.peek(1).startsOperand() && p.token(p.i+1).text != "when":
		p.fail(p.end(), problem.New("java.syntax.pattern-name", abridged(p.file.Slice(pattern.Type))))
	default:
		pattern.Binding = &Param{Modifiers: modifiers, Type: pattern.Type, Name: p.ident()}
		pattern.Binding.Span = p.spanFrom(start)
	}
	p.leave()
	pattern.Span = p.spanFrom(start)
	return pattern
}

func (p *exprParser) caseLabels(c *Case) {
	if c.Default = p.accept("default"); !c.Default {
		p.next()
		p.inLabel = true
		p.separated(",", func() { p.caseLabel(c) })
		if p.atWord("when") {
			if c.Pattern == nil {
				p.fail(p.tok.Start, problem.New("java.syntax.guard-without-pattern"))
			}
			p.next()
			c.Guard = p.expr()
		}
		p.inLabel = false
	}
	if !p.at("->") && !p.at(":") {
		p.expect(":")
	}
}

// caseLabel reads one entry of a case. Constants can share a case, and so can null and default, but nothing else (JLS 14.11.1).
func (p *exprParser) caseLabel(c *Case) {
	start, isPattern := p.tok.Start, p.startsPattern()
	afterNull := len(c.Labels) == 1 && IsNull(c.Labels[0])
	switch {
	case p.at("default") && afterNull && !c.Default:
		p.next()
		c.Default = true
	case c.Pattern != nil || isPattern && len(c.Labels) > 0:
		p.fail(start, problem.New("java.syntax.pattern-in-list"))
	case isPattern:
		c.Pattern = p.pattern()
	case p.at("default") || afterNull || len(c.Labels) > 0 && p.at(literal) && IsNull(p.tok.value):
		p.fail(start, problem.New("java.syntax.null-in-list"))
	default:
		c.Labels = append(c.Labels, p.conditional())
	}
}

// IsNull reports whether x is the literal null.
func IsNull(x Expr) bool {
	l, ok := x.(*Literal)
	return ok && l.Kind == NullLit
}
