package hashlife

import (
	"unsafe"

	"tickwerk/engines/internal/wasm"
)

// code is a function being written for a store.
type code struct {
	wasm.Code
	// The module knows the addresses of the registers and of its workspace as constants.
	registersAt int
	workspaceAt int
	leafShape
}

type value = wasm.Value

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
	fetchedOffset     = unsafe.Offsetof(registers{}.fetched)
	tagMaskOffset     = unsafe.Offsetof(registers{}.tagMask)
	resultOffset      = unsafe.Offsetof(registers{}.result)
	tagShiftOffset    = unsafe.Offsetof(registers{}.tagShift)
	scratchOffset     = unsafe.Offsetof(registers{}.scratch)
	basesOffset       = unsafe.Offsetof(registers{}.bases)

	fullOffset        = int(unsafe.Offsetof(node{}.full))
	partialOffset     = int(unsafe.Offsetof(node{}.partial))
	populationOffset  = int(unsafe.Offsetof(node{}.population))
	partialStepOffset = int(unsafe.Offsetof(node{}.partialStep))
	askedOffset       = int(unsafe.Offsetof(node{}.asked))
)

func (c code) register(offset uintptr) value {
	return c.Load(wasm.I32Load, c.Number(c.registersAt), int(offset))
}

func (c code) setRegister(offset uintptr, v value) {
	c.Store(wasm.I32Store, c.Number(c.registersAt), int(offset), v)
}

// scratch returns the address of a scratch leaf.
func (c code) scratch(i int) value {
	return c.Number(c.registersAt + int(scratchOffset) + i*int(unsafe.Sizeof(leafCells{})))
}

// address returns the address of a square's first slot.
func (c code) address(r value) value {
	chunk := c.Apply(wasm.I32ShiftRight, r, c.Number(chunkShift))
	base := c.Load(wasm.I32Load, c.Apply(wasm.I32Shl, chunk, c.Number(2)), c.registersAt+int(basesOffset))
	return c.Apply(wasm.I32Add, base, c.Apply(wasm.I32Shl, r, c.Number(5)))
}

// emptyAddress returns the address of the empty square, whose slot stays zero.
func (c code) emptyAddress() value { return c.Let(wasm.I32, c.register(basesOffset)) }

// quad returns a quadrant of the node at an address.
func (c code) quad(address value, i int) value { return c.Load(wasm.I32Load, address, 4*i) }

func (c code) plus(v value, n int) value { return c.By(wasm.I32Add, v, n) }

func (c code) none() value { return c.Number(int(none)) }

func (c code) isNone(r value) value { return c.Apply(wasm.I32LessSigned, r, c.Number(0)) }

// need computes a ref, and leaves the function if it is none.
func (c code) need(r value) value {
	r = c.Let(wasm.I32, r)
	c.LeaveIf(c.isNone(r), c.none())
	return r
}

// pick returns the four values of block i in a grid of the given width.
func pick(grid []value, i, width int) []value {
	at := block(i, width)
	return []value{grid[at[nw]], grid[at[ne]], grid[at[sw]], grid[at[se]]}
}
