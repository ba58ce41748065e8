package syntax

import "tickwerk/engines/problem"

func (p *exprParser) modifiers() (m Modifiers) {
	for {
		m.Annotations = append(m.Annotations, p.annotations()...)
		flag, size := p.modifierAt(p.i)
		if flag == 0 {
			return m
		}
		if m.Flags&flag != 0 {
			p.report(p.tok.Start, problem.New("java.syntax.repeated-modifier", flag))
		}
		m.Flags |= flag
		p.seek(p.i + size)
	}
}

// modifierAt returns the modifier at index i, or 0, and the number of its tokens.
func (p *cursor) modifierAt(i int) (flag Flags, size int) {
	switch t := p.token(i); {
	case t.text == "sealed":
		flag, size = Sealed, 1
	case t.text == "non" && p.touches(i+1, "-") && p.touches(i+2, name) && p.token(i+2).text == "sealed":
		flag, size = NonSealed, 3
	case t.kind == name, t.kind == "synchronized" && p.kindAt(i+1) == "(":
		return 0, 0
	case t.kind == "default" && (p.kindAt(i+1) == ":" || p.kindAt(i+1) == "->"):
		return 0, 0
	default:
		return t.kind.flag(), 1
	}
	if next := p.kindAt(i + size); next == "class" || next == "interface" || next == "@" || next.flag() != 0 {
		return flag, size
	}
	return 0, 0
}

func (p *exprParser) annotations() (list []*Annotation) {
	for p.at("@") && p.peek(1) != "interface" {
		list = append(list, p.annotation())
	}
	return list
}

func (p *exprParser) annotation() *Annotation {
	start := p.tok.Start
	p.next()
	a := &Annotation{}
	p.separated(".", func() {
		a.Type = &ClassType{Outer: a.Type, Name: p.ident()}
		a.Type.Span = p.spanFrom(start + 1)
	})
	if p.accept("(") && !p.accept(")") {
		p.separated(",", func() {
			arg := &AnnotationArg{}
			if p.at(name) && p.peek(1) == "=" {
				arg.Name = p.ident()
				p.next()
			}
			arg.Value = p.annotationValue()
			a.Args = append(a.Args, arg)
		})
		p.closing(")")
	}
	a.Span = p.spanFrom(start)
	return a
}

func (p *exprParser) annotationValue() (value Expr) {
	p.enter()
	switch {
	case p.at("@"):
		value = p.annotation()
	case p.at("{"):
		value = p.arrayInit(p.annotationValue)
	default:
		value = p.conditional()
	}
	p.leave()
	return value
}
