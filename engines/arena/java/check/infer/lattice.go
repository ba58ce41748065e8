package infer

import (
	"slices"

	"tickwerk/engines/arena/java/types"
)

// Intersect returns the type that has all the parts.
func Intersect(parts []types.Type) types.Type {
	if len(parts) == 1 {
		return parts[0]
	}
	return &types.Intersection{Parts: parts}
}

// IsInterface reports whether t is an interface, with or without type arguments.
func IsInterface(t types.Type) bool {
	class := types.ClassOf(t)
	return class != nil && class.Has(types.Interface)
}

// greatestLower returns the type of the values that have all the given types.
// It compares erasures, so that it is safe while bounds are still being built.
func greatestLower(list []types.Type) types.Type {
	var parts []types.Type
	add := func(t types.Type) {
		for i, part := range parts {
			switch {
			case implies(part, t) && (!implies(t, part) || !isVague(part)):
				return
			case implies(t, part):
				parts[i] = nil
			}
		}
		parts = slices.DeleteFunc(parts, func(part types.Type) bool { return part == nil })
		if IsInterface(t) {
			parts = append(parts, t)
		} else {
			parts = slices.Insert(parts, 0, t)
		}
	}
	for _, t := range list {
		if t == types.Invalid {
			return t
		}
		if both, ok := t.(*types.Intersection); ok {
			for _, part := range both.Parts {
				add(part)
			}
		} else {
			add(t)
		}
	}
	return Intersect(parts)
}

// implies reports whether a value of type s has type t, leaving type arguments aside.
func implies(s, t types.Type) bool {
	if class := types.ClassOf(t); class != nil {
		return types.AsSuper(s, class) != nil
	}
	if goal, ok := t.(*types.Variable); ok {
		for v, ok := s.(*types.Variable); ok; v, ok = v.Upper.(*types.Variable) {
			if v == goal {
				return true
			}
		}
		return goal.Lower != nil && implies(s, goal.Lower)
	}
	return IsErasedSubtype(types.Erase(s), types.Erase(t))
}

// isVague reports whether another type of the same class may say more than t.
func isVague(t types.Type) bool {
	class, isClass := t.(*types.Class)
	return isClass && class.IsGeneric() || HasWildcards(t)
}

// LeastUpper returns the most specific type that all the given reference types have (JLS 4.10.4).
// Below depth 2 type arguments that differ become "?", since the exact answer can be infinite.
func (c *Solver) LeastUpper(list []types.Type, depth int) types.Type {
	var distinct []types.Type
	for _, t := range list {
		c.budget.Spend(len(distinct))
		if t == types.Invalid {
			return t
		}
		if t != types.Null && !containsType(distinct, t) {
			distinct = append(distinct, t)
		}
	}
	if len(distinct) == 0 {
		return types.Null
	}
	for _, t := range distinct {
		if !slices.ContainsFunc(distinct, func(other types.Type) bool { return !c.IsSubtype(other, t) }) {
			return t
		}
	}
	if elems := referenceElems(distinct); elems != nil {
		return &types.Array{Elem: c.LeastUpper(elems, depth)}
	}
	var parts []types.Type
	for _, class := range c.closestCommonClasses(distinct) {
		parts = append(parts, c.commonArguments(class, distinct, depth))
	}
	if len(parts) == 0 {
		return c.object()
	}
	return greatestLower(parts)
}

func containsType(list []types.Type, t types.Type) bool {
	return slices.ContainsFunc(list, func(other types.Type) bool { return types.Same(other, t) })
}

// referenceElems returns the element types if all are arrays of references, else nil.
func referenceElems(list []types.Type) []types.Type {
	var elems []types.Type
	for _, t := range list {
		array, ok := t.(*types.Array)
		if !ok || !types.IsReference(array.Elem) {
			return nil
		}
		elems = append(elems, array.Elem)
	}
	return elems
}

func (c *Solver) closestCommonClasses(list []types.Type) []*types.Class {
	var common []*types.Class
	for _, part := range c.Parts(list[0]) {
		for _, class := range part.Ancestors() {
			c.budget.Spend(len(list) + len(common))
			isShared := !slices.ContainsFunc(list, func(t types.Type) bool { return types.AsSuper(t, class) == nil })
			if isShared && !slices.ContainsFunc(common, func(closer *types.Class) bool { return closer.Extends(class) }) {
				common = append(slices.DeleteFunc(common, class.Extends), class)
			}
		}
	}
	return common
}

