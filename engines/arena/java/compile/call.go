package compile

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// pass evaluates arguments into the window of a call, and returns the call
// without its operation. The first two can stay where they are, as the call copies them.
func (f *exprCompiler) pass(args []tree.Expr) bytecode.Instr {
	in := bytecode.Instr{W: f.top}
	for i, arg := range args {
		slot := f.temp()
		if k, ok := immediate(arg); ok && i == 1 {
			in.K = k
			continue
		}
		r, stays := slot, false
		if i < 2 {
			r, stays = f.lasting(arg, args[i+1:]...)
		}
		if !stays {
			r = slot
			f.into(arg, slot)
		}
		switch i {
		case 0:
			in.B = r
		case 1:
			in = inRegister(r).of(in)
		}
	}
	return in
}

func withReceiver(receiver tree.Expr, args []tree.Expr) []tree.Expr {
	if receiver == nil {
		return args
	}
	return append([]tree.Expr{receiver}, args...)
}

// isBound reports whether it is known without dispatch which method a call runs.
func isBound(e *tree.Call) bool {
	return e.X == nil || e.Direct || e.Method.Has(types.Private|types.Final) || e.Method.Owner.Has(types.Final)
}

func (f *exprCompiler) call(e *tree.Call, dst register) {
	m := e.Method
	if isBound(e) && m.Owner.Has(types.Library) && (f.intrinsic(e, dst) || f.inline(e, dst)) {
		return
	}
	in := f.pass(withReceiver(e.X, e.Args))
	in.A = dst
	f.at(e.Pos)
	_, onThis := e.X.(*tree.This)
	switch {
	case isBound(e) && m.Has(types.Native):
		in.Op, in.J = bytecode.Native, f.native(m)
	case e.X == nil || isBound(e) && onThis:
		in.Op, in.J = bytecode.Link, f.program.Link(f.method(m))
	default:
		// Dispatch is also the cheapest way to check for null.
		in.Op, in.J = bytecode.Virtual, f.program.Selector(f.method(m))
	}
	if e.X == nil {
		f.initialise(m.Owner)
		f.emit(in)
	} else {
		f.emitOn(e.X, in, invoking(e))
	}
}

// callOn calls a constructor for the object in a register.
func (f *exprCompiler) callOn(object register, constructor *types.Method, args []tree.Expr, dst register) {
	line := f.line
	held := &types.Local{Type: constructor.Owner}
	f.registers[held] = object
	in := f.pass(withReceiver(read(held), args))
	in.Op, in.A, in.J = bytecode.Link, dst, f.program.Link(f.method(constructor))
	f.line = line
	f.emit(in)
}

// intrinsic compiles the methods that are single instructions.
func (f *exprCompiler) intrinsic(e *tree.Call, dst register) bool {
	m := e.Method
	if !m.Has(types.Native) {
		return false
	}
	switch nativeKey(m) {
	case "java.lang.String.length()":
		text := f.register(e.X)
		f.at(e.Pos)
		f.emitOn(e.X, bytecode.Instr{Op: bytecode.Length, A: dst, B: text}, invoking(e))
	case "java.lang.String.charAt(int)":
		text := f.register(e.X, e.Args[0])
		in := f.index(e.Args[0], nil).of(bytecode.Instr{Op: bytecode.LoadChar, A: dst, B: text})
		f.at(e.Pos)
		f.emitOn(e.X, in, invoking(e))
	case "java.lang.Integer.valueOf(int)", "java.lang.Long.valueOf(long)", "java.lang.Short.valueOf(short)",
		"java.lang.Byte.valueOf(byte)", "java.lang.Character.valueOf(char)":
		if f.boxes[m.Owner] == 0 {
			f.boxes[m.Owner] = f.program.AddGlobals(256)
		}
		f.emit(bytecode.Instr{Op: bytecode.Box, A: dst, B: f.register(e.Args[0]), K: f.boxes[m.Owner], J: f.classOf(m.Owner).ID()})
	default:
		return false
	}
	return true
}

// allocate returns the register of a new object whose fields are all zero.
func (f *assembler) allocate(c *vm.Class) register {
	object := f.temp()
	f.emit(bytecode.Instr{Op: bytecode.New, A: object, K: c.Size(), J: c.ID()})
	return object
}

func (f *exprCompiler) newObject(e *tree.New, dst register) {
	symbol := e.Constructor.Owner
	if symbol.BinaryName == "java.lang.String" {
		create := f.libraryMethod(symbol.BinaryName, "create", parameterKey(e.Constructor))
		f.call(&tree.Call{Typed: e.Typed, Method: create, Args: e.Args}, dst)
		return
	}
	var outer register
	if e.Outer != nil {
		outer = f.register(e.Outer)
	}
	f.at(e.Pos)
	f.initialise(symbol)
	object := f.allocate(f.classOf(symbol))
	if e.Outer != nil {
		f.emit(bytecode.Instr{Op: bytecode.Put, A: outer, B: object, K: f.class(symbol).outer})
	}
	for c := symbol; c != nil; c = c.Super() {
		f.storeCaptures(object, f.class(c).captures)
	}
	if e.Constant != nil {
		enum := f.library.Class("java.lang.Enum")
		f.emit(bytecode.Instr{Op: bytecode.Put, A: f.register(f.text(e.Constant.Name)), B: object, K: f.offset(enum.Field("name"))})
		f.emit(bytecode.Instr{Op: bytecode.Put, A: f.register(number(e.Constant.Ordinal)), B: object, K: f.offset(enum.Field("ordinal"))})
	}
	if f.isIdle(e.Constructor) {
		f.move(dst, object)
		return
	}
	f.callOn(object, e.Constructor, e.Args, dst)
}
