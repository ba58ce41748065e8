package blit

import "tickwerk/engines/internal/wasm"

// The functions of the module. Each takes the length of the list of pairs, in bytes.
// The last two take one pair of a vector's width or more, and leave the box in the fields.
const (
	copyFunction = iota
	differenceFunction
	updateFunction
)

// The numbers that describe a Pair, of four bytes each. Cells are given by their distance from the start of the memory.
const (
	toCells = iota
	toStride
	fromCells
	fromStride
	pairWidth
	pairHeight
	pairFields
)

// The numbers of a box.
const (
	boxLeft = iota
	boxTop
	boxRight
	boxBottom
	boxFields
)

// A Blitter's memory holds a box, a byte for each column that is not zero if the column differs, and a list of pairs.
const (
	columnsAt = 4 * boxFields
	pairsAt   = columnsAt + MaxWidth
	pairBytes = 4 * pairFields
	mostPairs = 16
)

type code struct{ wasm.Code }

func emit() []byte {
	copying, comparing, updating := code{wasm.NewCode()}, code{wasm.NewCode()}, code{wasm.NewCode()}
	copying.copy()
	comparing.difference(false)
	updating.difference(true)
	return wasm.Module(copying.Function, comparing.Function, updating.Function)
}

// pair is the numbers of a Pair.
type pair [pairFields]wasm.Value

func (c code) pairAt(address wasm.Value) (p pair) {
	for i := range p {
		p[i] = c.Let(wasm.I32, c.Load(wasm.I32Load, address, pairsAt+4*i))
	}
	return p
}

func (c code) add(a, b wasm.Value) wasm.Value { return c.Apply(wasm.I32Add, a, b) }

// rows goes down a pair, with the addresses of a row in both rectangles.
func (c code) rows(p pair, body func(y, to, from wasm.Value)) {
	to, from := c.Declare(wasm.I32, c.add(c.Var(wasm.Base), p[toCells])), c.Declare(wasm.I32, c.add(c.Var(wasm.Base), p[fromCells]))
	c.For(c.Number(0), p[pairHeight], 1, func(y wasm.Value) {
		body(y, c.Var(to), c.Var(from))
		c.Assign(to, c.add(c.Var(to), p[toStride]))
		c.Assign(from, c.add(c.Var(from), p[fromStride]))
	})
}

// along cuts a row into units of a size. The last one may overlap the one before.
func (c code) along(p pair, size int, body func(x wasm.Value)) {
	last := c.Let(wasm.I32, c.By(wasm.I32Sub, p[pairWidth], size))
	c.When(last, func() { c.For(c.Number(0), last, size, body) })
	body(last)
}

func (c code) copy() {
	c.For(c.Var(wasm.Base), c.Let(wasm.I32, c.add(c.Var(wasm.Base), c.Var(wasm.A))), pairBytes, func(at wasm.Value) {
		p, done := c.pairAt(at), c.Block()
		for _, unit := range [...]struct {
			size        int
			load, store wasm.Op
		}{{VectorBytes, wasm.V128Load, wasm.V128Store}, {4, wasm.I32Load, wasm.I32Store}, {1, wasm.I32Load8, wasm.I32Store8}} {
			c.When(c.By(wasm.I32AtLeastUnsigned, p[pairWidth], unit.size), func() {
				c.rows(p, func(_, to, from wasm.Value) {
					c.along(p, unit.size, func(x wasm.Value) { c.Store(unit.store, c.add(to, x), 0, c.Load(unit.load, c.add(from, x), 0)) })
				})
				c.Branch(done)
			})
		}
		c.End()
	})
	c.Const(0)
}

// difference has no branch that depends on the cells, since the processor could not foresee it.
func (c code) difference(copies bool) {
	base, zero := c.Var(wasm.Base), c.Var(c.Local(wasm.V128))
	p := c.pairAt(base)
	var box [boxFields]wasm.Local
	for i := range box {
		box[i] = c.Declare(wasm.I32, c.Number(0))
	}
	c.rows(p, func(y, to, from wasm.Value) {
		inRow := c.Declare(wasm.V128, zero)
		c.along(p, VectorBytes, func(x wasm.Value) {
			at, column := c.Let(wasm.I32, c.add(to, x)), c.Let(wasm.I32, c.add(base, x))
			cells := c.Let(wasm.V128, c.Load(wasm.V128Load, c.add(from, x), 0))
			differing := c.Let(wasm.V128, c.Apply(wasm.V128Xor, cells, c.Load(wasm.V128Load, at, 0)))
			if copies {
				c.Store(wasm.V128Store, at, 0, cells)
			}
			c.Store(wasm.V128Store, column, columnsAt, c.Apply(wasm.V128Or, differing, c.Load(wasm.V128Load, column, columnsAt)))
			c.Assign(inRow, c.Apply(wasm.V128Or, c.Var(inRow), differing))
		})
		c.Assign(box[boxTop], c.Choose(c.Var(box[boxBottom]), c.Var(box[boxTop]), y))
		c.Assign(box[boxBottom], c.Choose(c.Apply(wasm.V128AnyTrue, c.Var(inRow)), c.By(wasm.I32Add, y, 1), c.Var(box[boxBottom])))
	})
	c.For(c.Number(0), p[pairWidth], VectorBytes, func(x wasm.Value) {
		same := c.Apply(wasm.I8x16.Eq, c.Load(wasm.V128Load, c.add(base, x), columnsAt), zero)
		columns := c.Let(wasm.I32, c.By(wasm.I32Xor, c.Apply(wasm.I8x16Bitmask, same), 1<<VectorBytes-1))
		c.Store(wasm.V128Store, c.add(base, x), columnsAt, zero)
		first, end := c.add(x, c.Apply(wasm.I32TrailingZeros, columns)), c.Apply(wasm.I32Sub, c.By(wasm.I32Add, x, 32), c.Apply(wasm.I32LeadingZeros, columns))
		c.Assign(box[boxLeft], c.Choose(c.Var(box[boxRight]), c.Var(box[boxLeft]), first))
		c.Assign(box[boxRight], c.Choose(columns, end, c.Var(box[boxRight])))
	})
	for i, number := range box {
		c.Store(wasm.I32Store, base, 4*i, c.Var(number))
	}
	c.Const(0)
}
