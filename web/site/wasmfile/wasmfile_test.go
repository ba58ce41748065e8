package wasmfile

import (
	"slices"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
)

func newRuntime(t *testing.T) wazero.Runtime {
	runtime := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())
	t.Cleanup(func() { _ = runtime.Close(t.Context()) })
	return runtime
}

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	segments := []segment{{0x10, []byte("ab")}, {0x40, []byte("c")}, {0x41, []byte("d")}, {0x2fff, []byte("e")}, {0x1fffff, []byte("far")}}
	m := new(Module)
	m.sections[memorySection] = []byte{1, 0, 33}
	m.setSegments(segments)
	m = Parse(append(m.Bytes(), "\x00\x03\x01xy"...))
	if err := m.JoinSegments(); err != nil || len(join(segments)) != 2 {
		t.Fatal(join(segments), err)
	}
	instance, err := newRuntime(t).Instantiate(t.Context(), m.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	want := make([]byte, 33<<16)
	for _, s := range segments {
		copy(want[s.address:], s.data)
	}
	if got, _ := instance.Memory().Read(0, 33<<16); !slices.Equal(got, want) {
		t.Error("the memory differs")
	}
}

// program is laid out as Go's are. Its export "run" calls the function at a place in the table.
func program() *Module {
	const firstSlot, add, drop, globalGet, load, store = 100, 0x6a, 0x1a, 0x23, 0x28, 0x36
	functions := []struct {
		name string
		code []byte
	}{
		{"core.run", []byte{opI32Const, 0, opLocalGet, 0, opCallIndirect, 0, 0}},
		{"a.sum", []byte{opLocalGet, 0, opCall, 2, opLocalGet, 0, opCall, 3, add, opLocalGet, 0, opCall, 5, add}},
		// Some operands read like a call.
		{"a.store", []byte{opI32Const, 0, opI32Const, opCall, store, 0, opCall, opF32Const, opCall, 4, opCall, 4, drop, globalGet, 0}},
		{"core.load", []byte{opI32Const, 0, load, 0, opCall, opLocalGet, 0, opCall, 4, add}},
		{"a.calledByCore", []byte{opI32Const, 1}},
		{"b.calledByA", []byte{opI32Const, 2}},
		{"b.alone", []byte{opI32Const, 3}},
		{"a.calledByCore.func1", []byte{opI32Const, 4}},
	}
	m := new(Module)
	var signatures, slots, bodies [][]byte
	for i, f := range functions {
		m.names = append(m.names, f.name)
		signatures, slots = append(signatures, number(0)), append(slots, number(i))
		bodies = append(bodies, sized(slices.Concat([]byte{0}, f.code, []byte{opEnd})))
	}
	m.sections = [...][]byte{
		typeSection: {1, 0x60, 1, 0x7f, 1, 0x7f}, importSection: {0}, functionSection: list(signatures),
		tableSection: {1, 0x70, 0, 127}, memorySection: {1, 0, 1}, globalSection: {1, 0x7f, 1, opI32Const, 40, opEnd},
		exportSection:  []byte("\x02\x03run\x00\x00\x03mem\x02\x00"),
		elementSection: slices.Concat([]byte{1}, segmentStart(firstSlot), list(slots)), codeSection: list(bodies), dataSection: nil,
	}
	return m
}

func TestAPartRunsOnceItIsLoaded(t *testing.T) {
	core := program()
	parts, err := core.Split(func(name string) string { return strings.TrimSuffix(name[:strings.Index(name, ".")], "core") })
	if err != nil || len(parts) != 2 {
		t.Fatal(parts, err)
	}
	runtime := newRuntime(t)
	instance, err := runtime.InstantiateWithConfig(t.Context(), core.Bytes(), wazero.NewModuleConfig().WithName("core"))
	if err != nil {
		t.Fatal(err)
	}
	const traps = 0
	want := func(results map[uint64]uint64) {
		t.Helper()
		for slot, result := range results {
			got, err := instance.ExportedFunction("run").Call(t.Context(), slot)
			if (err != nil) != (result == traps) || err == nil && got[0] != result {
				t.Errorf("the function at %d gives %v (%v), want %d", slot, got, err, result)
			}
		}
	}
	want(map[uint64]uint64{101: traps, 104: 1, 105: 2, 106: traps, 107: 4})
	if _, err := runtime.Instantiate(t.Context(), parts["a"].Bytes()); err != nil {
		t.Fatal(err)
	}
	want(map[uint64]uint64{101: 40 + opCall + 1 + 2, 106: traps})
}

func TestAnUnknownInstructionIsRefused(t *testing.T) {
	if _, err := readBody([]byte{0, 0xfd, opCall, opEnd}); err == nil {
		t.Error("its operands were read as instructions")
	}
}
