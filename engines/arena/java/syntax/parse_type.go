package syntax

import "tickwerk/engines/problem"

// typ reads the type of a variable, an element or a cast.
func (p *typeParser) typ() Type {
	t := p.resultType()
	p.refuseVoid(t)
	return t
}

func (p *typeParser) refuseVoid(t Type) {
	if primitive, ok := t.(*PrimitiveType); ok && primitive.Kind == Void {
		p.report(primitive.Start, problem.New("java.syntax.void-variable"))
	}
}

// resultType reads a type or void.
func (p *typeParser) resultType() Type { return p.dims(p.elementType()) }

// localType reads a type or var.
func (p *typeParser) localType() Type {
	if p.atWord("var") && p.peek(1) != "." {
		p.next()
		return p.dims(&VarType{p.token(p.i - 1).Span})
	}
	return p.typ()
}

func (p *typeParser) elementType() Type {
	p.outer.annotations()
	if kind, ok := p.tok.kind.primitive(); ok {
		p.next()
		return &PrimitiveType{p.token(p.i - 1).Span, kind}
	}
	return p.classType()
}

// dims wraps elem in one array type for each "[]" that follows.
func (p *typeParser) dims(elem Type) Type {
	for p.kindAt(p.skipAnnotations(p.i)) == "[" && p.kindAt(p.skipAnnotations(p.i)+1) == "]" {
		if _, isVar := elem.(*VarType); isVar {
			p.report(elem.Range().Start, problem.New("java.syntax.var-array"))
		}
		p.refuseVoid(elem)
		p.outer.annotations()
		p.seek(p.i + 2)
		elem = &ArrayType{p.spanFrom(elem.Range().Start), elem}
	}
	return elem
}

func (p *typeParser) classType() *ClassType {
	t := p.classTypeOrDiamond()
	if t.Diamond {
		p.report(t.End-2, problem.New("java.syntax.diamond"))
	}
	return t
}

func (p *typeParser) classTypeOrDiamond() *ClassType {
	p.outer.annotations()
	if !p.at(name) {
		p.failExpecting(problem.New("java.syntax.expected-type", p.found()))
	}
	if p.atWord("var") && p.peek(1) != "." {
		p.report(p.tok.Start, problem.New("java.syntax.var-place"))
	}
	start := p.tok.Start
	var t *ClassType
	for {
		t = &ClassType{Outer: t, Name: p.ident()}
		if p.at("<") && p.peek(1) == ">" {
			t.Diamond = true
			p.seek(p.i + 2)
		} else {
			t.Args = p.typeArgs()
		}
		t.Span = p.spanFrom(start)
		if t.Diamond || !p.at(".") || p.peek(1) != name && p.peek(1) != "@" {
			return t
		}
		p.next()
		p.outer.annotations()
	}
}

func (p *typeParser) classTypes(separator kind) (types []*ClassType) {
	p.separated(separator, func() { types = append(types, p.classType()) })
	return types
}

// typeArgs reads "<A, B>" if it is there.
func (p *typeParser) typeArgs() (args []Type) {
	if !p.accept("<") {
		return nil
	}
	p.enter()
	p.separated(",", func() { args = append(args, p.typeArg()) })
	p.expect(">")
	p.leave()
	return args
}

func (p *typeParser) typeArg() Type {
	p.outer.annotations()
	start := p.tok.Start
	if !p.accept("?") {
		return p.typ()
	}
	wildcard := &WildcardType{Super: p.at("super")}
	if p.accept("extends") || p.accept("super") {
		wildcard.Bound = p.typ()
	}
	wildcard.Span = p.spanFrom(start)
	return wildcard
}

// typeParams reads "<T, U extends V>" if it is there.
func (p *typeParser) typeParams() (params []*TypeParam) {
	if !p.accept("<") {
		return nil
	}
	p.separated(",", func() {
		p.outer.annotations()
		param := &TypeParam{Name: p.className()}
		if p.accept("extends") {
			param.Bounds = p.classTypes("&")
		}
		param.Span = p.spanFrom(param.Name.Start)
		params = append(params, param)
	})
	p.expect(">")
	return params
}
