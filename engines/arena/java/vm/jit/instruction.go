package jit

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/internal/wasm"
)

// instruction writes what the interpreter's case for the operation does.
func (t *translator) instruction(in *bytecode.Instr) {
	if in.Op.Has(bytecode.Slow) {
		t.callIntrinsic(in)
		return
	}
	switch in.Op {
	case bytecode.Add, bytecode.Sub, bytecode.Mul, bytecode.And, bytecode.Or, bytecode.Xor, bytecode.Shl, bytecode.Shr, bytecode.Ushr:
		t.write(in.A, t.cut(in, t.arithmetic(in)))
	case bytecode.Div, bytecode.Rem:
		t.write(in.A, t.division(in))
	case bytecode.Const:
		t.write(in.A, t.byWide(wasm.I64Add, t.y(in), int64(in.J)<<32))
	case bytecode.IfLess, bytecode.IfNotLess, bytecode.IfEqual, bytecode.IfUnequal:
		comparison := [...]wasm.Op{wasm.I64LessSigned, wasm.I64AtLeastSigned, wasm.I64Eq, wasm.I64Ne}[in.Op-bytecode.IfLess]
		t.When(t.Apply(comparison, t.read(in.B), t.y(in)), func() { t.jump(in.J) })
	case bytecode.Jump:
		t.jump(in.J)
	case bytecode.Switch:
		// The tag is an int, so the difference is out of range in 32 bits if it is in 64.
		t.jumpByTable(t.By(wasm.I32Sub, t.low(t.read(in.B)), int(in.K)), in.J)
	case bytecode.Call:
		t.callMethod(in, in.J)
	case bytecode.Link:
		t.callMethod(in, t.Entry(in.J))
	case bytecode.Virtual:
		t.callVirtual(in)
	case bytecode.Return:
		t.Store(wasm.I64Store, t.shared, resultField, t.y(in))
		t.Leave(t.fuel)

	case bytecode.Length:
		t.write(in.A, t.Load(wasm.I64Load32Signed, t.object(in.B), heap.LengthOffset))
	case bytecode.Get, bytecode.Load:
		t.load(in, wasm.I64Load32Signed, 4)
	case bytecode.GetWide, bytecode.LoadWide:
		t.load(in, wasm.I64Load, 8)
	case bytecode.LoadByte:
		t.load(in, wasm.I64Load8Signed, 1)
	case bytecode.LoadChar:
		t.load(in, wasm.I64Load16, 2)
	case bytecode.Put, bytecode.Store:
		t.store(in, wasm.I64Store32, 4)
	case bytecode.PutWide, bytecode.StoreWide:
		t.store(in, wasm.I64Store, 8)
	case bytecode.StoreByte:
		t.store(in, wasm.I64Store8, 1)
	case bytecode.StoreChar:
		t.store(in, wasm.I64Store16, 2)

	case bytecode.GetGlobal:
		t.write(in.A, t.global(in.J))
	case bytecode.PutGlobal:
		t.Store(wasm.I64Store, t.region(GlobalsRegion), registerSize*int(in.J), t.read(in.A))
	case bytecode.Init:
		t.stuckIf(t.Apply(wasm.I64Eqz, t.global(in.J)))
	case bytecode.Literal:
		t.writeObject(in.A, t.low(t.global(in.J)))
	case bytecode.New:
		t.writeObject(in.A, t.Invoke(allocateFunction, t.shared, t.Number(int(in.J)), t.Number(int(in.K))))
	case bytecode.Box:
		t.box(in)
	case bytecode.Cast:
		t.stuckIf(t.By(wasm.I32Ne, t.test(in.B, in.J, TestPassed), TestPassed))
	case bytecode.InstanceOf:
		outcome := t.test(in.B, in.J, TestFailed)
		t.stuckIf(t.isZero(outcome))
		t.write(in.A, t.wide(t.By(wasm.I32And, outcome, TestPassed)))
	case bytecode.CheckStore:
		t.checkStore(in)
	default:
		t.write(in.A, t.floating(in))
	}
}

// y is the second operand of an instruction.
func (t *translator) y(in *bytecode.Instr) value {
	switch {
	case in.Mask == 0:
		return t.Number64(uint64(in.K))
	case in.K == 0:
		return t.read(in.C)
	}
	return t.byWide(wasm.I64Add, t.read(in.C), int64(in.K))
}

