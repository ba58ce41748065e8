package hashlife

import "tickwerk/engines/internal/wasm"

// The module mirrors future.go, with one function for each of its cases, and
// each looks for a remembered future before it calls the next. Go's own code is
// two or three times slower here, since its calls are dear in WebAssembly.
//
// The functions, with their arguments. All return a ref or none.
const (
	entryFunction   = iota // registers, square, level: a step that is never a full one
	joinFunction           // four quadrants
	internFunction         // none: the cells are in the result scratch
	evolveFunction         // the addresses of four leaves
	baseFunction           // the address of a node of baseLevel
	aboveFunction          // the address of a node one level higher
	fullFunction           // the address of a node higher than that, its level
	shortFunction          // as aboveFunction, for a partial future
	partialFunction        // as fullFunction, for a partial future
	functions
)

// emitModule writes the recursion for a rule and a store.
func emitModule(e *evolver, registersAt uint32) []byte {
	all := make([]*wasm.Function, functions)
	for i, write := range [functions]func(code){
		entryFunction:   code.entry,
		joinFunction:    code.join,
		internFunction:  code.intern,
		evolveFunction:  func(c code) { c.evolve(e.phases) },
		baseFunction:    code.baseFuture,
		aboveFunction:   func(c code) { c.fullFuture(true) },
		fullFunction:    func(c code) { c.fullFuture(false) },
		shortFunction:   code.shortFuture,
		partialFunction: code.partialFuture,
	} {
		all[i] = new(wasm.Function)
		write(code{all[i], registersAt, e.planes})
	}
	return wasm.Module(all...)
}

func (c code) entry() {
	c.leave(c.future(c.get(wasm.A), c.get(wasm.B)))
}

// ask notes that a node's future is asked for, and returns the node's address.
// To spare a branch the empty square is asked too. Its slot stays zero, which
// reads as an empty future.
func (c code) ask(square value) value {
	address := c.let(wasm.I32, c.address(square))
	unlessEmpty := c.op(wasm.I32Sub, c.op(wasm.I32Eqz, square), c.number(1))
	c.store(wasm.I32Store16, address, askedOffset, c.op(wasm.I32And, c.register(epochOffset), unlessEmpty))
	return address
}

// remembered returns the full future of the node at an address, and has compute
// put it into a variable if it is unknown.
func (c code) remembered(address value, compute func(into wasm.Local)) value {
	future := c.Local(wasm.I32)
	c.set(future, c.load(wasm.I32Load, address, fullOffset))
	c.when(c.isNone(c.get(future)), func() {
		compute(future)
		c.leaveIf(c.isNone(c.get(future)), c.none())
	})
	return c.get(future)
}

// byLevel calls one function if a level is that just above baseLevel, and another if it is higher.
func (c code) byLevel(into wasm.Local, above, higher int, address, level value) {
	c.when(c.op(wasm.I32Eq, level, c.number(baseLevel+1)), func() { c.set(into, c.call(above, address)) })
	c.when(c.op(wasm.I32Ne, level, c.number(baseLevel+1)), func() { c.set(into, c.call(higher, address, level)) })
}

// future returns the full or partial future of a square above baseLevel.
func (c code) future(square, level value) value {
	future := c.Local(wasm.I32)
	c.when(square, func() {
		address := c.ask(square)
		partial := c.let(wasm.I32, c.op(wasm.I32LessUnsigned, c.register(fullLevelOffset), level))
		c.when(c.op(wasm.I32Eqz, partial), func() {
			c.set(future, c.remembered(address, func(into wasm.Local) {
				c.byLevel(into, aboveFunction, fullFunction, address, level)
			}))
		})
		c.when(partial, func() {
			c.set(future, c.load(wasm.I32Load, address, partialOffset))
			c.when(c.op(wasm.I32Ne, c.load(wasm.I32Load16, address, partialStepOffset), c.register(stepOffset)), func() {
				c.byLevel(future, shortFunction, partialFunction, address, level)
				c.leaveIf(c.isNone(c.get(future)), c.none())
			})
		})
	})
	return c.get(future)
}

// finish remembers the future of the function's node, pays for it and returns it.
func (c code) finish(offset int, future value) {
	address := c.get(wasm.Base)
	future = c.need(future)
	c.store(wasm.I32Store, address, offset, future)
	if offset == partialOffset {
		c.store(wasm.I32Store16, address, partialStepOffset, c.register(stepOffset))
	}
	fuel := c.let(wasm.I32, c.op(wasm.I32Sub, c.register(fuelOffset), c.number(1)))
	c.setRegister(fuelOffset, fuel)
	c.leaveIf(c.isNone(fuel), c.none())
	c.leave(future)
}

// grandchildren returns the 4 by 4 grid of the function's node.
func (c code) grandchildren() []value {
	var children [4]value
	for i := range children {
		children[i] = c.let(wasm.I32, c.address(c.let(wasm.I32, c.quad(c.get(wasm.Base), i))))
	}
	grid := make([]value, 16)
	for place := range grid {
		outer, inner := grandchild(place)
		grid[place] = c.quad(children[outer], inner)
	}
	return grid
}

