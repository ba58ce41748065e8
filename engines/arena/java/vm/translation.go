package vm

import (
	"runtime"
	"unsafe"

	"tickwerk/engines/internal/wasm"
)

// translation is a program's code as a WebAssembly module.
//
// Go's own WebAssembly takes a jump through one big table for every branch,
// which holds the interpreter to a tenth of what the browser can do. So once a
// program has run for long, each of its methods becomes a function of a module.
//
// That module is a second inner loop and nothing more. It keeps registers,
// return addresses and objects where the interpreter does, counts the same
// steps, and leaves the same instructions to slow.go. The two can therefore take
// turns at any block of instructions, and no run can tell which of them it had.
type translation struct {
	linker   wasm.Linker
	instance wasm.Instance
	cleanup  runtime.Cleanup
	covered  int32 // how much code there was when the module was made
	heat     int   // the steps interpreted since, in code that came later
	patience int   // the heat that is worth a new module
}

// Accelerate lets the program translate itself to WebAssembly once its machines
// have taken so many steps. Code that is compiled later waits longer and longer for its turn.
func (p *Program) Accelerate(linker wasm.Linker, steps int) {
	p.translation = &translation{linker: linker, patience: steps}
}

// Browsers refuse, or are slow to compile, what is much larger than this.
const (
	maxTranslatedMethod = 4000 // instructions
	maxTranslatedCode   = 60000
)

// stint is how many steps are interpreted between two looks for translated code.
const stint = 200

// execute is interpret with the help of the translation.
func (m *Machine) execute(fuel int) (left int, stuck bool) {
	t := m.program.translation
	if t == nil || fuel < maxBlock {
		return m.interpret(fuel)
	}
	site := m.program.code[m.pc].site
	if site > 0 && m.isWorthACall() {
		return m.runTranslated(fuel)
	}
	share := min(fuel, stint)
	if site < 0 {
		share = int(-site)
	}
	fresh := m.pc >= t.covered
	left, stuck = m.interpret(share)
	if fresh {
		if t.heat += share - left; t.heat > t.patience {
			m.program.translate()
		}
	}
	return fuel - share + left, stuck
}

// translate replaces the module by one of all code that there is now.
func (p *Program) translate() {
	t := p.translation
	if t.instance != nil {
		t.cleanup.Stop()
		t.instance.Close()
	}
	functions := map[int32]int{} // by entry; function 0 is the way in
	var methods []*Method
	for _, method := range p.compiled {
		if len(method.body.Code) <= maxTranslatedMethod && method.entry < maxTranslatedCode {
			methods = append(methods, method)
			functions[method.entry] = len(methods)
		}
	}
	module := []*wasm.Function{wayIn()}
	for _, method := range methods {
		module = append(module, translateMethod(p, method, functions))
	}
	instance, err := t.linker.Link(wasm.Module(module...))
	if err != nil {
		p.translation = nil // the interpreter does the same, only slower
		return
	}
	t.instance, t.covered, t.heat, t.patience = instance, int32(len(p.code)), 0, 2*t.patience
	t.cleanup = runtime.AddCleanup(t, wasm.Instance.Close, instance)
}

// The slices that translated code works on.
const (
	stackRegion = iota
	returnsRegion
	globalsRegion
	startsRegion
	memoryRegion
	codeRegion
	tablesRegion
	answersRegion
	regionCount
)

// shared is what Go and translated code tell each other. Its address is every function's first argument.
type shared struct {
	result  Value
	regions [regionCount]uint32 // how far each lies from this struct

	size, classes      uint32 // the bounds of the heap and of the tables
	maxBase, maxReturn uint32 // in bytes, like the next two
	base, depth        uint32
	next, end          uint32
	fuel               int32
	exit               exit
}

// exit says where translated code has stopped: the instruction, how many steps
// of its block were paid for and not taken, and whether it is one for slow.go.
type exit uint32

const maxBlock = 127

func exitAt(pc int32, unspent int, stuck bool) exit {
	return exit(pc)<<8 | exit(unspent)<<1 | exit(Bool(stuck))
}

func bytesOf[T any](s []T) []byte {
	var element T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(element)))
}

func (m *Machine) runTranslated(fuel int) (left int, stuck bool) {
	p, s := m.program, &m.shared
	s.size, s.classes = uint32(len(m.memory)), uint32(len(p.tables))
	s.maxBase, s.maxReturn = uint32(8*m.stackLimit()), uint32(4*len(m.returns))
	s.base, s.depth = uint32(8*m.base), uint32(4*m.depth)
	s.next, s.end = uint32(m.next), uint32(m.end)
	s.call(p.translation.instance, uint32(m.pc), uint32(fuel), &[regionCount][]byte{
		bytesOf(m.stack), bytesOf(m.returns), bytesOf(m.globals), bytesOf(m.starts), m.memory,
		bytesOf(p.code), bytesOf(p.tables), bytesOf(p.answers),
	})
	m.base, m.depth, m.next = int(s.base/8), int(s.depth/4), int(s.next)
	m.pc = int32(s.exit>>8) + int32(s.exit&1)
	return int(s.fuel) + int(s.exit>>1&maxBlock), s.exit&1 != 0
}

func (s *shared) bytes() []byte { return unsafe.Slice((*byte)(unsafe.Pointer(s)), unsafe.Sizeof(*s)) }
