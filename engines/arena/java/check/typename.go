package check

import (
	"slices"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/types"
)

var primitives = [...]types.Primitive{
	syntax.Void: types.Void, syntax.Boolean: types.Boolean, syntax.Byte: types.Byte,
	syntax.Short: types.Short, syntax.Char: types.Char, syntax.Int: types.Int,
	syntax.Long: types.Long, syntax.Float: types.Float, syntax.Double: types.Double,
}

// resolveType returns the type that a node spells. If any part of it is wrong, all of it is Invalid.
func (e *env) resolveType(node syntax.Type) types.Type {
	e.checker.budget.Descend()
	defer e.checker.budget.Ascend()
	switch node := node.(type) {
	case *syntax.PrimitiveType:
		return primitives[node.Kind]
	case *syntax.ArrayType:
		if elem := e.resolveType(node.Elem); elem != types.Invalid {
			return e.checker.infer.LimitSize(&types.Array{Elem: elem})
		}
	case *syntax.ClassType:
		return e.withTypeArgs(node, e.resolveName(node))
	case *syntax.WildcardType:
		e.unit.report(node, "java.check.wildcard-here")
	case *syntax.VarType:
		e.unit.report(node, "java.check.var-needs-value")
	}
	return types.Invalid
}

// resolveName resolves a class type without its own type arguments.
func (e *env) resolveName(node *syntax.ClassType) types.Type {
	m := e.qualifier(node)
	if m.typ != nil {
		return m.typ
	}
	if node.Outer == nil {
		e.reportUnknownClass(node.Name)
	} else {
		e.reportUnknownQualified(node, m.pkg)
	}
	return types.Invalid
}

// qualifier resolves a name that may be that of a type or of a package.
func (e *env) qualifier(node *syntax.ClassType) meaning {
	e.checker.budget.Descend()
	defer e.checker.budget.Ascend()
	if node.Outer == nil {
		if t := e.lookUpType(node.Name); t != nil {
			return meaning{typ: t}
		}
		return meaning{pkg: node.Name.Name}
	}
	outer := e.qualifier(node.Outer)
	if outer.typ == nil {
		return e.inPackage(outer.pkg, node.Name, node)
	}
	site := e.withTypeArgs(node.Outer, outer.typ)
	t := e.memberType(site, node.Name)
	if t == nil {
		t = types.Invalid
		e.reportUnknownNested(site, node.Name)
	}
	return meaning{typ: t}
}

// inPackage resolves "pkg.name" to a type or a package.
func (e *env) inPackage(pkg string, name *syntax.Ident, whole syntax.Node) meaning {
	m := e.unit.step(meaning{pkg: pkg}, name)
	if m.lacking != "" {
		return meaning{typ: e.unit.unavailable(whole, m.lacking)}
	}
	return m
}

// memberType returns the member class of site that has the name, or nil.
func (e *env) memberType(site types.Type, name *syntax.Ident) types.Type {
	if site == types.Invalid {
		return site
	}
	for _, part := range e.checker.infer.Parts(site) {
		nested := e.unit.memberClass(part, name.Name)
		switch {
		case nested == nil:
			continue
		case nested.Has(types.Unavailable) && e.checker.isUser:
			return e.unit.unavailable(name, part.Name+"."+name.Name)
		case !e.canAccess(nested.Flags|types.Static, nested.Outer, site):
			e.reportAccess(name, nested.Flags, nested, nested.Outer)
		}
		return innerOf(site, nested)
	}
	return nil
}

// innerOf returns the type of a member class as seen from site, which gives an inner class its outer arguments.
func innerOf(site types.Type, nested *types.Class) types.Type {
	if nested.Enclosing != nil && nested.Outer.IsGeneric() {
		if outer, ok := types.AsSuper(site, nested.Outer).(*types.Parameterized); ok {
			return &types.Parameterized{Class: nested, Outer: outer}
		}
	}
	return nested
}

