// Package grid runs a rule on a bounded grid: a torus, a walled plane, a Klein
// bottle, a cross-surface, a sphere or a tube.
//
// A Board places a field, the cells in the kernel's layout, on the plane's
// coordinates. The field's seam makes the shape, and its activity skips quiet
// tiles. Where few and scattered cells still move, package sparse steps them in its place.
// On a large grid, package strips shares either work among the processor's cores.
// On a tube the field is a window that follows the pattern along the
// open direction.
package grid

import (
	"math/big"
	"math/bits"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/kernel"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/stitch"
	"tickwerk/engines/life/internal/strips"
	"tickwerk/engines/problem"
)

// Board is the cells on one grid under one rule. It must be loaded before any other use.
type Board struct {
	rule    rule.Rule
	program kernel.Program
	linker  wasm.Linker
	helpers strips.Helpers
	memory  int

	field *field
	// x and y are the field's top-left cell.
	x, y *big.Int
	// The generation is epoch + steps, which keeps big numbers out of the inner loop.
	epoch *big.Int
	steps int64
	// target is the generation that AdvanceTo is on its way to.
	target *big.Int
	// work counts the tiles that were stepped since the last yield.
	work int
	// slack is how many steps a tube can take before its cells may reach an end of the field.
	slack int

	// leaves holds the last snapshot while no step has been taken, and edited
	// the places in it that are out of date.
	leaves map[pattern.Place]*pattern.Node
	edited map[pattern.Place]bool
}

// New returns a board for a Boolean rule on a bounded grid, whose field may take that
// many bytes. The linker and the helpers may be nil.
func New(r rule.Rule, memory int, linker wasm.Linker, helpers strips.Helpers) *Board {
	program := kernel.Compile(r.Automaton.(rule.Boolean))
	return &Board{rule: r, program: program, linker: linker, helpers: helpers, memory: memory}
}

// Prepare makes the kernel, which the first step would otherwise do.
func (b *Board) Prepare() { b.field.kernel() }

// Close releases the kernel and dismisses the helpers.
func (b *Board) Close() {
	if b.field != nil {
		b.field.close()
	}
}

// Load replaces all cells, or after an error none. They must lie on the grid, in states that the rule has.
func (b *Board) Load(p pattern.Pattern, generation *big.Int, yield func() error) error {
	if err := yield(); err != nil {
		return err
	}
	if err := b.frame(p, yield); err != nil {
		return err
	}
	b.epoch, b.steps = generation, 0
	return nil
}

// quickLoad is how many planes of the pattern's tiles are loaded without a yield.
const quickLoad = 4096

func idle() error { return nil }

// frame puts the cells on a field that covers the grid, or on a tube their bounds.
// A long load fills a second field, so the first can be read meanwhile and stays if it is cancelled.
func (b *Board) frame(p pattern.Pattern, yield func() error) error {
	wanted, ok := p.Bounds()
	if !ok {
		wanted = pattern.NewRect(0, 0, 1, 1)
	}
	g := b.rule.Grid
	x, width, err := window(g.Width, g.Height, wanted.X, wanted.Width)
	if err != nil {
		return err
	}
	y, height, err := window(g.Height, g.Width, wanted.Y, wanted.Height)
	if err != nil {
		return err
	}
	ages := kernel.AgePlanes(b.rule.States)
	if needed := (2 + ages) * width * height / 8; needed > b.memory {
		return problem.New("life.grid.memory", ceilDiv(needed, 1<<20), b.memory>>20)
	}
	f, tiles := b.field, pattern.Clamp(p.Population(), 0, width*height/pattern.TileSize/pattern.TileSize)
	if f != nil && f.width == width && f.height == height && tiles*(1+ages) <= quickLoad {
		f.clear()
		yield = idle
	} else {
		if f != nil {
			f.shed()
		} else if err := b.program.Shrink(g.Width*g.Height, yield); err != nil {
			return err
		}
		wrap := wrapWithin(g, width, height)
		f = newField(width, height, b.rule.States, wrap, b.program, b.linker)
		if b.equip(f, wrap); b.worthPreparing(f, p) {
			f.prepare()
		}
	}
	if err := f.load(p, x, y, yield); err != nil {
		f.close()
		return err
	}
	if f != b.field {
		b.Close()
	}
	b.field, b.x, b.y, b.slack, b.leaves = f, x, y, 0, nil
	return nil
}

// Generation returns the current generation.
func (b *Board) Generation() *big.Int { return plus(b.epoch, int(b.steps)) }

func plus(n *big.Int, more int) *big.Int { return new(big.Int).Add(n, big.NewInt(int64(more))) }

// Population returns the number of cells that are not dead.
func (b *Board) Population() *big.Int { return big.NewInt(b.field.tally().population) }

// Bounds returns the smallest rectangle around the cells, or false if there are none.
func (b *Board) Bounds() (pattern.Rect, bool) {
	r, ok := b.field.bounds()
	if !ok {
		return pattern.Rect{}, false
	}
	return pattern.Rect{
		X: plus(b.x, r.left), Y: plus(b.y, r.top),
		Width: big.NewInt(int64(r.right - r.left)), Height: big.NewInt(int64(r.bottom - r.top)),
	}, true
}

