// Package heap holds the objects of one Java machine, and collects their garbage.
//
// Objects are runs of bytes in one slice, and a reference is an offset into it. The heap knows of a class only its
// [Layout]. Where an object lies and when the collector runs depend on nothing but the allocations so far.
package heap

import (
	"maps"
	"math/bits"
	"slices"
	"unsafe"
)

// Every object starts with its class number, then its length (arrays and
// strings) or its identity hash (all others).
const (
	HeaderSize   = 8
	LengthOffset = 4
	BoxSize      = HeaderSize + 8 // of an Integer and its kin
)

// Layout says how large the objects of a class are, and where they hold references.
type Layout struct {
	Size int     // of an object, before it is aligned; 0 if that depends on its length
	Unit Kind    // of the elements of an array or a string
	Refs []int32 // offsets of the fields that hold references
}

// SizeWith returns the bytes that an object takes. The length counts only for an array or a string.
func (l *Layout) SizeWith(length int) int {
	size := l.Size
	if size == 0 {
		size = HeaderSize + length*l.Unit.Size()
	}
	return (size + 7) &^ 7
}

// Memory holds a machine's objects. Its capacity exceeds its length by at least [Slack].
type Memory []byte

// Slack is how many bytes after an address in the memory can be used without another check: a value, or the first fields of an object.
const Slack = 256

// Word addresses four bytes.
func (mem Memory) Word(at Value) *int32 { return (*int32)(unsafe.Pointer(&mem[at])) }

// Char addresses two bytes.
func (mem Memory) Char(at Value) *uint16 { return (*uint16)(unsafe.Pointer(&mem[at])) }

// Wide addresses eight bytes.
func (mem Memory) Wide(at Value) *Value { return (*Value)(unsafe.Pointer(&mem[at])) }

// Holds reports whether an array has this index. Null reads as an array of length 0.
func (mem Memory) Holds(array, index Value) bool {
	return uint64(index) < uint64(uint32(*mem.Word(array + LengthOffset)))
}

// Heap hands out memory. Objects never move: they are cut from the front of
// a run of zeroed bytes, and the collector turns the gaps between the survivors into new runs.
type Heap struct {
	// Translated code allocates by these too.
	Memory    Memory
	Starts    []uint64 // a bit for each eight bytes, set where an object starts
	Next, End int      // the current run

	// Hashes holds the identity hashes of arrays and strings, which have no room for theirs. An entry goes with its object.
	Hashes map[Ref]int32

	options   Options
	top       int // all from here on is free
	gaps      [32][]gap
	allocated int // the bytes that were live at the last collection, and all runs since
	collectAt int
	oldStarts []uint64 // the next collection marks in this
	spare     Memory   // where a heap under stress moves next
}

// Options set up a heap.
type Options struct {
	Limit int   // bytes of live data
	Pool  *Pool // or nil

	// Stress is for tests of the collector. It is then due after every allocation, costs nothing, and overwrites what it
	// frees. The memory also moves at every allocation, as any may when it grows. Beyond 32 KB of live data,
	// where all that takes minutes, the collector is due whenever the heap has grown by a sixteenth.
	Stress bool
}

// gap is free memory. Those of 2ⁿ up to 2ⁿ⁺¹ bytes are kept in gaps[n].
type gap struct{ start, size int32 }

const (
	runSize      = 4 << 10
	firstMemory  = 2 * runSize
	leastGarbage = 256 << 10 // collecting less is not worth the while
	smallHeap    = 32 << 10  // see Options.Stress
	never        = 1 << 62   // as the point at which to collect
)

// New returns an empty heap.
func New(options Options) Heap {
	h := Heap{options: options, top: 2 * HeaderSize, collectAt: leastGarbage} // the first bytes stay zero and stand for null
	h.grow(firstMemory)
	return h
}

