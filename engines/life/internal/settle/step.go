package settle

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
)

// toward is 1 for the side from which the even plane is read, right and below, and -1 for the odd one.
func toward(parity int) int { return 1 - 2*parity }

// step is one generation in plain Go.
func (f *field) step(parity int) {
	next := f.phases[parity]
	if f.values == nil {
		f.values = make([]uint64, tileHeight*max(f.phases[0].Values(), f.phases[1].Values()))
	}
	f.drain(parity, func(tile int) {
		f.push(stepped, tile)
		for row := range tileHeight + 2 {
			// The rows and columns that are read begin two before the tile in an odd generation.
			y := row - 2*parity + tileHeight
			left := tile + (y/tileHeight-1)*columns - parity
			cells := (uint64(f.word(rowAt(left+1, parity, y%tileHeight)))<<tileWidth | uint64(f.word(rowAt(left, parity, y%tileHeight)))) >>
				((tileWidth - 2) * parity)
			for above := max(0, row-tileHeight+1); above <= min(row, 2); above++ {
				for column := range 3 {
					f.values[(1+3*above+column)*tileHeight+row-above] = cells >> column
				}
			}
		}
		next.Run(f.values, tileHeight)
		for row, cells := range f.values[next.Outputs[0]*tileHeight:][:tileHeight] {
			at := rowAt(tile, 1-parity, row)
			changed := f.word(at) ^ uint32(cells)
			if changed == 0 {
				continue
			}
			f.setWord(at, uint32(cells))
			atSide, atEnd := changed>>(tileWidth-2) != 0, row >= tileHeight-2
			if parity == 1 {
				atSide, atEnd = changed&3 != 0, row < 2
			}
			for i, wakes := range [...]bool{true, atSide, atEnd, atSide && atEnd} {
				if wakes {
					f.push(1-parity, tile+toward(parity)*(i/2*columns+i%2))
				}
			}
		}
	})
}

// pairsFunction runs a number of pairs of generations. The functions 0 and 1 run
// one generation of that parity. All return the number of tiles that they stepped.
const pairsFunction = 2

func emit(phases [2]*circuit.Circuit) []byte {
	c := wasm.NewCode()
	work := c.Declare(wasm.I32, c.Number(0))
	c.For(c.Number(0), c.Var(wasm.A), 1, func(wasm.Value) {
		c.Assign(work, c.Apply(wasm.I32Add, c.Var(work), c.Invoke(0, c.Var(wasm.Base)), c.Invoke(1, c.Var(wasm.Base))))
	})
	c.Get(work)
	return wasm.Module(emitStep(phases[0], 0), emitStep(phases[1], 1), c.Function)
}

// emitter writes the SIMD form of field.step.
type emitter struct {
	wasm.Code
	parity int
	// ends holds the address at which each list goes on, less the list's own offset.
	ends [listCount]wasm.Local
}

func emitStep(next *circuit.Circuit, parity int) *wasm.Function {
	e := emitter{Code: wasm.NewCode(), parity: parity}
	base := e.Var(wasm.Base)
	for list := range e.ends {
		e.ends[list] = e.Declare(wasm.I32, e.Apply(wasm.I32Add, base, e.Load(wasm.I32Load, base, lengthsAt+4*list)))
	}
	length := func(list int) wasm.Value { return e.Apply(wasm.I32Sub, e.Var(e.ends[list]), base) }
	e.When(length(parity), func() {
		e.For(base, e.Var(e.ends[parity]), 4, func(at wasm.Value) {
			e.stepTile(next, e.Let(wasm.I32, e.Load(wasm.I32Load, at, listsAt+parity*listSize)))
		})
	})
	for list := range e.ends {
		e.Store(wasm.I32Store, base, lengthsAt+4*list, length(list))
	}
	e.Store(wasm.I32Store, base, lengthsAt+4*parity, e.Number(0))
	e.By(wasm.I32ShiftRight, length(parity), 2)()
	return e.Function
}

