package types

// Substitution replaces each of From by the type at the same index of To.
type Substitution struct {
	From []*Variable
	To   []Type
}

// Bindings returns what the type parameters of p's class, and of those around it, stand for.
func (p *Parameterized) Bindings() Substitution {
	if p.Outer == nil {
		return Substitution{p.Class.TypeParams, p.Args}
	}
	var s Substitution
	for ; p != nil; p = p.Outer {
		s.From = append(s.From, p.Class.TypeParams...)
		s.To = append(s.To, p.Args...)
	}
	return s
}

// Apply returns t with the variables replaced; t itself if it has none of them.
func (s Substitution) Apply(t Type) Type {
	if len(s.From) == 0 {
		return t
	}
	return Map(t, func(v *Variable) Type {
		for i, from := range s.From {
			if v == from {
				return s.To[i]
			}
		}
		return v
	})
}

// ApplyAll applies s to each type of a list, which it leaves as it is.
func (s Substitution) ApplyAll(list []Type) []Type {
	if len(s.From) == 0 || len(list) == 0 {
		return list
	}
	result := make([]Type, len(list))
	for i, t := range list {
		result[i] = s.Apply(t)
	}
	return result
}

// Map returns t with each variable v replaced by replace(v), sharing what does not change.
func Map(t Type, replace func(*Variable) Type) Type {
	switch t := t.(type) {
	case *Variable:
		return replace(t)
	case *Array:
		if elem := Map(t.Elem, replace); elem != t.Elem {
			if w, ok := elem.(*Wildcard); ok && w.Bound != nil {
				elem = w.Bound
			}
			return &Array{Elem: elem}
		}
	case *Parameterized:
		args, changed := mapAll(t.Args, replace)
		outer := t.Outer
		if outer != nil {
			outer = Map(outer, replace).(*Parameterized)
		}
		if changed || outer != t.Outer {
			return &Parameterized{Class: t.Class, Args: args, Outer: outer}
		}
	case *Wildcard:
		if bound := Map(t.Bound, replace); bound != t.Bound {
			return rebound(t, bound)
		}
	case *Intersection:
		if parts, changed := mapAll(t.Parts, replace); changed {
			return &Intersection{Parts: parts}
		}
	}
	return t
}

// rebound gives w a new bound, which may be a wildcard itself.
func rebound(w *Wildcard, bound Type) Type {
	inner, ok := bound.(*Wildcard)
	switch {
	case ok && inner.Super == w.Super:
		return inner
	case ok, !w.Super && IsObject(bound):
		return &Wildcard{}
	}
	return &Wildcard{Bound: bound, Super: w.Super}
}

func mapAll(list []Type, replace func(*Variable) Type) (result []Type, changed bool) {
	result = list
	for i, t := range list {
		if mapped := Map(t, replace); mapped != t {
			if !changed {
				result, changed = append([]Type(nil), list...), true
			}
			result[i] = mapped
		}
	}
	return result, changed
}

// Mentions reports whether t contains a variable that matches. It does not look into bounds.
func Mentions(t Type, match func(*Variable) bool) bool {
	found := false
	Map(t, func(v *Variable) Type {
		found = found || match(v)
		return v
	})
	return found
}

// AsTypes returns the variables as a list of types.
func AsTypes(variables []*Variable) []Type {
	list := make([]Type, len(variables))
	for i, v := range variables {
		list[i] = v
	}
	return list
}
