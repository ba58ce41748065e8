package compile

import (
	"tickwerk/engines/arena/java/bytecode"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// location is a field or an array element whose operands have been evaluated.
type location struct {
	expr   tree.Expr
	object register
	where  operand // the index, the field's offset or its global
}

// locate evaluates the operands of a Field or an Index.
func (f *exprCompiler) locate(e tree.Expr, later ...tree.Expr) location {
	at := location{expr: e}
	switch e := e.(type) {
	case *tree.Field:
		if e.X != nil {
			at.object = f.register(e.X, later...)
		}
		at.where.constant = f.offset(e.Field)
	case *tree.Index:
		at.object = f.register(e.X, append([]tree.Expr{e.Index}, later...)...)
		at.where = f.index(e.Index, later)
	}
	return at
}

// index folds a small constant, as in a[i+1], into the access. Where the sum
// of the ints would overflow, it is outside the array either way.
func (f *exprCompiler) index(e tree.Expr, later []tree.Expr) operand {
	if sum, ok := e.(*tree.Binary); ok && (sum.Op == tree.Add || sum.Op == tree.Sub) {
		if k, ok := immediate(sum.Y); ok && k == int32(int16(k)) {
			y := inRegister(f.register(sum.X, later...))
			if y.constant = k; sum.Op == tree.Sub {
				y.constant = -k
			}
			return y
		}
	}
	return f.operand(e, later...)
}

func (f *exprCompiler) load(at location, dst register) {
	f.at(at.expr.Position())
	switch e := at.expr.(type) {
	case *tree.Field:
		if e.X == nil {
			f.initialise(e.Field.Owner)
			f.emit(bytecode.Instr{Op: bytecode.GetGlobal, A: dst, J: at.where.constant})
			return
		}
		in := at.where.of(bytecode.Instr{Op: getOp(e.T), A: dst, B: at.object})
		f.emitOn(e.X, in, func() string { return `read field "` + e.Field.Name + `"` })
	case *tree.Index:
		in := at.where.of(bytecode.Instr{Op: loadOp(e.T), A: dst, B: at.object})
		f.emitOn(e.X, in, func() string { return "load from " + elementWord(e.T) + " array" })
		if e.T == types.Short {
			f.emit(bytecode.Instr{Op: bytecode.Add, A: dst, B: dst, J: cutOf(e.T)})
		}
	}
}

func (f *exprCompiler) store(at location, value register) {
	f.at(at.expr.Position())
	switch e := at.expr.(type) {
	case *tree.Field:
		if e.X == nil {
			f.initialise(e.Field.Owner)
			f.emit(bytecode.Instr{Op: bytecode.PutGlobal, A: value, J: at.where.constant})
			return
		}
		in := at.where.of(bytecode.Instr{Op: putOp(e.T), A: value, B: at.object})
		f.emitOn(e.X, in, func() string { return `assign field "` + e.Field.Name + `"` })
	case *tree.Index:
		if hasSubtypes(e.T) {
			f.emit(at.where.of(bytecode.Instr{Op: bytecode.CheckStore, A: value, B: at.object}))
		}
		in := at.where.of(bytecode.Instr{Op: storeOp(e.T), A: value, B: at.object})
		f.emitOn(e.X, in, func() string { return "store to " + elementWord(e.T) + " array" })
	}
}

func hasSubtypes(t types.Type) bool {
	switch t := t.(type) {
	case *types.Array:
		return hasSubtypes(t.Elem)
	case *types.Class:
		return !t.Has(types.Final)
	}
	return false
}

// assign returns the register that holds the stored value.
func (f *exprCompiler) assign(e *tree.Assign) register {
	if local, ok := e.Target.(*tree.Local); ok {
		return f.assignLocal(local.Var, e.Value)
	}
	at := f.locate(e.Target, e.Value)
	value := f.register(e.Value)
	f.store(at, value)
	return value
}

func (f *exprCompiler) assignLocal(v *types.Local, value tree.Expr) register {
	r := f.registers[v]
	f.assigning[r]++
	f.into(value, r)
	f.assigning[r]--
	return r
}

// update returns the register that holds the new value, or the old one.
func (f *exprCompiler) update(e *tree.Update, wantOld bool) register {
	outer := f.current
	defer func() { f.current = outer }()
	if local, ok := e.Target.(*tree.Local); ok {
		if f.current = f.registers[local.Var]; !wantOld {
			return f.assignLocal(local.Var, e.Value)
		}
		old := f.temp()
		f.move(old, f.current)
		f.assignLocal(local.Var, e.Value)
		return old
	}
	at := f.locate(e.Target, e.Value)
	old, updated := f.temp(), f.temp()
	f.load(at, old)
	f.current = old
	f.into(e.Value, updated)
	f.store(at, updated)
	if wantOld {
		return old
	}
	return updated
}

func getOp(t types.Type) bytecode.Op {
	if kindOf(t).Wide() {
		return bytecode.GetWide
	}
	return bytecode.Get
}

func putOp(t types.Type) bytecode.Op {
	if kindOf(t).Wide() {
		return bytecode.PutWide
	}
	return bytecode.Put
}

func loadOp(element types.Type) bytecode.Op {
	return [...]bytecode.Op{1: bytecode.LoadByte, 2: bytecode.LoadChar, 4: bytecode.Load, 8: bytecode.LoadWide}[kindOf(element).Size()]
}

func storeOp(element types.Type) bytecode.Op {
	return [...]bytecode.Op{1: bytecode.StoreByte, 2: bytecode.StoreChar, 4: bytecode.Store, 8: bytecode.StoreWide}[kindOf(element).Size()]
}
