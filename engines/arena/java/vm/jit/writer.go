package jit

import (
	"unsafe"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/internal/wasm"
)

// The arguments of a method's function. It returns the fuel that is left if the
// method returns, and -1 if it stops on the way, with the rest in Shared.
const (
	sharedArg = wasm.Base
	frameArg  = wasm.A // the address of its registers
	blockArg  = wasm.B // where to begin
	fuelArg   = wasm.C
)

// Where the fields of Shared are.
const (
	resultField    = int(unsafe.Offsetof(Shared{}.result))
	regionsField   = int(unsafe.Offsetof(Shared{}.regions))
	sizeField      = int(unsafe.Offsetof(Shared{}.Size))
	classesField   = int(unsafe.Offsetof(Shared{}.Classes))
	maxBaseField   = int(unsafe.Offsetof(Shared{}.MaxBase))
	maxReturnField = int(unsafe.Offsetof(Shared{}.MaxReturn))
	baseField      = int(unsafe.Offsetof(Shared{}.Base))
	depthField     = int(unsafe.Offsetof(Shared{}.Depth))
	nextField      = int(unsafe.Offsetof(Shared{}.Next))
	endField       = int(unsafe.Offsetof(Shared{}.End))
	roomField      = int(unsafe.Offsetof(Shared{}.Room))
	fuelField      = int(unsafe.Offsetof(Shared{}.fuel))
	exitField      = int(unsafe.Offsetof(Shared{}.exit))
)

// writer writes a function that works on a machine.
type writer struct{ *wasm.Function }

func (w writer) field(offset int) {
	w.Get(sharedArg)
	w.Memory(wasm.I32Load, offset)
}

func (w writer) setField(offset int, value func()) {
	w.Get(sharedArg)
	value()
	w.Memory(wasm.I32Store, offset)
}

func (w writer) saveField(offset int, l wasm.Local) { w.setField(offset, func() { w.Get(l) }) }

// with applies an operation to the top of the stack and a constant.
func (w writer) with(op wasm.Op, k int32) {
	w.Const(k)
	w.Op(op)
}

func (w writer) region(region int) {
	w.Get(sharedArg)
	w.field(regionsField + 4*region)
	w.Op(wasm.I32Add)
}

// element turns the index on the stack into the address of an element of a region.
func (w writer) element(region, size int) {
	w.with(wasm.I32Mul, int32(size))
	w.region(region)
	w.Op(wasm.I32Add)
}

// siteOf turns the number of an instruction on the stack into its site.
func (w writer) siteOf() {
	w.element(CodeRegion, instrSize)
	w.Memory(wasm.I32Load, int(unsafe.Offsetof(bytecode.Instr{}.Site)))
}

// base pushes how far the current frame lies in the stack.
func (w writer) base() {
	w.Get(frameArg)
	w.region(StackRegion)
	w.Op(wasm.I32Sub)
}

// callSite calls the function of a site, with the frame at some distance from the current one.
func (w writer) callSite(site wasm.Local, window int32) {
	w.Get(sharedArg)
	w.Get(frameArg)
	w.with(wasm.I32Add, window)
	w.Get(site)
	w.with(wasm.I32And, 1<<siteShift-1)
	w.Get(fuelArg)
	w.Get(site)
	w.with(wasm.I32ShiftRight, siteShift)
	w.CallIndirect()
}

// afterCall takes over the callee's fuel, or stops if the callee has.
func (w writer) afterCall() {
	w.Tee(fuelArg)
	w.with(wasm.I32LessSigned, 0)
	w.If(func() {
		w.Const(-1)
		w.Op(wasm.Return)
	})
}

// wayIn writes the function that Go calls, with an instruction in place of the
// frame. The frames that it finds have no function waiting for their return, so it does that part.
func wayIn() *wasm.Function {
	w := writer{&wasm.Function{}}
	pc, site, depth, call := w.Local(wasm.I32), w.Local(wasm.I32), w.Local(wasm.I32), w.Local(wasm.I32)
	registerOf := func(field uintptr) {
		w.Get(frameArg)
		w.Get(call)
		w.Memory(wasm.I32Load16, int(field))
		w.with(wasm.I32Mul, 8)
	}
	w.Get(frameArg)
	w.Set(pc)
	w.field(baseField)
	w.element(StackRegion, 1)
	w.Set(frameArg)
	w.field(depthField)
	w.Set(depth)

	done := w.Block()
	again := w.Repeat()
	w.saveField(depthField, depth)
	w.Get(pc)
	w.siteOf()
	w.Tee(site)
	w.with(wasm.I32LessSigned, 1)
	w.BranchIf(done)
	w.callSite(site, 0)
	w.afterCall()

	w.Get(depth)
	w.with(wasm.I32Sub, 4)
	w.Tee(depth)
	w.element(ReturnsRegion, 1)
	w.Memory(wasm.I32Load, 0)
	w.Tee(pc)
	w.with(wasm.I32Sub, 1)
	w.element(CodeRegion, instrSize)
	w.Set(call)
	registerOf(unsafe.Offsetof(bytecode.Instr{}.W))
	w.Op(wasm.I32Sub)
	w.Set(frameArg)
	registerOf(unsafe.Offsetof(bytecode.Instr{}.A))
	w.Op(wasm.I32Add)
	w.Get(sharedArg)
	w.Memory(wasm.I64Load, resultField)
	w.Memory(wasm.I64Store, 0)
	w.Branch(again)
	w.End()
	w.End()

	w.setField(exitField, func() {
		w.Get(pc)
		w.with(wasm.I32Mul, int32(exitAt(1, 0, false)))
	})
	w.saveField(fuelField, fuelArg)
	w.setField(baseField, w.base)
	w.Const(-1)
	return w.Function
}

const instrSize = int(unsafe.Sizeof(bytecode.Instr{}))
