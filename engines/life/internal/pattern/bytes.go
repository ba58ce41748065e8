package pattern

import (
	"encoding/binary"
	"math/bits"
)

// lowBits has the lowest bit of each byte set.
const lowBits = 0x0101010101010101

// LeafOfBytes returns the leaf whose states are given row by row, with a stride
// from one row to the next, or nil if it is empty.
func LeafOfBytes(cells []uint8, stride int) *Node {
	// Multiplying by this moves the lowest bit of byte i to bit 56+i.
	const gathering = 0x0102040810204080
	var planes [maxPlanes]Tile
	used := 0
	for y := range TileSize {
		row := cells[y*stride:][:TileSize]
		for x := 0; x < TileSize; x += 8 {
			for plane, rest := 0, binary.LittleEndian.Uint64(row[x:]); rest != 0; plane, rest = plane+1, rest&^lowBits>>1 {
				planes[plane][y] |= rest & lowBits * gathering >> 56 << x
				used = max(used, plane+1)
			}
		}
	}
	return Leaf(planes[:used]...)
}

// Bytes is the reverse of LeafOfBytes. The cells must come zeroed.
func (n *Node) Bytes(cells []uint8, stride int) {
	for plane := range n.Planes() {
		for y, word := range n.Tile(plane) {
			for ; word != 0; word &= word - 1 {
				cells[y*stride+bits.TrailingZeros64(word)] |= 1 << plane
			}
		}
	}
}
