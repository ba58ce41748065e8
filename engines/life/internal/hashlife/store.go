package hashlife

import (
	"slices"
	"unsafe"
)

// ref names a square in the store by the number of its first slot. The zero
// ref is the empty square of every level.
type ref uint32

const (
	empty ref = 0
	// none is a future that is not yet known, and the answer of a call that ran
	// out of fuel or free slots.
	none = ^ref(0)

	maxPlanes = 8

	slotBytes  = 32
	chunkShift = 12
	chunkSlots = 1 << chunkShift
	chunkBytes = chunkSlots * slotBytes
	chunkWords = chunkBytes / 8

	maxChunks = 1 << 14

	// The memory setting is taken to lie within these bounds, in bytes.
	minMemory = 4 * chunkBytes
	maxMemory = maxChunks*chunkBytes - 1

	uncounted = ^uint32(0)
)

// Quadrants, in the order in which a node lists them.
const (
	nw = iota
	ne
	sw
	se
)

// node is a square above leaf level. It fills one slot.
type node struct {
	quads [4]ref
	// full is the centre of the square after 2^(level-2) generations.
	full ref
	// partial is the centre after the shorter step that partialStep names.
	partial ref
	// population is uncounted until asked for, and for good if it is too large.
	population  uint32
	partialStep uint16
	// asked is the epoch in which a future was last asked for, or 0.
	asked uint16
}

// leafRows is one bit plane of a leaf: four rows a word, the top row and the
// left column in the lowest bits. It is as large as a slot.
type leafRows = [4]uint64

// leafCells is a leaf outside the store: its slots, or planes of which the ith holds bit i of each state.
type leafCells [maxPlanes]leafRows

// kind says what the slots of a chunk hold.
type kind uint8

const (
	nodeKind kind = iota
	leafKind
	spareKind
)

// registers is the state that Go shares with the emitted module.
type registers struct {
	// free heads a list of unused slots for each kind, linked by first words.
	free [2]ref
	// fuel is the number of futures that may still be worked out.
	fuel int32
	// epoch is the coarse clock by which the collector tells what is in use. It
	// stays 0 while memory is plentiful, which saves writing to every node visited.
	epoch uint32
	// step names the step under way: twice (its exponent + 1), plus the phase.
	step uint32
	// fullLevel is the highest level whose full future is within the step.
	fullLevel uint32
	// tableAt, tableMask and tableShift find the table and a hash's place in it.
	tableAt, tableMask, tableShift uint32
	// tagMask and tagShift make its tag.
	tagMask, tagShift uint32
	// generations is the length of a step that is too short for a full future.
	generations uint32
	// result is the address to which the module evolves four leaves.
	result uint32
	// fetched takes what is read only to bring it into the cache.
	fetched uint32
	_       [2]uint32
	// scratch holds leaves that are not, or not yet, in the store.
	scratch [10]leafCells
	// bases holds each chunk's address, less the offset of its first ref.
	bases [maxChunks]uint32
}

// store holds every distinct square once, so that equal refs mean equal cells.
// Its memory is pointer-free and comes in chunks that are never given back or
// copied, so the heap grows by no more than the store counts.
type store struct {
	*registers
	registersAt uint32
	allocate    allocator

	leafShape
	leaves leaves
	limit  int // bytes
	used   int // bytes

	chunks   []*[chunkSlots]node
	kinds    []kind
	owned    [3]int // chunks of each kind
	table    []uint32
	outgrown outgrown
	// pinned is memory that only the module uses.
	pinned []uint64

	// marks has a bit for each square that the sweep keeps, and unswept counts
	// the chunks that it has yet to reach. Until then the table is incomplete.
	marks   []uint64
	unswept int
}

// allocator returns zeroed memory, and its address as the emitted module sees it.
type allocator func(words int) ([]uint64, uint32)

// fromHeap allocates in Go's heap, which in the browser is the module's memory too.
func fromHeap(words int) ([]uint64, uint32) {
	memory := make([]uint64, words)
	return memory, uint32(uintptr(unsafe.Pointer(&memory[0])))
}

func newStore(l leaves, limit int, allocate allocator) *store {
	s := &store{allocate: allocate, leafShape: l.shape(), leaves: l, limit: min(max(limit, minMemory), maxMemory)}
	words, at := allocate(int(unsafe.Sizeof(registers{}) / 8))
	s.registers, s.registersAt = (*registers)(unsafe.Pointer(&words[0])), at
	s.newTable(chunkBytes / 4)
	s.addChunks(s.take(chunkBytes))
	s.assign(0, nodeKind)
	return s
}

func (s *store) take(bytes int) ([]uint64, uint32) {
	s.used += bytes
	return s.allocate(bytes / 8)
}

func (s *store) node(r ref) *node {
	return &s.chunks[r>>chunkShift][r%chunkSlots]
}

// planes returns the bit planes of a leaf, which are good until the next call.
func (s *store) planes(r ref) []leafRows { return s.leaves.unpack(s.leaf(r)) }

// leaf returns the slots of a leaf in place.
func (s *store) leaf(r ref) []leafRows {
	slots := (*[chunkSlots]leafRows)(unsafe.Pointer(s.chunks[r>>chunkShift]))
	return slots[r%chunkSlots:][:s.leafSlots]
}

