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
func (r *resolver) resolveType(node syntax.Type) types.Type {
	r.checker.budget.Descend()
	defer r.checker.budget.Ascend()
	switch node := node.(type) {
	case *syntax.PrimitiveType:
		return primitives[node.Kind]
	case *syntax.ArrayType:
		if elem := r.resolveType(node.Elem); elem != types.Invalid {
			return r.checker.infer.LimitSize(&types.Array{Elem: elem})
		}
	case *syntax.ClassType:
		return r.withTypeArgs(node, r.resolveName(node))
	case *syntax.WildcardType:
		r.unit.report(node, "java.check.wildcard-here")
	case *syntax.VarType:
		r.unit.report(node, "java.check.var-needs-value")
	}
	return types.Invalid
}

// resolveName resolves a class type without its own type arguments.
func (r *resolver) resolveName(node *syntax.ClassType) types.Type {
	m := r.qualifier(node)
	if m.typ != nil {
		return m.typ
	}
	if node.Outer == nil {
		r.advisor().reportUnknownClass(node.Name)
	} else {
		r.advisor().reportUnknownQualified(node, m.pkg)
	}
	return types.Invalid
}

// qualifier resolves a name that may be that of a type or of a package.
func (r *resolver) qualifier(node *syntax.ClassType) meaning {
	r.checker.budget.Descend()
	defer r.checker.budget.Ascend()
	if node.Outer == nil {
		if t := r.lookUpType(node.Name); t != nil {
			return meaning{typ: t}
		}
		return meaning{pkg: node.Name.Name}
	}
	outer := r.qualifier(node.Outer)
	if outer.typ == nil {
		return r.inPackage(outer.pkg, node.Name, node)
	}
	site := r.withTypeArgs(node.Outer, outer.typ)
	t := r.memberType(site, node.Name)
	if t == nil {
		t = types.Invalid
		r.advisor().reportUnknownNested(site, node.Name)
	}
	return meaning{typ: t}
}

// inPackage resolves "pkg.name" to a type or a package.
func (r *resolver) inPackage(pkg string, name *syntax.Ident, whole syntax.Node) meaning {
	m := r.unit.step(meaning{pkg: pkg}, name)
	if m.lacking != "" {
		return meaning{typ: r.unit.unavailable(whole, m.lacking)}
	}
	return m
}

// memberType returns the member class of site that has the name, or nil.
func (r *resolver) memberType(site types.Type, name *syntax.Ident) types.Type {
	if site == types.Invalid {
		return site
	}
	for _, part := range r.checker.infer.Parts(site) {
		nested := r.unit.memberClass(part, name.Name)
		switch {
		case nested == nil:
			continue
		case nested.Has(types.Unavailable) && r.checker.isUser:
			return r.unit.unavailable(name, part.Name+"."+name.Name)
		case !r.canAccess(nested.Flags|types.Static, nested.Outer, site):
			r.reportAccess(name, nested.Flags, nested, nested.Outer)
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
func (r *resolver) lookUpType(name *syntax.Ident) types.Type {
	for w := (walk{scope: r.scope}); w.scope != nil; w.next() {
		r.checker.budget.Spend(1)
		if w.typ != nil && w.name == name.Name {
			if _, isVariable := w.typ.(*types.Variable); isVariable && w.inStatic {
				r.unit.report(name, "java.check.static-type-variable", name.Name)
				return types.Invalid
			}
			return w.typ
		}
		if w.class == nil {
			continue
		}
		if nested := r.unit.memberClass(w.class.Class, name.Name); nested != nil {
			if w.inStatic {
				return nested
			}
			return innerOf(w.class.This(), nested)
		}
	}
	return r.unit.topLevel(name)
}

// withTypeArgs applies the node's type arguments to t, which resolveName has found.
func (r *resolver) withTypeArgs(node *syntax.ClassType, t types.Type) types.Type {
	class := types.ClassOf(t)
	switch {
	case t == types.Invalid:
		r.typeArgs(node.Args)
		return t
	case len(node.Args) == 0 && class != nil && len(class.TypeParams) > 0:
		return class
	case len(node.Args) == 0:
		return t
	case class == nil || len(class.TypeParams) == 0:
		r.unit.report(node, "java.check.not-generic", t)
		return types.Invalid
	case len(node.Args) != len(class.TypeParams):
		r.unit.report(node, "java.check.type-argument-count", class, len(class.TypeParams), len(node.Args))
		return types.Invalid
	}
	p := &types.Parameterized{Class: class, Args: r.typeArgs(node.Args)}
	if slices.Contains(p.Args, types.Type(types.Invalid)) {
		return types.Invalid
	}
	if inner, ok := t.(*types.Parameterized); ok {
		p.Outer = inner.Outer
	}
	if r.checker.isUser {
		r.checker.later = append(r.checker.later, func() { r.unit.checkBounds(p, node) })
	}
	return r.checker.infer.LimitSize(p)
}

func (r *resolver) typeArgs(nodes []syntax.Type) []types.Type {
	var args []types.Type
	for _, node := range nodes {
		args = append(args, r.typeArg(node))
	}
	return args
}

func (r *resolver) typeArg(node syntax.Type) types.Type {
	wildcard, ok := node.(*syntax.WildcardType)
	if !ok {
		t := r.resolveType(node)
		if types.IsPrimitive(t) {
			r.unit.report(node, "java.check.primitive-type-argument", t, r.checker.box(t))
		}
		if !types.IsReference(t) {
			return types.Invalid
		}
		return t
	}
	if wildcard.Bound == nil {
		return &types.Wildcard{}
	}
	switch bound := r.typeArg(wildcard.Bound); {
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
func (b builder) throwable(at syntax.Node, t types.Type) types.Type {
	if !b.checker.infer.IsSubtype(t, b.checker.lang("Throwable")) {
		b.unit.report(at, "java.check.not-throwable", t)
		return types.Invalid
	}
	return t
}

func (r *resolver) explicitTypeArgs(nodes []syntax.Type) []types.Type {
	list := r.typeArgs(nodes)
	for i, t := range list {
		if _, isWildcard := t.(*types.Wildcard); isWildcard {
			r.unit.report(nodes[i], "java.check.wildcard-here")
			list[i] = types.Invalid
		}
	}
	return list
}
