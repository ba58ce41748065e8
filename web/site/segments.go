package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of the WebAssembly binary format that joinSegments meets.
const (
	wasmHeaderSize        = 8
	dataSection           = 11
	opI32Const, opEnd     = 0x41, 0x0b
	longestZerosInSegment = 1 << 20
)

type segment struct {
	address uint64
	data    []byte
}

// joinSegments rewrites a module's data as a few long segments. Go's linker cuts
// it at every run of zeros, into some 100,000, whose addresses do not compress
// while the zeros would. The memory at the start is the same, and the download 7 % smaller.
func joinSegments(module []byte) ([]byte, error) {
	r := wasmReader{rest: module[wasmHeaderSize:]}
	for len(r.rest) > 0 {
		start := len(module) - len(r.rest)
		if id, section := r.number(), r.vector(); id == dataSection {
			segments, err := readSegments(section)
			if err != nil {
				return nil, err
			}
			return slices.Concat(module[:start], []byte{dataSection}, vector(writeSegments(join(segments))), r.rest), nil
		}
	}
	return nil, errors.New("the module has no data section")
}

func readSegments(section []byte) ([]segment, error) {
	r := wasmReader{rest: section}
	segments := make([]segment, r.number())
	for i := range segments {
		// Addresses are positive, so their signed form reads as an unsigned one.
		kind, op, address, end := r.number(), r.number(), r.number(), r.number()
		if kind != 0 || op != opI32Const || end != opEnd {
			return nil, errors.New("the data segments are not plain ones")
		}
		segments[i] = segment{address, r.vector()}
	}
	return segments, nil
}

func join(segments []segment) (joined []segment) {
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	for _, s := range segments {
		if n := len(joined) - 1; n >= 0 {
			if gap := s.address - joined[n].address - uint64(len(joined[n].data)); gap <= longestZerosInSegment {
				joined[n].data = append(append(joined[n].data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		joined = append(joined, segment{s.address, bytes.Clone(s.data)})
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = binary.AppendUvarint(append(section, 0, opI32Const), s.address)
		if last := &section[len(section)-1]; *last&0x40 != 0 { // it would read as negative
			*last |= 0x80
			section = append(section, 0)
		}
		section = append(append(section, opEnd), vector(s.data)...)
	}
	return section
}

func vector(data []byte) []byte { return append(binary.AppendUvarint(nil, uint64(len(data))), data...) }

// wasmReader reads the linker's own output, which is well formed.
type wasmReader struct{ rest []byte }

func (r *wasmReader) number() uint64 {
	value, size := binary.Uvarint(r.rest)
	r.rest = r.rest[size:]
	return value
}

func (r *wasmReader) vector() []byte {
	size := r.number()
	data := r.rest[:size]
	r.rest = r.rest[size:]
	return data
}
