package kernel

import (
	"slices"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
)

// simd calls the emitted module, which has one function for each variant.
type simd struct {
	variants
	instance wasm.Instance
}

func (k *simd) Close() { k.instance.Close() }

func (k *simd) Step(memory []byte, step Step) {
	k.instance.Call(k.index(step), memory, uint32(step.From), uint32(step.To), uint32(step.Tiles))
}

func emit(all variants, layout Layout) []byte {
	var functions []*wasm.Function
	for _, t := range all {
		e := &emitter{Function: &wasm.Function{}, tile: t, layout: layout, locals: map[int]wasm.Local{}}
		e.loop()
		functions = append(functions, e.Function)
	}
	return wasm.Module(functions...)
}

// emitter writes the function that steps the listed tiles. It takes the two
// planes and the number of tiles.
type emitter struct {
	*wasm.Function
	tile   *tile
	layout Layout
	// corners holds the address of the byte above and left of the tile in each
	// plane, since the offset of a load cannot be negative.
	corners [3]wasm.Local
	locals  map[int]wasm.Local // by value of the circuit
}

func (e *emitter) loop() {
	entry, report, offset := e.Local(wasm.I32), e.Local(wasm.I32), e.Local(wasm.I32)
	ages, remaining := e.Local(wasm.I32), wasm.C
	e.advance(entry, wasm.Base, e.layout.List)
	e.advance(report, wasm.Base, e.layout.Reports)
	e.advance(ages, ages, e.layout.Ages)
	e.advance(wasm.Base, wasm.Base, -e.layout.Stride-1)
	e.Loop(func() {
		e.Get(entry)
		e.Memory(wasm.I32Load, 0)
		e.Get(wasm.Base)
		e.Op(wasm.I32Add)
		e.Set(offset)
		for i, start := range [...]wasm.Local{fromPlane: wasm.A, toPlane: wasm.B, agePlanes: ages} {
			e.corners[i] = e.Local(wasm.I32)
			e.Get(start)
			e.Get(offset)
			e.Op(wasm.I32Add)
			e.Set(e.corners[i])
		}
		e.gates()
		for part, value := range e.tile.changes() {
			e.Get(report)
			e.Get(e.local(value))
			e.Get(e.local(0))
			e.Op(wasm.I8x16Eq)
			e.Op(wasm.I8x16Bitmask)
			e.Memory(wasm.I32Store16, 2*part)
		}
		e.advance(entry, entry, ListEntry)
		e.advance(report, report, ReportEntry)
		e.advance(remaining, remaining, -1)
		e.Get(remaining)
	})
	e.Const(0)
}

// advance writes to = from + by.
func (e *emitter) advance(to, from wasm.Local, by int) {
	e.Get(from)
	e.Const(int32(by))
	e.Op(wasm.I32Add)
	e.Set(to)
}

// gates writes the circuit, loading late and storing early so that few values
// need a register at a time.
func (e *emitter) gates() {
	ops := [...]wasm.Op{circuit.And: wasm.V128And, circuit.Or: wasm.V128Or, circuit.Xor: wasm.V128Xor, circuit.AndNot: wasm.V128AndNot}
	stored := 0
	storeUpTo := func(value int) {
		for ; stored < len(e.tile.stores) && e.tile.Outputs[stored] <= value; stored++ {
			e.store(e.tile.stores[stored], e.tile.Outputs[stored])
		}
	}
	storeUpTo(e.tile.Inputs)
	for i, gate := range e.tile.Gates {
		value, a, b := 1+e.tile.Inputs+i, e.local(gate.A), e.local(gate.B)
		e.Get(a)
		e.Get(b)
		e.Op(ops[gate.Op])
		e.Set(e.local(value))
		storeUpTo(value)
	}
}

// local returns the variable of a value, and loads an input at its first use.
func (e *emitter) local(value int) wasm.Local {
	local, ok := e.locals[value]
	if ok {
		return local
	}
	local = e.Local(wasm.V128)
	e.locals[value] = local
	if value >= 1 && value <= e.tile.Inputs {
		p := e.tile.loads[value-1]
		e.Get(e.corners[p.plane])
		e.Memory(wasm.V128Load, p.offset+e.layout.Stride+1)
		e.Set(local)
	}
	return local
}

func (e *emitter) store(p port, value int) {
	if old := 1 + slices.Index(e.tile.loads, p); e.tile.Uses(old) {
		e.local(old) // before it is overwritten
	}
	local := e.local(value)
	e.Get(e.corners[p.plane])
	e.Get(local)
	e.Memory(wasm.V128Store, p.offset+e.layout.Stride+1)
}
