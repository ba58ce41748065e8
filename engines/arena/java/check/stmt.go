package check

import (
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// statementChecker checks statements and emits their trees. It also settles which of them can be reached (JLS 14.22).
// Code that holds statements comes in by block or statements. A loop, a try and a switch each have a type of their own.
type statementChecker struct{ *env }

func (e *env) statementChecker() statementChecker { return statementChecker{e} }

func (c statementChecker) block(n *syntax.Block) *tree.Block {
	block := &tree.Block{At: c.at(n)}
	block.Stmts = c.collect(func() { c.statements(n.Stmts) })
	block.End = c.unit.start(closingBrace(n))
	return block
}

// branch checks a part of another statement, with the given pattern variables in scope.
func (c statementChecker) branch(n syntax.Stmt, bindings []*local) tree.Stmt {
	return single(c.collect(func() {
		c.bring(bindings...)
		c.statements([]syntax.Stmt{n})
	}))
}

func single(stmts []tree.Stmt) tree.Stmt {
	if len(stmts) == 1 {
		return stmts[0]
	}
	return &tree.Block{Stmts: stmts}
}

func (c statementChecker) statements(list []syntax.Stmt) {
	for i, n := range list {
		c.checker.current = place{c.unit, n.Range()}
		if _, isBlock := n.(*syntax.Block); isBlock && i > 0 {
			c.warnOfEmptyLoop(list[i-1])
		}
		if !c.isAlive {
			c.unit.report(n, "java.check.unreachable")
			c.isAlive, c.frame.isUnsure = true, true
		}
		c.hoisted = c.out
		c.statement(n)
	}
}

func (c statementChecker) statement(node syntax.Stmt) {
	c.checker.budget.Descend()
	switch n := node.(type) {
	case *syntax.Block:
		c.emit(c.block(n))
	case *syntax.LocalVar:
		c.localVars(n)
	case *syntax.ClassDecl:
		class := c.declareLocal(n)
		class.check()
		c.emit(&tree.DeclareClass{Class: class.Class})
	case *syntax.ExprStmt:
		c.evaluate(n.X)
	case *syntax.ConstructorCall:
		c.unit.report(n, "java.check.constructor-call-position")
		if m := c.frame.method; m != nil {
			m.isUnsure = true
		}
	case *syntax.If:
		c.ifStmt(n)
	case *syntax.While:
		newLoop(c, n).while(n)
	case *syntax.DoWhile:
		newLoop(c, n).doWhile(n)
	case *syntax.For:
		newLoop(c, n).forLoop(n)
	case *syntax.ForEach:
		newLoop(c, n).forEach(n)
	case *syntax.Labeled:
		c.labeled(n)
	case *syntax.Break:
		c.breakStmt(n)
	case *syntax.Continue:
		c.continueStmt(n)
	case *syntax.Return:
		c.returnStmt(n)
	case *syntax.Yield:
		c.yield(n)
	case *syntax.Throw:
		c.throwStmt(n)
	case *syntax.Switch:
		c.switchStmt(n)
	case *syntax.Try:
		tryChecker{c}.tryStmt(n)
	case *syntax.Assert:
		c.assert(n)
	case *syntax.SynchronizedStmt:
		c.synchronized(n)
	}
	c.checker.budget.Ascend()
}

func (c statementChecker) evaluate(n syntax.Expr) {
	at := c.at(n)
	c.emit(&tree.Evaluate{At: at, X: c.settle(c.operand(n), nil).x})
}

func (c statementChecker) localVars(n *syntax.LocalVar) []*local {
	var locals []*local
	at := c.at(n)
	for _, v := range n.Vars {
		l := c.newLocal(v.Name, n.Modifiers, nil)
		if _, isVar := v.Type.(*syntax.VarType); !isVar {
			l.Type = c.resolveType(v.Type)
		}
		c.bring(l)
		var init *operand
		if l.Type == nil {
			init = c.inferLocal(l, v)
		} else if v.Init != nil {
			init = c.initialValue(v.Init, l.Type)
		}
		declare := &tree.Declare{At: at, Var: l.Local}
		if init != nil {
			declare.Init, l.isBuilt = init.x, init.isBuilt
			if l.Has(types.Final) && init.isConstant {
				l.value = init.x.(*tree.Const)
			}
		}
		c.emit(declare)
		locals = append(locals, l)
	}
	return locals
}

// inferLocal gives a "var" the type of its initial value, which it returns.
func (c statementChecker) inferLocal(l *local, v *syntax.Declarator) *operand {
	op := invalid(v)
	if _, isList := v.Init.(*syntax.ArrayInit); v.Init == nil || isList {
		c.unit.report(v.Name, "java.check.var-needs-value")
	} else if op = c.value(v.Init); op.typ == types.Null {
		c.unit.report(v.Name, "java.check.var-needs-value")
		op = invalid(v)
	}
	l.Type = c.checker.infer.Denotable(op.typ, 0)
	op.x = c.checker.coerce(op, l.Type)
	return op
}

func (c statementChecker) ifStmt(n *syntax.If) {
	s := &tree.If{At: c.at(n)}
	cond := c.condition(n.Cond)
	if _, isEmpty := n.Then.(*syntax.Empty); isEmpty && n.Else == nil {
		c.unit.warn(n.Then, "java.check.empty-if")
	}
	s.Cond, s.Then = cond.x, c.branch(n.Then, cond.whenTrue)
	thenEnds := c.isAlive
	c.isAlive = true
	if n.Else != nil {
		s.Else = c.branch(n.Else, cond.whenFalse)
	}
	switch {
	case thenEnds && !c.isAlive:
		c.bring(cond.whenTrue...)
	case !thenEnds && c.isAlive:
		c.bring(cond.whenFalse...)
	}
	c.isAlive = c.isAlive || thenEnds
	c.emit(s)
}

func (c statementChecker) returnStmt(n *syntax.Return) {
	s := &tree.Return{At: c.at(n)}
	in, word := c.frame, keyword(n, "return")
	var op *operand
	if n.X != nil {
		op = c.operand(n.X)
	}
	switch {
	case c.findJump(func(j *jump) bool { return j.choice != nil }) != nil:
		c.unit.report(word, "java.check.leaves-switch-expression", "return")
	case in.lambda != nil && op == nil:
		in.lambda.bareReturns = append(in.lambda.bareReturns, n)
	case in.lambda != nil:
		in.lambda.results = append(in.lambda.results, result{c.nonVoid(op), &s.Value})
	case in.isInitializer || in.method.decl.Compact:
		c.unit.report(word, "java.check.return-outside")
	case in.result == types.Void && op != nil:
		c.unit.report(n.X, "java.check.return-has-value", in.method.decl.Name.Name)
	case op != nil:
		s.Value = c.assigned(op, in.result)
	case in.result != types.Void && in.result != types.Invalid:
		c.unit.report(word, "java.check.return-needs-value", in.result)
	}
	c.emit(s)
	c.isAlive = false
}

// assert leaves an empty block in the tree, by which the flow analysis finds what would have run.
func (c statementChecker) assert(n *syntax.Assert) {
	test := &tree.If{Cond: c.condition(n.Cond).x}
	if n.Message != nil {
		test.Else = &tree.Evaluate{X: c.value(n.Message).x}
	}
	nothing := &tree.Block{}
	if c.unit.assertions == nil {
		c.unit.assertions = map[*tree.Block]*tree.If{}
	}
	c.unit.assertions[nothing] = test
	c.emit(nothing)
}

// synchronized runs its block like any other, since there is only one thread.
func (c statementChecker) synchronized(n *syntax.SynchronizedStmt) {
	lock := c.value(n.Lock)
	if types.IsPrimitive(lock.typ) || lock.typ == types.Null {
		c.unit.report(n.Lock, "java.check.mismatch", lock.typ, c.checker.object())
	}
	c.emit(&tree.Evaluate{At: c.at(n), X: notNull(lock.x)})
	c.emit(c.block(n.Body))
}

// warnOfEmptyLoop is for a statement that a block follows, as in "for (…); { … }".
func (c statementChecker) warnOfEmptyLoop(n syntax.Stmt) {
	var body syntax.Stmt
	switch n := n.(type) {
	case *syntax.While:
		body = n.Body
	case *syntax.For:
		body = n.Body
	case *syntax.ForEach:
		body = n.Body
	}
	if _, isEmpty := body.(*syntax.Empty); isEmpty {
		c.unit.warn(body, "java.check.empty-loop")
	}
}

func (c statementChecker) throwStmt(n *syntax.Throw) {
	s := &tree.Throw{At: c.at(n)}
	x := c.value(n.X)
	t := c.throwable(n.X, x.typ)
	if x.local != nil && x.local.isCaught {
		for _, t := range x.local.rethrown {
			c.throw(t, n)
		}
	} else {
		c.throw(t, n)
	}
	s.X = c.checker.coerce(x, c.checker.lang("Throwable"))
	c.emit(s)
	c.isAlive = false
}
