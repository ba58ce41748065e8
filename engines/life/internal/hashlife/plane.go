// Package hashlife runs any rule of reach 1 on the unbounded plane, with Gosper's HashLife.
//
// The plane is a quadtree in which equal squares are one and the same (store.go, table.go).
// A square of level n has a side of 2^n, and the smallest ones are the leaves.
// Nothing outside a square can reach its central quarter within 2^(n-2)
// generations, so that future is worked out once, from thirteen futures of the
// level below, and remembered in the node (future.go). At the bottom the rule
// itself runs on two by two leaves (leaves.go).
//
// The recursion exists twice: in Go, and as a WebAssembly module with SIMD that
// is written for the rule at hand, works on the same memory, and takes many
// squares at a time (emit*.go).
//
// Neither allocates, collects or yields. When it runs out of fuel or free slots
// it simply returns, and is later called again from the root: all that it had
// finished is remembered, so it is back at the same place within microseconds.
// Everything else (advance.go, collect.go) thus happens between two calls, with
// no references hidden on a stack, and the pattern changes only when a whole
// step is done.
package hashlife

import (
	"errors"
	"math/big"
	"runtime"

	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/problem"
)

// minLevel is the lowest level of a root. Its quadrants are then whole tiles of a pattern.
const minLevel = pattern.TileLevel + 1

// Plane is a pattern on the unbounded plane. While a method waits in its yield
// function, the methods that only read may be called.
type Plane struct {
	*store
	rule rule.Rule

	root       root
	generation *big.Int
	// population is that of the root, or nil until it is asked for.
	population *big.Int
	// pace is the exponent of the longest step to try next.
	pace   int
	cruise cruise

	// prepared is set once the leaves are ready to evolve.
	prepared bool
	linker   wasm.Linker
	module   wasm.Instance
	// workspace is memory that only the module uses.
	workspace []uint64
	// work counts the futures worked out.
	work int

	twins twins
}

// root is the square that holds all cells. It is not itself in the store, so
// shrinking it needs no memory.
type root struct {
	quads [4]ref
	level int
	// x and y are the top-left cell of the south-east quadrant.
	x, y *big.Int
}

// corner returns the top-left cell of a quadrant.
func (r root) corner(quad int) (x, y *big.Int) {
	x, y = new(big.Int).Set(r.x), new(big.Int).Set(r.y)
	if quad&1 == 0 {
		x.Sub(x, power(r.level-1))
	}
	if quad&2 == 0 {
		y.Sub(y, power(r.level-1))
	}
	return x, y
}

func power(exponent int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(exponent)) }

// New returns an empty plane that takes at most memory bytes. The linker may be nil.
func New(r rule.Rule, memory int, linker wasm.Linker) *Plane {
	if runtime.GOARCH != "wasm" {
		linker = nil // only there can a module reach all of Go's heap
	}
	return newPlane(r, memory, linker, fromHeap)
}

func newPlane(r rule.Rule, memory int, linker wasm.Linker, allocate allocator) *Plane {
	return &Plane{
		store:      newStore(leavesOf(r), memory, allocate),
		rule:       r,
		root:       root{level: minLevel, x: new(big.Int), y: new(big.Int)},
		generation: new(big.Int),
		pace:       firstPace,
		linker:     linker,
	}
}

// Close releases the emitted module.
func (p *Plane) Close() {
	if p.module != nil {
		p.module.Close()
	}
	p.module, p.linker = nil, nil
}

// Generation returns the generation that the cells belong to.
func (p *Plane) Generation() *big.Int { return new(big.Int).Set(p.generation) }

// moveTo makes a root the pattern.
func (p *Plane) moveTo(r root, generation *big.Int) {
	p.root, p.generation, p.population = p.trimmed(r), generation, nil
}

// errFull says that the store has no room for what is being built.
var errFull = errors.New("hashlife: the store is full")

// explain turns errFull into the problem that the user sees.
func (p *Plane) explain(err error) error {
	if errors.Is(err, errFull) {
		return problem.New("life.plane.memory", (p.limit+1<<20-1)>>20, p.generation)
	}
	return err
}

// builder adds squares outside a step, growing the store as it goes. After an
// error it returns only empty squares.
type builder struct {
	*store
	yield   func() error
	err     error
	lacking kind
}

func (b *builder) join(q [4]ref) ref {
	for b.err == nil {
		if r := b.store.join(q[nw], q[ne], q[sw], q[se]); r != none {
			return r
		}
		b.extend(nodeKind)
	}
	return empty
}

func (b *builder) intern(cells *leafCells) ref {
	for b.err == nil {
		if r := b.store.intern(cells); r != none {
			return r
		}
		b.extend(leafKind)
	}
	return empty
}

func (b *builder) extend(k kind) {
	var grown bool
	if grown, b.err = b.grow(k, b.yield); b.err == nil && !grown {
		b.err, b.lacking = errFull, k
	}
}

// doubled returns a root with the same cells and twice the side.
func (b *builder) doubled(r root) root {
	for i, quad := range r.quads {
		var around [4]ref
		around[se-i] = quad
		r.quads[i] = b.join(around)
	}
	r.level++
	return r
}

// build runs construct. If the store fills up, it collects garbage and runs
// construct again, in the end with nothing kept but the pattern.
func (p *Plane) build(yield func() error, construct func(*builder)) error {
	if err := p.settle(yield); err != nil {
		return err
	}
	b := &builder{store: p.store, yield: yield}
	construct(b)
	for attempt := 0; attempt < 2 && errors.Is(b.err, errFull); attempt++ {
		p.tick()
		var ages []int
		if attempt == 0 {
			ages = p.recentAges()
		}
		if _, b.err = p.collectAround(empty, b.lacking, ages, yield); b.err == nil {
			construct(b)
		}
	}
	return b.err
}

// collectAround collects garbage, keeping the pattern and one more square.
func (p *Plane) collectAround(square ref, k kind, ages []int, yield func() error) (bool, error) {
	p.twins = twins{}
	defer func() { p.twins = twins{} }() // a reader may have noted more at a yield
	return p.collect(k, append([]ref{square}, p.root.quads[:]...), ages, yield)
}

// trimmed returns the smallest root with the same centre and cells.
func (p *Plane) trimmed(r root) root {
	for r.level > minLevel {
		var inner [4]ref
		for i, quad := range r.quads {
			outer := p.node(quad).quads
			inner[i], outer[se-i] = outer[se-i], empty
			if outer != [4]ref{} {
				return r
			}
		}
		r.quads, r.level = inner, r.level-1
	}
	return r
}