// stepTile takes an entry of a list.
func (e *emitter) stepTile(next *circuit.Circuit, entry wasm.Value) {
	flags := e.Let(wasm.I32, e.Apply(wasm.I32Add, e.Var(wasm.Base), entry))
	e.Store(wasm.I32Store8, flags, flagsAt+e.parity, e.Number(0))
	e.push(stepped, entry, flags, 0, e.Number(1))

	// The offset of a load cannot be negative, so addresses count from the tile above and left.
	const own = (columns + 1) * tileSize
	corner := e.Let(wasm.I32, e.Apply(wasm.I32Add, e.Var(wasm.Base), e.By(wasm.I32Mul, entry, tileSize/4), e.Number(-own)))
	load := func(tile, parity, vector int) wasm.Value {
		return e.Load(wasm.V128Load, corner, own+rowAt(tile, parity, vector))
	}
	var changes [4]wasm.Value
	for vector, cells := range e.apply(next, e.neighbours(load)) {
		changes[vector] = e.Let(wasm.V128, e.Apply(wasm.V128Xor, cells, load(0, 1-e.parity, vector)))
		e.Store(wasm.V128Store, corner, own+rowAt(0, 1-e.parity, vector), cells)
	}

	// The two rows at the end that matters are one lane of two vectors.
	ending, others, lane, toSide := changes[2:], changes[:2], 3, wasm.I32x4ShiftRight
	if e.parity == 1 {
		ending, others, lane, toSide = others, ending, 0, wasm.I32x4ShiftLeft
	}
	both := e.Let(wasm.V128, e.Apply(wasm.V128Or, ending[0], ending[1]))
	anywhere := e.Let(wasm.V128, e.Apply(wasm.V128Or, both, others...))
	atEnd := e.Let(wasm.V128, e.Lanes(both, both, 4, lane, lane, lane, lane))
	for i, changed := range [...]wasm.Value{anywhere, e.By(toSide, anywhere, tileWidth-2), atEnd, e.By(toSide, atEnd, tileWidth-2)} {
		e.push(1-e.parity, entry, flags, toward(e.parity)*(i/2*columns+i%2), e.Let(wasm.I32, e.Apply(wasm.V128AnyTrue, changed)))
	}
}

// neighbours returns for six vectors of rows the cells to the west, in the middle and to the east.
func (e *emitter) neighbours(load func(tile, parity, vector int) wasm.Value) (cells []wasm.Value) {
	for i := range 6 {
		rowsOf := func(tile int) wasm.Value {
			switch vector := i - 2*e.parity; {
			case vector < 0:
				return e.Let(wasm.V128, e.Lanes(load(tile-columns, e.parity, vector+4), load(tile, e.parity, vector+4), 4, 3, 4, 5, 6))
			case vector > 3:
				return e.Let(wasm.V128, e.Lanes(load(tile, e.parity, vector-4), load(tile+columns, e.parity, vector-4), 4, 1, 2, 3, 4))
			default:
				return e.Let(wasm.V128, load(tile, e.parity, vector))
			}
		}
		left, right := rowsOf(-e.parity), rowsOf(1-e.parity)
		for column := range 3 {
			switch shift := column + (tileWidth-2)*e.parity; shift {
			case 0:
				cells = append(cells, left)
			case tileWidth:
				cells = append(cells, right)
			default:
				joined := e.Apply(wasm.V128Or, e.By(wasm.I32x4ShiftRight, left, shift), e.By(wasm.I32x4ShiftLeft, right, tileWidth-shift))
				cells = append(cells, e.Let(wasm.V128, joined))
			}
		}
	}
	return cells
}

// apply runs the rule's circuit on four vectors of rows, which share the sums of the rows between them.
func (e *emitter) apply(next *circuit.Circuit, cells []wasm.Value) (results []wasm.Value) {
	b := circuit.NewBuilder(len(cells))
	var inputs, outputs []circuit.Wire
	for i := range cells {
		inputs = append(inputs, b.Input(i))
	}
	for vector := range 4 {
		outputs = append(outputs, b.Apply(next, inputs[3*vector:][:9]...)[0])
	}
	unrolled := b.Circuit(outputs...)
	ops := [...]wasm.Op{circuit.And: wasm.V128And, circuit.Or: wasm.V128Or, circuit.Xor: wasm.V128Xor, circuit.AndNot: wasm.V128AndNot}
	values := append([]wasm.Value{e.Apply(wasm.I32x4.Splat, e.Number(0))}, cells...)
	for _, gate := range unrolled.Gates {
		values = append(values, e.Let(wasm.V128, e.Apply(ops[gate.Op], values[gate.A], values[gate.B])))
	}
	for _, output := range unrolled.Outputs {
		results = append(results, values[output])
	}
	return results
}

// push is field.push for the tile at a distance, if wanted is 1. It has no branch,
// since none could be predicted: the entry is always written, and kept by moving the end.
func (e *emitter) push(list int, entry, flags wasm.Value, distance int, wanted wasm.Value) {
	flag, end := flagsAt+4*distance+list, e.Var(e.ends[list])
	listed := e.Let(wasm.I32, e.Load(wasm.I32Load8, flags, flag))
	e.Store(wasm.I32Store, end, listsAt+list*listSize, e.By(wasm.I32Add, entry, 4*distance))
	now := e.Let(wasm.I32, e.Apply(wasm.I32Or, listed, wanted))
	e.Store(wasm.I32Store8, flags, flag, now)
	e.Assign(e.ends[list], e.Apply(wasm.I32Add, end, e.By(wasm.I32Shl, e.Apply(wasm.I32Sub, now, listed), 2)))
}
