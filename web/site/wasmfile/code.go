package wasmfile

import "fmt"

// The instructions that have operands, and the few others that this package writes.
const (
	opUnreachable            = 0x00
	opBlock, opIf            = 0x02, 0x04
	opEnd                    = 0x0b
	opBranch, opBranchIf     = 0x0c, 0x0d
	opBranchTable            = 0x0e
	opCall, opCallIndirect   = 0x10, 0x11
	opLocalGet, opGlobalSet  = 0x20, 0x24
	opFirstLoad, opLastStore = 0x28, 0x3e
	opMemorySize             = 0x3f
	opI32Const, opI64Const   = 0x41, 0x42
	opF32Const, opF64Const   = 0x43, 0x44
	opLastPlain              = 0xc4
	opPrefix                 = 0xfc
	memoryCopy, memoryFill   = 10, 11 // after opPrefix
)

// call is a direct call within a function's body.
type call struct {
	start, end int // of the instruction
	callee     int // the index of a function; those of the imports come first
}

func findCalls(body []byte) (calls []call, err error) {
	r := reader{body}
	r.skipNumbers(2 * r.number()) // the locals
	for len(r.rest) > 0 {
		start := len(body) - len(r.rest)
		switch op := r.take(1)[0]; {
		case op == opCall:
			callee := r.number()
			calls = append(calls, call{start, len(body) - len(r.rest), callee})
		case op >= opBlock && op <= opIf, op == opBranch, op == opBranchIf,
			op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
			r.skipNumbers(1)
		case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
			r.skipNumbers(2)
		case op == opBranchTable:
			r.skipNumbers(r.number() + 1)
		case op == opF32Const:
			r.take(4)
		case op == opF64Const:
			r.take(8)
		case op == opPrefix:
			r.skipNumbers(map[int]int{memoryCopy: 2, memoryFill: 1}[r.number()])
		case op > opLastPlain:
			return nil, fmt.Errorf("the instruction %#x is new to this program", op)
		}
	}
	return calls, nil
}

func (r *reader) skipNumbers(count int) {
	for range count {
		r.number()
	}
}
