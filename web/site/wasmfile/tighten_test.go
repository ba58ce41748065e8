package wasmfile

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

// busyProgram is compiled by Go as the site's programs are, but for a host that is no browser.
func busyProgram(t *testing.T) *Module {
	path := filepath.Join(t.TempDir(), "busy.wasm")
	build := exec.Command("go", "build", "-o", path, "./testdata/busy")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	if printed, err := build.CombinedOutput(); err != nil {
		t.Fatal(string(printed), err)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return Parse(file)
}

// run returns a program's memory at its start, and what it prints.
func run(t *testing.T, m *Module) (memory []byte, printed string) {
	runtime := newRuntime(t)
	wasi_snapshot_preview1.MustInstantiate(t.Context(), runtime)
	var output strings.Builder
	instance, err := runtime.InstantiateWithConfig(t.Context(), m.Bytes(), wazero.NewModuleConfig().WithStdout(&output).WithStartFunctions())
	if err != nil {
		t.Fatal(err)
	}
	memory, _ = instance.Memory().Read(0, instance.Memory().Size())
	memory = slices.Clone(memory)
	if _, err := instance.ExportedFunction("_start").Call(t.Context()); err == nil || !strings.Contains(err.Error(), "exit_code(0)") {
		t.Fatal(err)
	}
	return memory, output.String()
}

func TestARewrittenProgramIsSmallerAndDoesTheSame(t *testing.T) {
	m := busyProgram(t)
	wantedMemory, wanted := run(t, m)
	if !strings.Contains(wanted, "nil pointer") || strings.Count(wanted, "\n") != 13 {
		t.Fatal("the program itself prints ", wanted)
	}
	if err := m.JoinSegments(); err != nil {
		t.Fatal(err)
	}
	code, data := len(m.sections[codeSection]), len(m.sections[dataSection])
	for _, rewrite := range []func() error{m.Tighten, m.ComputeStaircase} {
		if err := rewrite(); err != nil {
			t.Fatal(err)
		}
	}
	if memory, printed := run(t, m); printed != wanted || !slices.Equal(memory, wantedMemory) {
		t.Errorf("the memory differs, or what it prints:\n%s\nwant\n%s", printed, wanted)
	}
	if left := len(m.sections[codeSection]); left > code*9/10 {
		t.Errorf("%d of %d bytes of code are left", left, code)
	}
	if left := len(m.sections[dataSection]); left > data*3/4 {
		t.Errorf("%d of %d bytes of data are left", left, data)
	}
}
