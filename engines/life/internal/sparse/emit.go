package sparse

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/stitch"
)

// The functions of the module.
const (
	// sewFunction is that of package stitch. It makes due what sees a change.
	sewFunction = iota
	// stepFunction takes the offsets of the planes to read and to write, and of the
	// due set. A flashing rule has a second one after it, for odd generations.
	stepFunction
)

type code struct {
	wasm.Code
	layout
}

func emit(l layout, phases []*circuit.Circuit) []byte {
	sew := code{wasm.NewCode(), l}
	stitch.Emit(sew.Code, sew.wakeAround)
	functions := []*wasm.Function{sew.Function}
	for _, rule := range phases {
		c := code{wasm.NewCode(), l}
		c.step(rule)
		functions = append(functions, c.Function)
	}
	return wasm.Module(functions...)
}

// at returns the address of an offset.
func (c code) at(offset wasm.Value) wasm.Value { return c.Apply(wasm.I32Add, c.Var(wasm.Base), offset) }

// wakeAround makes the nine blocks around an offset of the sewn plane due.
func (c code) wakeAround(offset wasm.Value) {
	side := c.By(wasm.I32Ne, c.Var(wasm.A), c.planes[0])
	set := c.at(c.By(wasm.I32Add, c.By(wasm.I32Mul, side, c.due[1]-c.due[0]), c.due[0]-1-c.stride/8))
	// Counting from a byte earlier keeps the block above the first from being negative.
	first := c.Let(wasm.I32, c.By(wasm.I32Add, c.By(wasm.I32ShiftRight, offset, 4), 8-1))
	pair := c.Let(wasm.I32, c.Apply(wasm.I32Add, set, c.By(wasm.I32ShiftRight, first, 3)))
	three := c.Apply(wasm.I32Shl, c.Number(0b111), c.By(wasm.I32And, first, 7))
	for column := range 3 {
		at := column * c.stride / 8
		c.Store(wasm.I32Store16, pair, at, c.Apply(wasm.I32Or, c.Load(wasm.I32Load16, pair, at), three))
	}
}

// changes has a bit for each of 32 blocks above each other in which a cell differs
// from two generations ago: anywhere, and at each of the four edges.
type changes struct{ anywhere, top, bottom, left, right wasm.Local }

// step visits the due set 32 blocks at a time, and empties it.
func (c code) step(rule *circuit.Circuit) {
	due := c.Let(wasm.I32, c.at(c.Var(wasm.C)))
	woken := c.Let(wasm.I32, c.at(c.Apply(wasm.I32Sub, c.Number(c.due[0]+c.due[1]), c.Var(wasm.C))))
	from, to, visited := c.Let(wasm.I32, c.at(c.Var(wasm.A))), c.Let(wasm.I32, c.at(c.Var(wasm.B))), c.Local(wasm.I32)
	c.For(c.Number(0), c.Number(c.setBytes), 4, func(at wasm.Value) {
		entry := c.Let(wasm.I32, c.Apply(wasm.I32Add, due, at))
		c.When(c.Load(wasm.I32Load, entry, 0), func() {
			sets := c.Let(wasm.I32, c.at(at))
			word := c.Let(wasm.I32, c.Apply(wasm.I32And, c.Load(wasm.I32Load, entry, 0), c.Load(wasm.I32Load, sets, c.onGrid)))
			c.Store(wasm.I32Store, entry, 0, c.Number(0))
			c.Store(wasm.I32Store, sets, c.stepped, c.Apply(wasm.I32Or, c.Load(wasm.I32Load, sets, c.stepped), word))
			c.Assign(visited, c.Apply(wasm.I32Add, c.Var(visited), c.Apply(wasm.I32OnesCount, word)))
			none := func() wasm.Local { return c.Declare(wasm.I32, c.Number(0)) }
			changed := changes{none(), none(), none(), none(), none()}
			c.ForBits(word, func(bit wasm.Value) {
				offset := c.Let(wasm.I32, c.By(wasm.I32Shl, c.Apply(wasm.I32Add, c.By(wasm.I32Shl, at, 3), bit), 4))
				c.note(changed, bit, c.stepBlock(rule, c.Apply(wasm.I32Add, from, offset), c.Apply(wasm.I32Add, to, offset)))
			})
			c.wake(c.Apply(wasm.I32Add, woken, at), changed)
		})
	})
	c.Get(visited)
}

