package circuit

import "tickwerk/engines/internal/wasm"

// Emitter writes a circuit as SIMD instructions. It computes an input where that
// is first needed, which keeps few vectors alive at a time.
type Emitter struct {
	code    wasm.Code
	circuit *Circuit
	inputs  []wasm.Value
	values  []wasm.Value
}

// Emitter starts writing the circuit, on inputs that are vectors.
func (c *Circuit) Emitter(code wasm.Code, inputs []wasm.Value) *Emitter {
	e := &Emitter{code, c, inputs, make([]wasm.Value, 1+c.Inputs, c.Values())}
	e.values[0] = code.Var(code.Local(wasm.V128))
	return e
}

// Value returns a value of the circuit, and first writes the gates up to it that are not written yet.
func (e *Emitter) Value(index int) wasm.Value {
	ops := [...]wasm.Op{And: wasm.V128And, Or: wasm.V128Or, Xor: wasm.V128Xor, AndNot: wasm.V128AndNot}
	for len(e.values) <= index {
		gate := e.circuit.Gates[len(e.values)-1-e.circuit.Inputs]
		next := e.code.Let(wasm.V128, e.code.Apply(ops[gate.Op], e.Value(gate.A), e.Value(gate.B)))
		e.values = append(e.values, next)
	}
	if e.values[index] == nil {
		e.values[index] = e.code.Let(wasm.V128, e.inputs[index-1])
	}
	return e.values[index]
}

// Outputs writes all that is left, and returns the outputs.
func (e *Emitter) Outputs() []wasm.Value {
	outputs := make([]wasm.Value, len(e.circuit.Outputs))
	for i, index := range e.circuit.Outputs {
		outputs[i] = e.Value(index)
	}
	return outputs
}
