package rule

import (
	"tickwerk/engines/internal/wasm"
)

// The ways in which an automaton can be faster than through Next.

// Boolean is an automaton of reach 1 whose cells are dead, alive or dying, as
// Aged has it. It runs as a circuit on bit planes, which is the fastest way.
type Boolean interface {
	Automaton
	// Table returns the step from an even or an odd generation.
	Table(odd bool) Table
}

// Wired is an automaton of reach 1 with up to 16 other states that still make small circuits.
type Wired interface {
	Automaton
	// Wiring returns nil if this one has none. A space asks once.
	Wiring() *Wiring
}

// Branching is an automaton of reach 1 that can be written as a decision tree.
// It runs as emitted code that walks the tree.
type Branching interface {
	Automaton
	// Tree returns nil if the tree would be too large. A space asks once.
	Tree() *Tree
}

// Sweeping is an automaton that steps whole blocks of cells in a way of its own.
type Sweeping interface {
	Automaton
	// Stepper serves blocks of up to side by side cells. The linker may be nil.
	Stepper(side int, linker wasm.Linker) Stepper
	// Spread returns how far outside the box around all cells one can be born. That is at most the reach.
	Spread() int
}

// Stepper advances a block of cells by one generation. It owns the memory on
// both ends, so that it can lay it out for emitted code. Cells are a byte each, row by row.
type Stepper interface {
	// Input returns where the caller puts a block with Reach more cells on every
	// side, from cells[0] on. What lies to the right of that and below is left
	// over from earlier blocks. The answer is always the same.
	Input() (cells []uint8, stride int)
	// Step returns the next states of the block, without the cells around it. The
	// parity is that of its top-left cell. A step of many milliseconds calls yield.
	Step(width, height int, at Parity, yield func() error) (next []uint8, stride int, err error)
	Close()
}
