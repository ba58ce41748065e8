package vm

import (
	"maps"
	"math/bits"
)

// collect measures the live data and frees the rest. It runs between two
// instructions, once enough has been allocated, and charges for its walk.
//
// Registers and globals do not say whether they hold references, so any that
// equals the address of an object keeps it alive. That is safe, as nothing moves.
func (m *Machine) collect() {
	w := walker{Machine: m, marks: make([]uint64, len(m.starts))}
	method := m.program.methodAt(m.pc)
	w.markPossible(m.stack[:m.base+method.body.Registers])
	w.markPossible(m.globals)
	for _, object := range m.pinned {
		w.mark(object)
	}
	for _, object := range m.interned {
		w.mark(object)
	}
	w.drain()
	maps.DeleteFunc(m.arrayHashes, func(object Ref, _ int32) bool { return !isSet(w.marks, object) })
	m.starts = w.marks
	live := m.sweep()

	// Near the limit an eighth of it is still granted, or every allocation would collect.
	limit := m.options.Limits.Memory
	m.allocated = live
	m.collectAt = min(live+max(live, leastGarbage), max(limit, live+limit/8))
	if m.stress {
		m.collectAt = live + live/16
	} else {
		m.steps = min(m.steps+int64(w.visits/visitsPerStep), m.stepLimit)
	}
	if live > limit {
		m.collectAt = live
		m.pc = max(m.pc, method.entry+1) // blame the instruction before, if there is one
		m.stop(TooMuchMemory)
	}
}

const visitsPerStep = 8

// walker marks what can be reached.
type walker struct {
	*Machine
	marks   []uint64
	pending []Ref
	visits  int
}

func isSet(bitmap []uint64, object Ref) bool { return bitmap[object>>9]>>(object>>3&63)&1 != 0 }

func (h *heap) isObject(v Value) bool {
	return v > 0 && v < Value(h.top) && v&7 == 0 && isSet(h.starts, v.Ref())
}

func (w *walker) markPossible(values []Value) {
	for _, v := range values {
		if w.isObject(v) {
			w.mark(v.Ref())
		}
	}
}

func (w *walker) mark(object Ref) {
	w.visits++
	if object != Null && !isSet(w.marks, object) {
		w.marks[object>>9] |= 1 << (object >> 3 & 63)
		w.pending = append(w.pending, object)
	}
}

func (w *walker) drain() {
	for len(w.pending) > 0 {
		object := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		c := w.ClassOf(object)
		if c.Element != nil && c.unit == KindRef {
			for _, element := range w.Refs(object) {
				w.mark(element)
			}
		}
		for _, offset := range c.refs {
			w.mark(Ref(*w.memory.word(object.Value() + Value(offset))))
		}
	}
}

// sweep lists the gaps between the objects and returns the bytes that those take.
func (m *Machine) sweep() (live int) {
	for n := range m.gaps {
		m.gaps[n] = m.gaps[n][:0]
	}
	free := 2 * headerSize
	for i, word := range m.starts {
		for ; word != 0; word &= word - 1 {
			at := i<<9 + bits.TrailingZeros64(word)<<3
			size := m.sizeOf(Ref(at))
			m.poison(free, at)
			m.addGap(free, at-free)
			free, live = at+size, live+size
		}
	}
	m.poison(free, m.top)
	m.top, m.next, m.end = free, 0, 0
	return live
}
