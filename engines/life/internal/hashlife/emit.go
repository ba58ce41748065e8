package hashlife

import "tickwerk/engines/internal/wasm"

// The module works out the same futures as future.go, but in another order. What
// HashLife costs is mostly waiting for memory, since each node is found through
// the one before. So the module takes a batch of nodes of one level through each
// stage together, in short loops whose rounds do not depend on each other, and
// the processor overlaps their cache misses (emit_orders.go).
//
// The functions, with their arguments. All return none if fuel or free slots run out.
const (
	entryFunction     = iota // registers, square, level: returns a future that is never a full one
	joinFunction             // four quadrants: returns their node
	internFunction           // the address of some cells, and their hash: returns their leaf
	evolveFunction           // the addresses of four leaves: writes their future to where the result register says
	internAllFunction        // the end of the results: interns them, and stores each leaf where its result says
	joinAllFunction          // the end of the orders, and the column that has their answers: carries them out
	fullFunction             // the start and end of a list of squares' addresses, their level, free stack: replaces them by their futures
	partialFunction          // the same for partial futures
	functions
)

const (
	// batchSize is the most nodes in a batch. From tallLevel on it is one, which keeps the stack small.
	batchSize = 128
	tallLevel = 64

	// On the stack, a node in a batch takes its nine squares, its four, and a place for each of the nine in a list.
	refBytes   = 4
	frameBytes = (9 + 4) * refBytes
	stackBytes = (frameBytes + 9*refBytes) * ((tallLevel+1)*batchSize + maxLevel)

	// The module's workspace has these parts, which begin at these offsets.
	ordersAt       = 0                                                                        // for joinAllFunction
	resultsAt      = ordersAt + ordersBytes                                                   // for internAllFunction
	addressesAt    = resultsAt + (4*batchSize+fetchAbreast)*(resultCells+maxPlanes*slotBytes) // for fetchQuadrants
	stackAt        = addressesAt + (4*batchSize+fetchAbreast)*refBytes
	workspaceBytes = stackAt + stackBytes

	// pending stands in a node for a future that is already in a list to be worked out.
	pending = int(none) - 1
)

// emitModule writes the recursion for a rule, the registers of a store and a workspace.
func emitModule(l leaves, registersAt, workspaceAt uint32) []byte {
	all := make([]*wasm.Function, functions)
	for i, write := range [functions]func(code){
		entryFunction:     code.entry,
		joinFunction:      code.join,
		internFunction:    code.intern,
		evolveFunction:    l.emitEvolve,
		internAllFunction: code.internAll,
		joinAllFunction:   code.joinAll,
		fullFunction:      func(c code) { recursion{c, l, true}.futures() },
		partialFunction:   func(c code) { recursion{c, l, false}.futures() },
	} {
		c := code{wasm.NewCode(), int(registersAt), int(workspaceAt), l.shape()}
		write(c)
		all[i] = c.Function
	}
	return wasm.Module(all...)
}

func (c code) entry() {
	list := c.Number(c.workspaceAt + stackAt)
	end := c.plus(list, refBytes)
	c.Store(wasm.I32Store, list, 0, c.address(c.Var(wasm.A)))
	c.need(c.Invoke(partialFunction, list, end, c.Var(wasm.B), end))
	c.Leave(c.Load(wasm.I32Load, list, 0))
}

// recursion writes fullFunction or partialFunction.
type recursion struct {
	code
	leaves leaves
	full   bool
}

// batch is a list of the addresses of some nodes, and a frame on the stack for their squares.
type batch struct {
	first, end value
	// nines and fours are where the squares of the two halves of a future begin, and above is the free stack.
	nines, fours, above value
	level               value
	// failed is where to go once fuel or free slots run out.
	failed wasm.Label
}

// futureOffset returns where a node remembers the future.
func (c recursion) futureOffset() int {
	if c.full {
		return fullOffset
	}
	return partialOffset
}

