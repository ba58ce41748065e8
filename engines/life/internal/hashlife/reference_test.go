package hashlife

import (
	"context"
	"math/big"
	"strconv"
	"testing"
	"unsafe"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule"
	"tickwerk/engines/life/internal/rule/families"
)

// board is the naive reference: a square of cells with dead ones all around.
type board struct {
	side  int
	cells []uint8
}

// soup fills a square in the middle of a board with margin cells to spare on each side.
func soup(side, margin, states int, seed uint64) board {
	b := board{side: side + 2*margin}
	b.cells = make([]uint8, b.side*b.side)
	source := random.New(seed)
	for i := range side * side {
		state := uint8(source.IntN(2))
		if source.IntN(4) == 0 {
			state = uint8(source.IntN(states))
		}
		b.cells[(margin+i/side)*b.side+margin+i%side] = state
	}
	return b
}

func (b board) after(r rule.Rule, generation, steps int) board {
	for step := range steps {
		next := make([]uint8, len(b.cells))
		for y := 1; y < b.side-1; y++ {
			for x := 1; x < b.side-1; x++ {
				next[y*b.side+x] = r.Automaton.Next(rule.Window{Cells: b.cells, Centre: y*b.side + x, Stride: b.side, Parity: rule.Parity{OddGeneration: (generation+step)%2 == 1}})
			}
		}
		b.cells = next
	}
	return b
}

func (b board) pattern(x, y *big.Int) pattern.Pattern {
	var builder pattern.Builder
	for i, state := range b.cells {
		builder.Set(int64(i%b.side), int64(i/b.side), state)
	}
	return builder.Pattern().Moved(x, y)
}

// picture reads rows of '.' and 'o'.
func picture(rows ...string) pattern.Pattern {
	var builder pattern.Builder
	for y, row := range rows {
		for x, cell := range row {
			if cell == 'o' {
				builder.Set(int64(x), int64(y), 1)
			}
		}
	}
	return builder.Pattern()
}

func gosperGun() pattern.Pattern {
	return picture(
		"........................o",
		"......................o.o",
		"............oo......oo............oo",
		"...........o...o....oo............oo",
		"oo........o.....o...oo",
		"oo........o...o.oo....o.o",
		"..........o.....o.......o",
		"...........o...o",
		"............oo",
	)
}

type failer interface {
	Helper()
	Fatal(...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t failer, text string) rule.Rule {
	t.Helper()
	r, err := families.Parse(text)
	must(t, err)
	return r
}

func carryOn() error { return nil }

// sharedMemory keeps a store inside wazero's memory, as the browser keeps both in Go's.
type sharedMemory struct {
	t       *testing.T
	runtime wazero.Runtime
	bytes   []byte
	next    int
	calls   int
}

// emittedPlane returns a plane that does all its work in the emitted module.
func emittedPlane(t *testing.T, r rule.Rule, memory int) (*Plane, *sharedMemory) {
	// This module exports a memory of no pages.
	const env = "\x00asm\x01\x00\x00\x00\x05\x03\x01\x00\x00\x07\x0a\x01\x06memory\x02\x00"
	m := &sharedMemory{t: t, runtime: wazero.NewRuntime(t.Context()), next: 64}
	t.Cleanup(func() { m.runtime.Close(context.Background()) })
	module, err := m.runtime.InstantiateWithConfig(t.Context(), []byte(env), wazero.NewModuleConfig().WithName("env"))
	must(t, err)
	module.Memory().Grow(uint32((memory+workspaceBytes)>>16 + 48))
	m.bytes, _ = module.Memory().Read(0, module.Memory().Size())
	p := newPlane(r, memory, m, m.allocate)
	p.work = linkAfter
	return p, m
}

func (m *sharedMemory) allocate(words int) ([]uint64, uint32) {
	at := m.next
	m.next += 8 * words
	return unsafe.Slice((*uint64)(unsafe.Pointer(&m.bytes[at:m.next][0])), words), uint32(at)
}

func (m *sharedMemory) Link(module []byte) (wasm.Instance, error) {
	instance, err := m.runtime.InstantiateWithConfig(m.t.Context(), module, wazero.NewModuleConfig().WithName(""))
	must(m.t, err)
	return sharedInstance{m, instance.ExportedFunction(strconv.Itoa(entryFunction))}, nil
}

type sharedInstance struct {
	*sharedMemory
	entry api.Function
}

func (in sharedInstance) Call(_ int, _ []byte, a, b, c uint32) uint32 {
	in.calls++
	results, err := in.entry.Call(in.t.Context(), 0, uint64(a), uint64(b), uint64(c))
	must(in.t, err)
	return uint32(results[0])
}

func (sharedInstance) Close() {}

// bothWays runs a test on the Go recursion and on the emitted one.
func bothWays(t *testing.T, r rule.Rule, memory int, test func(*testing.T, *Plane)) {
	t.Run(r.String()+" in Go", func(t *testing.T) { test(t, New(r, memory, nil)) })
	t.Run(r.String()+" emitted", func(t *testing.T) {
		p, shared := emittedPlane(t, r, memory)
		if test(t, p); shared.calls == 0 {
			t.Error("the module never ran")
		}
	})
}
