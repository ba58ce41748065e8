package check

import (
	"slices"

	"tickwerk/engines/arena/java/types"
)

// An unknown is a types.Variable that stands for a type argument still to be inferred.
// Asking isSubtype or isSame about one records a bound, and checks it against the earlier ones.

type boundKind uint8

const (
	equal boundKind = iota
	lower
	upper
)

// undo is the state of an unknown before a trial changed it.
type undo struct {
	unknown *types.Bounds
	before  types.Bounds
}

// unknown returns t if it is an unknown that is not solved yet, else nil.
func unknown(t types.Type) *types.Variable {
	if v, ok := t.(*types.Variable); ok && isOpen(v) {
		return v
	}
	return nil
}

func isOpen(v *types.Variable) bool { return v.Unknown != nil && v.Unknown.Value == nil }

// known returns the value of t if it is a solved unknown, else t.
func known(t types.Type) types.Type {
	if v, ok := t.(*types.Variable); ok && v.Unknown != nil && v.Unknown.Value != nil {
		return v.Unknown.Value
	}
	return t
}

// allKnown puts in the values of all solved unknowns.
func allKnown(t types.Type) types.Type {
	return types.Map(t, func(v *types.Variable) types.Type { return known(v) })
}

func isProper(t types.Type) bool { return !types.Mentions(t, isOpen) }

// appendUnknowns adds the open unknowns in t that the list does not have.
func appendUnknowns(list []*types.Variable, t types.Type) []*types.Variable {
	types.Mentions(t, func(v *types.Variable) bool {
		if isOpen(v) && !slices.Contains(list, v) {
			list = append(list, v)
		}
		return false
	})
	return list
}

// withUnknowns returns sig with a fresh unknown for each of its type parameters.
func (c *checker) withUnknowns(sig *types.Signature) *types.Signature {
	if len(sig.TypeParams) == 0 {
		return sig
	}
	s := types.Substitution{From: sig.TypeParams}
	for _, p := range sig.TypeParams {
		c.spend(len(sig.TypeParams))
		s.To = append(s.To, &types.Variable{Name: p.Name, Upper: types.Erase(p), Unknown: &types.Bounds{
			Thrown: slices.Contains(sig.Throws, types.Type(p)),
		}})
	}
	for i, p := range sig.TypeParams {
		if !types.IsObject(p.Upper) {
			c.isSubtype(s.To[i], s.Apply(p.Upper))
		}
	}
	return instantiate(sig, s)
}

func instantiate(sig *types.Signature, s types.Substitution) *types.Signature {
	return &types.Signature{Params: s.ApplyAll(sig.Params), Result: s.Apply(sig.Result), Throws: s.ApplyAll(sig.Throws)}
}

// try asks a question and takes back all that it taught the unknowns.
func (c *checker) try(question func() bool) bool {
	mark := len(c.trail)
	c.trials++
	answer := question()
	c.trials--
	c.rollBack(mark)
	return answer
}

// attempt is like try, but keeps what a yes has taught.
func (c *checker) attempt(question func() bool) bool {
	mark := len(c.trail)
	c.trials++
	answer := question()
	c.trials--
	if !answer {
		c.rollBack(mark)
	} else if c.trials == 0 {
		c.trail = c.trail[:0]
	}
	return answer
}

func (c *checker) rollBack(mark int) {
	for _, u := range slices.Backward(c.trail[mark:]) {
		*u.unknown = u.before
	}
	c.trail = c.trail[:mark]
}

func (c *checker) willChange(b *types.Bounds) {
	if c.trials > 0 {
		c.trail = append(c.trail, undo{b, *b})
	}
}

// addBound records a bound if of is an unknown, and reports whether its bounds still agree.
func (c *checker) addBound(of types.Type, kind boundKind, t types.Type) bool {
	v := unknown(of)
	if v == nil {
		return true
	}
	if both, ok := t.(*types.Intersection); ok && kind == upper {
		return !slices.ContainsFunc(both.Parts, func(part types.Type) bool { return !c.isSubtype(v, part) })
	}
	b := v.Unknown
	list := [...]*[]types.Type{equal: &b.Equal, lower: &b.Lower, upper: &b.Upper}[kind]
	c.spend(1 + len(*list))
	if containsType(*list, t) {
		return true
	}
	before := *b
	c.willChange(b)
	*list = append(*list, t)
	return c.agrees(t, kind, before)
}

// agrees checks a new bound against the earlier ones.
func (c *checker) agrees(t types.Type, kind boundKind, earlier types.Bounds) bool {
	below := func(s, t types.Type) bool { return isUnchecked(s, t) || c.isSubtype(s, t) }
	for _, other := range earlier.Equal {
		if kind == equal && !c.isSame(t, other) || kind == lower && !below(t, other) || kind == upper && !below(other, t) {
			return false
		}
	}
	for _, other := range earlier.Lower {
		if kind != lower && !below(other, t) {
			return false
		}
	}
	for _, other := range earlier.Upper {
		if kind != upper && !below(t, other) || kind == upper && !c.canMeet(t, other) {
			return false
		}
	}
	return true
}

