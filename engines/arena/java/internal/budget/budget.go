// Package budget bounds what checking a user's program may cost, in work and in depth of recursion.
package budget

import (
	"tickwerk/engines/arena/java/internal/nesting"
	"tickwerk/engines/arena/java/syntax"
)

const (
	maxWork     = 3_000_000 // steps, and workPerByte more for each byte of source
	workPerByte = 20
	maxNesting  = 5 * syntax.MaxDepth // lowering adds levels, and constants lead into other fields
)

// Exhausted is what a Budget panics with when a program passes a bound.
type Exhausted struct{}

// Budget counts work. Its zero value has no bounds, which suits the library, whose shared state must never be left half done.
type Budget struct {
	IsBounded bool

	work  int
	depth nesting.Depth
}

// Grant allows for the work that so many more bytes of source need.
func (b *Budget) Grant(bytes int) { b.work -= workPerByte * bytes }

// Spend counts steps of work.
func (b *Budget) Spend(steps int) {
	b.work += steps
	b.Require(b.work <= maxWork)
}

// Descend begins a level of recursion, which Ascend ends.
func (b *Budget) Descend() {
	b.Spend(1)
	b.depth.Enter()
	b.Require(b.depth <= maxNesting)
}

// Ascend ends a level of recursion.
func (b *Budget) Ascend() { b.depth.Leave() }

// Require gives up on the program unless it is within a bound.
func (b *Budget) Require(withinBound bool) {
	if !withinBound && b.IsBounded {
		panic(Exhausted{})
	}
}
