package jit

import (
	"math/bits"
	"unsafe"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/internal/wasm"
)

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
func (t *translator) locate(in bytecode.Instr, size int32) {
	t.low(in.B)
	t.Tee(t.object)
	if in.Op == bytecode.Get || in.Op == bytecode.GetWide || in.Op == bytecode.Put || in.Op == bytecode.PutWide {
		t.Op(wasm.I32Eqz)
		t.stuckIf()
		t.Get(t.object)
		t.with(wasm.I32Add, in.K)
		t.inHeap()
		return
	}
	t.inHeap()
	t.Memory(wasm.I64Load32, heap.LengthOffset)
	t.operand(in)
	t.Tee(t.y)
	t.Op(wasm.I64AtMostUnsigned)
	t.stuckIf()
	t.Get(t.y)
	t.Op(wasm.I32FromI64)
	t.with(wasm.I32Mul, size)
	t.Get(t.object)
	t.Op(wasm.I32Add)
	t.with(wasm.I32Add, heap.HeaderSize)
	t.inHeap()
}

func (t *translator) load(in bytecode.Instr, op wasm.Op, size int32) {
	t.assign(in.A, func() {
		t.locate(in, size)
		t.Memory(op, 0)
	})
}

func (t *translator) store(in bytecode.Instr, op wasm.Op, size int32) {
	t.locate(in, size)
	t.register(in.A)
	t.Memory(op, 0)
}

// useGlobal goes on with a global that is in the local x.
func (t *translator) useGlobal(in bytecode.Instr) {
	if in.Op != bytecode.GetGlobal {
		t.Get(t.x)
		t.Op(wasm.I64Eqz)
		t.stuckIf()
	}
	if in.Op != bytecode.Init {
		t.assign(in.A, func() { t.Get(t.x) })
	}
}

// allocate does what Heap.Bump does, and leaves the object's address in the local of that name.
func (t *translator) allocate(in bytecode.Instr, size func()) {
	t.field(nextField)
	t.Tee(t.object)
	size()
	t.Op(wasm.I32Add)
	t.Tee(t.address)
	t.field(endField)
	t.Op(wasm.I32GreaterUnsigned)
	t.stuckIf()
	t.saveField(nextField, t.address)

	t.Get(t.object)
	t.with(wasm.I32ShiftRight, 8)
	t.element(StartsRegion, 4)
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

// longestArray keeps the size of an array far from overflowing. Beside the cost of a longer one, the slow path does not show.
const longestArray = 1 << 12

// newArray makes a short array of one level, if the current run has room for it and the fuel reaches.
func (t *translator) newArray(in bytecode.Instr) {
	size := func() {
		t.Get(t.y)
		t.Op(wasm.I32FromI64)
		t.with(wasm.I32Mul, t.operands.UnitSize(in.J))
		t.with(wasm.I32Add, heap.HeaderSize+7)
		t.with(wasm.I32And, ^7)
	}
	fuelAfter := func() {
		t.Get(fuelArg)
		size()
		t.with(wasm.I32ShiftRight, int32(bits.TrailingZeros(bytecode.BytesPerStep)))
		t.with(wasm.I32Add, bytecode.ArraySteps)
		t.Op(wasm.I32Sub)
	}
	t.Const64(longestArray)
	t.register(in.W)
	t.Tee(t.y)
	t.Op(wasm.I64AtMostUnsigned)
	t.field(roomField)
	size()
	t.Op(wasm.I32LessSigned)
	t.Op(wasm.I32Or)
	fuelAfter()
	t.with(wasm.I32LessSigned, 0)
	t.Op(wasm.I32Or)
	t.stuckIf()

	t.allocate(in, size)
	t.Get(t.address)
	t.Get(t.y)
	t.Memory(wasm.I64Store32, heap.LengthOffset)
	fuelAfter()
	t.Set(fuelArg)
}

func (t *translator) box(in bytecode.Instr) {
	done := t.Block()
	t.register(in.B)
	t.Tee(t.y)
	t.wideWith(wasm.I64Add, 128)
	t.wideWith(wasm.I64AtMostUnsigned, 255)
	t.If(func() {
		t.low(in.B)
		t.with(wasm.I32Add, in.K+128)
		t.element(GlobalsRegion, 8)
		t.Memory(wasm.I64Load, 0)
		t.Set(t.x)
		t.useGlobal(in)
		t.Branch(done)
	})
	t.allocate(in, func() { t.Const(heap.BoxSize) })
	t.Get(t.address)
	t.Get(t.y)
	t.Memory(wasm.I64Store, heap.HeaderSize)
	t.End()
}

// lookUp pushes what the tables say for the object in a register, and is stuck if that is 0.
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
	t.element(TablesRegion, int(unsafe.Sizeof(Table{})))
	t.Tee(t.address)
	t.Memory(wasm.I32Load, int(unsafe.Offsetof(Table{}.Length)))
	t.Op(wasm.I32AtLeastUnsigned)
	t.stuckIf()
	t.Get(t.address)
	t.Memory(wasm.I32Load, int(unsafe.Offsetof(Table{}.Start)))
	selector()
	t.Op(wasm.I32Add)
	t.element(AnswersRegion, 4)
	t.Memory(wasm.I32Load, 0)
	t.Tee(t.address)
	t.Op(wasm.I32Eqz)
	t.stuckIf()
	t.Get(t.address)
}

func (t *translator) typeTest(in bytecode.Instr) {
	tested, selector := in.B, func() { t.Const(in.J) }
	if in.Op == bytecode.CheckStore {
		t.lookUp(in.B, func() { t.Const(ElementTest) })
		t.Set(t.object)
		tested, selector = in.A, func() { t.Get(t.object) }
	}
	t.register(tested)
	t.Set(t.x)
	t.low(tested)
	t.If(func() {
		t.lookUp(tested, selector)
		if in.Op == bytecode.InstanceOf {
			t.with(wasm.I32And, TestPassed)
			t.Op(wasm.I64FromI32Signed)
			t.Set(t.x)
		} else {
			t.with(wasm.I32Ne, TestPassed)
			t.stuckIf()
		}
	})
	if in.Op == bytecode.InstanceOf {
		t.assign(in.A, func() { t.Get(t.x) })
	}
}

func (t *translator) call(in bytecode.Instr) {
	window := 8 * int32(in.W)
	entry := in.J
	switch in.Op {
	case bytecode.Virtual:
		t.lookUp(in.B, func() { t.Const(in.J) })
		t.siteOf()
		t.Tee(t.object)
		t.with(wasm.I32LessSigned, 1)
		t.stuckIf()
	case bytecode.Link:
		entry = t.operands.Entry(in.J)
		fallthrough
	default:
		if t.functions[entry] == 0 {
			t.stuck()
			return
		}
	}
	t.pushFrame(in, window)
	if in.Op == bytecode.Virtual {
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

func (t *translator) pushFrame(in bytecode.Instr, window int32) {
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
	t.element(ReturnsRegion, 1)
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
