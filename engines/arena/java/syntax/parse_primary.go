package syntax

import "tickwerk/engines/problem"

func (p *exprParser) primary() Expr {
	t := p.tok
	switch t.kind {
	case name:
		if p.peek(1) == "(" {
			return p.call(t.Start, nil, nil)
		}
		if p.startsTypeOperand() {
			return p.typeOperand()
		}
		p.diagnoseMissingNew()
		return p.ident()
	case literal:
		if t.needsMinus {
			code := problem.Code("java.syntax.int-range")
			if t.value.Kind == LongLit {
				code = "java.syntax.long-range"
			}
			p.report(t.Start, problem.New(code, p.found()))
		}
		p.next()
		return t.value
	case "(":
		p.next()
		x := p.nested()
		p.closing(")")
		return &Paren{p.spanFrom(t.Start), x}
	case "this", "super":
		return p.self(t.Start, nil)
	case "new":
		return p.creation(t.Start, nil)
	case "switch":
		p.enter()
		x := &SwitchExpr{Tag: p.condition()}
		p.leave()
		x.Cases = p.outer.cases(true)
		x.Span = p.spanFrom(t.Start)
		return x
	}
	if (t.kind.isPrimitive() || t.kind == "@") && p.startsTypeOperand() {
		return p.typeOperand()
	}
	p.diagnoseOperand()
	return nil
}

// diagnoseMissingNew catches "ArrayList<String>()", which cannot be two comparisons.
func (p *exprParser) diagnoseMissingNew() {
	if p.peek(1) != "<" {
		return
	}
	after := p.skipType(p.i)
	if p.peek(2) == ">" {
		after = p.i + 3
	}
	if after > 0 && p.kindAt(after) == "(" && p.kindAt(after+1) == ")" {
		p.fail(p.tok.Start, problem.New("java.syntax.missing-new", p.tok.text))
	}
}

func (p *exprParser) typeOperand() Expr {
	start := p.tok.Start
	typ := p.resultType()
	if p.at("::") {
		return p.methodRef(start, &MethodRef{Type: typ})
	}
	p.expect(".")
	if qualifier, ok := typ.(*ClassType); ok && (p.at("this") || p.at("super")) {
		return p.self(start, qualifier)
	}
	p.expect("class")
	return &ClassLit{p.spanFrom(start), typ}
}

// self reads this or super.
func (p *exprParser) self(start Pos, qualifier *ClassType) Expr {
	if p.peek(1) == "(" {
		p.fail(p.tok.Start, problem.New("java.syntax.constructor-call", p.tok.kind))
	}
	if p.accept("this") {
		return &This{p.spanFrom(start), qualifier}
	}
	p.next()
	if !p.at("::") && (!p.at(".") || p.peek(1) != name && p.peek(1) != "<" || p.startsConstructorCall(p.i+1)) {
		p.fail(p.end(), problem.New("java.syntax.super-alone"))
	}
	return &Super{p.spanFrom(start), qualifier}
}

// selectors reads the fields, calls and indices that follow x.
func (p *exprParser) selectors(x Expr) Expr {
	start := x.Range().Start
	for {
		switch {
		case p.at(".") && !p.startsConstructorCall(p.i+1):
			p.next()
			x = p.afterDot(start, x)
		case p.accept("["):
			index := p.nested()
			p.closing("]")
			x = &Index{p.spanFrom(start), x, index}
		case p.at("::"):
			x = p.methodRef(start, &MethodRef{X: x})
		default:
			return x
		}
	}
}

func (p *exprParser) afterDot(start Pos, x Expr) Expr {
	switch {
	case p.at("new"):
		return p.creation(start, x)
	case p.at("<") || p.peek(1) == "(":
		return p.call(start, x, p.typeArgs())
	}
	field := p.ident()
	return &Select{p.spanFrom(start), x, field}
}

func (p *exprParser) call(start Pos, x Expr, typeArgs []Type) Expr {
	c := &Call{X: x, TypeArgs: typeArgs, Name: p.ident(), Args: p.args()}
	c.Span = p.spanFrom(start)
	return c
}

func (p *exprParser) args() (args []Expr) {
	p.expect("(")
	if !p.at(")") && !p.at(";") && !p.at("}") {
		p.separated(",", func() {
			if (p.peek(1) == name || p.peek(1) == literal) && (p.tok.kind.isPrimitive() || p.atWord("String")) {
				p.fail(p.tok.Start, problem.New("java.syntax.type-in-call", p.found()))
			}
			args = append(args, p.nested())
		})
	}
	p.closing(")")
	return args
}

func (p *exprParser) methodRef(start Pos, ref *MethodRef) Expr {
	p.next()
	ref.TypeArgs = p.typeArgs()
	if p.accept("new") {
		ref.Name = &Ident{p.token(p.i - 1).Span, "new"}
	} else {
		ref.Name = p.ident()
	}
	ref.Span = p.spanFrom(start)
	return ref
}

// creation reads from new on.
func (p *exprParser) creation(start Pos, outer Expr) Expr {
	p.next()
	n := &New{Outer: outer, TypeArgs: p.typeArgs()}
	if outer == nil && p.kindAt(p.skipAnnotations(p.i)).isPrimitive() {
		return p.newArray(start, p.elementType())
	}
	n.Type = p.classTypeOrDiamond()
	if outer == nil && p.kindAt(p.skipAnnotations(p.i)) == "[" {
		if n.Type.Diamond {
			p.report(n.Type.End-2, problem.New("java.syntax.diamond"))
		}
		return p.newArray(start, n.Type)
	}
	if !p.at("(") {
		p.fail(p.end(), problem.New("java.syntax.missing-parentheses", abridged(p.file.Slice(n.Type))))
	}
	n.Args = p.args()
	n.Body = p.outer.anonymousClass()
	n.Span = p.spanFrom(start)
	return n
}

func (p *exprParser) newArray(start Pos, elem Type) Expr {
	p.refuseVoid(elem)
	array := &NewArray{}
	for p.annotations(); p.at("[") && p.peek(1) != "]"; p.annotations() {
		p.next()
		array.Dims = append(array.Dims, p.nested())
		p.closing("]")
		elem = &ArrayType{p.spanFrom(elem.Range().Start), elem}
	}
	var isArray bool
	array.Type, isArray = p.dims(elem).(*ArrayType)
	if !isArray || p.at("[") || p.at("{") == (array.Dims != nil) {
		p.fail(start, problem.New("java.syntax.new-array"))
	}
	if p.at("{") {
		array.Init = p.arrayInit(p.initialValue)
	}
	array.Span = p.spanFrom(start)
	return array
}
