package jit

import (
	"unsafe"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/internal/wasm"
)

// Method is the code of one method.
type Method struct {
	Entry    int32            // where it starts in the program's code
	Code     []bytecode.Instr // that stretch of the program's code itself, in which Translate marks the sites
	Handlers []int32          // the instructions of Code at which a catch or finally begins
}

// Program is the methods to translate, and what the numbers in their instructions stand for.
type Program struct {
	Methods []Method
	Tables  []Table
	Answers []int32
	Recipes [][]heap.Kind

	Entry  func(link int32) int32    // of the method, or 0 if it is not compiled yet
	Native func(native int32) string // its key, such as "java.lang.Math.sqrt(double)"

	StringClass, CharsClass, ObjectsClass int32 // String, char[] and Object[]
}

// module is a module while it is being written.
type module struct {
	Program
	functions  []*wasm.Function
	methods    map[int32]int        // the function of each entry
	intrinsics map[string]intrinsic // by the keys of their natives
	written    map[string]int       // the functions of the intrinsics that are in use
}

// The functions that every module starts with.
const (
	wayInFunction = iota
	unwindFunction
	answerFunction
	allocateFunction
	firstMethod
)

// Translate returns a module with a function for each method.
func Translate(p Program) []byte {
	m := &module{Program: p, methods: map[int32]int{}, intrinsics: intrinsics(), written: map[string]int{}}
	m.functions = make([]*wasm.Function, firstMethod+len(p.Methods))
	for i, write := range [firstMethod]func(*writer){
		wayInFunction: wayIn, unwindFunction: unwind, answerFunction: answer, allocateFunction: allocate,
	} {
		w := newWriter(m)
		write(w)
		m.functions[i] = w.Function
	}
	for i, method := range p.Methods {
		m.methods[method.Entry] = firstMethod + i
	}
	for i, method := range p.Methods {
		function := translateMethod(m, method)
		m.functions[firstMethod+i] = function
	}
	return wasm.Module(m.functions...)
}

// knownAnswer is what a class has answered for a selector.
type knownAnswer struct{ class, answer int32 }

// maxKnown is how many classes are worth testing one by one before the tables are asked.
const maxKnown = 3

// known returns the answers that there are for a selector so far, or nil if they are many.
func (m *module) known(selector int32) (list []knownAnswer) {
	for class, t := range m.Tables {
		if selector < t.Length && m.Answers[t.Start+selector] != 0 {
			if list = append(list, knownAnswer{int32(class), m.Answers[t.Start+selector]}); len(list) > maxKnown {
				return nil
			}
		}
	}
	return list
}

// A site is a function's number, shifted by siteShift, and a block's.
const siteShift = 12

// A method's detailArg is the block to begin with, shifted by blockShift, and how many more calls may nest.
const blockShift = 16

// maxNesting bounds what translated code takes of the browser's stack. A deeper call goes through the slow path.
const maxNesting = 250

// invokeSite calls the function of a site.
func (w *writer) invokeSite(site, frame, nesting value) value {
	return func() {
		w.shared()
		frame()
		w.sum(w.By(wasm.I32Shl, w.By(wasm.I32And, site, 1<<siteShift-1), blockShift), nesting)()
		w.fuel()
		w.By(wasm.I32ShiftRight, site, siteShift)()
		w.CallIndirect()
	}
}

