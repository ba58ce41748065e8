package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/constant"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

var operators = [...]tree.Op{
	syntax.Add: tree.Add, syntax.Sub: tree.Sub, syntax.Mul: tree.Mul, syntax.Div: tree.Div, syntax.Rem: tree.Rem,
	syntax.Shl: tree.Shl, syntax.Shr: tree.Shr, syntax.Ushr: tree.Ushr,
	syntax.And: tree.And, syntax.Or: tree.Or, syntax.Xor: tree.Xor, syntax.AndAnd: tree.AndAlso, syntax.OrOr: tree.OrElse,
	syntax.Eq: tree.Eq, syntax.Ne: tree.Ne, syntax.Lt: tree.Lt, syntax.Le: tree.Le, syntax.Gt: tree.Gt, syntax.Ge: tree.Ge,
	syntax.Not: tree.Not, syntax.Complement: tree.Complement, syntax.Inc: tree.Add, syntax.Dec: tree.Sub,
}

func (e *env) unary(n *syntax.Unary) *operand {
	if n.Op == syntax.Inc || n.Op == syntax.Dec {
		return e.increment(n)
	}
	x := e.value(n.X)
	t, op := unbox(x.typ), operators[n.Op]
	switch {
	case n.Op == syntax.Not && (t == types.Boolean || x.isInvalid()):
	case n.Op == syntax.Complement && types.IsIntegral(t), n.Op != syntax.Not && n.Op != syntax.Complement && types.IsNumeric(t):
		t = promote(t, t)
	default:
		if !x.isInvalid() {
			e.unit.report(n, "java.check.bad-operand", n.Op, x.typ)
		}
		return invalid(n)
	}
	if n.Op == syntax.Sub {
		op = tree.Neg
	}
	result := e.valueOf(n, t, e.checker.coerce(x, t))
	result.isConstant, result.whenTrue, result.whenFalse = x.isConstant, x.whenFalse, x.whenTrue
	switch {
	case n.Op == syntax.Add:
	case x.isConstant:
		return e.constantOf(n, t, constant.Unary(op, result.constant(), t))
	default:
		result.x = &tree.Unary{Typed: e.typed(t, n), Op: op, X: result.x}
	}
	return result
}

func (e *env) binary(n *syntax.Binary) *operand {
	x := e.value(n.X)
	outside := e.scope
	switch n.Op {
	case syntax.AndAnd:
		e.bring(x.whenTrue...)
	case syntax.OrOr:
		e.bring(x.whenFalse...)
	}
	y := e.value(n.Y)
	e.scope = outside
	result := e.operate(n, operatorSpan(n.OpPos, n.Op), n.Op, x, y)
	switch n.Op {
	case syntax.AndAnd:
		result.whenTrue = slices.Concat(x.whenTrue, y.whenTrue)
		e.keepApart(x.whenFalse, y.whenFalse)
	case syntax.OrOr:
		result.whenFalse = slices.Concat(x.whenFalse, y.whenFalse)
		e.keepApart(x.whenTrue, y.whenTrue)
	}
	return result
}

// keepApart refuses two patterns of one name of which either may have matched.
func (b builder) keepApart(first, second []*local) {
	for _, l := range second {
		if slices.ContainsFunc(first, func(other *local) bool { return other.Name == l.Name }) {
			b.unit.reportName(l.Pos, l.Name, "java.check.duplicate-variable")
		}
	}
}

func operatorSpan(pos syntax.Pos, op syntax.Op) syntax.Span {
	return syntax.Span{Start: pos, End: pos + syntax.Pos(len(op.String()))}
}

// operate applies a binary operator, which stands at the given place in n.
func (b builder) operate(n, at syntax.Node, written syntax.Op, x, y *operand) *operand {
	op := operators[written]
	if op == tree.Add && (isString(b.checker.infer.UpperBound(x.typ)) || isString(b.checker.infer.UpperBound(y.typ))) {
		return b.concat(n, at, x, y)
	}
	if x.isInvalid() || y.isInvalid() {
		return invalid(n)
	}
	t := operandType(op, x.typ, y.typ)
	if t == nil && (op == tree.Eq || op == tree.Ne) {
		return b.compareReferences(n, at, op, x, y)
	}
	if t == nil {
		b.reportOperands(at, written, x, y)
		return invalid(n)
	}
	second, result := t, t
	if op >= tree.Shl && op <= tree.Ushr {
		second = types.Int
	}
	if op >= tree.Eq {
		result = types.Boolean
	}
	left, right := b.checker.coerce(x, t), b.checker.coerce(y, second)
	if x.isConstant && y.isConstant {
		if v, ok := constant.Binary(op, left.(*tree.Const).Value, right.(*tree.Const).Value, t); ok {
			return b.constantOf(n, result, v)
		}
	}
	return b.valueOf(n, result, &tree.Binary{Typed: b.typed(result, at), Op: op, X: left, Y: right})
}

