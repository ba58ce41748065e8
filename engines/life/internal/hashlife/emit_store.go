package hashlife

import "tickwerk/engines/internal/wasm"

func (c code) hashNode(quads []value) value {
	var terms [4]value
	for i, quad := range quads {
		terms[i] = c.Apply(wasm.I32Mul, quad, c.Number(int(nodeFactors[i])))
	}
	return c.Let(wasm.I32, c.Apply(wasm.I32Add, terms[0], terms[1:]...))
}

// table is what a function knows of the hash table, which does not change while it runs.
type table struct {
	code
	at, mask, shift, tagMask, tagShift value
	// telling has the bits of an entry that hold its tag and kind, in each lane.
	telling value
}

func (c code) table() table {
	read := func(offset uintptr) value { return c.Let(wasm.I32, c.register(offset)) }
	t := table{code: c, at: read(tableOffset), mask: read(tableMaskOffset), shift: read(tableShiftOffset)}
	t.tagMask, t.tagShift = read(tagMaskOffset), read(tagShiftOffset)
	t.telling = c.Let(wasm.V128, c.Apply(wasm.I32x4.Splat, c.By(wasm.I32Or, t.tagMask, leafEntry)))
	return t
}

func (t table) tag(hash value) value {
	return t.Apply(wasm.I32And, t.Apply(wasm.I32Shl, hash, t.tagShift), t.tagMask)
}

func (t table) home(hash value) value {
	return t.By(wasm.I32And, t.Apply(wasm.I32ShiftRight, hash, t.shift), -bucketEntries)
}

// place returns the address of an entry, given that of the first or of its bucket.
func (t table) place(first, index value) value {
	return t.Apply(wasm.I32Add, first, t.By(wasm.I32Shl, index, 2))
}

// equal returns a bit for each entry of a bucket that equals a number in the bits of a mask.
func (t table) equal(bucket, mask, number value) value {
	wanted := t.Let(wasm.V128, t.Apply(wasm.I32x4.Splat, number))
	half := func(offset int) value {
		return t.Apply(wasm.I32x4.Eq, t.Apply(wasm.V128And, t.Load(wasm.V128Load, bucket, offset), mask), wanted)
	}
	return t.Apply(wasm.I16x8Bitmask, t.Apply(wasm.I32x4.Narrow, half(0), half(16)))
}

// refAt returns the ref in an entry of a bucket.
func (t table) refAt(bucket, index value) value {
	return t.Let(wasm.I32, t.Apply(wasm.I32And, t.Load(wasm.I32Load, t.place(bucket, index), 0), t.mask))
}

// candidate returns the first square of a bucket that has a tag, or else the empty one.
func (t table) candidate(bucket, tag value) value {
	bucket = t.Let(wasm.I32, bucket)
	fitting := t.Let(wasm.I32, t.equal(bucket, t.telling, tag))
	first := t.refAt(bucket, t.By(wasm.I32And, t.Apply(wasm.I32TrailingZeros, fitting), bucketEntries-1))
	return t.Let(wasm.I32, t.Choose(fitting, first, t.Number(int(empty))))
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
// free list instead, which fill fills. A free entry may seem to have the tag,
// but it names the empty square, which matches nothing that is looked for.
func (c code) search(hash value, kindBit int, freeOffset uintptr, matches func(address value) value, fill func(address value)) {
	t := c.table()
	tag := c.Let(wasm.I32, c.By(wasm.I32Or, t.tag(hash), kindBit))
	index, flag := c.Declare(wasm.I32, t.home(hash)), c.Declare(wasm.I32, c.Number(0))
	c.Loop(func() {
		bucket := c.Let(wasm.I32, t.place(t.at, c.Var(index)))
		c.ForBits(t.equal(bucket, t.telling, tag), func(entry value) {
			found := t.refAt(bucket, entry)
			c.LeaveIf(matches(c.Let(wasm.I32, c.address(found))), found)
		})
		free := c.Let(wasm.I32, t.equal(bucket, c.Apply(wasm.I32x4.Splat, c.Number(-1)), c.Number(0)))
		c.When(free, func() {
			fresh := c.Let(wasm.I32, c.register(freeOffset))
			c.LeaveIf(c.Apply(wasm.I32Eqz, fresh), c.none())
			address := c.Let(wasm.I32, c.address(fresh))
			c.setRegister(freeOffset, c.quad(address, 0))
			fill(address)
			c.Store(wasm.I32Store, t.place(bucket, c.Apply(wasm.I32TrailingZeros, free)), 0, c.Apply(wasm.I32Or, tag, fresh, c.Var(flag)))
			c.Leave(fresh)
		})
		c.Assign(index, c.Apply(wasm.I32And, c.plus(c.Var(index), bucketEntries), t.mask))
		c.Assign(flag, c.Number(displaced))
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

// hashLeaf returns the hash of the cells at an address, as the function of that name does.
func (c code) hashLeaf(cells value) value {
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
	return c.Let(wasm.I32, c.Apply(wasm.I32FromI64, c.Apply(wasm.I64ShiftRight, hash, c.Number64(32))))
}

func (c code) intern() {
	cells, hash := c.Var(wasm.Base), c.Var(wasm.A)
	halves := make([]value, 2*c.leafSlots)
	for i := range halves {
		halves[i] = c.Load(wasm.V128Load, cells, 16*i)
	}
	c.LeaveIf(c.Apply(wasm.I32Eqz, c.Apply(wasm.V128AnyTrue, c.Apply(wasm.V128Or, halves[0], halves[1:]...))), c.Number(0))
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
