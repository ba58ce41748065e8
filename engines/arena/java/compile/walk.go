package compile

import (
	"tickwerk/engines/arena/java/internal/nesting"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// walker calls visit for each expression and statement of a tree, lambdas'
// bodies included, and for each variable that the tree declares.
type walker struct {
	visit func(node any)
	depth nesting.Depth
}

func walk(visit func(node any)) *walker { return &walker{visit: visit} }

func (w *walker) body(b *tree.Body) {
	for _, param := range b.Params {
		w.visit(param)
	}
	w.stmt(b.Block)
}

func (w *walker) exprs(list ...tree.Expr) {
	for _, e := range list {
		if e != nil {
			w.expr(e)
		}
	}
}

func (w *walker) declare(v *types.Local) {
	if v != nil {
		w.visit(v)
	}
}

func (w *walker) expr(e tree.Expr) {
	w.depth.Enter()
	defer w.depth.Leave()
	w.visit(e)
	switch e := e.(type) {
	case *tree.Field:
		w.exprs(e.X)
	case *tree.Index:
		w.exprs(e.X, e.Index)
	case *tree.Length:
		w.expr(e.X)
	case *tree.Clone:
		w.expr(e.X)
	case *tree.Unary:
		w.expr(e.X)
	case *tree.Binary:
		w.exprs(e.X, e.Y)
	case *tree.Concat:
		w.exprs(e.Parts...)
	case *tree.Conditional:
		w.exprs(e.Cond, e.Then, e.Else)
	case *tree.Convert:
		w.expr(e.X)
	case *tree.Cast:
		w.expr(e.X)
	case *tree.NotNull:
		w.expr(e.X)
	case *tree.InstanceOf:
		w.expr(e.X)
	case *tree.Assign:
		w.exprs(e.Target, e.Value)
	case *tree.Update:
		w.exprs(e.Target, e.Value)
	case *tree.Call:
		w.exprs(e.X)
		w.exprs(e.Args...)
	case *tree.New:
		w.exprs(e.Outer)
		w.exprs(e.Args...)
	case *tree.NewArray:
		w.exprs(e.Lengths...)
	case *tree.ArrayLiteral:
		w.exprs(e.Elems...)
	case *tree.Lambda:
		w.body(e.Body)
	case *tree.Let:
		w.declare(e.Var)
		w.exprs(e.Init, e.X)
	case *tree.Compute:
		w.stmt(e.Body)
	}
}

func (w *walker) stmts(list ...tree.Stmt) {
	for _, s := range list {
		if s != nil {
			w.stmt(s)
		}
	}
}

func (w *walker) stmt(s tree.Stmt) {
	w.depth.Enter()
	defer w.depth.Leave()
	w.visit(s)
	switch s := s.(type) {
	case *tree.Block:
		w.stmts(s.Stmts...)
	case *tree.Declare:
		w.visit(s.Var)
		w.exprs(s.Init)
	case *tree.Evaluate:
		w.expr(s.X)
	case *tree.Construct:
		w.exprs(s.Outer)
		w.exprs(s.Args...)
	case *tree.If:
		w.expr(s.Cond)
		w.stmts(s.Then, s.Else)
	case *tree.Loop:
		w.exprs(s.Cond)
		w.stmts(s.Body)
		w.stmts(s.Step...)
	case *tree.Labeled:
		w.stmt(s.Body)
	case *tree.Switch:
		w.expr(s.Tag)
		for _, c := range s.Cases {
			w.stmts(c.Body...)
		}
	case *tree.Yield:
		w.expr(s.Value)
	case *tree.Return:
		w.exprs(s.Value)
	case *tree.Throw:
		w.expr(s.X)
	case *tree.Try:
		w.stmt(s.Body)
		for _, c := range s.Catches {
			w.declare(c.Var)
			w.stmt(c.Body)
		}
		if s.Finally != nil {
			w.stmt(s.Finally)
		}
	}
}

// assigned returns the variable that a node stores to, or nil.
func assigned(node any) *types.Local {
	var target tree.Expr
	switch node := node.(type) {
	case *tree.Assign:
		target = node.Target
	case *tree.Update:
		target = node.Target
	case *tree.InstanceOf:
		return node.Binding
	}
	if local, ok := target.(*tree.Local); ok {
		return local.Var
	}
	return nil
}
