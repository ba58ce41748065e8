package vm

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
