package vm

import (
	"maps"
	"slices"
)

// Place is a line of one of the user's files.
type Place struct {
	File string
	Line int
}

// Watcher may stop a machine before any instruction. Package debug has one.
type Watcher interface {
	// Armed reports whether StopsHere is to be asked. Otherwise the machine runs at full speed.
	Armed() bool
	StopsHere() bool
	// Restarted says that the host has begun another call.
	Restarted()
	// Suspended says that the instruction at hand will be run once more.
	Suspended()
}

// Probe shows a watcher the inside of a machine. Nothing in it changes the machine.
type Probe struct{ m *Machine }

// Watch attaches a watcher.
func (m *Machine) Watch(w Watcher) Probe {
	m.watcher = w
	return Probe{m}
}

// Machine returns the machine that is probed.
func (p Probe) Machine() *Machine { return p.m }

// Depth returns how many calls are open.
func (p Probe) Depth() int { return p.m.depth }

// AtStatement reports whether the next instruction begins a statement.
func (p Probe) AtStatement() bool { return p.m.program.code[p.m.pc].Statement }

// Here returns the method, the address and the line of the next instruction.
func (p Probe) Here() (method *Method, pc int32, line int) {
	method = p.m.program.methodAt(p.m.pc)
	return method, p.m.pc, activation{method: method, pc: p.m.pc}.line()
}

// NextStop returns the first line with code from a place on.
func (p Probe) NextStop(from Place) int { return p.m.program.NextStop(from) }

// OpenCall is a running method of the user's code.
type OpenCall struct {
	Frame  Frame
	Class  *Class
	Locals []LiveLocal
}

// LiveLocal is a local variable in scope, with its value.
type LiveLocal struct {
	Local
	Value Value
}

// Calls returns the open calls of the user's code, the innermost first.
func (p Probe) Calls() (calls []OpenCall) {
	p.m.walk(p.m.pc, func(a activation) bool {
		if a.method.User && !a.method.Hidden {
			call := OpenCall{Frame: p.m.program.frameAt(a.pc), Class: a.method.Class}
			for _, local := range a.method.body.Locals {
				if at := a.pc - a.method.entry; local.Start <= at && at < local.End {
					call.Locals = append(call.Locals, LiveLocal{local, p.m.stack[a.base+int(local.Register)]})
				}
			}
			calls = append(calls, call)
		}
		return true
	})
	return calls
}

// Twin returns an idle machine with a copy of this one's objects, on which code can be run freely.
func (p Probe) Twin() Probe {
	m := p.m
	random := *m.options.Random
	twin := m.program.NewMachine(Options{Limits: m.options.Limits, Random: &random})
	twin.heap = m.heap.Snapshot() // It never collects, as the original's registers are not among its roots.
	twin.globals, twin.interned = slices.Clone(m.globals), maps.Clone(m.interned)
	twin.hashes = m.hashes
	twin.makeRoom()
	return Probe{twin}
}

// IsObject reports whether a value refers to a live object.
func (p Probe) IsObject(v Value) bool { return p.m.heap.IsObject(v) }

// IsA reports whether a class is, extends or implements the one with a binary name.
func (p Probe) IsA(c *Class, name string) bool { return p.m.program.passes(c, p.m.program.Class(name)) }

// Method returns the method without parameters that objects of a class answer a name with, or nil.
func (p Probe) Method(c *Class, name string) *Method { return p.m.program.entry(c, name) }

// Excerpt returns the beginning of a string.
func (p Probe) Excerpt(text Ref, length int) string { return p.m.excerpt(text, length) }

// Field returns the value of an object's field.
func (p Probe) Field(object Ref, f Field) Value { return p.m.read(object, &f) }

// Static returns the value of a static field.
func (p Probe) Static(f Field) Value { return p.m.globals[f.Offset] }

// Element returns an element of an array.
func (p Probe) Element(array Ref, i int) (Kind, Value) {
	return p.m.ClassOf(array).layout.Unit, p.m.element(array, i)
}
