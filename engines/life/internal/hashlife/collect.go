package hashlife

import (
	"slices"
	"sort"
)

// The collector keeps the squares that the roots reach, and as a cache the
// nodes whose futures were asked for most recently, with those futures. It
// moves nothing, so the pattern can be read at each of its yields.

// tick starts a new epoch. Epoch 0 is left out, since it stands for "never".
func (s *store) tick() {
	s.epoch = s.epoch%0xffff + 1
}

// age returns the number of epochs since a node was last asked for a future.
func (s *store) age(n *node) int {
	if n.asked == 0 {
		return 1 << 16
	}
	return int(uint16(s.epoch) - n.asked)
}

// collect frees slots for a kind that has none, and reports whether it found
// enough of them to be worth going on. It keeps the futures up to the first of
// some ages that leaves room. Those of the current epoch, of age 0, are the work
// under way, and always stay.
func (s *store) collect(k kind, roots []ref, ages []int, yield func() error) (enough bool, err error) {
	var kept [2]int
	for _, recent := range slices.Compact(append(ages, 0)) {
		if kept, err = s.mark(roots, recent, yield); err != nil {
			return false, err
		}
		if kept[k] <= s.capacity(k)/4*3 {
			break
		}
	}
	clear(s.table)
	s.free, s.unswept = [2]ref{}, len(s.chunks)
	if err := s.settle(yield); err != nil {
		return false, err
	}
	return kept[k] < s.capacity(k)/8*7, nil
}

// capacity returns the number of squares of a kind that there is room for.
func (s *store) capacity(k kind) int {
	return (s.owned[k] + s.allowance(k)) * (chunkSlots / s.stride(k))
}

// recentAges estimates the ages that the youngest half and fifth of the nodes are within.
func (s *store) recentAges() []int {
	const samples = 16
	var ages []int
	for chunk, k := range s.kinds {
		for i := 0; k == nodeKind && i < samples; i++ {
			ages = append(ages, s.age(&s.chunks[chunk][(chunk*61+i*chunkSlots/samples)%chunkSlots]))
		}
	}
	sort.Ints(ages)
	below := func(part int) int { return min(max(0, ages[len(ages)/part]-1), 1<<15) }
	return []int{below(2), below(5)}
}

func (s *store) marked(r ref) bool {
	return s.marks[r/64]>>(r%64)&1 != 0
}

func (s *store) resetMarks() {
	s.marks = slices.Grow(s.marks[:0], len(s.chunks)*chunkSlots/64)[:len(s.chunks)*chunkSlots/64]
	clear(s.marks)
	s.marks[0] = 1 // the empty square
}

// mark finds what to keep, and counts it by kind.
func (s *store) mark(roots []ref, recent int, yield func() error) (kept [2]int, err error) {
	s.resetMarks()
	var stack []ref
	reach := func(r ref) {
		if r != none && !s.marked(r) {
			s.marks[r/64] |= 1 << (r % 64)
			k := s.kinds[r>>chunkShift]
			kept[k]++
			if k == nodeKind {
				stack = append(stack, r)
			}
		}
	}
	for _, r := range roots {
		reach(r)
	}
	for chunk, k := range s.kinds {
		if k != nodeKind {
			continue
		}
		for i := range s.chunks[chunk] {
			if n := &s.chunks[chunk][i]; s.age(n) <= recent {
				reach(ref(chunk*chunkSlots + i))
				reach(n.full)
				reach(n.partial)
			}
		}
		for visits := 0; visits == 0 || len(stack) > 0; visits++ {
			if visits%chunkSlots == 0 {
				if err := yield(); err != nil {
					return kept, err
				}
			}
			if last := len(stack) - 1; last >= 0 {
				quads := s.node(stack[last]).quads
				stack = stack[:last]
				for _, quad := range quads {
					reach(quad)
				}
			}
		}
	}
	return kept, nil
}

// sweepChunk enters the marked squares of a chunk into the emptied table, and frees the others.
func (s *store) sweepChunk(chunk int) {
	k := s.kinds[chunk]
	if k == spareKind {
		return
	}
	if slices.Max(s.marks[chunk*chunkSlots/64:][:chunkSlots/64]) == 0 {
		s.setKind(chunk, spareKind)
		return
	}
	var homes, entries [chunkSlots]uint32
	count := 0
	first, last, stride := s.slots(chunk)
	for r := ref(last); r >= ref(first); r -= ref(stride) {
		n := s.node(r)
		if !s.marked(r) {
			*n = node{quads: [4]ref{s.free[k]}}
			s.free[k] = r
			continue
		}
		if k == nodeKind && n.full != none && !s.marked(n.full) {
			n.full = none
		}
		if k == nodeKind && !s.marked(n.partial) {
			n.partial, n.partialStep = empty, 0
		}
		h := s.hashOf(r, k)
		homes[count], entries[count] = s.home(h), s.tag(h, k)|uint32(r)
		count++
	}
	s.enterAll(homes[:count], entries[:])
}