// within returns a cell's place on the field, if it is there.
func (b *Board) within(x, y *big.Int) (column, row int, ok bool) {
	column = pattern.Clamp(new(big.Int).Sub(x, b.x), -1, b.field.width)
	row = pattern.Clamp(new(big.Int).Sub(y, b.y), -1, b.field.height)
	return column, row, column >= 0 && column < b.field.width && row >= 0 && row < b.field.height
}

// State returns the state of a cell, which is 0 outside the grid.
func (b *Board) State(x, y *big.Int) uint8 {
	if column, row, ok := b.within(x, y); ok {
		return b.field.state(column, row)
	}
	return 0
}

// Set changes a cell, which must lie on the grid, to a state that the rule has.
func (b *Board) Set(x, y *big.Int, state uint8) error {
	column, row, ok := b.within(x, y)
	if !ok && state == 0 {
		return nil
	}
	if !ok { // further along a tube
		var cell pattern.Builder
		cell.Set(0, 0, state)
		return b.frame(b.Pattern().Overlay(cell.Pattern().Moved(x, y)), idle)
	}
	b.field.set(column, row, state)
	if b.slack = 0; b.leaves != nil {
		b.edited[pattern.Place{X: int64(column / pattern.TileSize), Y: int64(row / pattern.TileSize)}] = true
	}
	return nil
}

// Pattern is Snapshot without a yield.
func (b *Board) Pattern() pattern.Pattern {
	p, _ := b.Snapshot(idle)
	return p
}

// leavesPerYield is about a millisecond of reading a crowded field.
const leavesPerYield = 128

// Snapshot returns the cells. Snapshots with only edits between them share the
// tiles that were not edited.
func (b *Board) Snapshot(yield func() error) (pattern.Pattern, error) {
	var pool pattern.Pool
	f, planes := b.field, make([]pattern.Tile, bits.Len(uint(b.rule.States-1)))
	sums, leaves := f.tally(), b.leaves
	read := func(place pattern.Place) {
		if leaf := f.leaf(sums, &pool, planes, int(place.X)*pattern.TileSize, int(place.Y)*pattern.TileSize); leaf != nil {
			leaves[place] = leaf
		}
	}
	if leaves == nil {
		leaves = map[pattern.Place]*pattern.Node{}
		yielded := 0
		for y := range ceilDiv(f.height, pattern.TileSize) {
			for x := range ceilDiv(f.width, pattern.TileSize) {
				read(pattern.Place{X: int64(x), Y: int64(y)})
				if len(leaves) == yielded+leavesPerYield {
					yielded = len(leaves)
					if err := yield(); err != nil {
						return pattern.Pattern{}, err
					}
				}
			}
		}
		b.leaves, b.edited = leaves, map[pattern.Place]bool{}
	}
	for place := range b.edited {
		delete(leaves, place)
		read(place)
	}
	clear(b.edited)
	cells, err := pool.Assemble(leaves, yield)
	return cells.Moved(b.x, b.y), err
}

// Raster draws the cells into samples, which must come zeroed.
func (b *Board) Raster(v pattern.View, samples []byte) {
	const far = 1 << 30
	i, j := v.Sample(b.x, b.y)
	b.field.raster(picture{v, samples, pattern.Clamp(i, -far, far), pattern.Clamp(j, -far, far)})
}

// Limits of the stretch of a tube that a pattern may span.
const (
	maxTubeLength = 1 << 20
	maxTubeCells  = rule.MaxSide * rule.MaxSide
)

// tubeMargin is the least number of empty cells that a new window leaves at each end.
const tubeMargin = 128

// window returns the start and length of the field along one side of a grid.
// Along an open side it covers what is wanted, with room to grow.
func window(side, otherSide int, wantedStart, wantedLength *big.Int) (start *big.Int, length int, err error) {
	if side > 0 {
		return big.NewInt(int64(-(side / 2))), side, nil
	}
	limit := min(maxTubeLength, maxTubeCells/otherSide)
	wanted := pattern.Clamp(wantedLength, 0, limit+1)
	if wanted > limit {
		return nil, 0, problem.New("life.grid.tube-full", limit)
	}
	// Few distinct lengths let a travelling pattern keep its field.
	step := max(tubeMargin, 1<<bits.Len(uint(wanted))/8)
	length = (ceilDiv(wanted, step) + 2) * step
	return plus(wantedStart, -(length-wanted)/2), length, nil
}

// wrapWithin returns the wrapping of a field on a grid. The open ends of a tube are walls.
func wrapWithin(g rule.Grid, width, height int) stitch.Wrapping {
	left, top := g.Corner()
	return func(x, y int) (int, int, bool) {
		x, y, ok := g.Wrap(left+x, top+y)
		x, y = x-left, y-top
		return x, y, ok && x >= 0 && x < width && y >= 0 && y < height
	}
}
