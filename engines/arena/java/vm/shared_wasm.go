package vm

import (
	"unsafe"

	"tickwerk/engines/internal/wasm"
)

// call runs translated code. It shares Go's memory, in which the collector moves nothing.
func (s *shared) call(instance wasm.Instance, pc, fuel uint32, regions *[regionCount][]byte) {
	for i := range regions {
		s.regions[i] = uint32(uintptr(unsafe.Pointer(unsafe.SliceData(regions[i]))) - uintptr(unsafe.Pointer(s)))
	}
	instance.Call(0, s.bytes(), pc, 0, fuel)
}

func (m *Machine) isWorthACall() bool { return true }
