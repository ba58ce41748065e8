package wasmfile

import (
	"errors"
	"slices"
)

// Tighten rewrites the code so that it is shorter, and sooner compiled and run. It does the same as before.
func (m *Module) Tighten() error {
	deferReturn := slices.Index(m.names, "runtime.deferreturn")
	if deferReturn < 0 {
		return errors.New("this version of Go recovers from a panic in another way than this program knows")
	}
	r := reader{m.sections[codeSection]}
	bodies := make([][]byte, r.number())
	stubs := callStubs{first: m.imports() + len(bodies)}
	for f := range bodies {
		b, err := readBody(r.sized())
		if err != nil {
			return err
		}
		long := straightenJumps(b.code, m.imports()+deferReturn)
		b.code = long[:0]
		for _, i := range long {
			b.code = stubs.shorten(shortenEnd(append(b.code, i)))
		}
		bodies[f] = sized(b.bytes())
	}
	m.sections[codeSection] = list(bodies)
	stubs.addTo(m)
	return nil
}

// opposites pairs each comparison of integers with the one that is true when it is false.
var opposites = [][2]byte{
	{0x46, 0x47}, {0x48, 0x4e}, {0x49, 0x4f}, {0x4a, 0x4c}, {0x4b, 0x4d}, // of 32 bits: = ≠, < ≥ and > ≤ with and without sign
	{0x51, 0x52}, {0x53, 0x59}, {0x54, 0x5a}, {0x55, 0x57}, {0x56, 0x58}, // of 64 bits
}

// shortenEnd replaces the last instructions of some code, if fewer do the same.
func shortenEnd(code []instruction) []instruction {
	n := len(code)
	switch op := code[n-1].op(); {
	case endsWith(code, opIf, opBranch, opEnd) && code[n-2].operand() > 0:
		return append(code[:n-3], newInstruction(opBranchIf, code[n-2].operand()-1))
	case endsWith(code, opI32IsZero, opI32IsZero, opIf):
		return append(code[:n-3], code[n-1])
	case endsWith(code, opI64FromI32, opI32FromI64):
		return code[:n-2]
	case endsWith(code, opI64Const, opI32FromI64) && isSmall(code[n-2]):
		return append(code[:n-2], constant(code[n-2].operand()))
	case endsWith(code, opI64FromI32, opI64Const, opI64Add, opI32FromI64) && isSmall(code[n-3]):
		return append(code[:n-4], constant(code[n-3].operand()), instruction{opI32Add})
	case op == opI32IsZero:
		for _, pair := range opposites {
			if which := slices.Index(pair[:], code[n-2].op()); which >= 0 {
				return append(code[:n-2], instruction{pair[1-which]})
			}
		}
	case isLoad(op):
		return foldOffset(code, n-1)
	case op >= opI32Store && op <= opLastStore:
		value := n - 2
		for isLoad(code[value].op()) || code[value].op() == opI32FromI64 {
			value--
		}
		if pushes := code[value].op(); pushes == opLocalGet || pushes == opGlobalGet || pushes == opI64Const {
			return foldOffset(code, value)
		}
	}
	return code
}

// stackPointer is the local in which a function of Go keeps it.
const stackPointer = 1

// foldOffset takes code that ends in a load or a store, whose address is computed before a place.
// If that address lies in the stack frame, the distance becomes the instruction's offset.
func foldOffset(code []instruction, place int) []instruction {
	if !endsWith(code[:place], opLocalGet, opI32Const, opI32Add) || code[place-3].operand() != stackPointer || !isSmall(code[place-2]) {
		return code
	}
	access := &code[len(code)-1]
	operands := reader{(*access)[1:]}
	alignment, offset := operands.number(), operands.number()
	*access = newInstruction(access.op(), alignment, offset+code[place-2].operand())
	return slices.Delete(code, place-2, place)
}

// isSmall reports whether a constant lies from 0 to below 2^27.
func isSmall(constant instruction) bool { return len(constant) <= 5 && !constant.isNegative() }

func isLoad(op byte) bool { return op >= opFirstLoad && op <= opLastLoad }

func endsWith(code []instruction, ops ...byte) bool {
	return len(code) >= len(ops) && slices.EqualFunc(code[len(code)-len(ops):], ops, func(i instruction, op byte) bool { return i.op() == op })
}
