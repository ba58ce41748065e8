package hashlife

import (
	"math/bits"
	"unsafe"
)

// The hash table finds a square by its content. A search begins at the start of
// the bucket that the hash's high bits name, and ends at the first free entry.
//
// An entry holds a ref in its low bits, those of the table's mask, since fewer slots
// are in use than there are entries. Above lies the tag: the next bits of the hash,
// which spare most visits to the wrong square. Two flags are on top.
const (
	bucketShift   = 3
	bucketEntries = 1 << bucketShift // two vectors

	leafEntry = 1 << 31
	// displaced marks an entry that found its own bucket full.
	displaced = 1 << 30
	// tagLift is how much further than the table's bits a hash moves left to put its tag in place.
	tagLift = -bucketShift - 2
)

// Odd multipliers with well mixed bits, one for each word of a key.
var (
	nodeFactors = [4]uint32{0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f}
	leafFactors = [4]uint64{0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 0xd6e8feb86659fd93, 0xa0761d6478bd642f}
)

func hashNode(a, b, c, d ref) uint32 {
	return uint32(a)*nodeFactors[0] + uint32(b)*nodeFactors[1] + uint32(c)*nodeFactors[2] + uint32(d)*nodeFactors[3]
}

// hashLeaf folds each word first, since a product carries nothing downwards.
func hashLeaf(planes []leafRows) uint32 {
	var h uint64
	for i := range planes {
		for j, word := range &planes[i] {
			h += (word ^ word>>31) * leafFactors[j]
		}
		h = (h ^ h>>32) * leafFactors[0]
	}
	return uint32(h >> 32)
}

func (s *store) hashOf(r ref, k kind) uint32 {
	if k == leafKind {
		return hashLeaf(s.leaf(r))
	}
	q := &s.node(r).quads
	return hashNode(q[nw], q[ne], q[sw], q[se])
}

// home returns the entry at which the search for a hash begins.
func (s *store) home(hash uint32) uint32 { return hash >> s.tableShift &^ (bucketEntries - 1) }

// tag returns the entry for a hash and a kind, without a ref.
func (s *store) tag(hash uint32, k kind) uint32 {
	return hash<<s.tagShift&s.tagMask | uint32(k)*leafEntry
}

// tagged returns the square of an entry, if that has a tag.
func (s *store) tagged(entry, tag uint32) (ref, bool) {
	r := (entry ^ tag) &^ displaced
	return ref(r), r <= s.tableMask
}

// enter puts an entry into the first free place from its home on.
func (s *store) enter(home, entry uint32) {
	table, i := s.table, home
	for table[i] != 0 {
		if i = (i + 1) & s.tableMask; i%bucketEntries == 0 {
			entry |= displaced
		}
	}
	table[i] = entry
}

// enterAll reads the homes of a group of entries before it needs them, so that their cache misses overlap.
func (s *store) enterAll(homes, entries []uint32) {
	const group = 64
	table := s.table
	for j, home := range homes {
		for ahead := homes[j:min(j+group, len(homes))]; j%group == 0 && len(ahead) >= 4; ahead = ahead[4:] {
			s.fetched = table[ahead[0]] | table[ahead[1]] | table[ahead[2]] | table[ahead[3]]
		}
		s.enter(home, entries[j])
	}
}

// outgrown is a table whose entries are on their way to a larger one.
type outgrown struct {
	entries []uint32
	at      uint32
	// moved counts the entries that have been read, and waiting the displaced ones among them, which now come first.
	moved, waiting int
}

// So many entries of an outgrown table are taken between two yields.
const (
	movedAtOnce   = chunkBytes / 4
	waitingAtOnce = 1024
)

