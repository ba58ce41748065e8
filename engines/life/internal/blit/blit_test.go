package blit

import (
	"bytes"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/wasm/wasmtest"
	"tickwerk/engines/life/internal/rule"
)

// The rectangles lie within the blitter's memory, since natively a module reaches nothing else.
func TestModuleAgreesWithGo(t *testing.T) {
	module, err := wasmtest.Linker(t).Link(emit())
	if err != nil {
		t.Fatal(err)
	}
	const cellsAt = pairsAt + mostPairs*pairBytes
	b := Blitter{module: module, memory: make([]byte, cellsAt+4000)}
	cells := b.memory[cellsAt:]
	for seed := range uint64(500) {
		s := random.New(seed)
		clear(cells)
		width, height := 1+s.IntN(70), 1+s.IntN(20)
		p := Pair{Rows{cells[100:], width + s.IntN(9)}, Rows{cells[2000:], s.IntN(2) * 80}, width, height}
		var want rule.Box
		for range s.IntN(4) {
			x, y := s.IntN(width), s.IntN(height)
			p.To.From(x, y).Cells[0] = uint8(1 + s.IntN(255))
			want = want.Joined(rule.Box{Left: x, Top: y, Right: x + 1, Bottom: y + 1})
		}
		if got := [...]rule.Box{Difference(p.To, p.From, width, height), b.Difference(p), b.Update(p), b.Update(p)}; got != [4]rule.Box{want, want, want} {
			t.Fatalf("seed %d: found %v, want %v until the update", seed, got, want)
		}
		for i := range cells {
			cells[i] = uint8(s.IntN(256))
		}
		copied := bytes.Clone(cells)
		Copy(Rows{copied[100:], p.To.Stride}, p.From, width, height)
		for y, rows := 0, 1+int(seed%5); y < height; y += rows {
			b.Queue(Pair{p.To.From(0, y), p.From.From(0, y), width, min(height-y, rows)})
		}
		if b.Flush(); !bytes.Equal(cells, copied) {
			t.Fatalf("seed %d: %d by %d cells are copied wrongly", seed, width, height)
		}
	}
}
