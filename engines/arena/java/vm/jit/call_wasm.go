package jit

import (
	"unsafe"

	"tickwerk/engines/internal/wasm"
)

// Call runs translated code. It shares Go's memory, in which the collector moves nothing.
func (s *Shared) Call(instance wasm.Instance, pc, fuel uint32, regions *Regions) {
	for i := range regions {
		s.regions[i] = uint32(uintptr(regions[i].start) - uintptr(unsafe.Pointer(s)))
	}
	s.exit = exit(instance.Call(0, s.bytes(), pc, 0, fuel))
}

// IsWorthACall is always true here, where a call copies nothing.
func (s *Shared) IsWorthACall(int, int64) bool { return true }
