// Package circuit holds Boolean circuits, the form in which a rule is applied
// to many cells at once: each bit of a machine word is another cell.
//
// A Circuit has four kinds of gate, each one instruction in SIMD128, and no
// negation. It can therefore express exactly the functions that turn all-zero
// inputs into zero, which every rule does once B0 is folded away. A Builder
// offers negation all the same and resolves it while it builds.
package circuit

import "slices"

// Op is what a gate computes.
type Op uint8

// The kinds of gate.
const (
	And Op = iota
	Or
	Xor
	AndNot // A and not B
)

// Gate combines two earlier values.
type Gate struct {
	Op   Op
	A, B int
}

// Circuit is a straight-line program. Value 0 is the constant zero, values 1 to
// Inputs are the inputs, and each gate adds the next value.
type Circuit struct {
	Inputs  int
	Gates   []Gate
	Outputs []int
}

// Values returns how many values the circuit has.
func (c *Circuit) Values() int { return 1 + c.Inputs + len(c.Gates) }

// Uses reports whether any gate or output reads the value.
func (c *Circuit) Uses(value int) bool {
	return slices.Contains(c.Outputs, value) ||
		slices.ContainsFunc(c.Gates, func(g Gate) bool { return g.A == value || g.B == value })
}

// Run computes all gates. Value v is values[v*lanes:][:lanes]; the caller fills
// in the inputs and leaves value 0 zero. Many lanes spread the cost of
// interpreting a gate.
func (c *Circuit) Run(values []uint64, lanes int) {
	for i, gate := range c.Gates {
		out := values[(1+c.Inputs+i)*lanes:][:lanes]
		a, b := values[gate.A*lanes:][:len(out)], values[gate.B*lanes:][:len(out)]
		switch gate.Op {
		case And:
			for j := range out {
				out[j] = a[j] & b[j]
			}
		case Or:
			for j := range out {
				out[j] = a[j] | b[j]
			}
		case Xor:
			for j := range out {
				out[j] = a[j] ^ b[j]
			}
		case AndNot:
			for j := range out {
				out[j] = a[j] &^ b[j]
			}
		}
	}
}
