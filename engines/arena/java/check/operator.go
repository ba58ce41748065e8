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
func (e *env) keepApart(first, second []*local) {
	for _, l := range second {
		if slices.ContainsFunc(first, func(other *local) bool { return other.Name == l.Name }) {
			e.unit.reportName(l.Pos, l.Name, "java.check.duplicate-variable")
		}
	}
}

func operatorSpan(pos syntax.Pos, op syntax.Op) syntax.Span {
	return syntax.Span{Start: pos, End: pos + syntax.Pos(len(op.String()))}
}

// operate applies a binary operator, which stands at the given place in n.
func (e *env) operate(n, at syntax.Node, written syntax.Op, x, y *operand) *operand {
	op := operators[written]
	if op == tree.Add && (isString(e.checker.infer.UpperBound(x.typ)) || isString(e.checker.infer.UpperBound(y.typ))) {
		return e.concat(n, at, x, y)
	}
	if x.isInvalid() || y.isInvalid() {
		return invalid(n)
	}
	t := operandType(op, x.typ, y.typ)
	if t == nil && (op == tree.Eq || op == tree.Ne) {
		return e.compareReferences(n, at, op, x, y)
	}
	if t == nil {
		e.reportOperands(at, written, x, y)
		return invalid(n)
	}
	second, result := t, t
	if op >= tree.Shl && op <= tree.Ushr {
		second = types.Int
	}
	if op >= tree.Eq {
		result = types.Boolean
	}
	a, b := e.checker.coerce(x, t), e.checker.coerce(y, second)
	if x.isConstant && y.isConstant {
		if v, ok := constant.Binary(op, a.(*tree.Const).Value, b.(*tree.Const).Value, t); ok {
			return e.constantOf(n, result, v)
		}
	}
	return e.valueOf(n, result, &tree.Binary{Typed: e.typed(result, at), Op: op, X: a, Y: b})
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

func (e *env) reportOperands(at syntax.Node, op syntax.Op, x, y *operand) {
	isOrder := func(op syntax.Op) bool { return op >= syntax.Lt && op <= syntax.Ge }
	left, isBinary := x.node.(*syntax.Binary)
	switch {
	case isOrder(op) && isBinary && isOrder(left.Op):
		e.unit.report(at, "java.check.chained-comparison")
	case isOrder(op) && isString(x.typ) && isString(y.typ):
		e.unit.report(at, "java.check.ordering-strings", op)
	default:
		e.unit.report(at, "java.check.bad-operands", op, x.typ, y.typ)
	}
}

func (e *env) compareReferences(n, at syntax.Node, op tree.Op, x, y *operand) *operand {
	if !types.IsReference(x.typ) || !types.IsReference(y.typ) || !e.checker.infer.IsCastable(x.typ, y.typ) {
		if isString(x.typ) && y.typ == types.Char || isString(y.typ) && x.typ == types.Char {
			e.unit.report(at, "java.check.string-versus-char")
		} else {
			e.unit.report(at, "java.check.incomparable", x.typ, y.typ)
		}
		return e.valueOf(n, types.Boolean, invalid(n).x)
	}
	if x.isConstant && y.isConstant {
		v, _ := constant.Binary(op, x.constant(), y.constant(), x.typ)
		return e.constantOf(n, types.Boolean, v)
	}
	if (x.isBuilt || y.isBuilt) && isString(x.typ) && isString(y.typ) {
		e.unit.warn(at, "java.check.string-identity")
	}
	return e.valueOf(n, types.Boolean, &tree.Binary{Typed: e.typed(types.Boolean, at), Op: op, X: x.x, Y: y.x})
}

func (e *env) concat(n, at syntax.Node, x, y *operand) *operand {
	text := e.checker.lang("String")
	if x.isConstant && y.isConstant {
		// What a sum has built is used only here, so a chain of them grows one text. Any other is copied, which counts as
		// a step of work for each character. That keeps all constants of a program within some 20 MB.
		head, tail := constant.Text(x.constant(), x.typ), constant.Text(y.constant(), y.typ)
		if _, isSum := x.node.(*syntax.Binary); !isSum {
			e.checker.budget.Spend(len(head))
			head = slices.Clip(head)
		}
		e.checker.budget.Spend(len(tail))
		return e.constantOf(n, text, types.Constant{Text: append(head, tail...)})
	}
	concat, ok := x.x.(*tree.Concat)
	if !ok {
		concat = &tree.Concat{Typed: e.typed(text, at), Parts: []tree.Expr{e.concatPart(x)}}
	}
	concat.Parts = append(concat.Parts, e.concatPart(y))
	return &operand{node: n, typ: text, x: concat, isBuilt: true}
}

func (e *env) concatPart(op *operand) tree.Expr {
	if isString(op.typ) || !types.IsReference(op.typ) {
		return e.checker.coerce(op, op.typ)
	}
	return callOf(nil, libraryMethod(e.checker.lang("String"), "valueOf", e.checker.object()), op.x.Position(), op.x)
}
