package hashlife

import (
	"unsafe"

	"tickwerk/engines/internal/wasm"
)

// code is a function being written. Its methods build expressions as values,
// so that the emitter reads like the Go that it mirrors.
type code struct {
	*wasm.Function
	// registersAt is the address of the registers, which the module knows as a constant.
	registersAt uint32
	planes      int
}

// value writes the instructions that push one value, each time it is called.
type value func()

// Where the module finds the registers and the fields of a node.
const (
	freeNodeOffset    = unsafe.Offsetof(registers{}.free)
	freeLeafOffset    = freeNodeOffset + unsafe.Sizeof(empty)
	fuelOffset        = unsafe.Offsetof(registers{}.fuel)
	epochOffset       = unsafe.Offsetof(registers{}.epoch)
	stepOffset        = unsafe.Offsetof(registers{}.step)
	fullLevelOffset   = unsafe.Offsetof(registers{}.fullLevel)
	tableOffset       = unsafe.Offsetof(registers{}.tableAt)
	tableMaskOffset   = unsafe.Offsetof(registers{}.tableMask)
	tableShiftOffset  = unsafe.Offsetof(registers{}.tableShift)
	generationsOffset = unsafe.Offsetof(registers{}.generations)
	scratchOffset     = unsafe.Offsetof(registers{}.scratch)
	basesOffset       = unsafe.Offsetof(registers{}.bases)

	fullOffset        = int(unsafe.Offsetof(node{}.full))
	partialOffset     = int(unsafe.Offsetof(node{}.partial))
	populationOffset  = int(unsafe.Offsetof(node{}.population))
	partialStepOffset = int(unsafe.Offsetof(node{}.partialStep))
	askedOffset       = int(unsafe.Offsetof(node{}.asked))
)

func (c code) number(n uint32) value   { return func() { c.Const(int32(n)) } }
func (c code) number64(n uint64) value { return func() { c.Const64(n) } }
func (c code) get(l wasm.Local) value  { return func() { c.Get(l) } }

// op applies an instruction to one operand, or from the left to several.
func (c code) op(op wasm.Op, first value, others ...value) value {
	return func() {
		if first(); len(others) == 0 {
			c.Op(op)
		}
		for _, other := range others {
			other()
			c.Op(op)
		}
	}
}

func (c code) set(l wasm.Local, v value) {
	v()
	c.Set(l)
}

// let computes a value here and now, and keeps it in a new variable.
func (c code) let(t wasm.Type, v value) value {
	l := c.Local(t)
	c.set(l, v)
	return c.get(l)
}

// arguments returns the function's four parameters.
func (c code) arguments() [4]value {
	return [4]value{c.get(wasm.Base), c.get(wasm.A), c.get(wasm.B), c.get(wasm.C)}
}

func (c code) load(op wasm.Op, address value, offset int) value {
	return func() {
		address()
		c.Memory(op, offset)
	}
}

func (c code) store(op wasm.Op, address value, offset int, v value) {
	address()
	v()
	c.Memory(op, offset)
}

func (c code) register(offset uintptr) value {
	return c.load(wasm.I32Load, c.number(c.registersAt), int(offset))
}

func (c code) setRegister(offset uintptr, v value) {
	c.store(wasm.I32Store, c.number(c.registersAt), int(offset), v)
}

// scratch returns the address of a scratch leaf.
func (c code) scratch(i int) value {
	return c.number(c.registersAt + uint32(scratchOffset) + uint32(i)*uint32(unsafe.Sizeof(leafCells{})))
}

// address returns the address of a square's first slot.
func (c code) address(r value) value {
	chunk := c.op(wasm.I32ShiftRight, r, c.number(chunkShift))
	base := c.load(wasm.I32Load, c.op(wasm.I32Shl, chunk, c.number(2)), int(c.registersAt)+int(basesOffset))
	return c.op(wasm.I32Add, base, c.op(wasm.I32Shl, r, c.number(5)))
}

// quad returns a quadrant of the node at an address.
func (c code) quad(address value, i int) value { return c.load(wasm.I32Load, address, 4*i) }

// call calls a function of the module. Missing arguments are zero.
func (c code) call(function int, arguments ...value) value {
	return func() {
		for _, argument := range arguments {
			argument()
		}
		for range 4 - len(arguments) {
			c.Const(0)
		}
		c.Call(function)
	}
}

func (c code) when(condition value, body func()) {
	condition()
	c.If(body)
}

func (c code) leave(result value) {
	result()
	c.Op(wasm.Return)
}

func (c code) leaveIf(condition, result value) {
	c.when(condition, func() { c.leave(result) })
}

func (c code) none() value { return c.number(uint32(none)) }

func (c code) isNone(r value) value { return c.op(wasm.I32LessSigned, r, c.number(0)) }

// need computes a ref, and leaves the function if it is none.
func (c code) need(r value) value {
	r = c.let(wasm.I32, r)
	c.leaveIf(c.isNone(r), c.none())
	return r
}

// shuffle picks lanes of a width in bytes from two vectors, those of b numbered after those of a.
func (c code) shuffle(a, b value, width int, lanes ...int) value {
	var bytes [16]byte
	for i := range bytes {
		bytes[i] = byte(lanes[i/width]*width + i%width)
	}
	return func() {
		a()
		b()
		c.Shuffle(bytes)
	}
}

// pick returns the four values of block i in a grid of the given width.
func pick(grid []value, i, width int) []value {
	at := block(i, width)
	return []value{grid[at[nw]], grid[at[ne]], grid[at[sw]], grid[at[se]]}
}
