package heap

import "slices"

// Pool keeps the memory of large heaps that are finished for those that come later.
//
// A heap that grows to its limit leaves a trail of outgrown buffers, three times its size in all. In WebAssembly, whose
// memory never shrinks, a league would leave such a trail in every match of a rover that hoards. So a heap that outgrows
// six megabytes takes at once the room that most such heaps need, and hands it on.
type Pool struct{ free []Memory }

const (
	large   = 1 << 20
	huge    = 6 << 20
	roomy   = 40 << 20 // Admits allows 36 MB at once under a limit of 16
	maxKept = 4
)

// take returns memory of a size. It need not be zero.
func (p *Pool) take(size int) Memory {
	if p == nil || size < large {
		return make(Memory, size, size+Slack)
	}
	if i := slices.IndexFunc(p.free, func(m Memory) bool { return cap(m) >= size+Slack }); i >= 0 {
		found := p.free[i]
		p.free = slices.Delete(p.free, i, i+1)
		return found[:size]
	}
	if size < huge {
		return make(Memory, size, size+Slack)
	}
	return make(Memory, size, (size/roomy+1)*roomy+Slack)
}

// Release ends the heap, and gives its memory back to the pool.
func (h *Heap) Release() {
	if p := h.options.Pool; p != nil && len(h.Memory) >= large {
		p.free = slices.Insert(p.free[:min(len(p.free), maxKept-1)], 0, h.Memory)
	}
	*h = Heap{}
}