// newTable replaces the table with an empty one, which settle then fills from the old.
func (s *store) newTable(entries int) {
	s.outgrown = outgrown{entries: s.table, at: s.tableAt}
	words, at := s.take(entries * 4)
	s.table = unsafe.Slice((*uint32)(unsafe.Pointer(&words[0])), entries)
	clear(s.table) // A page that is read before it is written takes the system twice as long to provide.
	tableBits := bits.TrailingZeros(uint(entries))
	s.tableAt, s.tableMask, s.tableShift = at, uint32(entries-1), uint32(32-tableBits)
	s.tagMask, s.tagShift = displaced-uint32(entries), uint32(tableBits+tagLift)
}

// moveEntries takes the next part of an outgrown table. Bucket and tag together are the high bits of a hash,
// so both tables are read in order, and no new bucket overflows. Only a displaced entry needs its square, and waits.
func (s *store) moveEntries() {
	old := &s.outgrown
	oldBits := bits.TrailingZeros(uint(len(old.entries)))
	gain := (bits.TrailingZeros(uint(len(s.table))) - oldBits) & 7
	refMask, table, waiting := uint32(len(old.entries)-1), s.table, old.waiting
	tagMask, partShift := displaced-1-refMask, (30-gain)&31
	for at := old.moved; at < old.moved+movedAtOnce; at += bucketEntries {
		var filled uint64 // four bits for each of the buckets that this one becomes
		for _, entry := range (*[bucketEntries]uint32)(old.entries[at:]) {
			if entry == 0 {
				break
			} else if entry&displaced != 0 {
				old.entries[waiting] = entry
				waiting++
				continue
			}
			part := entry & tagMask >> partShift
			table[at<<gain+int(part*bucketEntries)+int(filled>>(4*part&63)&15)] = entry&^tagMask | entry&tagMask<<gain&s.tagMask
			filled += 1 << (4 * part & 63)
		}
	}
	old.moved, old.waiting = old.moved+movedAtOnce, waiting
}

// enterWaiting enters some of the entries that moveEntries has left, and makes chunks of the old table in the end.
func (s *store) enterWaiting() {
	old := &s.outgrown
	refMask, count := uint32(len(old.entries)-1), min(old.waiting, waitingAtOnce)
	old.waiting -= count
	entries := old.entries[old.waiting:][:count]
	for _, entry := range entries {
		s.fetched |= uint32(s.node(ref(entry & refMask)).quads[0])
	}
	var homes [waitingAtOnce]uint32
	for i, entry := range entries {
		k := kind(entry / leafEntry)
		hash := s.hashOf(ref(entry&refMask), k)
		homes[i], entries[i] = s.home(hash), s.tag(hash, k)|entry&refMask
	}
	if s.enterAll(homes[:count], entries); old.waiting == 0 {
		s.addChunks(unsafe.Slice((*uint64)(unsafe.Pointer(&old.entries[0])), len(old.entries)/2), old.at)
		*old = outgrown{}
	}
}

// settle completes the table after it has grown or garbage has been marked.
// If it is cancelled, it must be called again before the store is added to.
func (s *store) settle(yield func() error) error {
	for s.outgrown.entries != nil || s.unswept > 0 {
		switch {
		case s.unswept > 0:
			// Sweeping goes downwards, so that slots are handed out in the order of their addresses.
			s.unswept--
			s.sweepChunk(s.unswept)
		case s.outgrown.moved < len(s.outgrown.entries):
			s.moveEntries()
		default:
			s.enterWaiting()
		}
		if err := yield(); err != nil {
			return err
		}
	}
	return nil
}

// largerTable returns the number of entries that the table would grow to, or 0
// if the limit leaves no room for that.
func (s *store) largerTable() int {
	factors := []int{4, 2}
	// Moving an entry costs as much as clearing dozens, so a table of half a megabyte skips a size.
	if len(s.table)*4 == 512<<10 {
		factors = []int{16, 4, 2}
	}
	for _, factor := range factors {
		entries := factor * len(s.table)
		if bytes := entries * 4; bytes <= s.limit/4 && s.used+bytes <= s.limit {
			return entries
		}
	}
	return 0
}
