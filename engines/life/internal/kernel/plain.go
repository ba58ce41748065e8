package kernel

import "encoding/binary"

// batch is how many tiles the plain kernel interprets at once, at two words each.
const (
	batch = 16
	lanes = 2 * batch
)

// plain interprets the tile's circuit.
type plain struct {
	variants
	layout Layout
	values []uint64
}

func (k *plain) Close() {}

func (k *plain) Step(memory []byte, step Step) {
	t := k.variants[k.index(step)]
	if len(k.values) < t.Values()*lanes {
		k.values = make([]uint64, t.Values()*lanes)
	}
	planes := [...]int{fromPlane: step.From, toPlane: step.To, agePlanes: k.layout.Ages}
	order := binary.LittleEndian
	for first := 0; first < step.Tiles; first += batch {
		var buffer [batch]int
		tiles := buffer[:min(batch, step.Tiles-first)]
		for i := range tiles {
			tiles[i] = int(order.Uint32(memory[k.layout.List+(first+i)*ListEntry:]))
		}
		width := 2 * len(tiles)
		clear(k.values[:width])
		for input, p := range t.loads {
			words := k.values[(1+input)*width:]
			for i, offset := range tiles {
				cells := memory[planes[p.plane]+p.offset+offset:][:TileWidth]
				words[2*i], words[2*i+1] = order.Uint64(cells), order.Uint64(cells[8:])
			}
		}
		t.Run(k.values, width)
		for output, p := range t.stores {
			words := k.values[t.Outputs[output]*width:]
			for i, offset := range tiles {
				cells := memory[planes[p.plane]+p.offset+offset:][:TileWidth]
				order.PutUint64(cells, words[2*i])
				order.PutUint64(cells[8:], words[2*i+1])
			}
		}
		for part, value := range t.changes() {
			words := k.values[value*width:]
			for i := range tiles {
				report := memory[k.layout.Reports+(first+i)*ReportEntry+2*part:]
				report[0], report[1] = ZeroBytes(words[2*i]), ZeroBytes(words[2*i+1])
			}
		}
	}
}

// ZeroBytes returns one bit for each byte of a word, set if the byte is zero.
func ZeroBytes(word uint64) byte {
	word |= word >> 4
	word |= word >> 2
	word |= word >> 1
	return Gather(^word)
}

// LowBits has the lowest bit of each byte set.
const LowBits = 0x0101010101010101

// Gather packs the lowest bit of each of eight bytes into one.
func Gather(word uint64) byte { return byte(word & LowBits * 0x0102040810204080 >> 56) }

// Spread is the reverse of Gather.
func Spread(cells byte) uint64 {
	return (uint64(cells)*LowBits&0x8040201008040201 + 0x7f*LowBits) >> 7 & LowBits
}
