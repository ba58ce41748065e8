package compile

import (
	"math"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// cutOf returns by how many bits the result of arithmetic is cut to be of type t.
func cutOf(t types.Type) int32 { return int32(64 - 8*kindOf(t).Size()) }

func isFloating(t types.Type) bool { return t == types.Float || t == types.Double }

func (f *exprCompiler) unary(e *tree.Unary, dst register) {
	x := f.register(e.X)
	switch {
	case e.Op == tree.Not:
		f.emit(bytecode.Instr{Op: bytecode.Xor, A: dst, B: x, K: 1})
	case e.Op == tree.Complement:
		f.emit(bytecode.Instr{Op: bytecode.Xor, A: dst, B: x, K: -1})
	case e.T == types.Float:
		f.emit(bytecode.Instr{Op: bytecode.Xor, A: dst, B: x, K: math.MinInt32})
	case e.T == types.Double:
		sign := f.temp()
		f.constant(sign, math.MinInt64)
		f.emit(inRegister(sign).of(bytecode.Instr{Op: bytecode.Xor, A: dst, B: x}))
	default:
		f.emit(bytecode.Instr{Op: bytecode.Mul, A: dst, B: x, K: -1, J: cutOf(e.T)})
	}
}

func (f *exprCompiler) binary(e *tree.Binary, dst register) {
	switch {
	case e.Op >= tree.Eq:
		var no, end label
		f.branch(e, false, &no)
		f.constant(dst, 1)
		f.jump(&end)
		f.place(&no)
		f.constant(dst, 0)
		f.place(&end)
	case isFloating(e.T):
		op := [...]bytecode.Op{bytecode.AddDouble, bytecode.SubDouble, bytecode.MulDouble, bytecode.DivDouble, bytecode.RemDouble}[e.Op]
		in := f.doubles(op, e)
		in.A = dst
		f.emit(in)
		if e.T == types.Float {
			f.emit(bytecode.Instr{Op: bytecode.DoubleToFloat, A: dst, B: dst})
		}
	default:
		f.integerOperation(e, dst)
	}
}

func (f *exprCompiler) integerOperation(e *tree.Binary, dst register) {
	op := [...]bytecode.Op{bytecode.Add, bytecode.Sub, bytecode.Mul, bytecode.Div, bytecode.Rem, bytecode.And, bytecode.Or, bytecode.Xor, bytecode.Shl, bytecode.Shr, bytecode.Ushr}[e.Op]
	left, right := e.X, e.Y
	if _, ok := immediate(left); ok && (op == bytecode.Add || op == bytecode.Mul || op == bytecode.And || op == bytecode.Or || op == bytecode.Xor) {
		left, right = right, left
	}
	x := f.register(left, right)
	y := f.operand(right)
	if op == bytecode.Sub && y.mask == 0 && y.constant != math.MinInt32 {
		op, y.constant = bytecode.Add, -y.constant
	}
	f.at(e.Pos)
	f.emit(y.of(bytecode.Instr{Op: op, A: dst, B: x, J: cutOf(e.T)}))
}

// doubles evaluates the two operands of e as doubles, and returns the instruction that applies op to them.
func (f *exprCompiler) doubles(op bytecode.Op, e *tree.Binary) bytecode.Instr {
	widen := func(e tree.Expr) tree.Expr {
		if e.Type() == types.Double {
			return e
		}
		return &tree.Convert{Typed: tree.Typed{T: types.Double}, X: e}
	}
	x := f.register(widen(e.X), e.Y)
	return inRegister(f.register(widen(e.Y))).of(bytecode.Instr{Op: op, B: x})
}

// keepsBits reports whether a conversion leaves a register as it is.
func keepsBits(e *tree.Convert) bool {
	from, to := e.X.Type(), e.T
	return from == to || types.IsIntegral(from) && types.IsIntegral(to) && to != types.Char && cutOf(to) < cutOf(from)
}

func (f *exprCompiler) convert(e *tree.Convert, dst register) {
	if keepsBits(e) {
		f.into(e.X, dst)
		return
	}
	from, to := e.X.Type(), e.T
	r := f.register(e.X)
	apply := func(in bytecode.Instr) {
		in.A, in.B, r = dst, r, dst
		f.emit(in)
	}
	if from == types.Float {
		apply(bytecode.Instr{Op: bytecode.FloatToDouble})
	}
	switch {
	case isFloating(from) && to == types.Float:
		apply(bytecode.Instr{Op: bytecode.DoubleToFloat})
	case isFloating(from) && to == types.Double:
	case to == types.Float:
		apply(bytecode.Instr{Op: bytecode.LongToFloat})
	case to == types.Double:
		apply(bytecode.Instr{Op: bytecode.LongToDouble})
	default:
		if isFloating(from) {
			apply(bytecode.Instr{Op: bytecode.DoubleToInteger, J: min(cutOf(to), 32)})
			if to == types.Int || to == types.Long {
				return
			}
		}
		if to == types.Char {
			apply(bytecode.Instr{Op: bytecode.And, K: math.MaxUint16})
		} else {
			apply(bytecode.Instr{Op: bytecode.Add, J: cutOf(to)})
		}
	}
}

// branch jumps if the value of a boolean expression is when, and otherwise goes on.
func (f *exprCompiler) branch(e tree.Expr, when bool, to *label) {
	f.depth.Enter()
	defer f.depth.Leave()
	mark := f.top
	defer func() { f.top = mark }()
	switch e := e.(type) {
	case *tree.Const:
		if (e.Value.Int != 0) == when {
			f.jump(to)
		}
		return
	case *tree.Unary:
		f.branch(e.X, !when, to)
		return
	case *tree.Binary:
		if e.Op == tree.AndAlso || e.Op == tree.OrElse {
			f.shortCircuit(e, when, to)
			return
		}
		if e.Op >= tree.Eq {
			f.comparison(e, when, to)
			return
		}
	}
	op := bytecode.IfEqual
	if when {
		op = bytecode.IfUnequal
	}
	f.jumpIf(bytecode.Instr{Op: op, B: f.register(e)}, to)
}

func (f *exprCompiler) shortCircuit(e *tree.Binary, when bool, to *label) {
	var settled label
	if deciding := e.Op == tree.OrElse; deciding == when {
		f.branch(e.X, deciding, to)
	} else {
		f.branch(e.X, deciding, &settled)
	}
	f.branch(e.Y, when, to)
	f.place(&settled)
}

func (f *exprCompiler) comparison(e *tree.Binary, when bool, to *label) {
	op := e.Op
	var x register
	var y operand
	if isFloating(e.X.Type()) {
		// Nothing is less or greater than "not a number", so that must come out on the other side.
		in := f.doubles(bytecode.CompareDouble, e)
		x = f.temp()
		if in.A, in.J = x, 1; op == tree.Gt || op == tree.Ge {
			in.J = -1
		}
		f.emit(in)
	} else {
		x = f.register(e.X, e.Y)
		y = f.operand(e.Y)
	}
	if op == tree.Le || op == tree.Gt {
		// The machine has only < and >=. To x <= y it says x < y+1, or else y >= x.
		if e.X.Type() != types.Long && y.constant != math.MaxInt32 {
			y.constant++
		} else {
			other := f.temp()
			f.emit(y.of(bytecode.Instr{Op: bytecode.Const, A: other}))
			x, y, when = other, inRegister(x), !when
		}
	}
	yes, no := bytecode.IfEqual, bytecode.IfUnequal
	if op != tree.Eq && op != tree.Ne {
		yes, no = bytecode.IfLess, bytecode.IfNotLess
	}
	if when != (op == tree.Eq || op == tree.Lt || op == tree.Le) {
		yes = no
	}
	f.jumpIf(y.of(bytecode.Instr{Op: yes, B: x}), to)
}
