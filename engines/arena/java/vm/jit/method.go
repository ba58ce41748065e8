package jit

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/internal/wasm"
)

// Method is the code of one method.
type Method struct {
	Entry    int32            // where it starts in the program's code
	Code     []bytecode.Instr // that stretch of the program's code itself, in which Translate marks the sites
	Handlers []int32          // the instructions of Code at which a catch or finally begins
}

// Operands says what the numbers in instructions stand for.
type Operands struct {
	Entry    func(link int32) int32  // of the method, or 0 if it is not compiled yet
	UnitSize func(array int32) int32 // of an element of the class
}

// Translate returns a module with a function for each method, after the one that [Shared.Call] calls.
func Translate(methods []Method, operands Operands) []byte {
	functions := map[int32]int{}
	for i, method := range methods {
		functions[method.Entry] = 1 + i
	}
	module := []*wasm.Function{wayIn()}
	for _, method := range methods {
		module = append(module, translateMethod(method, functions, operands))
	}
	return wasm.Module(module...)
}

// translator writes the function of one method.
type translator struct {
	writer
	operands  Operands
	functions map[int32]int // by entry
	entry     int32
	code      []bytecode.Instr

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
func translateMethod(method Method, functions map[int32]int, operands Operands) *wasm.Function {
	t := &translator{writer: writer{&wasm.Function{}}, operands: operands, functions: functions, entry: method.Entry, code: method.Code}
	starts := t.findBlocks(method.Handlers)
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
	t.region(MemoryRegion)
	t.Set(t.memory)
	t.field(sizeField)
	t.Set(t.size)
	t.field(depthField)
	t.Set(t.depth)
}

// findBlocks returns where each block starts, and then where the last one ends.
// Only the start of a block can be jumped to, but a branch may leave it anywhere.
func (t *translator) findBlocks(handlers []int32) (starts []int) {
	begins := make([]bool, len(t.code)+1)
	for _, target := range handlers {
		begins[target] = true
	}
	for i, in := range t.code {
		if in.Op.IsJump() {
			begins[i+1+int(in.J)] = true
		}
		begins[i+1] = begins[i+1] || in.Op.Has(bytecode.EndsBlock)
	}
	for i := range t.code {
		if i == 0 || begins[i] || i-starts[len(starts)-1] == MaxBlock {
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
		if steps++; t.code[i].Op.IsJump() || i+1 == starts[block+1] {
			steps = 1
		}
		switch {
		case t.soonSlow(i, shortWay):
			t.code[i].Site = -shortWay
		case i == starts[block]:
			t.code[i].Site = int32(t.functions[t.entry]<<siteShift | block)
		default:
			t.code[i].Site = -steps
		}
	}
}

// isSlow reports whether translated code leaves an instruction to the slow path without trying.
func isSlow(in bytecode.Instr) bool {
	return in.Op.Has(bytecode.Slow) && (in.Op != bytecode.NewArray || in.K != 1)
}

// soonSlow reports whether every way from an instruction meets a slow one within so many steps.
func (t *translator) soonSlow(i, steps int) bool {
	if steps == 0 {
		return false
	}
	switch in := t.code[i]; {
	case isSlow(in):
		return true
	case in.Op.IsJump():
		return t.soonSlow(i+1+int(in.J), steps-1) && (in.Op == bytecode.Jump || t.soonSlow(i+1, steps-1))
	default:
		return !in.Op.Has(bytecode.EndsBlock) && t.soonSlow(i+1, steps-1)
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

// stuckIf leaves the instruction to the slow path if the top of the stack is not zero.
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
