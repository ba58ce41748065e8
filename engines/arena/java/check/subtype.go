package check

import (
	"slices"

	"tickwerk/engines/arena/java/types"
)

// maxTypeDepth ends questions about types that lead to ever larger ones. They are answered with yes.
const maxTypeDepth = 48

// isSubtype reports whether s is a subtype of t. Unknowns in either gain the bounds that make it so.
func (c *checker) isSubtype(s, t types.Type) bool {
	s, t = known(s), known(t)
	if s == t || s == types.Invalid || t == types.Invalid {
		return true
	}
	if !types.IsReference(s) || !types.IsReference(t) {
		return widens(s, t)
	}
	if s == types.Null || types.IsObject(t) && unknown(s) == nil || c.typeDepth > maxTypeDepth {
		return true
	}
	c.descend()
	c.typeDepth++
	holds := c.isReferenceSubtype(s, t)
	c.typeDepth--
	c.nesting.Leave()
	return holds
}

func (c *checker) isReferenceSubtype(s, t types.Type) bool {
	if unknown(s) != nil || unknown(t) != nil {
		return c.addBound(s, upper, t) && c.addBound(t, lower, s)
	}
	switch t := t.(type) {
	case *types.Intersection:
		return !slices.ContainsFunc(t.Parts, func(part types.Type) bool { return !c.isSubtype(s, part) })
	case *types.Variable:
		if t.Lower != nil && c.attempt(func() bool { return c.isSubtype(s, t.Lower) }) {
			return true
		}
	case *types.Class:
		return types.AsSuper(s, t) != nil || isOrphan(s)
	case *types.Parameterized:
		if p, ok := s.(*types.Parameterized); ok && p.Class != t.Class && isProper(p) {
			s = c.capture(p)
		}
		if super, ok := types.AsSuper(s, t.Class).(*types.Parameterized); ok {
			return c.containsAll(t, super)
		}
		return isOrphan(s)
	}
	switch s := s.(type) {
	case *types.Variable:
		return c.isSubtype(s.Upper, t)
	case *types.Intersection:
		return slices.ContainsFunc(s.Parts, func(part types.Type) bool {
			return c.attempt(func() bool { return c.isSubtype(part, t) })
		})
	case *types.Array:
		t, ok := t.(*types.Array)
		return ok && (s.Elem == t.Elem || types.IsReference(s.Elem) && c.isSubtype(s.Elem, t.Elem))
	}
	return false
}

// widens reports whether s is a primitive type that converts to a wider one t.
func widens(s, t types.Type) bool {
	return types.IsNumeric(s) && types.IsNumeric(t) && t != types.Char && s.(types.Primitive) < t.(types.Primitive)
}

