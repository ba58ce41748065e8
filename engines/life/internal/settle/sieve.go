package settle

import (
	"slices"

	"tickwerk/engines/life/internal/analysis"
)

// A clump is sieved if it lies within sieveReach of (0, 0), which keeps it from the field's rim at any speed.
// It is no longer followed once it has sieveGrowth times its cells and sieveSlack more, as in the resolver.
const sieveReach, sieveGrowth, sieveSlack = 1000, 8, 400

// sieve runs new clumps on a field of their own. Those that are not periodic would take
// the resolver longest, and the field finds that out in a fraction of the time.
type sieve struct {
	*field
	cells []place
}

// mayReturn reports false only for cells that the resolver would not find periodic.
func (s *sieve) mayReturn(cells []point) bool {
	if slices.ContainsFunc(cells, func(c point) bool { return max(c.X, -c.X, c.Y, -c.Y) > sieveReach }) {
		return true
	}
	s.load(cells, 0)
	// A field shows only even generations, so an odd period must pass twice.
	for start := s.fingerprint(); s.generation < 2*analysis.LongestPeriod; {
		s.advance(2)
		if s.population == len(cells) && s.fingerprint() == start {
			return true
		}
		if s.activity() == 0 || s.population > sieveGrowth*len(cells)+sieveSlack {
			break
		}
	}
	return false
}

// fingerprint is the same for the same cells, wherever they lie. There must be some.
func (s *sieve) fingerprint() (sum uint64) {
	s.cells = s.appendCells(s.cells[:0])
	first := slices.Min(s.cells)
	for _, c := range s.cells {
		mixed := uint64(c-first) * 0x9e3779b97f4a7c15
		sum += mixed ^ mixed>>29
	}
	return sum
}
