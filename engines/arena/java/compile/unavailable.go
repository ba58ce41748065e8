package compile

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// isUnavailable reports whether e needs something that the library lacks, and then emits the code that throws in its place.
func (f *exprCompiler) isUnavailable(e tree.Expr) bool {
	if e.Type() != types.Invalid {
		return false
	}
	mark := f.top
	window := f.temp()
	f.at(e.Position())
	refuse := f.program.Native("", unavailable(check.Lacking(f.owner, f.line)), 0, false)
	f.emit(bytecode.Instr{Op: bytecode.Native, A: window, W: window, J: refuse})
	f.top = mark
	return true
}

func unavailable(name string) vm.Native {
	return func(m *vm.Machine, _ []vm.Value) vm.Value {
		m.ThrowUnavailable(name)
		return 0
	}
}
