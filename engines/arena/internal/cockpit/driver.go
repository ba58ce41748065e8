package cockpit

import (
	"strings"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/problem"
)

// The limits of one rover.
const (
	stepsATurn  = 1_000_000
	stepsAMatch = 100_000_000
	maxDepth    = 2000
	maxMemory   = 16 << 20
	maxOutput   = 1 << 20
)

const (
	// fuel is the steps of a slice: about half a millisecond in a browser. Most
	// turns are far shorter, and cheaper than a yield, so they share one.
	fuel         = 50_000
	slicesAYield = 16
	// A turn that runs out of steps was spinning on ignored commands if it gave
	// so many of them, and one of them in its last tenth.
	spinCommands  = 20
	maxStackLines = 30
)

// Paused is the error with which a turn stops for the debugger.
type Paused struct{}

func (Paused) Error() string { return "stopped by the debugger" }

// stage is what a driver does at its next turn, or goes on doing.
type stage int

const (
	unborn stage = iota
	constructing
	landing // Greenfoot's addedToWorld
	ready
	acting
	waiting // practice: act() has a command that waits for the next round
	broken  // construction failed
)

// Driver runs one program in one seat.
type Driver struct {
	program *Program
	machine *vm.Machine
	rover   *referee.Rover
	self    vm.Ref

	stage       stage
	slices      int   // run since the last yield
	yielded     int64 // the step count then
	printed     int   // bytes of output handed to the referee
	muted       bool  // the output limit has been reported
	lastIgnored int64 // the step count at the last ignored command

	ended func() // is to be called when the user's call that is running has ended; else nil
}

// Seat gives a rover a fresh machine that runs p. The pool of memory may be nil.
func Seat(p *Program, rover *referee.Rover, pool *heap.Pool) *Driver {
	d := &Driver{program: p, rover: rover}
	d.machine = p.code.NewMachine(vm.Options{
		Limits: vm.Limits{Depth: maxDepth, Memory: maxMemory, Output: maxOutput},
		Random: rover.Chance,
		Host:   d,
		Pool:   pool,
	})
	rover.Driver = d
	return d
}

// Machine returns the machine, for the debugger.
func (d *Driver) Machine() *vm.Machine { return d.machine }

// Position returns the line of the pupil's code that is running.
func (d *Driver) Position() problem.Position {
	file, line := d.machine.Caller()
	return problem.Position{File: file, Line: line}
}

// Turn constructs the rover or lets it act.
func (d *Driver) Turn(yield func() error) error {
	if err := d.begin(); err != nil {
		d.stage = broken
		d.rover.Fail(problem.From(err), nil, false)
	}
	for d.stage == constructing || d.stage == landing || d.stage == acting {
		if d.slices++; d.slices > slicesAYield || d.machine.Steps()-d.yielded >= fuel {
			if err := yield(); err != nil {
				return err
			}
			d.slices, d.yielded = 0, d.machine.Steps()
		}
		if d.run() == vm.Break {
			return Paused{}
		}
	}
	if d.machine.Steps() >= stepsAMatch {
		d.rover.Retire(problem.New("arena.out.steps", stepsAMatch))
	}
	return nil
}

// run runs one slice, and moves on to the next stage if the call has ended.
func (d *Driver) run() vm.Status {
	status := d.machine.Run(fuel)
	d.publish()
	switch status {
	case vm.Suspended:
		d.stage = waiting
	case vm.Failed:
		d.tellEnd()
		d.fail(d.machine.Failure())
	case vm.Returned:
		d.tellEnd()
		d.proceed()
	}
	return status
}

func (d *Driver) begin() (err error) {
	switch d.stage {
	case unborn:
		d.stage = constructing
		d.self, err = d.machine.Construct(d.program.class, stepsATurn)
	case ready:
		d.stage = acting
		err = d.machine.Call(d.self, "act", stepsATurn)
	case waiting:
		d.stage = acting
		d.machine.SetStepLimit(stepsATurn)
	}
	return err
}

func (d *Driver) proceed() {
	if d.stage == constructing && d.machine.Call(d.self, "$land", stepsATurn) == nil {
		d.stage = landing
	} else {
		d.stage = ready
	}
}

// publish tells the referee what the rover has printed and how it calls itself.
func (d *Driver) publish() {
	if d.rover.Game().Record == nil {
		return
	}
	if output := d.machine.Output(); len(output) > d.printed {
		d.rover.Print(string(output[d.printed:]))
		d.printed = len(output)
	}
	if d.machine.OutputCut() && !d.muted {
		d.muted = true
		d.rover.Warn("arena.why.output", maxOutput>>20)
	}
	if name := d.machine.Field(d.self, "name").Ref(); !d.machine.IsText(name, d.rover.Name) {
		d.rover.Rename(d.text(name).Text)
	}
}

func (d *Driver) fail(f *vm.Failure) {
	why := f.Problem
	if f.Kind == vm.TooManySteps && d.rover.Ignored >= spinCommands && d.machine.Steps()-d.lastIgnored < stepsATurn/10 {
		why = problem.New("arena.why.spin", d.rover.Game().Rules.Actions).At(why.Line, why.Column).In(why.File)
	}
	d.rover.Fail(why, StackOf(f), f.Kind.IsLimit())
	if d.stage == acting {
		d.stage = ready
		return
	}
	d.stage = broken
	d.rover.Warn("arena.why.unbuilt", d.rover.Class)
}

// StackOf returns the beginning of a failure's stack trace, for the log.
func StackOf(f *vm.Failure) []string {
	var stack []string
	for line := range strings.Lines(f.StackTrace()) {
		if len(stack) == maxStackLines {
			stack = append(stack, "…")
			break
		}
		stack = append(stack, strings.TrimSpace(line))
	}
	return stack
}
