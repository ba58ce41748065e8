package hashlife

// The recursion in Go. emit.go writes one that comes to the same as a module.

// A square's 16 grandchildren form a grid of 4 by 4, which has 3 by 3 blocks of
// two by two. Those in turn form 2 by 2 blocks. Both are numbered row by row.

// block returns the places of block i in a grid of the given width.
func block(i, width int) [4]int {
	first := i/(width-1)*width + i%(width-1)
	return [4]int{first, first + 1, first + width, first + width + 1}
}

// grandchild returns which quadrant of which quadrant lies at a place of the 4 by 4 grid.
func grandchild(place int) (outer, inner int) {
	x, y := place%4, place/4
	return y&2 | x>>1, y&1<<1 | x&1
}

// future returns the centre of a square after the step under way or, if the
// square is too small for that, after its full 2^(level-2) generations. It
// returns none once fuel or free slots run out.
func (p *Plane) future(square ref, level uint32) ref {
	if square == empty || square == none {
		return square
	}
	n := p.node(square)
	n.asked = uint16(p.epoch)
	full := level <= p.fullLevel
	if full && n.full != none {
		return n.full
	} else if !full && n.partialStep == uint16(p.step) {
		return n.partial
	}
	var result ref
	switch {
	case int(level) == p.baseLevel():
		result = p.evolve(p.four(n.quads), 1<<p.baseExponent())
	case int(level) == p.baseLevel()+1 && !full:
		result = p.shortFuture(n)
	default:
		result = p.futureFromBelow(n, level, full)
	}
	if result == none {
		return none
	}
	if full {
		n.full = result
	} else {
		n.partial, n.partialStep = result, uint16(p.step)
	}
	if p.fuel--; p.fuel < 0 {
		return none
	}
	return result
}

func (p *Plane) grandchildren(n *node) (grid [16]ref) {
	for place := range grid {
		outer, inner := grandchild(place)
		grid[place] = p.node(n.quads[outer]).quads[inner]
	}
	return grid
}

// futureFromBelow goes in two halves. For a full future, nine overlapping
// squares take the first and four the second. Otherwise the first half takes no time.
func (p *Plane) futureFromBelow(n *node, level uint32, full bool) ref {
	grid := p.grandchildren(n)
	var nine [9]ref
	for i := range nine {
		at := block(i, 4)
		a, b, c, d := grid[at[nw]], grid[at[ne]], grid[at[sw]], grid[at[se]]
		if full {
			nine[i] = p.future(p.join(a, b, c, d), level-1)
		} else {
			nine[i] = p.join(p.node(a).quads[se], p.node(b).quads[sw], p.node(c).quads[ne], p.node(d).quads[nw])
		}
		if nine[i] == none {
			return none
		}
	}
	var four [4]ref
	for i := range four {
		at := block(i, 3)
		if four[i] = p.future(p.join(nine[at[nw]], nine[at[ne]], nine[at[sw]], nine[at[se]]), level-1); four[i] == none {
			return none
		}
	}
	return p.join(four[nw], four[ne], four[sw], four[se])
}

// shortFuture takes 4 by 4 leaves no further than a square of baseLevel goes. It keeps
// the squares in between out of the store: that is cheaper than finding them,
// and stepping through chaos leaves a third of the garbage.
func (p *Plane) shortFuture(n *node) ref {
	grid := p.grandchildren(n)
	for i := range 9 {
		at := block(i, 4)
		p.leaves.centre(p.four([4]ref{grid[at[nw]], grid[at[ne]], grid[at[sw]], grid[at[se]]}), &p.scratch[i])
	}
	var four [4]ref
	for i := range four {
		var leaves [4][]leafRows
		for quad, place := range block(i, 3) {
			leaves[quad] = p.scratch[place][:p.leafSlots]
		}
		if four[i] = p.evolve(leaves, int(p.generations)); four[i] == none {
			return none
		}
	}
	return p.join(four[nw], four[ne], four[sw], four[se])
}

func (p *Plane) four(quads [4]ref) [4][]leafRows {
	return [...][]leafRows{p.leaf(quads[nw]), p.leaf(quads[ne]), p.leaf(quads[sw]), p.leaf(quads[se])}
}

// evolve returns the centre of four leaves after some generations.
func (p *Plane) evolve(leaves [4][]leafRows, generations int) ref {
	result := &p.scratch[resultScratch]
	p.leaves.evolve(leaves, generations, int(p.step&1), result)
	return p.intern(result)
}

// resultScratch is the scratch leaf after the nine of shortFuture.
const resultScratch = 9
