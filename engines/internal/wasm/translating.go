package wasm

// What code that is translated from another machine needs: all widths of
// numbers, jumps to labels, and calls of a function that is chosen at run time.

// saturating marks the conversions that have a prefix of their own.
const saturating Op = 0x200

// More instructions for Function.Op.
const (
	I32GreaterUnsigned   Op = 0x4b
	I32AtLeastUnsigned   Op = 0x4f
	I64Eqz               Op = 0x50
	I64Eq                Op = 0x51
	I64Ne                Op = 0x52
	I64LessSigned        Op = 0x53
	I64AtMostUnsigned    Op = 0x58
	I64AtLeastSigned     Op = 0x59
	F64Less              Op = 0x63
	F64Greater           Op = 0x64
	F64AtMost            Op = 0x65
	F64AtLeast           Op = 0x66
	I32Mul               Op = 0x6c
	I64Sub               Op = 0x7d
	I64DivSigned         Op = 0x7f
	I64RemSigned         Op = 0x81
	I64And               Op = 0x83
	I64Or                Op = 0x84
	I64Shl               Op = 0x86
	I64ShiftRightSigned  Op = 0x87
	F64Add               Op = 0xa0
	F64Sub               Op = 0xa1
	F64Mul               Op = 0xa2
	F64Div               Op = 0xa3
	I64FromI32Signed     Op = 0xac
	F32FromF64           Op = 0xb6
	F64FromI64Signed     Op = 0xb9
	F64FromF32           Op = 0xbb
	I32BitsOfF32         Op = 0xbc
	I64Extend8           Op = 0xc2
	I64Extend16          Op = 0xc3
	I64Extend32          Op = 0xc4
	I32FromF64Saturating    = saturating + 0x02
	I64FromF64Saturating    = saturating + 0x06
)

// More instructions for Function.Memory.
const (
	F32Load         Op = 0x2a
	F64Load         Op = 0x2b
	I64Load8Signed  Op = 0x30
	I64Load16       Op = 0x33
	I64Load32Signed Op = 0x34
	I64Load32       Op = 0x35
	I64Store        Op = 0x37
	F64Store        Op = 0x39
	I64Store8       Op = 0x3c
	I64Store16      Op = 0x3d
	I64Store32      Op = 0x3e
)

// Tee copies the top of the stack into a variable.
func (f *Function) Tee(l Local) { f.code = unsigned(append(f.code, 0x22), int(l)) }

// Label is what a branch goes to, from anywhere up to its End.
type Label int

// Block opens a block. Its label stands at the End.
func (f *Function) Block() Label { return f.open(0x02) }

// Repeat opens a block whose label stands at its beginning.
func (f *Function) Repeat() Label { return f.open(0x03) }

func (f *Function) open(kind byte) Label {
	const noResult = 0x40
	f.code = append(f.code, kind, noResult)
	f.depth++
	return Label(f.depth)
}

// End closes the innermost block.
func (f *Function) End() {
	f.code = append(f.code, end)
	f.depth--
}

// Branch goes to a label.
func (f *Function) Branch(to Label) { f.code = unsigned(append(f.code, 0x0c), f.depth-int(to)) }

// BranchIf pops an I32 and goes to a label unless it is zero.
func (f *Function) BranchIf(to Label) { f.code = unsigned(append(f.code, 0x0d), f.depth-int(to)) }

// BranchTable pops an I32 and goes to the label of that number, or else to the last.
func (f *Function) BranchTable(labels []Label) {
	f.code = unsigned(append(f.code, 0x0e), len(labels)-1)
	for _, to := range labels {
		f.code = unsigned(f.code, f.depth-int(to))
	}
}

// CallIndirect pops the number of a function of the same module, and then calls it as Call does.
func (f *Function) CallIndirect() {
	f.code = append(f.code, 0x11, 0, 0)
	f.indirect = true
}
