// Package infer relates Java's types to each other, and infers type arguments (JLS 4.10, 5.1.10 and 18).
//
// An unknown is a types.Variable that stands for a type argument still to be inferred. Asking IsSubtype or IsSame about
// one records a bound, and checks it against the earlier ones. A trial asks such questions and then takes back what they
// taught. Where the specification would go on without end, the answer is yes, and the casts of erasure keep the code safe.
package infer

import (
	"slices"

	"tickwerk/engines/arena/java/internal/budget"
	"tickwerk/engines/arena/java/types"
)

// The bounds on the types of a user's program.
const (
	MaxAncestors = 200
	maxTypeSize  = 256
)

// Solver answers questions about types, and holds the state of the trials that are under way.
type Solver struct {
	budget    *budget.Budget
	lang      func(name string) *types.Class
	permitted func(sealed *types.Class) []*types.Class

	typeDepth int
	trials    int    // how many are under way
	trail     []undo // what they have changed
}

// New returns a solver that gets the classes of java.lang, and the subclasses of a sealed class, from two functions.
func New(b *budget.Budget, lang func(name string) *types.Class, permitted func(sealed *types.Class) []*types.Class) *Solver {
	return &Solver{budget: b, lang: lang, permitted: permitted}
}

func (c *Solver) object() *types.Class { return c.lang("Object") }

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

// Unknown returns t if it is an unknown that is not solved yet, else nil.
func Unknown(t types.Type) *types.Variable {
	if v, ok := t.(*types.Variable); ok && isOpen(v) {
		return v
	}
	return nil
}

func isOpen(v *types.Variable) bool { return v.Unknown != nil && v.Unknown.Value == nil }

// Known returns the value of t if it is a solved unknown, else t.
func Known(t types.Type) types.Type {
	if v, ok := t.(*types.Variable); ok && v.Unknown != nil && v.Unknown.Value != nil {
		return v.Unknown.Value
	}
	return t
}

// AllKnown puts in the values of all solved unknowns.
func AllKnown(t types.Type) types.Type {
	return types.Map(t, func(v *types.Variable) types.Type { return Known(v) })
}

// IsProper reports whether t has no open unknowns.
func IsProper(t types.Type) bool { return !types.Mentions(t, isOpen) }

// AppendUnknowns adds the open unknowns in t that the list does not have.
func AppendUnknowns(list []*types.Variable, t types.Type) []*types.Variable {
	types.Mentions(t, func(v *types.Variable) bool {
		if isOpen(v) && !slices.Contains(list, v) {
			list = append(list, v)
		}
		return false
	})
	return list
}

// WithUnknowns returns sig with a fresh unknown for each of its type parameters.
func (c *Solver) WithUnknowns(sig *types.Signature) *types.Signature {
	if len(sig.TypeParams) == 0 {
		return sig
	}
	s := types.Substitution{From: sig.TypeParams}
	for _, p := range sig.TypeParams {
		c.budget.Spend(len(sig.TypeParams))
		s.To = append(s.To, &types.Variable{Name: p.Name, Upper: types.Erase(p), Unknown: &types.Bounds{
			Thrown: slices.Contains(sig.Throws, types.Type(p)),
		}})
	}
	for i, p := range sig.TypeParams {
		if !types.IsObject(p.Upper) {
			c.IsSubtype(s.To[i], s.Apply(p.Upper))
		}
	}
	return Instantiate(sig, s)
}

// Instantiate returns a signature with values in place of its type parameters.
func Instantiate(sig *types.Signature, s types.Substitution) *types.Signature {
	return &types.Signature{Params: s.ApplyAll(sig.Params), Result: s.Apply(sig.Result), Throws: s.ApplyAll(sig.Throws)}
}

// Try asks a question and takes back all that it taught the unknowns.
func (c *Solver) Try(question func() bool) bool {
	mark := len(c.trail)
	c.trials++
	answer := question()
	c.trials--
	c.rollBack(mark)
	return answer
}

