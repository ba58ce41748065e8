package life

import (
	"math/big"

	"tickwerk/engines/life/internal/grid"
	"tickwerk/engines/life/internal/hashlife"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/tiled"
)

// space is an engine that runs one rule on one grid. The facade checks what it
// is given: cells lie on the grid, in states that the rule has, and yield is
// not nil. At every yield all that only reads must work.
type space interface {
	// Load replaces all cells, or after an error none.
	Load(p pattern.Pattern, generation *big.Int, yield func() error) error
	Snapshot(yield func() error) (pattern.Pattern, error)
	// Pattern is Snapshot without a yield.
	Pattern() pattern.Pattern
	Generation() *big.Int
	Population() *big.Int
	Bounds() (pattern.Rect, bool)
	AdvanceTo(generation *big.Int, yield func() error) error
	State(x, y *big.Int) uint8
	Set(x, y *big.Int, state uint8) error
	// Raster draws into samples that come zeroed.
	Raster(v pattern.View, samples []byte)
	Close()
}

// prepare sets up a space that leaves that to its first step.
func prepare(s space) {
	if lazy, ok := s.(interface{ Prepare() }); ok {
		lazy.Prepare()
	}
}

// newSpace returns the fastest space that can run a rule.
func newSpace(r Rule, options Options) space {
	inner := r.inner()
	if inner.Reach > 1 || inner.Lattice == Triangular {
		return tiled.New(inner, options.Memory, options.Linker)
	}
	if !inner.Grid.Bounded() {
		return hashlife.New(inner, options.Memory, options.Linker)
	}
	forDetours := options
	forDetours.Memory = detourMemory(inner, options.Memory)
	options.Memory -= forDetours.Memory
	if _, ok := inner.Automaton.(rule.Boolean); ok {
		return newBounded(grid.New(inner, options.Memory, options.Linker, options.Helpers), r, forDetours)
	}
	return newBounded(tiled.New(inner, options.Memory, options.Linker), r, forDetours)
}

// vacuum is the space of a new Universe. Most are loaded at once with another
// rule or grid, so no engine is set up before a cell changes. It can only be read.
type vacuum struct{ space }

func (vacuum) Snapshot(func() error) (pattern.Pattern, error) { return pattern.Pattern{}, nil }

func (vacuum) Pattern() pattern.Pattern     { return pattern.Pattern{} }
func (vacuum) Generation() *big.Int         { return new(big.Int) }
func (vacuum) Population() *big.Int         { return new(big.Int) }
func (vacuum) Bounds() (pattern.Rect, bool) { return pattern.Rect{}, false }
func (vacuum) State(_, _ *big.Int) uint8    { return 0 }
func (vacuum) Raster(pattern.View, []byte)  {}
func (vacuum) Close()                       {}
