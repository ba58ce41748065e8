package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// hotPackages keep the compiler's inlining in the workers. Elsewhere, and in all of
// the page, it buys no speed that anyone would notice, and costs a tenth of the download.
var hotPackages = []string{
	"bufio", "bytes", "cmp", "compress/flate", "encoding/binary", "internal/...", "math", "math/bits", "runtime", "slices",
	"strings", "sync/...", "unicode/utf8", "unicode/utf16",
	"tickwerk/engines/internal/random",
	"tickwerk/engines/life/internal/analysis",
	"tickwerk/engines/life/internal/blit",
	"tickwerk/engines/life/internal/circuit",
	"tickwerk/engines/life/internal/grid",
	"tickwerk/engines/life/internal/hashlife",
	"tickwerk/engines/life/internal/kernel",
	"tickwerk/engines/life/internal/pattern",
	"tickwerk/engines/life/internal/rule",
	"tickwerk/engines/life/internal/settle",
	"tickwerk/engines/life/internal/sparse",
	"tickwerk/engines/life/internal/stepper",
	"tickwerk/engines/life/internal/tiled",
	"tickwerk/engines/life/internal/treewalk",
	"tickwerk/engines/arena/java/bytecode",
	"tickwerk/engines/arena/java/vm",
	"tickwerk/engines/arena/java/vm/heap",
	"tickwerk/engines/arena/java/vm/jit",
	"tickwerk/engines/arena/java/lib/...",
	"tickwerk/engines/arena/internal/referee/...",
	"tickwerk/wasm_exec/worker/internal/life/internal/picture",
}

const pageProgram = "./app"

// workers are the programs beside the page. Each becomes a .wasm file with its folder's name.
var workers = []string{"./wasm_exec/worker/ladder", "./wasm_exec/worker/life", "./wasm_exec/worker/arena", "./wasm_exec/worker/search"}

func addPrograms(assets files) error {
	modFile, err := trimGoApp()
	if err != nil {
		return err
	}
	if err := compile(assets, modFile, []string{pageProgram}, nil); err != nil {
		return err
	}
	return compile(assets, modFile, workers, hotPackages)
}

func compile(assets files, modFile string, programs, inlined []string) error {
	scratch, err := os.MkdirTemp("", "tickwerk")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	args := []string{"build", "-modfile", modFile, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", scratch, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := output(goWasm(append(args, programs...)...)); err != nil {
		return err
	}
	for _, program := range programs {
		name := filepath.Base(program)
		module, err := os.ReadFile(filepath.Join(scratch, name))
		if err != nil {
			return err
		}
		if assets[name+".wasm"], err = joinSegments(module); err != nil {
			return fmt.Errorf("%s.wasm: %w", name, err)
		}
	}
	return nil
}
