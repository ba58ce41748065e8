// Package jit translates a Java program's bytecode to WebAssembly.
//
// Go's own WebAssembly takes a jump through one big table for every branch, which holds the interpreter to a tenth of
// what the browser can do. So once a program has run for long, each of its methods becomes a function of a module.
//
// That module is a second inner loop and nothing more. It keeps registers, return addresses and objects where the
// interpreter does, counts the same steps, and leaves what is rare to the machine's slow path. The two can
// therefore take turns at any block of instructions, and no run can tell which of them it had.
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

// Regions holds the bytes of each region.
type Regions [regionCount][]byte

// Table is the stretch of a program's answers that belongs to one class. An answer
// is a method's entry, the outcome of a type test, or 0 if it is not known yet.
type Table struct{ Start, Length int32 }

// The outcomes of a type test.
const (
	TestPassed = 1
	TestFailed = 2
)

// ElementTest is the selector under which an array class has the selector of the test for its elements.
const ElementTest = 0

// Shared is what Go and translated code tell each other. Its address is every function's first argument.
type Shared struct {
	result  int64
	regions [regionCount]uint32 // how far each lies from this struct

	Size, Classes      uint32 // the bounds of the heap and of the tables
	MaxBase, MaxReturn uint32 // in bytes, like the next two
	Base, Depth        uint32
	Next, End          uint32 // the heap's current run
	Room               int32  // the largest array that the heap admits

	fuel     int32
	exit     exit
	lastCall int64 // the machine's step count then; see IsWorthACall
}

// exit says where translated code has stopped: the instruction, how many steps
// of its block were paid for and not taken, and whether it is one for the slow path.
type exit uint32

// MaxBlock is the most instructions that are paid for at once. With less fuel than that, translated code may not get on.
const MaxBlock = 127

func exitAt(pc int32, unspent int, stuck bool) exit {
	e := exit(pc)<<8 | exit(unspent)<<1
	if stuck {
		e |= 1
	}
	return e
}

// Outcome returns the next instruction after a call and the fuel that is
// left. If the code is stuck, the instruction before that is counted and has had no effect.
func (s *Shared) Outcome() (pc int32, left int, stuck bool) {
	return int32(s.exit>>8) + int32(s.exit&1), int(s.fuel) + int(s.exit>>1&MaxBlock), s.exit&1 != 0
}

func (s *Shared) bytes() []byte { return unsafe.Slice((*byte)(unsafe.Pointer(s)), unsafe.Sizeof(*s)) }
