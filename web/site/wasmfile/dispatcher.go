package wasmfile

import (
	"cmp"
	"slices"
)

// dispatcher is a function as Go's compiler writes it. All its parts, the basic blocks, lie in one loop that begins with a branch table:
//
//	block, loop, block … block, local.get 0, br_table, end, FIRST, end, SECOND, end, … end
//
// Local 0 names a place in the function. A jump sets it and goes round the loop. A goroutine
// that pauses leaves the outer block, and later the function is called with the place at which it goes on.
type dispatcher struct {
	head, tail []instruction // before and after the loop
	parts      []part
	partAt     []int // by place
}

type part struct {
	code  []instruction
	exits []exit
}

// exit is a branch out of a part: a jump, or else a pause.
type exit struct {
	at, depth int // of the instruction, within the part
	isJump    bool
	// A jump goes to a place, which lies in the part target.
	place, target int
}

// readDispatcher returns false for a function of any other form, as some of the runtime's are.
func readDispatcher(code []instruction) (d dispatcher, ok bool) {
	loopAt := slices.IndexFunc(code, func(i instruction) bool { return i.op() == opLoop })
	count := slices.IndexFunc(code[loopAt+1:], func(i instruction) bool { return i.op() != opBlock })
	firstAt := loopAt + count + 4
	if loopAt < 0 || firstAt > len(code) || !endsWith(code[:firstAt], opBlock, opLocalGet, opBranchTable, opEnd) || code[firstAt-3].operand() != 0 {
		return d, false
	}
	table := reader{code[firstAt-2][1:]}
	for range table.number() + 1 {
		d.partAt = append(d.partAt, table.number())
	}
	d.head, d.tail = code[:loopAt], code[firstAt:]
	for i := range count {
		p, ok := d.readPart(d.tail, count-1-i)
		if !ok {
			return d, false
		}
		d.parts, d.tail = append(d.parts, p), d.tail[len(p.code)+1:]
	}
	return d, true
}

// readPart reads up to the end of the innermost construct. So many blocks lie between it and the loop.
func (d *dispatcher) readPart(code []instruction, blocks int) (p part, ok bool) {
	for at, depth := 0, 0; ; at++ {
		switch i := code[at]; i.op() {
		case opBlock, opLoop, opIf:
			depth++
		case opEnd:
			if depth--; depth < 0 {
				return part{code[:at], p.exits}, true
			}
		case opBranchTable:
			return p, false
		case opBranch, opBranchIf:
			switch passed := i.operand() - depth; {
			case passed == blocks+1:
				p.exits = append(p.exits, exit{at: at, depth: depth})
			case passed == blocks && endsWith(code[:at+1], opI32Const, opLocalSet, opBranch) && code[at-1].operand() == 0:
				place := code[at-2].operand()
				p.exits = append(p.exits, exit{at, depth, true, place, d.partAt[min(place, len(d.partAt)-1)]})
			case passed >= 0:
				return p, false
			}
		}
	}
}

// span is some parts in a row.
type span struct{ first, last int }

func (s span) holds(part int) bool { return s.first <= part && part <= s.last }

// innerLoops returns the shortest spans that end in a jump to their start, as far as they do not overlap.
// Those with one start count as one.
func (d *dispatcher) innerLoops() (loops []span) {
	var all []span
	for i, p := range d.parts {
		for _, e := range p.exits {
			if e.isJump && e.target <= i {
				all = append(all, span{e.target, i})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b span) int { return cmp.Compare(a.last-a.first, b.last-b.first) })
	for _, s := range all {
		others := slices.DeleteFunc(slices.Clone(loops), func(l span) bool { return l.first == s.first })
		if !slices.ContainsFunc(others, func(l span) bool { return s.holds(l.first) || l.holds(s.first) }) {
			loops = append(others, s)
		}
	}
	return loops
}
