package timeline

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/worker/internal/life/internal/graph"
)

// mostCheckpoints bounds a line of patterns so small that bytes never do.
const mostCheckpoints = 256

// checkpoint is the board after so many steps, at the generation of its cells.
type checkpoint struct {
	cells *life.Pattern
	steps int
	size  int // of the cells, once it is known; it takes a walk through all of them
}

func (c checkpoint) sized() checkpoint {
	if c.size == 0 {
		c.size = c.cells.Size()
	}
	return c
}

func (c checkpoint) generation() *big.Int { return c.cells.Generation() }

// compare orders checkpoints as a Player meets them.
func (c checkpoint) compare(steps int, generation *big.Int) int {
	return cmp.Or(cmp.Compare(c.steps, steps), c.generation().Cmp(generation))
}

// nearest returns the last checkpoint, or else the start, on the way to a generation after so many steps.
func (l *Line) nearest(steps int, generation *big.Int) checkpoint {
	for _, c := range slices.Backward(l.checkpoints) {
		if c.compare(steps, generation) <= 0 {
			return c
		}
	}
	return checkpoint{cells: l.start.Cells}
}

// Known returns the board at a generation if that takes no computing, or else nil.
func (l *Line) Known(generation *big.Int) *life.Pattern {
	steps := l.upTo(generation)
	if c := l.nearest(steps, generation); c.compare(steps, generation) == 0 {
		return c.cells
	}
	return nil
}

// addCheckpoint puts in a checkpoint, unless the line has it or does not pass through it.
func (l *Line) addCheckpoint(c checkpoint) {
	at := c.generation()
	early := at.Cmp(l.First()) < 0 || c.steps > 0 && at.Cmp(l.steps[c.steps-1].generation) < 0
	late := c.steps < len(l.steps) && at.Cmp(l.steps[c.steps].generation) > 0
	if early || late || l.nearest(c.steps, at).compare(c.steps, at) == 0 {
		return
	}
	i, _ := slices.BinarySearchFunc(l.checkpoints, c, func(a, b checkpoint) int { return a.compare(b.steps, b.generation()) })
	l.checkpoints = slices.Insert(l.checkpoints, i, c.sized())
}

// Checkpoints returns their number.
func (l *Line) Checkpoints() int { return len(l.checkpoints) }

// Trim drops checkpoints until the line fits into a number of bytes. They are
// thinned most where they are far from the present.
func (l *Line) Trim(bytes int, present *big.Int) {
	bytes -= l.start.size + l.EditsSize()
	for _, c := range l.checkpoints {
		bytes -= c.size
	}
	for len(l.checkpoints) > mostCheckpoints || bytes < 0 && len(l.checkpoints) > 0 {
		i := l.leastMissed(present)
		bytes += l.checkpoints[i].size
		l.checkpoints = slices.Delete(l.checkpoints, i, i+1)
	}
}

// leastMissed returns the index of the checkpoint that can best be spared.
func (l *Line) leastMissed(present *big.Int) (index int) {
	const stepCost = 1e-3 // what making an edit again is taken to cost, in whole lines
	along := func(generation *big.Int) float64 { return graph.Share(generation, l.First(), l.last) }
	least, before := math.Inf(1), checkpoint{cells: l.start.Cells}
	for i, c := range l.checkpoints {
		gap := along(c.generation()) - along(before.generation()) + stepCost*float64(c.steps-before.steps)
		if loss := gap / (math.Abs(along(present)-along(c.generation())) + 1e-9); loss < least {
			index, least = i, loss
		}
		before = c
	}
	return index
}
