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
	for seed := range uint64(500) {
		s, b := random.New(seed), Blitter{module, make([]byte, 4000)}
		width, height := 1+s.IntN(70), 1+s.IntN(20)
		first, second := Rows{b.memory[100:], width + s.IntN(9)}, Rows{b.memory[2000:], s.IntN(2) * 80}
		var want rule.Box
		for range s.IntN(4) {
			x, y := s.IntN(width), s.IntN(height)
			first.From(x, y).Cells[0] = uint8(1 + s.IntN(255))
			want = want.Joined(rule.Box{Left: x, Top: y, Right: x + 1, Bottom: y + 1})
		}
		if got, plain := b.Difference(first, second, width, height), Difference(first, second, width, height); got != want || plain != want {
			t.Fatalf("seed %d: the module finds %v and Go %v, want %v", seed, got, plain, want)
		}
		for i := range b.memory {
			b.memory[i] = uint8(s.IntN(256))
		}
		copied := bytes.Clone(b.memory)
		Copy(Rows{copied[100:], first.Stride}, second, width, height)
		if b.Copy(first, second, width, height); !bytes.Equal(b.memory[4*fields:], copied[4*fields:]) {
			t.Fatalf("seed %d: %d by %d cells are copied wrongly", seed, width, height)
		}
	}
}
