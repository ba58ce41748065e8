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
func emitModule(l leaves, registersAt uint32) []byte {
	all := make([]*wasm.Function, functions)
	for i, write := range [functions]func(code){
		entryFunction:   code.entry,
		joinFunction:    code.join,
		internFunction:  code.intern,
		evolveFunction:  l.emitEvolve,
		baseFunction:    code.baseFuture,
		aboveFunction:   func(c code) { c.fullFuture(true) },
		fullFunction:    func(c code) { c.fullFuture(false) },
		shortFunction:   func(c code) { c.shortFuture(l) },
		partialFunction: code.partialFuture,
	} {
		c := code{wasm.NewCode(), int(registersAt), l.shape()}
		write(c)
		all[i] = c.Function
	}
	return wasm.Module(all...)
}

func (c code) entry() {
	c.Leave(c.future(c.locate(c.Var(wasm.A)), c.Var(wasm.B)))
}

// ask notes that a node's future is asked for. To spare a branch the empty
// square is asked too. Its slot stays zero, which reads as an empty future.
func (c code) ask(square located) {
	unlessEmpty := c.Apply(wasm.I32Sub, c.Apply(wasm.I32Eqz, square.ref), c.Number(1))
	c.Store(wasm.I32Store16, square.address, askedOffset, c.Apply(wasm.I32And, c.register(epochOffset), unlessEmpty))
}

// remembered returns the full future of the node at an address, and has compute
// put it into a variable if it is unknown.
func (c code) remembered(address value, compute func(into wasm.Local)) value {
	future := c.Local(wasm.I32)
	c.Assign(future, c.Load(wasm.I32Load, address, fullOffset))
	c.When(c.isNone(c.Var(future)), func() {
		compute(future)
		c.LeaveIf(c.isNone(c.Var(future)), c.none())
	})
	return c.Var(future)
}

// byLevel calls one function if a level is that just above baseLevel, and another if it is higher.
func (c code) byLevel(into wasm.Local, above, higher int, address, level value) {
	c.When(c.Apply(wasm.I32Eq, level, c.Number(c.baseLevel()+1)), func() { c.Assign(into, c.Invoke(above, address)) })
	c.When(c.Apply(wasm.I32Ne, level, c.Number(c.baseLevel()+1)), func() { c.Assign(into, c.Invoke(higher, address, level)) })
}

// future returns the full or partial future of a square above baseLevel.
func (c code) future(square located, level value) value {
	future, address := c.Local(wasm.I32), square.address
	c.When(square.ref, func() {
		c.ask(square)
		partial := c.Let(wasm.I32, c.Apply(wasm.I32LessUnsigned, c.register(fullLevelOffset), level))
		c.When(c.Apply(wasm.I32Eqz, partial), func() {
			c.Assign(future, c.remembered(address, func(into wasm.Local) {
				c.byLevel(into, aboveFunction, fullFunction, address, level)
			}))
		})
		c.When(partial, func() {
			c.Assign(future, c.Load(wasm.I32Load, address, partialOffset))
			c.When(c.Apply(wasm.I32Ne, c.Load(wasm.I32Load16, address, partialStepOffset), c.register(stepOffset)), func() {
				c.byLevel(future, shortFunction, partialFunction, address, level)
				c.LeaveIf(c.isNone(c.Var(future)), c.none())
			})
		})
	})
	return c.Var(future)
}

// finish remembers the future of the function's node, pays for it and returns it.
func (c code) finish(offset int, future value) {
	address := c.Var(wasm.Base)
	future = c.need(future)
	c.Store(wasm.I32Store, address, offset, future)
	if offset == partialOffset {
		c.Store(wasm.I32Store16, address, partialStepOffset, c.register(stepOffset))
	}
	fuel := c.Let(wasm.I32, c.Apply(wasm.I32Sub, c.register(fuelOffset), c.Number(1)))
	c.setRegister(fuelOffset, fuel)
	c.LeaveIf(c.isNone(fuel), c.none())
	c.Leave(future)
}

// quadrants returns those of the function's node.
func (c code) quadrants() (quads [4]located) {
	for i := range quads {
		quads[i] = c.locate(c.quad(c.Var(wasm.Base), i))
	}
	return quads
}

// grandchildren returns the 4 by 4 grid within four quadrants.
func (c code) grandchildren(quads [4]located) []value {
	grid := make([]value, 16)
	for place := range grid {
		outer, inner := grandchild(place)
		grid[place] = c.quad(quads[outer].address, inner)
	}
	return grid
}

// addresses returns where some squares are.
func (c code) addresses(squares []value) []value {
	addresses := make([]value, len(squares))
	for i, square := range squares {
		addresses[i] = c.locate(square).address
	}
	return addresses
}

func (c code) baseFuture() {
	q := c.quadrants()
	c.finish(fullOffset, c.Invoke(evolveFunction, q[nw].address, q[ne].address, q[sw].address, q[se].address))
}

func (c code) fullFuture(aboveBase bool) {
	below := c.Let(wasm.I32, c.Apply(wasm.I32Sub, c.Var(wasm.A), c.Number(1)))
	futures := func(squares []located) []value {
		results := make([]value, len(squares))
		c.When(c.register(epochOffset), func() {
			for _, square := range squares {
				c.ask(square)
			}
		})
		for i, square := range squares {
			results[i] = c.remembered(square.address, func(into wasm.Local) {
				if aboveBase {
					c.Assign(into, c.Invoke(baseFunction, square.address))
				} else {
					c.byLevel(into, aboveFunction, fullFunction, square.address, below)
				}
			})
		}
		return results
	}
	quads := c.quadrants()
	grid := c.grandchildren(quads)
	inner := c.joinAll([][]value{pick(grid, 1, 4), pick(grid, 3, 4), pick(grid, 4, 4), pick(grid, 5, 4), pick(grid, 7, 4)})
	nine := []located{quads[nw], inner[0], quads[ne], inner[1], inner[2], inner[3], quads[sw], inner[4], quads[se]}
	c.finish(fullOffset, c.Invoke(joinFunction, futures(c.overlapping(futures(nine)))...))
}

// overlapping joins each block of a grid of 3 by 3.
func (c code) overlapping(nine []value) []located {
	return c.joinAll([][]value{pick(nine, nw, 3), pick(nine, ne, 3), pick(nine, sw, 3), pick(nine, se, 3)})
}

func (c code) partialFuture() {
	below := c.Let(wasm.I32, c.Apply(wasm.I32Sub, c.Var(wasm.A), c.Number(1)))
	grid, centres := c.addresses(c.grandchildren(c.quadrants())), make([][]value, 9)
	for i := range centres {
		for quad, address := range pick(grid, i, 4) {
			centres[i] = append(centres[i], c.quad(address, se-quad))
		}
	}
	var nine, four []value
	for _, centre := range c.joinAll(centres) {
		nine = append(nine, centre.ref)
	}
	for _, square := range c.overlapping(nine) {
		four = append(four, c.future(square, below))
	}
	c.finish(partialOffset, c.Invoke(joinFunction, four...))
}

func (c code) shortFuture(l leaves) {
	grid, nine := c.addresses(c.grandchildren(c.quadrants())), make([]value, 9)
	for i := range nine {
		nine[i] = c.scratch(i)
		l.emitCentre(c, nine[i], pick(grid, i, 4))
	}
	four := make([]value, 4)
	for i := range four {
		four[i] = c.need(c.Invoke(evolveFunction, pick(nine, i, 3)...))
	}
	c.finish(partialOffset, c.Invoke(joinFunction, four...))
}
