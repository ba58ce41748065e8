package hashlife

import (
	"math/big"

	"tickwerk/engines/life/internal/pattern"
)

// squaresPerYield is how many squares are loaded or read between two yields.
const squaresPerYield = 64

func idle() error { return nil }

// twins pairs squares with the pattern nodes that have the same cells. With
// them, a snapshot shares what has not changed with the one before, and loading
// an edited snapshot visits only what was edited.
type twins struct {
	nodes map[ref]*pattern.Node
	refs  map[*pattern.Node]ref
	// limit is the number of pairs at which most of them must be stale.
	limit int
}

// prepare makes sure of the maps, and returns a function to call after using them.
func (t *twins) prepare() (done func()) {
	if t.nodes != nil && len(t.refs) <= t.limit {
		return func() {}
	}
	*t = twins{nodes: map[ref]*pattern.Node{}, refs: map[*pattern.Node]ref{}}
	return func() { t.limit = 2*len(t.refs) + 1024 }
}

func (t *twins) pair(r ref, n *pattern.Node) {
	t.nodes[r], t.refs[n] = n, r
}

// Load replaces the cells and the generation, and keeps what is known of
// futures. After an error the plane is as it was.
func (p *Plane) Load(cells pattern.Pattern, generation *big.Int, yield func() error) error {
	loaded := root{level: minLevel, x: new(big.Int), y: new(big.Int)}
	if top := cells.Root; top != nil {
		if top.Level() < minLevel {
			top = pattern.Branch(top, nil, nil, nil)
		}
		loaded.level = top.Level()
		loaded.x.Add(cells.X, power(loaded.level-1))
		loaded.y.Add(cells.Y, power(loaded.level-1))
		err := p.build(yield, func(b *builder) {
			defer p.twins.prepare()()
			in := importer{builder: b, twins: p.twins}
			for i := range loaded.quads {
				loaded.quads[i] = in.square(top.Child(i))
			}
		})
		if err != nil {
			return p.explain(err)
		}
	}
	p.moveTo(loaded, new(big.Int).Set(generation))
	p.pace = firstPace
	return nil
}

type importer struct {
	*builder
	twins  twins
	visits int
}

func (in *importer) square(n *pattern.Node) ref {
	r, known := in.twins.refs[n]
	if known || n == nil || in.err != nil {
		return r
	}
	if in.visits++; in.visits%squaresPerYield == 0 {
		in.err = in.yield()
	}
	if n.Level() == pattern.TileLevel {
		r = in.tile(n)
	} else {
		r = in.join([4]ref{in.square(n.Child(nw)), in.square(n.Child(ne)), in.square(n.Child(sw)), in.square(n.Child(se))})
	}
	if in.err == nil {
		in.twins.pair(r, n)
	}
	return r
}

// tile cuts a pattern's tile into leaves.
func (in *importer) tile(n *pattern.Node) ref {
	var planes [maxPlanes]pattern.Tile
	for i := range n.Planes() {
		planes[i] = n.Tile(i)
	}
	return in.part(planes[:n.Planes()], 0, 0, pattern.TileLevel)
}

// part returns the square of a level whose top-left cell is (x, y) of a tile.
func (in *importer) part(planes []pattern.Tile, x, y, level int) ref {
	if half := 1 << (level - 1); level > in.leafLevel {
		return in.join([4]ref{
			in.part(planes, x, y, level-1), in.part(planes, x+half, y, level-1),
			in.part(planes, x, y+half, level-1), in.part(planes, x+half, y+half, level-1),
		})
	}
	var cells leafCells
	var all uint64
	for plane := range planes {
		for i, word := range planes[plane][y:][:1<<level] {
			word = word >> x & (1<<(1<<level) - 1)
			cells[plane][i/4] |= word << (i % 4 * bitLeafSide)
			all |= word
		}
	}
	if all == 0 {
		return empty
	}
	in.leaves.pack(&cells)
	return in.intern(&cells)
}

// Pattern is Snapshot without a yield.
func (p *Plane) Pattern() pattern.Pattern {
	cells, _ := p.Snapshot(idle)
	return cells
}

// Snapshot returns the cells as a value that later changes leave alone.
func (p *Plane) Snapshot(yield func() error) (pattern.Pattern, error) {
	done := p.twins.prepare()
	out := exporter{Plane: p, yield: yield}
	top := out.branch(p.root.quads, p.root.level)
	if done(); out.err != nil {
		return pattern.Pattern{}, out.err
	}
	x, y := p.root.corner(nw)
	return pattern.Pattern{Root: top, X: x, Y: y}, nil
}

type exporter struct {
	*Plane
	yield  func() error
	err    error
	visits int
}

func (out *exporter) branch(q [4]ref, level int) *pattern.Node {
	return pattern.Branch(out.square(q[nw], level-1), out.square(q[ne], level-1), out.square(q[sw], level-1), out.square(q[se], level-1))
}

func (out *exporter) square(r ref, level int) *pattern.Node {
	n, known := out.twins.nodes[r]
	if known || r == empty || out.err != nil {
		return n
	}
	if out.visits++; out.visits%squaresPerYield == 0 {
		out.err = out.yield()
	}
	if level == pattern.TileLevel {
		n = out.exportTile(r)
	} else {
		n = out.branch(out.node(r).quads, level)
	}
	if out.err == nil {
		out.twins.pair(r, n)
	}
	return n
}

func (p *Plane) exportTile(r ref) *pattern.Node {
	var tiles [maxPlanes]pattern.Tile
	planes := tiles[:p.rule.Planes()]
	p.exportPart(planes, r, 0, 0, pattern.TileLevel)
	return pattern.Leaf(planes...)
}

// exportPart writes a square of a level to (x, y) of a tile.
func (p *Plane) exportPart(tiles []pattern.Tile, r ref, x, y, level int) {
	switch half := 1 << (level - 1); {
	case r == empty:
	case level > p.leafLevel:
		for i, quad := range p.node(r).quads {
			p.exportPart(tiles, quad, x+i&1*half, y+i>>1*half, level-1)
		}
	default:
		planes := p.planes(r)
		for plane := range planes {
			into := tiles[plane][y:][:1<<level]
			for i := range into {
				into[i] |= uint64(row(&planes[plane], i)) << x
			}
		}
	}
}
