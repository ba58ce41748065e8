package infer

import (
	"slices"

	"tickwerk/engines/arena/java/types"
)

// LimitSize refuses a type that is too large to be meant, as each use of it would be slow.
func (c *Solver) LimitSize(t types.Type) types.Type {
	left := sizeLeft(t, maxTypeSize)
	c.budget.Spend(maxTypeSize - left)
	c.budget.Require(left >= 0)
	return t
}

func sizeLeft(t types.Type, left int) int {
	if left--; left < 0 {
		return -1
	}
	var parts []types.Type
	switch t := t.(type) {
	case *types.Array:
		return sizeLeft(t.Elem, left)
	case *types.Wildcard:
		return sizeLeft(t.Bound, left)
	case *types.Variable:
		if t.Captured != nil {
			return sizeLeft(t.Captured, left)
		}
	case *types.Intersection:
		parts = t.Parts
	case *types.Parameterized:
		if parts = t.Args; t.Outer != nil {
			left = sizeLeft(t.Outer, left)
		}
	}
	for _, part := range parts {
		left = sizeLeft(part, left)
	}
	return left
}

// Parts returns the classes whose members a value of type t has.
func (c *Solver) Parts(t types.Type) []*types.Class {
	switch t := t.(type) {
	case *types.Variable:
		return c.Parts(t.Upper)
	case *types.Intersection:
		var classes []*types.Class
		for _, part := range t.Parts {
			classes = append(classes, c.Parts(part)...)
		}
		return classes
	case *types.Array:
		return []*types.Class{c.object()}
	}
	if class := types.ClassOf(t); class != nil {
		return []*types.Class{class}
	}
	return nil
}

// LeadsTo reports whether t is v or a variable whose bound leads to it.
func (c *Solver) LeadsTo(t types.Type, v *types.Variable) bool {
	for length := 0; ; length++ {
		c.budget.Spend(1)
		c.budget.Require(length <= MaxAncestors)
		switch next := t.(type) {
		case *types.Intersection:
			t = next.Parts[0]
		case *types.Variable:
			if next == v {
				return true
			}
			t = next.Upper
		default:
			return false
		}
	}
}

// CaptureProper captures the wildcards of a result while its other arguments are still being inferred (JLS 18.5.2.1),
// so that a Collector<T, ?, R> can be passed for a Collector<T, A, R>. A wildcard whose bound has unknowns stays.
func (c *Solver) CaptureProper(t *types.Parameterized) types.Type {
	captured := c.Capture(t).(*types.Parameterized)
	for i, arg := range t.Args {
		if !IsProper(arg) {
			captured.Args[i] = arg
		}
	}
	return captured
}

// SubtypeOf returns the type that a value of type t has if it is an object of the class (JLS 18.5.5).
// A type argument about which t says nothing is a wildcard.
func (c *Solver) SubtypeOf(t types.Type, class *types.Class) types.Type {
	if class.Loader.Header(); len(class.TypeParams) == 0 {
		return class
	}
	sub := &types.Parameterized{Class: class}
	for range class.TypeParams {
		sub.Args = append(sub.Args, &types.Wildcard{})
	}
	var learn func(declared, actual types.Type)
	learn = func(declared, actual types.Type) {
		a, isGeneric := declared.(*types.Parameterized)
		b, _ := actual.(*types.Parameterized)
		if i := slices.Index(types.AsTypes(class.TypeParams), declared); i >= 0 {
			sub.Args[i] = actual
		} else if isGeneric && b != nil && a.Class == b.Class {
			for i := range a.Args {
				learn(a.Args[i], b.Args[i])
			}
		}
	}
	for _, part := range c.Parts(t) {
		learn(types.AsSuper(class.This(), part), types.AsSuper(c.UpperBound(t), part))
	}
	return c.LimitSize(sub)
}

// IsTestable reports whether a value of type s that has t's class surely has t's arguments too.
func (c *Solver) IsTestable(s, t types.Type) bool {
	if IsReifiable(t) || c.IsSubtype(s, t) {
		return true
	}
	p, ok := t.(*types.Parameterized)
	from := types.ClassOf(c.UpperBound(s))
	if !ok || from == nil {
		return false
	}
	super := types.AsSuper(p.Class.This(), from)
	for i, arg := range p.Args {
		w, isWildcard := arg.(*types.Wildcard)
		isFixed := types.Mentions(super, func(v *types.Variable) bool { return v == p.Class.TypeParams[i] })
		if !isFixed && (!isWildcard || w.Bound != nil) {
			return false
		}
	}
	return len(p.Args) == 0 || HasWildcards(t) || c.IsSubtype(t, c.UpperBound(s))
}

// IsReifiable reports whether erasure loses nothing of t.
func IsReifiable(t types.Type) bool {
	switch t := t.(type) {
	case *types.Array:
		return IsReifiable(t.Elem)
	case *types.Parameterized:
		for _, arg := range t.Args {
			if w, ok := arg.(*types.Wildcard); !ok || w.Bound != nil {
				return false
			}
		}
		return t.Outer == nil || IsReifiable(t.Outer)
	case *types.Variable:
		return false
	}
	return true
}

// IsOrphan reports whether t has a supertype that could not be resolved.
func IsOrphan(t types.Type) bool {
	erased := types.Erase(t)
	if class, ok := erased.(*types.Class); ok {
		class.Loader.Header()
		return class.IsOrphan
	}
	return erased == types.Invalid
}