func (c *Solver) commonArguments(class *types.Class, list []types.Type, depth int) types.Type {
	var common *types.Parameterized
	for _, t := range list {
		p, ok := types.AsSuper(t, class).(*types.Parameterized)
		if !ok {
			return class
		}
		if common == nil {
			common = &types.Parameterized{Class: class, Args: slices.Clone(p.Args), Outer: p.Outer}
			continue
		}
		for i, arg := range p.Args {
			common.Args[i] = c.commonArgument(common.Args[i], arg, depth)
		}
	}
	return common
}

func (c *Solver) commonArgument(a, b types.Type, depth int) types.Type {
	if types.Same(a, b) {
		return a
	}
	if depth >= 2 {
		return &types.Wildcard{}
	}
	bound := c.LeastUpper([]types.Type{c.Capture(a), c.Capture(b)}, depth+1)
	if types.IsObject(bound) {
		return &types.Wildcard{}
	}
	return &types.Wildcard{Bound: bound}
}

// IsCastable reports whether a reference of type s could also have type t (JLS 5.1.6.1).
func (c *Solver) IsCastable(s, t types.Type) bool {
	c.budget.Spend(1)
	if s == types.Null || t == types.Null || IsOrphan(s) || IsOrphan(t) {
		return true
	}
	for range 2 {
		switch from := s.(type) {
		case *types.Variable:
			return c.IsCastable(from.Upper, t)
		case *types.Intersection:
			return !slices.ContainsFunc(from.Parts, func(part types.Type) bool { return !c.IsCastable(part, t) })
		}
		s, t = t, s
	}
	from, to := types.ClassOf(s), types.ClassOf(t)
	switch {
	case from == nil && to == nil:
		a, ok := s.(*types.Array)
		b, isArray := t.(*types.Array)
		return ok && isArray && (a.Elem == b.Elem || types.IsReference(a.Elem) && types.IsReference(b.Elem) && c.IsCastable(a.Elem, b.Elem))
	case from == nil:
		return types.AsSuper(s, to) != nil
	case to == nil:
		return types.AsSuper(t, from) != nil
	case from.Extends(to):
		return !c.areDistinct(types.AsSuper(s, to), t)
	case to.Extends(from):
		return !c.areDistinct(types.AsSuper(t, from), s)
	}
	return c.mayShareSubclass(from, to)
}

// mayShareSubclass reports whether some class could inherit from two unrelated ones.
func (c *Solver) mayShareSubclass(a, b *types.Class) bool {
	if !a.Has(types.Interface) && !b.Has(types.Interface) || (a.Flags | b.Flags).Has(types.Final|types.Enum) {
		return false
	}
	if b.Has(types.Sealed) {
		a, b = b, a
	}
	return !a.Has(types.Sealed) || slices.ContainsFunc(c.permitted(a), func(sub *types.Class) bool {
		return sub != a && sub.Extends(a) && c.IsCastable(sub, b)
	})
}

// areDistinct reports whether two types of one class have arguments that no object can have both of.
func (c *Solver) areDistinct(s, t types.Type) bool {
	a, ok := s.(*types.Parameterized)
	b, isParameterized := t.(*types.Parameterized)
	if !ok || !isParameterized || len(a.Args) != len(b.Args) {
		return false
	}
	for i := range a.Args {
		x, isExactX := c.argumentBound(a.Args[i])
		y, isExactY := c.argumentBound(b.Args[i])
		switch {
		case isExactX && isExactY && !types.Same(x, y),
			isExactX && !isExactY && !c.IsSubtype(x, y),
			isExactY && !isExactX && !c.IsSubtype(y, x),
			!isExactX && !isExactY && !c.IsCastable(x, y):
			return true
		}
	}
	return false
}

// argumentBound returns a type argument itself if it stands for exactly one type, else a bound on those it stands for.
func (c *Solver) argumentBound(arg types.Type) (t types.Type, isExact bool) {
	if _, isWildcard := arg.(*types.Wildcard); isWildcard || types.Mentions(arg, func(*types.Variable) bool { return true }) {
		return types.Erase(c.Capture(arg)), false
	}
	return arg, true
}
