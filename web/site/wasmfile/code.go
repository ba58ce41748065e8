package wasmfile

import (
	"fmt"
	"slices"
)

// The instructions that have operands, and the few others that this package looks for or writes.
const (
	opUnreachable              = 0x00
	opBlock, opLoop, opIf      = 0x02, 0x03, 0x04
	opEnd                      = 0x0b
	opBranch, opBranchIf       = 0x0c, 0x0d
	opBranchTable              = 0x0e
	opCall, opCallIndirect     = 0x10, 0x11
	opLocalGet, opLocalSet     = 0x20, 0x21
	opLocalTee                 = 0x22
	opGlobalGet, opGlobalSet   = 0x23, 0x24
	opFirstLoad, opLastLoad    = 0x28, 0x35
	opI32Store, opI64Store     = 0x36, 0x37
	opLastStore                = 0x3e
	opMemorySize               = 0x3f
	opI32Const, opI64Const     = 0x41, 0x42
	opF32Const, opF64Const     = 0x43, 0x44
	opI32IsZero, opI32Less     = 0x45, 0x49
	opI32Add, opI32Sub         = 0x6a, 0x6b
	opI32Mul, opI32Divide      = 0x6c, 0x6e
	opI64Add                   = 0x7c
	opI32FromI64, opI64FromI32 = 0xa7, 0xad
	opLastPlain                = 0xc4
	opPrefix                   = 0xfc
	memoryCopy, memoryFill     = 10, 11 // after opPrefix

	noResult = 0x40 // the type of a block
)

// instruction is an opcode and the bytes of its operands.
type instruction []byte

func (i instruction) op() byte { return i[0] }

// operand returns the first one, which must not be negative.
func (i instruction) operand() int { return (&reader{i[1:]}).number() }

func (i instruction) isNegative() bool { return i[len(i)-1]&0x40 != 0 }

func newInstruction(op byte, operands ...int) instruction {
	i := instruction{op}
	for _, operand := range operands {
		i = append(i, number(operand)...)
	}
	return i
}

// body is the code of a function.
type body struct {
	locals []byte
	code   []instruction
}

func (b body) bytes() []byte { return slices.Concat(b.locals, slices.Concat(b.code...)) }

func readBody(data []byte) (b body, err error) {
	r := reader{data}
	r.skipNumbers(2 * r.number())
	b.locals = data[:len(data)-len(r.rest)]
	for start := r.rest; len(start) > 0; start = r.rest {
		switch op := r.take(1)[0]; {
		case op >= opBlock && op <= opIf, op == opBranch, op == opBranchIf, op == opCall,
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
			return b, fmt.Errorf("the instruction %#x is new to this program", op)
		}
		b.code = append(b.code, start[:len(start)-len(r.rest)])
	}
	return b, nil
}

// callees returns the indices of the functions that a body calls directly. Those of the imports come first.
func (b body) callees() (indices []int) {
	for _, i := range b.code {
		if i.op() == opCall {
			indices = append(indices, i.operand())
		}
	}
	return indices
}

func (r *reader) skipNumbers(count int) {
	for range count {
		r.number()
	}
}
