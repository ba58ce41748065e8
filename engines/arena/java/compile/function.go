package compile

import (
	"tickwerk/engines/arena/java/internal/nesting"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// function compiles a method and its statements.
type function struct{ exprCompiler }

// exprCompiler compiles expressions into registers.
type exprCompiler struct {
	assembler
	// statements compiles those inside an expression: of a switch, or of an inlined method.
	statements interface{ stmt(tree.Stmt) }

	host      string           // the name of the method in whose text the code stands
	assigning map[register]int // how many assignments are under way to the variable in a register
	depth     nesting.Depth
}

func newFunction(l *Linker, m *vm.Method, owner *types.Class) *function {
	f := &function{exprCompiler{host: m.Name, assigning: map[register]int{}}}
	f.assembler, f.statements = assembler{Linker: l, target: m, code: &vm.Body{Registers: 1}, line: owner.Pos.Line}, f
	switch m.Name {
	case types.ConstructorName:
		f.host = "new"
	case "<clinit>":
		f.host = "static"
	}
	f.context = context{owner: owner, registers: map[*types.Local]register{}}
	return f
}

// method compiles a declared method or constructor.
func (f *function) method(m *types.Method) {
	f.at(m.Pos)
	if !m.Has(types.Static) {
		f.declareThis(f.temp())
	}
	body := f.body(m)
	if body == nil {
		body = forwarding(m)
	}
	f.constructor = m.IsConstructor()
	for _, param := range body.Params {
		f.declare(param, f.temp())
	}
	f.block(body.Block)
}

// block compiles the whole of a body, and returns from it if its end is reached.
func (f *function) block(b *tree.Block) {
	f.stmts(b.Stmts)
	f.begin(b.End)
	f.leave(nil)
}
