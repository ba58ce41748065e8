package kernel

import (
	"tickwerk/engines/life/internal/circuit"
	"tickwerk/engines/life/internal/rule"
)

// plane names what a port's offset counts from, once the tile's own is added.
type plane int

const (
	fromPlane plane = iota
	toPlane
	agePlanes
)

// port is where sixteen bytes of a tile are read or written.
type port struct {
	plane  plane
	offset int
}

// tile is the circuit that steps one tile. Its first outputs are stored; any
// others are the changes in the top row, in all rows and in the bottom row.
type tile struct {
	*circuit.Circuit
	loads, stores []port
}

func (t *tile) changes() []int { return t.Outputs[len(t.stores):] }

// unroll applies a rule's circuit to each row of a tile.
func unroll(next *circuit.Circuit, states int, layout Layout, watch bool) *tile {
	ageBits := AgePlanes(states)
	b := circuit.NewBuilder(3*(TileHeight+2) + TileHeight*(1+ageBits))
	t := &tile{}
	load := func(p port) circuit.Wire {
		t.loads = append(t.loads, p)
		return b.Input(len(t.loads) - 1)
	}
	var cells, outputs []circuit.Wire
	for row := -1; row <= TileHeight; row++ {
		for column := -1; column <= 1; column++ {
			cells = append(cells, load(port{fromPlane, row*layout.Stride + column}))
		}
	}
	var top, anywhere, changed circuit.Wire
	for row := range TileHeight {
		nine := cells[3*row:][:9]
		alive := b.Apply(next, nine...)[0]
		target := port{toPlane, row * layout.Stride}
		if earlier := load(target); states == 2 {
			changed = b.Xor(alive, earlier)
		} else {
			ages, was, dying := make([]circuit.Wire, ageBits), nine[rule.CentreIndex], circuit.False
			for i := range ages {
				p := port{agePlanes, i*layout.PlaneSize + row*layout.Stride}
				ages[i], t.stores = load(p), append(t.stores, p)
				dying = b.Or(dying, ages[i])
			}
			changed = b.Or(dying, b.Xor(was, alive))
			alive = rule.AgedWires(b, was, dying, alive, ages, states-2)
			outputs = append(outputs, ages...)
		}
		outputs, t.stores = append(outputs, alive), append(t.stores, target)
		if anywhere = b.Or(anywhere, changed); row == 0 {
			top = changed
		}
	}
	if watch {
		outputs = append(outputs, top, anywhere, changed)
	}
	t.Circuit = b.Circuit(outputs...)
	return t
}
