package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/constant"
	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// conversion says what a context allows; each allows more than the one before (JLS 5.2 and 5.3).
type conversion uint8

const (
	strict     conversion = iota // widening
	loose                        // and boxing
	assignment                   // and narrowing of constants
)

var wrappers = [...]string{
	types.Boolean: "Boolean", types.Byte: "Byte", types.Short: "Short", types.Char: "Character",
	types.Int: "Integer", types.Long: "Long", types.Float: "Float", types.Double: "Double",
}

// box returns the wrapper of a primitive type, and any other type as it is.
func (c *checker) box(t types.Type) types.Type {
	if types.IsPrimitive(t) {
		return c.lang(wrappers[t.(types.Primitive)])
	}
	return t
}

// unbox returns the primitive type that t is or wraps, and any other type as it is.
func unbox(t types.Type) types.Type {
	if class, ok := types.Erase(infer.Known(t)).(*types.Class); ok && class.Package == "java.lang" {
		if i := slices.Index(wrappers[:], class.Name); i > 0 {
			return types.Primitive(i)
		}
	}
	return t
}

// fits reports whether op converts to the target. Unknowns gain the bounds that make it so.
func (c *checker) fits(op *operand, target types.Type, how conversion) bool {
	if op.pending != nil {
		return op.pending.fits(target, how)
	}
	if how == assignment && op.isConstant && isIntOrNarrower(op.typ) {
		if to := unbox(target); isIntOrNarrower(to) && to != types.Int {
			return constant.Convert(op.constant(), op.typ, to).Int == op.constant().Int
		}
	}
	return c.converts(op.typ, target, how)
}

func isIntOrNarrower(t types.Type) bool { return types.IsIntegral(t) && t != types.Long }

func (c *checker) converts(s, t types.Type, how conversion) bool {
	s, t = infer.Known(s), infer.Known(t)
	switch {
	case s == types.Invalid || t == types.Invalid:
		return true
	case s == types.Void || t == types.Void:
		return false
	case types.IsPrimitive(s) == types.IsPrimitive(t):
		if infer.IsUnchecked(s, t) {
			c.unchecked = true
			return true
		}
		return c.infer.IsSubtype(s, t)
	case how == strict:
		return false
	case types.IsPrimitive(s):
		return c.infer.IsSubtype(c.box(s), t)
	}
	if v := infer.Unknown(s); v != nil {
		if !slices.ContainsFunc(infer.AllBounds(v), func(bound types.Type) bool { return infer.Unknown(bound) == nil && types.IsPrimitive(unbox(bound)) }) {
			return c.infer.IsSame(v, c.box(t))
		}
		s = c.infer.Solved(v)
	}
	return c.infer.IsSubtype(unbox(s), t)
}

// coerce returns the tree of op with all conversions to the target spelt out. It checks nothing.
func (c *checker) coerce(op *operand, target types.Type) tree.Expr {
	from, x := op.typ, op.x
	switch {
	case from == types.Invalid && x != nil && x.Type() != types.Invalid:
		return after(x, invalid(op.node).x)
	case from == types.Invalid || from == types.Void || target == types.Invalid || target == types.Void:
		return x
	case types.IsPrimitive(target):
		if !types.IsPrimitive(from) {
			if from = unbox(from); !types.IsPrimitive(from) {
				from = target
			}
			wrapper := c.box(from).(*types.Class)
			x = callOf(castTo(x, wrapper), libraryMethod(wrapper, from.String()+"Value"), x.Position())
		}
		return convertPrimitive(x, target)
	case types.IsPrimitive(from):
		if narrower := unbox(target); types.IsPrimitive(narrower) {
			from = narrower
		}
		x = callOf(nil, libraryMethod(c.box(from).(*types.Class), "valueOf", from), x.Position(), convertPrimitive(x, from))
	}
	return castTo(x, types.Erase(target))
}

// castTo returns the reference x, with a cast unless the VM can rely on its having the erased type.
func castTo(x tree.Expr, erased types.Type) tree.Expr {
	if infer.IsErasedSubtype(x.Type(), erased) {
		return x
	}
	return &tree.Cast{Typed: tree.Typed{T: erased, Pos: x.Position()}, X: x}
}

func convertPrimitive(x tree.Expr, to types.Type) tree.Expr {
	if x.Type() == to {
		return x
	}
	typed := tree.Typed{T: to, Pos: x.Position()}
	if folded, ok := x.(*tree.Const); ok {
		return &tree.Const{Typed: typed, Value: constant.Convert(folded.Value, x.Type(), to)}
	}
	return &tree.Convert{Typed: typed, X: x}
}

func callOf(x tree.Expr, m *types.Method, pos types.Pos, args ...tree.Expr) *tree.Call {
	return &tree.Call{Typed: tree.Typed{T: types.Erase(m.Signature().Result), Pos: pos}, X: x, Method: m, Args: args, Direct: x != nil && m.Has(types.Private)}
}

// promote returns the type in which Java computes with numbers of the given primitive types.
func promote(a, b types.Type) types.Type {
	return max(a.(types.Primitive), b.(types.Primitive), types.Int)
}

// canCast reports whether "(t) x" is allowed for an x of type s (JLS 5.5).
func (c *checker) canCast(s, t types.Type) bool {
	switch {
	case s == types.Invalid || t == types.Invalid:
		return true
	case types.IsPrimitive(s) && types.IsPrimitive(t):
		return types.IsNumeric(s) == types.IsNumeric(t)
	case types.IsPrimitive(s):
		return c.infer.IsSubtype(c.box(s), t)
	case types.IsPrimitive(t):
		return c.converts(s, t, loose) || s != types.Null && c.infer.IsSubtype(c.box(t), c.infer.UpperBound(s))
	}
	return c.infer.IsCastable(s, t)
}

// reportMismatch explains why a value of type have does not go where want is needed.
func (b builder) reportMismatch(at syntax.Node, have, want types.Type) {
	have, want = b.checker.guess(have), b.checker.guess(want)
	from, to := unbox(have), unbox(want)
	switch {
	case have == types.Void:
		b.reportVoid(at)
	case types.IsNumeric(from) && types.IsNumeric(want):
		b.unit.report(at, "java.check.lossy", have, want)
	case isString(have) && to == types.Char:
		b.unit.report(at, "java.check.string-for-char")
	case isString(have) && types.IsNumeric(to):
		b.unit.report(at, "java.check.string-for-number", want)
	case isString(want) && types.IsPrimitive(from):
		b.unit.report(at, "java.check.value-for-string", have)
	case types.IsReference(have) && types.IsReference(want) && !types.Same(types.Erase(have), types.Erase(want)) && b.checker.infer.IsSubtype(want, have):
		b.unit.report(at, "java.check.needs-cast", have, want)
	case have.String() == want.String():
		b.unit.report(at, "java.check.mismatch", qualifiedName(have), qualifiedName(want))
	default:
		b.unit.report(at, "java.check.mismatch", have, want)
	}
}

// guess returns t as far as it is known, for a message.
func (c *checker) guess(t types.Type) types.Type {
	c.infer.Try(func() bool {
		t = c.infer.Solved(t)
		return true
	})
	return t
}

func (b builder) reportVoid(at syntax.Node) {
	if call, ok := unparen(at).(*syntax.Call); ok {
		b.unit.report(call.Name, "java.check.void-value", call.Name.Name)
	} else {
		b.unit.report(at, "java.check.void-value", b.unit.file.Slice(at))
	}
}
