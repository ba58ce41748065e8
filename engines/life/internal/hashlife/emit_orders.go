package hashlife

import "tickwerk/engines/internal/wasm"

// An order asks joinAllFunction for the node with some quadrants. These are the offsets of its fields.
const (
	orderKey     = 0  // the four quadrants
	orderFetched = 16 // four entries of the table, and later the quadrants of the candidate
	orderFound   = 32 // the tag, and later the candidate
	orderTarget  = 36 // the address at which the answer is wanted
	orderBytes   = 48
)

// orders is a list of orders being written to the start of the workspace.
type orders struct {
	code
	end wasm.Local
}

func (c code) newOrders() orders { return orders{c, c.Declare(wasm.I32, c.Number(c.workspaceAt))} }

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

// joinAll carries out the orders. Nearly every node that exists is the first with
// its tag among four entries from its hash's own place on. One loop fetches those
// entries and another the candidates, neither with a branch that waits for memory.
func (c code) joinAll() {
	const entries = 4
	first, end := c.Number(c.workspaceAt), c.Var(wasm.Base)
	c.LeaveIf(c.Apply(wasm.I32Eq, first, end), c.Number(0))
	key := func(order value) []value {
		return []value{c.quad(order, nw), c.quad(order, ne), c.quad(order, sw), c.quad(order, se)}
	}
	lastHome := c.Let(wasm.I32, c.plus(c.register(tableMaskOffset), 1-entries))
	c.For(first, end, orderBytes, func(order value) {
		hash := c.hashNode(key(order))
		home := c.Declare(wasm.I32, c.home(hash))
		c.When(c.Apply(wasm.I32LessUnsigned, lastHome, c.Var(home)), func() { c.Assign(home, lastHome) })
		c.Store(wasm.I32Store, order, orderFound, c.tag(hash))
		c.Store(wasm.V128Store, order, orderFetched, c.Load(wasm.V128Load, c.place(c.Var(home)), 0))
	})
	c.For(first, end, orderBytes, func(order value) {
		tag := c.Let(wasm.I32, c.Load(wasm.I32Load, order, orderFound))
		untagged := c.Apply(wasm.V128Xor, c.Load(wasm.V128Load, order, orderFetched), c.Apply(wasm.I32x4.Splat, tag))
		fitting := c.Apply(wasm.I32x4.Eq, c.By(wasm.I32x4ShiftRight, untagged, refBits), c.Var(c.Local(wasm.V128)))
		which := c.By(wasm.I32And, c.Apply(wasm.I32TrailingZeros, c.Apply(wasm.I8x16Bitmask, fitting)), (entries-1)*refBytes)
		entry := c.Let(wasm.I32, c.Apply(wasm.I32Xor, c.Load(wasm.I32Load, c.Apply(wasm.I32Add, order, which), orderFetched), tag))
		// The empty square stands in for a candidate with the wrong tag, and for a free entry.
		candidate := c.Let(wasm.I32, c.Apply(wasm.I32Mul, entry, c.By(wasm.I32LessUnsigned, entry, refMask+1)))
		c.Store(wasm.I32Store, order, orderFound, candidate)
		c.Store(wasm.V128Store, order, orderFetched, c.Load(wasm.V128Load, c.address(candidate), 0))
	})
	c.For(first, end, orderBytes, func(order value) {
		found := c.Declare(wasm.I32, c.Load(wasm.I32Load, order, orderFound))
		differences := c.Apply(wasm.V128Xor, c.Load(wasm.V128Load, order, orderKey), c.Load(wasm.V128Load, order, orderFetched))
		c.When(c.Apply(wasm.V128AnyTrue, differences), func() { c.Assign(found, c.need(c.Invoke(joinFunction, key(order)...))) })
		c.Store(wasm.I32Store, c.Load(wasm.I32Load, order, orderTarget), 0, c.Var(found))
	})
	c.Leave(c.Number(0))
}