func (c recursion) futures() {
	arguments := c.Arguments()
	list, listEnd, level, stack := arguments[0], arguments[1], arguments[2], arguments[3]
	unknownEnd := c.listUnknown(list, listEnd, stack)
	next := c.Declare(wasm.I32, stack)
	failed := c.Block()
	c.When(c.Apply(wasm.I32Ne, stack, unknownEnd), func() {
		isLow := c.By(wasm.I32LessUnsigned, level, tallLevel)
		most := c.Let(wasm.I32, c.plus(c.By(wasm.I32Mul, isLow, (batchSize-1)*refBytes), refBytes))
		c.Loop(func() {
			size := c.Declare(wasm.I32, c.Apply(wasm.I32Sub, unknownEnd, c.Var(next)))
			c.When(c.Apply(wasm.I32LessUnsigned, most, c.Var(size)), func() { c.Assign(size, most) })
			after := func(start value, times int) value {
				return c.Let(wasm.I32, c.Apply(wasm.I32Add, start, c.By(wasm.I32Mul, c.Var(size), times)))
			}
			b := batch{first: c.Var(next), end: after(c.Var(next), 1), nines: unknownEnd, level: level, failed: failed}
			b.fours, b.above = after(b.nines, 9), after(b.nines, 9+4)
			c.workOut(b)
			c.Assign(next, b.end)
			c.setRegister(fuelOffset, c.Apply(wasm.I32Sub, c.register(fuelOffset), c.By(wasm.I32ShiftRight, c.Var(size), 2)))
			c.failIfNone(b, c.register(fuelOffset))
			c.Apply(wasm.I32Ne, c.Var(next), unknownEnd)()
		})
	})
	c.For(list, listEnd, refBytes, func(at value) {
		c.Store(wasm.I32Store, at, 0, c.Load(wasm.I32Load, c.Load(wasm.I32Load, at, 0), c.futureOffset()))
	})
	c.Leave(c.Number(0))
	c.End()
	c.For(stack, unknownEnd, refBytes, func(at value) { c.forgetPending(c.Let(wasm.I32, c.Load(wasm.I32Load, at, 0))) })
	c.Leave(c.none())
}

// listUnknown notes that the future of each square in a list is
// asked for. From unknown on it lists, once each, the nodes that do not
// know theirs, and it returns the end of that. The slot of the empty square stays
// zero, which reads as an empty future.
func (c recursion) listUnknown(list, listEnd, unknown value) value {
	end, epoch := c.Declare(wasm.I32, unknown), c.Let(wasm.I32, c.register(epochOffset))
	emptyAt := c.emptyAddress()
	c.For(list, listEnd, refBytes, func(at value) {
		address := c.Let(wasm.I32, c.Load(wasm.I32Load, at, 0))
		hasCells := c.Apply(wasm.I32Ne, address, emptyAt)
		c.When(epoch, func() {
			c.When(hasCells, func() { c.Store(wasm.I32Store16, address, askedOffset, epoch) })
		})
		isUnknown := c.By(wasm.I32Eq, c.Load(wasm.I32Load, address, fullOffset), int(none))
		if !c.full {
			isStale := c.Apply(wasm.I32Ne, c.Load(wasm.I32Load16, address, partialStepOffset), c.register(stepOffset))
			isUnknown = c.Apply(wasm.I32And, isStale, hasCells)
		}
		c.When(isUnknown, func() {
			if c.Store(wasm.I32Store, address, c.futureOffset(), c.Number(pending)); !c.full {
				c.Store(wasm.I32Store16, address, partialStepOffset, c.register(stepOffset))
			}
			c.Store(wasm.I32Store, c.Var(end), 0, address)
			c.Assign(end, c.plus(c.Var(end), refBytes))
		})
	})
	return c.Var(end)
}

// forgetPending makes the future of a node unknown again, unless it has been worked out.
func (c recursion) forgetPending(node value) {
	c.When(c.By(wasm.I32Eq, c.Load(wasm.I32Load, node, c.futureOffset()), pending), func() {
		if c.full {
			c.Store(wasm.I32Store, node, fullOffset, c.none())
			return
		}
		c.Store(wasm.I32Store, node, partialOffset, c.Number(int(empty)))
		c.Store(wasm.I32Store16, node, partialStepOffset, c.Number(0))
	})
}