// Attempt is like try, but keeps what a yes has taught.
func (c *Solver) Attempt(question func() bool) bool {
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

func (c *Solver) rollBack(mark int) {
	for _, u := range slices.Backward(c.trail[mark:]) {
		*u.unknown = u.before
	}
	c.trail = c.trail[:mark]
}

func (c *Solver) willChange(b *types.Bounds) {
	if c.trials > 0 {
		c.trail = append(c.trail, undo{b, *b})
	}
}

// addBound records a bound if of is an unknown, and reports whether its bounds still agree.
func (c *Solver) addBound(of types.Type, kind boundKind, t types.Type) bool {
	v := Unknown(of)
	if v == nil {
		return true
	}
	if both, ok := t.(*types.Intersection); ok && kind == upper {
		return !slices.ContainsFunc(both.Parts, func(part types.Type) bool { return !c.IsSubtype(v, part) })
	}
	b := v.Unknown
	list := [...]*[]types.Type{equal: &b.Equal, lower: &b.Lower, upper: &b.Upper}[kind]
	c.budget.Spend(1 + len(*list))
	if containsType(*list, t) {
		return true
	}
	before := *b
	c.willChange(b)
	*list = append(*list, t)
	return c.agrees(t, kind, before)
}

// agrees checks a new bound against the earlier ones.
func (c *Solver) agrees(t types.Type, kind boundKind, earlier types.Bounds) bool {
	below := func(s, t types.Type) bool { return IsUnchecked(s, t) || c.IsSubtype(s, t) }
	for _, other := range earlier.Equal {
		if kind == equal && !c.IsSame(t, other) || kind == lower && !below(t, other) || kind == upper && !below(other, t) {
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
func (c *Solver) canMeet(s, t types.Type) bool {
	a, b := types.ClassOf(s), types.ClassOf(t)
	if _, isArray := s.(*types.Array); isArray && b != nil {
		return types.AsSuper(s, b) != nil
	}
	if _, isArray := t.(*types.Array); isArray && a != nil {
		return types.AsSuper(t, a) != nil
	}
	if a == nil || b == nil {
		return true
	}
	if !(a.Flags | b.Flags).Has(types.Interface) && !a.Extends(b) && !b.Extends(a) {
		return IsOrphan(a) || IsOrphan(b)
	}
	for _, shared := range a.Ancestors() {
		c.budget.Spend(1)
		if len(shared.TypeParams) == 0 {
			continue
		}
		p, ok := types.AsSuper(s, shared).(*types.Parameterized)
		q, isShared := types.AsSuper(t, shared).(*types.Parameterized)
		if ok && isShared && !HasWildcards(p) && !HasWildcards(q) && !c.IsSame(p, q) {
			return false
		}
	}
	return true
}

// Solved returns t after solving all unknowns in it.
func (c *Solver) Solved(t types.Type) types.Type {
	for _, v := range AppendUnknowns(nil, t) {
		c.Solve(v, nil)
	}
	return c.LimitSize(AllKnown(t))
}

// Solve gives v a value (JLS 18.4). Unknowns that are direct bounds of each other are solved as a group,
// after those that their bounds only mention. Those in waiting are being solved further up.
func (c *Solver) Solve(v *types.Variable, waiting []*types.Variable) {
	c.budget.Descend()
	defer c.budget.Ascend()
	if !isOpen(v) || c.solveBy(v, equal) {
		return
	}
	group := c.Related(v, false)
	waiting = slices.Concat(waiting, group)
	for _, member := range group {
		for _, bound := range AllBounds(member) {
			for _, inner := range AppendUnknowns(nil, bound) {
				if c.budget.Spend(len(waiting)); !slices.Contains(waiting, inner) {
					c.Solve(inner, waiting)
				}
			}
		}
	}
	for isOpen(v) {
		c.solveOneOf(group)
	}
}

func (c *Solver) solveOneOf(group []*types.Variable) {
	for _, kind := range [...]boundKind{equal, lower, upper} {
		for _, v := range group {
			if c.budget.Spend(1); isOpen(v) && c.solveBy(v, kind) {
				return
			}
		}
	}
	// No bound is free of unknowns, as in "T extends Comparable<T>" with nothing else to go by.
	v := group[0]
	erased := []types.Type{v.Upper}
	for _, bound := range AllBounds(v) {
		if Unknown(bound) == nil {
			erased = append(erased, types.Erase(AllKnown(bound)))
		}
	}
	c.settleOn(v, greatestLower(erased))
}

// solveBy solves v from its bounds of one kind that are free of unknowns, if it has any.
func (c *Solver) solveBy(v *types.Variable, kind boundKind) bool {
	b := v.Unknown
	var proper []types.Type
	for _, bound := range [...][]types.Type{equal: b.Equal, lower: b.Lower, upper: b.Upper}[kind] {
		if IsProper(bound) {
			proper = append(proper, c.LimitSize(AllKnown(bound)))
		}
	}
	switch {
	case kind == upper && b.Thrown && c.Try(func() bool { return c.IsSame(v, c.lang("RuntimeException")) }):
		c.settleOn(v, c.lang("RuntimeException"))
	case len(proper) == 0:
		return false
	case kind == equal:
		c.settleOn(v, proper[0])
	case kind == lower:
		c.settleOn(v, c.LeastUpper(proper, 0))
	default:
		c.settleOn(v, greatestLower(append(proper, v.Upper)))
	}
	return true
}

// settleOn makes t the value of v, and lets the other unknowns learn from that.
func (c *Solver) settleOn(v *types.Variable, t types.Type) {
	c.Attempt(func() bool { return c.IsSame(v, t) })
	c.willChange(v.Unknown)
	v.Unknown.Value = t
}

// AllBounds returns the bounds of an unknown, of all three kinds.
func AllBounds(v *types.Variable) []types.Type {
	return slices.Concat(v.Unknown.Equal, v.Unknown.Lower, v.Unknown.Upper)
}

// Related returns v and the open unknowns that its bounds lead to: those that
// are bounds themselves and, if deep, also those that bounds mention.
func (c *Solver) Related(v *types.Variable, deep bool) []*types.Variable {
	list := []*types.Variable{v}
	for i := 0; i < len(list); i++ {
		for _, bound := range AllBounds(list[i]) {
			if c.budget.Spend(1 + len(list)/8); deep || Unknown(bound) != nil {
				list = AppendUnknowns(list, bound)
			}
		}
	}
	return list
}
