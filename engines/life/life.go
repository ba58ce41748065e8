// Package life runs Conway's Game of Life and its relatives.
//
// A Universe holds cells and advances them under a Rule, which also names the
// Grid: the unbounded plane, a torus or another bounded shape. A Pattern is an
// immutable copy of cells with their rule, generation and notes. It is what a
// file holds, what the clipboard carries, and what undo and rewind go back to.
//
//	p, _, err := life.Read([]byte("x = 3, y = 3, rule = B3/S23:T20,15\nbo$2bo$3o!"), nil)
//	u := life.New(life.Options{})
//	err = u.Load(p, nil)
//	err = u.Advance(big.NewInt(100), nil)
//	for cell := range u.Cells() { ... }
//
// Coordinates are Golly's: x grows to the right, y downwards, and a bounded grid
// is centred on (0, 0). They, generations and populations are big numbers, which
// neither this package nor its caller may change once they are passed.
//
// A function that can take long has a yield parameter, which may be nil. It is
// called about every millisecond, and an error from it cancels the work and is
// returned. Inside yield a Universe may be read, but not changed. All other
// errors are of type *problem.Problem.
package life

import (
	"math/big"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/strips"
)

// Rect is a rectangle of cells: its top-left cell X, Y, its Width and its Height.
type Rect = pattern.Rect

// NewRect returns a rectangle from small numbers.
func NewRect(x, y, width, height int64) Rect { return pattern.NewRect(x, y, width, height) }

// View is a picture of Width by Height samples, one byte each, row by row.
// Sample (i, j) stands for the square of 2^Scale cells whose top-left cell is
// (X + i*2^Scale, Y + j*2^Scale). At Scale 0 it is the cell's state. Above, it
// is 1 if any cell is not dead; a cell may then show one sample too far up or
// left, but none vanishes.
type View = pattern.View

// Cell is a place and the state there. Unless the rule has a palette, 0 is dead,
// 1 is alive, and the higher states are dying.
type Cell struct {
	X, Y  *big.Int
	State uint8
}

// Linker instantiates the WebAssembly modules that the engines emit for a rule.
// Without one they run the same circuits in plain Go, several times slower.
type Linker = wasm.Linker

// Helpers gives access to the processor's other cores, and Helper is one of them.
type (
	Helpers = strips.Helpers
	Helper  = strips.Helper
)

// HelperTask is what a Helper is given to do, and HelperState says what it is doing.
type (
	HelperTask  = strips.Task
	HelperState = strips.State
)

func orIdle(yield func() error) func() error {
	if yield == nil {
		return func() error { return nil }
	}
	return yield
}

func plus(n *big.Int, more int) *big.Int { return new(big.Int).Add(n, big.NewInt(int64(more))) }

// raster clears the samples of a view and draws into them.
func raster(v View, samples []byte, draw func(View, []byte)) {
	if v.Width > 0 && v.Height > 0 {
		samples = samples[:v.Width*v.Height]
		clear(samples)
		draw(v, samples)
	}
}
