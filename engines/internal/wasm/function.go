package wasm

// Type is the type of a local variable.
type Type byte

// The types.
const (
	I32  Type = 0x7f
	V128 Type = 0x7b
)

// Local is a parameter or a local variable.
type Local int

// The parameters of every function.
const (
	Base Local = iota
	A
	B
	C

	parameters = 4
)

// Op is an instruction. Those from vector on have a prefix, most of them that of SIMD.
type Op uint16

const vector Op = 0x100

// Instructions for Function.Op.
const (
	I32LeadingZeros  Op = 0x67
	I32TrailingZeros Op = 0x68
	I32OnesCount     Op = 0x69
	I32Ne            Op = 0x47
	I32Add           Op = 0x6a
	I32Or            Op = 0x72
	I32Shl           Op = 0x74
	I8x16Eq             = vector + 0x23
	V128And             = vector + 0x4e
	V128AndNot          = vector + 0x4f
	V128Or              = vector + 0x50
	V128Xor             = vector + 0x51
	V128AnyTrue         = vector + 0x53
	I8x16Bitmask        = vector + 0x64
	I32Xor           Op = 0x73
)

// Instructions for Function.Memory.
const (
	I32Load    Op = 0x28
	I32Store   Op = 0x36
	I32Store16 Op = 0x3b
	V128Load      = vector + 0x00
	V128Store     = vector + 0x0b
)

// Function is a function being written, instruction by instruction. It must
// leave one I32 on the stack. The zero Function is empty and ready to use.
type Function struct {
	locals   []Type
	code     []byte
	depth    int  // of the blocks that are open
	indirect bool // it needs a table of the functions
}

// Local declares a variable, which starts as zero.
func (f *Function) Local(t Type) Local {
	f.locals = append(f.locals, t)
	return Local(parameters + len(f.locals) - 1)
}

// Get pushes a variable.
func (f *Function) Get(l Local) { f.code = unsigned(append(f.code, 0x20), int(l)) }

// Set pops into a variable.
func (f *Function) Set(l Local) { f.code = unsigned(append(f.code, 0x21), int(l)) }

// Const pushes an I32.
func (f *Function) Const(n int32) { f.code = signed(append(f.code, 0x41), int64(n)) }

// Op appends an instruction without immediate arguments.
func (f *Function) Op(op Op) {
	switch {
	case op >= saturating:
		f.code = append(f.code, 0xfc, byte(op-saturating))
	case op >= vector:
		f.code = unsigned(append(f.code, 0xfd), int(op-vector))
	default:
		f.code = append(f.code, byte(op))
	}
}

// Memory appends a load or store at an address on the stack plus offset. The
// place need not be aligned.
func (f *Function) Memory(op Op, offset int) {
	f.Op(op)
	f.code = unsigned(append(f.code, 0), offset)
}

// Loop repeats what body writes for as long as it leaves a non-zero I32.
func (f *Function) Loop(body func()) {
	again := f.Repeat()
	body()
	f.BranchIf(again)
	f.End()
}

const end = 0x0b

func (f *Function) body() []byte {
	body := unsigned(nil, len(f.locals))
	for _, t := range f.locals {
		body = append(body, 1, byte(t))
	}
	return append(append(body, f.code...), end)
}
