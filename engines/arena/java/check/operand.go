package check

import (
	"slices"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// operand is a checked expression, or a pending one that waits for its target type.
type operand struct {
	node     syntax.Node
	typ      types.Type
	declared types.Type // typ before its wildcards were captured; set for variables
	// x has the erasure of what was declared, which can be less than typ. coerce adds the cast if one is needed.
	x          tree.Expr
	isConstant bool      // a constant expression; x is then a Const
	isBuilt    bool      // a String that was made at run time, and so is not interned
	place      tree.Expr // the variable that it denotes, even if x is that variable's constant value
	local      *local    // the local variable that it denotes

	whenTrue, whenFalse []*local // the pattern variables that a condition introduces

	pending pending // if set, only node is
}

// pending is an expression whose type depends on its target. A nil target means that there is none.
type pending interface {
	// fits reports whether the expression could have the target type, and reports no mistake.
	fits(target types.Type, how conversion) bool
	// bind commits it to the target, which may still contain unknowns.
	bind(s *solver, target types.Type)
	// finish builds its tree. The target has no unknowns left.
	finish(target types.Type) *operand
}

// invalid returns the operand for an expression whose mistake has been reported.
func invalid(node syntax.Node) *operand {
	return &operand{node: node, typ: types.Invalid, declared: types.Invalid, x: &tree.Null{Typed: tree.Typed{T: types.Invalid}}}
}

func (op *operand) isInvalid() bool { return op.typ == types.Invalid }

// constant returns the value of a constant expression.
func (op *operand) constant() types.Constant { return op.x.(*tree.Const).Value }

// is reports whether op is the boolean constant with that value.
func (op *operand) is(value bool) bool {
	return op.isConstant && op.typ == types.Boolean && (op.constant().Int != 0) == value
}

// solver finishes the inference of one outermost expression.
type solver struct {
	builder
	waiting []*lambda // for the types of their parameters
}

// bind commits op to a target, and reports if it does not fit.
func (s *solver) bind(op *operand, target types.Type) {
	switch {
	case op.pending != nil:
		op.pending.bind(s, target)
	case target != nil && !s.checker.infer.Attempt(func() bool { return s.checker.fits(op, target, assignment) }):
		s.reportMismatch(op.node, op.typ, target)
	}
}

// run checks the bodies of the waiting lambdas, each after those that can tell something about its parameters (JLS 18.5.2.2).
func (s *solver) run() {
	for len(s.waiting) > 0 {
		s.checker.budget.Spend(len(s.waiting))
		i := slices.IndexFunc(s.waiting, func(l *lambda) bool { return len(l.inputs()) == 0 })
		if i < 0 {
			i = max(0, slices.IndexFunc(s.waiting, s.isIndependent))
		}
		next := s.waiting[i]
		s.waiting = slices.Delete(s.waiting, i, i+1)
		next.proceed(s)
	}
}

func (s *solver) isIndependent(l *lambda) bool {
	var needed []*types.Variable
	for _, input := range l.inputs() {
		needed = append(needed, s.checker.infer.Related(input, true)...)
	}
	for _, other := range s.waiting {
		s.checker.budget.Spend(len(needed))
		if other != l && slices.ContainsFunc(other.outputs(), func(v *types.Variable) bool { return slices.Contains(needed, v) }) {
			return false
		}
	}
	return true
}

// value checks an expression that has no target and must not be void.
func (e *env) value(node syntax.Expr) *operand { return e.nonVoid(e.settle(e.operand(node), nil)) }

func (e *env) operands(nodes []syntax.Expr) []*operand {
	list := make([]*operand, len(nodes))
	for i, node := range nodes {
		list[i] = e.nonVoid(e.operand(node))
	}
	return list
}

// condition checks an expression that must be a boolean, and unboxes it.
func (e *env) condition(node syntax.Expr) *operand {
	op := e.operand(node)
	if assign, ok := unparen(node).(*syntax.Assign); ok && assign.Op == syntax.NoOp && !e.checker.fits(op, types.Boolean, loose) {
		e.unit.report(syntax.Span{Start: assign.OpPos, End: assign.OpPos + 1}, "java.check.assignment-as-condition")
		return invalid(node)
	}
	if op.pending == nil && op.typ != types.Void && !e.checker.fits(op, types.Boolean, loose) {
		e.unit.report(node, "java.check.not-a-condition", op.typ)
		return invalid(node)
	}
	op = e.settle(op, types.Boolean)
	if op.typ != types.Boolean && !op.isInvalid() {
		return e.valueOf(node, types.Boolean, e.checker.coerce(op, types.Boolean))
	}
	return op
}

func unparen(node syntax.Node) syntax.Node {
	for {
		paren, ok := node.(*syntax.Paren)
		if !ok {
			return node
		}
		node = paren.X
	}
}
