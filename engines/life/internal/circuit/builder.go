package circuit

// Wire is a value of a circuit under construction, or its negation.
type Wire int

// The constant wires.
const (
	False Wire = 0
	True  Wire = 1
)

// Not returns the negation of w, which costs no gate.
func (w Wire) Not() Wire { return w ^ 1 }

func (w Wire) value() int    { return int(w >> 1) }
func (w Wire) negated() bool { return w&1 != 0 }

func wireOf(value int) Wire { return Wire(value << 1) }

// Builder builds a circuit. It folds constants and never builds a gate twice,
// so the rule applied to neighbouring cells shares their partial sums.
type Builder struct {
	inputs int
	gates  []Gate
	known  map[Gate]Wire
}

// NewBuilder starts a circuit with that many inputs.
func NewBuilder(inputs int) *Builder {
	return &Builder{inputs: inputs, known: map[Gate]Wire{}}
}

// Input returns input i, counted from 0.
func (b *Builder) Input(i int) Wire { return wireOf(1 + i) }

// Inputs returns all inputs.
func (b *Builder) Inputs() []Wire {
	inputs := make([]Wire, b.inputs)
	for i := range inputs {
		inputs[i] = b.Input(i)
	}
	return inputs
}

// And returns x and y.
func (b *Builder) And(x, y Wire) Wire {
	x, y = min(x, y), max(x, y)
	switch {
	case x == False || x == y.Not():
		return False
	case x == True || x == y:
		return y
	case x.negated() && y.negated():
		return b.gate(Or, x, y).Not()
	case x.negated():
		return b.gate(AndNot, y, x)
	case y.negated():
		return b.gate(AndNot, x, y)
	}
	return b.gate(And, x, y)
}

// Or returns x or y.
func (b *Builder) Or(x, y Wire) Wire { return b.And(x.Not(), y.Not()).Not() }

// Xor returns whether x and y differ.
func (b *Builder) Xor(x, y Wire) Wire {
	x, y = min(x, y), max(x, y)
	negation := (x ^ y) & 1
	switch x.value() {
	case y.value():
		return negation
	case 0:
		return y&^1 | negation
	}
	return b.gate(Xor, x, y) | negation
}

func (b *Builder) gate(op Op, x, y Wire) Wire {
	gate := Gate{op, x.value(), y.value()}
	w, ok := b.known[gate]
	if !ok {
		b.gates = append(b.gates, gate)
		w = wireOf(b.inputs + len(b.gates))
		b.known[gate] = w
	}
	return w
}

// Apply builds a copy of c on the given inputs and returns its outputs.
func (b *Builder) Apply(c *Circuit, inputs ...Wire) []Wire {
	wires := append(append(make([]Wire, 0, c.Values()), False), inputs...)
	for _, gate := range c.Gates {
		x, y := wires[gate.A], wires[gate.B]
		switch gate.Op {
		case And:
			wires = append(wires, b.And(x, y))
		case Or:
			wires = append(wires, b.Or(x, y))
		case Xor:
			wires = append(wires, b.Xor(x, y))
		case AndNot:
			wires = append(wires, b.And(x, y.Not()))
		}
	}
	outputs := make([]Wire, len(c.Outputs))
	for i, value := range c.Outputs {
		outputs[i] = wires[value]
	}
	return outputs
}

// Circuit returns the gates that the outputs depend on, in the order in which
// they were built. Each output must be zero when all inputs are.
func (b *Builder) Circuit(outputs ...Wire) *Circuit {
	first := 1 + b.inputs
	needed := make([]bool, first+len(b.gates))
	for _, w := range outputs {
		if w.negated() {
			panic("circuit: an output is set although no input is")
		}
		needed[w.value()] = true
	}
	for i := len(b.gates) - 1; i >= 0; i-- {
		if needed[first+i] {
			needed[b.gates[i].A], needed[b.gates[i].B] = true, true
		}
	}
	c := &Circuit{Inputs: b.inputs}
	renumbered := make([]int, len(needed))
	for value := range needed {
		if value < first {
			renumbered[value] = value
		} else if gate := b.gates[value-first]; needed[value] {
			renumbered[value] = c.Values()
			c.Gates = append(c.Gates, Gate{gate.Op, renumbered[gate.A], renumbered[gate.B]})
		}
	}
	for _, w := range outputs {
		c.Outputs = append(c.Outputs, renumbered[w.value()])
	}
	return c
}