// wayIn is the function that Go calls, with an instruction in place of the frame. It returns an exit.
// The frames that it finds have no function waiting for their return, so it does that part.
func wayIn(w *writer) {
	for region := range regionCount {
		w.setField(regionsField+4*region, w.sum(w.shared, w.region(region)))
	}
	w.setField(lastFrameField, w.element(StackRegion, w.field(maxBaseField), registerSize))
	pc, depth, base := w.Declare(wasm.I32, w.Var(wasm.A)), w.field(depthField), w.field(baseField)
	site := w.Declare(wasm.I32, w.siteAt(w.Var(pc)))
	w.While(w.By(wasm.I32GreaterSigned, w.Var(site), 0), func() {
		free := w.Let(wasm.I32, w.difference(w.field(maxDepthField), depth))
		nesting := w.Let(wasm.I32, w.Choose(w.By(wasm.I32LessUnsigned, free, maxNesting), free, w.Number(maxNesting)))
		w.setField(lastReturnField, w.element(ReturnsRegion, w.sum(depth, nesting), 4))
		w.Assign(fuelArg, w.invokeSite(w.Var(site), w.element(StackRegion, base, registerSize), nesting))
		w.LeaveIf(w.isNegative(w.fuel), w.fuel)

		w.setField(depthField, w.By(wasm.I32Sub, depth, 1))
		w.Assign(pc, w.Load(wasm.I32Load, w.element(ReturnsRegion, depth, 4), 0))
		w.setField(baseField, w.difference(base, w.windowBefore(w.Var(pc))))
		target := w.operandAt(wasm.I32Load16, w.By(wasm.I32Sub, w.Var(pc), 1), unsafe.Offsetof(bytecode.Instr{}.A))
		w.Store(wasm.I64Store, w.element(StackRegion, w.sum(base, target), registerSize), 0, w.result())
		w.Assign(site, w.siteAt(w.Var(pc)))
	})
	w.setField(fuelField, w.fuel)
	w.By(wasm.I32Xor, w.By(wasm.I32Shl, w.Var(pc), exitShift), -1)()
}

// windowBefore is the operand W of the call that returns to an instruction.
func (w *writer) windowBefore(pc value) value {
	return w.operandAt(wasm.I32Load16, w.By(wasm.I32Sub, pc, 1), unsafe.Offsetof(bytecode.Instr{}.W))
}

// unwind enters a call in the machine's stack, and hands on an exit. Only a call that is
// still open when the code stops needs that, so each caller does it on the way out.
func unwind(w *writer) {
	pc, nesting, exit := w.Var(wasm.A), w.Var(wasm.B), w.Var(wasm.C)
	w.Store(wasm.I32Store, w.difference(w.field(lastReturnField), w.By(wasm.I32Mul, nesting, 4)), 0, pc)
	w.setField(depthField, w.By(wasm.I32Add, w.field(depthField), 1))
	w.setField(baseField, w.sum(w.field(baseField), w.windowBefore(pc)))
	exit()
}

// answer returns what the table of a class has for a selector, or 0.
func answer(w *writer) {
	class, selector := w.Var(wasm.A), w.Var(wasm.B)
	table := w.table(class, w.Number(0))
	w.LeaveIf(w.Apply(wasm.I32AtLeastUnsigned, selector, table(unsafe.Offsetof(Table{}.Length))), w.Number(0))
	w.Load(wasm.I32Load, w.element(AnswersRegion, w.sum(table(unsafe.Offsetof(Table{}.Start)), selector), 4), 0)()
}

// table gives the fields of the Table of a class. If there is no such class, the function returns failure.
func (w *writer) table(class, failure value) func(field uintptr) value {
	w.Seldom(w.Apply(wasm.I32AtLeastUnsigned, class, w.field(classesField)), func() { w.Leave(failure) })
	address := w.Let(wasm.I32, w.element(TablesRegion, class, unsafe.Sizeof(Table{})))
	return func(field uintptr) value { return w.Load(wasm.I32Load, address, int(field)) }
}

// allocate does what Heap.Bump does for a class and a size. It returns null if the current run has no room.
func allocate(w *writer) {
	class, object := w.Var(wasm.A), w.Let(wasm.I32, w.field(nextField))
	next := w.Let(wasm.I32, w.sum(object, w.Var(wasm.B)))
	w.Seldom(w.Apply(wasm.I32GreaterUnsigned, next, w.field(endField)), func() { w.Leave(w.Number(0)) })
	w.setField(nextField, next)
	starts := w.Let(wasm.I32, w.element(StartsRegion, w.By(wasm.I32ShiftRight, object, 8), 4))
	bit := w.Apply(wasm.I32Shl, w.Number(1), w.By(wasm.I32ShiftRight, object, 3))
	w.Store(wasm.I32Store, starts, 0, w.Apply(wasm.I32Or, w.Load(wasm.I32Load, starts, 0), bit))
	w.Store(wasm.I32Store, w.sum(w.region(MemoryRegion), object), 0, class)
	object()
}
