package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/types"
)

// candidate is a method or constructor with the signature that it has at the place of a call.
type candidate struct {
	*types.Method
	sig *types.Signature
}

// isMistaken reports whether a parameter's type could not be resolved, so that any argument fits it.
func (m candidate) isMistaken() bool { return slices.ContainsFunc(m.sig.Params, infer.IsOrphan) }

// phase is one of Java's three rounds of looking for a method that takes the arguments (JLS 15.12.2).
type phase uint8

const (
	bySubtyping phase = iota
	byBoxing
	bySpreading // of variable arguments
)

// paramAt returns the type that argument i must have.
func (p phase) paramAt(sig *types.Signature, i int) types.Type {
	last := len(sig.Params) - 1
	if p != bySpreading || i < last {
		return sig.Params[i]
	}
	if array, ok := sig.Params[last].(*types.Array); ok {
		return array.Elem
	}
	return types.Invalid
}

func (p phase) takes(m *types.Method, count int) bool {
	if p == bySpreading {
		return m.Has(types.Varargs) && count >= len(m.ParamNames)-1
	}
	return count == len(m.ParamNames)
}

func takes(m *types.Method, count int) bool {
	return bySubtyping.takes(m, count) || bySpreading.takes(m, count)
}

// explicit puts explicit type arguments into a signature. It returns nil if they do not fit.
func (c *checker) explicit(sig *types.Signature, typeArgs []types.Type) *types.Signature {
	if len(typeArgs) == 0 || len(sig.TypeParams) == 0 {
		return sig
	}
	if len(typeArgs) != len(sig.TypeParams) {
		return nil
	}
	s := types.Substitution{From: sig.TypeParams, To: typeArgs}
	for i, p := range sig.TypeParams {
		if !c.infer.IsSubtype(typeArgs[i], s.Apply(p.Upper)) {
			return nil
		}
	}
	return infer.Instantiate(sig, s)
}

// misfit returns the index of the first argument that does not fit sig, or -1.
func (c *checker) misfit(sig *types.Signature, args []*operand, p phase) int {
	how := loose
	if p == bySubtyping {
		how = strict
	}
	for i, arg := range args {
		if c.budget.Spend(1); !c.fits(arg, p.paramAt(sig, i), how) {
			return i
		}
	}
	return -1
}

// choose returns the most specific of the candidates that take the arguments: none,
// one, or several if the call is ambiguous. Methods that yield count only if no other fits.
func (c *checker) choose(candidates []candidate, args []*operand) ([]candidate, phase) {
	isUsers := func(m candidate) bool { return !m.Owner.Has(types.Library) }
	yields := func(m candidate) bool { return m.Has(types.Yielding | types.Recent) }
	if slices.ContainsFunc(candidates, yields) && slices.ContainsFunc(candidates, isUsers) {
		if best, p := c.choose(slices.DeleteFunc(slices.Clone(candidates), yields), args); best != nil {
			return best, p
		}
	}
	for p := bySubtyping; p <= bySpreading; p++ {
		var applicable []candidate
		for _, m := range candidates {
			if p.takes(m.Method, len(args)) && c.infer.Try(func() bool { return c.misfit(c.infer.WithUnknowns(m.sig), args, p) < 0 }) {
				applicable = append(applicable, m)
			}
		}
		if applicable != nil {
			return c.mostSpecific(applicable, args, p), p
		}
	}
	return nil, bySubtyping
}

func (c *checker) mostSpecific(applicable []candidate, args []*operand, p phase) []candidate {
	if len(applicable) == 1 {
		return applicable
	}
	beats := func(a, b candidate) bool { return c.infer.Try(func() bool { return c.isAsSpecific(a, b, args, p) }) }
	var best []candidate
	for _, m := range applicable {
		if !slices.ContainsFunc(applicable, func(other candidate) bool { return other != m && beats(other, m) && !beats(m, other) }) {
			best = append(best, m)
		}
	}
	if best == nil {
		return applicable
	}
	// The same method, inherited along several paths, is no ambiguity.
	first := best[0]
	for _, m := range best[1:] {
		if !sameErasures(m.sig.Params, first.sig.Params) || m.Owner == first.Owner && !sameErasures(m.Signature().Params, first.Signature().Params) {
			return best
		}
		if first.Has(types.Abstract) && (!m.Has(types.Abstract) || c.infer.IsSubtype(m.sig.Result, first.sig.Result)) {
			first = m
		}
	}
	return []candidate{first}
}

// isAsSpecific reports whether b could take whatever a can (JLS 15.12.2.5).
func (c *checker) isAsSpecific(a, b candidate, args []*operand, p phase) bool {
	other := c.infer.WithUnknowns(b.sig)
	count := len(args)
	if p == bySpreading {
		count = max(count, len(a.sig.Params), len(b.sig.Params))
	}
	for i := range count {
		c.budget.Spend(1)
		s, t := p.paramAt(a.sig, i), p.paramAt(other, i)
		if i < len(args) {
			if l, ok := args[i].pending.(*lambda); ok && l.isPertinent() && c.areUnrelatedFunctions(s, t) {
				if !l.prefers(s, t) {
					return false
				}
				continue
			}
		}
		if !c.infer.IsSubtype(s, t) && !infer.IsUnchecked(s, t) {
			return false
		}
	}
	return true
}

func (c *checker) areUnrelatedFunctions(s, t types.Type) bool {
	a, b := types.ClassOf(s), types.ClassOf(t)
	return c.functionOf(a) != nil && c.functionOf(b) != nil && !a.Extends(b) && !b.Extends(a)
}
