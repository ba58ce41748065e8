package life

import (
	"math"
	"math/big"
	"slices"
	"time"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/worker/internal/life/internal/graph"
)

const (
	// mostMarks bounds a time line of patterns so small that bytes never do.
	mostMarks = 4096
	// mostCheckpoints keeps a long run from filling all the bytes that edits may need.
	mostCheckpoints = 256
)

// mark is the board at one generation.
type mark struct {
	cells *life.Pattern
	edit  bool  // it does not follow from the marks before it
	soup  *soup // the recipe for the cells, if they are a random fill
}

func (m mark) generation() *big.Int { return m.cells.Generation() }

// timeline records the course of a board from its first mark, an edit, on.
type timeline struct {
	marks []mark // in the order of their generations
	last  *big.Int
	graph graph.Graph
	// edited says that the board has an edit which is no mark yet. A stroke is
	// many small edits, and only the board after the last of them is needed.
	edited bool
	effort time.Duration // spent on computing generations since the last edit
}

func newTimeline(start *life.Pattern, recipe *soup) timeline {
	line := timeline{marks: []mark{{cells: start, edit: true, soup: recipe}}, last: start.Generation()}
	line.graph.Note(start.Generation(), start.Population())
	return line
}

func (l *timeline) first() *big.Int { return l.marks[0].generation() }

// outline returns a copy without the checkpoints, which can be computed again.
func (l *timeline) outline() timeline {
	copied := *l
	copied.marks = slices.DeleteFunc(slices.Clone(l.marks), func(m mark) bool { return !m.edit })
	copied.graph = l.graph.Clone()
	return copied
}

// find returns the index of the last mark up to a generation, or -1.
func (l *timeline) find(generation *big.Int) int {
	i, exact := slices.BinarySearchFunc(l.marks, generation, func(m mark, n *big.Int) int { return m.generation().Cmp(n) })
	if exact {
		return i
	}
	return i - 1
}

// lastEdit returns the edit from which a generation follows.
func (l *timeline) lastEdit(generation *big.Int) mark {
	i := l.find(generation)
	for !l.marks[i].edit {
		i--
	}
	return l.marks[i]
}

// detour returns the cells from which a universe at generation from should go
// on to reach generation to, or nil if it should go on from where it is.
func (l *timeline) detour(from, to *big.Int) *life.Pattern {
	const worthLoading = 1 << 10 // generations saved; loading costs HashLife its memory of results
	nearest := l.marks[l.find(to)]
	if from.Cmp(to) > 0 || l.lastEdit(to).generation().Cmp(from) > 0 || nearest.generation().Cmp(plus(from, worthLoading)) > 0 {
		return nearest.cells
	}
	return nil
}

// note records that the board has reached a generation.
func (l *timeline) note(generation, population *big.Int) {
	l.last = later(l.last, generation)
	l.graph.Note(generation, population)
}

// cut forgets what came after a generation, since the board has been edited there.
func (l *timeline) cut(generation, population *big.Int) {
	l.marks = slices.Delete(l.marks, l.find(generation)+1, len(l.marks))
	l.graph.CutAfter(generation)
	l.last, l.edited, l.effort = generation, true, 0
	l.note(generation, population)
}

// add puts in a mark. Only an edit replaces one of the same generation.
func (l *timeline) add(m mark) {
	switch i := l.find(m.generation()); {
	case l.marks[i].generation().Cmp(m.generation()) != 0:
		l.marks = slices.Insert(l.marks, i+1, m)
	case m.edit:
		l.marks[i] = m
	}
}

// trim drops marks until the rest fit into a number of bytes. Checkpoints go
// first, thinned most where they are far from the present. Then the oldest
// edits go, and the time line starts later.
func (l *timeline) trim(bytes int, present *big.Int) {
	checkpoints := 0
	for _, m := range l.marks {
		if bytes -= m.cells.Size(); !m.edit {
			checkpoints++
		}
	}
	for ; bytes < 0 || len(l.marks) > mostMarks || checkpoints > mostCheckpoints; checkpoints-- {
		i := l.leastMissed(present)
		if i == 0 && l.find(present) == 0 {
			return
		}
		bytes += l.marks[i].cells.Size()
		l.marks = slices.Delete(l.marks, i, i+1)
	}
}

// leastMissed returns the index of the checkpoint that can best be spared, or 0 if there is none.
func (l *timeline) leastMissed(present *big.Int) (index int) {
	along := func(generation *big.Int) float64 { return graph.Share(generation, l.first(), l.last) }
	least := math.Inf(1)
	for i, m := range l.marks {
		if m.edit {
			continue
		}
		gap := along(m.generation()) - along(l.marks[i-1].generation())
		if loss := gap / (math.Abs(along(present)-along(m.generation())) + 1e-9); loss < least {
			index, least = i, loss
		}
	}
	return index
}

// at returns the generation at a share of the way from the first to the last.
func (l *timeline) at(share float64) *big.Int {
	const places = 30
	way := minus(l.last, l.first())
	way.Mul(way, big.NewInt(int64(max(0, min(1, share))*(1<<places))))
	way.Add(way, big.NewInt(1<<(places-1))).Rsh(way, places)
	return way.Add(way, l.first())
}
