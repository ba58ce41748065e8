package blit

import "tickwerk/engines/internal/wasm"

// The functions of the module. Each takes a width and a height.
const (
	copyFunction       = iota // from the second rectangle to the first
	differenceFunction        // needs a width of a vector or more, and leaves the box in its fields
)

// The fields at the start of a Blitter's memory, of four bytes each. Cells are given by their distance from there.
const (
	firstCells = iota
	firstStride
	secondCells
	secondStride
	boxLeft
	boxTop
	boxRight
	boxBottom
	fields
)

const vectorBytes = 16

type code struct{ wasm.Code }

func emit() []byte {
	copying, comparing := code{wasm.NewCode()}, code{wasm.NewCode()}
	copying.copy()
	comparing.difference()
	return wasm.Module(copying.Function, comparing.Function)
}

func (c code) field(i int) wasm.Value { return c.Load(wasm.I32Load, c.Var(wasm.Base), 4*i) }

// columns cuts the width into columns of a size. The last one may overlap the one before.
func (c code) columns(size int, body func(x wasm.Value)) {
	last := c.Let(wasm.I32, c.By(wasm.I32Sub, c.Var(wasm.A), size))
	c.For(c.Number(0), c.Var(wasm.A), size, func(start wasm.Value) {
		x := c.Declare(wasm.I32, start)
		c.When(c.Apply(wasm.I32LessUnsigned, last, start), func() { c.Assign(x, last) })
		body(c.Var(x))
	})
}

// rows goes down a column, with its addresses in both rectangles.
func (c code) rows(x wasm.Value, body func(y, first, second wasm.Value)) {
	first := c.Declare(wasm.I32, c.Apply(wasm.I32Add, c.Var(wasm.Base), c.field(firstCells), x))
	second := c.Declare(wasm.I32, c.Apply(wasm.I32Add, c.Var(wasm.Base), c.field(secondCells), x))
	strides := [...]wasm.Value{c.Let(wasm.I32, c.field(firstStride)), c.Let(wasm.I32, c.field(secondStride))}
	c.For(c.Number(0), c.Var(wasm.B), 1, func(y wasm.Value) {
		body(y, c.Var(first), c.Var(second))
		for i, at := range [...]wasm.Local{first, second} {
			c.Assign(at, c.Apply(wasm.I32Add, c.Var(at), strides[i]))
		}
	})
}

func (c code) copy() {
	for _, unit := range [...]struct {
		size        int
		load, store wasm.Op
	}{{vectorBytes, wasm.V128Load, wasm.V128Store}, {4, wasm.I32Load, wasm.I32Store}, {1, wasm.I32Load8, wasm.I32Store8}} {
		c.When(c.By(wasm.I32AtLeastUnsigned, c.Var(wasm.A), unit.size), func() {
			c.columns(unit.size, func(x wasm.Value) {
				c.rows(x, func(_, to, from wasm.Value) { c.Store(unit.store, to, 0, c.Load(unit.load, from, 0)) })
			})
			c.Leave(c.Number(0))
		})
	}
	c.Const(0)
}

func (c code) difference() {
	set := func(i int, v wasm.Value) { c.Store(wasm.I32Store, c.Var(wasm.Base), 4*i, v) }
	lower := func(i int, v wasm.Value) { c.When(c.Apply(wasm.I32LessUnsigned, v, c.field(i)), func() { set(i, v) }) }
	raise := func(i int, v wasm.Value) { c.When(c.Apply(wasm.I32LessUnsigned, c.field(i), v), func() { set(i, v) }) }
	set(boxLeft, c.Var(wasm.A))
	set(boxTop, c.Var(wasm.B))
	set(boxRight, c.Number(0))
	set(boxBottom, c.Number(0))
	zero := c.Var(c.Local(wasm.V128))
	c.columns(vectorBytes, func(x wasm.Value) {
		all, top, bottom := c.Declare(wasm.V128, zero), c.Declare(wasm.I32, c.Number(0)), c.Declare(wasm.I32, c.Number(0))
		// There is no branch in here, since the processor could not foresee it.
		c.rows(x, func(y, first, second wasm.Value) {
			differing := c.Let(wasm.V128, c.Apply(wasm.V128Xor, c.Load(wasm.V128Load, first, 0), c.Load(wasm.V128Load, second, 0)))
			c.Assign(all, c.Apply(wasm.V128Or, c.Var(all), differing))
			c.Assign(top, c.Apply(wasm.I32Add, c.Var(top), c.Apply(wasm.I32Eqz, c.Apply(wasm.V128AnyTrue, c.Var(all)))))
			c.Assign(bottom, c.Choose(c.Apply(wasm.V128AnyTrue, differing), c.By(wasm.I32Add, y, 1), c.Var(bottom)))
		})
		columns := c.Let(wasm.I32, c.By(wasm.I32Xor, c.Apply(wasm.I8x16Bitmask, c.Apply(wasm.I8x16.Eq, c.Var(all), zero)), 1<<vectorBytes-1))
		c.When(columns, func() {
			lower(boxLeft, c.Apply(wasm.I32Add, x, c.Apply(wasm.I32TrailingZeros, columns)))
			raise(boxRight, c.Apply(wasm.I32Sub, c.By(wasm.I32Add, x, 32), c.Apply(wasm.I32LeadingZeros, columns)))
			lower(boxTop, c.Var(top))
			raise(boxBottom, c.Var(bottom))
		})
	})
	c.Const(0)
}
