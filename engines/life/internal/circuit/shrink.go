package circuit

import (
	"math/bits"
	"slices"

	"tickwerk/engines/internal/random"
)

// Shrink looks for a smaller circuit with the same nine inputs and one output, for so many
// moves of some microseconds each. The result depends on nothing but the arguments.
// The gates for which fixed is set count as free, and may read only inputs and each other.
//
// A move picks a gate and finds the inputs for which the output depends on it. It
// then replaces the gate by any other wire, gate or pair of gates that agrees with
// it for those. Most moves save nothing, but they walk among circuits of about
// the same size, and now and then a gate is left that nothing reads.
func Shrink(c *Circuit, fixed []bool, moves int, yield func() error) (*Circuit, error) {
	const movesPerYield = 64
	s := newShrinker(c, fixed)
	best, bestOutput := slices.Clone(s.nodes), s.output
	for i := 0; i < moves && len(s.nodes) > s.first; i++ {
		if i%movesPerYield == 0 {
			if err := yield(); err != nil {
				return nil, err
			}
		}
		s.move(len(s.nodes) < len(best)+slack && s.random.IntN(growEvery) == 0)
		if len(s.nodes) < len(best) {
			best, bestOutput = append(best[:0], s.nodes...), s.output
		}
	}
	b := NewBuilder(c.Inputs)
	wires := append([]Wire{False}, b.Inputs()...)
	rebuilt := func(w Wire) Wire { return wires[w.value()] ^ w&1 }
	for _, n := range best[len(wires):] {
		if n.xor {
			wires = append(wires, b.Xor(rebuilt(n.a), rebuilt(n.b)))
		} else {
			wires = append(wires, b.And(rebuilt(n.a), rebuilt(n.b)))
		}
	}
	return b.Circuit(rebuilt(bestOutput)), nil
}

// One move in growEvery tries to add a gate, unless the circuit has slack more than the best.
const (
	growEvery = 4
	slack     = 6
)

// node is a value of the circuit that is being shrunk. A gate is an And or an Xor
// of two wires, whose negations cost nothing once a Builder has resolved them.
type node struct {
	xor  bool
	a, b Wire
	// stale is set while the truth is to be computed again.
	stale bool
	truth Truth
}

type shrinker struct {
	// In nodes each gate follows its inputs. Of those that may change, it holds only what the output needs.
	nodes, spare []node
	// first is the first gate that may change. Before it come the constant, the inputs and the fixed gates.
	first  int
	output Wire
	random *random.Source

	// The others are room for a move. Usable holds the values that do not depend on its gate.
	usable     []int
	flipped    []Truth
	renamed    []Wire
	hashes     []uint64
	containing []Wire
}

func newShrinker(c *Circuit, fixed []bool) *shrinker {
	s := &shrinker{nodes: make([]node, 1+c.Inputs), random: random.New(1)}
	wires := make([]Wire, c.Values())
	for i := range c.Inputs {
		s.nodes[1+i].truth = Tabulate(func(inputs uint) bool { return inputs>>i&1 != 0 })
		wires[1+i] = wireOf(1 + i)
	}
	for _, wanted := range [...]bool{true, false} {
		s.first = len(s.nodes)
		for i, gate := range c.Gates {
			switch a, b, w := wires[gate.A], wires[gate.B], &wires[1+c.Inputs+i]; {
			case fixed[i] != wanted:
			case gate.Op == Or:
				*w = s.add(false, a.Not(), b.Not()).Not()
			case gate.Op == AndNot:
				*w = s.add(false, a, b.Not())
			default:
				*w = s.add(gate.Op == Xor, a, b)
			}
		}
	}
	s.output = wires[c.Outputs[0]]
	return s
}

// mask returns what turns the truth of a wire's value into that of the wire.
func (w Wire) mask() uint64 { return -uint64(w & 1) }

func (n *node) compute(into, a, b *Truth) {
	notA, notB := n.a.mask(), n.b.mask()
	if n.xor {
		for i := range into {
			into[i] = a[i] ^ b[i] ^ notA ^ notB
		}
		return
	}
	for i := range into {
		into[i] = (a[i] ^ notA) & (b[i] ^ notB)
	}
}

func (s *shrinker) truth(w Wire) *Truth { return &s.nodes[w.value()].truth }

func (s *shrinker) add(xor bool, a, b Wire) Wire {
	n := node{xor: xor, a: a, b: b}
	n.compute(&n.truth, s.truth(a), s.truth(b))
	s.nodes = append(s.nodes, n)
	return wireOf(len(s.nodes) - 1)
}

// move replaces one gate, if it can: by one gate, or with grow by two.
func (s *shrinker) move(grow bool) {
	gate := s.first + s.random.IntN(len(s.nodes)-s.first)
	target, care := s.nodes[gate].truth, s.care(gate)
	w, found := s.findWire(&target, &care)
	if !found && grow {
		w, found = s.findTwoGates(target, care)
	} else if !found {
		w, found = s.findGate(&target, &care)
	}
	if found {
		s.replace(gate, w)
	}
}

// care returns the inputs for which negating a gate changes the output.
// It marks the gates that depend on that one as stale, and notes the others as usable.
func (s *shrinker) care(gate int) Truth {
	s.flipped, s.usable = slices.Grow(s.flipped[:0], len(s.nodes))[:len(s.nodes)], s.usable[:0]
	now := func(w Wire) *Truth {
		if s.nodes[w.value()].stale {
			return &s.flipped[w.value()]
		}
		return s.truth(w)
	}
	for value := 1; value < len(s.nodes); value++ {
		n := &s.nodes[value]
		switch n.stale = value == gate || value > gate && (s.nodes[n.a.value()].stale || s.nodes[n.b.value()].stale); {
		case value == gate:
			for i, word := range &n.truth {
				s.flipped[gate][i] = ^word
			}
		case n.stale:
			n.compute(&s.flipped[value], now(n.a), now(n.b))
		default:
			s.usable = append(s.usable, value)
		}
	}
	return s.truth(s.output).combine(Xor, *now(s.output))
}

// replace makes all that read a gate read a wire instead, drops what the output no longer needs, and restores the order.
func (s *shrinker) replace(gate int, by Wire) {
	s.renamed = slices.Grow(s.renamed[:0], len(s.nodes))[:len(s.nodes)]
	clear(s.renamed)
	old := s.nodes
	s.nodes = append(s.spare[:0], old[:s.first]...)
	var visit func(w Wire) Wire
	visit = func(w Wire) Wire {
		value := w.value()
		switch {
		case value < s.first:
			return w
		case value == gate:
			return visit(by) ^ w&1
		case s.renamed[value] == 0:
			a, b := visit(old[value].a), visit(old[value].b)
			s.nodes = append(s.nodes, old[value])
			n := &s.nodes[len(s.nodes)-1]
			if n.a, n.b = a, b; n.stale {
				n.compute(&n.truth, s.truth(a), s.truth(b))
			}
			s.renamed[value] = wireOf(len(s.nodes) - 1)
		}
		return s.renamed[value] ^ w&1
	}
	s.output, s.spare = visit(s.output), old
}

// hash is such that the Xor of two functions has the Xor of their hashes.
func (t *Truth) hash(care *Truth) uint64 {
	word := func(i int) uint64 { return bits.RotateLeft64(t[i]&care[i], 11*i) }
	return word(0) ^ word(1) ^ word(2) ^ word(3) ^ word(4) ^ word(5) ^ word(6) ^ word(7)
}
