package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// handler is a try block, a method with its throws clause, or a lambda.
type handler struct {
	parent   *handler
	catches  []types.Type
	isLambda bool     // what it may throw is not known yet
	thrown   []thrown // the checked exceptions that have come this far, one of each type
}

type thrown struct {
	typ types.Type
	at  syntax.Node
}

func (c *checker) isChecked(t types.Type) bool {
	return !c.infer.IsSubtype(t, c.lang("RuntimeException")) && !c.infer.IsSubtype(t, c.lang("Error"))
}

func (c *checker) isCovered(t types.Type, catches []types.Type) bool {
	return slices.ContainsFunc(catches, func(caught types.Type) bool { return c.infer.IsSubtype(t, caught) })
}

// throw notes that an exception can arise here, and reports a checked one that nobody deals with.
func (e *env) throw(t types.Type, at syntax.Node) {
	if !e.checker.isChecked(t) {
		return
	}
	for h := e.handler; h != nil; h = h.parent {
		e.checker.budget.Spend(1 + len(h.thrown))
		if !slices.ContainsFunc(h.thrown, func(earlier thrown) bool { return earlier.typ == t }) {
			h.thrown = append(h.thrown, thrown{t, at})
		}
		if h.isLambda || e.checker.isCovered(t, h.catches) {
			return
		}
	}
	e.unit.report(at, "java.check.unhandled", t)
}

func (e *env) throwStmt(n *syntax.Throw) {
	s := &tree.Throw{At: e.at(n)}
	x := e.value(n.X)
	t := e.throwable(n.X, x.typ)
	if x.local != nil && x.local.isCaught {
		for _, t := range x.local.rethrown {
			e.throw(t, n)
		}
	} else {
		e.throw(t, n)
	}
	s.X = e.checker.coerce(x, e.checker.lang("Throwable"))
	e.emit(s)
	e.isAlive = false
}

func (e *env) tryStmt(n *syntax.Try) {
	s := &tree.Try{At: e.at(n)}
	outside := e.handler
	// The finally block comes first, because one that never ends swallows all exceptions and jumps.
	finallyEnds := true
	if n.Finally != nil {
		s.Finally = e.block(n.Finally)
		if finallyEnds, e.isAlive = e.isAlive, true; !finallyEnds {
			e.handler = &handler{catches: []types.Type{e.checker.lang("Throwable")}}
		}
	}
	e.within(&jump{swallows: !finallyEnds}, func() { e.tryAndCatch(n, s) })
	e.handler, e.isAlive = outside, e.isAlive && finallyEnds
	if s.Catches == nil && s.Finally == nil {
		e.emit(s.Body)
	} else {
		e.emit(s)
	}
}

func (e *env) tryAndCatch(n *syntax.Try, s *tree.Try) {
	h := &handler{parent: e.handler}
	for _, clause := range n.Catches {
		for _, node := range clause.Types {
			h.catches = append(h.catches, e.catchType(node))
		}
	}
	before := e.checker.errors
	e.handler = h
	s.Body = e.withResources(n.Resources, n.Body)
	e.handler = h.parent
	isSound, ends := e.checker.errors == before && !e.frame.isUnsure, e.isAlive

	done := 0
	for _, clause := range n.Catches {
		caught := h.catches[done : done+len(clause.Types)]
		for i, node := range clause.Types {
			e.checkCatchable(node, caught[i], h.catches[:done], slices.Concat(caught[:i], caught[i+1:]))
			if isSound && !e.canArise(caught[i], h) {
				e.unit.report(node, "java.check.never-thrown", caught[i])
			}
		}
		e.isAlive = true
		s.Catches = append(s.Catches, e.catch(clause, caught, e.reaching(h, h.catches[:done], caught)))
		ends, done = ends || e.isAlive, done+len(caught)
	}
	e.isAlive = ends
}

func (e *env) catchType(node syntax.Type) types.Type {
	t := e.throwable(node, e.resolveType(node))
	if _, isVariable := t.(*types.Variable); isVariable {
		e.unit.report(node, "java.check.not-a-class", t)
		return types.Invalid
	}
	return t
}

func (e *env) checkCatchable(at syntax.Node, t types.Type, earlier, beside []types.Type) {
	e.checker.budget.Spend(len(earlier) + len(beside))
	for _, other := range slices.Concat(earlier, beside) {
		if !infer.IsOrphan(t) && !infer.IsOrphan(other) && e.checker.infer.IsSubtype(t, other) {
			e.unit.report(at, "java.check.already-caught", t, other)
			return
		}
	}
}

// canArise reports whether the try block of h can throw something that a catch of t takes.
func (e *env) canArise(t types.Type, h *handler) bool {
	return !e.checker.isChecked(t) || e.checker.infer.IsSubtype(e.checker.lang("Exception"), t) ||
		slices.ContainsFunc(h.thrown, func(other thrown) bool {
			return e.checker.infer.IsSubtype(other.typ, t) || e.checker.infer.IsSubtype(t, other.typ)
		})
}

