package stepper

import (
	"bytes"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/wasm/wasmtest"
	"tickwerk/engines/life/internal/rule"
)

// The numbers of states make stages of every length, from all five cells in one to a stage for each of nine.
func TestTheEmittedWalkAgreesWithTheTree(t *testing.T) {
	const side = 24
	linker, s := wasmtest.Linker(t), random.New(1)
	for _, states := range []int{2, 3, 9, 10, 29, 41, 255, 256} {
		for _, order := range [][]int{{4, 1, 5, 7, 3}, {0, 2, 6, 8, 1, 3, 5, 7, 4}} {
			tree := rule.GrowTree(states, order, 0, func(sum, depth int, state uint8) int {
				return (3*sum + int(state)*(depth+1)) % 61
			}, func(sum int) uint8 { return uint8(17 * sum % states) })
			emitted, plain := newWalker(tree, states, side, linker), newWalker(tree, states, side, nil)
			for i := range emitted.input {
				emitted.input[i] = uint8(s.IntN(states))
			}
			copy(plain.input, emitted.input)
			got, _, _ := emitted.Step(side, side, rule.Parity{}, nil)
			if want, _, _ := plain.Step(side, side, rule.Parity{}, nil); emitted.module == nil || !bytes.Equal(got, want) {
				t.Errorf("the walk differs with %d states and %d cells", states, len(order))
			}
			emitted.Close()
		}
	}
}
