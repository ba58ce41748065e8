package check

import (
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// env is a place in the code of a method, an initialiser or a lambda. It checks the expressions there.
type env struct {
	resolver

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

func (e *env) emit(s tree.Stmt) { *e.out = append(*e.out, s) }

// collect returns the statements that check emits, which have a scope of their own.
func (e *env) collect(check func()) []tree.Stmt {
	var stmts []tree.Stmt
	scope, out, hoisted := e.scope, e.out, e.hoisted
	e.out = &stmts
	check()
	e.scope, e.out, e.hoisted = scope, out, hoisted
	return stmts
}

// temporary declares an unnamed variable and returns it.
func (e *env) temporary(t types.Type, init tree.Expr) *types.Local {
	l := &types.Local{Type: t}
	e.emit(&tree.Declare{Var: l, Init: init})
	return l
}

// within runs check with j as the innermost jump.
func (e *env) within(j *jump, check func()) {
	j.parent, e.jumps = e.jumps, j
	check()
	e.jumps = j.parent
}
