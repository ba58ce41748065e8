package rule

import (
	"slices"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/circuit"
)

// counting is an automaton whose next state follows from the centre and the number of signalling neighbours.
type counting struct {
	Automaton
	tree   *Tree
	states int
}

func (a counting) Traits() Traits { return Traits{States: a.states, Reach: 1} }
func (a counting) Tree() *Tree    { return a.tree }

// newCounting makes one up in which the given states add these amounts to the count, and only state 0 heeds it.
func newCounting(s *random.Source, states int, adds map[uint8]int) counting {
	order := [][]int{{4, 1, 5, 7, 3}, {0, 1, 2, 3, 5, 6, 7, 8, 4}}[s.IntN(2)]
	born, follows, counts := uint8(1+s.IntN(states-1)), make([]uint8, states), 0b10|s.IntN(128)<<2
	for state := range follows {
		follows[state] = uint8(s.IntN(states))
	}
	return counting{states: states, tree: GrowTree(states, order, [2]int{}, func(seen [2]int, depth int, state uint8) [2]int {
		if order[depth] == CentreIndex {
			return [2]int{int(state), seen[1]}
		}
		return [2]int{seen[0], seen[1] + adds[state]}
	}, func(seen [2]int) uint8 {
		if seen[0] == 0 {
			return born * uint8(counts>>seen[1]&1)
		}
		return follows[seen[0]]
	})}
}

func TestWiringOfTreeGivesWhatTheTreeDoes(t *testing.T) {
	for seed := range uint64(30) {
		s := random.New(seed)
		states := 2 + s.IntN(mostWiredStates-1)
		a := newCounting(s, states, map[uint8]int{uint8(1 + s.IntN(states-1)): 1, uint8(1 + s.IntN(states-1)): 1})
		wiring, planes := WiringOfTree(a), a.Traits().Planes()
		run := func(c *circuit.Circuit, signals []uint64, state uint8) (result uint8) {
			values := make([]uint64, c.Values())
			for plane := range planes {
				values[1+len(signals)+plane] = uint64(state >> plane & 1)
			}
			copy(values[1:], signals)
			c.Run(values, 1)
			for _, output := range slices.Backward(c.Outputs) {
				result = result<<1 | uint8(values[output])
			}
			return result
		}
		w, signals := Window{Cells: make([]uint8, 9), Centre: CentreIndex, Stride: 3}, make([]uint64, 9)
		for range 2000 {
			cell := s.IntN(9)
			w.Cells[cell] = uint8(s.IntN(2) * s.IntN(states))
			signals[cell] = uint64(run(wiring.Signals, nil, w.Cells[cell]))
			if got := run(wiring.Phases[0], signals, w.At(0, 0)); got != a.tree.Next(w) {
				t.Fatalf("seed %d: on %v the circuits give %d, and the tree %d", seed, w.Cells, got, a.tree.Next(w))
			}
		}
	}
}

func TestATreeWhoseNeighboursDifferInThreeWaysHasNoWiring(t *testing.T) {
	if WiringOfTree(newCounting(random.New(1), 3, map[uint8]int{1: 1, 2: 2})) != nil {
		t.Error("it has one")
	}
}
