package hashlife

import (
	"math/big"
	"math/bits"
	"slices"
	"sort"

	"tickwerk/engines/life/internal/pattern"
)

// within returns a cell's place from the root's top-left cell, and whether it is inside.
func (r root) within(x, y *big.Int) (dx, dy *big.Int, inside bool) {
	dx, dy = r.corner(nw)
	dx.Sub(x, dx)
	dy.Sub(y, dy)
	return dx, dy, dx.Sign() >= 0 && dy.Sign() >= 0 && max(dx.BitLen(), dy.BitLen()) <= r.level
}

// quadrant returns the quadrant of a square of that level in which a place lies.
func quadrant(x, y *big.Int, level int) uint {
	return y.Bit(level-1)<<1 | x.Bit(level-1)
}

// placeInLeaf returns the word and the bit of a leaf's plane that hold a place.
func (s leafShape) placeInLeaf(x, y *big.Int) (word, bit uint) {
	for i := range s.leafLevel {
		bit |= x.Bit(i)<<i | y.Bit(i)<<(bitLeafLevel+i)
	}
	return bit / 64, bit % 64
}

// State returns the state of one cell.
func (p *Plane) State(x, y *big.Int) (state uint8) {
	x, y, inside := p.root.within(x, y)
	if !inside {
		return 0
	}
	r := p.root.quads[quadrant(x, y, p.root.level)]
	for level := p.root.level - 1; level > p.leafLevel; level-- {
		r = p.node(r).quads[quadrant(x, y, level)]
	}
	word, bit := p.placeInLeaf(x, y)
	for plane, rows := range p.planes(r) {
		state |= uint8(rows[word]>>bit&1) << plane
	}
	return state
}

// Set sets the state of one cell.
func (p *Plane) Set(x, y *big.Int, state uint8) error {
	var edited root
	err := p.build(idle, func(b *builder) {
		edited = p.root
		dx, dy, inside := edited.within(x, y)
		for !inside {
			edited = b.doubled(edited)
			dx, dy, inside = edited.within(x, y)
		}
		edited.quads = b.withCell(edited.quads, edited.level, dx, dy, state)
	})
	if err != nil {
		return p.explain(err)
	}
	p.moveTo(edited, p.generation)
	p.pace = firstPace
	return nil
}

// withCell returns the quadrants of a square with one cell changed.
func (b *builder) withCell(quads [4]ref, level int, x, y *big.Int, state uint8) [4]ref {
	quad := &quads[quadrant(x, y, level)]
	if level > b.baseLevel() {
		*quad = b.join(b.withCell(b.node(*quad).quads, level-1, x, y, state))
		return quads
	}
	var cells leafCells
	word, bit := b.placeInLeaf(x, y)
	for plane := range copy(cells[:], b.planes(*quad)) {
		cells[plane][word] = cells[plane][word]&^(1<<bit) | uint64(state>>plane&1)<<bit
	}
	b.leaves.pack(&cells)
	*quad = b.intern(&cells)
	return quads
}

// Population returns the number of cells that are not dead, or of those in odd states if the rule says so.
func (p *Plane) Population() *big.Int {
	if p.population == nil {
		p.population = counter{p.store, p.rule.OddAlive, map[ref]*big.Int{}}.sum(p.root.quads, p.root.level)
	}
	return new(big.Int).Set(p.population)
}

// counter counts cells. Nodes remember what fits in 32 bits, and large holds the rest.
type counter struct {
	*store
	oddOnly bool
	large   map[ref]*big.Int
}

func (c counter) sum(quads [4]ref, level int) *big.Int {
	total, small := new(big.Int), int64(0)
	for _, quad := range quads {
		if n := c.count(quad, level-1); n != uncounted {
			small += int64(n)
		} else {
			total.Add(total, c.large[quad])
		}
	}
	return total.Add(total, big.NewInt(small))
}

// count returns the population of a square, or uncounted if it is in c.large.
func (c counter) count(r ref, level int) uint32 {
	if r == empty {
		return 0
	}
	if level == c.leafLevel {
		planes := c.planes(r)
		if c.oddOnly {
			planes = planes[:1]
		}
		rows := occupied(planes)
		return uint32(bits.OnesCount64(rows[0]) + bits.OnesCount64(rows[1]) + bits.OnesCount64(rows[2]) + bits.OnesCount64(rows[3]))
	}
	n := c.node(r)
	if n.population != uncounted || 2*level >= 32 && c.large[r] != nil {
		return n.population
	}
	var total uint64
	for _, quad := range n.quads {
		total += uint64(c.count(quad, level-1))
	}
	if total < uint64(uncounted) {
		n.population = uint32(total)
	} else {
		c.large[r] = c.sum(n.quads, level)
	}
	return n.population
}

// Bounds returns the smallest rectangle around the cells, or false if there are none.
func (p *Plane) Bounds() (pattern.Rect, bool) {
	if p.root.quads == [4]ref{} {
		return pattern.Rect{}, false
	}
	left, top, right, bottom := p.margin(nw, sw), p.margin(nw, ne), p.margin(ne, se), p.margin(sw, se)
	x, y := p.root.corner(nw)
	side := power(p.root.level)
	return pattern.Rect{
		X: x.Add(x, left), Y: y.Add(y, top),
		Width: right.Sub(side, right.Add(right, left)), Height: bottom.Sub(side, bottom.Add(bottom, top)),
	}, true
}

// margin returns the number of empty rows or columns along the root's edge at
// which two quadrants lie. It descends with the squares nearest to that edge.
func (p *Plane) margin(a, b int) *big.Int {
	margin := new(big.Int)
	front, quads := []ref(nil), [][4]ref{p.root.quads}
	for level := p.root.level - 1; level >= p.leafLevel; level-- {
		if front = nearest(front[:0], quads, a, b); len(front) == 0 {
			front = nearest(front, quads, se-a, se-b)
			margin.SetBit(margin, level, 1)
		}
		quads = quads[:0]
		for i := 0; level > p.leafLevel && i < len(front); i++ {
			quads = append(quads, p.node(front[i]).quads)
		}
	}
	var lines uint16 // the occupied columns or rows
	for _, leaf := range front {
		rows := occupied(p.planes(leaf))
		for y := range p.leafSide() {
			if cells := row(&rows, y); a&1 == b&1 {
				lines |= cells
			} else if cells != 0 {
				lines |= 1 << y
			}
		}
	}
	if b == se {
		lines = bits.Reverse16(lines) >> (bitLeafSide - p.leafSide())
	}
	return margin.Add(margin, big.NewInt(int64(bits.TrailingZeros16(lines))))
}

// nearest appends the distinct quadrants a and b of some squares that are not empty.
func nearest(front []ref, squares [][4]ref, a, b int) []ref {
	for _, quads := range squares {
		for _, r := range [...]ref{quads[a], quads[b]} {
			if r != empty {
				front = append(front, r)
			}
		}
	}
	sort.Slice(front, func(i, j int) bool { return front[i] < front[j] })
	return slices.Compact(front)
}
