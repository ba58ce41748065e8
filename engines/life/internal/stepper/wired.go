package stepper

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/rule"
)

const vectorBytes = 16

// wired runs an automaton's circuits in a module, on two vectors of cells at a time. One comes from the
// upper half of a block and one from the lower, and they share each byte with four bits a state.
type wired struct {
	buffers
	// memory is the input and then the output.
	memory []byte
	module wasm.Instance
	phases int
}

// newWired fails if the browser refuses the module.
func newWired(w *rule.Wiring, side int, linker wasm.Linker) (*wired, error) {
	stride := side + vectorBytes
	size := stride * (side + 2)
	s := &wired{memory: make([]byte, 2*size), phases: len(w.Phases)}
	s.buffers = buffers{s.memory[:size], s.memory[size:], stride}
	var functions []*wasm.Function
	for phase := range w.Phases {
		functions = append(functions, s.emit(w, phase))
	}
	var err error
	s.module, err = linker.Link(wasm.Module(functions...))
	return s, err
}

func (s *wired) Close() { s.module.Close() }

func (s *wired) Step(width, height int, at rule.Parity, _ func() error) ([]uint8, int, error) {
	phase := 0
	if at.OddGeneration {
		phase = s.phases - 1
	}
	s.module.Call(phase, s.memory, uint32(width), uint32((height+1)/2*s.stride), 0)
	return s.output, s.stride, nil
}

// emit writes Step as a function of the width and of half the height in bytes. It goes
// down a column of vectors, and keeps the signals of the two rows above.
func (s *wired) emit(w *rule.Wiring, phase int) *wasm.Function {
	c := wasm.NewCode()
	base, width, height := c.Var(wasm.Base), c.Var(wasm.A), c.Var(wasm.B)
	// The bits of a state come with rubbish above them, which no gate carries downwards.
	state := func(at wasm.Value, offset int) (bits []wasm.Value) {
		lower := c.Load(wasm.V128Load, c.Apply(wasm.I32Add, at, height), offset)
		cells := c.Let(wasm.V128, c.Apply(wasm.V128Or, c.Load(wasm.V128Load, at, offset), c.By(wasm.I16x8ShiftLeft, lower, 4)))
		for plane := range w.Signals.Inputs {
			bits = append(bits, c.By(wasm.I16x8ShiftRight, cells, plane))
		}
		return bits
	}
	nines := make([][9]wasm.Local, len(w.Signals.Outputs))
	readRow := func(at wasm.Value, row int) {
		for column := range 3 {
			for i, signal := range w.Signals.Emitter(c, state(at, row*s.stride+column)).Outputs() {
				nines[i][3*row+column] = c.Declare(wasm.V128, signal)
			}
		}
	}
	lowest := c.Let(wasm.V128, c.Apply(wasm.I8x16.Splat, c.Number(0x11)))
	lowHalf := c.Let(wasm.V128, c.Apply(wasm.I8x16.Splat, c.Number(0x0f)))
	c.For(base, c.Let(wasm.I32, c.Apply(wasm.I32Add, base, width)), vectorBytes, func(top wasm.Value) {
		readRow(top, 0)
		readRow(top, 1)
		c.For(top, c.Let(wasm.I32, c.Apply(wasm.I32Add, top, height)), s.stride, func(at wasm.Value) {
			readRow(at, 2)
			var inputs []wasm.Value
			for _, nine := range nines {
				for _, signal := range nine {
					inputs = append(inputs, c.Var(signal))
				}
			}
			var next []wasm.Value
			for plane, bit := range w.Phases[phase].Emitter(c, append(inputs, state(at, s.stride+1)...)).Outputs() {
				next = append(next, c.By(wasm.I16x8ShiftLeft, c.Apply(wasm.V128And, bit, lowest), plane))
			}
			cells := c.Let(wasm.V128, c.Apply(wasm.V128Or, c.Var(c.Local(wasm.V128)), next...))
			c.Store(wasm.V128Store, at, len(s.input), c.Apply(wasm.V128And, cells, lowHalf))
			c.Store(wasm.V128Store, c.Apply(wasm.I32Add, at, height), len(s.input), c.Apply(wasm.V128And, c.By(wasm.I16x8ShiftRight, cells, 4), lowHalf))
			for _, nine := range nines {
				for i, below := range nine[3:] {
					c.Assign(nine[i], c.Var(below))
				}
			}
		})
	})
	c.Const(0)
	return c.Function
}
