package syntax

import "tickwerk/engines/problem"

func (p *parser) compilationUnit() {
	if p.kindAt(p.skipAnnotations(0)) == "package" {
		p.part(func() {
			p.annotations()
			p.next()
			p.separated(".", func() { p.file.Package = append(p.file.Package, p.ident()) })
			p.semicolon()
		})
	}
	astray := false // inside a run of code that belongs in a class
	for !p.at(endOfFile) {
		p.part(func() {
			switch {
			case p.accept(";"):
			case p.at("import"):
				p.importLine()
			case p.startsClass(p.skipModifiers(p.i)):
				astray = false
				doc, start := p.doc(), p.tok.Start
				p.file.Classes = append(p.file.Classes, p.class(doc, start, p.modifiers()))
			case astray:
				panic(abandon{})
			default:
				astray = true
				p.diagnoseTopLevel()
			}
		})
	}
}

func (p *parser) diagnoseTopLevel() {
	start := p.tok.Start
	p.seek(p.skipModifiers(p.i))
	switch {
	case p.at("}"):
		p.fail(p.tok.Start, problem.New("java.syntax.extra-brace"))
	case p.at("package"):
		p.fail(start, problem.New("java.syntax.late-package"))
	case p.atWord("module") || p.atWord("open") && p.token(p.i+1).text == "module":
		p.fail(start, problem.New("java.syntax.module"))
	case p.at(name) && (p.peek(1) == "extends" || p.peek(1) == "implements" || p.peek(1) == "{"):
		p.fail(p.tok.Start, problem.New("java.syntax.expected", "class", p.found()))
	}
	p.fail(start, problem.New("java.syntax.outside-class"))
}

func (p *parser) importLine() {
	start := p.tok.Start
	if len(p.file.Classes) > 0 {
		p.fail(start, problem.New("java.syntax.late-import"))
	}
	p.next()
	line := &Import{Static: p.accept("static"), Path: []*Ident{p.ident()}}
	for p.expect("."); ; {
		if line.Wildcard = p.accept("*"); line.Wildcard {
			break
		}
		if line.Path = append(line.Path, p.ident()); !p.accept(".") {
			break
		}
	}
	p.semicolon()
	line.Span = p.spanFrom(start)
	p.file.Imports = append(p.file.Imports, line)
}

// doc returns the comments above the token at hand.
func (p *reader) doc() Span { return Span{p.tok.comments, p.tok.Start} }

// class reads a class declaration from its keyword on.
func (p *parser) class(doc Span, start Pos, modifiers Modifiers) *ClassDecl {
	c := &ClassDecl{Doc: doc, Modifiers: modifiers}
	switch p.tok.kind {
	case "interface":
		c.Kind = Interface
	case "enum":
		c.Kind = Enum
	case name:
		c.Kind = Record
	case "@":
		c.Kind = AnnotationInterface
		p.next()
	}
	p.next()
	c.Name = p.className()
	if !p.attempt(func() { p.classHead(c) }) {
		for !p.at("{") && !p.at(endOfFile) {
			p.next()
		}
		p.lastFail = p.i
	}
	p.classBody(c)
	c.Span = p.spanFrom(start)
	return c
}

func (p *reader) className() *Ident {
	id := p.ident()
	switch id.Name {
	case "var", "yield", "record", "sealed", "permits":
		p.report(id.Start, problem.New("java.syntax.keyword-name", id.Name))
	}
	return id
}

func (p *parser) classHead(c *ClassDecl) {
	if c.Kind != Enum && c.Kind != AnnotationInterface {
		c.TypeParams = p.typeParams()
	}
	if c.Kind == Record {
		c.Components = p.params()
	}
	if c.Kind == Class && p.accept("extends") {
		if c.Extends = p.classType(); p.at(",") {
			p.fail(p.tok.Start, problem.New("java.syntax.several-superclasses"))
		}
	}
	if c.Kind == Interface && p.accept("extends") || c.Kind != Interface && c.Kind != AnnotationInterface && p.accept("implements") {
		c.Implements = p.classTypes(",")
	}
	if p.atWord("permits") && (c.Kind == Class || c.Kind == Interface) {
		p.next()
		c.Permits = p.classTypes(",")
	}
	switch {
	case p.at("("):
		p.fail(p.tok.Start, problem.New("java.syntax.class-parentheses"))
	case p.at(name) && p.peek(-1) == name && !p.startsLine(p.i):
		p.fail(p.tok.Start, problem.New("java.syntax.space-in-name", p.token(p.i-1).text, p.tok.text))
	case !p.at("{") && !p.startsLine(p.i):
		p.expect("{")
	}
}

// anonymousClass reads the body after new or an enum constant, if there is one.
func (p *parser) anonymousClass() *ClassDecl {
	if !p.at("{") {
		return nil
	}
	c := &ClassDecl{}
	p.classBody(c)
	c.Span = c.Body
	return c
}

func (p *parser) classBody(c *ClassDecl) {
	start, inLabel := p.tok.Start, p.inLabel
	open := p.openBrace()
	p.enter()
	p.inLabel = false
	if c.Kind == Enum {
		p.part(func() { p.enumConstants(c) })
	}
	astray := false // inside a run of statements that belong in a method
	for !p.at("}") && !p.at(endOfFile) {
		p.part(func() {
			switch {
			case p.accept(";"):
			case !p.startsStatementOnly(c):
				astray = false
				c.Members = append(c.Members, p.member(c))
			case astray:
				panic(abandon{})
			default:
				astray = true
				p.fail(p.tok.Start, problem.New("java.syntax.outside-method"))
			}
		})
	}
	p.closeBrace(open)
	p.inLabel = inLabel
	p.leave()
	c.Body = p.spanFrom(start)
}

func (p *parser) enumConstants(c *ClassDecl) {
	if p.at(",") && (p.peek(1) == ";" || p.peek(1) == "}") {
		p.next()
	}
	for !p.at(";") && !p.at("}") && !p.at(endOfFile) && (p.at(name) || p.at("@") || !p.startsLine(p.i)) {
		start := p.tok.Start
		constant := &EnumConstant{Annotations: p.annotations(), Name: p.ident()}
		if p.at("(") {
			constant.Args = p.args()
		}
		constant.Body = p.anonymousClass()
		constant.Span = p.spanFrom(start)
		c.Constants = append(c.Constants, constant)
		if p.accept(",") {
			continue
		}
		if next := p.peek(1); !p.at(name) || next != "," && next != ";" && next != "}" && next != "(" {
			break
		}
		p.report(p.end(), problem.New("java.syntax.expected", ",", p.found()))
	}
	if !p.at("}") && !p.at(endOfFile) {
		if !p.at(";") {
			p.gaps = append(p.gaps, p.end()) // It may as well be the brace that is missing.
		}
		p.semicolon()
	}
}
