package wasm

// Op is an instruction without its immediate arguments. Each group below is in the order of the numbers.
type Op uint16

// These two mark the instructions that have a prefix.
const (
	vector     Op = 0x100
	saturating Op = 0x200
)

// Loads and stores, for Code.Load and Code.Store. Those of fewer bits than their type have no sign unless they say so.
const (
	I32Load         Op = 0x28
	I64Load         Op = 0x29
	F32Load         Op = 0x2a
	F64Load         Op = 0x2b
	I32Load8        Op = 0x2d
	I32Load16       Op = 0x2f
	I64Load8Signed  Op = 0x30
	I64Load16       Op = 0x33
	I64Load32Signed Op = 0x34
	I64Load32       Op = 0x35
	I32Store        Op = 0x36
	I64Store        Op = 0x37
	F64Store        Op = 0x39
	I32Store8       Op = 0x3a
	I32Store16      Op = 0x3b
	I64Store8       Op = 0x3c
	I64Store16      Op = 0x3d
	I64Store32      Op = 0x3e
	V128Load           = vector + 0x00
	V128Load8x8        = vector + 0x02 // eight bytes into lanes of 16 bits, without a sign
	V128Load16Splat    = vector + 0x08
	V128Store          = vector + 0x0b
)

// Control.
const (
	Unreachable Op = 0x00
	Return      Op = 0x0f
	Drop        Op = 0x1a
)

// Comparisons, which give an I32.
const (
	I32Eqz             Op = 0x45
	I32Eq              Op = 0x46
	I32Ne              Op = 0x47
	I32LessSigned      Op = 0x48
	I32LessUnsigned    Op = 0x49
	I32GreaterSigned   Op = 0x4a
	I32GreaterUnsigned Op = 0x4b
	I32AtMostUnsigned  Op = 0x4d
	I32AtLeastUnsigned Op = 0x4f
	I64Eqz             Op = 0x50
	I64Eq              Op = 0x51
	I64Ne              Op = 0x52
	I64LessSigned      Op = 0x53
	I64AtMostUnsigned  Op = 0x58
	I64AtLeastSigned   Op = 0x59
	F64Ne              Op = 0x62
	F64Less            Op = 0x63
	F64Greater         Op = 0x64
	F64AtMost          Op = 0x65
	F64AtLeast         Op = 0x66
)

// Arithmetic. ShiftRight brings in zeros unless it says Signed.
const (
	I32LeadingZeros     Op = 0x67
	I32TrailingZeros    Op = 0x68
	I32OnesCount        Op = 0x69
	I32Add              Op = 0x6a
	I32Sub              Op = 0x6b
	I32Mul              Op = 0x6c
	I32DivSigned        Op = 0x6d
	I32RemSigned        Op = 0x6f
	I32RemUnsigned      Op = 0x70
	I32And              Op = 0x71
	I32Or               Op = 0x72
	I32Xor              Op = 0x73
	I32Shl              Op = 0x74
	I32ShiftRight       Op = 0x76
	I64LeadingZeros     Op = 0x79
	I64TrailingZeros    Op = 0x7a
	I64OnesCount        Op = 0x7b
	I64Add              Op = 0x7c
	I64Sub              Op = 0x7d
	I64Mul              Op = 0x7e
	I64DivSigned        Op = 0x7f
	I64DivUnsigned      Op = 0x80
	I64RemSigned        Op = 0x81
	I64RemUnsigned      Op = 0x82
	I64And              Op = 0x83
	I64Or               Op = 0x84
	I64Xor              Op = 0x85
	I64Shl              Op = 0x86
	I64ShiftRightSigned Op = 0x87
	I64ShiftRight       Op = 0x88
	F64Ceil             Op = 0x9b
	F64Floor            Op = 0x9c
	F64Nearest          Op = 0x9e
	F64Sqrt             Op = 0x9f
	F64Add              Op = 0xa0
	F64Sub              Op = 0xa1
	F64Mul              Op = 0xa2
	F64Div              Op = 0xa3
)

// Conversions.
const (
	I32FromI64           Op = 0xa7
	I64FromI32Signed     Op = 0xac
	I64FromI32           Op = 0xad
	F32FromI64Signed     Op = 0xb4
	F32FromF64           Op = 0xb6
	F64FromI64Signed     Op = 0xb9
	F64FromF32           Op = 0xbb
	I32BitsOfF32         Op = 0xbc
	I64BitsOfF64         Op = 0xbd
	F32FromBits          Op = 0xbe
	F64FromBits          Op = 0xbf
	I64Extend8           Op = 0xc2
	I64Extend16          Op = 0xc3
	I64Extend32          Op = 0xc4
	I32FromF64Saturating    = saturating + 0x02
	I64FromF64Saturating    = saturating + 0x06
)

// Vectors; see also [Lanes]. V128Select takes two vectors and a mask, and gives the bits of the first where the mask is set.
const (
	I64x2Splat      = vector + 0x12
	I8x16Eq         = vector + 0x23
	V128And         = vector + 0x4e
	V128AndNot      = vector + 0x4f
	V128Or          = vector + 0x50
	V128Xor         = vector + 0x51
	V128Select      = vector + 0x52
	V128AnyTrue     = vector + 0x53
	I8x16Bitmask    = vector + 0x64
	I16x8Bitmask    = vector + 0x84
	I16x8ShiftLeft  = vector + 0x8b
	I16x8ShiftRight = vector + 0x8d
	I32x4ShiftLeft  = vector + 0xab
	I32x4ShiftRight = vector + 0xad
	I64x2Eq         = vector + 0xd6
)
