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

// tryChecker checks a try statement: which exceptions reach which catch, and how its resources are closed.
type tryChecker struct{ statementChecker }

func (c tryChecker) tryStmt(n *syntax.Try) {
	s := &tree.Try{At: c.at(n)}
	outside := c.handler
	// The finally block comes first, because one that never ends swallows all exceptions and jumps.
	finallyEnds := true
	if n.Finally != nil {
		s.Finally = c.block(n.Finally)
		if finallyEnds, c.isAlive = c.isAlive, true; !finallyEnds {
			c.handler = &handler{catches: []types.Type{c.checker.lang("Throwable")}}
		}
	}
	c.within(&jump{swallows: !finallyEnds}, func() { c.tryAndCatch(n, s) })
	c.handler, c.isAlive = outside, c.isAlive && finallyEnds
	if s.Catches == nil && s.Finally == nil {
		c.emit(s.Body)
	} else {
		c.emit(s)
	}
}

func (c tryChecker) tryAndCatch(n *syntax.Try, s *tree.Try) {
	h := &handler{parent: c.handler}
	for _, clause := range n.Catches {
		for _, node := range clause.Types {
			h.catches = append(h.catches, c.catchType(node))
		}
	}
	before := c.checker.errors
	c.handler = h
	s.Body = c.withResources(n.Resources, n.Body)
	c.handler = h.parent
	isSound, ends := c.checker.errors == before && !c.frame.isUnsure, c.isAlive

	done := 0
	for _, clause := range n.Catches {
		caught := h.catches[done : done+len(clause.Types)]
		for i, node := range clause.Types {
			c.checkCatchable(node, caught[i], h.catches[:done], slices.Concat(caught[:i], caught[i+1:]))
			if isSound && !c.canArise(caught[i], h) {
				c.unit.report(node, "java.check.never-thrown", caught[i])
			}
		}
		c.isAlive = true
		s.Catches = append(s.Catches, c.catch(clause, caught, c.reaching(h, h.catches[:done], caught)))
		ends, done = ends || c.isAlive, done+len(caught)
	}
	c.isAlive = ends
}

func (c tryChecker) catchType(node syntax.Type) types.Type {
	t := c.throwable(node, c.resolveType(node))
	if _, isVariable := t.(*types.Variable); isVariable {
		c.unit.report(node, "java.check.not-a-class", t)
		return types.Invalid
	}
	return t
}

func (c tryChecker) checkCatchable(at syntax.Node, t types.Type, earlier, beside []types.Type) {
	c.checker.budget.Spend(len(earlier) + len(beside))
	for _, other := range slices.Concat(earlier, beside) {
		if !infer.IsOrphan(t) && !infer.IsOrphan(other) && c.checker.infer.IsSubtype(t, other) {
			c.unit.report(at, "java.check.already-caught", t, other)
			return
		}
	}
}

// canArise reports whether the try block of h can throw something that a catch of t takes.
func (c tryChecker) canArise(t types.Type, h *handler) bool {
	return !c.checker.isChecked(t) || c.checker.infer.IsSubtype(c.checker.lang("Exception"), t) ||
		slices.ContainsFunc(h.thrown, func(other thrown) bool {
			return c.checker.infer.IsSubtype(other.typ, t) || c.checker.infer.IsSubtype(t, other.typ)
		})
}

// reaching returns the checked exceptions of a try block that end up in one catch (JLS 11.2.2).
func (c tryChecker) reaching(h *handler, earlier, caught []types.Type) []types.Type {
	var list []types.Type
	for _, t := range h.thrown {
		for _, taken := range caught {
			switch {
			case c.checker.isCovered(t.typ, earlier):
			case c.checker.infer.IsSubtype(t.typ, taken):
				list = append(list, t.typ)
			case c.checker.infer.IsSubtype(taken, t.typ):
				list = append(list, taken)
			}
		}
	}
	return list
}

