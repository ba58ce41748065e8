package wasmfile

import "slices"

// Go's compiler puts all basic blocks of a function into one loop, which begins with a branch table:
//
//	loop, block … block, local.get 0, br_table, end, FIRST, end, SECOND, end, … end
//
// Every jump sets local 0 to its target and goes round that loop. A browser takes each round for
// a sign of hot code, and so spends a core on optimising functions that only ran a few times at the start.

// dispatch is the table of such a loop. A construct's depth is the number of those around it.
type dispatch struct {
	loopDepth, depth int
	// targets has, for each place that local 0 can name, the depth of the block whose end leads there.
	targets []int
}

func (d dispatch) target(place int) int { return d.targets[min(place, len(d.targets)-1)] }

// straightenJumps makes every forward jump a branch out of the block that its target follows.
// A function without a backward jump then needs no loop.
func straightenJumps(code []instruction) []instruction {
	loopAt, tableAt := findDispatch(code)
	if tableAt == 0 {
		return code
	}
	d := dispatch{loopDepth: depthAfter(code[:loopAt]), depth: depthAfter(code[:tableAt])}
	table := reader{code[tableAt][1:]}
	for range table.number() + 1 {
		d.targets = append(d.targets, d.depth-1-table.number())
	}
	straight, depth, stillOpen, loops := slices.Clone(code[:tableAt+1]), d.depth, d.depth, false
	for _, i := range code[tableAt+1:] {
		if (i.op() == opBranch || i.op() == opBranchIf) && depth-1-i.operand() == d.loopDepth {
			if place, isJump := jumpTarget(straight); isJump && i.op() == opBranch && d.target(place) < stillOpen {
				straight, i = straight[:len(straight)-2], newInstruction(opBranch, depth-1-d.target(place))
			} else {
				loops = true
			}
		}
		depth += nesting(i)
		straight, stillOpen, loops = append(straight, i), min(stillOpen, depth), loops || i.op() == opBranchTable
	}
	if !loops {
		straight[loopAt] = instruction{opBlock, noResult}
	}
	return straight
}

func depthAfter(code []instruction) (depth int) {
	for _, i := range code {
		depth += nesting(i)
	}
	return depth
}

// findDispatch returns where the loop and its table are, or zeros.
func findDispatch(code []instruction) (loopAt, tableAt int) {
	loopAt = slices.IndexFunc(code, func(i instruction) bool { return i.op() == opLoop })
	if loopAt < 0 {
		return 0, 0
	}
	tableAt = loopAt + 2 + slices.IndexFunc(code[loopAt+1:], func(i instruction) bool { return i.op() != opBlock })
	if !endsWith(code[:min(tableAt+1, len(code))], opLocalGet, opBranchTable) || code[tableAt-1].operand() != 0 {
		return 0, 0
	}
	return loopAt, tableAt
}

// jumpTarget returns the number that the end of some code gives to local 0.
func jumpTarget(code []instruction) (place int, ok bool) {
	if !endsWith(code, opI32Const, opLocalSet) || code[len(code)-1].operand() != 0 {
		return 0, false
	}
	return code[len(code)-2].operand(), true
}

// nesting returns by how much an instruction changes the depth.
func nesting(i instruction) int {
	switch i.op() {
	case opBlock, opLoop, opIf:
		return 1
	case opEnd:
		return -1
	}
	return 0
}
