package diagram

import (
	"math"
	"slices"
)

// link is a relation that is to become an arrow.
type link struct {
	from, to *box
	style    string
	// start is where it leaves its box, from that one's corner. Its x may be eitherSide, leftSide or rightSide.
	start point
	// straight is set if nothing can lie between the bottom of the one box and the top of the other.
	straight bool
}

const (
	eitherSide = -1
	leftSide   = -2
	rightSide  = -3
)

// The directions, clockwise.
const (
	right = iota
	down
	left
	up
)

func step(direction int) point { return [...]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[direction] }

// What a way pays for a step from one point of the grid to the next, and what it pays on top of that.
const (
	stepCost     = 1
	closeCost    = 1  // beside a box
	crossingCost = 2  // across another arrow
	bendCost     = 3  // around a corner
	sharingCost  = 12 // along an arrow to another box, which would make the two hard to tell apart
)

// spot is a point of the grid.
type spot struct {
	taken bool // by a box, its edge or its names
	close bool
	lanes [2]*link // the last arrow through it, across and down
}

// router finds the cheapest way for one arrow after another by A* search. A state is a spot and the direction in which it is entered.
type router struct {
	columns, rows int
	spots         []spot
	cost          []int32
	before        []int32 // the state that a state was reached from, or -1
	seen          []int32 // the states whose cost is set
}

func newRouter(boxes []*box, width, height int) *router {
	r := &router{columns: width/grid + 1, rows: height/grid + 1}
	r.spots = make([]spot, r.columns*r.rows)
	r.cost, r.before = make([]int32, 4*len(r.spots)), make([]int32, 4*len(r.spots))
	for _, b := range boxes {
		r.each(b.X-grid, b.Y-grid, b.X+b.Width+grid, b.Y+b.Height+grid, func(s *spot) { s.close = true })
		r.each(b.X, b.Y, b.X+b.Width, b.Y+b.Height, func(s *spot) { s.taken = true })
		if b.tagWidth > 0 {
			r.each(b.X, b.Y-grid, b.X+b.tagWidth, b.Y, func(s *spot) { s.taken = true })
		}
	}
	return r
}

func (r *router) each(x0, y0, x1, y1 int, do func(*spot)) {
	for y := y0; y <= y1; y += grid {
		for x := x0; x <= x1; x += grid {
			do(&r.spots[r.index(point{x, y})])
		}
	}
}

func (r *router) index(p point) int { return p.y/grid*r.columns + p.x/grid }

func (r *router) pointOf(state int32) point {
	return point{int(state) / 4 % r.columns * grid, int(state) / 4 / r.columns * grid}
}

// way returns the corners of a link's arrow.
func (r *router) way(l link) []point {
	start := l.from.corner().plus(l.start, 1)
	if !l.straight {
		if end := r.search(l); end >= 0 {
			return r.trace(end, &l)
		}
	}
	// The names of variables stand above the left of a box.
	return []point{start, {l.to.X + min(max(l.to.Width/2, l.to.tagWidth+grid), l.to.Width-grid/2), l.to.Y}}
}

// exits returns the states in which a link can begin.
func (r *router) exits(l link) []int32 {
	state := func(x, direction int) int32 {
		return int32(4*r.index(l.from.corner().plus(point{x, l.start.y}, 1)) + direction)
	}
	switch {
	case l.start.x == eitherSide:
		return []int32{state(l.from.Width, right), state(0, left)}
	case l.start.x == leftSide:
		return []int32{state(0, left)}
	case l.start.x == rightSide:
		return []int32{state(l.from.Width, right)}
	case l.start.y == 0:
		return []int32{state(l.start.x, up)}
	}
	return []int32{state(l.start.x, down)}
}

// arrives reports whether a link may end at a point of its box's edge. A subclass points to the middle of the bottom.
func (l *link) arrives(p point) bool {
	b := l.to
	x, y := p.x-b.X, p.y-b.Y
	if l.style == extends || l.style == implements {
		return y == b.Height && x == b.Width/2
	}
	return (x == 0 || x == b.Width) && 0 < y && y < b.Height || (y == 0 || y == b.Height) && grid < x && x < b.Width-grid
}

