package jit

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/internal/wasm"
)

// instruction writes what the interpreter's case for the operation does.
func (t *translator) instruction(in bytecode.Instr) {
	if isSlow(in) {
		t.stuck()
		return
	}
	switch in.Op {
	case bytecode.Add, bytecode.Sub, bytecode.Mul, bytecode.Div, bytecode.Rem, bytecode.And, bytecode.Or, bytecode.Xor, bytecode.Shl, bytecode.Shr, bytecode.Ushr:
		t.assign(in.A, func() { t.arithmetic(in) })
	case bytecode.Const:
		t.assign(in.A, func() {
			t.operand(in)
			t.wideWith(wasm.I64Add, int64(in.J)<<32)
		})
	case bytecode.IfLess, bytecode.IfNotLess, bytecode.IfEqual, bytecode.IfUnequal:
		t.register(in.B)
		t.operand(in)
		t.Op([...]wasm.Op{wasm.I64LessSigned, wasm.I64AtLeastSigned, wasm.I64Eq, wasm.I64Ne}[in.Op-bytecode.IfLess])
		t.If(func() { t.jump(in.J) })
	case bytecode.Jump:
		t.jump(in.J)
	case bytecode.Switch:
		// The tag is an int, so the difference is out of range in 32 bits if it is in 64.
		t.low(in.B)
		t.with(wasm.I32Sub, in.K)
		t.BranchTable(t.blocks[t.blockOf[t.at+1]:][:in.J+1])
	case bytecode.Call, bytecode.Link, bytecode.Virtual:
		t.call(in)
	case bytecode.Return:
		t.Get(sharedArg)
		t.operand(in)
		t.Memory(wasm.I64Store, resultField)
		t.Get(fuelArg)
		t.Op(wasm.Return)

	case bytecode.Get, bytecode.Load:
		t.load(in, wasm.I64Load32Signed, 4)
	case bytecode.GetWide, bytecode.LoadWide:
		t.load(in, wasm.I64Load, 8)
	case bytecode.LoadByte:
		t.load(in, wasm.I64Load8Signed, 1)
	case bytecode.LoadChar:
		t.load(in, wasm.I64Load16, 2)
	case bytecode.Length:
		t.load(bytecode.Instr{Op: bytecode.Get, A: in.A, B: in.B, K: heap.LengthOffset}, wasm.I64Load32Signed, 4)
	case bytecode.Put, bytecode.Store:
		t.store(in, wasm.I64Store32, 4)
	case bytecode.PutWide, bytecode.StoreWide:
		t.store(in, wasm.I64Store, 8)
	case bytecode.StoreByte:
		t.store(in, wasm.I64Store8, 1)
	case bytecode.StoreChar:
		t.store(in, wasm.I64Store16, 2)

	case bytecode.GetGlobal, bytecode.Literal, bytecode.Init:
		t.region(GlobalsRegion)
		t.Memory(wasm.I64Load, 8*int(in.J))
		t.Set(t.x)
		t.useGlobal(in)
	case bytecode.PutGlobal:
		t.region(GlobalsRegion)
		t.register(in.A)
		t.Memory(wasm.I64Store, 8*int(in.J))
	case bytecode.New:
		t.allocate(in, func() { t.Const(in.K) })
	case bytecode.NewArray:
		t.newArray(in)
	case bytecode.Box:
		t.box(in)
	case bytecode.Cast, bytecode.InstanceOf, bytecode.CheckStore:
		t.typeTest(in)
	default:
		t.floating(in)
	}
}

func (t *translator) read(op wasm.Op, register uint16) {
	t.Get(frameArg)
	t.Memory(op, 8*int(register))
}

func (t *translator) register(r uint16) { t.read(wasm.I64Load, r) }

// low pushes a register that holds an int or a reference.
func (t *translator) low(r uint16) { t.read(wasm.I32Load, r) }

func (t *translator) assign(register uint16, value func()) {
	t.Get(frameArg)
	value()
	t.Memory(wasm.I64Store, 8*int(register))
}

func (t *translator) wideWith(op wasm.Op, k int64) {
	if k != 0 || op != wasm.I64Add {
		t.Const64(uint64(k))
		t.Op(op)
	}
}

