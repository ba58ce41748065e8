// Package wasmtest runs emitted modules in tests, natively, with wazero.
package wasmtest

import (
	"context"
	"strconv"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"tickwerk/engines/internal/wasm"
)

const (
	// memoryModule exports a memory of no pages, as "memory".
	memoryModule = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x00" + "\x07\x0a\x01\x06memory\x02\x00"
	pageSize     = 1 << 16
)

// Linker returns a linker whose calls copy their memory into wazero and back.
// Any fault fails the test.
func Linker(t testing.TB) wasm.Linker {
	runtime := wazero.NewRuntime(context.Background())
	t.Cleanup(func() { runtime.Close(context.Background()) })
	env, err := runtime.InstantiateWithConfig(context.Background(), []byte(memoryModule), wazero.NewModuleConfig().WithName("env"))
	if err != nil {
		t.Fatal(err)
	}
	return &linker{t, runtime, env.Memory()}
}

type linker struct {
	t       testing.TB
	runtime wazero.Runtime
	memory  api.Memory
}

func (l *linker) Link(module []byte) (wasm.Instance, error) {
	m, err := l.runtime.InstantiateWithConfig(context.Background(), module, wazero.NewModuleConfig().WithName(""))
	if err != nil {
		l.t.Fatalf("the emitted module is invalid: %v", err)
	}
	return &instance{l, m, map[int]api.Function{}}, nil
}

type instance struct {
	*linker
	module    api.Module
	functions map[int]api.Function
}

func (in *instance) Call(function int, memory []byte, a, b, c uint32) uint32 {
	size := uint32(len(memory))
	if in.memory.Size() <= size {
		in.memory.Grow((size-in.memory.Size())/pageSize + 1)
	}
	// At the very end of wazero's memory, a step beyond the bytes traps.
	base := in.memory.Size() - size
	shared, _ := in.memory.Read(base, size)
	copy(shared, memory)
	if in.functions[function] == nil {
		in.functions[function] = in.module.ExportedFunction(strconv.Itoa(function))
	}
	results, err := in.functions[function].Call(context.Background(), uint64(base), uint64(a), uint64(b), uint64(c))
	if err != nil {
		in.t.Fatalf("the emitted function %d failed: %v", function, err)
	}
	copy(memory, shared)
	return uint32(results[0])
}

func (in *instance) Close() { in.module.Close(context.Background()) }
