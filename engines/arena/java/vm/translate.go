package vm

import (
	"unsafe"

	"tickwerk/engines/internal/wasm"
)

// The arguments of a method's function. It returns the fuel that is left if the
// method returns, and -1 if it stops on the way, with the rest in shared.
const (
	sharedArg = wasm.Base
	frameArg  = wasm.A // the address of its registers
	blockArg  = wasm.B // where to begin
	fuelArg   = wasm.C
)

// Where the fields of shared are.
const (
	resultField    = int(unsafe.Offsetof(shared{}.result))
	regionsField   = int(unsafe.Offsetof(shared{}.regions))
	sizeField      = int(unsafe.Offsetof(shared{}.size))
	classesField   = int(unsafe.Offsetof(shared{}.classes))
	maxBaseField   = int(unsafe.Offsetof(shared{}.maxBase))
	maxReturnField = int(unsafe.Offsetof(shared{}.maxReturn))
	baseField      = int(unsafe.Offsetof(shared{}.base))
	depthField     = int(unsafe.Offsetof(shared{}.depth))
	nextField      = int(unsafe.Offsetof(shared{}.next))
	endField       = int(unsafe.Offsetof(shared{}.end))
	fuelField      = int(unsafe.Offsetof(shared{}.fuel))
	exitField      = int(unsafe.Offsetof(shared{}.exit))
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
	w.element(codeRegion, instrSize)
	w.Memory(wasm.I32Load, int(unsafe.Offsetof(Instr{}.site)))
}

