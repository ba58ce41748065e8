package jit

import "tickwerk/engines/arena/java/bytecode"

// block is a run of instructions that are paid for at once. Only its start can be jumped to, but a branch may leave it anywhere.
type block struct {
	start, end int
	// loopEnd is 0 unless jumps lead back to this block. Then it is the block after the loop.
	loopEnd int
	// farthest is the first block that jumps here, or this one.
	farthest int
}

// findBlocks returns the blocks of a method, and for each instruction the number of its block.
func findBlocks(method Method) (blocks []block, blockOf []int) {
	begins := make([]bool, len(method.Code)+1)
	for _, target := range method.Handlers {
		begins[target] = true
	}
	for i, in := range method.Code {
		if in.Op.IsJump() {
			begins[i+1+int(in.J)] = true
		}
		begins[i+1] = begins[i+1] || in.Op.Has(bytecode.EndsBlock)
	}
	blockOf = make([]int, len(method.Code))
	for i := range method.Code {
		if i == 0 || begins[i] || i-blocks[len(blocks)-1].start == MaxBlock {
			blocks = append(blocks, block{start: i, farthest: len(blocks)})
		}
		blockOf[i] = len(blocks) - 1
		blocks[blockOf[i]].end = i + 1
	}
	for i, in := range method.Code {
		if in.Op.IsJump() {
			from, to := blockOf[i], blockOf[i+1+int(in.J)]
			if blocks[to].farthest = min(blocks[to].farthest, from); to <= from {
				blocks[to].loopEnd = from + 1
			}
		}
	}
	nestLoops(blocks)
	return blocks, blockOf
}

// nestLoops lengthens each loop until it holds the whole of all loops that begin inside it.
func nestLoops(blocks []block) {
	for head := len(blocks) - 1; head >= 0; head-- {
		for i := head + 1; i < blocks[head].loopEnd; i = max(i+1, blocks[i].loopEnd) {
			blocks[head].loopEnd = max(blocks[head].loopEnd, blocks[i].loopEnd)
		}
	}
}

// shortWay is how many instructions the interpreter does in the time that entering the module takes.
const shortWay = 6

// markSites tells each instruction how to go on from it: by a function, or by
// interpreting so many steps, after which there is a block's start or a slow instruction.
func (t *translator) markSites() {
	steps := int32(0)
	for i := len(t.code) - 1; i >= 0; i-- {
		number := t.blockOf[i]
		if steps++; t.code[i].Op.IsJump() || i+1 == t.blocks[number].end {
			steps = 1
		}
		switch {
		case t.soonSlow(i, shortWay):
			t.code[i].Site = -shortWay
		case i == t.blocks[number].start:
			t.code[i].Site = int32(t.methods[t.entry]<<siteShift | number)
		default:
			t.code[i].Site = -steps
		}
	}
}

// soonSlow reports whether every way from an instruction meets one within so many steps that is left to the slow path untried.
func (t *translator) soonSlow(i, steps int) bool {
	if steps == 0 {
		return false
	}
	switch in := &t.code[i]; {
	case in.Op.Has(bytecode.Slow):
		function, _ := t.intrinsicFor(in)
		return function == 0
	case in.Op.IsJump():
		return t.soonSlow(i+1+int(in.J), steps-1) && (in.Op == bytecode.Jump || t.soonSlow(i+1, steps-1))
	default:
		return !in.Op.Has(bytecode.EndsBlock) && t.soonSlow(i+1, steps-1)
	}
}