// distance returns the fewest steps from a point to a box.
func distance(p point, b *box) int32 {
	return int32(max(b.X-p.x, p.x-b.X-b.Width, 0)+max(b.Y-p.y, p.y-b.Y-b.Height, 0)) / grid
}

// search returns the state in which the cheapest way ends, or -1. Costs are small whole numbers, so the queue is a list for each.
func (r *router) search(l link) int32 {
	for _, state := range r.seen {
		r.cost[state] = 0
	}
	r.seen = r.seen[:0]
	var queue [][]int32
	reach := func(state, from, cost int32) {
		if old := r.cost[state]; old == 0 || cost < old {
			r.cost[state], r.before[state], r.seen = cost, from, append(r.seen, state)
			estimate := int(cost + distance(r.pointOf(state), l.to))
			queue = append(queue, make([][]int32, max(0, estimate+1-len(queue)))...)
			queue[estimate] = append(queue[estimate], state)
		}
	}
	for _, state := range r.exits(l) {
		reach(state, -1, r.spots[state/4].toll(&l, int(state%4)))
	}
	for estimate := 0; estimate < len(queue); estimate++ {
		for len(queue[estimate]) > 0 {
			last := len(queue[estimate]) - 1
			state := queue[estimate][last]
			queue[estimate] = queue[estimate][:last]
			if r.before[state] >= 0 && r.spots[state/4].taken {
				return state
			}
			r.expand(state, &l, reach)
		}
	}
	return -1
}

// expand tries the steps that go on from a state.
func (r *router) expand(state int32, l *link, reach func(state, from, cost int32)) {
	at, heading := r.pointOf(state), int(state%4)
	for _, direction := range [...]int{(heading + 1) % 4, (heading + 3) % 4, heading} {
		p, bends := at.plus(step(direction), grid), direction != heading
		if p.x <= 0 || p.y <= 0 || p.x/grid >= r.columns-1 || p.y/grid >= r.rows-1 || bends && r.before[state] < 0 {
			continue
		}
		s := &r.spots[r.index(p)]
		if s.taken && (bends || !l.arrives(p)) { // the head needs a straight piece
			continue
		}
		cost := r.cost[state] + s.toll(l, direction)
		if bends {
			cost += bendCost
		}
		reach(int32(4*r.index(p)+direction), state, cost)
	}
}

// toll returns what a link pays to enter a spot. Arrows of one style to one box may merge.
func (s *spot) toll(l *link, direction int) int32 {
	differs := func(other *link) bool { return other != nil && (other.to != l.to || other.style != l.style) }
	cost := int32(stepCost)
	if s.close {
		cost += closeCost
	}
	if differs(s.lanes[direction%2]) {
		cost += sharingCost
	}
	if differs(s.lanes[1-direction%2]) {
		cost += crossingCost
	}
	return cost
}

// trace marks the way that ends in a state as used, and returns its corners.
func (r *router) trace(end int32, l *link) (corners []point) {
	leaving := int32(-1)
	for state := end; state >= 0; leaving, state = state%4, r.before[state] {
		r.spots[state/4].lanes[state%2] = l
		if leaving >= 0 {
			r.spots[state/4].lanes[leaving%2] = l
		}
		if state%4 != leaving || r.before[state] < 0 {
			corners = append(corners, r.pointOf(state))
		}
	}
	slices.Reverse(corners)
	return corners
}

// arrow draws a way, with UML's head for its style. A reference also has a dot where it begins.
func arrow(corners []point, style string) Arrow {
	a := Arrow{Style: style, Line: "M" + corners[0].String()}
	for _, corner := range corners[1:] {
		a.Line += "L" + corner.String()
	}
	tip, before := corners[len(corners)-1], corners[len(corners)-2]
	length, width := 9.0, 4.0
	if style == extends || style == implements {
		length, width = 12, 7
	}
	dx, dy := float64(tip.x-before.x), float64(tip.y-before.y)
	long := math.Hypot(dx, dy)
	barb := func(side float64) string {
		return point{tip.x - int(math.Round((dx*length+dy*side)/long)), tip.y - int(math.Round((dy*length-dx*side)/long))}.String()
	}
	a.Ends = "M" + barb(width) + "L" + tip.String() + "L" + barb(-width)
	if style != associates {
		a.Ends += "z"
	}
	if style == refers {
		a.Ends += "M" + corners[0].String() + "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"
	}
	return a
}