// stepBlock writes the next generation of a block, and returns how it differs from what was there.
func (c code) stepBlock(rule *circuit.Circuit, from, to wasm.Value) wasm.Value {
	column := c.stride * blockBytes
	corner := c.Let(wasm.I32, c.By(wasm.I32Sub, from, column+2))
	var nine []wasm.Value
	for row := range 3 {
		cells := func(i int) wasm.Value { return c.Load(wasm.V128Load, corner, i*column+2*row) }
		middle := c.Let(wasm.V128, cells(1))
		west := c.Apply(wasm.V128Or, c.By(wasm.I16x8ShiftLeft, middle, 1), c.By(wasm.I16x8ShiftRight, cells(0), BlockWidth-1))
		east := c.Apply(wasm.V128Or, c.By(wasm.I16x8ShiftRight, middle, 1), c.By(wasm.I16x8ShiftLeft, cells(2), BlockWidth-1))
		nine = append(nine, west, middle, east)
	}
	next := rule.Emitter(c.Code, nine).Outputs()[0]
	to = c.Let(wasm.I32, to)
	difference := c.Let(wasm.V128, c.Apply(wasm.V128Xor, next, c.Load(wasm.V128Load, to, 0)))
	c.Store(wasm.V128Store, to, 0, next)
	return difference
}

// note enters the difference in one block into the changes.
func (c code) note(changed changes, bit, difference wasm.Value) {
	// A bitmask has the highest bit of each byte, and a row is two bytes.
	quiet := c.Apply(wasm.I8x16Bitmask, c.Apply(wasm.I16x8.Eq, difference, c.Var(c.Local(wasm.V128))))
	rows := c.Let(wasm.I32, c.By(wasm.I32Xor, quiet, 0xffff))
	enter := func(into wasm.Local, flag wasm.Value) {
		c.Assign(into, c.Apply(wasm.I32Or, c.Var(into), c.Apply(wasm.I32Shl, flag, bit)))
	}
	column := func(shifted wasm.Value, bytes int) wasm.Value {
		return c.By(wasm.I32Ne, c.By(wasm.I32And, c.Apply(wasm.I8x16Bitmask, shifted), bytes), 0)
	}
	enter(changed.anywhere, c.By(wasm.I32Ne, rows, 0))
	enter(changed.top, c.By(wasm.I32And, rows, 1))
	enter(changed.bottom, c.By(wasm.I32ShiftRight, rows, 15))
	enter(changed.left, column(c.By(wasm.I16x8ShiftLeft, difference, 7), 0x5555))
	enter(changed.right, column(difference, 0xaaaa))
}

// wake makes due the blocks that see the changes, given the address of their word in the set.
func (c code) wake(word wasm.Value, changed changes) {
	// Each column gets 64 bits from a byte earlier on, which leaves room for a block above and one below.
	first := c.Let(wasm.I32, c.By(wasm.I32Sub, word, 1+c.stride/8))
	for column, blocks := range [...]wasm.Local{changed.left, changed.anywhere, changed.right} {
		moved := func(among wasm.Local, shift uint64) wasm.Value {
			return c.Apply(wasm.I64Shl, c.Apply(wasm.I64FromI32, c.Apply(wasm.I32And, c.Var(blocks), c.Var(among))), c.Number64(shift))
		}
		at := column * c.stride / 8
		woken := c.Apply(wasm.I64Or, moved(changed.top, 7), moved(blocks, 8), moved(changed.bottom, 9))
		c.Store(wasm.I64Store, first, at, c.Apply(wasm.I64Or, c.Load(wasm.I64Load, first, at), woken))
	}
}
