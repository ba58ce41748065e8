package life

import (
	"errors"
	"math"
	"math/big"
	"math/bits"

	"tickwerk/engines/life/internal/hashlife"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
)

// bounded is the space of a bounded grid under a rule of reach 1.
//
// No cell travels faster than one step a generation. So a pattern that is n
// cells clear of every edge evolves for n generations exactly as on the plane,
// and a long jump with a small pattern begins with a detour through HashLife.
// On a plain torus the edges do not matter, only the gap to the pattern's own other end.
type bounded struct {
	// space is the board, or during a detour the plane.
	space
	board   space
	plane   *hashlife.Plane // nil until the first detour
	rule    Rule
	options Options // of the plane
}

// The cost of either way is estimated in tiles that the board steps.
const (
	// detourCost is what setting out takes, and one more tile for each cellsPerDetourTile of the grid.
	detourCost         = 100_000
	cellsPerDetourTile = 512
	// yieldCost is about the plane's work between two yields, and freeYields lets its memory warm up.
	yieldCost  = 2_000
	freeYields = 100

	// A detour begins this far from the edges, and ends this near, or after
	// mostLeaps: the board is better at noticing that a pattern has settled.
	startClearance = 128
	endClearance   = 16
	mostLeaps      = 64
	// The plane takes an eighth of the memory, within these bounds. With less there is no detour.
	leastDetourMemory, mostDetourMemory = 1 << 20, 64 << 20
	// mostDetourCells keeps the way there and back short, since neither yields.
	mostDetourCells = 1 << 20
)

// errSlow ends a detour on which the plane takes longer than the board would, as it does on chaos.
var errSlow = errors.New("life: the detour does not pay")

// detourMemory returns how much of the memory is kept from the board. It never takes what a grid of bits needs.
func detourMemory(r rule.Rule, memory int) int {
	share := min(memory/8, mostDetourMemory)
	if _, ok := r.Automaton.(rule.Boolean); ok {
		share = min(share, memory-(2+r.Planes())*r.Grid.Width*r.Grid.Height/8)
	}
	if share < leastDetourMemory || r.Grid.Width == 0 || r.Grid.Height == 0 {
		return 0
	}
	return share
}

func newBounded(board space, r Rule, options Options) *bounded {
	return &bounded{space: board, board: board, rule: r, options: options}
}

func (b *bounded) Prepare() { prepare(b.board) }

func (b *bounded) Close() {
	if b.board.Close(); b.plane != nil {
		b.plane.Close()
	}
}

func (b *bounded) AdvanceTo(generation *big.Int, yield func() error) error {
	if b.options.Memory > 0 && b.mayPay(generation) && b.clearance(b.board) >= startClearance {
		if err := b.detour(generation, yield); err != nil {
			return err
		}
	}
	return b.board.AdvanceTo(generation, yield)
}

func (b *bounded) remaining(generation *big.Int) int {
	return pattern.Clamp(new(big.Int).Sub(generation, b.Generation()), 0, math.MaxInt32)
}

func (b *bounded) mayPay(generation *big.Int) bool {
	g, steps := b.rule.Grid(), b.remaining(generation)
	return steps >= startClearance && b.Population().Int64() <= mostDetourCells &&
		steps*b.stepCost() >= detourCost+g.Width*g.Height/cellsPerDetourTile
}

// stepCost estimates what one generation takes on the board, where most cells of most patterns are at rest.
func (b *bounded) stepCost() int { return 30 + int(b.Population().Int64())/16 }

// clearance returns for how many generations the cells cannot meet an edge, or on a plain torus each other.
func (b *bounded) clearance(cells space) int {
	bounds, ok := cells.Bounds()
	if !ok {
		return 0
	}
	g := b.rule.Grid()
	if isPlainTorus(g) {
		return min(g.Width-int(bounds.Width.Int64()), g.Height-int(bounds.Height.Int64())) / 2
	}
	left, top := g.Corner()
	left, top = int(bounds.X.Int64())-left, int(bounds.Y.Int64())-top
	return min(left, top, g.Width-left-int(bounds.Width.Int64()), g.Height-top-int(bounds.Height.Int64()))
}

// detour advances on the plane for as long as that is exact and pays, and puts
// the cells back on the board.
func (b *bounded) detour(generation *big.Int, yield func() error) (cancelled error) {
	if b.plane == nil {
		b.plane = hashlife.New(b.rule.inner(), b.options.Memory, b.options.Linker)
	}
	budget := freeYields * yieldCost
	metered := func() error {
		if cancelled = yield(); cancelled != nil {
			return cancelled
		}
		if budget -= yieldCost; budget < 0 {
			return errSlow
		}
		return nil
	}
	if b.plane.Load(b.board.Pattern(), b.board.Generation(), metered) != nil {
		return cancelled
	}
	rolled := rolledPlane{b.plane, b.rule.Grid()}
	b.space = rolled
	for range mostLeaps {
		clearance, remaining := b.clearance(b.plane), b.remaining(generation)
		if clearance < endClearance || remaining == 0 {
			break
		}
		leap := 1 << (bits.Len(uint(min(clearance, remaining))) - 1)
		if b.plane.AdvanceTo(plus(b.Generation(), leap), metered) != nil {
			break
		}
		budget += leap * b.stepCost()
	}
	b.space = b.board
	if err := b.board.Load(rolled.Pattern(), b.plane.Generation(), orIdle(nil)); err != nil {
		return err
	}
	return cancelled
}

// rolledPlane shows the cells of a detour where they lie on the grid.
type rolledPlane struct {
	*hashlife.Plane
	grid Grid
}

func (r rolledPlane) Pattern() pattern.Pattern {
	cells, _ := wrapped(r.Plane.Pattern(), r.grid) // the clearance sees to it that they fit
	return cells
}

func (r rolledPlane) Snapshot(func() error) (pattern.Pattern, error) { return r.Pattern(), nil }

func (r rolledPlane) Bounds() (Rect, bool)          { return r.Pattern().Bounds() }
func (r rolledPlane) State(x, y *big.Int) uint8     { return r.Pattern().State(x, y) }
func (r rolledPlane) Raster(v View, samples []byte) { r.Pattern().Raster(v, samples) }