// lookUpType resolves a simple type name, or returns nil.
func (e *env) lookUpType(name *syntax.Ident) types.Type {
	for w := (walk{scope: e.scope}); w.scope != nil; w.next() {
		e.checker.budget.Spend(1)
		if w.typ != nil && w.name == name.Name {
			if _, isVariable := w.typ.(*types.Variable); isVariable && w.inStatic {
				e.unit.report(name, "java.check.static-type-variable", name.Name)
				return types.Invalid
			}
			return w.typ
		}
		if w.class == nil {
			continue
		}
		if nested := e.unit.memberClass(w.class.Class, name.Name); nested != nil {
			if w.inStatic {
				return nested
			}
			return innerOf(w.class.This(), nested)
		}
	}
	return e.unit.topLevel(name)
}

// withTypeArgs applies the node's type arguments to t, which resolveName has found.
func (e *env) withTypeArgs(node *syntax.ClassType, t types.Type) types.Type {
	class := types.ClassOf(t)
	switch {
	case t == types.Invalid:
		e.typeArgs(node.Args)
		return t
	case len(node.Args) == 0 && class != nil && len(class.TypeParams) > 0:
		return class
	case len(node.Args) == 0:
		return t
	case class == nil || len(class.TypeParams) == 0:
		e.unit.report(node, "java.check.not-generic", t)
		return types.Invalid
	case len(node.Args) != len(class.TypeParams):
		e.unit.report(node, "java.check.type-argument-count", class, len(class.TypeParams), len(node.Args))
		return types.Invalid
	}
	p := &types.Parameterized{Class: class, Args: e.typeArgs(node.Args)}
	if slices.Contains(p.Args, types.Type(types.Invalid)) {
		return types.Invalid
	}
	if inner, ok := t.(*types.Parameterized); ok {
		p.Outer = inner.Outer
	}
	if e.checker.isUser {
		e.checker.later = append(e.checker.later, func() { e.unit.checkBounds(p, node) })
	}
	return e.checker.infer.LimitSize(p)
}

func (e *env) typeArgs(nodes []syntax.Type) []types.Type {
	var args []types.Type
	for _, node := range nodes {
		args = append(args, e.typeArg(node))
	}
	return args
}

func (e *env) typeArg(node syntax.Type) types.Type {
	wildcard, ok := node.(*syntax.WildcardType)
	if !ok {
		t := e.resolveType(node)
		if types.IsPrimitive(t) {
			e.unit.report(node, "java.check.primitive-type-argument", t, e.checker.box(t))
		}
		if !types.IsReference(t) {
			return types.Invalid
		}
		return t
	}
	if wildcard.Bound == nil {
		return &types.Wildcard{}
	}
	switch bound := e.typeArg(wildcard.Bound); {
	case bound == types.Invalid:
		return bound
	case types.IsObject(bound) && !wildcard.Super:
		return &types.Wildcard{}
	default:
		return &types.Wildcard{Bound: bound, Super: wildcard.Super}
	}
}

func (u *unit) checkBounds(p *types.Parameterized, node *syntax.ClassType) {
	p.Class.Loader.Header()
	for i, arg := range p.Args {
		declared := p.Class.TypeParams[i].Upper
		bound, within := p.Bindings().Apply(declared), true
		if w, ok := arg.(*types.Wildcard); ok {
			within = w.Bound == nil || u.checker.infer.IsCastable(w.Bound, types.Erase(declared))
		} else if _, isWildcard := bound.(*types.Wildcard); !isWildcard {
			within = u.checker.infer.IsSubtype(arg, bound)
		}
		if !within {
			u.report(node.Args[i], "java.check.type-argument-bound", arg, bound)
		}
	}
}

// throwable returns t if it is an exception's type, and Invalid after a report if not.
func (e *env) throwable(at syntax.Node, t types.Type) types.Type {
	if !e.checker.infer.IsSubtype(t, e.checker.lang("Throwable")) {
		e.unit.report(at, "java.check.not-throwable", t)
		return types.Invalid
	}
	return t
}
