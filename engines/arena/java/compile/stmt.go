package compile

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// scope is a statement or an expression that control can jump out of.
type scope struct {
	node      any
	end, next label    // for break or yield, and for continue
	result    register // of a Compute
	finally   *finally // set for the part of a try that its finally block guards
}

func (f *function) stmts(list []tree.Stmt) {
	for _, s := range list {
		f.stmt(s)
	}
}

func (f *function) stmt(s tree.Stmt) {
	f.depth.Enter()
	defer f.depth.Leave()
	mark := f.top
	switch s := s.(type) {
	case *tree.Block:
		f.scoped(func() { f.stmts(s.Stmts) })
	case *tree.Declare:
		f.declaration(s)
		return
	case *tree.Evaluate:
		f.begin(s.Pos)
		f.discard(s.X)
	case *tree.Construct:
		f.construct(s)
	case *tree.If:
		f.ifElse(s)
	case *tree.Loop:
		f.loop(s)
	case *tree.Labeled:
		f.within(&scope{node: s}, func() { f.stmt(s.Body) })
	case *tree.Switch:
		f.switchStmt(s)
	case *tree.Break:
		f.begin(s.Pos)
		depth := f.scopeOf(s.Target)
		f.exit(exit{depth: depth, to: &f.scopes[depth].end}, 0)
	case *tree.Continue:
		f.begin(s.Pos)
		depth := f.scopeOf(s.Target)
		f.exit(exit{depth: depth, to: &f.scopes[depth].next}, 0)
	case *tree.Yield:
		f.begin(s.Pos)
		f.yield(f.scopeOf(s.Target), s.Value)
	case *tree.Return:
		f.begin(s.Pos)
		f.leave(s.Value)
	case *tree.Throw:
		f.begin(s.Pos)
		exception := f.register(s.X)
		f.at(s.Pos)
		f.emitOn(s.X, bytecode.Instr{Op: bytecode.Throw, B: exception}, func() string { return "throw exception" })
	case *tree.Try:
		f.try(s)
	}
	f.top = mark
}

func (f *function) declaration(s *tree.Declare) {
	r := f.temp()
	f.registers[s.Var] = r
	if s.Init != nil {
		f.begin(s.Pos)
		f.into(s.Init, r)
	} else if f.isUsers() {
		f.constant(r, 0) // or the debugger would show what the register held before
	}
	f.declare(s.Var, r)
}

func (f *function) ifElse(s *tree.If) {
	var otherwise, end label
	f.begin(s.Pos)
	f.branch(s.Cond, false, &otherwise)
	f.stmt(s.Then)
	if s.Else != nil {
		f.statement = false
		f.jump(&end)
	}
	f.place(&otherwise)
	if s.Else != nil {
		f.stmt(s.Else)
		f.place(&end)
	}
}

// loop puts the test at the bottom, so that a turn takes one jump.
func (f *function) loop(s *tree.Loop) {
	around := &scope{node: s}
	f.within(around, func() {
		var body, test label
		if !s.BodyFirst && s.Cond != nil {
			f.at(s.Pos)
			f.jump(&test)
		}
		f.place(&body)
		f.stmt(s.Body)
		f.place(&around.next)
		f.stmts(s.Step)
		f.place(&test)
		f.begin(s.Pos)
		if s.Cond == nil {
			f.jump(&body)
			return
		}
		if s.BodyFirst {
			f.at(s.Cond.Position())
		}
		f.branch(s.Cond, true, &body)
	})
}

// leave returns from the method. A constructor returns its object, which saves its caller a move.
func (f *function) leave(value tree.Expr) {
	if f.inlined != nil {
		f.yield(0, value)
		return
	}
	y := operand{}
	if f.constructor {
		y = inRegister(f.this)
	} else if value != nil {
		y = f.operand(value)
	}
	if f.finallyAbove(-1) == nil {
		f.emit(y.of(bytecode.Instr{Op: bytecode.Return}))
		return
	}
	r := f.temp()
	f.emit(y.of(bytecode.Instr{Op: bytecode.Const, A: r}))
	f.exit(exit{depth: -1, carries: true}, r)
}

// yield leaves the scope at depth with a value, if there is one.
func (f *function) yield(depth int, value tree.Expr) {
	s := f.scopes[depth]
	r := s.result
	if f.finallyAbove(depth) != nil {
		r = f.temp()
	}
	if value != nil {
		f.into(value, r)
	}
	f.exit(exit{depth: depth, to: &s.end, carries: true}, r)
}

// manyConstructors is how many of them may each have a copy of the field initialisers.
const manyConstructors = 4

// construct runs another constructor on this object, and then the field initialisers.
func (f *function) construct(s *tree.Construct) {
	f.begin(s.Pos)
	if s.Outer != nil {
		outer := f.register(s.Outer)
		f.emit(bytecode.Instr{Op: bytecode.Put, A: outer, B: f.this, K: f.class(s.Constructor.Owner).outer})
	}
	if s.Constructor != nil {
		if !f.isIdle(s.Constructor) {
			f.callOn(f.this, s.Constructor, s.Args, f.temp())
		}
		if s.Constructor.Owner == f.owner {
			return
		}
	}
	block := initializers(f.owner).Instance
	if len(block.Stmts) == 0 || len(f.owner.Constructors()) <= manyConstructors {
		f.stmt(block)
		return
	}
	c := f.class(f.owner)
	if c.fieldSetter == nil {
		c.fieldSetter = f.newMethod(types.ConstructorName, &origin{owner: f.owner, build: func(f *function) {
			f.declareThis(f.temp())
			f.block(block)
		}})
	}
	window := f.temp()
	f.emit(bytecode.Instr{Op: bytecode.Link, A: window, B: f.this, W: window, J: f.program.Link(c.fieldSetter)})
}

// isIdle reports whether a constructor of the library does nothing, as Object's does.
func (l *Linker) isIdle(m *types.Method) bool {
	if !m.Owner.Has(types.Library) || len(m.ParamNames) > 0 || len(initializers(m.Owner).Instance.Stmts) > 0 {
		return false
	}
	for _, s := range l.body(m).Block.Stmts {
		if first, ok := s.(*tree.Construct); !ok || first.Outer != nil || first.Constructor != nil && !l.isIdle(first.Constructor) {
			return false
		}
	}
	return true
}
