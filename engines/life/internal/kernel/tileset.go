package kernel

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// TileSet has one bit for each tile; tiles are numbered row by row. Tile t is
// bit t+1, so the tiles beside any tile can be added without a check.
type TileSet []byte

// tileSetUnit is how many bytes of a set are skipped at once if they are empty.
const tileSetUnit = 32

// TileSetSize returns the length of a set of that many tiles.
func TileSetSize(tiles int) int { return ((tiles+16)/8/tileSetUnit + 1) * tileSetUnit }

// Around adds the tiles t-1, t and t+1 as the three bits of which say.
func (s TileSet) Around(t int, which uint16) {
	pair := s[t/8:]
	binary.LittleEndian.PutUint16(pair, binary.LittleEndian.Uint16(pair)|which<<(t%8))
}

// Add adds one tile.
func (s TileSet) Add(t int) { s.Around(t, 0b010) }

// Fill adds all of that many tiles.
func (s TileSet) Fill(tiles int) {
	for i := range tiles / 8 {
		s[i] = 0xff
	}
	for t := max(0, tiles&^7-1); t < tiles; t++ {
		s.Add(t)
	}
	s.Trim(tiles)
}

// Trim removes what Around added before the first and after the last of that many tiles.
func (s TileSet) Trim(tiles int) {
	s[0] &^= 1
	s[(tiles+1)/8] &^= 1 << ((tiles + 1) % 8)
}

// Word returns the 64 bits from byte at on.
func (s TileSet) Word(at int) uint64 { return binary.LittleEndian.Uint64(s[at:]) }

// AddWord adds the 64 bits from byte at on.
func (s TileSet) AddWord(at int, word uint64) { binary.LittleEndian.PutUint64(s[at:], s.Word(at)|word) }

// Words yields the words that are not empty, each with the place of its first byte.
func (s TileSet) Words() iter.Seq2[int, uint64] {
	return func(yield func(int, uint64) bool) {
		order := binary.LittleEndian
		for start := 0; start < len(s); start += tileSetUnit {
			unit := (*[tileSetUnit]byte)(s[start:])
			if order.Uint64(unit[:])|order.Uint64(unit[8:])|order.Uint64(unit[16:])|order.Uint64(unit[24:]) == 0 {
				continue
			}
			for at := start; at < start+tileSetUnit; at += 8 {
				if word := s.Word(at); word != 0 && !yield(at, word) {
					return
				}
			}
		}
	}
}

// FirstTile returns the tile of the lowest bit of a word that begins at byte at.
func FirstTile(at int, word uint64) int { return 8*at + bits.TrailingZeros64(word) - 1 }