// base pushes how far the current frame lies in the stack.
func (w writer) base() {
	w.Get(frameArg)
	w.region(stackRegion)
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
	w.element(stackRegion, 1)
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
	w.element(returnsRegion, 1)
	w.Memory(wasm.I32Load, 0)
	w.Tee(pc)
	w.with(wasm.I32Sub, 1)
	w.element(codeRegion, instrSize)
	w.Set(call)
	registerOf(unsafe.Offsetof(Instr{}.W))
	w.Op(wasm.I32Sub)
	w.Set(frameArg)
	registerOf(unsafe.Offsetof(Instr{}.A))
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

// translator writes the function of one method.
type translator struct {
	writer
	program   *Program
	functions map[int32]int
	entry     int32
	code      []Instr

	blockOf  []int // for each instruction
	blocks   []wasm.Label
	dispatch wasm.Label // goes to the block in blockArg
	leave    wasm.Label // stops with the exit in the local of that name

	at      int // the instruction in hand
	unspent int // how many follow it in its block

	memory, size, depth, exit wasm.Local
	object, address           wasm.Local
	x, y                      wasm.Local
}

// translateMethod writes nested blocks, each followed by the code of one block
// of instructions. So a jump forwards is a branch, and one backwards takes the table at the top.
func translateMethod(p *Program, method *Method, functions map[int32]int) *wasm.Function {
	t := &translator{writer: writer{&wasm.Function{}}, program: p, functions: functions, entry: method.entry}
	t.code = p.code[method.entry:][:len(method.body.Code)]
	starts := t.findBlocks(method.body.Handlers)
	t.markSites(starts)
	t.prologue()

	t.leave = t.Block()
	t.dispatch = t.Repeat()
	t.blocks = make([]wasm.Label, len(starts)-1)
	for i := range t.blocks {
		t.blocks[len(t.blocks)-1-i] = t.Block()
	}
	t.Get(blockArg)
	t.BranchTable(t.blocks)
	for i := range t.blocks {
		t.End()
		t.block(starts[i], starts[i+1])
	}
	t.End()
	t.End()

	t.saveField(exitField, t.exit)
	t.saveField(fuelField, fuelArg)
	t.saveField(depthField, t.depth)
	t.setField(baseField, t.base)
	t.Const(-1)
	return t.Function
}

func (t *translator) prologue() {
	for _, l := range []*wasm.Local{&t.memory, &t.size, &t.depth, &t.exit, &t.object, &t.address} {
		*l = t.Local(wasm.I32)
	}
	t.x, t.y = t.Local(wasm.I64), t.Local(wasm.I64)
	t.region(memoryRegion)
	t.Set(t.memory)
	t.field(sizeField)
	t.Set(t.size)
	t.field(depthField)
	t.Set(t.depth)
}

func (op Op) isJump() bool { return op >= OpIfLess && op <= OpJump }

// isSlow reports whether an operation is always left to slow.go.
func (op Op) isSlow() bool { return op >= OpRemDouble }

// endsBlock reports whether control never simply goes on to the next instruction.
func (op Op) endsBlock() bool {
	return op == OpJump || op == OpSwitch || op == OpReturn || op == OpCall || op == OpVirtual || op == OpLink || op.isSlow()
}

// findBlocks returns where each block starts, and then where the last one ends.
// Only the start of a block can be jumped to, but a branch may leave it anywhere.
func (t *translator) findBlocks(handlers []Handler) (starts []int) {
	begins := make([]bool, len(t.code)+1)
	for _, h := range handlers {
		begins[h.Target] = true
	}
	for i, in := range t.code {
		if in.Op.isJump() {
			begins[i+1+int(in.J)] = true
		}
		begins[i+1] = begins[i+1] || in.Op.endsBlock()
	}
	for i := range t.code {
		if i == 0 || begins[i] || i-starts[len(starts)-1] == maxBlock {
			starts = append(starts, i)
		}
		t.blockOf = append(t.blockOf, len(starts)-1)
	}
	return append(starts, len(t.code))
}

// A site is the function's number, shifted by siteShift, and the block's.
const siteShift = 12

// shortWay is how many instructions the interpreter does in the time that entering the module takes.
const shortWay = 6

// markSites tells each instruction how to go on from it: by a function, or by
// interpreting so many steps, after which there is a block's start or a slow instruction.
func (t *translator) markSites(starts []int) {
	steps := int32(0)
	for i := len(t.code) - 1; i >= 0; i-- {
		block := t.blockOf[i]
		if steps++; t.code[i].Op.isJump() || i+1 == starts[block+1] {
			steps = 1
		}
		switch {
		case t.soonSlow(i, shortWay):
			t.code[i].site = -shortWay
		case i == starts[block]:
			t.code[i].site = int32(t.functions[t.entry]<<siteShift | block)
		default:
			t.code[i].site = -steps
		}
	}
}

// soonSlow reports whether every way from an instruction meets a slow one within so many steps.
func (t *translator) soonSlow(i, steps int) bool {
	if steps == 0 {
		return false
	}
	switch in := t.code[i]; {
	case in.Op.isSlow():
		return true
	case in.Op.isJump():
		return t.soonSlow(i+1+int(in.J), steps-1) && (in.Op == OpJump || t.soonSlow(i+1, steps-1))
	default:
		return !in.Op.endsBlock() && t.soonSlow(i+1, steps-1)
	}
}

// block pays for all its instructions at once, and stops before them if the fuel does not reach.
func (t *translator) block(start, end int) {
	t.Const(int32(exitAt(t.entry+int32(start), end-start, false)))
	t.Set(t.exit)
	t.Get(fuelArg)
	t.with(wasm.I32Sub, int32(end-start))
	t.Tee(fuelArg)
	t.with(wasm.I32LessSigned, 0)
	t.BranchIf(t.leave)
	for t.at = start; t.at < end; t.at++ {
		t.unspent = end - t.at - 1
		t.instruction(t.code[t.at])
	}
}

// stuckIf leaves the instruction to slow.go if the top of the stack is not zero.
func (t *translator) stuckIf() {
	t.Const(int32(exitAt(t.entry+int32(t.at), t.unspent, true)))
	t.Set(t.exit)
	t.BranchIf(t.leave)
}

func (t *translator) stuck() {
	t.Const(1)
	t.stuckIf()
}

func (t *translator) jump(distance int32) {
	if t.unspent > 0 {
		t.Get(fuelArg)
		t.with(wasm.I32Add, int32(t.unspent))
		t.Set(fuelArg)
	}
	block := t.blockOf[t.at+1+int(distance)]
	if distance >= 0 {
		t.Branch(t.blocks[block])
		return
	}
	t.Const(int32(block))
	t.Set(blockArg)
	t.Branch(t.dispatch)
}