// reaching returns the checked exceptions of a try block that end up in one catch (JLS 11.2.2).
func (e *env) reaching(h *handler, earlier, caught []types.Type) []types.Type {
	var list []types.Type
	for _, t := range h.thrown {
		for _, c := range caught {
			switch {
			case e.checker.isCovered(t.typ, earlier):
			case e.checker.infer.IsSubtype(t.typ, c):
				list = append(list, t.typ)
			case e.checker.infer.IsSubtype(c, t.typ):
				list = append(list, c)
			}
		}
	}
	return list
}

func (e *env) catch(n *syntax.Catch, caught, reaching []types.Type) *tree.Catch {
	l := e.newLocal(n.Name, n.Modifiers, e.checker.infer.LeastUpper(caught, 0))
	if len(caught) > 1 {
		l.Flags |= types.Final
	}
	l.rethrown, l.isCaught = reaching, !e.checker.assigns(n.Body, l.Name)
	clause := &tree.Catch{Pos: e.unit.start(n), Var: l.Local}
	for _, t := range caught {
		clause.Classes = append(clause.Classes, types.ClassOf(t))
	}
	outside := e.scope
	e.bring(l)
	clause.Body = e.block(n.Body)
	e.scope = outside
	return clause
}

// assigns reports whether a block assigns to a variable of that name.
func (c *checker) assigns(block *syntax.Block, name string) bool {
	found := false
	syntax.Inspect(block, func(n syntax.Node) bool {
		c.budget.Spend(1)
		if assign, ok := n.(*syntax.Assign); ok {
			target, ok := unparen(assign.X).(*syntax.Ident)
			found = found || ok && target.Name == name
		}
		return !found
	})
	return found
}

// withResources checks the resources and the body of a try, and wraps the body in code that closes each.
func (e *env) withResources(resources []syntax.Node, body *syntax.Block) *tree.Block {
	if len(resources) == 0 {
		return e.block(body)
	}
	e.checker.budget.Descend()
	stmts := e.collect(func() {
		node := resources[0]
		var resource *types.Local
		if decl, ok := node.(*syntax.LocalVar); ok {
			resource = e.localVars(decl)[0].Local
			resource.Flags |= types.Final
		} else {
			x := e.value(node.(syntax.Expr))
			resource = e.temporary(x.typ, e.checker.coerce(x, x.typ))
		}
		closeIt := e.closer(resource, node)
		e.closeAfter(e.withResources(resources[1:], body), resource, closeIt)
	})
	e.checker.budget.Ascend()
	return &tree.Block{Stmts: stmts}
}

// closer checks that a resource can be closed, and returns the statement that does so.
func (e *env) closer(resource *types.Local, at syntax.Node) tree.Stmt {
	pos := e.unit.start(at)
	call := invalid(at).x
	if types.IsPrimitive(resource.Type) || !e.checker.infer.IsSubtype(resource.Type, e.checker.lang("AutoCloseable")) {
		e.unit.report(at, "java.check.not-closeable", resource.Type)
	} else {
		call = e.callMember(request{node: at, at: at, name: "close"}, term{op: e.valueOf(at, resource.Type, read(resource, pos))}).x
	}
	return &tree.Evaluate{X: call}
}

// closeAfter emits body so that the resource is closed however it ends. If closing
// fails after the body has, the second exception is added to the first as suppressed (JLS 14.20.3).
func (e *env) closeAfter(body *tree.Block, resource *types.Local, closeIt tree.Stmt) {
	throwable, pos := e.checker.lang("Throwable"), body.End
	null := func() tree.Expr { return &tree.Null{Typed: tree.Typed{T: types.Null}} }
	isSet := func(l *types.Local) tree.Expr {
		return &tree.Binary{Typed: tree.Typed{T: types.Boolean}, Op: tree.Ne, X: read(l, pos), Y: null()}
	}
	catchAll := func(l *types.Local, stmts ...tree.Stmt) []*tree.Catch {
		return []*tree.Catch{{Classes: []*types.Class{throwable}, Var: l, Body: &tree.Block{Stmts: stmts}}}
	}
	failure := e.temporary(throwable, null())
	first, second := &types.Local{Type: throwable}, &types.Local{Type: throwable}
	remember := &tree.Assign{Typed: tree.Typed{T: throwable}, Target: read(failure, pos), Value: read(first, pos)}
	suppress := callOf(read(failure, pos), libraryMethod(throwable, "addSuppressed", throwable), pos, read(second, pos))
	closeQuietly := &tree.Try{Body: &tree.Block{Stmts: []tree.Stmt{closeIt}}, Catches: catchAll(second, &tree.Evaluate{X: suppress})}
	e.emit(&tree.Try{
		Body:    body,
		Catches: catchAll(first, &tree.Evaluate{X: remember}, &tree.Throw{X: read(first, pos)}),
		Finally: &tree.Block{Stmts: []tree.Stmt{
			&tree.If{Cond: isSet(resource), Then: &tree.If{Cond: isSet(failure), Then: closeQuietly, Else: closeIt}},
		}},
	})
}
