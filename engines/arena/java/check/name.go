package check

import (
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// term is what stands before a dot: a value if op is set, else a type or a package.
type term struct {
	op *operand
	meaning
	isSuper bool // op is "this", seen as its supertype
}

// site returns the type whose members the term has.
func (t term) site() types.Type {
	if t.op != nil {
		return t.op.typ
	}
	return t.typ
}

// term resolves an expression that may also be the name of a type or package.
// isTarget is set for the left side of "=".
func (e *env) term(node syntax.Expr, isTarget bool) term {
	switch n := node.(type) {
	case *syntax.Ident:
		if op := e.variable(n, isTarget); op != nil {
			return term{op: op}
		}
		if t := e.lookUpType(n); t != nil {
			return term{meaning: meaning{typ: t}}
		}
		return term{meaning: meaning{pkg: n.Name}}
	case *syntax.Select:
		e.checker.budget.Descend()
		x := e.term(n.X, false)
		e.checker.budget.Ascend()
		return e.selection(n, x)
	case *syntax.Super:
		return e.super(n)
	}
	return term{op: e.value(node)}
}

// asValue returns the value of a term, which is a mistake for a type or package.
func (e *env) asValue(node syntax.Expr, t term) *operand {
	name, isSimple := node.(*syntax.Ident)
	switch {
	case t.op != nil:
		return t.op
	case t.typ == types.Invalid:
	case t.typ != nil:
		e.unit.report(node, "java.check.not-a-value", t.typ)
	case isSimple:
		e.advisor().reportUnknownVariable(name, false)
	default:
		e.advisor().reportUnknownQualifier(node, t.pkg)
	}
	return invalid(node)
}

// owner resolves what stands before the name of a method. It is never a package.
func (e *env) owner(node syntax.Expr) term {
	t := e.term(node, false)
	if t.op == nil && t.typ == nil {
		e.advisor().reportUnknownQualifier(node, t.pkg)
		return term{op: invalid(node)}
	}
	return t
}

// variable resolves a simple name to a local or a field, or returns nil.
func (e *env) variable(name *syntax.Ident, isTarget bool) *operand {
	var private *types.Field
	for w := (walk{scope: e.scope}); w.scope != nil; w.next() {
		e.checker.budget.Spend(1)
		if w.local != nil && w.name == name.Name {
			return e.localValue(name, w)
		}
		if w.class == nil {
			continue
		}
		f, rival := e.unit.findField(w.class.Class, name.Name)
		switch {
		case f == nil:
		case f.Has(types.Private) && f.Owner != w.class.Class:
			private = f
		case rival != nil:
			e.unit.report(name, "java.check.ambiguous-name", name.Name, f.Owner, rival.Owner)
			return invalid(name)
		default:
			return e.ownField(name, f, w, isTarget)
		}
	}
	for _, imported := range e.unit.staticImports(name.Name) {
		if f, _ := e.unit.findField(imported.typ, name.Name); f != nil && f.Has(types.Static) && e.canAccess(f.Flags, f.Owner, f.Owner) {
			return e.fieldValue(name, name, nil, f, f.Owner)
		}
	}
	if private != nil {
		e.reportAccess(name, private.Flags, name.Name, private.Owner)
		return invalid(name)
	}
	return nil
}

func (e *env) localValue(name *syntax.Ident, w walk) *operand {
	l := w.local
	if l.Type == nil {
		e.unit.report(name, "java.check.self-reference", name.Name)
		return invalid(name)
	}
	if l.kept != nil {
		return e.fieldValue(name, name, nil, l.kept, l.kept.Owner)
	}
	e.unit.inheritLack(name, l.Type, e.class.Class, l.Pos)
	if w.inStatic && l.value == nil {
		e.unit.report(name, "java.check.static-context", name.Name)
	}
	op := e.valueOf(name, l.Type, &tree.Local{Typed: e.typed(l.Type, name), Var: l.Local})
	op.place, op.local, op.isBuilt = op.x, l, l.isBuilt
	if l.value != nil {
		op.x, op.isConstant = &tree.Const{Typed: e.typed(l.Type, name), Value: l.value.Value}, true
	}
	return op
}

// ownField reads a field of the class at which w stands, by its simple name (JLS 8.3.3).
func (e *env) ownField(name *syntax.Ident, f *types.Field, w walk, isTarget bool) *operand {
	if in := e.frame; f.Owner == e.class.Class && in.isInitializer && in.isStatic == f.Has(types.Static) && !isTarget {
		switch declared := fieldOf(f).name.Start; {
		case declared == in.start:
			e.unit.report(name, "java.check.self-reference", name.Name)
		case declared > in.start:
			e.unit.report(name, "java.check.forward-reference", name.Name)
		}
	}
	var x tree.Expr
	if !f.Has(types.Static) {
		x = e.instance(w, name, name.Name)
	}
	return e.fieldValue(name, name, x, f, w.class.This())
}

// fieldValue reads the field f of x, or a static one if x is nil.
func (e *env) fieldValue(node syntax.Node, name *syntax.Ident, x tree.Expr, f *types.Field, site types.Type) *operand {
	if f.Has(types.Unavailable) && e.checker.isUser {
		// One that has a value can be handed on, as in "new Scanner(System.in)", and throws when it is used.
		if e.unit.warnOfLack(name, types.Erase(site).String()+"."+f.Name); fieldOf(f).isBlank() {
			e.checker.errors++
			return invalid(node)
		}
	}
	e.unit.inheritLack(name, f.Type, f.Owner, f.Pos)
	t := f.Type
	if x != nil {
		t = e.checker.infer.LimitSize(types.MemberType(site, f.Owner, t))
	}
	op := e.valueOf(node, t, &tree.Field{Typed: e.typed(f.Type, name), X: x, Field: f})
	op.place = op.x
	if value := fieldOf(f).constantValue(); value != nil {
		op.x, op.isConstant = &tree.Const{Typed: e.typed(t, name), Value: value.Value}, true
	} else if x == nil && f.Owner.Has(types.Enum) && e.class.Extends(f.Owner) && e.frame.isConstructing() {
		e.unit.report(name, "java.check.enum-static-too-early", f.Name)
	}
	return op
}

func (e *env) selection(n *syntax.Select, x term) term {
	if x.op == nil && x.typ == nil {
		return term{meaning: e.inPackage(x.pkg, n.Name, n)}
	}
	site := e.checker.infer.UpperBound(x.site())
	if array, ok := site.(*types.Array); ok && x.op != nil && n.Name.Name == "length" {
		return term{op: e.valueOf(n, types.Int, &tree.Length{Typed: e.typed(types.Int, n.Name), X: e.checker.coerce(x.op, array)})}
	}
	f, rival := e.unit.findField(site, n.Name.Name)
	if f == nil && x.op == nil {
		if t := e.memberType(site, n.Name); t != nil {
			return term{meaning: meaning{typ: t}}
		}
	}
	switch {
	case f == nil:
		e.advisor().reportUnknownField(site, n.Name)
	case rival != nil:
		e.unit.report(n.Name, "java.check.ambiguous-name", f.Name, f.Owner, rival.Owner)
	case !e.canAccess(f.Flags, f.Owner, x.accessSite()) || isWithheld(f.Flags, f.Owner, site):
		e.reportAccess(n.Name, f.Flags, f.Name, f.Owner)
	case x.op == nil && !f.Has(types.Static):
		e.unit.report(n.Name, "java.check.needs-object", f.Name, site)
	case x.op == nil:
		return term{op: e.fieldValue(n, n.Name, nil, f, site)}
	default:
		return term{op: e.fieldOfObject(n, x.op, f, site)}
	}
	return term{op: invalid(n)}
}

func (e *env) fieldOfObject(n *syntax.Select, x *operand, f *types.Field, site types.Type) *operand {
	var op *operand
	if f.Has(types.Static) {
		op = e.fieldValue(n, n.Name, nil, f, site)
		op.x = after(x.x, op.x)
		if op.place != nil {
			op.place = after(x.x, op.place)
		}
	} else {
		object := e.receiver(x, f.Owner)
		if op = e.fieldValue(n, n.Name, object, f, site); op.isConstant {
			op.x = after(notNull(object), op.x)
		}
	}
	op.isConstant = false
	return op
}

// after returns x, preceded by evaluating first for its effects.
func after(first, x tree.Expr) tree.Expr {
	if _, isThis := first.(*tree.This); isThis {
		return x
	}
	return &tree.Let{Typed: tree.Typed{T: x.Type(), Pos: x.Position()}, Init: first, X: x}
}

func notNull(x tree.Expr) tree.Expr {
	switch x.(type) {
	case *tree.This, *tree.New, *tree.Const:
		return x
	}
	return &tree.NotNull{Typed: tree.Typed{T: x.Type(), Pos: x.Position()}, X: x}
}

// accessSite returns the type that decides whether a protected member of the term can be used.
func (t term) accessSite() types.Type {
	if t.isSuper {
		return t.op.x.Type()
	}
	return t.site()
}

// super resolves "super", "Outer.super" and "Interface.super".
func (e *env) super(n *syntax.Super) term {
	class := e.class.Class
	var site types.Type
	if n.Qualifier != nil {
		named := types.ClassOf(e.resolveName(n.Qualifier))
		_, interfaces := e.class.Header()
		for _, parent := range interfaces {
			if types.ClassOf(parent) == named {
				site = parent
			}
		}
		if site == nil {
			class = named
		}
	}
	w := e.enclosing(func(c *types.Class) bool { return c == class })
	if w.scope == nil || site == nil && class.Has(types.Interface) {
		e.unit.report(n, "java.check.no-super")
		return term{op: invalid(n)}
	}
	if site == nil {
		if site, _ = w.class.Header(); w.class.IsOrphan {
			return term{op: invalid(n)}
		}
	}
	return term{op: e.valueOf(n, site, e.instance(w, n, "super")), isSuper: true}
}
