package wasm

// Type is the type of a local variable.
type Type byte

// The types.
const (
	I32  Type = 0x7f
	I64  Type = 0x7e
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

// Function is a function being written, instruction by instruction. It must
// leave one I32 on the stack. The zero Function is empty and ready to use.
type Function struct {
	locals   []Type
	code     []byte
	depth    int   // of the blocks that are open
	rare     []int // where in code the conditions stand that seldom hold
	indirect bool  // it needs a table of the functions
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

const end = 0x0b

// body returns the function as the code section holds it, and the hints for its conditions as their section does.
func (f *Function) body() (body, hints []byte) {
	body = unsigned(nil, len(f.locals))
	for _, t := range f.locals {
		body = append(body, 1, byte(t))
	}
	const unlikely = "\x00"
	hints = unsigned(nil, len(f.rare))
	for _, at := range f.rare {
		hints = sized(unsigned(hints, len(body)+at), []byte(unlikely))
	}
	return append(append(body, f.code...), end), hints
}