// failIfNone computes a value, and gives the batch up if it is below zero.
func (c recursion) failIfNone(b batch, v value) value {
	v = c.Let(wasm.I32, v)
	c.isNone(v)()
	c.BranchIf(b.failed)
	return v
}

// each writes a loop over the nodes of a batch, with the places of their nine and four squares.
func (c recursion) each(b batch, body func(node, nine, four value)) {
	c.For(b.first, b.end, refBytes, func(at value) {
		place := func(start value, times int) value {
			return c.Let(wasm.I32, c.Apply(wasm.I32Add, start, c.By(wasm.I32Mul, c.Apply(wasm.I32Sub, at, b.first), times)))
		}
		body(c.Let(wasm.I32, c.Load(wasm.I32Load, at, 0)), place(b.nines, 9), place(b.fours, 4))
	})
}

// joinEach is each, for a body that orders nodes. They are there when it ends.
func (c recursion) joinEach(b batch, a answer, body func(o orders, node, nine, four value)) {
	o := c.newOrders(a)
	c.each(b, func(node, nine, four value) { body(o, node, nine, four) })
	c.failIfNone(b, o.carryOut())
}

// workOut gives each node of a batch its future, as Plane.future does for one.
func (c recursion) workOut(b batch) {
	lowest, atBottom := c.baseLevel(), c.baseFutures
	if !c.full {
		lowest, atBottom = lowest+1, c.shortFutures
	}
	c.fetchQuadrants(b)
	done := c.Block()
	c.When(c.By(wasm.I32Eq, b.level, lowest), func() {
		atBottom(b)
		c.Branch(done)
	})
	below := c.plus(b.level, -1)
	if c.full {
		c.joinEach(b, asAddress, func(o orders, _, nine, four value) { c.orderOverlapping(o, c.fetched(b, four), nine) })
		c.failIfNone(b, c.Invoke(fullFunction, b.nines, b.fours, below, b.above))
	} else {
		c.joinEach(b, asRef, c.orderCentres)
	}
	c.joinEach(b, asAddress, func(o orders, _, nine, four value) {
		for i := range 4 {
			at := block(i, 3)
			upper, lower := c.Load(wasm.V128Load, nine, refBytes*at[nw]), c.Load(wasm.V128Load, nine, refBytes*at[sw])
			o.add(c.Lanes(upper, lower, 8, 0, 2), c.plus(four, refBytes*i))
		}
	})
	isPartial := c.Let(wasm.I32, c.Apply(wasm.I32LessUnsigned, c.register(fullLevelOffset), below))
	c.When(isPartial, func() { c.failIfNone(b, c.Invoke(partialFunction, b.fours, b.above, below, b.above)) })
	c.When(c.Apply(wasm.I32Eqz, isPartial), func() { c.failIfNone(b, c.Invoke(fullFunction, b.fours, b.above, below, b.above)) })
	c.joinFours(b)
	c.End()
}

// fetchQuadrants brings the quadrants of a batch into the cache.
func (c recursion) fetchQuadrants(b batch) {
	first := c.Number(c.workspaceAt + addressesAt)
	end := c.Declare(wasm.I32, first)
	c.each(b, func(node, _, _ value) {
		for i, quad := range c.quadrants(node) {
			c.Store(wasm.I32Store, c.Var(end), refBytes*i, quad)
		}
		c.Assign(end, c.plus(c.Var(end), 4*refBytes))
	})
	c.fetch(first, c.Var(end), 0, refBytes)
}

// fetched returns what fetchQuadrants has noted for the node whose four squares are at a place: its quadrants' addresses.
func (c recursion) fetched(b batch, four value) []value {
	addresses, at := make([]value, 4), c.Let(wasm.I32, c.Apply(wasm.I32Sub, four, b.fours))
	for i := range addresses {
		addresses[i] = c.Let(wasm.I32, c.Load(wasm.I32Load, at, c.workspaceAt+addressesAt+refBytes*i))
	}
	return addresses
}