func (t *translator) global(number int32) value {
	return t.Load(wasm.I64Load, t.region(GlobalsRegion), registerSize*int(number))
}

// cut narrows the result of integer arithmetic.
func (t *translator) cut(in *bytecode.Instr, v value) value {
	switch in.J {
	case 32:
		return t.Apply(wasm.I64Extend32, v)
	case 48:
		return t.Apply(wasm.I64Extend16, v)
	case 56:
		return t.Apply(wasm.I64Extend8, v)
	}
	return v
}

func (t *translator) arithmetic(in *bytecode.Instr) value {
	x := t.read(in.B)
	if in.Op == bytecode.Add && in.Mask == 0 && in.K == 0 {
		return x
	}
	y := t.y(in)
	if in.Op >= bytecode.Shl {
		y = t.byWide(wasm.I64And, y, int64(63-in.J))
	}
	if in.Op == bytecode.Ushr && in.J != 0 {
		x = t.byWide(wasm.I64And, x, 1<<32-1)
	}
	return t.Apply([...]wasm.Op{
		bytecode.Add: wasm.I64Add, bytecode.Sub: wasm.I64Sub, bytecode.Mul: wasm.I64Mul,
		bytecode.And: wasm.I64And, bytecode.Or: wasm.I64Or, bytecode.Xor: wasm.I64Xor,
		bytecode.Shl: wasm.I64Shl, bytecode.Shr: wasm.I64ShiftRightSigned, bytecode.Ushr: wasm.I64ShiftRight,
	}[in.Op], x, y)
}

// division divides ints in 32 bits, which many processors do several times as fast.
func (t *translator) division(in *bytecode.Instr) value {
	x, y := t.read(in.B), t.y(in)
	if in.Mask != 0 || in.K == 0 {
		t.stuckIf(t.Apply(wasm.I64Eqz, y))
	}
	if in.Op == bytecode.Div && (in.Mask != 0 || in.K == -1) {
		// WebAssembly traps at the least number divided by -1, so both signs are changed then.
		isMinusOne := t.byWide(wasm.I64Eq, y, -1)
		x, y = t.Choose(isMinusOne, t.byWide(wasm.I64Mul, x, -1), x), t.Choose(isMinusOne, t.Number64(1), y)
	}
	long, short := wasm.I64DivSigned, wasm.I32DivSigned
	if in.Op == bytecode.Rem {
		long, short = wasm.I64RemSigned, wasm.I32RemSigned
	}
	if in.J == 0 {
		return t.Apply(long, x, y)
	}
	return t.wide(t.Apply(short, t.low(x), t.low(y)))
}

func (t *translator) floating(in *bytecode.Instr) value {
	x := t.read(in.B)
	var double value
	switch in.Op {
	case bytecode.DoubleToFloat:
		return t.wide(t.Apply(wasm.I32BitsOfF32, t.inDoubles(wasm.F32FromF64, x)))
	case bytecode.LongToFloat:
		return t.wide(t.Apply(wasm.I32BitsOfF32, t.Apply(wasm.F32FromI64Signed, x)))
	case bytecode.DoubleToInteger:
		if in.J == 0 {
			return t.inDoubles(wasm.I64FromF64Saturating, x)
		}
		return t.wide(t.inDoubles(wasm.I32FromF64Saturating, x))
	case bytecode.CompareDouble:
		// J unless the two are known to be equal or the other way round.
		y, lenient, strict := t.read(in.C), wasm.F64AtMost, wasm.F64Less
		if in.J < 0 {
			lenient, strict = wasm.F64AtLeast, wasm.F64Greater
		}
		return t.wide(t.By(wasm.I32Mul, t.Apply(wasm.I32Sub, t.Number(1), t.inDoubles(lenient, x, y), t.inDoubles(strict, x, y)), int(in.J)))
	case bytecode.LongToDouble:
		double = t.Apply(wasm.F64FromI64Signed, x)
	case bytecode.FloatToDouble:
		double = t.Apply(wasm.F64FromF32, t.Apply(wasm.F32FromBits, t.low(x)))
	default:
		double = t.inDoubles([...]wasm.Op{wasm.F64Add, wasm.F64Sub, wasm.F64Mul, wasm.F64Div}[in.Op-bytecode.AddDouble], x, t.read(in.C))
	}
	return t.Apply(wasm.I64BitsOfF64, double)
}
