package hashlife

import "tickwerk/engines/internal/wasm"

func (c code) hashNode(quads []value) value {
	var terms [4]value
	for i, quad := range quads {
		terms[i] = c.Apply(wasm.I32Mul, quad, c.Number(int(nodeFactors[i])))
	}
	return c.Let(wasm.I32, c.Apply(wasm.I32Add, terms[0], terms[1:]...))
}

func (c code) tag(hash value) value {
	return c.Apply(wasm.I32And, c.Apply(wasm.I32Shl, hash, c.Number(refBits)), c.Number(tagMask))
}

func (c code) home(hash value) value {
	return c.Apply(wasm.I32ShiftRight, hash, c.register(tableShiftOffset))
}

// place returns the address of an entry of the table.
func (c code) place(index value) value {
	return c.Apply(wasm.I32Add, c.register(tableOffset), c.Apply(wasm.I32Shl, index, c.Number(2)))
}

// differs is not zero unless the node at an address has these quadrants.
func (c code) differs(address value, quads []value) value {
	var differences [4]value
	for i, quad := range quads {
		differences[i] = c.Apply(wasm.I32Xor, quad, c.quad(address, i))
	}
	return c.Apply(wasm.I32Or, differences[0], differences[1:]...)
}

// search looks a hash up in the table and returns from the function with the
// square for which matches holds. If there is none, it enters a slot from a
// free list instead, which fill fills.
func (c code) search(hash value, kindBit int, freeOffset uintptr, matches func(address value) value, fill func(address value)) {
	tag := c.Let(wasm.I32, c.Apply(wasm.I32Or, c.tag(hash), c.Number(kindBit)))
	index := c.Local(wasm.I32)
	c.Assign(index, c.home(hash))
	c.Loop(func() {
		place := c.Let(wasm.I32, c.place(c.Var(index)))
		entry := c.Let(wasm.I32, c.Load(wasm.I32Load, place, 0))
		c.When(c.Apply(wasm.I32Eqz, entry), func() {
			fresh := c.Let(wasm.I32, c.register(freeOffset))
			c.LeaveIf(c.Apply(wasm.I32Eqz, fresh), c.none())
			address := c.Let(wasm.I32, c.address(fresh))
			c.setRegister(freeOffset, c.quad(address, 0))
			fill(address)
			c.Store(wasm.I32Store, place, 0, c.Apply(wasm.I32Or, tag, fresh))
			c.Leave(fresh)
		})
		found := c.Let(wasm.I32, c.Apply(wasm.I32Xor, entry, tag))
		c.When(c.Apply(wasm.I32LessUnsigned, found, c.Number(refMask+1)), func() {
			c.LeaveIf(matches(c.Let(wasm.I32, c.address(found))), found)
		})
		c.Assign(index, c.Apply(wasm.I32And, c.Apply(wasm.I32Add, c.Var(index), c.Number(1)), c.register(tableMaskOffset)))
		c.Const(1)
	})
	c.Leave(c.none())
}

// join relies on a free slot being zero but for its first word.
func (c code) join() {
	quads := c.Arguments()
	c.LeaveIf(c.Apply(wasm.I32Eqz, c.Apply(wasm.I32Or, quads[0], quads[1:]...)), c.Number(0))
	c.search(c.hashNode(quads[:]), 0, freeNodeOffset, func(address value) value {
		return c.Apply(wasm.I32Eqz, c.differs(address, quads[:]))
	}, func(address value) {
		for i, quad := range quads {
			c.Store(wasm.I32Store, address, 4*i, quad)
		}
		c.Store(wasm.I32Store, address, fullOffset, c.none())
		c.Store(wasm.I32Store, address, populationOffset, c.Number(int(uncounted)))
	})
}

func (c code) intern() {
	cells := c.scratch(resultScratch)
	halves := make([]value, 2*c.leafSlots)
	for i := range halves {
		halves[i] = c.Load(wasm.V128Load, cells, 16*i)
	}
	c.LeaveIf(c.Apply(wasm.I32Eqz, c.Apply(wasm.V128AnyTrue, c.Apply(wasm.V128Or, halves[0], halves[1:]...))), c.Number(0))
	folded := func(word value, shift uint64) value {
		word = c.Let(wasm.I64, word)
		return c.Apply(wasm.I64Xor, word, c.Apply(wasm.I64ShiftRight, word, c.Number64(shift)))
	}
	hash := c.Number64(0)
	for plane := range c.leafSlots {
		for j, factor := range leafFactors {
			word := c.Load(wasm.I64Load, cells, plane*slotBytes+8*j)
			hash = c.Apply(wasm.I64Add, hash, c.Apply(wasm.I64Mul, folded(word, 31), c.Number64(factor)))
		}
		hash = c.Apply(wasm.I64Mul, folded(hash, 32), c.Number64(leafFactors[0]))
	}
	hash = c.Let(wasm.I32, c.Apply(wasm.I32FromI64, c.Apply(wasm.I64ShiftRight, hash, c.Number64(32))))
	c.search(hash, leafEntry, freeLeafOffset, func(address value) value {
		differences := make([]value, len(halves))
		for i, half := range halves {
			differences[i] = c.Apply(wasm.V128Xor, half, c.Load(wasm.V128Load, address, 16*i))
		}
		return c.Apply(wasm.I32Eqz, c.Apply(wasm.V128AnyTrue, c.Apply(wasm.V128Or, differences[0], differences[1:]...)))
	}, func(address value) {
		for i, half := range halves {
			c.Store(wasm.V128Store, address, 16*i, half)
		}
	})
}
