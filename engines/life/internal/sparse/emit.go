package sparse

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/strips"
)

// The module has the functions that package strips asks for, and after its step functions these.
// Both take the offsets of a band of the kernel's rows and of the first of its blocks.
const (
	unfoldFunction = iota
	foldFunction
)

type code struct {
	wasm.Code
	layout
}

func emit(l layout, columns int, seam strips.Seam, states int, phases []*circuit.Circuit) []byte {
	functions := seam.Functions(l.pitch, func(c wasm.Code, offset wasm.Value) { code{c, l}.wakeAround(offset) })
	add := func(write func(code)) {
		c := code{wasm.NewCode(), l}
		write(c)
		functions = append(functions, c.Function)
	}
	for _, phase := range phases {
		add(func(c code) { c.step(withAges(phase, states, l.parts-1)) })
	}
	add(func(c code) { c.unfold(columns) })
	add(func(c code) { c.fold(columns) })
	return wasm.Module(functions...)
}

// withAges returns a circuit from the nine cells and the bits of the age to the next cell and its age.
func withAges(next *circuit.Circuit, states, ageBits int) *circuit.Circuit {
	if ageBits == 0 {
		return next
	}
	b := circuit.NewBuilder(9 + ageBits)
	nine, ages, dying := b.Inputs()[:9], b.Inputs()[9:], circuit.False
	for _, bit := range ages {
		dying = b.Or(dying, bit)
	}
	alive := rule.AgedWires(b, nine[rule.CentreIndex], dying, b.Apply(next, nine...)[0], ages, states-2)
	return b.Circuit(append([]circuit.Wire{alive}, ages...)...)
}

// at returns the address of the sum of some offsets.
func (c code) at(offsets ...wasm.Value) wasm.Value {
	return c.Let(wasm.I32, c.Apply(wasm.I32Add, c.Var(wasm.Base), offsets...))
}

// wakeAround makes the nine blocks around an offset of the sewn plane due.
func (c code) wakeAround(offset wasm.Value) {
	within := c.Let(wasm.I32, c.By(wasm.I32RemUnsigned, offset, c.pitch))
	// Counting from a byte earlier keeps the ring's block and the one above it from being negative.
	first := c.Let(wasm.I32, c.By(wasm.I32Add, c.By(wasm.I32ShiftRight, within, 4), 8-2))
	pair := c.at(c.Var(wasm.A), c.Apply(wasm.I32Sub, offset, within), c.Number(c.due-1-c.pitch), c.By(wasm.I32ShiftRight, first, 3))
	three := c.Apply(wasm.I32Shl, c.Number(0b111), c.By(wasm.I32And, first, 7))
	for column := range 3 {
		c.Store(wasm.I32Store16, pair, column*c.pitch, c.Apply(wasm.I32Or, c.Load(wasm.I32Load16, pair, column*c.pitch), three))
	}
}

// changes has a bit for each of 64 blocks above each other that a step has
// changed. Each vector holds two such words: for the upper and the lower half of a
// block, for its top and bottom row, and for its left and right column.
type changes struct {
	halves, ends, sides wasm.Local
	// endRows is the mask of the top and the bottom row.
	endRows wasm.Value
}

// step visits the due sets of a span of columns, 64 blocks at a time, and empties them.
func (c code) step(cell *circuit.Circuit) {
	first, end := strips.Unpack(c.Code, c.Var(wasm.C))
	start := func(column wasm.Value) wasm.Value { return c.at(c.Var(wasm.A), c.By(wasm.I32Mul, column, c.pitch)) }
	// ahead leads from an address in the plane to read to the same in the plane to write.
	ahead, visited := c.Let(wasm.I32, c.Apply(wasm.I32Sub, c.Var(wasm.B), c.Var(wasm.A))), c.Local(wasm.I32)
	zero := c.Var(c.Local(wasm.V128))
	endRows := c.Let(wasm.V128, c.Lanes(zero, c.Apply(wasm.I64x2Splat, c.Number64(1<<64-1)), 2, 8, 1, 2, 3, 4, 5, 6, 15))
	c.For(start(first), start(end), c.pitch, func(column wasm.Value) {
		// What was woken below the last block is not on the grid.
		if lastWord := c.due + 8*(c.words()-1); c.blocks%64 != 0 {
			c.Store(wasm.I64Store, column, lastWord, c.Apply(wasm.I64And, c.Load(wasm.I64Load, column, lastWord), c.Number64(1<<(c.blocks%64)-1)))
		}
		c.For(c.Number(0), c.Number(8*c.words()), 8, func(at wasm.Value) {
			entry := c.Let(wasm.I32, c.Apply(wasm.I32Add, column, at))
			word := c.Let(wasm.I64, c.Load(wasm.I64Load, entry, c.due))
			c.When(c.Apply(wasm.I64Ne, word, c.Number64(0)), func() {
				c.Store(wasm.I64Store, entry, c.due, c.Number64(0))
				c.Assign(visited, c.Apply(wasm.I32Add, c.Var(visited), c.Apply(wasm.I32FromI64, c.Apply(wasm.I64OnesCount, word))))
				// A corner is the row above a block, in the column to its left.
				corners := c.Let(wasm.I32, c.Apply(wasm.I32Add, column, c.By(wasm.I32Mul, at, 8*blockBytes), c.Number(blockBytes-2-c.pitch)))
				none := func() wasm.Local { return c.Declare(wasm.V128, zero) }
				changed := changes{none(), none(), none(), endRows}
				c.ForBits64(word, func(block, bit wasm.Value) {
					corner := c.Let(wasm.I32, c.Apply(wasm.I32Add, corners, c.By(wasm.I32Shl, block, 4)))
					c.stepBlock(cell, corner, c.Let(wasm.I32, c.Apply(wasm.I32Add, corner, ahead)), changed, bit)
				})
				c.wake(c.Let(wasm.I32, c.Apply(wasm.I32Add, entry, ahead, c.Number(c.due-8-c.pitch))), changed)
			})
		})
	})
	c.Get(visited)
}

