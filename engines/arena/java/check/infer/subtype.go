package infer

import (
	"slices"

	"tickwerk/engines/arena/java/types"
)

// maxTypeDepth ends questions about types that lead to ever larger ones. They are answered with yes.
const maxTypeDepth = 48

// IsSubtype reports whether s is a subtype of t. Unknowns in either gain the bounds that make it so.
func (c *Solver) IsSubtype(s, t types.Type) bool {
	s, t = Known(s), Known(t)
	if s == t || s == types.Invalid || t == types.Invalid {
		return true
	}
	if !types.IsReference(s) || !types.IsReference(t) {
		return widens(s, t)
	}
	if s == types.Null || types.IsObject(t) && Unknown(s) == nil || c.typeDepth > maxTypeDepth {
		return true
	}
	c.budget.Descend()
	c.typeDepth++
	holds := c.isReferenceSubtype(s, t)
	c.typeDepth--
	c.budget.Ascend()
	return holds
}

func (c *Solver) isReferenceSubtype(s, t types.Type) bool {
	if Unknown(s) != nil || Unknown(t) != nil {
		return c.addBound(s, upper, t) && c.addBound(t, lower, s)
	}
	switch t := t.(type) {
	case *types.Intersection:
		return !slices.ContainsFunc(t.Parts, func(part types.Type) bool { return !c.IsSubtype(s, part) })
	case *types.Variable:
		if t.Lower != nil && c.Attempt(func() bool { return c.IsSubtype(s, t.Lower) }) {
			return true
		}
	case *types.Class:
		return types.AsSuper(s, t) != nil || IsOrphan(s)
	case *types.Parameterized:
		if p, ok := s.(*types.Parameterized); ok && p.Class != t.Class && IsProper(p) {
			s = c.Capture(p)
		}
		if super, ok := types.AsSuper(s, t.Class).(*types.Parameterized); ok {
			return c.containsAll(t, super)
		}
		return IsOrphan(s)
	}
	switch s := s.(type) {
	case *types.Variable:
		return c.IsSubtype(s.Upper, t)
	case *types.Intersection:
		return slices.ContainsFunc(s.Parts, func(part types.Type) bool {
			return c.Attempt(func() bool { return c.IsSubtype(part, t) })
		})
	case *types.Array:
		t, ok := t.(*types.Array)
		return ok && (s.Elem == t.Elem || types.IsReference(s.Elem) && c.IsSubtype(s.Elem, t.Elem))
	}
	return false
}

// widens reports whether s is a primitive type that converts to a wider one t.
func widens(s, t types.Type) bool {
	return types.IsNumeric(s) && types.IsNumeric(t) && t != types.Char && s.(types.Primitive) < t.(types.Primitive)
}

// containsAll reports whether each type argument of t contains that of s, which has the same class.
func (c *Solver) containsAll(t, s *types.Parameterized) bool {
	if len(t.Args) != len(s.Args) {
		return true
	}
	for i := range t.Args {
		if !c.contains(t.Args[i], s.Args[i], s.Class.TypeParams[i]) {
			return false
		}
	}
	return t.Outer == nil || s.Outer == nil || c.containsAll(t.Outer, s.Outer)
}

func (c *Solver) contains(t, s types.Type, param *types.Variable) bool {
	want, ok := t.(*types.Wildcard)
	have, isWildcard := s.(*types.Wildcard)
	switch {
	case !ok:
		return !isWildcard && c.IsSame(s, t)
	case want.Bound == nil:
		return true
	case !isWildcard && want.Super:
		return c.IsSubtype(want.Bound, s)
	case !isWildcard:
		return c.IsSubtype(s, want.Bound)
	case want.Super:
		return have.Super && c.IsSubtype(want.Bound, have.Bound)
	case have.Bound != nil && !have.Super && c.Attempt(func() bool { return c.IsSubtype(have.Bound, want.Bound) }):
		return true
	}
	return c.IsSubtype(types.Erase(param), want.Bound)
}

// IsSame reports whether s and t are one type. Unknowns in either gain the bounds that make it so.
func (c *Solver) IsSame(s, t types.Type) bool {
	s, t = Known(s), Known(t)
	if s == t || s == types.Invalid || t == types.Invalid || c.typeDepth > maxTypeDepth {
		return true
	}
	c.budget.Descend()
	c.typeDepth++
	holds := c.haveSameParts(s, t)
	c.typeDepth--
	c.budget.Ascend()
	return holds
}