// operandType returns the primitive type in which op computes, or nil if it does not apply.
func operandType(op tree.Op, x, y types.Type) types.Type {
	isEquality := op == tree.Eq || op == tree.Ne
	if isEquality && types.IsReference(x) && types.IsReference(y) {
		return nil
	}
	a, b := unbox(x), unbox(y)
	isLogical := op == tree.AndAlso || op == tree.OrElse
	isBitwise := op >= tree.And && op <= tree.Xor
	isShift := op >= tree.Shl && op <= tree.Ushr
	switch {
	case a == types.Boolean && b == types.Boolean && (isEquality || isLogical || isBitwise):
		return types.Boolean
	case isLogical || !types.IsNumeric(a) || !types.IsNumeric(b):
		return nil
	case (isBitwise || isShift) && (!types.IsIntegral(a) || !types.IsIntegral(b)):
		return nil
	case isShift:
		return promote(a, a)
	}
	return promote(a, b)
}

func (b builder) reportOperands(at syntax.Node, op syntax.Op, x, y *operand) {
	isOrder := func(op syntax.Op) bool { return op >= syntax.Lt && op <= syntax.Ge }
	left, isBinary := x.node.(*syntax.Binary)
	switch {
	case isOrder(op) && isBinary && isOrder(left.Op):
		b.unit.report(at, "java.check.chained-comparison")
	case isOrder(op) && isString(x.typ) && isString(y.typ):
		b.unit.report(at, "java.check.ordering-strings", op)
	default:
		b.unit.report(at, "java.check.bad-operands", op, x.typ, y.typ)
	}
}

func (b builder) compareReferences(n, at syntax.Node, op tree.Op, x, y *operand) *operand {
	if !types.IsReference(x.typ) || !types.IsReference(y.typ) || !b.checker.infer.IsCastable(x.typ, y.typ) {
		if isString(x.typ) && y.typ == types.Char || isString(y.typ) && x.typ == types.Char {
			b.unit.report(at, "java.check.string-versus-char")
		} else {
			b.unit.report(at, "java.check.incomparable", x.typ, y.typ)
		}
		return b.valueOf(n, types.Boolean, invalid(n).x)
	}
	if x.isConstant && y.isConstant {
		v, _ := constant.Binary(op, x.constant(), y.constant(), x.typ)
		return b.constantOf(n, types.Boolean, v)
	}
	if (x.isBuilt || y.isBuilt) && isString(x.typ) && isString(y.typ) {
		b.unit.warn(at, "java.check.string-identity")
	}
	return b.valueOf(n, types.Boolean, &tree.Binary{Typed: b.typed(types.Boolean, at), Op: op, X: x.x, Y: y.x})
}

func (b builder) concat(n, at syntax.Node, x, y *operand) *operand {
	text := b.checker.lang("String")
	if x.isConstant && y.isConstant {
		// What a sum has built is used only here, so a chain of them grows one text. Any other is copied, which counts as
		// a step of work for each character. That keeps all constants of a program within some 20 MB.
		head, tail := constant.Text(x.constant(), x.typ), constant.Text(y.constant(), y.typ)
		if _, isSum := x.node.(*syntax.Binary); !isSum {
			b.checker.budget.Spend(len(head))
			head = slices.Clip(head)
		}
		b.checker.budget.Spend(len(tail))
		return b.constantOf(n, text, types.Constant{Text: append(head, tail...)})
	}
	concat, ok := x.x.(*tree.Concat)
	if !ok {
		concat = &tree.Concat{Typed: b.typed(text, at), Parts: []tree.Expr{b.concatPart(x)}}
	}
	concat.Parts = append(concat.Parts, b.concatPart(y))
	return &operand{node: n, typ: text, x: concat, isBuilt: true}
}

func (b builder) concatPart(op *operand) tree.Expr {
	if isString(op.typ) || !types.IsReference(op.typ) {
		return b.checker.coerce(op, op.typ)
	}
	return callOf(nil, libraryMethod(b.checker.lang("String"), "valueOf", b.checker.object()), op.x.Position(), op.x)
}
