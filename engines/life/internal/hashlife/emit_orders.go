package hashlife

import "tickwerk/engines/internal/wasm"

// An order asks joinAllFunction for the node with some quadrants. Each field of the orders has a column of
// its own in the workspace, so that vectors can take four at a time. An order is named by its offset in a column of refs.
const (
	columnBytes = (9*batchSize + fetchAbreast) * refBytes

	keyColumn    = 0               // the four quadrants
	targetColumn = 4 * columnBytes // the address at which the answer is wanted
	foundColumn  = 5 * columnBytes // the tag, and later the node
	nextColumn   = 6 * columnBytes // the address to look at next: that of the bucket, and later that of the node
	ordersBytes  = 7 * columnBytes
)

// An answer is what an order leaves at its target: the node's ref, or its address.
type answer int

const (
	asRef     answer = foundColumn
	asAddress answer = nextColumn
)

// orders is a list of orders being written to the workspace.
type orders struct {
	code
	end    wasm.Local
	answer answer
	// emptyAt is the address of the empty square.
	emptyAt value
}

func (c code) newOrders(a answer) orders {
	return orders{c, c.Declare(wasm.I32, c.Number(0)), a, c.emptyAddress()}
}

// column returns where a column begins.
func (c code) column(offset int) int { return c.workspaceAt + ordersAt + offset }

// keyOf returns the offset of an order in the column of keys.
func (c code) keyOf(order value) value { return c.Let(wasm.I32, c.By(wasm.I32Shl, order, 2)) }

// add orders the node with a key. The order for an empty one is written over by the next.
func (c orders) add(key, target value) {
	key, target = c.Let(wasm.V128, key), c.Let(wasm.I32, target)
	end, isNeeded := c.Var(c.end), c.Let(wasm.I32, c.Apply(wasm.V128AnyTrue, key))
	c.Store(wasm.V128Store, c.keyOf(end), c.column(keyColumn), key)
	c.Store(wasm.I32Store, end, c.column(targetColumn), target)
	meanwhile := c.emptyAt
	if c.answer == asRef {
		meanwhile = c.By(wasm.I32Mul, isNeeded, pending) // until its order is carried out, a future must stay pending
	}
	c.Store(wasm.I32Store, target, 0, meanwhile)
	c.Assign(c.end, c.Apply(wasm.I32Add, end, c.By(wasm.I32Mul, isNeeded, refBytes)))
}

// carryOut calls joinAllFunction.
func (c orders) carryOut() value {
	return c.Invoke(joinAllFunction, c.Var(c.end), c.Number(c.column(int(c.answer))))
}

// fetchAbreast is the number of addresses in one round of fetch.
const fetchAbreast = 8

// fetch brings into the cache what the addresses in a list point at. WebAssembly has
// no instruction for that, so it reads them. The processor looks only some hundred
// instructions ahead, and so overlaps the more misses the less else the loop does.
// The last round reads beyond the list, where there are zeros or older addresses.
func (c code) fetch(first, end value, offset, stride int) {
	all := c.Declare(wasm.I32, c.Number(0))
	c.For(first, end, fetchAbreast*stride, func(at value) {
		for i := range fetchAbreast {
			c.Assign(all, c.Apply(wasm.I32Or, c.Var(all), c.Load(wasm.I32Load, c.Load(wasm.I32Load, at, offset+i*stride), 0)))
		}
	})
	c.setRegister(fetchedOffset, c.Var(all))
}

// joinAll carries out the orders. Nearly every node that exists is the first with
// its tag in its hash's own bucket, so all buckets are fetched, then all candidates,
// and only then comes a branch that depends on them.
func (c code) joinAll() {
	first, end, answers := c.Number(0), c.Var(wasm.Base), c.Var(wasm.A)
	c.LeaveIf(c.Apply(wasm.I32Eqz, end), c.Number(0))
	found, next, t := c.column(foundColumn), c.column(nextColumn), c.table()
	c.findBuckets(t, end)
	c.fetch(first, end, next, refBytes)
	c.For(first, end, refBytes, func(order value) {
		candidate := t.candidate(c.Load(wasm.I32Load, order, next), c.Load(wasm.I32Load, order, found))
		c.Store(wasm.I32Store, order, found, candidate)
		c.Store(wasm.I32Store, order, next, c.address(candidate))
	})
	c.fetch(first, end, next, refBytes)
	c.For(first, end, refBytes, func(order value) {
		key := c.keyOf(order)
		quads := c.Load(wasm.V128Load, c.Load(wasm.I32Load, order, next), 0)
		c.Seldom(c.Apply(wasm.V128AnyTrue, c.Apply(wasm.V128Xor, c.Load(wasm.V128Load, key, c.column(keyColumn)), quads)), func() {
			key := c.Let(wasm.I32, c.plus(key, c.column(keyColumn)))
			node := c.need(c.Invoke(joinFunction, c.quad(key, nw), c.quad(key, ne), c.quad(key, sw), c.quad(key, se)))
			c.Store(wasm.I32Store, order, found, node)
			c.Store(wasm.I32Store, order, next, c.address(node))
		})
		answer := c.Load(wasm.I32Load, c.Apply(wasm.I32Add, answers, order), 0)
		c.Store(wasm.I32Store, c.Load(wasm.I32Load, order, c.column(targetColumn)), 0, answer)
	})
	c.Leave(c.Number(0))
}