// quadrants returns the addresses of the quadrants of the node at an address.
func (c code) quadrants(node value) []value {
	addresses := make([]value, 4)
	for i := range addresses {
		addresses[i] = c.Let(wasm.I32, c.address(c.Let(wasm.I32, c.quad(node, i))))
	}
	return addresses
}

// grandchildren returns the addresses of the 4 by 4 grid within the node at an address.
func (c code) grandchildren(node value) []value {
	grid := make([]value, 16)
	var quads [4][]value
	for outer, quad := range c.quadrants(node) {
		quads[outer] = c.quadrants(quad)
	}
	for place := range grid {
		outer, inner := grandchild(place)
		grid[place] = quads[outer][inner]
	}
	return grid
}

// keys returns the quadrants of the nodes at some addresses, as a vector for each.
func (c code) keys(nodes []value) []value {
	keys := make([]value, len(nodes))
	for i, node := range nodes {
		keys[i] = c.Let(wasm.V128, c.Load(wasm.V128Load, node, 0))
	}
	return keys
}

// across and down return the key of the square halfway between two that lie side by side, or above each other.
func (c code) across(left, right value) value {
	return c.Lanes(left, right, refBytes, ne, 4+nw, se, 4+sw)
}
func (c code) down(upper, lower value) value {
	return c.Lanes(upper, lower, refBytes, sw, se, 4+nw, 4+ne)
}

func (c code) middle(four []value) value {
	return c.down(c.across(four[nw], four[ne]), c.across(four[sw], four[se]))
}

// orderOverlapping finds the nine squares that take the first half of a full future.
func (c recursion) orderOverlapping(o orders, quadrants []value, nine value) {
	q := c.keys(quadrants)
	for quad, place := range [...]int{0, 2, 6, 8} {
		c.Store(wasm.I32Store, nine, refBytes*place, quadrants[quad])
	}
	for place, key := range [...]value{
		1: c.across(q[nw], q[ne]), 3: c.down(q[nw], q[sw]), 4: c.middle(q), 5: c.down(q[ne], q[se]), 7: c.across(q[sw], q[se]),
	} {
		if key != nil {
			o.add(key, c.plus(nine, refBytes*place))
		}
	}
}

// orderCentres finds the centres of those nine squares, since the first half of a partial future takes no time.
func (c recursion) orderCentres(o orders, node, nine, _ value) {
	grid := c.keys(c.grandchildren(node))
	for i := range 9 {
		o.add(c.middle(pick(grid, i, 4)), c.plus(nine, refBytes*i))
	}
}

// evolveEach is each, for a body that evolves leaves. Their futures are there when it ends.
func (c recursion) evolveEach(b batch, body func(r results, node, four value)) {
	r := c.newResults()
	c.each(b, func(node, _, four value) { body(r, node, four) })
	c.failIfNone(b, c.Invoke(internAllFunction, c.Var(r.end)))
}

func (c recursion) baseFutures(b batch) {
	c.evolveEach(b, func(r results, node, four value) { r.add(c.fetched(b, four), c.plus(node, fullOffset)) })
}

func (c recursion) shortFutures(b batch) {
	c.evolveEach(b, func(r results, node, four value) {
		grid, nine := c.grandchildren(node), make([]value, 9)
		for i := range nine {
			nine[i] = c.scratch(i)
			c.leaves.emitCentre(c.code, nine[i], pick(grid, i, 4))
		}
		for i := range 4 {
			r.add(pick(nine, i, 3), c.plus(four, refBytes*i))
		}
	})
	c.joinFours(b)
}

// joinFours makes the four squares of each node its future.
func (c recursion) joinFours(b batch) {
	c.joinEach(b, asRef, func(o orders, node, _, four value) {
		o.add(c.Load(wasm.V128Load, four, 0), c.plus(node, c.futureOffset()))
	})
}
