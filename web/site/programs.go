package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"tickwerk/web/site/wasmfile"
)

// hotPackages keep the compiler's inlining in the workers. Elsewhere it buys no
// speed that anyone would notice, and costs a tenth of the download.
var hotPackages = []string{
	"bufio", "bytes", "cmp", "compress/flate", "encoding/binary", "internal/...", "math", "math/bits", "runtime", "slices",
	"strings", "sync/...", "unicode/utf8", "unicode/utf16",
	"tickwerk/engines/internal/random",
	"tickwerk/engines/life/internal/analysis",
	"tickwerk/engines/life/internal/blit",
	"tickwerk/engines/life/internal/circuit",
	"tickwerk/engines/life/internal/grid",
	"tickwerk/engines/life/internal/hashlife",
	"tickwerk/engines/life/internal/pattern",
	"tickwerk/engines/life/internal/rule",
	"tickwerk/engines/life/internal/settle",
	"tickwerk/engines/life/internal/stepper",
	"tickwerk/engines/life/internal/tiled",
	"tickwerk/engines/life/internal/treewalk",
	"tickwerk/engines/life/internal/turmite",
	"tickwerk/engines/arena/java/bytecode",
	"tickwerk/engines/arena/java/vm",
	"tickwerk/engines/arena/java/vm/heap",
	"tickwerk/engines/arena/java/vm/jit",
	"tickwerk/engines/arena/java/lib/...",
	"tickwerk/engines/arena/internal/referee/...",
	"tickwerk/wasm_exec/worker/internal/life/internal/picture",
}

// hotInPage keep it in the page. Its start is then shorter by many small functions, which a browser compiles one by one.
var hotInPage = []string{"runtime", "internal/...", "syscall/js"}

const pageProgram = "./app"

// pageParts are the packages, with those below them, whose code is left out of app.wasm.
// Each part becomes app-NAME.wasm, which wasm_exec/screens.js loads before a screen that needs it.
var pageParts = map[string][]string{
	"life": {"tickwerk/app/internal/life", "math/big"},
	"arena": {
		"tickwerk/app/internal/arena", "tickwerk/app/internal/arenalink", "tickwerk/app/internal/board",
		"tickwerk/app/internal/course", "tickwerk/app/internal/courses", "tickwerk/app/internal/handins",
		"tickwerk/app/internal/intake", "tickwerk/app/internal/tournament", "tickwerk/engines/arena", "encoding/csv",
	},
}

// initialiser matches the functions that run when the program starts.
var initialiser = regexp.MustCompile(`^[^.]+\.init(\.|$)`)

// partOf takes a function's name as the linker writes it, with _ for each slash.
func partOf(function string) string {
	for part, paths := range pageParts {
		for _, path := range paths {
			prefix := strings.ReplaceAll(path, "/", "_")
			if (strings.HasPrefix(function, prefix+".") || strings.HasPrefix(function, prefix+"_")) && !initialiser.MatchString(function) {
				return part
			}
		}
	}
	return ""
}

// workers are the programs beside the page. Each becomes a .wasm file with its folder's name.
var workers = []string{"./wasm_exec/worker/ladder", "./wasm_exec/worker/life", "./wasm_exec/worker/arena", "./wasm_exec/worker/search"}

func addPrograms(assets files) error {
	modFile, err := trimGoApp()
	if err != nil {
		return err
	}
	if err := compile(assets, modFile, []string{pageProgram}, hotInPage); err != nil {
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
	args := []string{"build", "-modfile", modFile, "-trimpath", "-buildvcs=false", "-ldflags=-w -buildid=", "-o", scratch, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := output(goWasm(append(args, programs...)...)); err != nil {
		return err
	}
	for _, program := range programs {
		name := filepath.Base(program)
		file, err := os.ReadFile(filepath.Join(scratch, name))
		if err != nil {
			return err
		}
		if err := addModule(assets, name, wasmfile.Parse(file), program == pageProgram); err != nil {
			return fmt.Errorf("%s.wasm: %w", name, err)
		}
	}
	return nil
}

func addModule(assets files, name string, module *wasmfile.Module, split bool) error {
	if err := cmp.Or(module.JoinSegments(), module.Tighten()); err != nil {
		return err
	}
	if split {
		parts, err := module.Split(partOf)
		if err != nil {
			return err
		}
		for part, code := range parts {
			assets[name+"-"+part+".wasm"] = code.Bytes()
		}
	}
	if err := module.ComputeStaircase(); err != nil {
		return err
	}
	assets[name+".wasm"] = module.Bytes()
	return nil
}
