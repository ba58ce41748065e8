package vm

// callStack is the open calls of a machine and their registers.
type callStack struct {
	program *Program
	pc      int32 // the next instruction
	base    int   // where the current frame starts in the stack
	depth   int   // how many of returns are in use
	stack   []Value
	returns []int32
}

// activation is a frame as a walk over the stack finds it.
type activation struct {
	method *Method
	pc     int32 // the instruction that it is executing
	base   int
}

// stackLimit returns the highest base at which any compiled method still has room.
// Two more registers take the operands that every call copies.
func (s *callStack) stackLimit() int {
	return min(len(s.stack)-s.program.maxFrame-2, maxStack)
}

// leave drops the current frame without a result.
func (s *callStack) leave() {
	s.depth--
	s.pc = s.returns[s.depth]
	s.base -= int(s.program.code[s.pc-1].W)
}

// walk visits the frames from the innermost, which is at pc, for as long as visit returns true.
func (s *callStack) walk(pc int32, visit func(activation) bool) {
	base := s.base
	for depth := s.depth; depth > 0; depth-- {
		if method := s.program.methodAt(pc); method != nil && !visit(activation{method, pc, base}) {
			return
		}
		pc = s.returns[depth-1] - 1
		base -= int(s.program.code[pc].W)
	}
}

// Caller tells a native the place in the user's code that led to it, if there is one.
func (s *callStack) Caller() (file string, line int) {
	s.walk(s.pc-1, func(a activation) bool {
		if a.method.User {
			file, line = a.method.File, a.line()
		}
		return !a.method.User
	})
	return file, line
}

// nullMessage says what was null, if that is the first operand of the current instruction.
func (s *callStack) nullMessage() string {
	if method := s.program.methodAt(s.pc - 1); method != nil && s.stack[s.base+int(s.program.code[s.pc-1].B)] == 0 {
		if word := method.body.Nulls[s.pc-1-method.entry]; word != nil {
			return word()
		}
	}
	return ""
}

func (a activation) line() int { return int(a.method.body.Lines[a.pc-a.method.entry]) }
