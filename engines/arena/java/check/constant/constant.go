// Package constant computes constant expressions as a running program would (JLS 15.29).
package constant

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf16"

	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

func isFloating(t types.Type) bool { return t == types.Float || t == types.Double }

// Convert turns a constant of one primitive type into one of another (JLS 5.1.2 and 5.1.3).
func Convert(v types.Constant, from, to types.Type) types.Constant {
	switch {
	case to == types.Float && !isFloating(from):
		return types.Constant{Float: float64(float32(v.Int))}
	case to == types.Double && !isFloating(from):
		return types.Constant{Float: float64(v.Int)}
	case isFloating(from) && to == types.Long:
		v = types.Constant{Int: saturate(v.Float, math.MinInt64, math.MaxInt64)}
	case isFloating(from) && !isFloating(to):
		v = types.Constant{Int: saturate(v.Float, math.MinInt32, math.MaxInt32)}
	}
	return wrap(v, to)
}

func saturate(x float64, lowest, highest int64) int64 {
	switch {
	case math.IsNaN(x):
		return 0
	case x <= float64(lowest):
		return lowest
	case x >= float64(highest):
		return highest
	}
	return int64(x)
}

// wrap cuts a result down to its type.
func wrap(v types.Constant, t types.Type) types.Constant {
	switch t {
	case types.Byte:
		v.Int = int64(int8(v.Int))
	case types.Short:
		v.Int = int64(int16(v.Int))
	case types.Char:
		v.Int = int64(uint16(v.Int))
	case types.Int:
		v.Int = int64(int32(v.Int))
	case types.Float:
		v.Float = float64(float32(v.Float))
	}
	return v
}

// Bool returns true or false as a constant.
func Bool(b bool) types.Constant {
	if b {
		return types.Constant{Int: 1}
	}
	return types.Constant{}
}

// Unary computes with a constant of type t.
func Unary(op tree.Op, v types.Constant, t types.Type) types.Constant {
	switch {
	case op == tree.Not:
		return Bool(v.Int == 0)
	case op == tree.Complement:
		return types.Constant{Int: ^v.Int}
	case isFloating(t):
		return types.Constant{Float: -v.Float}
	}
	return wrap(types.Constant{Int: -v.Int}, t)
}

// Binary computes with two constants of type t, a primitive or String. Dividing an integer by zero has no value.
func Binary(op tree.Op, a, b types.Constant, t types.Type) (v types.Constant, ok bool) {
	switch {
	case !types.IsPrimitive(t):
		return Bool(slices.Equal(a.Text, b.Text) == (op == tree.Eq)), true
	case op >= tree.Eq && op <= tree.Ge && isFloating(t):
		return Bool(compare(op, a.Float, b.Float)), true
	case op >= tree.Eq && op <= tree.Ge:
		return Bool(compare(op, a.Int, b.Int)), true
	case isFloating(t):
		return wrap(types.Constant{Float: foldFloats(op, a.Float, b.Float)}, t), true
	case (op == tree.Div || op == tree.Rem) && b.Int == 0:
		return v, false
	}
	return wrap(types.Constant{Int: foldIntegers(op, a.Int, b.Int, t == types.Long)}, t), true
}

func compare[T int64 | float64](op tree.Op, a, b T) bool {
	switch op {
	case tree.Eq:
		return a == b
	case tree.Ne:
		return a != b
	case tree.Lt:
		return a < b
	case tree.Le:
		return a <= b
	case tree.Gt:
		return a > b
	}
	return a >= b
}

func foldFloats(op tree.Op, a, b float64) float64 {
	switch op {
	case tree.Add:
		return a + b
	case tree.Sub:
		return a - b
	case tree.Mul:
		return a * b
	case tree.Div:
		return a / b
	}
	return math.Mod(a, b)
}

func foldIntegers(op tree.Op, a, b int64, isLong bool) int64 {
	distance, unsigned := b&31, uint64(uint32(a))
	if isLong {
		distance, unsigned = b&63, uint64(a)
	}
	switch op {
	case tree.Add:
		return a + b
	case tree.Sub:
		return a - b
	case tree.Mul:
		return a * b
	case tree.Div:
		return a / b
	case tree.Rem:
		return a % b
	case tree.And, tree.AndAlso:
		return a & b
	case tree.Or, tree.OrElse:
		return a | b
	case tree.Xor:
		return a ^ b
	case tree.Shl:
		return a << distance
	case tree.Shr:
		return a >> distance
	}
	return int64(unsigned >> distance)
}

// Text returns a constant as string concatenation spells it.
func Text(v types.Constant, t types.Type) []uint16 {
	var text string
	switch t {
	case types.Char:
		return []uint16{uint16(v.Int)}
	case types.Boolean:
		text = strconv.FormatBool(v.Int != 0)
	case types.Byte, types.Short, types.Int, types.Long:
		text = strconv.FormatInt(v.Int, 10)
	case types.Float:
		text = types.FormatFloat(v.Float, 32)
	case types.Double:
		text = types.FormatFloat(v.Float, 64)
	default:
		return v.Text
	}
	return utf16.Encode([]rune(text))
}
