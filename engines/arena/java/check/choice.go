package check

import (
	"slices"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// result is a value whose conversion has to wait, and the place in the tree that it then takes.
type result struct {
	*operand
	slot *tree.Expr
}

// choice is a pending conditional or switch expression. With a target each
// of its results converts to that; without, they agree on a type.
type choice struct {
	e       *env
	node    syntax.Node
	x       tree.Expr
	typed   *tree.Typed // of x
	results []result
}

func (e *env) conditional(n *syntax.Conditional) *operand {
	cond := e.condition(n.Cond)
	outside := e.scope
	e.bring(cond.whenTrue...)
	a := e.nonVoid(e.operand(n.Then))
	e.scope = outside
	e.bring(cond.whenFalse...)
	b := e.nonVoid(e.operand(n.Else))
	e.scope = outside

	x := &tree.Conditional{Typed: e.typed(types.Invalid, n), Cond: cond.x}
	c := &choice{e: e, node: n, x: x, typed: &x.Typed, results: []result{{a, &x.Then}, {b, &x.Else}}}
	if !standsAlone(a, b) {
		return &operand{node: n, pending: c}
	}
	op := c.finish(nil)
	if cond.isConstant && a.isConstant && b.isConstant && (types.IsPrimitive(op.typ) || isString(op.typ)) {
		if op.x, op.isConstant = x.Else, true; cond.is(true) {
			op.x = x.Then
		}
	}
	return op
}

// standsAlone reports whether a conditional's type follows from its two results, whatever the target (JLS 15.25).
func standsAlone(a, b *operand) bool {
	if a.pending != nil || b.pending != nil {
		return false
	}
	isPlain := func(op *operand) bool { return op.typ == types.Null || types.IsPrimitive(unbox(op.typ)) }
	return isPlain(a) && isPlain(b) || types.Same(a.typ, b.typ)
}

// needsTarget reports whether op has no type without a target.
func needsTarget(op *operand) bool {
	switch p := op.pending.(type) {
	case *lambda:
		return true
	case *choice:
		p.e.checker.budget.Descend()
		defer p.e.checker.budget.Ascend()
		return slices.ContainsFunc(p.results, func(r result) bool { return needsTarget(r.operand) })
	}
	return false
}

func (c *choice) fits(target types.Type, how conversion) bool {
	c.e.checker.budget.Descend()
	defer c.e.checker.budget.Ascend()
	c.e.checker.budget.Spend(len(c.results))
	return !slices.ContainsFunc(c.results, func(r result) bool { return !c.e.checker.fits(r.operand, target, how) })
}

func (c *choice) bind(s *solver, target types.Type) {
	s.checker.budget.Descend()
	defer s.checker.budget.Ascend()
	before := s.checker.errors
	for _, r := range c.results {
		if s.checker.errors > before && target != nil {
			target = types.Invalid // the target may be the one mistake
		}
		s.bind(r.operand, target)
	}
}

func (c *choice) finish(target types.Type) *operand {
	c.e.checker.budget.Descend()
	defer c.e.checker.budget.Ascend()
	values := make([]*operand, len(c.results))
	for i, r := range c.results {
		values[i] = c.e.finished(r.operand, target)
	}
	if target == nil {
		target = c.e.checker.commonType(values)
	}
	for i, r := range c.results {
		*r.slot = c.e.checker.coerce(values[i], target)
	}
	c.typed.T = types.Erase(target)
	return c.e.valueOf(c.node, target, c.x)
}

// commonType returns the type of a choice among the values (JLS 15.25 and 15.28.1).
func (c *checker) commonType(values []*operand) types.Type {
	all := func(test func(*operand) bool) bool {
		return !slices.ContainsFunc(values, func(op *operand) bool { return !test(op) })
	}
	switch {
	case len(values) == 0 || slices.ContainsFunc(values, (*operand).isInvalid):
		return types.Invalid
	case all(func(op *operand) bool { return types.Same(op.typ, values[0].typ) }):
		return values[0].typ
	case all(func(op *operand) bool { return unbox(op.typ) == types.Boolean }):
		return types.Boolean
	case all(func(op *operand) bool { return types.IsNumeric(unbox(op.typ)) }):
		// The narrowest of their types to which all convert; an int constant does if its value fits.
		for t := types.Byte; t < types.Int; t++ {
			if slices.ContainsFunc(values, func(op *operand) bool { return unbox(op.typ) == t }) &&
				all(func(op *operand) bool {
					return c.converts(op.typ, t, loose) || op.typ == types.Int && c.fits(op, t, assignment)
				}) {
				return t
			}
		}
		var widest types.Type = types.Int
		for _, op := range values {
			widest = promote(widest, unbox(op.typ))
		}
		return widest
	}
	boxed := make([]types.Type, len(values))
	for i, op := range values {
		boxed[i] = c.box(op.typ)
	}
	return c.infer.LimitSize(c.infer.LeastUpper(boxed, 0))
}
