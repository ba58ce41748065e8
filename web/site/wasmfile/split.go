package wasmfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The kinds of what is imported and exported.
const (
	tableKind  = 1
	memoryKind = 2
	globalKind = 3
)

// function is one of a module's own.
type function struct {
	signature int
	body      []byte
	callees   []int
	part      string // "" for the core
}

// Split moves functions out into parts, which can be loaded later or never.
// partOf names the part for a function's name, or "" for the core, which m then is.
//
// A Go program has all its functions in one table. A part is a module that
// imports that table, the memory and the globals from "core", puts its functions
// into their places in the table, and makes all its calls through it.
//
// Whatever the core or another part calls directly stays in the core. So a part is
// reached only through a value of its own types, or a closure that it has made. That traps until it is loaded.
func (m *Module) Split(partOf func(name string) string) (parts map[string]*Module, err error) {
	s := splitter{core: m, imports: m.imports()}
	if err := s.readFunctions(partOf); err != nil {
		return nil, err
	}
	for i := range s.functions {
		s.keepCallees(i)
	}
	shared := s.exportState()
	parts = map[string]*Module{}
	var bodies [][]byte
	for _, f := range s.functions {
		if f.part != "" {
			if parts[f.part] == nil {
				parts[f.part] = s.part(f.part, shared)
			}
			f.body = []byte{0, opUnreachable, opEnd}
		}
		bodies = append(bodies, sized(f.body))
	}
	m.sections[codeSection] = list(bodies)
	return parts, nil
}

type splitter struct {
	core      *Module
	imports   int
	functions []function
	firstSlot int // where in the table the functions begin
}

func (s *splitter) readFunctions(partOf func(name string) string) error {
	sections := s.core.sections
	signatures, code, elements := reader{sections[functionSection]}, reader{sections[codeSection]}, reader{sections[elementSection]}
	count, segments := code.number(), elements.number()
	firstSlot, plain := elements.segmentStart()
	if signatures.number() != count || len(s.core.names) != count || segments != 1 || !plain || elements.number() != count {
		return errors.New("not every function has a name and a place in the table")
	}
	s.firstSlot = firstSlot
	for _, name := range s.core.names {
		data := code.sized()
		b, err := readBody(data)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		f := function{signature: signatures.number(), body: data, callees: b.callees()}
		if !slices.ContainsFunc(f.callees, func(callee int) bool { return callee < s.imports }) { // imports are not in the table
			f.part = partOf(name)
		}
		s.functions = append(s.functions, f)
	}
	return nil
}

// keepCallees gives to the core what a function calls in a part that is not its own.
func (s *splitter) keepCallees(caller int) {
	for _, callee := range s.functions[caller].callees {
		if i := callee - s.imports; i >= 0 && s.functions[i].part != "" && s.functions[i].part != s.functions[caller].part {
			s.keep(i)
		}
	}
}

// keep gives a function to the core, with the closures that are written in it.
func (s *splitter) keep(function int) {
	name := s.core.names[function]
	for i, other := range s.core.names {
		suffix, within := strings.CutPrefix(other, name)
		if within && s.functions[i].part != "" && (suffix == "" || suffix[0] == '.' || strings.HasPrefix(suffix, "_range")) {
			s.functions[i].part = ""
			s.keepCallees(i)
		}
	}
}

// exportState lets the core export its table and globals, beside its memory, and returns the import section for all three.
func (s *splitter) exportState() (imports []byte) {
	var imported, exported [][]byte
	add := func(name string, kind byte, index int, valueType ...byte) {
		imported = append(imported, slices.Concat(sized([]byte("core")), sized([]byte(name)), []byte{kind}, valueType))
		if kind != memoryKind {
			exported = append(exported, slices.Concat(sized([]byte(name)), []byte{kind}, number(index)))
		}
	}
	const minimum = 0
	add("table", tableKind, 0, functionReferences, noMaximum, minimum)
	add("mem", memoryKind, 0, noMaximum, minimum)
	globals := reader{s.core.sections[globalSection]}
	for i := range globals.number() {
		add("global"+strconv.Itoa(i), globalKind, i, globals.take(2)...)
		globals.skipNumbers(3) // a constant and the end
	}
	exports := reader{s.core.sections[exportSection]}
	count := exports.number() + len(exported)
	s.core.sections[exportSection] = slices.Concat(number(count), exports.rest, slices.Concat(exported...))
	return list(imported)
}

func (s *splitter) part(name string, imports []byte) *Module {
	var signatures, bodies, segments, run [][]byte
	for i, f := range s.functions {
		if f.part != name {
			continue
		}
		run = append(run, number(len(bodies)))
		signatures, bodies = append(signatures, number(f.signature)), append(bodies, sized(s.throughTable(f)))
		if i+1 == len(s.functions) || s.functions[i+1].part != name {
			segments, run = append(segments, append(segmentStart(s.firstSlot+i+1-len(run)), list(run)...)), nil
		}
	}
	part := new(Module)
	part.sections[typeSection], part.sections[importSection] = s.core.sections[typeSection], imports
	part.sections[functionSection], part.sections[elementSection], part.sections[codeSection] = list(signatures), list(segments), list(bodies)
	return part
}

// throughTable returns a function's body with its calls made indirect.
func (s *splitter) throughTable(f function) []byte {
	b, _ := readBody(f.body) // it has been read before
	for at, call := range b.code {
		if call.op() == opCall {
			i := call.operand() - s.imports
			b.code[at] = append(constant(s.firstSlot+i), newInstruction(opCallIndirect, s.functions[i].signature, 0)...)
		}
	}
	return b.bytes()
}