// Snapshot returns a copy that is never due for a collection, and so needs no roots.
func (h *Heap) Snapshot() Heap {
	twin := Heap{Starts: slices.Clone(h.Starts), Hashes: maps.Clone(h.Hashes), options: Options{Limit: h.options.Limit}, top: h.top}
	twin.Memory = append(make(Memory, 0, len(h.Memory)+Slack), h.Memory...)
	twin.collectAt = never
	return twin
}

func (h *Heap) grow(size int) {
	size = (size + 511) &^ 511
	if size+Slack > cap(h.Memory) {
		old := h.Memory
		h.Memory = h.options.Pool.take(size)
		copy(h.Memory, old)
	}
	h.Memory, h.Starts = h.Memory[:size], append(h.Starts, make([]uint64, size/512-len(h.Starts))...)
}

// Admits reports whether an object of so many bytes may be made. If not, a collection is due.
//
// Whether live data is over the limit shows only at the next collection. Refused here is what cannot fit whatever that finds.
func (h *Heap) Admits(bytes int) bool {
	fits := bytes >= 0 && bytes <= h.Room()
	if !fits && h.collectAt != never {
		h.collectAt = 0
	}
	return fits
}

// Room returns the most bytes that are admitted, which may be less than none. It stays the same while the current run lasts.
func (h *Heap) Room() int {
	limit := h.options.Limit
	if h.top > 6*limit+leastGarbage {
		return -1
	}
	return min(limit, 2*limit+limit/4+leastGarbage-h.allocated)
}

// Bump cuts an object from the current run, which must have room.
func (h *Heap) Bump(class int32, size int) Ref {
	at := h.Next
	h.Next += size
	h.Starts[at>>9] |= 1 << (at >> 3 & 63)
	*h.Memory.Word(Value(at)) = class
	return Ref(at)
}

// Place makes an object whatever the limits say.
func (h *Heap) Place(class int32, size int) Ref {
	if h.Next+size > h.End {
		h.nextRun(size)
	}
	return h.Bump(class, size)
}

// nextRun gives up the current run for one of at least size bytes.
func (h *Heap) nextRun(size int) {
	h.allocated -= h.End - h.Next
	h.addGap(h.Next, h.End-h.Next)
	wanted := max(size, runSize)
	if h.options.Stress && h.allocated <= smallHeap {
		wanted, h.collectAt = size, 0
		h.move()
	}
	if g, ok := h.takeGap(size); ok {
		length := min(int(g.size), wanted)
		h.Next, h.End = int(g.start), int(g.start)+length
		h.addGap(h.End, int(g.size)-length)
	} else {
		h.Next, h.End = h.top, h.top+wanted
		if h.top = h.End; h.top >= len(h.Memory) {
			ample := h.top + min(3*len(h.Memory), max(len(h.Memory)/2, leastGarbage))
			if room := (cap(h.Memory) - Slack) &^ 511; h.top < room {
				ample = min(ample, room)
			}
			h.grow(ample)
		}
	}
	clear(h.Memory[h.Next:h.End])
	h.allocated += h.End - h.Next
}

// move shows up the natives that write through a view which they took before they allocated.
func (h *Heap) move() {
	if size := len(h.Memory); size <= 2*smallHeap {
		if len(h.spare) != size {
			h.spare = make(Memory, size, size+Slack)
		}
		copy(h.spare, h.Memory)
		h.Memory, h.spare = h.spare, h.Memory
	}
}

// poison fills free memory under stress with bytes that are no class, length or reference.
func (h *Heap) poison(from, to int) {
	for at := from; h.options.Stress && at < to; at += 8 {
		*h.Memory.Wide(Value(at)) = 0x5a5a5a5a5a5a5a5a
	}
}

func (h *Heap) addGap(start, size int) {
	if size > HeaderSize {
		n := bits.Len(uint(size)) - 1
		h.gaps[n] = append(h.gaps[n], gap{int32(start), int32(size)})
	}
}

// takeGap prefers gaps that hold many objects, and then those that are the closest fit.
func (h *Heap) takeGap(size int) (gap, bool) {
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
