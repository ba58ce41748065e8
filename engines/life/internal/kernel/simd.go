package kernel

import (
	"slices"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
)

// simd calls the emitted module, which has one function for each variant.
type simd struct {
	variants
	layout   Layout
	instance wasm.Instance
}

func (k *simd) Close() { k.instance.Close() }

func (k *simd) Step(memory []byte, step Step) {
	k.instance.Call(k.index(step), memory, uint32(step.From), uint32(step.To), uint32(k.layout.set(step.Due)))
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

// emitter writes the function that steps the due tiles. It takes the offsets of
// the two planes and of the due set.
type emitter struct {
	*wasm.Function
	tile   *tile
	layout Layout
	// corners holds the address of the byte above and left of the tile in each
	// plane, since the offset of a load cannot be negative.
	corners [3]wasm.Local
	locals  map[int]wasm.Local // by value of the circuit
}

// number is code that pushes an I32.
type number func()

func (e *emitter) variable(l wasm.Local) number { return func() { e.Get(l) } }
func (e *emitter) constant(n int) number        { return func() { e.Const(int32(n)) } }

// with returns a combined with b.
func (e *emitter) with(a number, op wasm.Op, b number) number {
	return func() { a(); b(); e.Op(op) }
}

// by returns a combined with a constant.
func (e *emitter) by(a number, op wasm.Op, n int) number { return e.with(a, op, e.constant(n)) }

func (e *emitter) load(op wasm.Op, address number) number {
	return func() { address(); e.Memory(op, 0) }
}

// keep computes a number now, into a new variable.
func (e *emitter) keep(value number) wasm.Local {
	local := e.Local(wasm.I32)
	e.assign(local, value)
	return local
}

func (e *emitter) assign(local wasm.Local, value number) {
	value()
	e.Set(local)
}

// loop visits the due set 32 bits at a time, and each bit that is set.
func (e *emitter) loop() {
	l, base := e.layout, e.variable(wasm.Base)
	woken := e.keep(e.with(e.by(base, wasm.I32Add, l.set(0)+l.set(1)), wasm.I32Sub, e.variable(wasm.C)))
	due := e.keep(e.with(base, wasm.I32Add, e.variable(wasm.C)))
	at := e.keep(e.constant(0))
	e.Loop(func() {
		word := e.keep(e.load(wasm.I32Load, e.with(e.variable(due), wasm.I32Add, e.variable(at))))
		e.Get(word)
		e.If(func() {
			e.Loop(func() {
				lowest := func() { e.Get(word); e.Op(wasm.I32TrailingZeros) }
				e.step(e.keep(e.with(e.by(e.by(e.variable(at), wasm.I32Shl, 3), wasm.I32Sub, 1), wasm.I32Add, lowest)), woken)
				e.assign(word, e.with(e.variable(word), wasm.I32And, e.by(e.variable(word), wasm.I32Sub, 1)))
				e.Get(word)
			})
		})
		e.assign(at, e.by(e.variable(at), wasm.I32Add, 4))
		e.by(e.variable(at), wasm.I32Ne, TileSetSize(l.Tiles))()
	})
	e.Const(0)
}

// step writes the work on one tile.
func (e *emitter) step(tile, woken wasm.Local) {
	l, base, t := e.layout, e.variable(wasm.Base), e.variable(tile)
	entry := e.with(e.by(base, wasm.I32Add, l.Offsets), wasm.I32Add, e.by(t, wasm.I32Shl, 2))
	corner := e.keep(e.with(e.by(base, wasm.I32Sub, l.Stride+1), wasm.I32Add, e.load(wasm.I32Load, entry)))
	for i, start := range [...]number{fromPlane: e.variable(wasm.A), toPlane: e.variable(wasm.B), agePlanes: e.constant(l.Ages)} {
		e.corners[i] = e.keep(e.with(e.variable(corner), wasm.I32Add, start))
	}
	e.gates()
	// As in Layout.Wake, without a division or a branch.
	wrapped := func(distance int) number {
		moved := e.variable(e.keep(e.by(t, wasm.I32Add, distance)))
		return e.with(moved, wasm.I32Add, e.by(e.by(moved, wasm.I32LessSigned, 0), wasm.I32Mul, l.Tiles))
	}
	if changes := e.tile.changes(); len(changes) > 0 {
		e.wake(woken, wrapped(-l.Columns), changes[0])
		e.wake(woken, t, changes[1])
		e.wake(woken, wrapped(l.Columns-l.Tiles), changes[2])
	}
}

// wake writes TileSet.Around for the columns that a value says have changed.
func (e *emitter) wake(set wasm.Local, tile number, value int) {
	quiet := func() {
		e.Get(e.local(value))
		e.Get(e.local(0))
		e.Op(wasm.I8x16Eq)
		e.Op(wasm.I8x16Bitmask)
	}
	t, changed := e.variable(e.keep(tile)), e.variable(e.keep(e.by(quiet, wasm.I32Xor, 1<<TileWidth-1)))
	left, middle := e.by(changed, wasm.I32And, 1), e.by(e.by(changed, wasm.I32Ne, 0), wasm.I32Shl, 1)
	right := e.by(e.by(changed, wasm.I32ShiftRight, TileWidth-1), wasm.I32Shl, 2)
	which := e.with(e.with(e.with(left, wasm.I32Or, middle), wasm.I32Or, right), wasm.I32Shl, e.by(t, wasm.I32And, 7))
	pair := e.variable(e.keep(e.with(e.variable(set), wasm.I32Add, e.by(t, wasm.I32ShiftRight, 3))))
	pair()
	e.with(e.load(wasm.I32Load16, pair), wasm.I32Or, which)()
	e.Memory(wasm.I32Store16, 0)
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
