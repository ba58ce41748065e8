package compile

import (
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// visitor is called for each expression and statement of a tree, lambdas'
// bodies included, and for each variable that the tree declares.
type visitor func(node any)

func (visit visitor) body(b *tree.Body) {
	for _, param := range b.Params {
		visit(param)
	}
	visit.stmt(b.Block)
}

func (visit visitor) exprs(list ...tree.Expr) {
	for _, e := range list {
		if e != nil {
			visit.expr(e)
		}
	}
}

func (visit visitor) declare(v *types.Local) {
	if v != nil {
		visit(v)
	}
}

func (visit visitor) expr(e tree.Expr) {
	visit(e)
	switch e := e.(type) {
	case *tree.Field:
		visit.exprs(e.X)
	case *tree.Index:
		visit.exprs(e.X, e.Index)
	case *tree.Length:
		visit.expr(e.X)
	case *tree.Clone:
		visit.expr(e.X)
	case *tree.Unary:
		visit.expr(e.X)
	case *tree.Binary:
		visit.exprs(e.X, e.Y)
	case *tree.Concat:
		visit.exprs(e.Parts...)
	case *tree.Conditional:
		visit.exprs(e.Cond, e.Then, e.Else)
	case *tree.Convert:
		visit.expr(e.X)
	case *tree.Cast:
		visit.expr(e.X)
	case *tree.NotNull:
		visit.expr(e.X)
	case *tree.InstanceOf:
		visit.expr(e.X)
	case *tree.Assign:
		visit.exprs(e.Target, e.Value)
	case *tree.Update:
		visit.exprs(e.Target, e.Value)
	case *tree.Call:
		visit.exprs(e.X)
		visit.exprs(e.Args...)
	case *tree.New:
		visit.exprs(e.Outer)
		visit.exprs(e.Args...)
	case *tree.NewArray:
		visit.exprs(e.Lengths...)
	case *tree.ArrayLiteral:
		visit.exprs(e.Elems...)
	case *tree.Lambda:
		visit.body(e.Body)
	case *tree.Let:
		visit.declare(e.Var)
		visit.exprs(e.Init, e.X)
	case *tree.Compute:
		visit.stmt(e.Body)
	}
}

func (visit visitor) stmts(list ...tree.Stmt) {
	for _, s := range list {
		if s != nil {
			visit.stmt(s)
		}
	}
}

func (visit visitor) stmt(s tree.Stmt) {
	visit(s)
	switch s := s.(type) {
	case *tree.Block:
		visit.stmts(s.Stmts...)
	case *tree.Declare:
		visit(s.Var)
		visit.exprs(s.Init)
	case *tree.Evaluate:
		visit.expr(s.X)
	case *tree.Construct:
		visit.exprs(s.Outer)
		visit.exprs(s.Args...)
	case *tree.If:
		visit.expr(s.Cond)
		visit.stmts(s.Then, s.Else)
	case *tree.Loop:
		visit.exprs(s.Cond)
		visit.stmts(s.Body)
		visit.stmts(s.Step...)
	case *tree.Labeled:
		visit.stmt(s.Body)
	case *tree.Switch:
		visit.expr(s.Tag)
		for _, c := range s.Cases {
			visit.stmts(c.Body...)
		}
	case *tree.Yield:
		visit.expr(s.Value)
	case *tree.Return:
		visit.exprs(s.Value)
	case *tree.Throw:
		visit.expr(s.X)
	case *tree.Try:
		visit.stmt(s.Body)
		for _, c := range s.Catches {
			visit.declare(c.Var)
			visit.stmt(c.Body)
		}
		if s.Finally != nil {
			visit.stmt(s.Finally)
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