// findBuckets notes the tag and the bucket of each order, as hashNode, tag and home do for one.
func (c code) findBuckets(t table, end value) {
	splat := func(v value) value { return c.Let(wasm.V128, c.Apply(wasm.I32x4.Splat, v)) }
	factors := make([]value, len(nodeFactors))
	for i, factor := range nodeFactors {
		factors[i] = splat(c.Number(int(factor)))
	}
	tableAt, tagMask, wholeBuckets := splat(t.at), splat(t.tagMask), splat(c.Number(-bucketEntries))
	c.For(c.Number(0), end, 4*refBytes, func(order value) {
		var terms [4]value
		for i, quads := range c.transposed(c.keyOf(order), c.column(keyColumn)) {
			terms[i] = c.Apply(wasm.I32x4.Mul, quads, factors[i])
		}
		hashes := c.Let(wasm.V128, c.Apply(wasm.I32x4.Add, terms[0], terms[1:]...))
		homes := c.Apply(wasm.V128And, c.Apply(wasm.I32x4ShiftRight, hashes, t.shift), wholeBuckets)
		c.Store(wasm.V128Store, order, c.column(foundColumn), c.Apply(wasm.V128And, c.Apply(wasm.I32x4ShiftLeft, hashes, t.tagShift), tagMask))
		c.Store(wasm.V128Store, order, c.column(nextColumn), c.Apply(wasm.I32x4.Add, tableAt, c.By(wasm.I32x4ShiftLeft, homes, 2)))
	})
}

// transposed returns four keys that follow each other, as a vector for each quadrant.
func (c code) transposed(address value, offset int) (quads [4]value) {
	var keys [4]value
	for i := range keys {
		keys[i] = c.Let(wasm.V128, c.Load(wasm.V128Load, address, offset+i*4*refBytes))
	}
	north, south := c.interleave(keys[0], keys[1], refBytes)
	moreNorth, moreSouth := c.interleave(keys[2], keys[3], refBytes)
	quads[nw], quads[ne] = c.interleave(north, moreNorth, 2*refBytes)
	quads[sw], quads[se] = c.interleave(south, moreSouth, 2*refBytes)
	return quads
}

// A result asks internAllFunction for the leaf with some cells. These are the offsets of its fields.
const (
	resultTarget = 0 // the address at which the answer is wanted
	resultHash   = 4
	resultNext   = 8 // as in an order
	resultCells  = 16
)

// results is a list of results being written to the workspace.
type results struct {
	code
	end wasm.Local
}

func (c code) newResults() results {
	return results{c, c.Declare(wasm.I32, c.Number(c.workspaceAt+resultsAt))}
}

func (c code) resultBytes() int { return resultCells + c.leafSlots*slotBytes }

// add evolves the leaves at four addresses.
func (c results) add(four []value, target value) {
	c.Store(wasm.I32Store, c.Var(c.end), resultTarget, target)
	c.setRegister(resultOffset, c.plus(c.Var(c.end), resultCells))
	c.Let(wasm.I32, c.Invoke(evolveFunction, four...))
	c.Assign(c.end, c.plus(c.Var(c.end), c.resultBytes()))
}

// internAll goes through the results as joinAll goes through the orders.
func (c code) internAll() {
	first, end, t := c.Number(c.workspaceAt+resultsAt), c.Var(wasm.Base), c.table()
	c.For(first, end, c.resultBytes(), func(result value) {
		hash := c.hashLeaf(c.plus(result, resultCells))
		c.Store(wasm.I32Store, result, resultHash, hash)
		c.Store(wasm.I32Store, result, resultNext, t.place(t.at, t.home(hash)))
	})
	c.fetch(first, end, resultNext, c.resultBytes())
	c.For(first, end, c.resultBytes(), func(result value) {
		tag := c.By(wasm.I32Or, t.tag(c.Load(wasm.I32Load, result, resultHash)), leafEntry)
		c.Store(wasm.I32Store, result, resultNext, c.address(t.candidate(c.Load(wasm.I32Load, result, resultNext), tag)))
	})
	c.fetch(first, end, resultNext, c.resultBytes())
	c.For(first, end, c.resultBytes(), func(result value) {
		leaf := c.need(c.Invoke(internFunction, c.plus(result, resultCells), c.Load(wasm.I32Load, result, resultHash)))
		c.Store(wasm.I32Store, c.Load(wasm.I32Load, result, resultTarget), 0, leaf)
	})
	c.Leave(c.Number(0))
}
