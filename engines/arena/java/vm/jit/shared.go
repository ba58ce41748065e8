// Package jit translates a Java program's bytecode to WebAssembly.
//
// Go's own WebAssembly takes a jump through one big table for every branch, which holds the interpreter to a tenth of
// what the browser can do. So once a program has run for long, each of its methods becomes a function of a module.
//
// That module is a second inner loop and nothing more. It keeps registers and objects where the interpreter does,
// counts the same steps, and leaves what is rare to the machine's slow path. The two can therefore take turns at any
// block of instructions, and no run can tell which of them it had. Even a register that is never read again is
// written, since the collector takes any for a reference and charges for what it finds.
//
// A way back to Go and in again takes as long as some hundred instructions. So the natives that hot loops call have
// a twin here, an intrinsic, which does the usual case at the same price and declines any other.
package jit

import "unsafe"

// The slices of a machine and its program that translated code works on.
const (
	StackRegion = iota
	ReturnsRegion
	GlobalsRegion
	StartsRegion
	MemoryRegion
	CodeRegion // from here on they are only read
	TablesRegion
	AnswersRegion
	regionCount
)

// Region is the bytes of one slice.
type Region struct {
	start unsafe.Pointer
	size  int
}

// RegionOf returns the region of a slice.
func RegionOf[T any](s []T) Region {
	var element T
	return Region{unsafe.Pointer(unsafe.SliceData(s)), len(s) * int(unsafe.Sizeof(element))}
}

// Regions holds all regions.
type Regions [regionCount]Region

// Table is what translated code knows of a class.
type Table struct {
	// The stretch of the program's answers that belongs to it. An answer is a
	// method's entry, the outcome of a type test, or 0 if it is not known yet.
	Start, Length int32

	Unit    int32 // the bytes of an element if it is an array, else 0
	Literal int32 // the global of its class object, or 0
}

// The outcomes of a type test.
const (
	TestPassed = 1
	TestFailed = 2
)

// ElementTest is the selector under which an array class has the selector of the test for its elements.
const ElementTest = 0

// Shared is what Go and translated code tell each other. Its address is every function's first argument.
type Shared struct {
	result   int64
	operands [2]int64            // for an intrinsic whose instruction has no window
	regions  [regionCount]uint32 // Go gives their distances from this struct, and the way in makes addresses of them

	Size, Classes     uint32 // the bounds of the heap and of the tables
	MaxBase, MaxDepth uint32 // for a callee
	Base, Depth       uint32 // as in the machine
	Next, End         uint32 // the heap's current run
	Room              int32  // the largest array that the heap admits

	lastFrame  uint32 // the address of the register MaxBase
	lastReturn uint32 // the address of the return address of a call after which no more may nest
	fuel       int32
	exit       exit
	lastCall   int64 // the machine's step count then; see IsWorthACall
}

// exit says where translated code has stopped: the instruction, how many steps of its block were
// paid for and not taken, and whether it is one for the slow path. It is negative, unlike any fuel.
type exit int32

// MaxBlock is the most instructions that are paid for at once. With less fuel than that, translated code may not get on.
const MaxBlock = 127

const exitShift = 8

func exitAt(pc int32, unspent int, stuck bool) exit {
	e := exit(pc)<<exitShift | exit(unspent)<<1
	if stuck {
		e |= 1
	}
	return ^e
}

// Outcome returns the next instruction after a call and the fuel that is
// left. If the code is stuck, the instruction before that is counted and has had no effect.
func (s *Shared) Outcome() (pc int32, left int, stuck bool) {
	e := int32(^s.exit)
	return e>>exitShift + e&1, int(s.fuel + e>>1&MaxBlock), e&1 != 0
}

func (s *Shared) bytes() []byte { return (*[unsafe.Sizeof(*s)]byte)(unsafe.Pointer(s))[:] }
