package vm

import (
	"math"
	"runtime"

	"tickwerk/engines/arena/java/vm/jit"
	"tickwerk/engines/internal/wasm"
)

// translation is a program's code as a WebAssembly module; see package jit.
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

// advance is interpret with the help of the translation.
func (m *Machine) advance(fuel int) (left int, stuck bool) {
	t := m.program.translation
	if t == nil || fuel < jit.MaxBlock {
		return m.interpret(fuel)
	}
	site := m.program.code[m.pc].Site
	if site > 0 && (m.shared.IsWorthACall(len(m.heap.Memory), m.steps) || m.options.AlwaysTranslated) {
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
	var methods []jit.Method
	for _, method := range p.compiled {
		if len(method.body.Code) <= maxTranslatedMethod && method.entry < maxTranslatedCode {
			translated := jit.Method{Entry: method.entry, Code: p.code[method.entry:][:len(method.body.Code)]}
			for _, h := range method.body.Handlers {
				translated.Handlers = append(translated.Handlers, h.Target)
			}
			methods = append(methods, translated)
		}
	}
	chars, objects := p.ArrayOf(p.Primitive(KindChar)), p.ArrayOf(p.Class("java.lang.Object"))
	instance, err := t.linker.Link(jit.Translate(jit.Program{
		Methods: methods, Tables: p.tables, Answers: p.answers, Recipes: p.recipes,
		Entry:  func(link int32) int32 { return p.methods[link].entry },
		Native: func(native int32) string { return p.natives[native].key },

		StringClass: p.text.id, CharsClass: chars.id, ObjectsClass: objects.id,
	}))
	if err != nil {
		p.translation = nil // the interpreter does the same, only slower
		return
	}
	t.instance, t.covered, t.heat, t.patience = instance, int32(len(p.code)), 0, 2*t.patience
	t.cleanup = runtime.AddCleanup(t, wasm.Instance.Close, instance)
}

func (m *Machine) runTranslated(fuel int) (left int, stuck bool) {
	p, s := m.program, &m.shared
	s.Size, s.Classes = uint32(len(m.heap.Memory)), uint32(len(p.tables))
	s.MaxBase, s.MaxDepth = uint32(m.stackLimit()), uint32(len(m.returns))
	s.Base, s.Depth = uint32(m.base), uint32(m.depth)
	s.Next, s.End = uint32(m.heap.Next), uint32(m.heap.End)
	s.Room = int32(min(m.heap.Room(), math.MaxInt32))
	s.Call(p.translation.instance, uint32(m.pc), uint32(fuel), &jit.Regions{
		jit.RegionOf(m.stack), jit.RegionOf(m.returns), jit.RegionOf(m.globals), jit.RegionOf(m.heap.Starts),
		jit.RegionOf(m.heap.Memory), jit.RegionOf(p.code), jit.RegionOf(p.tables), jit.RegionOf(p.answers),
	})
	m.base, m.depth, m.heap.Next = int(s.Base), int(s.Depth), int(s.Next)
	m.pc, left, stuck = s.Outcome()
	return left, stuck
}
