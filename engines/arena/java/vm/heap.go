package vm

import (
	"math/bits"
	"unsafe"
)

// memory holds a machine's objects. Its capacity exceeds its length by eight
// bytes, so checking the first byte of a value checks all of it.
type memory []byte

func (mem memory) word(at Value) *int32  { return (*int32)(unsafe.Pointer(&mem[at])) }
func (mem memory) char(at Value) *uint16 { return (*uint16)(unsafe.Pointer(&mem[at])) }
func (mem memory) wide(at Value) *Value  { return (*Value)(unsafe.Pointer(&mem[at])) }

// holds reports whether an array has this index. Null reads as an array of length 0.
func (mem memory) holds(array, index Value) bool {
	return uint64(index) < uint64(uint32(*mem.word(array + lengthOffset)))
}

// heap hands out memory. Objects never move: they are cut from the front of
// a run of zeroed bytes, and the collector turns the gaps between the survivors into new runs.
type heap struct {
	memory    memory
	starts    []uint64 // a bit for each eight bytes, set where an object starts
	next, end int      // the current run
	top       int      // all from here on is free
	gaps      [32][]gap

	allocated   int // the bytes that were live at the last collection, and all runs since
	collectAt   int
	arrayHashes map[Ref]int32 // arrays and strings have no room for theirs

	stress bool   // see Options.StressHeap
	spare  memory // where a heap under stress moves next
}

// gap is free memory. Those of 2ⁿ up to 2ⁿ⁺¹ bytes are kept in gaps[n].
type gap struct{ start, size int32 }

const (
	runSize      = 4 << 10
	firstMemory  = 2 * runSize
	leastGarbage = 256 << 10 // collecting less is not worth the while
	smallHeap    = 32 << 10  // see Options.StressHeap
	bytesPerStep = 32        // of zeroing or copying
)

func (h *heap) setUpHeap() {
	h.top = 2 * headerSize // the first bytes stay zero and stand for null
	h.collectAt = leastGarbage
	h.grow(firstMemory)
}

func (h *heap) grow(size int) {
	size = (size + 511) &^ 511
	grown := make(memory, size, size+8)
	copy(grown, h.memory)
	h.memory, h.starts = grown, extend(h.starts, size/512)
}

// bump cuts an object from the current run, which must have room.
func (h *heap) bump(class int32, size int) Ref {
	at := h.next
	h.next += size
	h.starts[at>>9] |= 1 << (at >> 3 & 63)
	*h.memory.word(Value(at)) = class
	return Ref(at)
}

// place makes an object whatever the limits say.
func (h *heap) place(c *Class, size int) Ref {
	if h.next+size > h.end {
		h.nextRun(size)
	}
	return h.bump(c.id, size)
}

// nextRun gives up the current run for one of at least size bytes.
func (h *heap) nextRun(size int) {
	h.allocated -= h.end - h.next
	h.addGap(h.next, h.end-h.next)
	wanted := max(size, runSize)
	if h.stress && h.allocated <= smallHeap {
		wanted, h.collectAt = size, 0
		h.move()
	}
	if g, ok := h.takeGap(size); ok {
		length := min(int(g.size), wanted)
		h.next, h.end = int(g.start), int(g.start)+length
		h.addGap(h.end, int(g.size)-length)
	} else {
		h.next, h.end = h.top, h.top+wanted
		if h.top = h.end; h.top >= len(h.memory) {
			h.grow(h.top + min(3*len(h.memory), max(len(h.memory)/2, leastGarbage)))
		}
	}
	clear(h.memory[h.next:h.end])
	h.allocated += h.end - h.next
}

// move shows up the natives that write through a view which they took before they allocated.
func (h *heap) move() {
	if size := len(h.memory); size <= 2*smallHeap {
		if len(h.spare) != size {
			h.spare = make(memory, size, size+8)
		}
		copy(h.spare, h.memory)
		h.memory, h.spare = h.spare, h.memory
	}
}

// poison fills free memory under stress with bytes that are no class, length or reference.
func (h *heap) poison(from, to int) {
	for at := from; h.stress && at < to; at += 8 {
		*h.memory.wide(Value(at)) = 0x5a5a5a5a5a5a5a5a
	}
}

func (h *heap) addGap(start, size int) {
	if size > headerSize {
		n := bits.Len(uint(size)) - 1
		h.gaps[n] = append(h.gaps[n], gap{int32(start), int32(size)})
	}
}

// takeGap prefers gaps that hold many objects, and then those that are the closest fit.
func (h *heap) takeGap(size int) (gap, bool) {
	const roomy = 8
	least := bits.Len(uint(size)) - 1
	for _, from := range [...]int{max(least, roomy), least} {
		for n := from; n < len(h.gaps); n++ {
			if last := len(h.gaps[n]) - 1; last >= 0 && int(h.gaps[n][last].size) >= size {
				g := h.gaps[n][last]
				h.gaps[n] = h.gaps[n][:last]
				return g, true
			}
		}
	}
	return gap{}, false
}

// Reserve does not return if an object of so many bytes would be refused. A
// native calls it before it builds a large result outside the heap.
//
// Whether live data is over the limit shows only at the collection after the
// instruction. Refused here is what cannot fit whatever that finds.
func (m *Machine) Reserve(bytes int) {
	limit := m.options.Limits.Memory
	if bytes < 0 || bytes > limit || m.allocated+bytes > 2*limit+limit/4+leastGarbage || m.top > 6*limit+leastGarbage {
		m.collectAt = 0
		m.stop(TooMuchMemory)
	}
}

// allocate makes an object of a size that is a multiple of eight.
func (m *Machine) allocate(c *Class, size int) Ref {
	if m.next+size > m.end {
		m.Reserve(size)
	}
	return m.place(c, size)
}

// newSequence makes an array or a string.
func (m *Machine) newSequence(c *Class, length int) Ref {
	size := align(headerSize + length*c.unit.Size())
	m.Reserve(size)
	m.Charge(2 + size/bytesPerStep)
	object := m.place(c, size)
	*m.memory.word(object.Value() + lengthOffset) = int32(length)
	return object
}

func (m *Machine) sizeOf(object Ref) int {
	c := m.ClassOf(object)
	if c.size == 0 {
		return align(headerSize + m.Len(object)*c.unit.Size())
	}
	return align(c.size)
}
