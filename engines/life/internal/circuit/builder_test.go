package circuit

import (
	"testing"

	"tickwerk/engines/internal/random"
)

func TestBuilderResolvesNegation(t *testing.T) {
	source, s := random.New(1), NewSynthesiser(1)
	wires := []Wire{False, s.Input(0), s.Input(1), s.Input(2), s.Input(8)}
	for range 500 {
		x, y := wires[source.IntN(len(wires))]^Wire(source.IntN(2)), wires[source.IntN(len(wires))]^Wire(source.IntN(2))
		for op, w := range []Wire{And: s.And(x, y), Or: s.Or(x, y), Xor: s.Xor(x, y)} {
			if s.Truth(w) != s.Truth(x).combine(Op(op), s.Truth(y)) {
				t.Fatalf("gate %d over the wires %d and %d is wrong", op, x, y)
			}
			wires = append(wires, w)
		}
	}
}

func TestCircuitSharesAndPrunesGates(t *testing.T) {
	b := NewBuilder(2)
	x, y := b.Input(0), b.Input(1)
	b.And(x, y)
	if c := b.Circuit(b.Xor(x, y), b.Xor(y.Not(), x.Not())); len(c.Gates) != 1 || c.Outputs[0] != c.Outputs[1] {
		t.Errorf("got %+v, want one gate for both outputs", c)
	}
}
