package hashlife

import "tickwerk/engines/internal/wasm"

// An order asks joinAllFunction for the node with some quadrants. These are the offsets of its fields.
const (
	orderKey    = 0  // the four quadrants
	orderTarget = 16 // the address at which the answer is wanted
	orderFound  = 20 // the tag, and later the candidate
	orderNext   = 24 // the address to look at next: that of the bucket, and later that of the candidate
	orderBytes  = 32
)

// orders is a list of orders being written to the workspace.
type orders struct {
	code
	end wasm.Local
}

func (c code) newOrders() orders {
	return orders{c, c.Declare(wasm.I32, c.Number(c.workspaceAt+ordersAt))}
}

// add orders the node with a key. The order for an empty one is written over by the next.
func (c orders) add(key, target value) {
	key, target = c.Let(wasm.V128, key), c.Let(wasm.I32, target)
	end, isNeeded := c.Var(c.end), c.Let(wasm.I32, c.Apply(wasm.V128AnyTrue, key))
	c.Store(wasm.V128Store, end, orderKey, key)
	c.Store(wasm.I32Store, end, orderTarget, target)
	// Until its order is carried out, a future must stay pending.
	c.Store(wasm.I32Store, target, 0, c.By(wasm.I32Mul, isNeeded, pending))
	c.Assign(c.end, c.Apply(wasm.I32Add, end, c.By(wasm.I32Mul, isNeeded, orderBytes)))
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
	first, end := c.Number(c.workspaceAt+ordersAt), c.Var(wasm.Base)
	c.LeaveIf(c.Apply(wasm.I32Eq, first, end), c.Number(0))
	key := func(order value) []value {
		return []value{c.quad(order, nw), c.quad(order, ne), c.quad(order, sw), c.quad(order, se)}
	}
	t := c.table()
	c.For(first, end, orderBytes, func(order value) {
		hash := c.hashNode(key(order))
		c.Store(wasm.I32Store, order, orderFound, t.tag(hash))
		c.Store(wasm.I32Store, order, orderNext, t.place(t.at, t.home(hash)))
	})
	c.fetch(first, end, orderNext, orderBytes)
	c.For(first, end, orderBytes, func(order value) {
		candidate := t.candidate(c.Load(wasm.I32Load, order, orderNext), c.Load(wasm.I32Load, order, orderFound))
		c.Store(wasm.I32Store, order, orderFound, candidate)
		c.Store(wasm.I32Store, order, orderNext, c.address(candidate))
	})
	c.fetch(first, end, orderNext, orderBytes)
	c.For(first, end, orderBytes, func(order value) {
		found := c.Declare(wasm.I32, c.Load(wasm.I32Load, order, orderFound))
		quads := c.Load(wasm.V128Load, c.Load(wasm.I32Load, order, orderNext), 0)
		differences := c.Apply(wasm.V128Xor, c.Load(wasm.V128Load, order, orderKey), quads)
		c.Seldom(c.Apply(wasm.V128AnyTrue, differences), func() { c.Assign(found, c.need(c.Invoke(joinFunction, key(order)...))) })
		c.Store(wasm.I32Store, c.Load(wasm.I32Load, order, orderTarget), 0, c.Var(found))
	})
	c.Leave(c.Number(0))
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
