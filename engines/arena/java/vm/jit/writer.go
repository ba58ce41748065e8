package jit

import (
	"unsafe"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/internal/wasm"
)

type value = wasm.Value

// The arguments of the function of a method or an intrinsic. Each returns the fuel that is left, with its result in
// Shared. A method that stops on the way returns its exit instead, and an intrinsic that declines any negative number.
const (
	sharedArg = wasm.Base
	frameArg  = wasm.A // the address of its registers
	detailArg = wasm.B // for a method see blockShift; for an intrinsic a constant of its instruction
	fuelArg   = wasm.C
)

// Where the fields of Shared are.
const (
	resultField     = int(unsafe.Offsetof(Shared{}.result))
	operandsField   = int(unsafe.Offsetof(Shared{}.operands))
	regionsField    = int(unsafe.Offsetof(Shared{}.regions))
	sizeField       = int(unsafe.Offsetof(Shared{}.Size))
	classesField    = int(unsafe.Offsetof(Shared{}.Classes))
	maxBaseField    = int(unsafe.Offsetof(Shared{}.MaxBase))
	maxDepthField   = int(unsafe.Offsetof(Shared{}.MaxDepth))
	baseField       = int(unsafe.Offsetof(Shared{}.Base))
	depthField      = int(unsafe.Offsetof(Shared{}.Depth))
	nextField       = int(unsafe.Offsetof(Shared{}.Next))
	endField        = int(unsafe.Offsetof(Shared{}.End))
	roomField       = int(unsafe.Offsetof(Shared{}.Room))
	lastFrameField  = int(unsafe.Offsetof(Shared{}.lastFrame))
	lastReturnField = int(unsafe.Offsetof(Shared{}.lastReturn))
	fuelField       = int(unsafe.Offsetof(Shared{}.fuel))
)

const registerSize = 8

// writer writes a function that works on a machine.
type writer struct {
	wasm.Code
	*module
	shared, frame, fuel value
}

func newWriter(m *module) *writer {
	c := wasm.NewCode()
	return &writer{c, m, c.Var(sharedArg), c.Var(frameArg), c.Var(fuelArg)}
}

func (w *writer) field(offset int) value { return w.Load(wasm.I32Load, w.shared, offset) }

func (w *writer) setField(offset int, v value) { w.Store(wasm.I32Store, w.shared, offset, v) }

// result is what the last function has left in Shared.
func (w *writer) result() value { return w.Load(wasm.I64Load, w.shared, resultField) }

func (w *writer) sum(first value, others ...value) value {
	return w.Apply(wasm.I32Add, first, others...)
}

func (w *writer) difference(a, b value) value { return w.Apply(wasm.I32Sub, a, b) }

func (w *writer) isZero(v value) value { return w.Apply(wasm.I32Eqz, v) }

func (w *writer) isNegative(v value) value { return w.By(wasm.I32LessSigned, v, 0) }

// low is the int or the reference in the I64 of a register, and wide is the way back.
func (w *writer) low(v value) value  { return w.Apply(wasm.I32FromI64, v) }
func (w *writer) wide(v value) value { return w.Apply(wasm.I64FromI32Signed, v) }

// byWide applies an instruction to a value and a constant I64.
func (w *writer) byWide(op wasm.Op, v value, k int64) value {
	return w.Apply(op, v, w.Number64(uint64(k)))
}

// increase adds to an I32 variable.
func (w *writer) increase(l wasm.Local, by value) { w.Assign(l, w.sum(w.Var(l), by)) }

// inDoubles applies an instruction for doubles to the bits of one or two.
func (w *writer) inDoubles(op wasm.Op, operands ...value) value {
	return func() {
		for _, operand := range operands {
			operand()
			w.Op(wasm.F64FromBits)
		}
		w.Op(op)
	}
}

// region is the address of a region.
func (w *writer) region(region int) value { return w.field(regionsField + 4*region) }

// element is the address of an element of a region.
func (w *writer) element(region int, index value, size uintptr) value {
	return w.sum(w.region(region), w.By(wasm.I32Mul, index, int(size)))
}

// operandAt reads a field of the instruction with a number.
func (w *writer) operandAt(op wasm.Op, pc value, field uintptr) value {
	return w.Load(op, w.element(CodeRegion, pc, unsafe.Sizeof(bytecode.Instr{})), int(field))
}

func (w *writer) siteAt(pc value) value {
	return w.operandAt(wasm.I32Load, pc, unsafe.Offsetof(bytecode.Instr{}.Site))
}

// isNoObject tells null, and whatever else is not in a heap of that size. A program that the
// checker passed never has a reference outside the heap, but the host's memory must not depend on that.
func (w *writer) isNoObject(object, size value) value {
	return w.Apply(wasm.I32AtLeastUnsigned, w.By(wasm.I32Sub, object, 1), size)
}
