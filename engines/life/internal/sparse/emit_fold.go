package sparse

import (
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/kernel"
)

// eachRow visits each row of the tiles of a band of so many columns. It gives the address of the
// row's sixteen bytes, and that of its two bytes in the block of the first slab.
func (c code) eachRow(columns int, visit func(bytes, bits wasm.Value)) {
	c.For(c.Number(0), c.Number(columns), 1, func(column wasm.Value) {
		tile := c.at(c.Var(wasm.A), c.By(wasm.I32Mul, column, blockWidth))
		block := c.at(c.Var(wasm.B), c.By(wasm.I32Mul, column, c.pitch))
		c.For(c.Number(0), c.Number(blockHeight), 1, func(row wasm.Value) {
			bytes := c.Let(wasm.I32, c.Apply(wasm.I32Add, tile, c.By(wasm.I32Mul, row, columns*blockWidth)))
			visit(bytes, c.Let(wasm.I32, c.Apply(wasm.I32Add, block, row, row)))
		})
	})
	c.Const(0)
}

// unfold turns a band of the kernel's tiles into blocks. A bitmask has the highest bit
// of each byte, which is the last slab, and doubling the bytes brings up the one before.
func (c code) unfold(columns int) {
	c.eachRow(columns, func(bytes, bits wasm.Value) {
		cells := c.Let(wasm.V128, c.Load(wasm.V128Load, bytes, 0))
		for slab := kernel.Slabs - 1; slab >= 0; slab-- {
			c.Store(wasm.I32Store16, bits, slab*c.bands*blockBytes, c.Apply(wasm.I8x16Bitmask, cells))
			cells = c.Let(wasm.V128, c.Apply(wasm.I8x16.Add, cells, cells))
		}
	})
}

// fold is the reverse. Each byte takes its half of a row and tests its own bit, which gives -1 for a live cell.
func (c code) fold(columns int) {
	ownBits := c.Let(wasm.V128, c.Apply(wasm.I64x2Splat, c.Number64(0x8040201008040201)))
	c.eachRow(columns, func(bytes, bits wasm.Value) {
		cells := c.Var(c.Local(wasm.V128))
		for slab := kernel.Slabs - 1; slab >= 0; slab-- {
			row := c.Let(wasm.V128, c.Load(wasm.V128Load16Splat, bits, slab*c.bands*blockBytes))
			halves := c.Lanes(row, row, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1)
			alive := c.Apply(wasm.I8x16.Eq, c.Apply(wasm.V128And, halves, ownBits), ownBits)
			cells = c.Let(wasm.V128, c.Apply(wasm.I8x16.Sub, c.Apply(wasm.I8x16.Add, cells, cells), alive))
		}
		c.Store(wasm.V128Store, bytes, 0, cells)
	})
}
