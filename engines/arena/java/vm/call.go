package vm

import "tickwerk/engines/arena/java/bytecode"

// stackLimit returns the highest base at which any compiled method still has room.
// Two more registers take the operands that every call copies.
func (m *Machine) stackLimit() int {
	return min(len(m.stack)-m.program.maxFrame-2, maxStack)
}

// makeRoom lets the stack and the globals catch up with the program and the current frame.
func (m *Machine) makeRoom() {
	if m.base > m.stackLimit() {
		m.stack = extend(m.stack, max(2*m.base, firstStack)+m.program.maxFrame+2)
	}
	if len(m.globals) < len(m.program.globals) {
		m.globals = extend(m.globals, len(m.program.globals))
	}
}

// extend appends zeros up to a length of n.
func extend[T any](s []T, n int) []T { return append(s, make([]T, n-len(s))...) }

// call enters the code at entry, with a frame that starts at register window.
func (m *Machine) call(entry int32, window uint16, x, y Value) {
	if m.depth >= m.options.Limits.Depth || m.base+int(window) > maxStack {
		m.makeRoom()
		m.throw("java.lang.StackOverflowError", "")
		return
	}
	if m.depth == len(m.returns) {
		m.returns = extend(m.returns, min(max(2*m.depth, firstDepth), m.options.Limits.Depth))
	}
	m.returns[m.depth] = m.pc
	m.depth++
	m.base += int(window)
	m.pc = entry
	m.makeRoom()
	m.stack[m.base], m.stack[m.base+1] = x, y
}

// passOn makes a method without parameters give the result of the native that is running.
func (m *Machine) passOn(method *Method) Value {
	m.call(m.program.entryOf(method), m.program.code[m.pc-1].W, 0, 0)
	return 0
}

// leave drops the current frame without a result.
func (m *Machine) leave() {
	m.depth--
	m.pc = m.returns[m.depth]
	m.base -= int(m.program.code[m.pc-1].W)
}

// activation is a frame as a walk over the stack finds it.
type activation struct {
	method *Method
	pc     int32 // the instruction that it is executing
	base   int
}

func (a activation) line() int { return int(a.method.body.Lines[a.pc-a.method.entry]) }

// walk visits the frames from the innermost, which is at pc, for as long as visit returns true.
func (m *Machine) walk(pc int32, visit func(activation) bool) {
	base := m.base
	for depth := m.depth; depth > 0; depth-- {
		if method := m.program.methodAt(pc); method != nil && !visit(activation{method, pc, base}) {
			return
		}
		pc = m.returns[depth-1] - 1
		base -= int(m.program.code[pc].W)
	}
}

// Caller tells a native the place in the user's code that led to it, if there is one.
func (m *Machine) Caller() (file string, line int) {
	m.walk(m.pc-1, func(a activation) bool {
		if a.method.User {
			file, line = a.method.File, a.line()
		}
		return !a.method.User
	})
	return file, line
}

// initialise starts the initialiser that bytecode.Init found not to have run.
func (m *Machine) initialise(in bytecode.Instr) {
	method := m.program.globals[in.J].(*Method)
	if m.broken[in.J] {
		m.Throw("java.lang.NoClassDefFoundError", "Could not initialize class "+method.Class.Name)
	}
	entry := m.program.entryOf(method)
	if m.call(entry, in.W, 0, 0); m.pc == entry {
		m.globals[in.J] = 1
	}
}
