package java_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/internal/random"
	"tickwerk/engines/internal/wasm"
	"tickwerk/engines/internal/wasm/wasmtest"
)

// countingLinker counts the calls into the modules that it links.
type countingLinker struct {
	wasm.Linker
	calls int
}

type countingInstance struct {
	wasm.Instance
	calls *int
}

func (l *countingLinker) Link(module []byte) (wasm.Instance, error) {
	instance, err := l.Linker.Link(module)
	return countingInstance{instance, &l.calls}, err
}

func (in countingInstance) Call(function int, memory []byte, a, b, c uint32) uint32 {
	*in.calls++
	return in.Instance.Call(function, memory, a, b, c)
}

// outcome runs a main method and sums up all that can be seen of the run.
func outcome(t *testing.T, program *java.Program, class string, steps, fuel int64) string {
	t.Helper()
	return outcomeOn(t, newMachine(program), program, class, steps, fuel)
}

func outcomeOn(t *testing.T, m *vm.Machine, program *java.Program, class string, steps, fuel int64) string {
	t.Helper()
	if err := m.Main(program.Class(class), steps); err != nil {
		t.Fatal(err)
	}
	end := "returned"
	if failure := finish(m, fuel); failure != nil {
		end = failure.Problem.Error() + "\n" + failure.StackTrace()
	}
	return fmt.Sprintf("%s\n%s after %d steps", m.Output(), end, m.Steps())
}

// Translated code must print the same, take the same steps and meet the limit at the same line.
func TestTranslationAgreesWithTheInterpreter(t *testing.T) {
	for _, path := range conformancePrograms(t) {
		class := strings.TrimSuffix(filepath.Base(path), ".java")
		t.Run(class, func(t *testing.T) {
			const steps = 60_000
			program := compileWith(t, library(), readSource(t, path))
			want := outcome(t, program, class, steps, steps)
			whole := outcome(t, program, class, 100*turnSteps, turnSteps)
			linker := &countingLinker{Linker: wasmtest.Linker(t)}
			program.Accelerate(linker, 0)
			for _, fuel := range []int64{steps, 301} {
				sameLines(t, outcome(t, program, class, steps, fuel), want)
			}
			sameLines(t, outcome(t, program, class, 100*turnSteps, turnSteps), whole)
			if linker.calls == 0 {
				t.Error("no translated code ran")
			}
		})
	}
}

type refusingLinker struct{}

func (refusingLinker) Link([]byte) (wasm.Instance, error) { return nil, errors.New("refused") }

func TestTranslationKeepsUpWithNewCode(t *testing.T) {
	for _, name := range workloads {
		compile := func() *java.Program {
			main := "class Main { public static void main(String[] args) { System.out.print(new " + name + "().round(3)); } }"
			return compileWith(t, library(), readSource(t, "testdata/workloads/"+name+".java"), java.Source{Name: "Main.java", Text: main})
		}
		want := outcome(t, compile(), "Main", turnSteps, turnSteps)
		for _, linker := range []wasm.Linker{wasmtest.Linker(t), refusingLinker{}} {
			program := compile()
			program.Accelerate(linker, 3000)
			sameLines(t, outcome(t, program, "Main", turnSteps, 5000), want)
		}
	}
}

func TestTranslatedArraysOfEveryLength(t *testing.T) {
	const main = `class Main { public static void main(String[] args) {
		Object[] kept = null;
		for (int turn = 0; ; turn++) {
			int n = turn % 2 == 0 ? turn % 19 - 1 : 4090 + turn % 11;
			try {
				byte[] bytes = new byte[n];
				char[] chars = new char[n];
				long[] longs = new long[n];
				kept = new Object[] {kept, bytes, chars, longs, new int[n], new String[n]};
				System.out.print(n == 0 ? "empty" : bytes[n - 1]++ + chars[n - 1]++ + longs[n - 1]++ + longs.length);
			} catch (NegativeArraySizeException e) {
				System.out.println(e);
			}
		}
	} }`
	for _, steps := range []int64{3000, 3001, 20_000, turnSteps} {
		program := compileWith(t, library(), java.Source{Name: "Main.java", Text: main})
		want := outcome(t, program, "Main", steps, steps)
		program.Accelerate(wasmtest.Linker(t), 0)
		sameLines(t, outcome(t, program, "Main", steps, 997), want)
	}
}

// Fuel that runs out at many places also shows an intrinsic that has an effect before it declines.
func TestIntrinsicsAgreeWithTheirNatives(t *testing.T) {
	program := compileWith(t, library(), readSource(t, "testdata/Intrinsics.java"))
	want := outcome(t, program, "Intrinsics", 100*turnSteps, turnSteps)
	if !strings.Contains(want, "\nreturned after") {
		t.Fatal(want)
	}
	program.Accelerate(wasmtest.Linker(t), 0)
	for _, fuel := range []int64{turnSteps, 373} {
		m := program.NewMachine(vm.Options{Limits: limits, Random: random.New(1), AlwaysTranslated: true})
		sameLines(t, outcomeOn(t, m, program, "Intrinsics", 100*turnSteps, fuel), want)
	}
}

// A loop of 200 turns would come back 200 times for any one native whose intrinsic is not found or always declines.
func TestIntrinsicsServePlainCasesWithoutLeavingTheModule(t *testing.T) {
	program := compileWith(t, library(), readSource(t, "testdata/Intrinsics.java"))
	want := outcome(t, program, "PlainCases", turnSteps, turnSteps)
	linker := &countingLinker{Linker: wasmtest.Linker(t)}
	program.Accelerate(linker, 0)
	sameLines(t, outcome(t, program, "PlainCases", turnSteps, turnSteps), want)
	if linker.calls == 0 || linker.calls > 100 {
		t.Errorf("the module was entered %d times", linker.calls)
	}
}
