package syntax

import "tickwerk/engines/arena/java/internal/nesting"

// Inspect calls visit for n and, if that returns true, inspects its children in turn.
func Inspect(n Node, visit func(Node) bool) {
	var depth nesting.Depth
	var walk func(Node)
	walk = func(n Node) {
		if visit(n) {
			depth.Enter()
			children(n, walk)
			depth.Leave()
		}
	}
	walk(n)
}

// walker is called for each child of a node.
type walker func(Node)

// nodes visits those of list that are not nil. None may be a nil pointer in an interface.
func (w walker) nodes(list ...Node) {
	for _, n := range list {
		if n != nil {
			w(n)
		}
	}
}

func each[N Node](w walker, list []N) {
	for _, n := range list {
		w(n)
	}
}

// optional visits n unless it is nil.
func optional[N interface {
	Node
	comparable
}](w walker, n N) {
	var none N
	if n != none {
		w(n)
	}
}

func children(n Node, w walker) {
	switch n := n.(type) {
	case Expr:
		w.expression(n)
	case Member:
		w.member(n)
	case Stmt:
		w.statement(n)
	case *ClassType:
		optional(w, n.Outer)
		w(n.Name)
		each(w, n.Args)
	case *ArrayType:
		w(n.Elem)
	case *WildcardType:
		w.nodes(n.Bound)
	case *TypeParam:
		w(n.Name)
		each(w, n.Bounds)
	case *EnumConstant:
		each(w, n.Annotations)
		w(n.Name)
		each(w, n.Args)
		optional(w, n.Body)
	case *Declarator:
		w.nodes(n.Type, n.Name, n.Init)
	case *Param:
		each(w, n.Annotations)
		w.nodes(n.Type, n.Name)
	case *Pattern:
		if n.Binding != nil {
			w(n.Binding)
		} else {
			w(n.Type)
			each(w, n.Parts)
		}
	case *Case:
		each(w, n.Labels)
		if n.Pattern != nil {
			w.nodes(n.Pattern, n.Guard)
		}
		each(w, n.Body)
	case *Catch:
		each(w, n.Annotations)
		each(w, n.Types)
		w.nodes(n.Name, n.Body)
	}
}

func (w walker) member(n Member) {
	switch n := n.(type) {
	case *ClassDecl:
		each(w, n.Annotations)
		optional(w, n.Name)
		each(w, n.TypeParams)
		each(w, n.Components)
		optional(w, n.Extends)
		each(w, n.Implements)
		each(w, n.Permits)
		each(w, n.Constants)
		each(w, n.Members)
	case *FieldDecl:
		each(w, n.Annotations)
		each(w, n.Vars)
	case *MethodDecl:
		each(w, n.Annotations)
		each(w, n.TypeParams)
		w.nodes(n.Result, n.Name)
		each(w, n.Params)
		each(w, n.Throws)
		w.nodes(n.Default)
		optional(w, n.Body)
	case *Initializer:
		w(n.Body)
	}
}

func (w walker) statement(n Stmt) {
	switch n := n.(type) {
	case *Block:
		each(w, n.Stmts)
	case *LocalVar:
		each(w, n.Annotations)
		each(w, n.Vars)
	case *ExprStmt:
		w(n.X)
	case *ConstructorCall:
		w.nodes(n.Outer)
		each(w, n.TypeArgs)
		each(w, n.Args)
	case *If:
		w.nodes(n.Cond, n.Then, n.Else)
	case *While:
		w.nodes(n.Cond, n.Body)
	case *DoWhile:
		w.nodes(n.Body, n.Cond)
	case *For:
		each(w, n.Init)
		w.nodes(n.Cond)
		each(w, n.Update)
		w(n.Body)
	case *ForEach:
		w.nodes(n.Var, n.X, n.Body)
	case *Labeled:
		w.nodes(n.Label, n.Body)
	case *Break:
		optional(w, n.Label)
	case *Continue:
		optional(w, n.Label)
	case *Return:
		w.nodes(n.X)
	case *Yield:
		w(n.X)
	case *Throw:
		w(n.X)
	case *Assert:
		w.nodes(n.Cond, n.Message)
	case *SynchronizedStmt:
		w.nodes(n.Lock, n.Body)
	case *Switch:
		w(n.Tag)
		each(w, n.Cases)
	case *Try:
		each(w, n.Resources)
		w(n.Body)
		each(w, n.Catches)
		optional(w, n.Finally)
	}
}

func (w walker) expression(n Expr) {
	switch n := n.(type) {
	case *This:
		optional(w, n.Qualifier)
	case *Super:
		optional(w, n.Qualifier)
	case *Paren:
		w(n.X)
	case *Select:
		w.nodes(n.X, n.Name)
	case *Index:
		w.nodes(n.X, n.Index)
	case *Call:
		w.nodes(n.X)
		each(w, n.TypeArgs)
		w(n.Name)
		each(w, n.Args)
	case *New:
		w.nodes(n.Outer)
		each(w, n.TypeArgs)
		w(n.Type)
		each(w, n.Args)
		optional(w, n.Body)
	case *NewArray:
		w(n.Type)
		each(w, n.Dims)
		optional(w, n.Init)
	case *ArrayInit:
		each(w, n.Elems)
	case *ClassLit:
		w(n.Type)
	case *Unary:
		w(n.X)
	case *Binary:
		w.nodes(n.X, n.Y)
	case *Assign:
		w.nodes(n.X, n.Y)
	case *Conditional:
		w.nodes(n.Cond, n.Then, n.Else)
	case *Cast:
		w(n.Type)
		each(w, n.Extra)
		w(n.X)
	case *InstanceOf:
		if w(n.X); n.Pattern != nil {
			w(n.Pattern)
		} else {
			w(n.Type)
		}
	case *Lambda:
		each(w, n.Params)
		w(n.Body)
	case *MethodRef:
		w.nodes(n.X, n.Type)
		each(w, n.TypeArgs)
		w(n.Name)
	case *SwitchExpr:
		w(n.Tag)
		each(w, n.Cases)
	case *Annotation:
		w(n.Type)
		for _, arg := range n.Args {
			optional(w, arg.Name)
			w(arg.Value)
		}
	}
}
