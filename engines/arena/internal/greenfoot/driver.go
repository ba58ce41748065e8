package greenfoot

import (
	"tickwerk/engines/arena/internal/cockpit"
	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/scene"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

// The limits of a run.
const (
	stepsToBuild = 50_000_000
	stepsARound  = 10_000_000
	stepsARun    = 300_000_000
	maxDepth     = 2000
	maxMemory    = 64 << 20
	maxOutput    = 1 << 20
	maxChanges   = 500_000               // in the history of the scene
	maxRounds    = 3 * referee.MaxRounds // those of calls included
	// After so many rounds in which nothing shows, nothing is expected to any more.
	maxStillRounds = 100
)

const (
	// fuel is the steps between two yields: about half a millisecond in a browser.
	fuel = 50_000
	// stepsToLook is what reading one actor counts as.
	stepsToLook = 20
)

// Driver runs a project in the one seat of a practice game.
type Driver struct {
	program  *Program
	machine  *vm.Machine
	rover    *referee.Rover
	director vm.Ref
	history  scene.History

	chores  []chore // what is left of building the world
	busy    bool    // a call is under way
	delayed bool    // it stands in Greenfoot.delay
	resumed bool    // it has gone on from there in this round
	ended   func()  // is to be called when it has ended, if it is a call of the user's

	looked  int64 // the steps that reading the heap counts as
	yielded int64 // the work at the last yield
	printed int   // bytes of output handed to the referee
	spoke   bool  // some of them in this round
	muted   bool  // the output limit has been reported
	still   int   // rounds in a row in which nothing showed
}

// Seat gives the rover of a game that keeps a record a fresh machine that runs p. The ground may be nil.
func Seat(p *Program, rover *referee.Rover, ground *Ground) *Driver {
	d := &Driver{program: p, rover: rover}
	d.machine = p.code.NewMachine(vm.Options{
		Limits: vm.Limits{Depth: maxDepth, Memory: maxMemory, Output: maxOutput}, Random: rover.Chance, Host: d,
	})
	d.chores, rover.Driver = d.plan(ground), d
	return d
}

// Machine returns the machine, for the debugger.
func (d *Driver) Machine() *vm.Machine { return d.machine }

// Position returns the line of the pupil's code that is running.
func (d *Driver) Position() problem.Position {
	file, line := d.machine.Caller()
	return problem.Position{File: file, Line: line}
}

// At returns the scene at the end of a round.
func (d *Driver) At(round int) scene.Scene { return d.history.At(round) }

// Now returns the present scene, even in the middle of a round.
func (d *Driver) Now() scene.Scene {
	s := d.look()
	s.Sort()
	return s
}

// Turn builds the world in round 0, and in any other goes on until the round ends.
func (d *Driver) Turn(yield func() error) error {
	if d.rover.Game().Round() == 0 {
		return d.build(yield)
	}
	for {
		if !d.busy {
			d.busy = true
			_ = d.machine.Call(d.director, "pass", stepsARound) // the method exists
		}
		status, err := d.run(yield)
		if err != nil {
			return err
		}
		now := d.look()
		// What is left of a pass after its last delay is mostly nothing, and then not worth a round.
		if status == vm.Returned && d.resumed && d.isActing() && d.isRunning() && d.isStill(now) {
			d.resumed = false
			continue
		}
		d.decide(status, now)
		d.record(now)
		return nil
	}
}

func (d *Driver) build(yield func() error) error {
	for d.busy || len(d.chores) > 0 {
		if !d.busy {
			next := d.chores[0]
			d.chores = d.chores[1:]
			if err := next(); err != nil {
				d.rover.Fail(problem.From(err), nil, false)
			}
			if !d.busy {
				continue
			}
		}
		status, err := d.run(yield)
		if err != nil {
			return err
		}
		if status == vm.Suspended { // for a line of input
			break
		}
	}
	if d.rover.Errors > 0 {
		d.rover.Warn("arena.project.unbuilt", d.program.world.SimpleName)
	}
	d.record(d.look())
	return nil
}

// run goes on with the call until it ends or is suspended.
func (d *Driver) run(yield func() error) (vm.Status, error) {
	for {
		if d.work()-d.yielded >= fuel {
			if err := yield(); err != nil {
				return vm.Paused, err
			}
			d.yielded = d.work()
		}
		status := d.machine.Run(fuel)
		d.publish()
		switch status {
		case vm.Paused:
			continue
		case vm.Break:
			return status, cockpit.Paused{}
		case vm.Suspended:
			d.machine.SetStepLimit(stepsARound)
		case vm.Failed:
			d.rover.Fail(d.machine.Failure().Problem, cockpit.StackOf(d.machine.Failure()), false)
		}
		if d.busy = status == vm.Suspended; !d.busy && d.ended != nil {
			d.ended()
			d.ended = nil
		}
		return status, nil
	}
}

func (d *Driver) work() int64 { return d.machine.Steps() + d.looked }

// isActing reports whether the round belongs to act(), and not to a call of the user's.
func (d *Driver) isActing() bool { return !d.rover.Game().Calling() }

// isRunning reports whether Greenfoot.stop has not been called.
func (d *Driver) isRunning() bool { return d.machine.Field(d.director, "running").Bool() }

func (d *Driver) isStill(now scene.Scene) bool { return !d.spoke && d.history.Shows(now) }

// decide tells the game whether the run goes on after this round.
func (d *Driver) decide(status vm.Status, now scene.Scene) {
	d.resumed = status == vm.Suspended
	if d.still++; d.resumed || !d.isActing() || !d.isStill(now) {
		d.still = 0
	}
	switch {
	case d.work() > stepsARun || d.history.Size() > maxChanges || d.rover.Game().Round() >= maxRounds:
		d.rover.Stop(problem.New("arena.end.project-limit"))
	case d.resumed:
		d.rover.Wait()
	case !d.isActing():
	case status == vm.Failed:
		d.rover.Stop(problem.New("arena.end.project-error"))
	case !d.isRunning():
		d.rover.Stop(problem.New(referee.EndStopped))
	case len(d.program.acts) == 0:
		d.rover.Stop(problem.New("arena.end.project-idle"))
	case d.still >= maxStillRounds:
		d.still = 0
		d.rover.Stop(problem.New(referee.EndStill, maxStillRounds))
	default:
		d.rover.Wait()
	}
}

// record makes a scene the end of the round.
func (d *Driver) record(now scene.Scene) {
	for _, text := range d.history.Add(now) {
		d.rover.Say(text)
	}
	for _, a := range now.Actors {
		if a.ID == now.Called {
			d.rover.Stand(now.Cell(a), terrain.Facing((a.Rotation+45)/90%4))
		}
	}
	d.spoke = false
}

// publish tells the referee what has been printed.
func (d *Driver) publish() {
	if output := d.machine.Output(); len(output) > d.printed {
		d.rover.Print(string(output[d.printed:]))
		d.printed, d.spoke = len(output), true
	}
	if d.machine.OutputCut() && !d.muted {
		d.muted = true
		d.rover.Warn("arena.why.output", maxOutput>>20)
	}
}