// canMeet reports whether a type can be below both s and t. Where they share
// a generic supertype, its arguments must then be the same.
func (c *checker) canMeet(s, t types.Type) bool {
	a, b := types.ClassOf(s), types.ClassOf(t)
	if a == nil || b == nil {
		return true
	}
	if !(a.Flags | b.Flags).Has(types.Interface) && !a.Extends(b) && !b.Extends(a) {
		return isOrphan(a) || isOrphan(b)
	}
	for _, shared := range a.Ancestors() {
		c.spend(1)
		if len(shared.TypeParams) == 0 {
			continue
		}
		p, ok := types.AsSuper(s, shared).(*types.Parameterized)
		q, isShared := types.AsSuper(t, shared).(*types.Parameterized)
		if ok && isShared && !hasWildcards(p) && !hasWildcards(q) && !c.isSame(p, q) {
			return false
		}
	}
	return true
}

// solved returns t after solving all unknowns in it.
func (c *checker) solved(t types.Type) types.Type {
	for _, v := range appendUnknowns(nil, t) {
		c.solve(v, nil)
	}
	return c.limitSize(allKnown(t))
}

// solve gives v a value. Unknowns that are direct bounds of each other are solved as a group,
// after those that their bounds only mention. Those in waiting are being solved further up.
func (c *checker) solve(v *types.Variable, waiting []*types.Variable) {
	c.descend()
	defer c.nesting.Leave()
	if !isOpen(v) || c.solveBy(v, equal) {
		return
	}
	group := c.related(v, false)
	waiting = slices.Concat(waiting, group)
	for _, member := range group {
		for _, bound := range allBounds(member) {
			for _, inner := range appendUnknowns(nil, bound) {
				if c.spend(len(waiting)); !slices.Contains(waiting, inner) {
					c.solve(inner, waiting)
				}
			}
		}
	}
	for isOpen(v) {
		c.solveOneOf(group)
	}
}

func (c *checker) solveOneOf(group []*types.Variable) {
	for _, kind := range [...]boundKind{equal, lower, upper} {
		for _, v := range group {
			if c.spend(1); isOpen(v) && c.solveBy(v, kind) {
				return
			}
		}
	}
	// No bound is free of unknowns, as in "T extends Comparable<T>" with nothing else to go by.
	v := group[0]
	erased := []types.Type{v.Upper}
	for _, bound := range allBounds(v) {
		if unknown(bound) == nil {
			erased = append(erased, types.Erase(allKnown(bound)))
		}
	}
	c.settleOn(v, greatestLower(erased))
}

// solveBy solves v from its bounds of one kind that are free of unknowns, if it has any.
func (c *checker) solveBy(v *types.Variable, kind boundKind) bool {
	b := v.Unknown
	var proper []types.Type
	for _, bound := range [...][]types.Type{equal: b.Equal, lower: b.Lower, upper: b.Upper}[kind] {
		if isProper(bound) {
			proper = append(proper, c.limitSize(allKnown(bound)))
		}
	}
	switch {
	case kind == upper && b.Thrown && c.try(func() bool { return c.isSame(v, c.lang("RuntimeException")) }):
		c.settleOn(v, c.lang("RuntimeException"))
	case len(proper) == 0:
		return false
	case kind == equal:
		c.settleOn(v, proper[0])
	case kind == lower:
		c.settleOn(v, c.leastUpper(proper, 0))
	default:
		c.settleOn(v, greatestLower(append(proper, v.Upper)))
	}
	return true
}

// settleOn makes t the value of v, and lets the other unknowns learn from that.
func (c *checker) settleOn(v *types.Variable, t types.Type) {
	c.attempt(func() bool { return c.isSame(v, t) })
	c.willChange(v.Unknown)
	v.Unknown.Value = t
}

func allBounds(v *types.Variable) []types.Type {
	return slices.Concat(v.Unknown.Equal, v.Unknown.Lower, v.Unknown.Upper)
}

// related returns v and the open unknowns that its bounds lead to: those that
// are bounds themselves and, if deep, also those that bounds mention.
func (c *checker) related(v *types.Variable, deep bool) []*types.Variable {
	list := []*types.Variable{v}
	for i := 0; i < len(list); i++ {
		for _, bound := range allBounds(list[i]) {
			if c.spend(1 + len(list)/8); deep || unknown(bound) != nil {
				list = appendUnknowns(list, bound)
			}
		}
	}
	return list
}
