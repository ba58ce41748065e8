//go:build !wasm

package jit

import (
	"sync"
	"unsafe"

	"tickwerk/engines/internal/wasm"
)

var copies = sync.Pool{New: func() any { return new([]byte) }}

// Call runs translated code. Outside a browser that cannot reach Go's memory,
// so it gets a copy of everything. This is slow, and there so that tests can run it.
func (s *Shared) Call(instance wasm.Instance, pc, fuel uint32, regions *Regions) {
	size := len(s.bytes())
	for i, region := range regions {
		s.regions[i] = uint32(size)
		size += region.size
	}
	buffer := copies.Get().(*[]byte)
	defer copies.Put(buffer)
	all := append((*buffer)[:0], s.bytes()...)
	for _, region := range regions {
		all = append(all, region.bytes()...)
	}
	*buffer = all
	stop, offsets := exit(instance.Call(0, all, pc, 0, fuel)), s.regions
	copy(s.bytes(), all)
	s.exit = stop
	for i, region := range regions[:CodeRegion] {
		copy(region.bytes(), all[offsets[i]:])
	}
}

func (r Region) bytes() []byte { return unsafe.Slice((*byte)(r.start), r.size) }

// IsWorthACall spaces out the calls for a large heap, whose copy takes as long as thousands of steps.
func (s *Shared) IsWorthACall(heapSize int, steps int64) bool {
	if heapSize > 256<<10 && steps-s.lastCall < int64(heapSize/256) {
		return false
	}
	s.lastCall = steps
	return true
}
