package check

import (
	"strings"

	"tickwerk/engines/arena/java/check/constant"
	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/problem"
)

// loopBody checks the body of a loop and returns what left it.
func (e *env) loopBody(loop *tree.Loop, n, body syntax.Stmt, bindings []*local) *jump {
	j := &jump{node: n, target: loop}
	e.within(j, func() { loop.Body = e.branch(body, bindings) })
	return j
}

// warnOfEmptyLoop is for a statement that a block follows, as in "for (…); { … }".
func (e *env) warnOfEmptyLoop(n syntax.Stmt) {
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
		e.unit.warn(body, "java.check.empty-loop")
	}
}

// loopCondition checks a condition that is tested before the body. Without one the loop is endless.
func (e *env) loopCondition(loop *tree.Loop, n syntax.Expr, at syntax.Node) *operand {
	if n == nil {
		return e.constantOf(at, types.Boolean, constant.Bool(true))
	}
	cond := e.condition(n)
	if !cond.is(true) {
		loop.Cond = cond.x
	}
	e.frame.isUnsure = e.frame.isUnsure || cond.isInvalid()
	return cond
}

// endLoop settles what holds after a loop (JLS 14.22 and 6.3.2).
func (e *env) endLoop(cond *operand, j *jump, reachesCondition bool) {
	e.isAlive = reachesCondition && !cond.is(true) || j.isBroken
	if !j.isBroken {
		e.bring(cond.whenFalse...)
	}
}

func (e *env) while(n *syntax.While) {
	loop := &tree.Loop{At: e.at(n)}
	cond := e.loopCondition(loop, n.Cond, n)
	e.isAlive = !cond.is(false)
	j := e.loopBody(loop, n, n.Body, cond.whenTrue)
	e.emit(loop)
	e.endLoop(cond, j, true)
}

func (e *env) doWhile(n *syntax.DoWhile) {
	loop := &tree.Loop{At: e.at(n), BodyFirst: true}
	j := e.loopBody(loop, n, n.Body, nil)
	reachesCondition := e.isAlive || j.isContinued
	cond := e.loopCondition(loop, n.Cond, n)
	e.emit(loop)
	e.endLoop(cond, j, reachesCondition)
}

func (e *env) forLoop(n *syntax.For) {
	loop := &tree.Loop{At: e.at(n)}
	var cond *operand
	var j *jump
	e.emit(single(e.collect(func() {
		for _, init := range n.Init {
			e.forgetCounter(init)
			e.statement(init)
		}
		cond = e.loopCondition(loop, n.Cond, n)
		e.bring(cond.whenTrue...)
		loop.Step = e.collect(func() {
			for _, step := range n.Update {
				e.evaluate(step)
			}
		})
		e.isAlive = !cond.is(false)
		j = e.loopBody(loop, n, n.Body, nil)
		e.emit(loop)
	})))
	e.endLoop(cond, j, true)
}

// forgetCounter lets each "for (i = 0; …" report that its i is not declared: each is a mistake of its own.
func (e *env) forgetCounter(init syntax.Stmt) {
	if _, isExpr := init.(*syntax.ExprStmt); isExpr {
		name, _, _ := strings.Cut(e.unit.file.Slice(init), "=")
		delete(e.unit.said, problem.New("java.check.unknown-variable", strings.TrimSpace(name)).Error())
	}
}

func (e *env) forEach(n *syntax.ForEach) {
	loop := &tree.Loop{At: e.at(n)}
	x := e.value(n.X)
	e.emit(&tree.Block{Stmts: e.collect(func() {
		var next *operand
		if array, ok := e.checker.infer.UpperBound(x.typ).(*types.Array); ok {
			next = e.overArray(loop, x, array)
		} else {
			next = e.overIterable(loop, x)
		}
		t := e.checker.infer.Denotable(next.typ, 0)
		if _, isVar := n.Var.Type.(*syntax.VarType); !isVar {
			if t = e.resolveType(n.Var.Type); !e.checker.fits(next, t, loose) {
				e.unit.report(n.Var.Type, "java.check.element-mismatch", e.checker.infer.Denotable(next.typ, 0), t)
			}
		}
		element := &tree.Declare{Var: e.declareParam(n.Var, t), Init: e.checker.coerce(next, t)}
		e.loopBody(loop, n, n.Body, nil)
		loop.Body = &tree.Block{Stmts: []tree.Stmt{element, loop.Body}}
		e.emit(loop)
	})})
	e.isAlive = true
}

// temporary declares an unnamed variable and returns it.
func (e *env) temporary(t types.Type, init tree.Expr) *types.Local {
	l := &types.Local{Type: t}
	e.emit(&tree.Declare{Var: l, Init: init})
	return l
}

// overArray makes loop count through an array and returns the element at hand.
func (e *env) overArray(loop *tree.Loop, x *operand, t *types.Array) *operand {
	number := e.typed(types.Int, x.node)
	pos := number.Pos
	array := e.temporary(t, e.checker.coerce(x, t))
	i := e.temporary(types.Int, &tree.Const{Typed: number})
	loop.Cond = &tree.Binary{
		Typed: e.typed(types.Boolean, x.node), Op: tree.Lt,
		X: read(i, pos), Y: &tree.Length{Typed: number, X: read(array, pos)},
	}
	plusOne := &tree.Binary{Typed: number, Op: tree.Add, X: &tree.Current{Typed: number}, Y: &tree.Const{Typed: number, Value: types.Constant{Int: 1}}}
	loop.Step = []tree.Stmt{&tree.Evaluate{X: &tree.Update{Typed: number, Target: read(i, pos), Value: plusOne}}}
	return e.valueOf(x.node, t.Elem, &tree.Index{Typed: e.typed(t.Elem, x.node), X: read(array, pos), Index: read(i, pos)})
}

// overIterable makes loop run through an iterator and returns the element at hand.
func (e *env) overIterable(loop *tree.Loop, x *operand) *operand {
	iterable := e.checker.lang("Iterable")
	var elem types.Type = e.checker.object()
	switch t := types.AsSuper(e.checker.infer.UpperBound(x.typ), iterable).(type) {
	case *types.Parameterized:
		elem = t.Args[0]
	case nil:
		e.reportNotIterable(x)
		loop.Cond = invalid(x.node).x
		return invalid(x.node)
	}
	pos := e.unit.start(x.node)
	start := callOf(e.receiver(x, iterable), libraryMethod(iterable, "iterator"), pos)
	class := start.T.(*types.Class)
	iterator := e.temporary(class, start)
	loop.Cond = callOf(read(iterator, pos), libraryMethod(class, "hasNext"), pos)
	return e.valueOf(x.node, elem, callOf(read(iterator, pos), libraryMethod(class, "next"), pos))
}

func (e *env) reportNotIterable(x *operand) {
	for _, view := range [...]string{"toCharArray", "entrySet"} {
		if e.unit.hasMethod(x.typ, view) {
			e.unit.report(x.node, "java.check.iterate-through", x.typ, view)
			return
		}
	}
	if !infer.IsOrphan(x.typ) {
		e.unit.report(x.node, "java.check.not-iterable", x.typ)
	}
}
