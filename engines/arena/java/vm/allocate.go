package vm

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/vm/heap"
)

// visitsPerStep is the price of the collector's walk.
const visitsPerStep = 8

// Reserve does not return if an object of so many bytes would be refused. A
// native calls it before it builds a large result outside the heap.
func (o *objects) Reserve(bytes int) {
	if !o.heap.Admits(bytes) {
		o.stop(TooMuchMemory)
	}
}

// allocate makes an object of a size that is a multiple of eight.
func (o *objects) allocate(c *Class, size int) Ref {
	if o.heap.Next+size > o.heap.End {
		o.Reserve(size)
	}
	return o.heap.Place(c.id, size)
}

// newSequence makes an array or a string.
func (o *objects) newSequence(c *Class, length int) Ref {
	size := c.layout.SizeWith(length)
	o.Reserve(size)
	o.Charge(bytecode.ArraySteps + size/bytecode.BytesPerStep)
	object := o.heap.Place(c.id, size)
	*o.heap.Memory.Word(object.Value() + heap.LengthOffset) = int32(length)
	return object
}

// collect measures the live data and frees the rest. It runs between two instructions, and charges for its walk.
//
// Nothing else can hold a reference then. Natives keep none beyond their call, and translated code keeps its registers
// on the stack. A host keeps an object by [Machine.Pin]; the globals hold static fields, literals, Class objects and boxes.
func (m *Machine) collect() {
	method := m.program.methodAt(m.pc)
	visits, fits := m.heap.Collect(heap.Roots{
		Possible: [][]Value{m.stack[:m.base+method.body.Registers], m.globals},
		Certain:  m.pinned,
	}, m.program.layouts)
	m.steps = min(m.steps+int64(visits/visitsPerStep), m.stepLimit)
	if !fits {
		m.pc = max(m.pc, method.entry+1) // blame the instruction before, if there is one
		m.stop(TooMuchMemory)
	}
}

// Release ends the machine, so that later ones with the same [Options.Pool] can use its memory.
func (o *objects) Release() { o.heap.Release() }

// Pin keeps an object alive for as long as the machine.
func (o *objects) Pin(object Ref) { o.pinned = append(o.pinned, object) }
