package check

import (
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// target is the variable on the left of an assignment.
type target struct {
	*operand
	first tree.Expr // the object before a static field's name, or nil
}

// target resolves what is assigned to. isRead is set if its old value is used too.
func (e *env) target(node syntax.Expr, isRead bool) target {
	var op *operand
	switch n := unparen(node).(type) {
	case *syntax.Ident, *syntax.Select:
		op = e.asValue(n.(syntax.Expr), e.term(n.(syntax.Expr), !isRead))
	default:
		op = e.settle(e.operand(node), nil)
	}
	if op.place == nil {
		if _, isLength := op.x.(*tree.Length); isLength {
			e.unit.report(node, "java.check.assign-length")
		} else if !op.isInvalid() {
			e.unit.report(node, "java.check.not-a-variable")
		}
		op = invalid(node)
		op.place = op.x
	}
	t := target{operand: op}
	if let, ok := op.place.(*tree.Let); ok {
		t.first, t.place = let.Init, let.X
	}
	if f, ok := t.place.(*tree.Field); ok && f.Field.Has(types.Final) && !e.mayInitialize(f.Field, unparen(node)) {
		e.unit.report(node, "java.check.assign-final", f.Field.Name)
		t.place = invalid(node).x
	}
	return t
}

// mayInitialize reports whether this is a place to give a final field its value. That it
// gets exactly one is for the flow analysis to see.
func (e *env) mayInitialize(f *types.Field, node syntax.Node) bool {
	if qualified, ok := node.(*syntax.Select); ok {
		if this, ok := unparen(qualified.X).(*syntax.This); !ok || this.Qualifier != nil || f.Has(types.Static) {
			return false
		}
	}
	in := e.frame
	isCompact := in.method != nil && in.method.decl != nil && in.method.decl.Compact
	return f.Owner == e.class.Class && fieldOf(f).isBlank() && in.lambda == nil && !isCompact &&
		(f.Has(types.Static) && in.isInitializer && in.isStatic || !f.Has(types.Static) && in.isConstructing())
}

// stored returns the operand for a finished assignment to t.
func (b builder) stored(n syntax.Node, t target, x tree.Expr) *operand {
	if t.first != nil {
		x = after(t.first, x)
	}
	return b.valueOf(n, t.declared, x)
}

func (e *env) assign(n *syntax.Assign) *operand {
	t := e.target(n.X, n.Op != syntax.NoOp)
	if n.Op != syntax.NoOp {
		return e.update(n, operatorSpan(n.OpPos, n.Op), n.Op, t, e.value(n.Y), false)
	}
	y := e.operand(n.Y)
	if t.local != nil {
		t.local.isBuilt = y.isBuilt
	}
	value := e.assigned(y, t.declared)
	if types.IsReference(t.place.Type()) {
		value = castTo(value, t.place.Type())
	}
	return e.stored(n, t, &tree.Assign{Typed: tree.Typed{T: t.place.Type(), Pos: e.unit.pos(n.OpPos)}, Target: t.place, Value: value})
}

func (e *env) increment(n *syntax.Unary) *operand {
	t := e.target(n.X, true)
	if !t.isInvalid() && !types.IsNumeric(unbox(t.typ)) {
		e.unit.report(n, "java.check.bad-operand", n.Op, t.typ)
		return invalid(n)
	}
	return e.update(n, n, n.Op, t, e.constantOf(n, types.Int, types.Constant{Int: 1}), n.Postfix)
}

// update builds "t op= y", which includes a cast back to the type of t (JLS 15.26.2).
func (b builder) update(n, at syntax.Node, op syntax.Op, t target, y *operand, isPostfix bool) *operand {
	typed := tree.Typed{T: t.place.Type(), Pos: b.unit.start(at)}
	result := b.operate(n, at, op, &operand{node: t.node, typ: t.typ, x: &tree.Current{Typed: typed}}, y)
	isStep := op == syntax.Inc || op == syntax.Dec
	if !isStep && !b.checker.canCast(result.typ, t.declared) {
		b.reportMismatch(y.node, result.typ, t.declared)
	}
	if t.local != nil {
		t.local.isBuilt = result.isBuilt
	}
	return b.stored(n, t, &tree.Update{Typed: typed, Target: t.place, Value: b.checker.coerce(result, t.declared), Postfix: isPostfix})
}
