package vm

import "tickwerk/engines/arena/java/bytecode"

// Method is a method, a constructor, a lambda's body or a class's initialiser.
type Method struct {
	Class *Class
	Name  string
	File  string
	User  bool // it is the user's code, in which the debugger stops
	// Hidden keeps a method that the compiler made up out of stack traces.
	Hidden bool
	// Origin is the linker's note of what it makes the body from.
	Origin any

	body     *Body
	entry    int32 // where the body stands in the program's code; 0 until it is compiled
	selector int32
	prepares int32 // for a class's initialiser the global that bytecode.Init tests, else 0
}

// Body is the compiled code of a method. Its arguments arrive in the first registers.
type Body struct {
	Code      []bytecode.Instr
	Lines     []int32 // for each instruction
	Registers int
	Handlers  []Handler // inner ones first
	Locals    []Local
	// Nulls words the message of a NullPointerException for the instructions that may throw one.
	Nulls map[int32]func() string
}

// Handler catches what the instructions from Start up to End throw.
type Handler struct {
	Start, End, Target int32
	Class              *Class // nil for any
	Register           uint16 // receives the exception
}

// Local tells the debugger where a variable lives from instruction Start up to End.
type Local struct {
	Name, Type string
	Kind       Kind
	Register   uint16
	Start, End int32
}
