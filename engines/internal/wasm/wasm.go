// Package wasm writes small WebAssembly modules, and names what runs them.
//
// Go's compiler emits no SIMD for WebAssembly, so the engines write their inner
// loops as modules of their own. A module imports one memory, env.memory, and
// exports its functions as "0", "1" and so on. Each takes four 32-bit numbers,
// the first of them the address of the bytes to work on, and returns one.
package wasm

import (
	"encoding/binary"
	"strconv"
)

// Linker instantiates modules. In the browser they share the Go program's memory.
type Linker interface {
	Link(module []byte) (Instance, error)
}

// Instance is a module that is ready to run.
type Instance interface {
	// Call runs a function with the address of memory[0], then a, b and c.
	Call(function int, memory []byte, a, b, c uint32) uint32
	// Close releases the module.
	Close()
}

// The sections of a module, in the order in which they must appear.
const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	tableSection    = 4
	exportSection   = 7
	elementSection  = 9
	customSection   = 0
	codeSection     = 10
)

// Module returns the binary module that exports the functions.
func Module(functions ...*Function) []byte {
	const signature, memoryKind, functionKind, minimumOnly = 0x60, 2, 0, 0
	var types, exports, bodies, hints, numbers []byte
	indirect := false
	for i, f := range functions {
		types = append(types, 0)
		exports = unsigned(append(sized(exports, []byte(strconv.Itoa(i))), functionKind), i)
		body, hint := f.body()
		bodies, hints = sized(bodies, body), append(unsigned(hints, i), hint...)
		numbers, indirect = unsigned(numbers, i), indirect || f.indirect
	}
	module := []byte("\x00asm\x01\x00\x00\x00")
	section := func(id byte, items int, content []byte) {
		module = sized(append(module, id), append(unsigned(nil, items), content...))
	}
	section(typeSection, 1, []byte{signature, parameters, byte(I32), byte(I32), byte(I32), byte(I32), 1, byte(I32)})
	section(importSection, 1, append(sized(sized(nil, []byte("env")), []byte("memory")), memoryKind, minimumOnly, 0))
	section(functionSection, len(functions), types)
	if indirect {
		const functionRef = 0x70
		section(tableSection, 1, unsigned([]byte{functionRef, minimumOnly}, len(functions)))
	}
	section(exportSection, len(functions), exports)
	if indirect {
		const fromIndexZero = "\x00\x41\x00\x0b"
		section(elementSection, 1, append(unsigned([]byte(fromIndexZero), len(functions)), numbers...))
	}
	named := sized(nil, []byte("metadata.code.branch_hint"))
	module = sized(append(module, customSection), append(unsigned(named, len(functions)), hints...))
	section(codeSection, len(functions), bodies)
	return module
}

func unsigned(code []byte, n int) []byte { return binary.AppendUvarint(code, uint64(n)) }

func signed(code []byte, n int64) []byte {
	for n < -64 || n > 63 {
		code = append(code, byte(n)|0x80)
		n >>= 7
	}
	return append(code, byte(n)&0x7f)
}

func sized(code, content []byte) []byte { return append(unsigned(code, len(content)), content...) }
