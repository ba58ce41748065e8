// Package timeline records the course of a Life board: its start, and each edit
// with the generation at which it was made.
//
// Every other generation follows from those two, and a Player computes it.
// Checkpoints only shorten its way, so they can be dropped at any time. Start and
// edits are also what is stored, and since an edit only adds a few bytes to
// that, even the largest board is saved at once.
package timeline

import (
	"hash/crc32"
	"math/big"
	"slices"
	"sort"
	"time"

	"tickwerk/wasm_exec/worker/internal/life/internal/graph"
	"tickwerk/wasm_exec/worker/internal/life/internal/wire"
)

// step is an edit in its place. It never changes, so versions of a line share their common steps.
type step struct {
	before     *step // nil for the first
	index      int
	generation *big.Int
	edit       Edit

	data   []byte // the stored form
	offset int    // of data, in that of all steps
	sum    uint32 // of the stored form of the start and of all steps up to this one
	size   int    // in memory, of all steps up to this one
}

// Line is a time line.
type Line struct {
	Graph graph.Graph
	// Effort is the time spent on computing generations since the last edit.
	Effort time.Duration

	start       *Start
	steps       []*step // in the order of their generations
	last        *big.Int
	checkpoints []checkpoint // in the order in which a Player meets them
}

// New returns a line without edits.
func New(start *Start) *Line {
	l := &Line{start: start, last: start.Cells.Generation()}
	l.Graph.Note(l.last, start.Cells.Population())
	return l
}

// Clone returns a line that does not change with l.
func (l *Line) Clone() *Line {
	clone := *l
	clone.Graph, clone.steps, clone.checkpoints = l.Graph.Clone(), slices.Clone(l.steps), slices.Clone(l.checkpoints)
	return &clone
}

// Start returns the beginning.
func (l *Line) Start() *Start { return l.start }

// First returns the generation of the start.
func (l *Line) First() *big.Int { return l.start.Cells.Generation() }

// Last returns the furthest generation that the board has reached since its last edit.
func (l *Line) Last() *big.Int { return l.last }

// Edition returns a number that stands for the start and the edits.
func (l *Line) Edition() int { return int(l.sum(len(l.steps))) }

// sum returns the checksum of the start and so many steps.
func (l *Line) sum(steps int) uint32 {
	if steps == 0 {
		return l.start.sum
	}
	return l.steps[steps-1].sum
}

// upTo returns the number of steps up to and including a generation.
func (l *Line) upTo(generation *big.Int) int {
	return sort.Search(len(l.steps), func(i int) bool { return l.steps[i].generation.Cmp(generation) > 0 })
}

// LastEdit returns the generation of the edit from which another follows, or else that of the start.
func (l *Line) LastEdit(generation *big.Int) *big.Int {
	if n := l.upTo(generation); n > 0 {
		return l.steps[n-1].generation
	}
	return l.First()
}

// EditsAfter returns the edits that are made later than a generation.
func (l *Line) EditsAfter(generation *big.Int) (edits []Edit) {
	for _, s := range l.steps[l.upTo(generation):] {
		edits = append(edits, s.edit)
	}
	return edits
}

// Note records that the board has reached a generation.
func (l *Line) Note(generation, population *big.Int) {
	if generation.Cmp(l.last) > 0 {
		l.last = generation
	}
	l.Graph.Note(generation, population)
}

// Cut forgets what comes after a generation.
func (l *Line) Cut(generation *big.Int) {
	l.keep(l.upTo(generation))
	l.Graph.CutAfter(generation)
	l.last, l.Effort = generation, 0
	l.checkpoints = slices.DeleteFunc(l.checkpoints, func(c checkpoint) bool { return c.generation().Cmp(generation) > 0 })
}

// keep drops all but so many steps.
func (l *Line) keep(steps int) {
	l.steps = slices.Delete(l.steps, steps, len(l.steps))
	l.checkpoints = slices.DeleteFunc(l.checkpoints, func(c checkpoint) bool { return c.steps > steps })
}

// encode returns the stored form of an edit at a generation.
func encode(generation *big.Int, edit Edit, yield func() error) ([]byte, error) {
	var w wire.Writer
	w.Number(generation)
	err := edit.write(&w, yield)
	return w, err
}

// add appends a step, given with its stored form.
func (l *Line) add(generation *big.Int, edit Edit, data []byte) {
	const stepSize, cellSize = 200, 100 // bytes
	s := &step{index: len(l.steps), generation: generation, edit: edit, data: data, size: stepSize + len(data)}
	s.sum = crc32.Update(l.sum(s.index), crc32.IEEETable, data)
	switch edit := edit.(type) {
	case Paint:
		s.size += cellSize * len(edit.Cells)
	case Move:
		if edit.Others != nil {
			s.size += edit.Others.Cells.Size()
		}
	case Paste:
		s.size += edit.Cells.Size()
	case Replace:
		s.size += edit.Cells.Size()
	}
	if s.before = l.head(); s.before != nil {
		s.offset, s.size = s.before.offset+len(s.before.data), s.size+s.before.size
	}
	l.steps = append(l.steps, s)
}

// head returns the last step, or nil.
func (l *Line) head() *step {
	if len(l.steps) == 0 {
		return nil
	}
	return l.steps[len(l.steps)-1]
}

// EditsSize returns about how many bytes the edits take, but for the first, which Collapse cannot save.
func (l *Line) EditsSize() int {
	if head := l.head(); head != nil {
		return head.size - l.steps[0].size
	}
	return 0
}

// At returns the generation at a share of the way from the first to the last.
func (l *Line) At(share float64) *big.Int {
	const places = 30
	way := new(big.Int).Sub(l.last, l.First())
	way.Mul(way, big.NewInt(int64(max(0, min(1, share))*(1<<places))))
	way.Add(way, big.NewInt(1<<(places-1))).Rsh(way, places)
	return way.Add(way, l.First())
}
