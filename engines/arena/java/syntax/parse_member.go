package syntax

import "tickwerk/engines/problem"

func (p *parser) member(c *ClassDecl) Member {
	doc, start := p.doc(), p.tok.Start
	if p.at("{") || p.at("static") && p.peek(1) == "{" {
		init := &Initializer{Static: p.accept("static"), Body: p.block()}
		init.Span = p.spanFrom(start)
		return init
	}
	if p.at("import") {
		p.fail(start, problem.New("java.syntax.late-import"))
	}
	modifiers := p.modifiers()
	if p.startsClass(p.i) {
		return p.class(doc, start, modifiers)
	}
	m := &MethodDecl{Doc: doc, Modifiers: modifiers, TypeParams: p.typeParams()}
	m.Annotations = append(m.Annotations, p.annotations()...)
	isOwnName := c.Name != nil && p.atWord(c.Name.Name)
	switch {
	case isOwnName && c.Kind == Record && p.peek(1) == "{":
		m.Compact = true
	case p.at(name) && p.peek(1) == "(":
		if !isOwnName {
			p.report(p.tok.Start, problem.New("java.syntax.missing-result", p.tok.text))
		}
	case p.at(name) && (p.peek(1) == "=" || p.peek(1) == ";"):
		p.fail(p.tok.Start, problem.New("java.syntax.missing-type", p.tok.text))
	default:
		m.Result = p.resultType()
		if p.at(name) && p.peek(1) == name && p.peek(2) == "(" && !p.startsLine(p.i+1) {
			p.fail(p.token(p.i+1).Start, problem.New("java.syntax.space-in-name", p.tok.text, p.token(p.i+1).text))
		}
		if m.TypeParams == nil && p.peek(1) != "(" && p.peek(1) != "{" {
			p.refuseVoid(m.Result)
			field := &FieldDecl{Doc: doc, Modifiers: modifiers, Vars: p.declarators(m.Result)}
			p.semicolon()
			field.Span = p.spanFrom(start)
			return field
		}
	}
	p.method(c, m)
	m.Span = p.spanFrom(start)
	return m
}

// method reads a method or a constructor from its name on.
func (p *parser) method(c *ClassDecl, m *MethodDecl) {
	m.Name = p.ident()
	if !m.Compact {
		m.Params = p.params()
	}
	if m.Result != nil {
		m.Result = p.dims(m.Result)
	}
	if p.accept("throws") {
		m.Throws = p.classTypes(",")
	}
	if c.Kind == AnnotationInterface && p.accept("default") {
		m.Default = p.annotationValue()
	}
	needsBody := m.Flags&(Abstract|Native) == 0 && c.Kind != Interface && c.Kind != AnnotationInterface
	if needsBody && p.at(";") && p.peek(1) == "{" {
		p.report(p.tok.Start, problem.New("java.syntax.semicolon-before-body"))
		p.next()
	}
	if p.at("{") || needsBody && !p.at(";") {
		m.Body = p.block()
	} else {
		p.semicolon()
	}
}

// params reads a parameter list with its brackets.
func (p *parser) params() (params []*Param) {
	p.header(func() {
		if p.at(")") || p.at("{") {
			return
		}
		p.separated(",", func() {
			if len(params) == 0 && p.skipReceiver() {
				return
			}
			params = p.appendParam(params, p.typ)
		})
		if p.at(";") && p.peek(1) != "{" || p.tok.kind.isPrimitive() || p.at(name) {
			p.expect(",")
		}
	})
	return params
}

// skipReceiver passes a parameter called this, which exists only to carry annotations.
func (p *parser) skipReceiver() bool {
	i := p.skipType(p.i)
	for i >= 0 && p.kindAt(i) == name && p.kindAt(i+1) == "." {
		i += 2
	}
	if i < 0 || p.kindAt(i) != "this" {
		return false
	}
	p.seek(i + 1)
	return true
}

func (p *exprParser) appendParam(params []*Param, typ func() Type) []*Param {
	if n := len(params); n > 0 && params[n-1].Variadic {
		p.report(params[n-1].Start, problem.New("java.syntax.varargs-last"))
	}
	start := p.tok.Start
	param := &Param{Modifiers: p.modifiers()}
	if p.at(name) && (p.peek(1) == "," || p.peek(1) == ")") {
		p.fail(p.tok.Start, problem.New("java.syntax.parameter", p.tok.text))
	}
	param.Type = typ()
	p.annotations()
	if param.Variadic = p.accept("..."); param.Variadic {
		param.Type = &ArrayType{p.spanFrom(param.Type.Range().Start), param.Type}
	}
	param.Name = p.ident()
	if !param.Variadic {
		param.Type = p.dims(param.Type)
	}
	param.Span = p.spanFrom(start)
	return append(params, param)
}

// declarators reads the variables that follow a type.
func (p *stmtParser) declarators(typ Type) (vars []*Declarator) {
	for {
		if p.at("[") {
			p.fail(p.tok.Start, problem.New("java.syntax.array-size"))
		}
		d := &Declarator{Name: p.ident(), Type: p.dims(typ)}
		switch {
		case p.at("["):
			p.fail(p.tok.Start, problem.New("java.syntax.array-size"))
		case p.at(name) && !p.startsLine(p.i) && (p.peek(1) == "=" || p.peek(1) == ";"):
			p.fail(p.tok.Start, problem.New("java.syntax.space-in-name", d.Name.Name, p.tok.text))
		case p.at("=="):
			p.expect("=")
		case p.accept("="):
			d.Init = p.initialValue()
		}
		d.Span = p.spanFrom(d.Name.Start)
		vars = append(vars, d)
		if !p.at(",") || p.peek(1) == literal {
			return vars
		}
		if _, isVar := typ.(*VarType); isVar {
			p.report(p.tok.Start, problem.New("java.syntax.var-several"))
		}
		p.next()
	}
}

func (p *exprParser) initialValue() Expr {
	if p.at("{") {
		return p.arrayInit(p.initialValue)
	}
	return p.expr()
}

func (p *exprParser) arrayInit(element func() Expr) *ArrayInit {
	start, open := p.tok.Start, p.i
	p.enter()
	p.next()
	init := &ArrayInit{}
	if p.at(",") && p.peek(1) == "}" {
		p.next()
	}
	for !p.at("}") {
		init.Elems = append(init.Elems, element())
		if !p.accept(",") {
			break
		}
	}
	if !p.at("}") && !p.at(";") {
		p.expect(",")
	}
	p.closeBrace(open)
	p.leave()
	init.Span = p.spanFrom(start)
	return init
}
