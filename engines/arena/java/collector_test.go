package java_test

import (
	"path/filepath"
	"strings"
	"testing"

	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/wasm/wasmtest"
)

// A root that the collector misses, or an object that is larger than it thinks, shows as wrong output or as a fault.
func TestConformanceUnderAStressedHeap(t *testing.T) {
	for _, path := range conformancePrograms(t) {
		class := strings.TrimSuffix(filepath.Base(path), ".java")
		t.Run(class, func(t *testing.T) {
			want := readSource(t, strings.TrimSuffix(path, ".java")+".out").Text
			program := compileWith(t, library(), readSource(t, path))
			run := func() string {
				m := program.NewMachine(vm.Options{Limits: limits, Random: random.New(1), StressHeap: true})
				return outcomeOn(t, m, program, class, 100*turnSteps, turnSteps)
			}
			interpreted := run()
			output, _, _ := strings.Cut(interpreted, "\nreturned after ")
			sameLines(t, output, want)
			program.Accelerate(wasmtest.Linker(t), 0)
			sameLines(t, run(), interpreted)
		})
	}
}
