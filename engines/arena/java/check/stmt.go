package check

import (
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

func (e *env) emit(s tree.Stmt) { *e.out = append(*e.out, s) }

func (e *env) at(n syntax.Node) tree.At { return tree.At{Pos: e.unit.start(n)} }

// collect returns the statements that check emits, which have a scope of their own.
func (e *env) collect(check func()) []tree.Stmt {
	var stmts []tree.Stmt
	scope, out, hoisted := e.scope, e.out, e.hoisted
	e.out = &stmts
	check()
	e.scope, e.out, e.hoisted = scope, out, hoisted
	return stmts
}

func (e *env) block(n *syntax.Block) *tree.Block {
	block := &tree.Block{At: e.at(n)}
	block.Stmts = e.collect(func() { e.statements(n.Stmts) })
	block.End = e.unit.start(closingBrace(n))
	return block
}

// branch checks a part of another statement, with the given pattern variables in scope.
func (e *env) branch(n syntax.Stmt, bindings []*local) tree.Stmt {
	return single(e.collect(func() {
		e.bring(bindings...)
		e.statements([]syntax.Stmt{n})
	}))
}

func single(stmts []tree.Stmt) tree.Stmt {
	if len(stmts) == 1 {
		return stmts[0]
	}
	return &tree.Block{Stmts: stmts}
}

func (e *env) statements(list []syntax.Stmt) {
	for i, n := range list {
		e.checker.current = place{e.unit, n.Range()}
		if _, isBlock := n.(*syntax.Block); isBlock && i > 0 {
			e.warnOfEmptyLoop(list[i-1])
		}
		if !e.isAlive {
			e.unit.report(n, "java.check.unreachable")
			e.isAlive, e.frame.isUnsure = true, true
		}
		e.hoisted = e.out
		e.statement(n)
	}
}

func (e *env) statement(node syntax.Stmt) {
	e.checker.budget.Descend()
	switch n := node.(type) {
	case *syntax.Block:
		e.emit(e.block(n))
	case *syntax.LocalVar:
		e.localVars(n)
	case *syntax.ClassDecl:
		class := e.declareLocal(n)
		class.check()
		e.emit(&tree.DeclareClass{Class: class.Class})
	case *syntax.ExprStmt:
		e.evaluate(n.X)
	case *syntax.ConstructorCall:
		e.unit.report(n, "java.check.constructor-call-position")
		if m := e.frame.method; m != nil {
			m.isUnsure = true
		}
	case *syntax.If:
		e.ifStmt(n)
	case *syntax.While:
		e.while(n)
	case *syntax.DoWhile:
		e.doWhile(n)
	case *syntax.For:
		e.forLoop(n)
	case *syntax.ForEach:
		e.forEach(n)
	case *syntax.Labeled:
		e.labeled(n)
	case *syntax.Break:
		e.breakStmt(n)
	case *syntax.Continue:
		e.continueStmt(n)
	case *syntax.Return:
		e.returnStmt(n)
	case *syntax.Yield:
		e.yield(n)
	case *syntax.Throw:
		e.throwStmt(n)
	case *syntax.Switch:
		e.switchStmt(n)
	case *syntax.Try:
		e.tryStmt(n)
	case *syntax.Assert:
		e.assert(n)
	case *syntax.SynchronizedStmt:
		e.synchronized(n)
	}
	e.checker.budget.Ascend()
}

func (e *env) evaluate(n syntax.Expr) {
	at := e.at(n)
	e.emit(&tree.Evaluate{At: at, X: e.settle(e.operand(n), nil).x})
}

func (e *env) localVars(n *syntax.LocalVar) []*local {
	var locals []*local
	at := e.at(n)
	for _, v := range n.Vars {
		l := e.newLocal(v.Name, n.Modifiers, nil)
		if _, isVar := v.Type.(*syntax.VarType); !isVar {
			l.Type = e.resolveType(v.Type)
		}
		e.bring(l)
		var init *operand
		if l.Type == nil {
			init = e.inferLocal(l, v)
		} else if v.Init != nil {
			init = e.initialValue(v.Init, l.Type)
		}
		declare := &tree.Declare{At: at, Var: l.Local}
		if init != nil {
			declare.Init, l.isBuilt = init.x, init.isBuilt
			if l.Has(types.Final) && init.isConstant {
				l.value = init.x.(*tree.Const)
			}
		}
		e.emit(declare)
		locals = append(locals, l)
	}
	return locals
}

// inferLocal gives a "var" the type of its initial value, which it returns.
func (e *env) inferLocal(l *local, v *syntax.Declarator) *operand {
	op := invalid(v)
	if _, isList := v.Init.(*syntax.ArrayInit); v.Init == nil || isList {
		e.unit.report(v.Name, "java.check.var-needs-value")
	} else if op = e.value(v.Init); op.typ == types.Null {
		e.unit.report(v.Name, "java.check.var-needs-value")
		op = invalid(v)
	}
	l.Type = e.checker.infer.Denotable(op.typ, 0)
	op.x = e.checker.coerce(op, l.Type)
	return op
}

func (e *env) ifStmt(n *syntax.If) {
	s := &tree.If{At: e.at(n)}
	cond := e.condition(n.Cond)
	if _, isEmpty := n.Then.(*syntax.Empty); isEmpty && n.Else == nil {
		e.unit.warn(n.Then, "java.check.empty-if")
	}
	s.Cond, s.Then = cond.x, e.branch(n.Then, cond.whenTrue)
	thenEnds := e.isAlive
	e.isAlive = true
	if n.Else != nil {
		s.Else = e.branch(n.Else, cond.whenFalse)
	}
	switch {
	case thenEnds && !e.isAlive:
		e.bring(cond.whenTrue...)
	case !thenEnds && e.isAlive:
		e.bring(cond.whenFalse...)
	}
	e.isAlive = e.isAlive || thenEnds
	e.emit(s)
}

func (e *env) returnStmt(n *syntax.Return) {
	s := &tree.Return{At: e.at(n)}
	in, word := e.frame, keyword(n, "return")
	var op *operand
	if n.X != nil {
		op = e.operand(n.X)
	}
	switch {
	case e.findJump(func(j *jump) bool { return j.choice != nil }) != nil:
		e.unit.report(word, "java.check.leaves-switch-expression", "return")
	case in.lambda != nil && op == nil:
		in.lambda.bareReturns = append(in.lambda.bareReturns, n)
	case in.lambda != nil:
		in.lambda.results = append(in.lambda.results, result{e.nonVoid(op), &s.Value})
	case in.isInitializer || in.method.decl.Compact:
		e.unit.report(word, "java.check.return-outside")
	case in.result == types.Void && op != nil:
		e.unit.report(n.X, "java.check.return-has-value", in.method.decl.Name.Name)
	case op != nil:
		s.Value = e.assigned(op, in.result)
	case in.result != types.Void && in.result != types.Invalid:
		e.unit.report(word, "java.check.return-needs-value", in.result)
	}
	e.emit(s)
	e.isAlive = false
}

// assert leaves an empty block in the tree, by which the flow analysis finds what would have run.
func (e *env) assert(n *syntax.Assert) {
	test := &tree.If{Cond: e.condition(n.Cond).x}
	if n.Message != nil {
		test.Else = &tree.Evaluate{X: e.value(n.Message).x}
	}
	nothing := &tree.Block{}
	if e.unit.assertions == nil {
		e.unit.assertions = map[*tree.Block]*tree.If{}
	}
	e.unit.assertions[nothing] = test
	e.emit(nothing)
}

// synchronized runs its block like any other, since there is only one thread.
func (e *env) synchronized(n *syntax.SynchronizedStmt) {
	lock := e.value(n.Lock)
	if types.IsPrimitive(lock.typ) || lock.typ == types.Null {
		e.unit.report(n.Lock, "java.check.mismatch", lock.typ, e.checker.object())
	}
	e.emit(&tree.Evaluate{At: e.at(n), X: notNull(lock.x)})
	e.emit(e.block(n.Body))
}
