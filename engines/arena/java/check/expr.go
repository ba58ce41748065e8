package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// operand checks an expression as far as that is possible without its target type.
func (e *env) operand(node syntax.Expr) *operand {
	e.checker.budget.Descend()
	op := e.dispatch(node)
	e.checker.budget.Ascend()
	return op
}

func (e *env) dispatch(node syntax.Expr) *operand {
	switch n := node.(type) {
	case *syntax.Literal:
		return e.literal(n)
	case *syntax.Ident, *syntax.Select:
		return e.asValue(n, e.term(n, false))
	case *syntax.Paren:
		op := e.operand(n.X)
		op.node = n
		return op
	case *syntax.This:
		return e.thisExpr(n)
	case *syntax.Index:
		return e.index(n)
	case *syntax.Call:
		return e.call(n)
	case *syntax.New:
		return e.newObject(n)
	case *syntax.NewArray:
		return e.newArray(n)
	case *syntax.ClassLit:
		return e.classLiteral(n)
	case *syntax.Unary:
		return e.unary(n)
	case *syntax.Binary:
		return e.binary(n)
	case *syntax.Assign:
		return e.assign(n)
	case *syntax.Conditional:
		return e.conditional(n)
	case *syntax.Cast:
		return e.cast(n)
	case *syntax.InstanceOf:
		return e.instanceOf(n)
	case *syntax.Lambda:
		return e.lambda(n)
	case *syntax.MethodRef:
		return e.methodRef(n)
	case *syntax.SwitchExpr:
		return e.switchExpr(n)
	}
	e.unit.report(node, "java.check.not-a-value", e.unit.file.Slice(node))
	return invalid(node)
}

var literalTypes = [...]types.Primitive{
	syntax.BoolLit: types.Boolean, syntax.CharLit: types.Char, syntax.IntLit: types.Int,
	syntax.LongLit: types.Long, syntax.FloatLit: types.Float, syntax.DoubleLit: types.Double,
}

func (b builder) literal(n *syntax.Literal) *operand {
	switch n.Kind {
	case syntax.NullLit:
		return b.valueOf(n, types.Null, &tree.Null{Typed: b.typed(types.Null, n)})
	case syntax.StringLit:
		return b.constantOf(n, b.checker.lang("String"), types.Constant{Text: n.Text})
	}
	return b.constantOf(n, literalTypes[n.Kind], types.Constant{Int: n.Int, Float: n.Float})
}

func (e *env) thisExpr(n *syntax.This) *operand {
	class := e.class.Class
	if n.Qualifier != nil {
		if class = types.ClassOf(e.resolveName(n.Qualifier)); class == nil {
			e.unit.report(n.Qualifier, "java.check.not-enclosing", n.Qualifier.Name.Name)
			return invalid(n)
		}
	}
	w := e.enclosing(func(c *types.Class) bool { return c == class })
	if w.scope == nil {
		e.unit.report(n, "java.check.not-enclosing", class)
		return invalid(n)
	}
	return e.valueOf(n, class.This(), e.instance(w, n, "this"))
}

func (e *env) index(n *syntax.Index) *operand {
	x := e.value(n.X)
	i := e.assigned(e.operand(n.Index), types.Int)
	array, ok := e.checker.infer.UpperBound(x.typ).(*types.Array)
	switch {
	case ok:
		typed := tree.Typed{T: types.Erase(array.Elem), Pos: e.unit.pos(n.X.Range().End)}
		op := e.valueOf(n, array.Elem, &tree.Index{Typed: typed, X: e.checker.coerce(x, array), Index: i})
		op.place = op.x
		return op
	case infer.IsOrphan(x.typ):
	case isString(x.typ):
		e.unit.report(n, "java.check.index-instead-of-call", x.typ, "charAt")
	case e.unit.hasMethod(x.typ, "get"):
		e.unit.report(n, "java.check.index-instead-of-call", x.typ, "get")
	default:
		e.unit.report(n, "java.check.not-an-array", x.typ)
	}
	return invalid(n)
}

