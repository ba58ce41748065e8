package main

import (
	"bytes"
	"encoding/binary"
)

// The layout of the runtime's function table, as runtime.pcHeader and runtime._func give it.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctionCount, headerPCTables, headerFunctions = 8, 56, 64

	fieldStackSizes, fieldFiles, fieldLines, fieldExtraCount, fieldExtras = 16, 20, 24, 28, 44
)

// blankLineTables zeroes the tables that map a program counter to a file and a
// line, which are a twelfth of the download. The runtime takes a zero offset
// for "no table", so a panic still names its functions, but no lines. Memory
// without a table of the known layout stays as it is.
func blankLineTables(memory []byte) {
	start := bytes.LastIndex(memory, []byte(tableMagic))
	if start < 0 {
		return
	}
	header := memory[start:]
	word := func(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }
	tables, functions := header[word(header, headerPCTables):], header[word(header, headerFunctions):]

	// Functions share equal tables, whatever their purpose.
	unwanted, needed := map[int]bool{}, map[int]bool{0: true}
	for i := range word(header, headerFunctionCount) {
		function := functions[word(functions, 8*i+4):]
		needed[word(function, fieldStackSizes)] = true
		for extra := range word(function, fieldExtraCount) {
			needed[word(function, fieldExtras+4*extra)] = true
		}
		for _, field := range []int{fieldFiles, fieldLines} {
			unwanted[word(function, field)] = true
			clear(function[field : field+4])
		}
	}
	for offset := range unwanted {
		if !needed[offset] {
			// A table is varints, of which only the first may be zero, and then a zero.
			table := tables[offset:]
			clear(table[:1+bytes.IndexByte(table[1:], 0)])
		}
	}
}
