// Package vm runs compiled Java in slices, within limits.
//
// A [Program] holds classes and code, which a [Linker] supplies on first use. A
// [Machine] holds all state of one run: registers, globals, a heap and output.
// None of that state is a Go pointer. References are offsets into the bytes of
// package heap, so the interpreter needs no write barrier,
// a machine can stop after any instruction, and memory is counted exactly.
//
// A method's registers are a window on the machine's stack. The caller puts the
// arguments into its topmost registers, which become the callee's first. All
// that a call saves is the return address: the instruction before it says where
// the window was.
//
// The interpreter has two halves. The inner loop in run.go calls nothing, since
// calls are dear in WebAssembly, and leaves whatever is rare or hard to slow.go.
// In a browser, code that runs for long is translated to WebAssembly of its own,
// which then stands in for the inner loop; package jit explains how.
//
// An instruction is one step; natives, allocation and the collector charge for
// their work on top. The count depends on nothing but the machine's own past:
// not on slices, the debugger, or what other machines had compiled before.
//
// The package is the build's own part, and no promise to other programs.
package vm

import (
	"tickwerk/engines/arena/java/vm/heap"
	"tickwerk/engines/arena/java/vm/jit"
	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

// Limits bound a machine for all its life. Steps are limited call by call.
type Limits struct {
	Depth  int // nested calls
	Memory int // bytes of live data
	Output int // bytes printed; the rest is dropped
}

// Options set up a machine.
type Options struct {
	Limits Limits
	Random *random.Source
	Host   any // for the host's natives

	Pool             *heap.Pool // or nil; see [Machine.Release]
	StressHeap       bool       // for tests; see [heap.Options]
	AlwaysTranslated bool       // for tests, which otherwise interpret most of a run with a large heap; see [jit.Shared.IsWorthACall]
}

// Status says why [Machine.Run] returned.
type Status uint8

// The outcomes of a run.
const (
	Returned  Status = iota // the call is over
	Paused                  // the fuel is used up
	Suspended               // a native asked for it
	Break                   // the debugger asked for it
	Failed                  // see Machine.Failure
	running
)

// Machine is one running copy of a program. It runs calls, and builds on its steps, stack, objects, strings and output.
type Machine struct {
	texts
	console
	options Options
	globals []Value
	broken  map[int32]bool // the globals of classes whose initialiser threw

	status  Status
	result  Value
	failure *Failure
	watcher Watcher
	shared  jit.Shared
}

// The stack starts small at each call from the host and grows up to maxStack registers.
const (
	firstStack = 128
	firstDepth = 32
	maxStack   = 1 << 20
)

// NewMachine returns a machine in which no class is initialised yet.
func (p *Program) NewMachine(options Options) *Machine {
	p.Class("java.lang.String")
	m := &Machine{options: options}
	m.program, m.interned, m.outputLimit = p, map[string]Ref{}, options.Limits.Output
	m.heap = heap.New(heap.Options{Limit: options.Limits.Memory, Pool: options.Pool, Stress: options.StressHeap})
	return m
}

// Construct starts "new c()" with so many steps. The object lives as long as
// the machine, and may be read even if its construction fails.
func (m *Machine) Construct(c *Class, steps int64) (Ref, error) {
	method := m.program.entry(c, "new")
	if method == nil {
		return Null, problem.New("java.run.no-constructor", c.SimpleName)
	}
	object := m.heap.Place(c.id, int(c.Size()))
	m.Pin(object)
	m.begin(method, object, steps)
	return object, nil
}

// Call starts a method without parameters, with so many steps. It drops any unfinished call.
func (m *Machine) Call(object Ref, name string, steps int64) error {
	return m.callEntry(m.ClassOf(object), object, name, steps)
}

// Main starts the main method of c, with so many steps.
func (m *Machine) Main(c *Class, steps int64) error { return m.callEntry(c, Null, "main", steps) }

func (m *Machine) callEntry(c *Class, object Ref, name string, steps int64) error {
	method := m.program.entry(c, name)
	if method == nil {
		return problem.New("java.run.no-method", c.SimpleName, name)
	}
	m.begin(method, object, steps)
	return nil
}

func (m *Machine) begin(method *Method, object Ref, steps int64) {
	m.pc++ // a paused machine stands before its instruction, and abandon expects it behind
	m.abandon()
	m.failure, m.result = nil, 0
	m.SetStepLimit(steps)
	if m.watcher != nil {
		m.watcher.Restarted()
	}
	m.guarded(func() { m.enterFromHost(method, object) })
}

// enterFromHost empties the stack, so that nothing left on it keeps garbage alive, and calls method.
func (m *Machine) enterFromHost(method *Method, object Ref) {
	m.status, m.pc, m.base, m.depth = running, haltAt, 0, 0
	m.stack = m.stack[:0]
	m.call(m.program.entryOf(method), 0, object.Value(), 0)
}

// abandon drops all frames. A class whose initialiser is among them starts it afresh on its next use.
func (m *Machine) abandon() {
	for ; m.depth > 0; m.leave() {
		if method := m.program.methodAt(m.pc - 1); method != nil && method.prepares != 0 {
			m.globals[method.prepares] = 0
		}
	}
}

// Run goes on with the current call for about fuel steps.
func (m *Machine) Run(fuel int64) Status {
	if m.status == Returned || m.status == Failed {
		return m.status
	}
	m.status = running
	end := m.steps + min(fuel, 1<<62)
	for m.status == running {
		m.guarded(func() { m.runUntil(end) })
	}
	return m.status
}

func (m *Machine) runUntil(end int64) {
	m.makeRoom()
	for m.status == running {
		fuel := min(end, m.stepLimit) - m.steps
		switch {
		case m.pc == haltAt:
			m.halt()
			return
		case m.heap.IsDue():
			m.collect()
			continue
		case m.steps >= m.stepLimit:
			m.pc++ // blame the instruction that is denied
			m.stop(TooManySteps)
		case fuel <= 0:
			m.status = Paused
			return
		case m.watcher != nil && m.watcher.Armed():
			if m.watcher.StopsHere() {
				m.status = Break
				return
			}
			fuel = 1
		}
		left, stuck := m.advance(int(min(fuel, 1<<30)))
		m.steps += min(fuel, 1<<30) - int64(left)
		if stuck {
			slowPath{m}.execute()
		}
	}
}

// Suspend makes Run return. The native that asks for it must return without
// having done anything, since the next Run calls it again.
func (m *Machine) Suspend() { m.status = Suspended }

// Result returns what the last call returned. A reference is good until the next call.
func (m *Machine) Result() Value { return m.result }

// Failure returns why the last call failed, or nil.
func (m *Machine) Failure() *Failure { return m.failure }

// Host returns the value of that name in the options.
func (m *Machine) Host() any { return m.options.Host }

// Random returns the machine's own stream of numbers.
func (m *Machine) Random() *random.Source { return m.options.Random }

// Print adds to the output, and charges for it.
func (m *Machine) Print(units []uint16) {
	m.Charge(len(units) / 2)
	m.print(units)
}