// join returns the node with the given quadrants, or none if no slot is free.
func (s *store) join(a, b, c, d ref) ref {
	if a|b|c|d == empty {
		return empty
	}
	h := hashNode(a, b, c, d)
	tag := s.tag(h, nodeKind)
	for i := s.home(h); s.table[i] != 0; i = (i + 1) & s.tableMask {
		if r, ok := s.tagged(s.table[i], tag); ok {
			if q := &s.node(r).quads; q[nw] == a && q[ne] == b && q[sw] == c && q[se] == d {
				return r
			}
		}
	}
	r := s.free[nodeKind]
	if r == empty {
		return none
	}
	n := s.node(r)
	s.free[nodeKind] = n.quads[0]
	*n = node{quads: [4]ref{a, b, c, d}, full: none, population: uncounted}
	s.enter(s.home(h), tag|uint32(r))
	return r
}

// intern returns the leaf with the given cells, or none if no slot is free.
func (s *store) intern(cells *leafCells) ref {
	planes := cells[:s.leafSlots]
	if occupied(planes) == (leafRows{}) {
		return empty
	}
	h := hashLeaf(planes)
	tag := s.tag(h, leafKind)
	for i := s.home(h); s.table[i] != 0; i = (i + 1) & s.tableMask {
		if r, ok := s.tagged(s.table[i], tag); ok && slices.Equal(s.leaf(r), planes) {
			return r
		}
	}
	r := s.free[leafKind]
	if r == empty {
		return none
	}
	s.free[leafKind] = s.node(r).quads[0]
	copy(s.leaf(r), planes)
	s.enter(s.home(h), tag|uint32(r))
	return r
}

// occupied returns the cells of a leaf whose state is not 0.
func occupied(planes []leafRows) (rows leafRows) {
	for i := range planes {
		p := &planes[i]
		rows = leafRows{rows[0] | p[0], rows[1] | p[1], rows[2] | p[2], rows[3] | p[3]}
	}
	return rows
}

// addChunks cuts a piece of memory into spare chunks.
func (s *store) addChunks(words []uint64, at uint32) {
	for ; len(words) > 0; words, at = words[chunkWords:], at+chunkBytes {
		s.bases[len(s.chunks)] = at - uint32(len(s.chunks))*chunkBytes
		s.chunks = append(s.chunks, (*[chunkSlots]node)(unsafe.Pointer(&words[0])))
		s.kinds = append(s.kinds, spareKind)
		s.owned[spareKind]++
	}
}

func (s *store) setKind(chunk int, k kind) {
	s.owned[s.kinds[chunk]]--
	s.owned[k]++
	s.kinds[chunk] = k
}

// assign gives a spare chunk to a kind, with all its slots free.
func (s *store) assign(chunk int, k kind) {
	s.setKind(chunk, k)
	first, last, stride := s.slots(chunk)
	slots, next := s.chunks[chunk], s.free[k]
	for r := last; r >= first; r -= stride {
		slots[r%chunkSlots] = node{quads: [4]ref{next}}
		next = ref(r)
	}
	s.free[k] = next
}

// slots returns the first and last ref of a chunk, and the distance between
// refs. The start of chunk 0 stays zero, and reads as an empty node or leaf.
func (s *store) slots(chunk int) (first, last, stride int) {
	first, stride = chunk*chunkSlots, s.stride(s.kinds[chunk])
	last = first + (chunkSlots/stride-1)*stride
	return max(first, maxPlanes), last, stride
}

func (s *store) stride(k kind) int {
	if k == leafKind {
		return s.leafSlots
	}
	return 1
}

// starving returns a kind that has no free slot, if there is one.
func (s *store) starving() (kind, bool) {
	if s.free[nodeKind] == empty {
		return nodeKind, true
	}
	return leafKind, s.free[leafKind] == empty
}

// allowance returns how many more chunks a kind could be given. Neither kind
// may take all of them, or a pattern that changes character could not go on.
func (s *store) allowance(k kind) int {
	all := len(s.chunks) + max(0, s.limit-s.used)/chunkBytes
	if s.largerTable() == 0 {
		all = min(all, len(s.table)/4*3/chunkSlots)
	}
	reserve := (all + 15) / 16
	return max(0, min(all-s.owned[nodeKind]-s.owned[leafKind], all-reserve-s.owned[k]))
}

// grow gives a kind another chunk, and reports whether the limit allowed it.
func (s *store) grow(k kind, yield func() error) (bool, error) {
	if (s.owned[nodeKind]+s.owned[leafKind])*chunkSlots >= len(s.table)/4*3 {
		if entries := s.largerTable(); entries > 0 {
			s.newTable(entries)
			if err := s.settle(yield); err != nil {
				return false, err
			}
		}
	}
	if s.allowance(k) == 0 {
		return false, nil
	}
	if s.owned[spareKind] == 0 {
		// Each growth of a browser's WebAssembly memory is dear, but untouched pages are free.
		s.addChunks(s.take(max(1, min(s.used/2, s.limit/8, s.limit-s.used)/chunkBytes) * chunkBytes))
	}
	// Running out of slots interrupts the recursion, so a kind that has many chunks gets several.
	for range min(1+s.owned[k]/32, 4, s.owned[spareKind], s.allowance(k)) {
		s.assign(slices.Index(s.kinds, spareKind), k)
	}
	return true, nil
}
