package compile

import (
	"fmt"

	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
	"tickwerk/engines/arena/java/vm"
)

// resident returns the register that already holds the value of e, if one does.
func (f *exprCompiler) resident(e tree.Expr) (register, bool) {
	if e.Type() == types.Invalid {
		return 0, false
	}
	switch e := e.(type) {
	case *tree.Local:
		r, ok := f.registers[e.Var]
		return r, ok
	case *tree.This:
		return f.this, e.Class == f.owner
	case *tree.Current:
		return f.current, true
	case *tree.Convert:
		if keepsBits(e) {
			return f.resident(e.X)
		}
	}
	return 0, false
}

// lasting is as resident, but only if the register keeps its value while the later expressions are evaluated.
func (f *exprCompiler) lasting(e tree.Expr, later ...tree.Expr) (register, bool) {
	r, ok := f.resident(e)
	if _, fixed := e.(*tree.This); ok && !fixed {
		walk(func(node any) {
			if v := assigned(node); v != nil {
				if target, declared := f.registers[v]; declared && target == r {
					ok = false
				}
			}
		}).exprs(later...)
	}
	return r, ok
}

// register returns a register that holds the value of e until the later expressions are evaluated.
func (f *exprCompiler) register(e tree.Expr, later ...tree.Expr) register {
	r, ok := f.lasting(e, later...)
	if !ok {
		r = f.temp()
		f.into(e, r)
	}
	return r
}

// immediate returns the value of e if an instruction has room for it.
func immediate(e tree.Expr) (int32, bool) {
	switch e := e.(type) {
	case *tree.Null:
		return 0, e.T != types.Invalid
	case *tree.Const:
		small := int32(e.Value.Int)
		return small, (e.T == types.Boolean || types.IsIntegral(e.T)) && int64(small) == e.Value.Int
	}
	return 0, false
}

func (f *exprCompiler) operand(e tree.Expr, later ...tree.Expr) operand {
	if k, ok := immediate(e); ok {
		return operand{constant: k}
	}
	return inRegister(f.register(e, later...))
}

// discard evaluates e for its effects.
func (f *exprCompiler) discard(e tree.Expr) {
	if f.isUnavailable(e) {
		return
	}
	mark := f.top
	switch e := e.(type) {
	case *tree.Assign:
		f.assign(e)
	case *tree.Update:
		f.update(e, false)
	default:
		f.into(e, f.temp())
	}
	f.top = mark
}

// into evaluates e and puts its value into dst, which it writes only when nothing else is left to do.
func (f *exprCompiler) into(e tree.Expr, dst register) {
	if r, ok := f.resident(e); ok {
		f.move(dst, r)
		return
	}
	if f.isUnavailable(e) {
		return
	}
	f.depth.Enter()
	defer f.depth.Leave()
	mark := f.top
	switch e := e.(type) {
	case *tree.Const:
		f.literal(e, dst)
	case *tree.Null:
		f.constant(dst, 0)
	case *tree.Local:
		f.captured(e.Var, dst)
	case *tree.This:
		f.outerInstance(e.Class, dst)
	case *tree.Field, *tree.Index:
		f.load(f.locate(e), dst)
	case *tree.Assign:
		f.move(dst, f.assign(e))
	case *tree.Update:
		f.move(dst, f.update(e, e.Postfix))
	case *tree.Length:
		array := f.register(e.X)
		f.at(e.Pos)
		f.emitOn(e.X, bytecode.Instr{Op: bytecode.Length, A: dst, B: array}, func() string { return "read the array length" })
	case *tree.Clone:
		f.call(&tree.Call{Typed: e.Typed, X: e.X, Method: f.libraryMethod("java.lang.Object", "clone", ""), Direct: true}, dst)
	case *tree.Unary:
		f.unary(e, dst)
	case *tree.Binary:
		f.binary(e, dst)
	case *tree.Convert:
		f.convert(e, dst)
	case *tree.Concat:
		f.concat(e, dst)
	case *tree.Conditional:
		var otherwise, end label
		f.branch(e.Cond, false, &otherwise)
		f.into(e.Then, dst)
		f.jump(&end)
		f.place(&otherwise)
		f.into(e.Else, dst)
		f.place(&end)
	case *tree.Cast:
		r := f.scratch(e.X, dst)
		f.at(e.Pos)
		f.emit(bytecode.Instr{Op: bytecode.Cast, B: r, J: f.program.Test(f.classOf(e.T))})
		f.move(dst, r)
	case *tree.NotNull:
		r := f.scratch(e.X, dst)
		f.at(e.Pos)
		f.emit(bytecode.Instr{Op: bytecode.Length, A: f.temp(), B: r})
		f.move(dst, r)
	case *tree.InstanceOf:
		f.instanceOf(e, dst)
	case *tree.Call:
		f.call(e, dst)
	case *tree.New:
		f.newObject(e, dst)
	case *tree.NewArray:
		f.newArray(e.Typed, e.Lengths, dst)
	case *tree.ArrayLiteral:
		f.arrayLiteral(e, dst)
	case *tree.ClassLiteral:
		f.emit(bytecode.Instr{Op: bytecode.Literal, A: dst, J: f.program.ClassLiteral(f.classOf(types.Erase(e.Of)))})
	case *tree.Lambda:
		f.lambda(e, dst)
	case *tree.Let:
		if e.Var == nil {
			f.discard(e.Init)
		} else {
			f.registers[e.Var] = f.register(e.Init, e.X)
		}
		f.into(e.X, dst)
	case *tree.Compute:
		f.within(&scope{node: e, result: dst}, func() { f.statements.stmt(e.Body) })
	default:
		panic(fmt.Sprintf("unknown expression %T", e))
	}
	f.top = mark
}

