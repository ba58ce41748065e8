package kernel

import (
	"slices"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/stitch"
)

// simd calls the emitted module, which has one function for each variant and then one that sews.
type simd struct {
	variants
	layout   Layout
	instance wasm.Instance
}

func (k *simd) Close() { k.instance.Close() }

func (k *simd) Step(memory []byte, step Step) {
	k.instance.Call(k.index(step), memory, uint32(step.From), uint32(step.To), uint32(k.layout.set(step.Due)))
}

func (k *simd) Sew(memory []byte, plane, start, end int) {
	if start < end {
		k.instance.Call(len(k.variants), memory, uint32(plane), uint32(start), uint32(end))
	}
}

func emit(all variants, layout Layout) []byte {
	var functions []*wasm.Function
	for _, t := range all {
		e := emitter{wasm.NewCode(), t, layout}
		e.loop()
		functions = append(functions, e.Function)
	}
	sew := wasm.NewCode()
	stitch.Emit(sew, nil)
	return wasm.Module(append(functions, sew.Function)...)
}

// emitter writes the function that steps the due tiles. It takes the offsets of
// the two planes and of the due set.
type emitter struct {
	wasm.Code
	tile   *tile
	layout Layout
}

// loop visits the due set 32 bits at a time, and each bit that is set.
func (e emitter) loop() {
	l, base := e.layout, e.Var(wasm.Base)
	woken := e.Let(wasm.I32, e.Apply(wasm.I32Sub, e.By(wasm.I32Add, base, l.set(0)+l.set(1)), e.Var(wasm.C)))
	due := e.Let(wasm.I32, e.Apply(wasm.I32Add, base, e.Var(wasm.C)))
	e.For(e.Number(0), e.Number(TileSetSize(l.Tiles)), 4, func(at wasm.Value) {
		e.ForBits(e.Load(wasm.I32Load, e.Apply(wasm.I32Add, due, at), 0), func(bit wasm.Value) {
			e.step(e.Let(wasm.I32, e.Apply(wasm.I32Add, e.By(wasm.I32Shl, at, 3), bit, e.Number(-1))), woken)
		})
	})
	e.Const(0)
}

// cells writes the next generation of the tile at an offset of the planes, and returns the gates for what else is wanted of it.
func (e emitter) cells(offset wasm.Value) *circuit.Emitter {
	l, base := e.layout, e.Var(wasm.Base)
	// Ports count from the byte above and left of the tile, since the offset of a load cannot be negative.
	margin := l.Stride + 1
	corner := e.Let(wasm.I32, e.Apply(wasm.I32Add, base, e.Number(-margin), offset))
	corners := [...]wasm.Value{fromPlane: e.Var(wasm.A), toPlane: e.Var(wasm.B), agePlanes: e.Number(l.Ages)}
	for i, start := range corners {
		corners[i] = e.Let(wasm.I32, e.Apply(wasm.I32Add, corner, start))
	}
	inputs := make([]wasm.Value, len(e.tile.loads))
	for i, p := range e.tile.loads {
		inputs[i] = e.Load(wasm.V128Load, corners[p.plane], p.offset+margin)
	}
	gates := e.tile.Emitter(e.Code, inputs)
	for i, p := range e.tile.stores {
		cells := gates.Value(e.tile.Outputs[i])
		if old := 1 + slices.Index(e.tile.loads, p); e.tile.Uses(old) {
			gates.Value(old) // before it is overwritten
		}
		e.Store(wasm.V128Store, corners[p.plane], p.offset+margin, cells)
	}
	return gates
}

// step writes the work on one tile.
func (e emitter) step(t, woken wasm.Value) {
	l := e.layout
	gates := e.cells(e.Load(wasm.I32Load, e.Apply(wasm.I32Add, e.Var(wasm.Base), e.By(wasm.I32Shl, t, 2)), l.Offsets))
	// As in Layout.Wake, without a division or a branch.
	wrapped := func(distance int) wasm.Value {
		moved := e.Let(wasm.I32, e.By(wasm.I32Add, t, distance))
		return e.Let(wasm.I32, e.Apply(wasm.I32Add, moved, e.By(wasm.I32Mul, e.By(wasm.I32LessSigned, moved, 0), l.Tiles)))
	}
	if changes := e.tile.changes(); len(changes) > 0 {
		e.wake(woken, wrapped(-l.Columns), gates.Value(changes[0]))
		e.wake(woken, t, gates.Value(changes[1]))
		e.wake(woken, wrapped(l.Columns-l.Tiles), gates.Value(changes[2]))
	}
}

// wake writes TileSet.Around for the columns that a vector says have changed.
func (e emitter) wake(set, t, changes wasm.Value) {
	quiet := e.Apply(wasm.I8x16Bitmask, e.Apply(wasm.I8x16.Eq, changes, e.Var(e.Local(wasm.V128))))
	changed := e.Let(wasm.I32, e.By(wasm.I32Xor, quiet, 1<<TileWidth-1))
	left, middle := e.By(wasm.I32And, changed, 1), e.By(wasm.I32Shl, e.By(wasm.I32Ne, changed, 0), 1)
	right := e.By(wasm.I32Shl, e.By(wasm.I32ShiftRight, changed, TileWidth-1), 2)
	which := e.Apply(wasm.I32Shl, e.Apply(wasm.I32Or, left, middle, right), e.By(wasm.I32And, t, 7))
	pair := e.Let(wasm.I32, e.Apply(wasm.I32Add, set, e.By(wasm.I32ShiftRight, t, 3)))
	e.Store(wasm.I32Store16, pair, 0, e.Apply(wasm.I32Or, e.Load(wasm.I32Load16, pair, 0), which))
}