func (c *Solver) haveSameParts(s, t types.Type) bool {
	if Unknown(s) != nil || Unknown(t) != nil {
		return types.IsReference(s) && types.IsReference(t) && c.addBound(s, equal, t) && c.addBound(t, equal, s)
	}
	switch s := s.(type) {
	case *types.Array:
		t, ok := t.(*types.Array)
		return ok && c.IsSame(s.Elem, t.Elem)
	case *types.Parameterized:
		t, ok := t.(*types.Parameterized)
		return ok && s.Class == t.Class && slices.EqualFunc(s.Args, t.Args, c.IsSame) &&
			(s.Outer == nil || t.Outer == nil || c.IsSame(s.Outer, t.Outer))
	case *types.Wildcard:
		t, ok := t.(*types.Wildcard)
		return ok && s.Super == t.Super && c.IsSame(c.wildcardBound(s), c.wildcardBound(t))
	case *types.Intersection:
		t, ok := t.(*types.Intersection)
		return ok && c.IsSubtype(s, t) && c.IsSubtype(t, s)
	}
	return false
}

func (c *Solver) wildcardBound(w *types.Wildcard) types.Type {
	if w.Bound == nil {
		return c.object()
	}
	return w.Bound
}

// IsUnchecked reports whether s reaches the generic type t only as a raw type, which Java lets pass.
func IsUnchecked(s, t types.Type) bool {
	switch t := Known(t).(type) {
	case *types.Array:
		s, ok := Known(s).(*types.Array)
		return ok && IsUnchecked(s.Elem, t.Elem)
	case *types.Parameterized:
		return Unknown(s) == nil && types.AsSuper(Known(s), t.Class) == types.Type(t.Class)
	}
	return false
}

// IsErasedSubtype is subtyping as the VM sees it.
func IsErasedSubtype(s, t types.Type) bool {
	if s == t || s == types.Null {
		return true
	}
	if class, ok := t.(*types.Class); ok {
		return types.AsSuper(s, class) != nil
	}
	from, ok := s.(*types.Array)
	to, isArray := t.(*types.Array)
	return ok && isArray && IsErasedSubtype(from.Elem, to.Elem)
}

// HasWildcards reports whether one of t's own type arguments is a wildcard.
func HasWildcards(t types.Type) bool {
	p, ok := t.(*types.Parameterized)
	return ok && slices.ContainsFunc(p.Args, func(arg types.Type) bool {
		_, isWildcard := arg.(*types.Wildcard)
		return isWildcard
	})
}

// Capture replaces the wildcards among t's arguments by fresh variables (JLS 5.1.10).
func (c *Solver) Capture(t types.Type) types.Type {
	if w, ok := t.(*types.Wildcard); ok { // the type of a member, seen through an outer type's wildcard
		if w.Super {
			return c.object()
		}
		return c.Capture(c.wildcardBound(w))
	}
	if !HasWildcards(t) {
		return t
	}
	p := t.(*types.Parameterized)
	p.Class.Loader.Header()
	captured := &types.Parameterized{Class: p.Class, Args: slices.Clone(p.Args), Outer: p.Outer}
	for i, arg := range p.Args {
		if w, ok := arg.(*types.Wildcard); ok {
			captured.Args[i] = &types.Variable{Captured: w, Upper: c.object()}
		}
	}
	for i, arg := range p.Args {
		w, ok := arg.(*types.Wildcard)
		if !ok {
			continue
		}
		v := captured.Args[i].(*types.Variable)
		bound := captured.Bindings().Apply(p.Class.TypeParams[i].Upper)
		if w.Super {
			v.Lower = w.Bound
		} else if w.Bound != nil {
			bound = greatestLower([]types.Type{w.Bound, bound})
		}
		if !c.LeadsTo(bound, v) {
			v.Upper = bound
		}
	}
	return captured
}

// UpperBound returns the type whose members a value of type t has.
func (c *Solver) UpperBound(t types.Type) types.Type {
	switch t := t.(type) {
	case *types.Variable:
		c.budget.Spend(1)
		return c.UpperBound(t.Upper)
	case *types.Intersection:
		parts := make([]types.Type, len(t.Parts))
		for i, part := range t.Parts {
			parts[i] = c.UpperBound(part)
		}
		return &types.Intersection{Parts: parts}
	}
	return c.Capture(t)
}

// Denotable replaces the captures in t by their bounds, for the type of a "var" (JLS 4.10.5).
func (c *Solver) Denotable(t types.Type, depth int) types.Type {
	isCapture := func(v *types.Variable) bool { return v.Captured != nil }
	if !types.Mentions(t, isCapture) {
		return t
	}
	if depth > 4 {
		return types.Erase(t)
	}
	switch t := t.(type) {
	case *types.Variable:
		return c.Denotable(t.Upper, depth+1)
	case *types.Array:
		return &types.Array{Elem: c.Denotable(t.Elem, depth)}
	case *types.Parameterized:
		p := &types.Parameterized{Class: t.Class, Args: slices.Clone(t.Args), Outer: t.Outer}
		for i, arg := range t.Args {
			if v, ok := arg.(*types.Variable); ok && isCapture(v) {
				p.Args[i] = v.Captured
			} else if _, isWildcard := arg.(*types.Wildcard); !isWildcard && types.Mentions(arg, isCapture) {
				p.Args[i] = &types.Wildcard{Bound: c.Denotable(arg, depth+1)}
			}
		}
		return p
	}
	return t
}