// addresses returns where some squares are.
func (c code) addresses(squares []value) []value {
	addresses := make([]value, len(squares))
	for i, square := range squares {
		addresses[i] = c.let(wasm.I32, c.address(c.let(wasm.I32, square)))
	}
	return addresses
}

func (c code) baseFuture() {
	n := c.get(wasm.Base)
	leaves := c.addresses([]value{c.quad(n, nw), c.quad(n, ne), c.quad(n, sw), c.quad(n, se)})
	c.finish(fullOffset, c.call(evolveFunction, leaves...))
}

// fullFuture finds all squares of a half before it asks for any of their
// futures, which lets the processor overlap the cache misses.
func (c code) fullFuture(aboveBase bool) {
	below := c.let(wasm.I32, c.op(wasm.I32Sub, c.get(wasm.A), c.number(1)))
	futures := func(squares []value) []value {
		for i, square := range squares {
			address := c.ask(square)
			squares[i] = c.remembered(address, func(into wasm.Local) {
				if aboveBase {
					c.set(into, c.call(baseFunction, address))
				} else {
					c.byLevel(into, aboveFunction, fullFunction, address, below)
				}
			})
		}
		return squares
	}
	grid, nine := c.grandchildren(), make([]value, 9)
	for i := range nine {
		if x, y := i%3, i/3; x != 1 && y != 1 {
			nine[i] = c.let(wasm.I32, c.quad(c.get(wasm.Base), y|x>>1))
		} else {
			nine[i] = c.joined(pick(grid, i, 4))
		}
	}
	c.finish(fullOffset, c.call(joinFunction, futures(c.overlapping(futures(nine)))...))
}

// joined returns the node with four quadrants, or leaves the function.
func (c code) joined(quads []value) value {
	return c.need(c.call(joinFunction, quads...))
}

// overlapping joins each block of a grid of 3 by 3.
func (c code) overlapping(nine []value) []value {
	four := make([]value, 4)
	for i := range four {
		four[i] = c.joined(pick(nine, i, 3))
	}
	return four
}

func (c code) partialFuture() {
	below := c.let(wasm.I32, c.op(wasm.I32Sub, c.get(wasm.A), c.number(1)))
	grid, nine := c.addresses(c.grandchildren()), make([]value, 9)
	for i := range nine {
		around := pick(grid, i, 4)
		for quad, address := range around {
			around[quad] = c.quad(address, se-quad)
		}
		nine[i] = c.joined(around)
	}
	four := c.overlapping(nine)
	for i, square := range four {
		four[i] = c.future(square, below)
	}
	c.finish(partialOffset, c.call(joinFunction, four...))
}

func (c code) shortFuture() {
	grid, nine := c.addresses(c.grandchildren()), make([]value, 9)
	for i := range nine {
		nine[i] = c.scratch(i)
		c.centreLeaf(nine[i], pick(grid, i, 4))
	}
	four := make([]value, 4)
	for i := range four {
		four[i] = c.need(c.call(evolveFunction, pick(nine, i, 3)...))
	}
	c.finish(partialOffset, c.call(joinFunction, four...))
}

// search looks a hash up in the table and returns from the function with the
// square for which matches holds. If there is none, it enters a slot from a
// free list instead, which fill fills.
func (c code) search(hash value, kindBit uint32, freeOffset uintptr, matches func(address value) value, fill func(address value)) {
	hash = c.let(wasm.I64, hash)
	tag := c.let(wasm.I32, c.op(wasm.I32Or, c.op(wasm.I32And, c.op(wasm.I32FromI64, hash), c.number(tagMask)), c.number(kindBit)))
	index := c.Local(wasm.I32)
	c.set(index, c.op(wasm.I32FromI64, c.op(wasm.I64ShiftRight, hash, c.op(wasm.I64FromI32, c.register(tableShiftOffset)))))
	c.Loop(func() {
		place := c.let(wasm.I32, c.op(wasm.I32Add, c.register(tableOffset), c.op(wasm.I32Shl, c.get(index), c.number(2))))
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
	var terms [4]value
	for i, quad := range quads {
		terms[i] = c.op(wasm.I64Mul, c.op(wasm.I64FromI32, quad), c.number64(hashFactors[i]))
	}
	c.search(c.op(wasm.I64Add, terms[0], terms[1:]...), 0, freeNodeOffset, func(address value) value {
		var differences [4]value
		for i, quad := range quads {
			differences[i] = c.op(wasm.I32Xor, quad, c.quad(address, i))
		}
		return c.op(wasm.I32Eqz, c.op(wasm.I32Or, differences[0], differences[1:]...))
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
		for j, factor := range hashFactors {
			word := c.load(wasm.I64Load, cells, plane*slotBytes+8*j)
			hash = c.op(wasm.I64Add, hash, c.op(wasm.I64Mul, folded(word, 31), c.number64(factor)))
		}
		hash = c.op(wasm.I64Mul, folded(hash, 32), c.number64(hashFactors[0]))
	}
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
