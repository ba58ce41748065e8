package life

import (
	"iter"
	"math/big"

	"tickwerk/engines/life/internal/pattern"
)

// Pattern is cells in their places, with a rule, a generation and notes. It is
// an immutable value that is cheap to copy; the zero Pattern is empty.
type Pattern struct {
	Name, Author string
	Comments     []string

	cells      pattern.Pattern
	rule       Rule
	generation *big.Int
}

// Rule returns the rule and the grid.
func (p Pattern) Rule() Rule { return p.rule }

// Generation returns the generation that the cells show.
func (p Pattern) Generation() *big.Int {
	if p.generation == nil {
		return new(big.Int)
	}
	return p.generation
}

// Population returns the number of cells that are not dead. Under a History or
// Super rule it counts the live ones, which are those in odd states.
func (p Pattern) Population() *big.Int {
	if p.rule.inner().OddAlive {
		return p.cells.OddPopulation()
	}
	return p.cells.Population()
}

// Bounds returns the smallest rectangle around the cells, or false if there are none.
func (p Pattern) Bounds() (Rect, bool) { return p.cells.Bounds() }

// State returns the state of one cell.
func (p Pattern) State(x, y *big.Int) uint8 { return p.cells.State(x, y) }

// Cells yields the cells that are not dead, in no particular order.
func (p Pattern) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for cell := range p.cells.Cells() {
			if !yield(Cell(cell)) {
				return
			}
		}
	}
}

// Raster draws a view into its Width*Height samples.
func (p Pattern) Raster(v View, samples []byte) { raster(v, samples, p.cells.Raster) }

// Equal reports whether both patterns have the same cells in the same places.
func (p Pattern) Equal(q Pattern) bool { return p.cells.Equal(q.cells) }

// Size returns about how many bytes the cells take. Patterns may share them.
func (p Pattern) Size() int { return p.cells.Size() }

// WithRule returns the cells under another rule. Those in a state that it lacks
// take its last state, except that trails and marks go when History does.
func (p Pattern) WithRule(r Rule) Pattern {
	p.rule, p.cells = r, converted(p.cells, p.rule, r)
	return p
}

// WithGeneration returns the same cells as another generation, of 0 or more.
func (p Pattern) WithGeneration(generation *big.Int) Pattern {
	p.generation = generation
	return p
}

// Moved returns the pattern shifted right by dx and down by dy.
func (p Pattern) Moved(dx, dy *big.Int) Pattern {
	p.cells = p.cells.Moved(dx, dy)
	return p
}

// Centred returns the pattern with the middle of its bounds at (0, 0), which is the middle of any grid.
func (p Pattern) Centred() Pattern {
	bounds, ok := p.Bounds()
	if !ok {
		return p
	}
	return p.Moved(toCentre(bounds.X, bounds.Width), toCentre(bounds.Y, bounds.Height))
}

// toCentre returns the shift that moves the start of a length to -(length/2).
func toCentre(start, length *big.Int) *big.Int {
	shift := new(big.Int).Rsh(length, 1)
	return shift.Neg(shift.Add(shift, start))
}

// Erased returns the cells outside a rectangle.
func (p Pattern) Erased(r Rect) Pattern {
	p.cells = p.cells.Erase(r)
	return p
}

// Overlaid returns the pattern with the cells of another on top, in the states of its own rule.
func (p Pattern) Overlaid(top Pattern) Pattern {
	p.cells = p.cells.Overlay(converted(top.cells, top.rule, p.rule))
	return p
}

// Crop returns the cells inside a rectangle.
func (p Pattern) Crop(r Rect) Pattern {
	p.cells = p.cells.Crop(r)
	return p
}
