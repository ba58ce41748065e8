package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// hotPackages keep the compiler's inlining. Elsewhere it buys no speed that
// anyone would notice, and costs a tenth of the download.
var hotPackages = []string{
	"tickwerk/engines/internal/random",
	"tickwerk/engines/life/internal/analysis",
	"tickwerk/engines/life/internal/grid",
	"tickwerk/engines/life/internal/hashlife",
	"tickwerk/engines/life/internal/pattern",
	"tickwerk/engines/life/internal/rule",
	"tickwerk/engines/life/internal/settle",
	"tickwerk/engines/life/internal/sparse",
	"tickwerk/engines/life/internal/stepper",
	"tickwerk/engines/life/internal/tiled",
	"tickwerk/engines/arena/java/vm/...",
	"tickwerk/engines/arena/java/lib/...",
	"tickwerk/engines/arena/internal/referee/...",
	"tickwerk/wasm_exec/worker/internal/life/internal/picture",
}

// coldLibraries lose their inlining as our own packages do. They are large, and no inner loop runs in them.
var coldLibraries = []string{
	goApp + "/...", "archive/...", "encoding/json", "fmt", "golang.org/x/...", "net/...", "os", "reflect", "rsc.io/...", "time",
}

// programs are the page and the workers. Each becomes a .wasm file with its folder's name.
var programs = []string{
	"./app", "./wasm_exec/worker/ladder", "./wasm_exec/worker/life", "./wasm_exec/worker/arena", "./wasm_exec/worker/search",
}

func addPrograms(assets files) error {
	scratch, err := os.MkdirTemp("", "tickwerk")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	modFile, err := trimGoApp()
	if err != nil {
		return err
	}
	args := []string{
		"build", "-modfile", modFile, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", scratch,
	}
	for _, pattern := range append(coldLibraries, "tickwerk/...") {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	for _, pattern := range hotPackages {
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