// scratch evaluates e for a check that may fail before the value moves on to dst. It
// uses dst itself unless that is a variable, which a handler could see half assigned.
func (f *exprCompiler) scratch(e tree.Expr, dst register) register {
	if _, ok := f.resident(e); ok || f.assigning[dst] > 0 {
		return f.register(e)
	}
	f.into(e, dst)
	return dst
}

func (f *exprCompiler) literal(e *tree.Const, dst register) {
	switch kindOf(e.T) {
	case vm.KindRef:
		f.emit(bytecode.Instr{Op: bytecode.Literal, A: dst, J: f.program.Literal(e.Value.Text)})
	case vm.KindFloat:
		f.constant(dst, vm.Float(float32(e.Value.Float)))
	case vm.KindDouble:
		f.constant(dst, vm.Double(e.Value.Float))
	default:
		f.constant(dst, vm.Value(e.Value.Int))
	}
}

// instanceOf stores the binding whatever the answer, since nothing reads it after a no.
func (f *exprCompiler) instanceOf(e *tree.InstanceOf, dst register) {
	if e.Of == nil {
		f.into(e.X, f.registers[e.Binding])
		f.constant(dst, 1)
		return
	}
	object := f.register(e.X)
	test := bytecode.Instr{Op: bytecode.InstanceOf, A: dst, B: object, J: f.program.Test(f.classOf(types.Erase(e.Of)))}
	if e.Binding == nil {
		f.emit(test)
		return
	}
	test.A = f.temp()
	f.emit(test)
	// Object times answer is the object or null, so the debugger never shows one of the wrong class.
	f.emit(inRegister(test.A).of(bytecode.Instr{Op: bytecode.Mul, A: f.registers[e.Binding], B: object}))
	f.move(dst, test.A)
}

// maxParts is how many parts one instruction joins.
const maxParts = 64

func (f *exprCompiler) concat(e *tree.Concat, dst register) {
	window := f.top
	var kinds []vm.Kind
	join := func(dst register) {
		f.at(e.Pos)
		f.emit(bytecode.Instr{Op: bytecode.Concat, A: dst, W: window, J: f.program.Recipe(kinds)})
	}
	for _, part := range e.Parts {
		if len(kinds) == maxParts {
			join(window)
			kinds, f.top = []vm.Kind{vm.KindRef}, window+1
		}
		if t := part.Type(); t == types.Float || t == types.Double {
			part = call(nil, f.libraryMethod("java.lang.String", "valueOf", t.String()), part)
		}
		f.into(part, f.temp())
		kinds = append(kinds, kindOf(part.Type()))
	}
	join(dst)
}

func (f *exprCompiler) newArray(e tree.Typed, lengths []tree.Expr, dst register) {
	window := f.top
	for _, length := range lengths {
		f.into(length, f.temp())
	}
	f.at(e.Pos)
	f.emit(bytecode.Instr{Op: bytecode.NewArray, A: dst, W: window, K: int32(len(lengths)), J: f.classOf(e.T).ID()})
}

func (f *exprCompiler) arrayLiteral(e *tree.ArrayLiteral, dst register) {
	array := dst
	if f.assigning[dst] > 0 {
		array = f.temp()
	}
	f.scoped(func() { f.newArray(e.Typed, []tree.Expr{number(len(e.Elems))}, array) })
	op := storeOp(e.T.(*types.Array).Elem)
	for i, element := range e.Elems {
		mark := f.top
		f.emit(bytecode.Instr{Op: op, A: f.register(element), B: array, K: int32(i)})
		f.top = mark
	}
	f.move(dst, array)
}