func (e *env) newArray(n *syntax.NewArray) *operand {
	t := e.resolveType(n.Type)
	if n.Init != nil {
		return e.valueOf(n, t, e.arrayLiteral(n.Init, t))
	}
	if !infer.IsReifiable(t) {
		e.unit.report(n, "java.check.generic-array", t)
	}
	array := &tree.NewArray{Typed: e.typed(t, n)}
	for _, length := range n.Dims {
		array.Lengths = append(array.Lengths, e.assigned(e.operand(length), types.Int))
	}
	return e.valueOf(n, t, array)
}

// initialValue checks what follows the "=" of a declaration, which may be "{…}".
func (e *env) initialValue(node syntax.Expr, t types.Type) *operand {
	if list, ok := node.(*syntax.ArrayInit); ok {
		return e.valueOf(node, t, e.arrayLiteral(list, t))
	}
	op := e.operand(node)
	before := e.checker.errors
	x := e.assigned(op, t)
	_, isFolded := x.(*tree.Const)
	isConstant := op.isConstant && isFolded && e.checker.errors == before && (types.IsPrimitive(t) || isString(t))
	return &operand{node: node, typ: t, x: x, isConstant: isConstant, isBuilt: op.isBuilt}
}

func (e *env) arrayLiteral(n *syntax.ArrayInit, t types.Type) tree.Expr {
	var elem types.Type = types.Invalid
	if array, ok := t.(*types.Array); ok {
		if elem = array.Elem; !infer.IsReifiable(elem) {
			e.unit.report(keyword(n, "{"), "java.check.generic-array", t)
		}
	} else if t != types.Invalid {
		e.unit.report(keyword(n, "{"), "java.check.braces-need-array", t)
	}
	literal := &tree.ArrayLiteral{Typed: e.typed(t, n)}
	for _, node := range n.Elems {
		literal.Elems = append(literal.Elems, e.initialValue(node, elem).x)
	}
	return literal
}

func (e *env) classLiteral(n *syntax.ClassLit) *operand {
	t := e.resolveType(n.Type)
	if t == types.Invalid {
		return invalid(n)
	}
	if types.ClassOf(t) == nil && !infer.IsReifiable(t) {
		e.unit.report(n, "java.check.not-a-class", t)
		return invalid(n)
	}
	t = types.Erase(t)
	arg := e.checker.box(t)
	if t == types.Void {
		arg = &types.Wildcard{}
	}
	return e.valueOf(n, e.checker.classType(arg), &tree.ClassLiteral{Typed: e.typed(e.checker.lang("Class"), n), Of: t})
}

func (c *checker) classType(arg types.Type) types.Type {
	return &types.Parameterized{Class: c.lang("Class"), Args: []types.Type{arg}}
}

func (e *env) cast(n *syntax.Cast) *operand {
	parts := []types.Type{e.resolveType(n.Type)}
	for _, extra := range n.Extra {
		if t := e.resolveType(extra); infer.IsInterface(t) && types.IsReference(parts[0]) {
			parts = append(parts, t)
		} else if t != types.Invalid {
			e.unit.report(extra, "java.check.implements-class", t)
		}
	}
	t := infer.Intersect(parts)
	op := e.operand(n.X)
	if needsTarget(op) {
		return e.valueOf(n, t, e.assigned(op, t))
	}
	op = e.nonVoid(e.settle(op, nil))
	if !e.checker.canCast(op.typ, t) {
		e.reportBadCast(n, op.typ, t)
		return e.valueOf(n, t, invalid(n).x)
	}
	x := e.checker.coerce(op, parts[0])
	for _, part := range slices.Backward(parts[1:]) {
		x = castTo(castTo(x, types.Erase(part)), types.Erase(t))
	}
	result := e.valueOf(n, t, x)
	result.isConstant = op.isConstant && (types.IsPrimitive(t) || isString(t))
	return result
}

func (b builder) reportBadCast(at syntax.Node, from, to types.Type) {
	switch {
	case isString(from) && types.IsNumeric(unbox(to)) && unbox(to) != types.Char:
		b.unit.report(at, "java.check.string-for-number", to)
	case isString(to) && types.IsPrimitive(unbox(from)):
		b.unit.report(at, "java.check.value-for-string", from)
	default:
		b.unit.report(at, "java.check.bad-cast", from, to)
	}
}
