package check

import (
	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// scope is one link in the chain of what is visible, innermost first. Links never
// change, so a lambda or local class can keep the chain of the place where it stands.
// A link is a variable, a type, the members of a class, or the border of one member.
type scope struct {
	parent *scope
	name   string
	local  *local
	typ    types.Type // a type parameter or a local class
	class  *class

	isMember bool
	isStatic bool // the member has no instance
	isEarly  bool // inside this(…) or super(…), where the instance is not ready
}

// local is the checker's side of a types.Local.
type local struct {
	*types.Local
	value    *tree.Const  // if it is a constant variable
	rethrown []types.Type // what "throw" of this catch parameter can throw, if isCaught
	isCaught bool
	isBuilt  bool // it was last given a String made at run time
}

func (s *scope) enterMember(isStatic bool) *scope {
	return &scope{parent: s, isMember: true, isStatic: isStatic}
}

// walk follows a chain outwards and tracks whether the instance of the class at hand is within reach.
type walk struct {
	*scope
	inStatic, tooEarly bool
}

func (w *walk) next() {
	w.inStatic = w.inStatic || w.isStatic
	w.tooEarly = w.class == nil && w.tooEarly || w.isEarly
	w.scope = w.parent
}

// instanceClass returns the innermost class whose instance is within reach, or nil.
func (s *scope) instanceClass() *types.Class {
	for w := (walk{scope: s}); w.scope != nil && !w.inStatic; w.next() {
		if w.class != nil && !w.tooEarly {
			return w.class.Class
		}
	}
	return nil
}

// env is the place in a file at which the checker stands.
type env struct {
	checker *checker
	unit    *unit
	class   *class
	scope   *scope

	frame   *frame   // the method, initialiser or lambda
	jumps   *jump    // the statements that break, continue and yield can leave
	handler *handler // who deals with exceptions
	isAlive bool     // the next statement can be reached

	out     *[]tree.Stmt // where statements go
	hoisted *[]tree.Stmt // where patterns declare their variables
}

// snapshot returns the present place, for what is checked later.
func (e *env) snapshot() *env {
	saved := *e
	return &saved
}

// inMember reports whether one of the links inside the current member matches.
func (e *env) inMember(match func(*scope) bool) bool {
	for s := e.scope; s != nil && !s.isMember; s = s.parent {
		e.checker.budget.Spend(1)
		if match(s) {
			return true
		}
	}
	return false
}

// newLocal makes a variable, without bringing it into scope.
func (e *env) newLocal(name *syntax.Ident, m syntax.Modifiers, t types.Type) *local {
	if e.inMember(func(s *scope) bool { return s.local != nil && s.name == name.Name }) {
		e.unit.report(name, "java.check.duplicate-variable", name.Name)
	}
	e.checkAnnotations(m, false)
	return &local{Local: &types.Local{Flags: e.unit.modifiers(m, syntax.Final, name), Name: name.Name, Type: t, Pos: e.unit.start(name)}}
}

func (e *env) bring(locals ...*local) {
	for _, l := range locals {
		e.scope = &scope{parent: e.scope, name: l.Name, local: l}
	}
}

func (e *env) declareParam(p *syntax.Param, t types.Type) *types.Local {
	l := e.newLocal(p.Name, p.Modifiers, t)
	e.bring(l)
	return l.Local
}

// instance returns "this" of the class at which w stands, for the use of a member.
func (e *env) instance(w walk, at syntax.Node, member any) tree.Expr {
	switch {
	case w.inStatic && e.frame.missesInstance:
		e.checker.errors++
	case w.inStatic:
		e.frame.missesInstance = true
		e.unit.report(at, "java.check.static-context", member)
	case w.tooEarly:
		e.unit.report(at, "java.check.before-super", member)
	}
	return this(w.class.Class, e.unit.start(at))
}

func this(c *types.Class, pos types.Pos) tree.Expr {
	return &tree.This{Typed: tree.Typed{T: c, Pos: pos}, Class: c}
}

// enclosing walks to the innermost class that matches. The walk's scope is nil if there is none.
func (e *env) enclosing(match func(*types.Class) bool) walk {
	w := walk{scope: e.scope}
	for ; w.scope != nil && (w.class == nil || !match(w.class.Class)); w.next() {
		e.checker.budget.Spend(1)
	}
	return w
}

// inOrphan reports whether a name might be inherited from a supertype that could not be resolved.
func (e *env) inOrphan() bool {
	found := e.enclosing(func(c *types.Class) bool { return infer.IsOrphan(c) }).scope != nil
	if found {
		e.checker.errors++
	}
	return found
}