// containsAll reports whether each type argument of t contains that of s, which has the same class.
func (c *checker) containsAll(t, s *types.Parameterized) bool {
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

func (c *checker) contains(t, s types.Type, param *types.Variable) bool {
	want, ok := t.(*types.Wildcard)
	have, isWildcard := s.(*types.Wildcard)
	switch {
	case !ok:
		return !isWildcard && c.isSame(s, t)
	case want.Bound == nil:
		return true
	case !isWildcard && want.Super:
		return c.isSubtype(want.Bound, s)
	case !isWildcard:
		return c.isSubtype(s, want.Bound)
	case want.Super:
		return have.Super && c.isSubtype(want.Bound, have.Bound)
	case have.Bound != nil && !have.Super && c.attempt(func() bool { return c.isSubtype(have.Bound, want.Bound) }):
		return true
	}
	return c.isSubtype(types.Erase(param), want.Bound)
}

// isSame reports whether s and t are one type. Unknowns in either gain the bounds that make it so.
func (c *checker) isSame(s, t types.Type) bool {
	s, t = known(s), known(t)
	if s == t || s == types.Invalid || t == types.Invalid || c.typeDepth > maxTypeDepth {
		return true
	}
	c.descend()
	c.typeDepth++
	holds := c.haveSameParts(s, t)
	c.typeDepth--
	c.nesting.Leave()
	return holds
}

func (c *checker) haveSameParts(s, t types.Type) bool {
	if unknown(s) != nil || unknown(t) != nil {
		return types.IsReference(s) && types.IsReference(t) && c.addBound(s, equal, t) && c.addBound(t, equal, s)
	}
	switch s := s.(type) {
	case *types.Array:
		t, ok := t.(*types.Array)
		return ok && c.isSame(s.Elem, t.Elem)
	case *types.Parameterized:
		t, ok := t.(*types.Parameterized)
		return ok && s.Class == t.Class && slices.EqualFunc(s.Args, t.Args, c.isSame) &&
			(s.Outer == nil || t.Outer == nil || c.isSame(s.Outer, t.Outer))
	case *types.Wildcard:
		t, ok := t.(*types.Wildcard)
		return ok && s.Super == t.Super && c.isSame(c.wildcardBound(s), c.wildcardBound(t))
	case *types.Intersection:
		t, ok := t.(*types.Intersection)
		return ok && c.isSubtype(s, t) && c.isSubtype(t, s)
	}
	return false
}

func (c *checker) wildcardBound(w *types.Wildcard) types.Type {
	if w.Bound == nil {
		return c.object()
	}
	return w.Bound
}

// isUnchecked reports whether s reaches the generic type t only as a raw type, which Java lets pass.
func isUnchecked(s, t types.Type) bool {
	switch t := known(t).(type) {
	case *types.Array:
		s, ok := known(s).(*types.Array)
		return ok && isUnchecked(s.Elem, t.Elem)
	case *types.Parameterized:
		return unknown(s) == nil && types.AsSuper(known(s), t.Class) == types.Type(t.Class)
	}
	return false
}

// isErasedSubtype is subtyping as the VM sees it.
func isErasedSubtype(s, t types.Type) bool {
	if s == t || s == types.Null {
		return true
	}
	if class, ok := t.(*types.Class); ok {
		return types.AsSuper(s, class) != nil
	}
	from, ok := s.(*types.Array)
	to, isArray := t.(*types.Array)
	return ok && isArray && isErasedSubtype(from.Elem, to.Elem)
}

func hasWildcards(t types.Type) bool {
	p, ok := t.(*types.Parameterized)
	return ok && slices.ContainsFunc(p.Args, func(arg types.Type) bool {
		_, isWildcard := arg.(*types.Wildcard)
		return isWildcard
	})
}

// capture replaces the wildcards among t's arguments by fresh variables.
func (c *checker) capture(t types.Type) types.Type {
	if w, ok := t.(*types.Wildcard); ok { // the type of a member, seen through an outer type's wildcard
		if w.Super {
			return c.object()
		}
		return c.capture(c.wildcardBound(w))
	}
	if !hasWildcards(t) {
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
		if !c.leadsTo(bound, v) {
			v.Upper = bound
		}
	}
	return captured
}

// upperBound returns the type whose members a value of type t has.
func (c *checker) upperBound(t types.Type) types.Type {
	switch t := t.(type) {
	case *types.Variable:
		c.spend(1)
		return c.upperBound(t.Upper)
	case *types.Intersection:
		parts := make([]types.Type, len(t.Parts))
		for i, part := range t.Parts {
			parts[i] = c.upperBound(part)
		}
		return &types.Intersection{Parts: parts}
	}
	return c.capture(t)
}

// denotable replaces the captures in t by their bounds, for the type of a "var".
func (c *checker) denotable(t types.Type, depth int) types.Type {
	isCapture := func(v *types.Variable) bool { return v.Captured != nil }
	if !types.Mentions(t, isCapture) {
		return t
	}
	if depth > 4 {
		return types.Erase(t)
	}
	switch t := t.(type) {
	case *types.Variable:
		return c.denotable(t.Upper, depth+1)
	case *types.Array:
		return &types.Array{Elem: c.denotable(t.Elem, depth)}
	case *types.Parameterized:
		p := &types.Parameterized{Class: t.Class, Args: slices.Clone(t.Args), Outer: t.Outer}
		for i, arg := range t.Args {
			if v, ok := arg.(*types.Variable); ok && isCapture(v) {
				p.Args[i] = v.Captured
			} else if _, isWildcard := arg.(*types.Wildcard); !isWildcard && types.Mentions(arg, isCapture) {
				p.Args[i] = &types.Wildcard{Bound: c.denotable(arg, depth+1)}
			}
		}
		return p
	}
	return t
}
