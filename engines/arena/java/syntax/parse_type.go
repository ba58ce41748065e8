package syntax

import "tickwerk/engines/problem"

// typ reads the type of a variable, an element or a cast.
func (p *parser) typ() Type {
	t := p.resultType()
	p.refuseVoid(t)
	return t
}

func (p *parser) refuseVoid(t Type) {
	if primitive, ok := t.(*PrimitiveType); ok && primitive.Kind == Void {
		p.report(primitive.Start, problem.New("java.syntax.void-variable"))
	}
}

// resultType reads a type or void.
func (p *parser) resultType() Type { return p.dims(p.elementType()) }

// localType reads a type or var.
func (p *parser) localType() Type {
	if p.atWord("var") && p.peek(1) != "." {
		p.next()
		return p.dims(&VarType{p.token(p.i - 1).Span})
	}
	return p.typ()
}

func (p *parser) elementType() Type {
	p.annotations()
	if kind, ok := p.tok.kind.primitive(); ok {
		p.next()
		return &PrimitiveType{p.token(p.i - 1).Span, kind}
	}
	return p.classType()
}

// dims wraps elem in one array type for each "[]" that follows.
func (p *parser) dims(elem Type) Type {
	for p.kindAt(p.skipAnnotations(p.i)) == "[" && p.kindAt(p.skipAnnotations(p.i)+1) == "]" {
		if _, isVar := elem.(*VarType); isVar {
			p.report(elem.Range().Start, problem.New("java.syntax.var-array"))
		}
		p.refuseVoid(elem)
		p.annotations()
		p.seek(p.i + 2)
		elem = &ArrayType{p.spanFrom(elem.Range().Start), elem}
	}
	return elem
}

func (p *parser) classType() *ClassType {
	t := p.classTypeOrDiamond()
	if t.Diamond {
		p.report(t.End-2, problem.New("java.syntax.diamond"))
	}
	return t
}

func (p *parser) classTypeOrDiamond() *ClassType {
	p.annotations()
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
		p.annotations()
	}
}

func (p *parser) classTypes(separator kind) (types []*ClassType) {
	p.separated(separator, func() { types = append(types, p.classType()) })
	return types
}

// typeArgs reads "<A, B>" if it is there.
func (p *parser) typeArgs() (args []Type) {
	if !p.accept("<") {
		return nil
	}
	p.enter()
	p.separated(",", func() { args = append(args, p.typeArg()) })
	p.expect(">")
	p.leave()
	return args
}

func (p *parser) typeArg() Type {
	p.annotations()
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
func (p *parser) typeParams() (params []*TypeParam) {
	if !p.accept("<") {
		return nil
	}
	p.separated(",", func() {
		p.annotations()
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

// skipType returns the index after the type that begins at index i, or -1 if none does.
func (p *parser) skipType(i int) int {
	i = p.skipAnnotations(i)
	if p.kindAt(i).isPrimitive() {
		return p.skipDims(i + 1)
	}
	for p.kindAt(i) == name {
		if i++; p.kindAt(i) == "<" {
			if i = p.skipTypeArgs(i); i < 0 {
				break
			}
		}
		after := p.skipAnnotations(i + 1)
		if p.kindAt(i) != "." || p.kindAt(after) != name {
			return p.skipDims(i)
		}
		i = after
	}
	return -1
}

// skipTypeArgs is skipType for the "<" at index i. It takes any balanced run
// of the tokens of types, since no valid expression looks like one with a name after it.
func (p *parser) skipTypeArgs(i int) int {
	open := make([]*token, 0, 8)
	for ; len(open) <= MaxNesting; i++ {
		i = p.skipAnnotations(i)
		if t := p.token(i); t.kind == "<" && !t.isLess {
			open = append(open, t)
		} else if t.kind == ">" && len(open) == 1 {
			return i + 1
		} else if t.kind == ">" {
			open = open[:len(open)-1]
		} else if !t.kind.isPartOfType() {
			break
		}
	}
	for _, t := range open {
		t.isLess = true
	}
	return -1
}

func (p *parser) skipDims(i int) int {
	for {
		open := p.skipAnnotations(i)
		if p.kindAt(open) != "[" || p.kindAt(open+1) != "]" {
			return i
		}
		i = open + 2
	}
}

func (p *parser) skipAnnotations(i int) int {
	for p.kindAt(i) == "@" && p.kindAt(i+1) == name {
		for i += 2; p.kindAt(i) == "." && p.kindAt(i+1) == name; {
			i += 2
		}
		if t := p.token(i); t.kind == "(" && t.partner > 0 {
			i = int(t.partner) + 1
		}
	}
	return i
}
