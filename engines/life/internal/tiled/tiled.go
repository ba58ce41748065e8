// Package tiled runs any rule on any grid, one generation at a time and with a
// byte for each cell. It serves what the faster spaces cannot: rules without a
// circuit on bounded grids, and rules that reach beyond one cell.
//
// Cells lie in square tiles, and only tiles near cells exist (sheet.go). To step
// a tile, it and the cells around it are copied together from pieces of its
// neighbours, which is all that joining the edges of a grid takes. Only the box
// around what has changed is stepped (step.go).
package tiled

import (
	"errors"
	"math/big"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/blit"
	"tickwerk/engines/life/internal/cycle"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/stepper"
	"tickwerk/engines/problem"
)

// farLevel keeps places within an int: a pattern spans at most 2^farLevel cells.
const farLevel = 56

// Space is the cells on one grid under one rule. It must be loaded before any other use.
type Space struct {
	*sheet
	rule   rule.Rule
	memory int
	linker wasm.Linker
	// stepper and blitter are made for the first step.
	stepper rule.Stepper
	blitter blit.Blitter
	// spread is how far outside the box around all cells one can be born.
	spread int

	// The generation is epoch + steps, which keeps big numbers out of the inner loop.
	epoch *big.Int
	steps int64
	// work counts the cells that were stepped since the last yield.
	work int
}

// New returns a space whose tiles may take that many bytes. The linker may be nil.
func New(r rule.Rule, memory int, linker wasm.Linker) *Space {
	return &Space{rule: r, memory: memory, linker: linker, epoch: new(big.Int)}
}

// Close releases the modules.
func (s *Space) Close() {
	if s.stepper != nil {
		s.stepper.Close()
		s.blitter.Close()
		s.stepper = nil
	}
}

// explain turns errFull into the problem that the user sees.
func (s *Space) explain(err error) error {
	if errors.Is(err, errFull) {
		return problem.New("life.plane.memory", (s.memory+1<<20-1)>>20, s.Generation())
	}
	return err
}

// Load replaces all cells, or after an error none. They must lie on the grid, in states that the rule has.
func (s *Space) Load(p pattern.Pattern, generation *big.Int, yield func() error) error {
	if s.sheet != nil && s.used > s.memory/2 {
		s.forgetBefore() // to make room, since the old cells must stay until the new ones are whole
	}
	g := s.rule.Grid
	loaded := &sheet{
		grid: g, reach: s.rule.Reach, side: stepper.Side(s.rule.Reach), limit: s.memory,
		x: new(big.Int), y: new(big.Int), tiles: map[place]*tile{},
	}
	if bounds, ok := p.Bounds(); ok {
		if pattern.LevelFor(bounds) > farLevel {
			return problem.New("life.cells.far", uint64(1)<<farLevel)
		}
		// Along an open side the origin is near the cells, and even, so that it keeps their parity.
		if g.Width == 0 {
			loaded.x.SetBit(bounds.X, 0, 0)
		}
		if g.Height == 0 {
			loaded.y.SetBit(bounds.Y, 0, 0)
		}
		left, top := g.Corner()
		level := pattern.LevelFor(pattern.Rect{Width: plus(bounds.Width, g.Width+1), Height: plus(bounds.Height, g.Height+1)})
		if err := loaded.load(p.Square(plus(loaded.x, left), plus(loaded.y, top), level), left, top, yield); err != nil {
			return s.explain(err)
		}
	}
	s.sheet, s.epoch, s.steps = loaded, generation, 0
	return nil
}

func plus(n *big.Int, more int) *big.Int { return new(big.Int).Add(n, big.NewInt(int64(more))) }

// Generation returns the current generation.
func (s *Space) Generation() *big.Int { return plus(s.epoch, int(s.steps)) }

// AdvanceTo steps up to a generation. After an error the space is at the last one that it reached.
func (s *Space) AdvanceTo(generation *big.Int, yield func() error) error {
	return s.explain(cycle.AdvanceTo(s, generation, yield))
}

// Skip sets the generation and leaves the cells.
func (s *Space) Skip(generation *big.Int) { s.epoch, s.steps = generation, 0 }

// within returns a cell's place on the sheet, unless it is too far away.
func (s *sheet) within(x, y *big.Int) (column, row int, ok bool) {
	const far = 2 << farLevel
	column, row = pattern.Clamp(new(big.Int).Sub(x, s.x), -far, far), pattern.Clamp(new(big.Int).Sub(y, s.y), -far, far)
	return column, row, max(column, -column, row, -row) < far
}

// State returns the state of a cell, which is 0 outside the grid.
func (s *Space) State(x, y *big.Int) uint8 {
	var state [1]byte
	s.Raster(pattern.View{X: x, Y: y, Width: 1, Height: 1}, state[:])
	return state[0]
}

// Set changes a cell, which must lie on the grid, to a state that the rule has.
func (s *Space) Set(x, y *big.Int, state uint8) error {
	column, row, near := s.within(x, y)
	if s.State(x, y) == state {
		return nil
	}
	if !near {
		var cell pattern.Builder
		cell.Set(0, 0, state)
		return s.Load(s.Pattern().Overlay(cell.Pattern().Moved(x, y)), s.Generation(), idle)
	}
	cell, err := s.edit(rule.Box{Left: column, Top: row, Right: column + 1, Bottom: row + 1})
	if err == nil {
		cell[0] = state
	}
	return s.explain(err)
}

func idle() error { return nil }