// operand pushes y.
func (t *translator) operand(in bytecode.Instr) {
	if in.Mask == 0 {
		t.Const64(uint64(in.K))
		return
	}
	t.register(in.C)
	t.wideWith(wasm.I64Add, int64(in.K))
}

func (t *translator) arithmetic(in bytecode.Instr) {
	if (in.Op == bytecode.Div || in.Op == bytecode.Rem) && (in.Mask != 0 || in.K == 0) {
		t.operand(in)
		t.Op(wasm.I64Eqz)
		t.stuckIf()
	}
	if in.Op == bytecode.Div && in.J == 0 {
		t.divideLongs(in)
		return
	}
	t.register(in.B)
	if in.Op == bytecode.Ushr && in.J != 0 {
		t.wideWith(wasm.I64And, 1<<32-1)
	}
	if in.Op != bytecode.Add || in.Mask != 0 || in.K != 0 {
		t.operand(in)
		if in.Op >= bytecode.Shl {
			t.wideWith(wasm.I64And, int64(63-in.J))
		}
		t.Op([...]wasm.Op{
			bytecode.Add: wasm.I64Add, bytecode.Sub: wasm.I64Sub, bytecode.Mul: wasm.I64Mul, bytecode.Div: wasm.I64DivSigned, bytecode.Rem: wasm.I64RemSigned,
			bytecode.And: wasm.I64And, bytecode.Or: wasm.I64Or, bytecode.Xor: wasm.I64Xor, bytecode.Shl: wasm.I64Shl, bytecode.Shr: wasm.I64ShiftRightSigned, bytecode.Ushr: wasm.I64ShiftRight,
		}[in.Op])
	}
	switch in.J {
	case 32:
		t.Op(wasm.I64Extend32)
	case 48:
		t.Op(wasm.I64Extend16)
	case 56:
		t.Op(wasm.I64Extend8)
	}
}

// divideLongs negates in place of dividing by -1, where WebAssembly traps for the least long.
func (t *translator) divideLongs(in bytecode.Instr) {
	t.register(in.B)
	t.Set(t.x)
	t.operand(in)
	t.Tee(t.y)
	t.wideWith(wasm.I64Eq, -1)
	t.If(func() {
		t.Get(t.x)
		t.wideWith(wasm.I64Mul, -1)
		t.Set(t.x)
		t.Const64(1)
		t.Set(t.y)
	})
	t.Get(t.x)
	t.Get(t.y)
	t.Op(wasm.I64DivSigned)
}

func (t *translator) floating(in bytecode.Instr) {
	x, y := func() { t.read(wasm.F64Load, in.B) }, func() { t.read(wasm.F64Load, in.C) }
	both := func(op wasm.Op) {
		x()
		y()
		t.Op(op)
	}
	t.Get(frameArg)
	store := wasm.F64Store
	switch in.Op {
	case bytecode.LongToDouble:
		t.register(in.B)
		t.Op(wasm.F64FromI64Signed)
	case bytecode.FloatToDouble:
		t.read(wasm.F32Load, in.B)
		t.Op(wasm.F64FromF32)
	case bytecode.DoubleToFloat:
		x()
		t.Op(wasm.F32FromF64)
		t.Op(wasm.I32BitsOfF32)
		t.Op(wasm.I64FromI32Signed)
		store = wasm.I64Store
	case bytecode.DoubleToInteger:
		if x(); in.J == 0 {
			t.Op(wasm.I64FromF64Saturating)
		} else {
			t.Op(wasm.I32FromF64Saturating)
			t.Op(wasm.I64FromI32Signed)
		}
		store = wasm.I64Store
	case bytecode.CompareDouble:
		// J unless the two are known to be equal or the other way round.
		lenient, strict := wasm.F64AtMost, wasm.F64Less
		if in.J < 0 {
			lenient, strict = wasm.F64AtLeast, wasm.F64Greater
		}
		t.Const(1)
		both(lenient)
		t.Op(wasm.I32Sub)
		both(strict)
		t.Op(wasm.I32Sub)
		t.with(wasm.I32Mul, in.J)
		t.Op(wasm.I64FromI32Signed)
		store = wasm.I64Store
	default:
		both([...]wasm.Op{wasm.F64Add, wasm.F64Sub, wasm.F64Mul, wasm.F64Div}[in.Op-bytecode.AddDouble])
	}
	t.Memory(store, 8*int(in.A))
}
