package vm

import (
	"unsafe"

	"tickwerk/engines/internal/wasm"
)

// instruction writes what the interpreter's case for the operation does.
func (t *translator) instruction(in Instr) {
	switch in.Op {
	case OpAdd, OpSub, OpMul, OpDiv, OpRem, OpAnd, OpOr, OpXor, OpShl, OpShr, OpUshr:
		t.assign(in.A, func() { t.arithmetic(in) })
	case OpConst:
		t.assign(in.A, func() {
			t.operand(in)
			t.wideWith(wasm.I64Add, int64(in.J)<<32)
		})
	case OpIfLess, OpIfNotLess, OpIfEqual, OpIfUnequal:
		t.register(in.B)
		t.operand(in)
		t.Op([...]wasm.Op{wasm.I64LessSigned, wasm.I64AtLeastSigned, wasm.I64Eq, wasm.I64Ne}[in.Op-OpIfLess])
		t.If(func() { t.jump(in.J) })
	case OpJump:
		t.jump(in.J)
	case OpSwitch:
		// The tag is an int, so the difference is out of range in 32 bits if it is in 64.
		t.low(in.B)
		t.with(wasm.I32Sub, in.K)
		t.BranchTable(t.blocks[t.blockOf[t.at+1]:][:in.J+1])
	case OpCall, OpLink, OpVirtual:
		t.call(in)
	case OpReturn:
		t.Get(sharedArg)
		t.operand(in)
		t.Memory(wasm.I64Store, resultField)
		t.Get(fuelArg)
		t.Op(wasm.Return)

	case OpGet, OpLoad:
		t.load(in, wasm.I64Load32Signed, 4)
	case OpGetWide, OpLoadWide:
		t.load(in, wasm.I64Load, 8)
	case OpLoadByte:
		t.load(in, wasm.I64Load8Signed, 1)
	case OpLoadChar:
		t.load(in, wasm.I64Load16, 2)
	case OpLength:
		t.load(Instr{Op: OpGet, A: in.A, B: in.B, K: lengthOffset}, wasm.I64Load32Signed, 4)
	case OpPut, OpStore:
		t.store(in, wasm.I64Store32, 4)
	case OpPutWide, OpStoreWide:
		t.store(in, wasm.I64Store, 8)
	case OpStoreByte:
		t.store(in, wasm.I64Store8, 1)
	case OpStoreChar:
		t.store(in, wasm.I64Store16, 2)

	case OpGetGlobal, OpLiteral, OpInit:
		t.region(globalsRegion)
		t.Memory(wasm.I64Load, 8*int(in.J))
		t.Set(t.x)
		t.useGlobal(in)
	case OpPutGlobal:
		t.region(globalsRegion)
		t.register(in.A)
		t.Memory(wasm.I64Store, 8*int(in.J))
	case OpNew:
		t.allocate(in, in.K)
	case OpBox:
		t.box(in)
	case OpCast, OpInstanceOf, OpCheckStore:
		t.typeTest(in)
	default:
		if in.Op.isSlow() {
			t.stuck()
		} else {
			t.floating(in)
		}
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
func (t *translator) operand(in Instr) {
	if in.Mask == 0 {
		t.Const64(uint64(in.K))
		return
	}
	t.register(in.C)
	t.wideWith(wasm.I64Add, int64(in.K))
}

func (t *translator) arithmetic(in Instr) {
	if (in.Op == OpDiv || in.Op == OpRem) && (in.Mask != 0 || in.K == 0) {
		t.operand(in)
		t.Op(wasm.I64Eqz)
		t.stuckIf()
	}
	if in.Op == OpDiv && in.J == 0 {
		t.divideLongs(in)
		return
	}
	t.register(in.B)
	if in.Op == OpUshr && in.J != 0 {
		t.wideWith(wasm.I64And, 1<<32-1)
	}
	if in.Op != OpAdd || in.Mask != 0 || in.K != 0 {
		t.operand(in)
		if in.Op >= OpShl {
			t.wideWith(wasm.I64And, int64(63-in.J))
		}
		t.Op([...]wasm.Op{
			OpAdd: wasm.I64Add, OpSub: wasm.I64Sub, OpMul: wasm.I64Mul, OpDiv: wasm.I64DivSigned, OpRem: wasm.I64RemSigned,
			OpAnd: wasm.I64And, OpOr: wasm.I64Or, OpXor: wasm.I64Xor, OpShl: wasm.I64Shl, OpShr: wasm.I64ShiftRightSigned, OpUshr: wasm.I64ShiftRight,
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
func (t *translator) divideLongs(in Instr) {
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

func (t *translator) floating(in Instr) {
	x, y := func() { t.read(wasm.F64Load, in.B) }, func() { t.read(wasm.F64Load, in.C) }
	both := func(op wasm.Op) {
		x()
		y()
		t.Op(op)
	}
	t.Get(frameArg)
	store := wasm.F64Store
	switch in.Op {
	case OpLongToDouble:
		t.register(in.B)
		t.Op(wasm.F64FromI64Signed)
	case OpFloatToDouble:
		t.read(wasm.F32Load, in.B)
		t.Op(wasm.F64FromF32)
	case OpDoubleToFloat:
		x()
		t.Op(wasm.F32FromF64)
		t.Op(wasm.I32BitsOfF32)
		t.Op(wasm.I64FromI32Signed)
		store = wasm.I64Store
	case OpDoubleToInteger:
		if x(); in.J == 0 {
			t.Op(wasm.I64FromF64Saturating)
		} else {
			t.Op(wasm.I32FromF64Saturating)
			t.Op(wasm.I64FromI32Signed)
		}
		store = wasm.I64Store
	case OpCompareDouble:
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
		both([...]wasm.Op{wasm.F64Add, wasm.F64Sub, wasm.F64Mul, wasm.F64Div}[in.Op-OpAddDouble])
	}
	t.Memory(store, 8*int(in.A))
}

// inHeap turns the offset on the stack into an address. A program that the
// checker passed never has one outside the heap, but the host's memory must not depend on that.
func (t *translator) inHeap() {
	t.Tee(t.address)
	t.Get(t.size)
	t.Op(wasm.I32AtLeastUnsigned)
	t.stuckIf()
	t.Get(t.memory)
	t.Get(t.address)
	t.Op(wasm.I32Add)
}

// locate pushes the address of the field or element that an instruction names.
func (t *translator) locate(in Instr, size int32) {
	t.low(in.B)
	t.Tee(t.object)
	if in.Op == OpGet || in.Op == OpGetWide || in.Op == OpPut || in.Op == OpPutWide {
		t.Op(wasm.I32Eqz)
		t.stuckIf()
		t.Get(t.object)
		t.with(wasm.I32Add, in.K)
		t.inHeap()
		return
	}
	t.inHeap()
	t.Memory(wasm.I64Load32, lengthOffset)
	t.operand(in)
	t.Tee(t.y)
	t.Op(wasm.I64AtMostUnsigned)
	t.stuckIf()
	t.Get(t.y)
	t.Op(wasm.I32FromI64)
	t.with(wasm.I32Mul, size)
	t.Get(t.object)
	t.Op(wasm.I32Add)
	t.with(wasm.I32Add, headerSize)
	t.inHeap()
}

func (t *translator) load(in Instr, op wasm.Op, size int32) {
	t.assign(in.A, func() {
		t.locate(in, size)
		t.Memory(op, 0)
	})
}

func (t *translator) store(in Instr, op wasm.Op, size int32) {
	t.locate(in, size)
	t.register(in.A)
	t.Memory(op, 0)
}

// useGlobal goes on with a global that is in the local x.
func (t *translator) useGlobal(in Instr) {
	if in.Op != OpGetGlobal {
		t.Get(t.x)
		t.Op(wasm.I64Eqz)
		t.stuckIf()
	}
	if in.Op != OpInit {
		t.assign(in.A, func() { t.Get(t.x) })
	}
}

// allocate does what heap.bump does, and leaves the object's address in the local of that name.
func (t *translator) allocate(in Instr, size int32) {
	t.field(nextField)
	t.Tee(t.object)
	t.with(wasm.I32Add, size)
	t.Tee(t.address)
	t.field(endField)
	t.Op(wasm.I32GreaterUnsigned)
	t.stuckIf()
	t.saveField(nextField, t.address)

	t.Get(t.object)
	t.with(wasm.I32ShiftRight, 8)
	t.element(startsRegion, 4)
	t.Tee(t.address)
	t.Get(t.address)
	t.Memory(wasm.I32Load, 0)
	t.Const(1)
	t.Get(t.object)
	t.with(wasm.I32ShiftRight, 3)
	t.Op(wasm.I32Shl)
	t.Op(wasm.I32Or)
	t.Memory(wasm.I32Store, 0)

	t.Get(t.memory)
	t.Get(t.object)
	t.Op(wasm.I32Add)
	t.Tee(t.address)
	t.Const(in.J)
	t.Memory(wasm.I32Store, 0)
	t.assign(in.A, func() {
		t.Get(t.object)
		t.Op(wasm.I64FromI32Signed)
	})
}

func (t *translator) box(in Instr) {
	done := t.Block()
	t.register(in.B)
	t.Tee(t.y)
	t.wideWith(wasm.I64Add, 128)
	t.wideWith(wasm.I64AtMostUnsigned, 255)
	t.If(func() {
		t.low(in.B)
		t.with(wasm.I32Add, in.K+128)
		t.element(globalsRegion, 8)
		t.Memory(wasm.I64Load, 0)
		t.Set(t.x)
		t.useGlobal(in)
		t.Branch(done)
	})
	t.allocate(in, boxSize)
	t.Get(t.address)
	t.Get(t.y)
	t.Memory(wasm.I64Store, headerSize)
	t.End()
}

// lookUp pushes what Program.known gives for the object in a register, and is stuck if that is 0.
func (t *translator) lookUp(register uint16, selector func()) {
	t.low(register)
	t.inHeap()
	t.Memory(wasm.I32Load, 0)
	t.Tee(t.address)
	t.field(classesField)
	t.Op(wasm.I32AtLeastUnsigned)
	t.stuckIf()
	selector()
	t.Get(t.address)
	t.element(tablesRegion, int(unsafe.Sizeof(table{})))
	t.Tee(t.address)
	t.Memory(wasm.I32Load, int(unsafe.Offsetof(table{}.length)))
	t.Op(wasm.I32AtLeastUnsigned)
	t.stuckIf()
	t.Get(t.address)
	t.Memory(wasm.I32Load, int(unsafe.Offsetof(table{}.start)))
	selector()
	t.Op(wasm.I32Add)
	t.element(answersRegion, 4)
	t.Memory(wasm.I32Load, 0)
	t.Tee(t.address)
	t.Op(wasm.I32Eqz)
	t.stuckIf()
	t.Get(t.address)
}

func (t *translator) typeTest(in Instr) {
	tested, selector := in.B, func() { t.Const(in.J) }
	if in.Op == OpCheckStore {
		t.lookUp(in.B, func() { t.Const(elementTest) })
		t.Set(t.object)
		tested, selector = in.A, func() { t.Get(t.object) }
	}
	t.register(tested)
	t.Set(t.x)
	t.low(tested)
	t.If(func() {
		t.lookUp(tested, selector)
		if in.Op == OpInstanceOf {
			t.with(wasm.I32And, testPassed)
			t.Op(wasm.I64FromI32Signed)
			t.Set(t.x)
		} else {
			t.with(wasm.I32Ne, testPassed)
			t.stuckIf()
		}
	})
	if in.Op == OpInstanceOf {
		t.assign(in.A, func() { t.Get(t.x) })
	}
}

func (t *translator) call(in Instr) {
	window := 8 * int32(in.W)
	entry := in.J
	switch in.Op {
	case OpVirtual:
		t.lookUp(in.B, func() { t.Const(in.J) })
		t.siteOf()
		t.Tee(t.object)
		t.with(wasm.I32LessSigned, 1)
		t.stuckIf()
	case OpLink:
		entry = t.program.methods[in.J].entry
		fallthrough
	default:
		if t.functions[entry] == 0 {
			t.stuck()
			return
		}
	}
	t.pushFrame(in, window)
	if in.Op == OpVirtual {
		t.callSite(t.object, window)
	} else {
		t.Get(sharedArg)
		t.Get(frameArg)
		t.with(wasm.I32Add, window)
		t.Const(0)
		t.Get(fuelArg)
		t.Call(t.functions[entry])
	}
	t.afterCall()
	t.assign(in.A, func() {
		t.Get(sharedArg)
		t.Memory(wasm.I64Load, resultField)
	})
}

func (t *translator) pushFrame(in Instr, window int32) {
	t.Get(t.depth)
	t.field(maxReturnField)
	t.Op(wasm.I32AtLeastUnsigned)
	t.base()
	t.with(wasm.I32Add, window)
	t.field(maxBaseField)
	t.Op(wasm.I32GreaterUnsigned)
	t.Op(wasm.I32Or)
	t.stuckIf()

	t.Get(t.depth)
	t.element(returnsRegion, 1)
	t.Const(t.entry + int32(t.at) + 1)
	t.Memory(wasm.I32Store, 0)
	t.setField(depthField, func() {
		t.Get(t.depth)
		t.with(wasm.I32Add, 4)
	})
	t.operand(in)
	t.Set(t.y)
	t.assign(in.W, func() { t.register(in.B) })
	t.assign(in.W+1, func() { t.Get(t.y) })
}
