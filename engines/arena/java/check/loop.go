package check

import (
	"strings"

	"tickwerk/engines/arena/java/check/constant"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/problem"
)

// loop is a while, do or for statement that is being checked.
type loop struct {
	statementChecker
	*tree.Loop
	jump jump // notes the breaks and continues in its body
}

func newLoop(c statementChecker, n syntax.Stmt) *loop {
	built := &tree.Loop{At: c.at(n)}
	return &loop{c, built, jump{node: n, target: built}}
}

// body checks the statement that is repeated.
func (l *loop) body(body syntax.Stmt, bindings []*local) {
	l.within(&l.jump, func() { l.Body = l.branch(body, bindings) })
}

// test checks a condition that is tested before the body. Without one the loop is endless.
func (l *loop) test(n syntax.Expr) *operand {
	if n == nil {
		return l.constantOf(l.jump.node, types.Boolean, constant.Bool(true))
	}
	cond := l.condition(n)
	if !cond.is(true) {
		l.Cond = cond.x
	}
	l.frame.isUnsure = l.frame.isUnsure || cond.isInvalid()
	return cond
}

// end settles what holds after a loop (JLS 14.22 and 6.3.2).
func (l *loop) end(cond *operand, reachesCondition bool) {
	l.isAlive = reachesCondition && !cond.is(true) || l.jump.isBroken
	if !l.jump.isBroken {
		l.bring(cond.whenFalse...)
	}
}

func (l *loop) while(n *syntax.While) {
	cond := l.test(n.Cond)
	l.isAlive = !cond.is(false)
	l.body(n.Body, cond.whenTrue)
	l.emit(l.Loop)
	l.end(cond, true)
}

func (l *loop) doWhile(n *syntax.DoWhile) {
	l.BodyFirst = true
	l.body(n.Body, nil)
	reachesCondition := l.isAlive || l.jump.isContinued
	cond := l.test(n.Cond)
	l.emit(l.Loop)
	l.end(cond, reachesCondition)
}

func (l *loop) forLoop(n *syntax.For) {
	var cond *operand
	l.emit(single(l.collect(func() {
		for _, init := range n.Init {
			l.forgetCounter(init)
			l.statement(init)
		}
		cond = l.test(n.Cond)
		l.bring(cond.whenTrue...)
		l.Step = l.collect(func() {
			for _, step := range n.Update {
				l.evaluate(step)
			}
		})
		l.isAlive = !cond.is(false)
		l.body(n.Body, nil)
		l.emit(l.Loop)
	})))
	l.end(cond, true)
}

// forgetCounter lets each "for (i = 0; …" report that its i is not declared: each is a mistake of its own.
func (l *loop) forgetCounter(init syntax.Stmt) {
	if _, isExpr := init.(*syntax.ExprStmt); isExpr {
		name, _, _ := strings.Cut(l.unit.file.Slice(init), "=")
		delete(l.unit.said, problem.New("java.check.unknown-variable", strings.TrimSpace(name)).Error())
	}
}

func (l *loop) forEach(n *syntax.ForEach) {
	x := l.value(n.X)
	l.emit(&tree.Block{Stmts: l.collect(func() {
		var next *operand
		if array, ok := l.checker.infer.UpperBound(x.typ).(*types.Array); ok {
			next = l.overArray(x, array)
		} else {
			next = l.overIterable(x)
		}
		t := l.checker.infer.Denotable(next.typ, 0)
		if _, isVar := n.Var.Type.(*syntax.VarType); !isVar {
			if t = l.resolveType(n.Var.Type); !l.checker.fits(next, t, loose) {
				l.unit.report(n.Var.Type, "java.check.element-mismatch", l.checker.infer.Denotable(next.typ, 0), t)
			}
		}
		element := &tree.Declare{Var: l.declareParam(n.Var, t), Init: l.checker.coerce(next, t)}
		l.body(n.Body, nil)
		l.Body = &tree.Block{Stmts: []tree.Stmt{element, l.Body}}
		l.emit(l.Loop)
	})})
	l.isAlive = true
}

// overArray makes the loop count through an array and returns the element at hand.
func (l *loop) overArray(x *operand, t *types.Array) *operand {
	number := l.typed(types.Int, x.node)
	pos := number.Pos
	array := l.temporary(t, l.checker.coerce(x, t))
	i := l.temporary(types.Int, &tree.Const{Typed: number})
	l.Cond = &tree.Binary{
		Typed: l.typed(types.Boolean, x.node), Op: tree.Lt,
		X: read(i, pos), Y: &tree.Length{Typed: number, X: read(array, pos)},
	}
	plusOne := &tree.Binary{Typed: number, Op: tree.Add, X: &tree.Current{Typed: number}, Y: &tree.Const{Typed: number, Value: types.Constant{Int: 1}}}
	l.Step = []tree.Stmt{&tree.Evaluate{X: &tree.Update{Typed: number, Target: read(i, pos), Value: plusOne}}}
	return l.valueOf(x.node, t.Elem, &tree.Index{Typed: l.typed(t.Elem, x.node), X: read(array, pos), Index: read(i, pos)})
}

// overIterable makes the loop run through an iterator and returns the element at hand.
func (l *loop) overIterable(x *operand) *operand {
	iterable := l.checker.lang("Iterable")
	var elem types.Type = l.checker.object()
	switch t := types.AsSuper(l.checker.infer.UpperBound(x.typ), iterable).(type) {
	case *types.Parameterized:
		elem = t.Args[0]
	case nil:
		l.advisor().reportNotIterable(x)
		l.Cond = invalid(x.node).x
		return invalid(x.node)
	}
	pos := l.unit.start(x.node)
	start := callOf(l.receiver(x, iterable), libraryMethod(iterable, "iterator"), pos)
	class := start.T.(*types.Class)
	iterator := l.temporary(class, start)
	l.Cond = callOf(read(iterator, pos), libraryMethod(class, "hasNext"), pos)
	return l.valueOf(x.node, elem, callOf(read(iterator, pos), libraryMethod(class, "next"), pos))
}
