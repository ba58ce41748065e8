package heap

import (
	"maps"
	"math/bits"
	"unsafe"
)

// Roots are what keeps objects alive.
type Roots struct {
	// Possible are registers and globals. They do not say whether they hold references,
	// so any that equals the address of an object keeps it alive. That is safe, as nothing moves.
	Possible [][]Value
	Certain  []Ref
}

// IsDue reports whether so much has been allocated that it is time to collect.
func (h *Heap) IsDue() bool { return h.allocated > h.collectAt }

// Collect frees all that the roots do not lead to. It returns how many references it has
// followed, as the measure of its work, and whether the rest is within the limit. Layouts are by class number.
func (h *Heap) Collect(roots Roots, layouts []*Layout) (visits int, fits bool) {
	w := walker{Heap: h, layouts: layouts, marks: append(h.oldStarts[:0], make([]uint64, len(h.Starts))...)}
	for _, values := range roots.Possible {
		for _, v := range values {
			if h.IsObject(v) {
				w.mark(v.Ref())
			}
		}
	}
	for _, object := range roots.Certain {
		w.mark(object)
	}
	w.drain()
	maps.DeleteFunc(h.Hashes, func(object Ref, _ int32) bool { return !isSet(w.marks, object) })
	h.Starts, h.oldStarts = w.marks, h.Starts
	live, limit := h.sweep(layouts), h.options.Limit
	h.allocated = live
	switch {
	case live > limit:
		h.collectAt = live
	case h.options.Stress:
		h.collectAt, w.visits = live+live/16, 0
	default:
		// Near the limit an eighth of it is still granted, or every allocation would collect.
		h.collectAt = min(live+max(live, leastGarbage), max(limit, live+limit/8))
	}
	return w.visits, live <= limit
}

// walker marks what can be reached.
type walker struct {
	*Heap
	layouts []*Layout
	marks   []uint64
	pending []Ref
	visits  int
}

func isSet(bitmap []uint64, object Ref) bool { return bitmap[object>>9]>>(object>>3&63)&1 != 0 }

// IsObject reports whether a value is the address of an object.
func (h *Heap) IsObject(v Value) bool {
	return v > 0 && v < Value(h.top) && v&7 == 0 && isSet(h.Starts, v.Ref())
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
		layout := w.layouts[*w.Memory.Word(object.Value())]
		if layout.Size == 0 && layout.Unit == KindRef {
			for _, element := range View[Ref](w.Memory, object) {
				w.mark(element)
			}
		}
		for _, offset := range layout.Refs {
			w.mark(Ref(*w.Memory.Word(object.Value() + Value(offset))))
		}
	}
}

// maxLength is more elements than any limit of memory admits.
const maxLength = 1 << 27

// View returns the elements of an array or a string in place. Allocating may
// move the memory, after which a view can still be read, but writes to it are lost.
func View[T any](mem Memory, object Ref) []T {
	var element T
	length := int(*mem.Word(object.Value() + LengthOffset))
	bytes := mem[int(object)+HeaderSize:][:length*int(unsafe.Sizeof(element))]
	// unsafe.Slice would check for overflow by a division, which is dear in WebAssembly.
	return (*[maxLength]T)(unsafe.Pointer(unsafe.SliceData(bytes)))[:length:length]
}

// sweep lists the gaps between the objects and returns the bytes that those take.
func (h *Heap) sweep(layouts []*Layout) (live int) {
	for n := range h.gaps {
		h.gaps[n] = h.gaps[n][:0]
	}
	free := 2 * HeaderSize
	for i, word := range h.Starts {
		for ; word != 0; word &= word - 1 {
			at := i<<9 + bits.TrailingZeros64(word)<<3
			size := layouts[*h.Memory.Word(Value(at))].SizeWith(int(*h.Memory.Word(Value(at + LengthOffset))))
			h.poison(free, at)
			h.addGap(free, at-free)
			free, live = at+size, live+size
		}
	}
	h.poison(free, h.top)
	h.top, h.Next, h.End = free, 0, 0
	return live
}
