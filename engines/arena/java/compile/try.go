package compile

import (
	"slices"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/vm"
)

// finally is a finally block in the making. It is compiled once, however many
// ways lead through it: each notes its number, and a switch at the end takes it further.
type finally struct {
	start label
	way   register // 0 to go on, 1 to throw again, and from 2 the number of an exit
	saved register // the exception, or the value that an exit carries
	exits []exit
}

const firstExit = 2

// exit is a break, continue, yield or return.
type exit struct {
	depth   int    // of the scope that it goes to; -1 for a return
	to      *label // nil for a return
	carries bool   // a value
}

// finallyAbove returns the innermost finally block on the way to the scope at depth.
func (f *assembler) finallyAbove(depth int) *finally {
	for _, s := range slices.Backward(f.scopes[depth+1:]) {
		if s.finally != nil {
			return s.finally
		}
	}
	return nil
}

// exit takes e as far as the next finally block, or else to its end.
func (f *assembler) exit(e exit, value register) {
	through := f.finallyAbove(e.depth)
	switch {
	case through != nil:
		if !slices.Contains(through.exits, e) {
			through.exits = append(through.exits, e)
		}
		if e.carries {
			f.move(through.saved, value)
		}
		f.constant(through.way, vm.Value(firstExit+slices.Index(through.exits, e)))
		f.jump(&through.start)
	case e.to == nil:
		f.emit(inRegister(value).of(bytecode.Instr{Op: bytecode.Return}))
	default:
		if e.carries {
			f.move(f.scopes[e.depth].result, value)
		}
		f.jump(e.to)
	}
}

func (f *function) try(s *tree.Try) {
	if s.Finally == nil {
		f.tryCatch(s)
		return
	}
	block := &finally{way: f.temp(), saved: f.temp()}
	start := f.fixedPC()
	f.within(&scope{node: s, finally: block}, func() { f.tryCatch(s) })
	end := f.fixedPC()
	f.constant(block.way, 0)
	f.jump(&block.start)
	f.code.Handlers = append(f.code.Handlers, vm.Handler{Start: start, End: end, Target: f.fixedPC(), Register: block.saved})
	f.constant(block.way, 1)
	f.place(&block.start)
	f.stmt(s.Finally)

	ways := make([]label, firstExit+len(block.exits))
	f.emit(bytecode.Instr{Op: bytecode.Switch, B: block.way, J: int32(len(ways) - 1)})
	for i := range ways {
		f.jump(&ways[i])
	}
	f.fixedPC()
	f.place(&ways[1])
	f.emit(bytecode.Instr{Op: bytecode.Throw, B: block.saved})
	for i, e := range block.exits {
		f.place(&ways[firstExit+i])
		f.exit(e, block.saved)
	}
	f.place(&ways[0])
}

func (f *function) tryCatch(s *tree.Try) {
	var done label
	start := f.fixedPC()
	f.stmt(s.Body)
	end := f.fixedPC()
	for _, catch := range s.Catches {
		f.statement = false
		f.jump(&done)
		f.scoped(func() {
			exception := f.temp()
			for _, c := range catch.Classes {
				if c == nil {
					continue // The class is not available, so nothing throws it.
				}
				handler := vm.Handler{Start: start, End: end, Target: f.fixedPC(), Class: f.classOf(c), Register: exception}
				f.code.Handlers = append(f.code.Handlers, handler)
			}
			f.declare(catch.Var, exception)
			f.stmt(catch.Body)
		})
	}
	f.place(&done)
}
