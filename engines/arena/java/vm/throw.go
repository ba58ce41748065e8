package vm

import (
	"fmt"
	"strings"
)

// thrown and stopped are the panics by which a native or an instruction ends early.
type (
	thrown  Ref
	stopped FailureKind
)

// guarded runs work, and turns whatever ends it early into an exception or a failure.
func (m *Machine) guarded(work func()) {
	for work != nil {
		work = m.attempt(work)
	}
}

// attempt returns what is left to do about a panic, which may panic in its turn.
func (m *Machine) attempt(work func()) (next func()) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case thrown:
			next = func() { m.raise(Ref(cause)) }
		case stopped:
			m.failAtLimit(FailureKind(cause))
		default:
			m.failInside(fmt.Sprint(cause))
		}
	}()
	work()
	return nil
}

// Throw throws a new exception of the class with this binary name, and does not
// return. No constructor runs. An empty message stands for null.
func (o *objects) Throw(class, message string) {
	o.Charge(panicSteps)
	panic(thrown(o.newThrowable(class, message)))
}

// ThrowUnavailable throws because the program has reached something that Java has and this machine lacks.
func (o *objects) ThrowUnavailable(name string) { o.Throw(notAvailable, name+notAvailableHere) }

const (
	notAvailable     = "java.lang.NotAvailableException"
	notAvailableHere = " is not available here"
)

// throw is Throw for an instruction, which saves the panic by returning at once.
func (m *Machine) throw(class, message string) { m.raise(m.newThrowable(class, message)) }

// The prices of making an exception, and of getting it out of a native.
const (
	throwSteps = 100
	panicSteps = 300
)

func (o *objects) newThrowable(class, message string) Ref {
	o.Charge(throwSteps)
	c := o.program.Class(class)
	object := o.allocate(c, int(c.Size()))
	if message != "" {
		o.SetField(object, "message", o.NewText(message).Value())
	}
	o.SetField(object, "trace", o.captureTrace().Value())
	return object
}

const nullPointer = "java.lang.NullPointerException"

// throwNull is for natives, and does not return.
func (o *objects) throwNull() { o.Throw(nullPointer, o.nullMessage()) }

// castMessage is worded as in Java, modules and all, since programs print it.
func castMessage(from, to *Class) string {
	home := func(c *Class) string {
		for c.Element != nil {
			c = c.Element
		}
		if c.Kind != KindRef || strings.HasPrefix(c.Name, "java.") {
			return "module java.base of loader 'bootstrap'"
		}
		return "unnamed module of loader 'app'"
	}
	where := fmt.Sprintf("%s is in %s; %s is in %s", from.Name, home(from), to.Name, home(to))
	if home(from) == home(to) {
		where = fmt.Sprintf("%s and %s are in %s", from.Name, to.Name, home(to))
	}
	return fmt.Sprintf("class %s cannot be cast to class %s (%s)", from.Name, to.Name, where)
}

// raise drops frames up to the handler of an exception.
func (m *Machine) raise(exception Ref) {
	p := m.program
	for ; m.depth > 0; m.leave() {
		method := p.methodAt(m.pc - 1)
		at := m.pc - 1 - method.entry
		m.Charge(2 + len(method.body.Handlers)/8)
		for _, h := range method.body.Handlers {
			if h.Start <= at && at < h.End && (h.Class == nil || p.passes(m.ClassOf(exception), h.Class)) {
				m.pc = method.entry + h.Target
				m.stack[m.base+int(h.Register)] = exception.Value()
				m.makeRoom()
				return
			}
		}
		if method.prepares != 0 {
			exception = m.breakClass(method.prepares, exception)
		}
	}
	m.failUncaught(exception)
}

// breakClass notes that a class's initialiser threw, and returns what its user gets to see.
func (m *Machine) breakClass(global int32, cause Ref) Ref {
	if m.broken == nil {
		m.broken = map[int32]bool{}
	}
	m.broken[global], m.globals[global] = true, 0
	if m.ClassOf(cause).Extends("java.lang.Error") {
		return cause
	}
	wrapper := m.newThrowable("java.lang.ExceptionInInitializerError", "")
	m.SetField(wrapper, "cause", cause.Value())
	return wrapper
}

// A trace keeps the innermost frames, and then some more of the user's, so
// that it names the user's line even from deep inside the library.
const (
	tracedFrames     = 24
	tracedUserFrames = 8
)

// tracePlaces returns the instructions at which the frames stand.
func (s *callStack) tracePlaces() []int32 {
	var places []int32
	making := true // the frames that make an exception are not part of its trace
	s.walk(s.pc-1, func(a activation) bool {
		making = making && a.method.Class.Extends("java.lang.Throwable") && (a.method.Name == "<init>" || !a.method.User)
		if !making && !a.method.Hidden && (len(places) < tracedFrames || a.method.User) {
			places = append(places, a.pc)
		}
		return len(places) < tracedFrames+tracedUserFrames
	})
	return places
}

func (o *objects) captureTrace() Ref {
	o.Charge(o.depth)
	places := o.tracePlaces()
	trace := o.NewArray("int", len(places))
	copy(o.Ints(trace), places)
	return trace
}

func (p *Program) frameAt(pc int32) Frame {
	method := p.methodAt(pc)
	line := activation{method: method, pc: pc}.line()
	return Frame{Class: method.Class.Name, Method: method.Name, File: method.File, Line: line, User: method.User}
}
