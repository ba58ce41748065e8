package hashlife

import "tickwerk/engines/internal/wasm"

// located is a square and the address of its slot.
type located struct{ ref, address value }

func (c code) locate(r value) located {
	r = c.let(wasm.I32, r)
	return located{r, c.let(wasm.I32, c.address(r))}
}

func (c code) hashNode(quads []value) value {
	var terms [4]value
	for i, quad := range quads {
		terms[i] = c.op(wasm.I32Mul, quad, c.number(nodeFactors[i]))
	}
	return c.let(wasm.I32, c.op(wasm.I32Add, terms[0], terms[1:]...))
}

func (c code) tag(hash value) value {
	return c.op(wasm.I32And, c.op(wasm.I32Shl, hash, c.number(refBits)), c.number(tagMask))
}

func (c code) home(hash value) value {
	return c.op(wasm.I32ShiftRight, hash, c.register(tableShiftOffset))
}

// place returns the address of an entry of the table.
func (c code) place(index value) value {
	return c.op(wasm.I32Add, c.register(tableOffset), c.op(wasm.I32Shl, index, c.number(2)))
}

// differs is not zero unless the node at an address has these quadrants.
func (c code) differs(address value, quads []value) value {
	var differences [4]value
	for i, quad := range quads {
		differences[i] = c.op(wasm.I32Xor, quad, c.quad(address, i))
	}
	return c.op(wasm.I32Or, differences[0], differences[1:]...)
}

// joinAll returns the nodes with each of some sets of quadrants, or leaves the
// function. Nearly all are empty or lie at their hash's own place, so it first
// looks there for all of them without a branch. The processor then overlaps the
// cache misses, which are most of what HashLife costs.
func (c code) joinAll(keys [][]value) []located {
	candidates := make([]value, len(keys))
	for i, quads := range keys {
		hash := c.hashNode(quads)
		candidates[i] = c.let(wasm.I32, c.op(wasm.I32Xor, c.load(wasm.I32Load, c.place(c.home(hash)), 0), c.tag(hash)))
	}
	refs, addresses, misses := make([]wasm.Local, len(keys)), make([]wasm.Local, len(keys)), make([]value, len(keys))
	for i, candidate := range candidates {
		// The empty square stands in for a candidate with the wrong tag, and for a free entry.
		refs[i], addresses[i] = c.Local(wasm.I32), c.Local(wasm.I32)
		ifTagged := c.op(wasm.I32Sub, c.number(0), c.op(wasm.I32LessUnsigned, candidate, c.number(refMask+1)))
		c.set(refs[i], c.op(wasm.I32And, candidate, ifTagged))
		c.set(addresses[i], c.address(c.get(refs[i])))
		misses[i] = c.let(wasm.I32, c.differs(c.get(addresses[i]), keys[i]))
	}
	nodes := make([]located, len(keys))
	for i, miss := range misses {
		nodes[i] = located{c.get(refs[i]), c.get(addresses[i])}
		c.when(miss, func() {
			c.set(refs[i], c.need(c.call(joinFunction, keys[i]...)))
			c.set(addresses[i], c.address(nodes[i].ref))
		})
	}
	return nodes
}

// search looks a hash up in the table and returns from the function with the
// square for which matches holds. If there is none, it enters a slot from a
// free list instead, which fill fills.
func (c code) search(hash value, kindBit uint32, freeOffset uintptr, matches func(address value) value, fill func(address value)) {
	tag := c.let(wasm.I32, c.op(wasm.I32Or, c.tag(hash), c.number(kindBit)))
	index := c.Local(wasm.I32)
	c.set(index, c.home(hash))
	c.Loop(func() {
		place := c.let(wasm.I32, c.place(c.get(index)))
		entry := c.let(wasm.I32, c.load(wasm.I32Load, place, 0))
		c.when(c.op(wasm.I32Eqz, entry), func() {
			fresh := c.let(wasm.I32, c.register(freeOffset))
			c.leaveIf(c.op(wasm.I32Eqz, fresh), c.none())
			address := c.let(wasm.I32, c.address(fresh))
			c.setRegister(freeOffset, c.quad(address, 0))
			fill(address)
			c.store(wasm.I32Store, place, 0, c.op(wasm.I32Or, tag, fresh))
			c.leave(fresh)
		})
		found := c.let(wasm.I32, c.op(wasm.I32Xor, entry, tag))
		c.when(c.op(wasm.I32LessUnsigned, found, c.number(refMask+1)), func() {
			c.leaveIf(matches(c.let(wasm.I32, c.address(found))), found)
		})
		c.set(index, c.op(wasm.I32And, c.op(wasm.I32Add, c.get(index), c.number(1)), c.register(tableMaskOffset)))
		c.Const(1)
	})
	c.leave(c.none())
}

// join relies on a free slot being zero but for its first word.
func (c code) join() {
	quads := c.arguments()
	c.leaveIf(c.op(wasm.I32Eqz, c.op(wasm.I32Or, quads[0], quads[1:]...)), c.number(0))
	c.search(c.hashNode(quads[:]), 0, freeNodeOffset, func(address value) value {
		return c.op(wasm.I32Eqz, c.differs(address, quads[:]))
	}, func(address value) {
		for i, quad := range quads {
			c.store(wasm.I32Store, address, 4*i, quad)
		}
		c.store(wasm.I32Store, address, fullOffset, c.none())
		c.store(wasm.I32Store, address, populationOffset, c.number(uncounted))
	})
}

func (c code) intern() {
	cells := c.scratch(resultScratch)
	halves := make([]value, 2*c.planes)
	for i := range halves {
		halves[i] = c.load(wasm.V128Load, cells, 16*i)
	}
	c.leaveIf(c.op(wasm.I32Eqz, c.op(wasm.V128AnyTrue, c.op(wasm.V128Or, halves[0], halves[1:]...))), c.number(0))
	folded := func(word value, shift uint64) value {
		word = c.let(wasm.I64, word)
		return c.op(wasm.I64Xor, word, c.op(wasm.I64ShiftRight, word, c.number64(shift)))
	}
	hash := c.number64(0)
	for plane := range c.planes {
		for j, factor := range leafFactors {
			word := c.load(wasm.I64Load, cells, plane*slotBytes+8*j)
			hash = c.op(wasm.I64Add, hash, c.op(wasm.I64Mul, folded(word, 31), c.number64(factor)))
		}
		hash = c.op(wasm.I64Mul, folded(hash, 32), c.number64(leafFactors[0]))
	}
	hash = c.let(wasm.I32, c.op(wasm.I32FromI64, c.op(wasm.I64ShiftRight, hash, c.number64(32))))
	c.search(hash, leafEntry, freeLeafOffset, func(address value) value {
		differences := make([]value, len(halves))
		for i, half := range halves {
			differences[i] = c.op(wasm.V128Xor, half, c.load(wasm.V128Load, address, 16*i))
		}
		return c.op(wasm.I32Eqz, c.op(wasm.V128AnyTrue, c.op(wasm.V128Or, differences[0], differences[1:]...)))
	}, func(address value) {
		for i, half := range halves {
			c.store(wasm.V128Store, address, 16*i, half)
		}
	})
}
