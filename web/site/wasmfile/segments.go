package wasmfile

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
)

const longestZerosInSegment = 1 << 20

type segment struct {
	address int
	data    []byte
}

// JoinSegments rewrites the data as a few long segments. Go's linker cuts it at
// every run of zeros, into some 100,000, whose addresses do not compress while
// the zeros would. The memory at the start is the same, and the download 7 % smaller.
func (m *Module) JoinSegments() error {
	segments, err := m.segments()
	if err == nil {
		m.setSegments(join(segments))
	}
	return err
}

func (m *Module) segments() ([]segment, error) {
	r := reader{m.sections[dataSection]}
	segments := make([]segment, r.number())
	for i := range segments {
		address, ok := r.segmentStart()
		if !ok {
			return nil, errors.New("the data segments are not plain ones")
		}
		segments[i] = segment{address, r.sized()}
	}
	return segments, nil
}

func join(segments []segment) (joined []segment) {
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	for _, s := range segments {
		if n := len(joined) - 1; n >= 0 {
			if gap := s.address - joined[n].address - len(joined[n].data); gap <= longestZerosInSegment {
				joined[n].data = append(append(joined[n].data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		joined = append(joined, segment{s.address, bytes.Clone(s.data)})
	}
	return joined
}

func (m *Module) setSegments(segments []segment) {
	var written [][]byte
	for _, s := range segments {
		written = append(written, append(segmentStart(s.address), sized(s.data)...))
	}
	m.sections[dataSection] = list(written)
}
