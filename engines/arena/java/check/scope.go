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

	kept *types.Field // holds the value of a snippet's variable; see [Variables]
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

// resolver says what names and types mean at one place in a class, and who may use what.
// It is all that a declaration needs. Code needs an [env].
type resolver struct {
	builder
	class *class
	scope *scope
}

// inMember reports whether one of the links inside the current member matches.
func (r *resolver) inMember(match func(*scope) bool) bool {
	for s := r.scope; s != nil && !s.isMember; s = s.parent {
		r.checker.budget.Spend(1)
		if match(s) {
			return true
		}
	}
	return false
}

// newLocal makes a variable, without bringing it into scope.
func (r *resolver) newLocal(name *syntax.Ident, m syntax.Modifiers, t types.Type) *local {
	if r.inMember(func(s *scope) bool { return s.local != nil && s.name == name.Name }) {
		r.unit.report(name, "java.check.duplicate-variable", name.Name)
	}
	r.checkAnnotations(m, false)
	return &local{Local: &types.Local{Flags: r.unit.modifiers(m, syntax.Final, name), Name: name.Name, Type: t, Pos: r.unit.start(name)}}
}

func (r *resolver) bring(locals ...*local) {
	for _, l := range locals {
		r.scope = &scope{parent: r.scope, name: l.Name, local: l}
	}
}

func (r *resolver) declareParam(p *syntax.Param, t types.Type) *types.Local {
	l := r.newLocal(p.Name, p.Modifiers, t)
	r.bring(l)
	return l.Local
}

func this(c *types.Class, pos types.Pos) tree.Expr {
	return &tree.This{Typed: tree.Typed{T: c, Pos: pos}, Class: c}
}

// enclosing walks to the innermost class that matches. The walk's scope is nil if there is none.
func (r *resolver) enclosing(match func(*types.Class) bool) walk {
	w := walk{scope: r.scope}
	for ; w.scope != nil && (w.class == nil || !match(w.class.Class)); w.next() {
		r.checker.budget.Spend(1)
	}
	return w
}

// inOrphan reports whether a name might be inherited from a supertype that could not be resolved.
func (r *resolver) inOrphan() bool {
	found := r.enclosing(func(c *types.Class) bool { return infer.IsOrphan(c) }).scope != nil
	if found {
		r.checker.errors++
	}
	return found
}
