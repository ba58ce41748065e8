package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/flow"
	"tickwerk/engines/arena/java/internal/budget"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/problem"
)

// Snippet is a line of a code pad, checked as if it were the body of a method of Owner.
//
// Unless Type is void, Method returns what println would print of the value. For an
// array, a space and its elements follow.
type Snippet struct {
	Owner     *types.Class
	Method    *types.Method
	Type      types.Type
	Variables *Variables // those that it was given, and those that it declares
}

// Variables are the variables that snippets have declared, the latest first. Each is a static field of
// a class that was made up for its snippet, so it keeps its value from one call to the next. Nil is none.
type Variables struct {
	earlier *Variables
	local   *local
}

// around returns a scope with the variables in it.
func (v *Variables) around(outer *scope) *scope {
	if v == nil {
		return outer
	}
	return &scope{parent: v.earlier.around(outer), name: v.local.Name, local: v.local}
}

// Snippet checks more code for a program that has no errors. It changes no class of the program.
func (p *Program) Snippet(owner *types.Class, parsed *syntax.Snippet, known *Variables) (*Snippet, *problem.Problem) {
	c, home := classOf(p.Classes[0]).unit.checker, classOf(owner)
	*c.budget, c.headerDepth, c.later = budget.Budget{IsBounded: true}, 0, nil
	file := *parsed.File
	if home.unit.checker == c {
		file.Imports = slices.Concat(home.unit.file.Imports, file.Imports)
	}
	u, s := c.newUnit(&file, ""), &Snippet{Owner: owner, Type: types.Void, Variables: known}
	errors := c.errors
	s.check(u, home, parsed)
	if err := p.failureOf(u); err != nil {
		return nil, problem.From(err)
	}
	if len(u.lacks) > 0 && c.errors > errors { // System.in alone is no error, since the host may serve it
		return nil, problem.New("java.run.unavailable", u.lacks[len(u.lacks)-1].name)
	}
	return s, nil
}

// failureOf returns the first error of a snippet, or of a file that it leads to and the program itself does not need.
func (p *Program) failureOf(snippet *unit) error {
	needed := []*unit{snippet}
	for i := 0; i < len(needed); i++ {
		for _, late := range snippet.checker.reached[len(p.Files):] {
			if needed[i].names(late) && !slices.Contains(needed, late) {
				needed = append(needed, late)
			}
		}
	}
	for _, u := range slices.Backward(needed) {
		if err := u.failure(); err != nil {
			return err
		}
	}
	return nil
}

// names reports whether the file names a class of another. Any name that failed may be one of a broken file.
func (u *unit) names(other *unit) bool {
	for _, t := range u.named {
		if class := types.ClassOf(t); class != nil && classOf(class).unit == other || t == types.Invalid && other.isBroken() {
			return true
		}
	}
	return false
}

func (s *Snippet) check(u *unit, home *class, parsed *syntax.Snippet) {
	c := u.checker
	defer c.reportExhaustion()
	c.current = place{u, syntax.Span{}}
	holder := u.declareTopLevel(parsed.File.Classes[0])
	m := methodOf(holder.Methods()[0])
	m.isChecked, m.body, s.Method = true, &tree.Body{Block: &tree.Block{}}, m.Method
	holder.check()

	e := home.env(s.Variables.around(home.bodyScope).enterMember(false))
	e.checker, e.unit = c, u
	// As in a compact constructor, there is no "return" but the one at the end.
	e.frame = &frame{method: &method{Method: m.Method, decl: &syntax.MethodDecl{Compact: true}}}
	e.handler, e.isAlive = &handler{catches: m.Signature().Throws}, true
	e.out, e.hoisted = &m.body.Block.Stmts, &m.body.Block.Stmts
	checked := len(c.reached)
	for _, stmt := range parsed.Stmts {
		if declaration, ok := stmt.(*syntax.LocalVar); ok {
			s.keep(e, holder, declaration)
		} else {
			e.statementChecker().statements([]syntax.Stmt{stmt})
		}
	}
	if parsed.Value != nil {
		s.finish(e, parsed.Value)
	}
	flow.Check(flowSource{u}, c.budget, holder.Class)
	u.runPostponed()
	for ; checked < len(c.reached); checked++ {
		c.reached[checked].check()
	}
}

