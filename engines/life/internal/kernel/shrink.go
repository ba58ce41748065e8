package kernel

import (
	"slices"

	"tickwerk/engines/life/internal/circuit"
)

const (
	// A move of circuit.Shrink takes about as long as loading cellsPerMove cells.
	cellsPerMove = 1000
	// Fewer moves than leastMoves find nothing, and mostMoves take about a twentieth of a second.
	leastMoves, mostMoves = 250, 5000
	// Life has leanGates that are not shared, which no search improves on. Each further one is worth some moves.
	leanGates, movesPerGate = 6, 400
)

// Shrink looks for circuits that take fewer gates in a tile, for as long as a grid of so many cells is worth.
// After an error the program is still right.
func (p Program) Shrink(cells int, yield func() error) error {
	if cells/cellsPerMove < leastMoves {
		return nil
	}
	for i, phase := range p.Phases() {
		shared, own := sharedGates(phase)
		moves := min(cells/cellsPerMove, mostMoves, (own-leanGates)*movesPerGate) / len(p.Phases())
		if moves < leastMoves {
			continue
		}
		smaller, err := circuit.Shrink(phase, shared, moves, yield)
		if err != nil {
			return err
		}
		p.Phases()[i] = smaller
	}
	return nil
}

// sharedGates returns which gates also serve the cell above or below, and the number of the others.
func sharedGates(next *circuit.Circuit) (shared []bool, own int) {
	all := circuit.Circuit{Inputs: next.Inputs, Gates: next.Gates}
	for i := range next.Gates {
		all.Outputs = append(all.Outputs, 1+next.Inputs+i)
	}
	b := circuit.NewBuilder(12)
	upper, lower := b.Apply(&all, b.Inputs()[:9]...), b.Apply(&all, b.Inputs()[3:]...)
	for i := range upper {
		if shared = append(shared, slices.Contains(lower, upper[i]) || slices.Contains(upper, lower[i])); !shared[i] {
			own++
		}
	}
	return shared, own
}
