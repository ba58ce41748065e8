package console

import (
	"unicode/utf16"

	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/arena/java/vm/debug"
	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

// The limits of a run. They are wider than a rover's, since it has the worker to itself.
const (
	MaxSteps  = 2_000_000_000 // from one line of input to the next
	maxDepth  = 20_000
	maxMemory = 64 << 20
	maxOutput = 1 << 20
)

// fuel is the steps between two yields.
const fuel = 50_000

// State says why a run does not go on.
type State string

// The states of a run.
const (
	Running  State = "running"
	Waiting  State = "waiting"  // for a line of input
	AtBreak  State = "break"    // the debugger has stopped it
	Returned State = "returned" // main has returned, or System.exit was called
	Failed   State = "failed"   // by an exception or at a limit
	Stopped  State = "stopped"  // by the user
)

// IsOver reports whether a run has ended for good.
func (s State) IsOver() bool { return s == Returned || s == Failed || s == Stopped }

// Run is one run of a main method.
type Run struct {
	State State
	// Why says how the run ended, unless main simply returned. Failure is set if Java ended it.
	Why     *problem.Problem
	Failure *vm.Failure

	Debugger *debug.Debugger

	machine   *vm.Machine
	steps     int64    // what it may take from one line of input to the next
	typed     []string // not read yet
	inputOver bool
}

// Start begins the main method of a class. It runs no Java yet.
func Start(code *java.Program, class string, seed uint64, steps int64) (*Run, error) {
	r := &Run{State: Running, steps: steps}
	r.machine = code.NewMachine(vm.Options{
		Limits: vm.Limits{Depth: maxDepth, Memory: maxMemory, Output: maxOutput}, Random: random.New(seed), Host: r,
	})
	r.Debugger = debug.Attach(r.machine)
	main := code.Class(class)
	if main == nil {
		return nil, problem.New("java.run.no-method", class, "main")
	}
	return r, r.machine.Main(main, steps)
}

// Output returns all that was printed, and each line of input where it was read.
func (r *Run) Output() []byte { return r.machine.Output() }

// Type adds a line to the input.
func (r *Run) Type(line string) {
	if !r.inputOver {
		r.typed = append(r.typed, line)
	}
}

// EndInput says that no more lines will come, as Ctrl+D does in a terminal.
func (r *Run) EndInput() { r.inputOver = true }

// Stop ends the run where it stands.
func (r *Run) Stop() {
	if !r.State.IsOver() {
		r.end(Stopped, problem.New("arena.program.stopped"))
	}
}

// Step says how far the debugger lets the run go. Nothing else leads on from a break.
func (r *Run) Step(motion debug.Motion) {
	if r.Debugger.Step(motion); r.State == AtBreak {
		r.State = Running
	}
}

// Continue runs until the state is no longer Running. If yield fails, it returns that error and can be called again.
func (r *Run) Continue(yield func() error) error {
	if r.State == Waiting {
		r.State = Running
	}
	for r.State == Running {
		status := r.machine.Run(fuel)
		switch {
		case r.State.IsOver(): // a native has ended it
			r.end(r.State, r.Why)
		case r.machine.OutputCut():
			r.end(Failed, problem.New("arena.program.output", maxOutput>>20))
		case status == vm.Suspended:
			r.State = Waiting
		case status == vm.Break:
			r.State = AtBreak
		case status == vm.Returned:
			r.State = Returned
		case status == vm.Failed:
			r.fail(r.machine.Failure())
		default:
			if err := yield(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Run) fail(f *vm.Failure) {
	r.State, r.Why, r.Failure = Failed, f.Problem, f
	if f.Kind == vm.TooManySteps {
		r.Why = problem.New("arena.program.steps", r.steps).At(f.Problem.Line, 0).In(f.Problem.File)
	}
}

// end ends a run that Java would go on with, and blames the line at which it stands.
func (r *Run) end(state State, why *problem.Problem) {
	r.State, r.Why = state, why
	if stack := r.Debugger.Stack(); why != nil && len(stack) > 0 {
		r.Why = why.At(stack[0].Line, 0).In(stack[0].File)
	}
}

// runOf returns the run of a machine. The copy on which the debugger calls toString has none, and its call fails.
func runOf(m *vm.Machine) *Run { return m.Host().(*Run) }

func readLine(m *vm.Machine, _ []vm.Value) vm.Value {
	r := runOf(m)
	if len(r.typed) == 0 {
		if !r.inputOver {
			m.Suspend()
		}
		return 0
	}
	line := r.typed[0]
	r.typed = r.typed[1:]
	m.SetStepLimit(r.steps)
	m.Print(utf16.Encode([]rune(line + "\n")))
	return m.NewText(line).Value()
}

func exit(m *vm.Machine, args []vm.Value) vm.Value {
	r := runOf(m)
	if r.State = Returned; args[0].Int() != 0 {
		r.Why = problem.New("arena.program.exit", args[0].Int())
	}
	m.Suspend()
	return 0
}

func needsWorld(m *vm.Machine, _ []vm.Value) vm.Value {
	r := runOf(m)
	r.State, r.Why = Failed, problem.New("arena.program.no-world")
	m.Suspend()
	return 0
}

func randomNumber(m *vm.Machine, args []vm.Value) vm.Value {
	limit := int(args[0].Int())
	if limit <= 0 {
		m.Throw("java.lang.IllegalArgumentException", "bound must be positive")
	}
	return vm.Int(int32(m.Random().IntN(limit)))
}
