//go:build !wasm

package vm

import "tickwerk/engines/internal/wasm"

// call runs translated code. Outside a browser that cannot reach Go's memory,
// so it gets a copy of everything. This is slow, and there so that tests can run it.
func (s *shared) call(instance wasm.Instance, pc, fuel uint32, regions *[regionCount][]byte) {
	size := len(s.bytes())
	for i, region := range regions {
		s.regions[i] = uint32(size)
		size += len(region)
	}
	all := append(make([]byte, 0, size), s.bytes()...)
	for _, region := range regions {
		all = append(all, region...)
	}
	instance.Call(0, all, pc, 0, fuel)
	copy(s.bytes(), all)
	for i, region := range regions[:codeRegion] {
		copy(region, all[s.regions[i]:])
	}
}
