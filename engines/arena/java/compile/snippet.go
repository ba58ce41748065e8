package compile

import (
	"tickwerk/engines/arena/java/check"
	"tickwerk/engines/arena/java/vm"
)

// Snippet adds a snippet to a program of this package, which may be running. The method stands in none
// of the user's files, so neither a stack trace nor the debugger shows it.
func Snippet(p *vm.Program, s *check.Snippet) *vm.Method {
	m := p.Linker().(*Linker).hiddenMethod(s.Owner, "pad", func(f *function) { f.method(s.Method) })
	m.User = false
	return m
}
