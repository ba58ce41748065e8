package cockpit

import (
	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

// Code returns the program, into which calls are compiled.
func (d *Driver) Code() *java.Program { return d.program.code }

// Self returns the rover's object, or why there is none.
func (d *Driver) Self() (vm.Ref, *problem.Problem) {
	if d.stage == unborn || d.stage == broken {
		return vm.Null, problem.New("arena.why.unbuilt", d.rover.Class)
	}
	return d.self, nil
}

// Interrupt drops what is running. The next turns run a method, if there is one, and then act() anew.
func (d *Driver) Interrupt(method *vm.Method, object vm.Ref, ended func()) {
	if d.stage, d.ended = ready, ended; method != nil {
		d.machine.Start(method, object, stepsATurn)
		d.stage = waiting
	}
}

// tellEnd tells whoever has interrupted the driver that the call is over.
func (d *Driver) tellEnd() {
	if ended := d.ended; ended != nil {
		d.ended = nil
		ended()
	}
}

// readLine serves System.in. Nobody types in a match, a tournament or the check of a task.
func readLine(m *vm.Machine, _ []vm.Value) vm.Value {
	d, ok := m.Host().(*Driver)
	if !ok || !d.rover.Game().Attended {
		m.ThrowUnavailable("System.in")
	}
	d.publish() // the prompt comes before the echo
	line, ok := d.rover.ReadLine()
	if !ok {
		m.Suspend()
		return 0
	}
	return m.NewText(line).Value()
}
