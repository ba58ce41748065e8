// Package wasmfile rearranges what Go's linker writes, so that it is sooner downloaded and started.
// It reads nothing else, and so takes a module to be well formed.
package wasmfile

import (
	"encoding/binary"
	"slices"
)

const header = "\x00asm\x01\x00\x00\x00"

// The sections, in the order that a file has them.
const (
	customSection = iota
	typeSection
	importSection
	functionSection
	tableSection
	memorySection
	globalSection
	exportSection
	startSection
	elementSection
	codeSection
	dataSection
)

// Codes within the sections.
const (
	functionType, functionReferences, i32Type = 0x60, 0x70, 0x7f
	noMaximum                                 = 0
)

// Module is a WebAssembly file.
type Module struct {
	sections [dataSection + 1][]byte // without the custom ones
	names    []string                // of the module's own functions, if the linker wrote them
}

// Parse takes a file apart.
func Parse(file []byte) *Module {
	m := new(Module)
	for r := (reader{file[len(header):]}); len(r.rest) > 0; {
		id, section := r.number(), reader{r.sized()}
		if id != customSection {
			m.sections[id] = section.rest
		} else if string(section.sized()) == "name" {
			section.number() // the only subsection is that of the functions
			names := reader{section.sized()}
			for range names.number() {
				names.number()
				m.names = append(m.names, string(names.sized()))
			}
		}
	}
	return m
}

// Bytes returns the file, without the names.
func (m *Module) Bytes() []byte {
	file := []byte(header)
	for id, section := range m.sections {
		if section != nil {
			file = slices.Concat(file, []byte{byte(id)}, sized(section))
		}
	}
	return file
}

// imports counts them. All are functions.
func (m *Module) imports() int { return (&reader{m.sections[importSection]}).number() }

// add appends an item to the list in a section, and returns its index.
func (m *Module) add(section int, item []byte) int {
	items := reader{m.sections[section]}
	count := items.number()
	m.sections[section] = slices.Concat(number(count+1), items.rest, item)
	return count
}

// addFunction returns the index of a new function, which gets the next place in the table too.
func (m *Module) addFunction(name string, signature int, b body) int {
	m.add(functionSection, number(signature))
	index := m.imports() + m.add(codeSection, sized(b.bytes()))
	elements := reader{m.sections[elementSection][1:]} // in one segment
	firstSlot, _ := elements.segmentStart()
	count := elements.number() + 1
	m.sections[elementSection] = list([][]byte{slices.Concat(segmentStart(firstSlot), number(count), elements.rest, number(index))})
	m.sections[tableSection] = list([][]byte{append([]byte{functionReferences, noMaximum}, number(firstSlot+count)...)})
	m.names = append(m.names, name)
	return index
}

type reader struct{ rest []byte }

func (r *reader) take(size int) []byte {
	data := r.rest[:size]
	r.rest = r.rest[size:]
	return data
}

// number reads an unsigned number, or a signed one that is not negative. It passes over any other.
func (r *reader) number() int {
	data := r.take(1 + slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 }))
	value, _ := binary.Uvarint(data)
	return int(value)
}

// sized reads bytes that follow their count.
func (r *reader) sized() []byte { return r.take(r.number()) }

func number(value int) []byte { return binary.AppendUvarint(nil, uint64(value)) }

func sized(data []byte) []byte { return append(number(len(data)), data...) }

func list(items [][]byte) []byte { return append(number(len(items)), slices.Concat(items...)...) }

// constant returns the instruction i32.const for a value that is not negative.
func constant(value int) []byte {
	code := append([]byte{opI32Const}, number(value)...)
	if last := &code[len(code)-1]; *last&0x40 != 0 { // it would read as negative
		*last |= 0x80
		code = append(code, 0)
	}
	return code
}

// segmentStart returns how a segment of data or of table entries begins.
func segmentStart(offset int) []byte {
	return slices.Concat([]byte{0}, constant(offset), []byte{opEnd})
}

// segmentStart reads what the function of that name writes.
func (r *reader) segmentStart() (offset int, ok bool) {
	kind, op, offset, end := r.number(), r.number(), r.number(), r.number()
	return offset, kind == 0 && op == opI32Const && end == opEnd
}
