package kernel

import (
	"encoding/binary"

	"tickwerk/engines/life/internal/stitch"
)

// batch is how many tiles the plain kernel interprets at once, at two words each.
const batch = 16

// plain interprets the tile's circuit.
type plain struct {
	variants
	layout Layout
	values []uint64
}

func (k *plain) Close() {}

func (k *plain) Sew(memory []byte, plane, start, end int) {
	stitch.List(memory[start:end]).Sew(memory, plane)
}

func (k *plain) Step(memory []byte, step Step) {
	tiles := make([]int, 0, batch)
	for at, word := range k.layout.Set(memory, step.Due).Words() {
		for ; word != 0; word &= word - 1 {
			if tiles = append(tiles, FirstTile(at, word)); len(tiles) == batch {
				k.stepBatch(memory, step, tiles)
				tiles = tiles[:0]
			}
		}
	}
	if len(tiles) > 0 {
		k.stepBatch(memory, step, tiles)
	}
}

func (k *plain) stepBatch(memory []byte, step Step, tiles []int) {
	t, order, width := k.variants[k.index(step)], binary.LittleEndian, 2*len(tiles)
	if len(k.values) < t.Values()*width {
		k.values = make([]uint64, t.Values()*width)
	}
	planes := [...]int{fromPlane: step.From, toPlane: step.To, agePlanes: k.layout.Ages}
	offsets := make([]int, 0, batch)
	for _, tile := range tiles {
		offsets = append(offsets, int(order.Uint32(memory[k.layout.Offsets+4*tile:])))
	}
	clear(k.values[:width])
	for input, p := range t.loads {
		words := k.values[(1+input)*width:]
		for i, offset := range offsets {
			cells := memory[planes[p.plane]+p.offset+offset:][:TileWidth]
			words[2*i], words[2*i+1] = order.Uint64(cells), order.Uint64(cells[8:])
		}
	}
	t.Run(k.values, width)
	for output, p := range t.stores {
		words := k.values[t.Outputs[output]*width:]
		for i, offset := range offsets {
			cells := memory[planes[p.plane]+p.offset+offset:][:TileWidth]
			order.PutUint64(cells, words[2*i])
			order.PutUint64(cells[8:], words[2*i+1])
		}
	}
	if changes := t.changes(); step.Watch {
		for i, tile := range tiles {
			part := func(n int) uint16 { return reach(k.values[changes[n]*width+2*i:]) }
			k.layout.Wake(k.layout.Set(memory, 1-step.Due), tile, part(0), part(1), part(2))
		}
	}
}

// reach turns the changes in sixteen columns into the three bits of TileSet.Around.
func reach(changes []uint64) uint16 {
	return uint16(min(changes[0]&0xff, 1) | min(changes[0]|changes[1], 1)<<1 | min(changes[1]>>56, 1)<<2)
}
