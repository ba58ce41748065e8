package jit

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/internal/wasm"
)

// translator writes the function of one method.
type translator struct {
	*writer
	registers
	entry   int32
	code    []bytecode.Instr
	blocks  []block
	blockOf []int // for each instruction

	// A jump sets wanted to a block and branches to that block's way. If that leads into a loop, the loop's top reads wanted.
	wanted  wasm.Local
	ways    []way        // from the code at hand to each later block
	repeats []wasm.Label // to the top of each loop that is open

	at      int // the instruction in hand
	unspent int // how many follow it in its block

	memory, size    value // of the heap
	number, address wasm.Local
}

type way struct {
	label      wasm.Label
	entersLoop bool
}

func translateMethod(m *module, method Method) *wasm.Function {
	t := &translator{writer: newWriter(m), entry: method.Entry, code: method.Code}
	t.registers = newRegisters(t.Code)
	t.blocks, t.blockOf = findBlocks(method)
	t.ways, t.repeats = make([]way, len(t.blocks)), make([]wasm.Label, len(t.blocks))
	t.markSites()

	t.wanted = t.Declare(wasm.I32, t.By(wasm.I32ShiftRight, t.Var(detailArg), blockShift))
	t.Assign(detailArg, t.By(wasm.I32And, t.Var(detailArg), 1<<blockShift-1))
	t.memory, t.size = t.Let(wasm.I32, t.region(MemoryRegion)), t.Let(wasm.I32, t.field(sizeField))
	t.number, t.address = t.Local(wasm.I32), t.Local(wasm.I32)
	t.sequence(0, len(t.blocks), false)
	t.Op(wasm.Unreachable)
	return t.Function
}

// sequence writes the blocks from first up to end, which are those of a loop or of the whole method.
//
// Its parts are single blocks and inner loops. WebAssembly can branch forwards only to the end of a construct, so one is opened
// for each part, and closed before its code. In the innermost, the sequence starts by choosing the part that has the wanted block.
func (t *translator) sequence(first, end int, isLoop bool) {
	starts := []int{first}
	for b := first; b < end; starts = append(starts, b) {
		if t.isInnerLoop(b, first, isLoop) {
			b = t.blocks[b].loopEnd
		} else {
			b++
		}
	}
	labels := make([]wasm.Label, end-first)
	for part := len(starts) - 2; part >= 0; part-- {
		to := way{t.Block(), t.isInnerLoop(starts[part], first, isLoop)}
		for b := starts[part]; b < starts[part+1]; b++ {
			t.ways[b], labels[b-first] = to, to.label
		}
	}
	t.choose(first, labels)
	for part, b := range starts[:len(starts)-1] {
		if t.ways[b].entersLoop && part > 0 {
			t.Assign(t.wanted, t.Number(b))
		}
		if t.End(); t.ways[b].entersLoop {
			t.repeats[b] = t.Repeat()
			t.sequence(b, starts[part+1], true)
			t.End()
		} else {
			t.block(t.blocks[b])
		}
	}
}

func (t *translator) isInnerLoop(b, first int, isLoop bool) bool {
	return t.blocks[b].loopEnd != 0 && (b != first || !isLoop)
}

// choose branches to the label of the wanted block. The table is slow, and serves only when Go
// comes in. A running method wants the first block, or one that it jumps to from before: the test of a loop.
func (t *translator) choose(first int, labels []wasm.Label) {
	index := t.By(wasm.I32Sub, t.Var(t.wanted), first)
	if len(labels) == 1 {
		return
	}
	t.When(index, func() {
		for i, label := range labels {
			if i > 0 && t.blocks[first+i].farthest < first {
				t.By(wasm.I32Eq, index, i)()
				t.BranchIf(label)
			}
		}
		index()
		t.BranchTable(labels)
	})
}

// block pays for all its instructions at once, and stops before them if the fuel does not reach.
func (t *translator) block(b block) {
	t.forget()
	t.Assign(fuelArg, t.By(wasm.I32Sub, t.fuel, b.end-b.start))
	t.stopIf(t.isNegative(t.fuel), exitAt(t.entry+int32(b.start), b.end-b.start, false))
	for t.at = b.start; t.at < b.end; t.at++ {
		t.unspent = b.end - t.at - 1
		t.instruction(&t.code[t.at])
	}
}

func (t *translator) stopIf(condition value, e exit) {
	t.Seldom(condition, func() {
		t.setField(fuelField, t.fuel)
		t.Leave(t.Number(int(e)))
	})
}

// stuckIf leaves the instruction to the slow path unless the condition is zero.
func (t *translator) stuckIf(condition value) {
	t.stopIf(condition, exitAt(t.entry+int32(t.at), t.unspent, true))
}

func (t *translator) jump(distance int32) {
	if t.unspent > 0 {
		t.increase(fuelArg, t.Number(t.unspent))
	}
	b := t.blockOf[t.at+1+int(distance)]
	to := t.ways[b]
	if distance < 0 {
		to = way{t.repeats[b], true}
	}
	if to.entersLoop {
		t.Assign(t.wanted, t.Number(b))
	}
	t.Branch(to.label)
}

// jumpByTable goes to one of the jumps that follow, each of which is a block.
func (t *translator) jumpByTable(index value, cases int32) {
	labels := make([]wasm.Label, cases+1)
	for i := range labels {
		labels[i] = t.ways[t.blockOf[t.at+1+i]].label
	}
	index()
	t.BranchTable(labels)
}

// keep computes an I32 into one of the translator's variables.
func (t *translator) keep(l wasm.Local, v value) value {
	t.Assign(l, v)
	return t.Var(l)
}
