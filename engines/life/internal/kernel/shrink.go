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

// shrunk returns a circuit for the same rule that takes fewer gates in a tile, if a grid of so many cells is worth the search.
func shrunk(next *circuit.Circuit, cells int) *circuit.Circuit {
	shared, own := sharedGates(next)
	moves := min(cells/cellsPerMove, mostMoves, (own-leanGates)*movesPerGate)
	if moves < leastMoves {
		return next
	}
	return circuit.Shrink(next, shared, moves)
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