// keep declares variables, and moves them into static fields of holder.
func (s *Snippet) keep(e *env, holder *class, n *syntax.LocalVar) {
	for _, v := range n.Vars {
		l := e.statementChecker().localVars(&syntax.LocalVar{Span: n.Span, Modifiers: n.Modifiers, Vars: []*syntax.Declarator{v}})[0]
		f := holder.addField(v.Name, types.Static, l.Type)
		if v.Init != nil {
			typed := e.typed(l.Type, v.Name)
			e.emit(&tree.Evaluate{X: &tree.Assign{Typed: typed, Target: &tree.Field{Typed: typed, Field: f.Field}, Value: read(l.Local, l.Pos)}})
			f.Flags, f.init, f.value, f.isStarted = f.Flags|l.Flags, v.Init, l.value, true
		}
		l.kept, s.Variables = f.Field, &Variables{s.Variables, l}
	}
}

// finish evaluates the last expression, and returns its text unless it is void.
func (s *Snippet) finish(e *env, n syntax.Expr) {
	op := e.settle(e.operand(n), nil)
	if op.typ == types.Void || op.isInvalid() {
		e.emit(&tree.Evaluate{At: e.at(n), X: op.x})
		return
	}
	c, pos := e.checker, e.unit.start(n)
	if s.Type = c.lang("Object"); op.typ != types.Null {
		s.Type = c.infer.Denotable(op.typ, 0)
	}
	value := &types.Local{Type: s.Type, Pos: pos}
	e.emit(&tree.Declare{At: e.at(n), Var: value, Init: c.coerce(op, s.Type)})

	var printedAs types.Type = c.lang("Object")
	array, isArray := types.Erase(s.Type).(*types.Array)
	switch {
	case s.Type == types.Byte || s.Type == types.Short:
		printedAs = types.Int
	case types.IsPrimitive(s.Type) || isArray && array.Elem == types.Char:
		printedAs, isArray = s.Type, false
	}
	var text tree.Expr = callOf(nil, libraryMethod(c.lang("String"), "valueOf", printedAs), pos, read(value, pos))
	if isArray {
		name, arrays := "toString", c.lib.Class("java.util.Arrays")
		if !types.IsPrimitive(array.Elem) {
			name, array = "deepToString", &types.Array{Elem: c.lang("Object")}
		}
		typed := e.typed(c.lang("String"), n)
		space := &tree.Const{Typed: typed, Value: types.Constant{Text: []uint16{' '}}}
		text = &tree.Concat{Typed: typed, Parts: []tree.Expr{text, space, callOf(nil, libraryMethod(arrays, name, array), pos, read(value, pos))}}
	}
	e.emit(&tree.Return{Value: text})
}

// Callable is a method or constructor that can be called by hand.
type Callable struct {
	Member
	Owner     string `json:"owner"` // the class that declares it
	InLibrary bool   `json:"inLibrary,omitempty"`
}

// Methods lists what code in a class can call on its own object: the class's own methods
// in the order of its text, and then those of each supertype.
func (p *Program) Methods(of *types.Class) (list []Callable) {
	c := classOf(p.Classes[0]).unit.checker
	*c.budget = budget.Budget{}
	for _, owner := range of.Ancestors() {
		for _, m := range owner.Methods() {
			isOpen := m.Has(types.Public) || !owner.Has(types.Library) && (owner == of || !m.Has(types.Private))
			if isOpen && !m.Has(types.Unavailable) && slices.Contains(c.methodsOf(of, m.Name), m) {
				list = append(list, Callable{describeMethod(m, m.SignatureIn(of.This())), owner.Name, owner.Has(types.Library)})
			}
		}
	}
	return list
}

// Constructors lists the ways to make an object of one of the user's top-level classes that extend base.
func (p *Program) Constructors(base *types.Class) (list []Callable) {
	for _, class := range p.Classes {
		for _, m := range class.Constructors() {
			if class.Extends(base) && !class.Has(types.Abstract) && !m.Has(types.Private) {
				list = append(list, Callable{Member: describeMethod(m, m.Signature()), Owner: class.Name})
			}
		}
	}
	return list
}
