package turmite

import (
	"math/bits"

	"tickwerk/engines/life/internal/pattern"
)

// heads counts the cells of a square that have no colour, up to two, and has the place of one within it.
type heads struct {
	count int
	x, y  int64
}

// search looks for the heads of a pattern.
type search struct {
	colours []uint8
	known   map[*pattern.Node]heads
	yield   func() error
	err     error
}

// nodesPerYield is about a millisecond of searching.
const nodesPerYield = 256

func (s *search) square(n *pattern.Node) heads {
	found, known := s.known[n]
	if known || n == nil || s.err != nil {
		return found
	}
	if n.Level() == pattern.TileLevel {
		found = s.tile(n)
	}
	for i := 0; i < 4 && found.count < 2; i++ {
		if within := s.square(n.Child(i)); within.count > 0 {
			half := int64(1) << (n.Level() - 1)
			found = heads{found.count + within.count, within.x + int64(i&1)*half, within.y + int64(i>>1)*half}
		}
	}
	if s.known[n] = found; len(s.known)%nodesPerYield == 0 && s.err == nil {
		s.err = s.yield()
	}
	return found
}

func (s *search) tile(n *pattern.Node) (found heads) {
	var words [8]uint64
	planes := words[:n.Planes()]
	for y := range pattern.TileSize {
		for i := range planes {
			planes[i] = n.Row(i, y)
		}
		others := ^uint64(0)
		for _, colour := range s.colours {
			if colour>>len(planes) != 0 {
				break
			}
			var differing uint64
			for i, word := range planes {
				differing |= word ^ -uint64(colour>>i&1)
			}
			others &= differing
		}
		if others != 0 {
			found = heads{found.count + bits.OnesCount64(others), int64(bits.TrailingZeros64(others)), int64(y)}
		}
	}
	return found
}