// stepBlock writes the next generation of a block, given its corner in both planes, and notes what that changes.
func (c code) stepBlock(cell *circuit.Circuit, from, to wasm.Value, changed changes, bit wasm.Value) {
	var inputs []wasm.Value
	for row := range 3 {
		cells := func(column int) wasm.Value { return c.Load(wasm.V128Load, from, column*c.pitch+2*row) }
		middle := c.Let(wasm.V128, cells(1))
		west := c.Apply(wasm.V128Or, c.Apply(wasm.I16x8.Add, middle, middle), c.By(wasm.I16x8ShiftRight, cells(0), blockWidth-1))
		east := c.Apply(wasm.V128Or, c.By(wasm.I16x8ShiftRight, middle, 1), c.By(wasm.I16x8ShiftLeft, cells(2), blockWidth-1))
		inputs = append(inputs, west, middle, east)
	}
	part := func(i int) int { return c.pitch + 2 + i*c.partSize }
	for i := 1; i < c.parts; i++ {
		inputs = append(inputs, c.Load(wasm.V128Load, from, part(i)))
	}
	var differences []wasm.Value
	for i, next := range cell.Emitter(c.Code, inputs).Outputs() {
		differences = append(differences, c.Let(wasm.V128, c.Apply(wasm.V128Xor, next, c.Load(wasm.V128Load, to, part(i)))))
		c.Store(wasm.V128Store, to, part(i), next)
	}
	c.note(changed, bit, differences)
}

// note enters the differences in the parts of one block into the changes. Other blocks see only the live cells.
// It keeps to vectors, since a browser has too few other registers for five words.
func (c code) note(changed changes, bit wasm.Value, differences []wasm.Value) {
	live, bits, zero := differences[0], c.Let(wasm.V128, c.Apply(wasm.I64x2Splat, bit)), c.Var(c.Local(wasm.V128))
	enter := func(into wasm.Local, halves wasm.Value) {
		c.Assign(into, c.Apply(wasm.V128Or, c.Var(into), c.Apply(wasm.V128AndNot, bits, c.Apply(wasm.I64x2Eq, halves, zero))))
	}
	anywhere := live
	if len(differences) > 1 {
		anywhere = c.Apply(wasm.V128Or, live, differences[1:]...)
	}
	left, right := c.By(wasm.I16x8ShiftLeft, live, blockWidth-1), c.By(wasm.I16x8ShiftRight, live, blockWidth-1)
	enter(changed.halves, anywhere)
	enter(changed.ends, c.Apply(wasm.V128And, live, changed.endRows))
	enter(changed.sides, c.Apply(wasm.I16x8.Narrow, left, right))
}

// wake makes due the blocks that see the changes, given the address of the word above theirs in the column to the left.
func (c code) wake(corner wasm.Value, changed changes) {
	word := func(pair wasm.Local, half byte) wasm.Value { return c.Let(wasm.I64, c.Half(c.Var(pair), half)) }
	top, bottom := word(changed.ends, 0), word(changed.ends, 1)
	anywhere := c.Let(wasm.I64, c.Apply(wasm.I64Or, word(changed.halves, 0), word(changed.halves, 1)))
	columns := [...]wasm.Value{word(changed.sides, 0), anywhere, word(changed.sides, 1)}
	up := func(blocks wasm.Value, by uint64) wasm.Value {
		return c.Apply(wasm.I64ShiftRight, blocks, c.Number64(by))
	}
	down := func(blocks wasm.Value, by uint64) wasm.Value { return c.Apply(wasm.I64Shl, blocks, c.Number64(by)) }
	add := func(column, word int, woken wasm.Value) {
		at := column*c.pitch + 8*word
		c.Store(wasm.I64Store, corner, at, c.Apply(wasm.I64Or, c.Load(wasm.I64Load, corner, at), woken))
	}
	for column, blocks := range columns {
		add(column, 1, c.Apply(wasm.I64Or, blocks, up(c.Apply(wasm.I64And, blocks, top), 1), down(c.Apply(wasm.I64And, blocks, bottom), 1)))
	}
	// The first and the last block reach into the words above and below.
	c.Seldom(c.Apply(wasm.I64Ne, c.Apply(wasm.I64Or, down(top, 63), up(bottom, 63)), c.Number64(0)), func() {
		for column, blocks := range columns {
			add(column, 0, down(c.Apply(wasm.I64And, blocks, top), 63))
			add(column, 2, up(c.Apply(wasm.I64And, blocks, bottom), 63))
		}
	})
}
