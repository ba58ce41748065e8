package check

import (
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// builder makes operands out of those that are checked already, converts them, and reports what does not fit.
// It knows the file and nothing of the place in it: no names, and no method.
type builder struct {
	checker *checker
	unit    *unit
}

func (b builder) at(n syntax.Node) tree.At { return tree.At{Pos: b.unit.start(n)} }

func (b builder) typed(t types.Type, at syntax.Node) tree.Typed {
	return tree.Typed{T: types.Erase(t), Pos: b.unit.start(at)}
}

// valueOf returns the operand that x computes.
func (b builder) valueOf(node syntax.Node, t types.Type, x tree.Expr) *operand {
	return &operand{node: node, typ: b.checker.infer.Capture(t), declared: t, x: x}
}

// maxConstantText is the length of the longest String constant that a class file can hold.
const maxConstantText = 65535

func (b builder) constantOf(n syntax.Node, t types.Type, v types.Constant) *operand {
	if len(v.Text) > maxConstantText {
		b.unit.report(n, "java.check.constant-too-long", maxConstantText)
		return invalid(n)
	}
	return &operand{node: n, typ: t, x: &tree.Const{Typed: b.typed(t, n), Value: v}, isConstant: true}
}

// receiver returns the object on which a member of owner is used.
func (b builder) receiver(x *operand, owner *types.Class) tree.Expr {
	return castTo(b.checker.coerce(x, x.typ), owner)
}

func (b builder) nonVoid(op *operand) *operand {
	if op.typ == types.Void {
		b.reportVoid(op.node)
		return invalid(op.node)
	}
	return op
}

// finished returns op with its tree. It must have been bound to the target.
func (b builder) finished(op *operand, target types.Type) *operand {
	if op.pending == nil {
		return op
	}
	return op.pending.finish(target)
}

// settle infers all that is open in op, for a target or for none.
func (b builder) settle(op *operand, target types.Type) *operand {
	if op.pending == nil && target == nil {
		return op
	}
	s := &solver{builder: b}
	s.bind(op, target)
	s.run()
	return b.finished(op, target)
}

// assigned checks op against the target as an assignment does, and converts it.
func (b builder) assigned(op *operand, target types.Type) tree.Expr {
	return b.checker.coerce(b.settle(op, target), target)
}
