package wasmfile

import (
	"slices"
	"strconv"
)

// A third of Go's calls are hardly ever made: those for a nil pointer, and for a stack that must grow.
// Each pushes its return address in seven instructions, which a stub for its callee can do for all.

// rareCall is how such a call begins. The operands are those of callStubs.shorten.
var rareCall = []byte{
	opIf, opLocalGet, opI32Const, opI32Sub, opLocalTee, opGlobalSet, opLocalGet, opI64Const, opI64Store, opI32Const, opCall,
}

// callStubs are the functions that take a return address, and make one such call.
type callStubs struct {
	first   int // the index of the first stub
	callees []int
}

// shorten lets a stub make the rare call that some code ends in, if it does.
func (s *callStubs) shorten(code []instruction) []instruction {
	if !endsWith(code, rareCall...) {
		return code
	}
	start := len(code) - len(rareCall) + 1
	address, callee := code[len(code)-4].operand(), code[len(code)-1].operand()
	stackTop := newInstruction(opLocalGet, stackPointer)
	pushAndCall := slices.Concat(
		stackTop, constant(8), []byte{opI32Sub}, newInstruction(opLocalTee, stackPointer), newInstruction(opGlobalSet, 0),
		stackTop, code[len(code)-4], storeWord, constant(0), code[len(code)-1],
	)
	if address >= 1<<31 || !slices.Equal(slices.Concat(code[start:]...), pushAndCall) {
		return code
	}
	if !slices.Contains(s.callees, callee) {
		s.callees = append(s.callees, callee)
	}
	return append(code[:start], constant(address), newInstruction(opCall, s.first+slices.Index(s.callees, callee)))
}

var storeWord = newInstruction(opI64Store, 3, 0)

// addTo gives a module the stubs. They have the type of Go's functions, which comes first.
func (s *callStubs) addTo(m *Module) {
	stackTop := newInstruction(opGlobalGet, 0)
	for _, callee := range s.callees {
		m.addFunction("stub"+strconv.Itoa(callee), 0, body{locals: []byte{0}, code: []instruction{
			stackTop, constant(8), {opI32Sub}, newInstruction(opGlobalSet, 0),
			stackTop, newInstruction(opLocalGet, 0), {opI64FromI32}, storeWord,
			constant(0), newInstruction(opCall, callee), {opEnd},
		}})
	}
}
