package wasm

// What code that searches and recurses needs, beyond straight lines and loops.

// I64 is the type of a hash.
const I64 Type = 0x7e

// More instructions for Function.Op.
const (
	Return          Op = 0x0f
	I32Eqz          Op = 0x45
	I32Eq           Op = 0x46
	I32LessSigned   Op = 0x48
	I32LessUnsigned Op = 0x49
	I32Sub          Op = 0x6b
	I32And          Op = 0x71
	I32ShiftRight   Op = 0x76
	I64Add          Op = 0x7c
	I64Mul          Op = 0x7e
	I64Xor          Op = 0x85
	I64ShiftRight   Op = 0x88
	I32FromI64      Op = 0xa7
	I64FromI32      Op = 0xad
	I16x8ShiftLeft     = vector + 0x8b
	I16x8ShiftRight    = vector + 0x8d
	I32x4ShiftLeft     = vector + 0xab
	I32x4ShiftRight    = vector + 0xad
)

// More instructions for Function.Memory.
const (
	I64Load   Op = 0x29
	I32Load16 Op = 0x2f
)

// Const64 pushes an I64.
func (f *Function) Const64(n uint64) { f.code = signed(append(f.code, 0x42), int64(n)) }

// Call pops four arguments and calls a function of the same module.
func (f *Function) Call(function int) { f.code = unsigned(append(f.code, 0x10), function) }

// If pops an I32 and, unless it is zero, runs what body writes.
func (f *Function) If(body func()) {
	const ifNotZero = 0x04
	f.open(ifNotZero)
	body()
	f.End()
}

// Shuffle pops two vectors and pushes the one made of the given bytes of their 32.
func (f *Function) Shuffle(bytes [16]byte) {
	f.Op(vector + 0x0d)
	f.code = append(f.code, bytes[:]...)
}
