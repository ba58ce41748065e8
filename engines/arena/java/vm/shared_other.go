//go:build !wasm

package vm

import (
	"sync"

	"tickwerk/engines/internal/wasm"
)

var copies = sync.Pool{New: func() any { return new([]byte) }}

// call runs translated code. Outside a browser that cannot reach Go's memory,
// so it gets a copy of everything. This is slow, and there so that tests can run it.
func (s *shared) call(instance wasm.Instance, pc, fuel uint32, regions *[regionCount][]byte) {
	size := len(s.bytes())
	for i, region := range regions {
		s.regions[i] = uint32(size)
		size += len(region)
	}
	buffer := copies.Get().(*[]byte)
	defer copies.Put(buffer)
	all := append((*buffer)[:0], s.bytes()...)
	for _, region := range regions {
		all = append(all, region...)
	}
	*buffer = all
	instance.Call(0, all, pc, 0, fuel)
	copy(s.bytes(), all)
	for i, region := range regions[:codeRegion] {
		copy(region, all[s.regions[i]:])
	}
}

// isWorthACall spaces out the calls for a large heap, whose copy takes as long as thousands of steps.
func (m *Machine) isWorthACall() bool {
	if len(m.memory) > 256<<10 && m.steps-m.lastCall < int64(len(m.memory)/256) {
		return false
	}
	m.lastCall = m.steps
	return true
}