func (c tryChecker) catch(n *syntax.Catch, caught, reaching []types.Type) *tree.Catch {
	l := c.newLocal(n.Name, n.Modifiers, c.checker.infer.LeastUpper(caught, 0))
	if len(caught) > 1 {
		l.Flags |= types.Final
	}
	l.rethrown, l.isCaught = reaching, !c.checker.assigns(n.Body, l.Name)
	clause := &tree.Catch{Pos: c.unit.start(n), Var: l.Local}
	for _, t := range caught {
		clause.Classes = append(clause.Classes, types.ClassOf(t))
	}
	outside := c.scope
	c.bring(l)
	clause.Body = c.block(n.Body)
	c.scope = outside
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
func (c tryChecker) withResources(resources []syntax.Node, body *syntax.Block) *tree.Block {
	if len(resources) == 0 {
		return c.block(body)
	}
	c.checker.budget.Descend()
	stmts := c.collect(func() {
		node := resources[0]
		var resource *types.Local
		if decl, ok := node.(*syntax.LocalVar); ok {
			resource = c.localVars(decl)[0].Local
			resource.Flags |= types.Final
		} else {
			x := c.value(node.(syntax.Expr))
			resource = c.temporary(x.typ, c.checker.coerce(x, x.typ))
		}
		closeIt := c.closer(resource, node)
		c.closeAfter(c.withResources(resources[1:], body), resource, closeIt)
	})
	c.checker.budget.Ascend()
	return &tree.Block{Stmts: stmts}
}

// closer checks that a resource can be closed, and returns the statement that does so.
func (c tryChecker) closer(resource *types.Local, at syntax.Node) tree.Stmt {
	pos := c.unit.start(at)
	call := invalid(at).x
	if types.IsPrimitive(resource.Type) || !c.checker.infer.IsSubtype(resource.Type, c.checker.lang("AutoCloseable")) {
		c.unit.report(at, "java.check.not-closeable", resource.Type)
	} else {
		call = request{node: at, at: at, name: "close"}.callMember(c.env, term{op: c.valueOf(at, resource.Type, read(resource, pos))}).x
	}
	return &tree.Evaluate{X: call}
}

// closeAfter emits body so that the resource is closed however it ends. If closing
// fails after the body has, the second exception is added to the first as suppressed (JLS 14.20.3).
func (c tryChecker) closeAfter(body *tree.Block, resource *types.Local, closeIt tree.Stmt) {
	throwable, pos := c.checker.lang("Throwable"), body.End
	null := func() tree.Expr { return &tree.Null{Typed: tree.Typed{T: types.Null}} }
	isSet := func(l *types.Local) tree.Expr {
		return &tree.Binary{Typed: tree.Typed{T: types.Boolean}, Op: tree.Ne, X: read(l, pos), Y: null()}
	}
	catchAll := func(l *types.Local, stmts ...tree.Stmt) []*tree.Catch {
		return []*tree.Catch{{Classes: []*types.Class{throwable}, Var: l, Body: &tree.Block{Stmts: stmts}}}
	}
	failure := c.temporary(throwable, null())
	first, second := &types.Local{Type: throwable}, &types.Local{Type: throwable}
	remember := &tree.Assign{Typed: tree.Typed{T: throwable}, Target: read(failure, pos), Value: read(first, pos)}
	suppress := callOf(read(failure, pos), libraryMethod(throwable, "addSuppressed", throwable), pos, read(second, pos))
	closeQuietly := &tree.Try{Body: &tree.Block{Stmts: []tree.Stmt{closeIt}}, Catches: catchAll(second, &tree.Evaluate{X: suppress})}
	c.emit(&tree.Try{
		Body:    body,
		Catches: catchAll(first, &tree.Evaluate{X: remember}, &tree.Throw{X: read(first, pos)}),
		Finally: &tree.Block{Stmts: []tree.Stmt{
			&tree.If{Cond: isSet(resource), Then: &tree.If{Cond: isSet(failure), Then: closeQuietly, Else: closeIt}},
		}},
	})
}
