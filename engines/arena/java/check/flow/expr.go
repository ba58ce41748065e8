package flow

import (
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// condition follows x. It leaves the state in which x is true and returns the one in which it is false.
func (f *walker) condition(x tree.Expr) (whenFalse state) {
	f.budget.Descend()
	defer f.budget.Ascend()
	if x == nil || x.Type() != types.Boolean {
		f.expr(x)
		return f.state
	}
	switch x := x.(type) {
	case *tree.Const:
		if x.Value.Int == 0 {
			f.state, whenFalse = state{}, f.state
		}
		return whenFalse
	case *tree.Unary:
		whenTrue := f.condition(x.X)
		f.state, whenFalse = whenTrue, f.state
		return whenFalse
	case *tree.Binary:
		return f.binaryCondition(x)
	case *tree.Conditional:
		otherwise := f.condition(x.Cond)
		whenFalse = f.condition(x.Then)
		whenTrue := f.state
		f.state = otherwise
		whenFalse = whenFalse.join(f.condition(x.Else))
		f.state = f.join(whenTrue)
		return whenFalse
	case *tree.Compute:
		exits := len(f.exits)
		f.stmt(x.Body)
		for _, e := range f.take(x, exits) {
			f.state, whenFalse = f.join(e.state), whenFalse.join(e.whenFalse)
		}
		return whenFalse
	}
	f.operands(x)
	return f.state
}

func (f *walker) binaryCondition(x *tree.Binary) (whenFalse state) {
	switch x.Op {
	case tree.AndAlso:
		return f.condition(x.X).join(f.condition(x.Y))
	case tree.OrElse:
		otherwise := f.condition(x.X)
		whenTrue := f.state
		f.state = otherwise
		whenFalse = f.condition(x.Y)
		f.state = f.join(whenTrue)
		return whenFalse
	}
	f.operands(x)
	return f.state
}

func (f *walker) exprs(list []tree.Expr) {
	for _, x := range list {
		f.expr(x)
	}
}

// expr follows x, which may be nil.
func (f *walker) expr(x tree.Expr) {
	if x != nil && x.Type() == types.Boolean {
		whenFalse := f.condition(x)
		f.state = f.join(whenFalse)
	} else {
		f.operands(x)
	}
}

func (f *walker) operands(expr tree.Expr) {
	f.budget.Descend()
	defer f.budget.Ascend()
	if v := f.variableOf(expr); v != nil {
		f.read(v, expr.Position())
		return
	}
	switch x := expr.(type) {
	case *tree.Field:
		f.expr(x.X)
	case *tree.Index:
		f.expr(x.X)
		f.expr(x.Index)
	case *tree.Length:
		f.expr(x.X)
	case *tree.Clone:
		f.expr(x.X)
	case *tree.Unary:
		f.expr(x.X)
	case *tree.Convert:
		f.expr(x.X)
	case *tree.Cast:
		f.expr(x.X)
	case *tree.NotNull:
		f.expr(x.X)
	case *tree.InstanceOf:
		f.expr(x.X)
	case *tree.Binary:
		f.expr(x.X)
		f.expr(x.Y)
	case *tree.Concat:
		f.exprs(x.Parts)
	case *tree.NewArray:
		f.exprs(x.Lengths)
	case *tree.ArrayLiteral:
		f.exprs(x.Elems)
	case *tree.Call:
		f.expr(x.X)
		f.exprs(x.Args)
	case *tree.Let:
		f.expr(x.Init)
		f.expr(x.X)
	case *tree.Conditional:
		otherwise := f.condition(x.Cond)
		f.expr(x.Then)
		f.state, otherwise = otherwise, f.state
		f.expr(x.Else)
		f.state = f.join(otherwise)
	case *tree.Compute:
		exits := len(f.exits)
		f.stmt(x.Body)
		f.arrive(x, exits)
	case *tree.Assign:
		f.assign(x.Target, x.Value, false)
	case *tree.Update:
		f.assign(x.Target, x.Value, true)
	case *tree.New:
		f.expr(x.Outer)
		f.exprs(x.Args)
		if class := x.Constructor.Owner; class.Has(types.Anonymous) {
			f.localClass(class)
		}
	case *tree.Lambda:
		outside := f.state
		f.depth++
		f.body(x.Body)
		f.depth--
		f.state = outside
	}
}

// localClass follows a local or anonymous class, whose code may read the blank final fields around it.
func (f *walker) localClass(c *types.Class) {
	outside := f.state
	f.budget.Spend(len(f.variables))
	for _, v := range f.variables {
		if v.isField {
			f.give(v)
		}
	}
	f.class(c)
	f.state = outside
}

func (f *walker) assign(target, value tree.Expr, isRead bool) {
	v := f.variableOf(target)
	if v == nil || isRead {
		f.operands(target)
	}
	f.expr(value)
	if v != nil {
		f.write(v, target.Position())
	} else if target.Type() == types.Invalid {
		f.unset = nil // Any variable may have been meant.
	}
}
