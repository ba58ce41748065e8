package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/exhaust"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// selector is a switch whose labels are being checked.
//
// A plain switch jumps by a number, a string or an ordinal. An enhanced one (JLS 14.11.2) has a pattern, "case null" or
// a value of another type. It tests its labels one after the other, and jumps by the number of the first case that matches.
type selector struct {
	statementChecker
	*tree.Switch
	typ  types.Type
	enum *types.Class // or nil

	seen       map[caseKey]bool
	constants  []*exhaust.Pattern // the constants of enums that have a case
	covered    []*exhaust.Pattern // the patterns without a guard
	written    []syntax.Node      // for each of covered
	takesAll   syntax.Node        // the pattern that matches every value, or nil
	hasDefault bool
	isClosed   bool // it has had "case null, default", after which no label may come
	isUnsure   bool // a label is mistaken, or needs what is not available

	// Only an enhanced switch has these.
	choose    *tree.Compute
	held      *tree.Declare // the variable that holds the value
	tests     []tree.Stmt
	onNull    tree.Stmt
	variables []tree.Stmt // the declarations for its patterns
}

func newSelector(e *env, n syntax.Node, tag syntax.Expr, cases []*syntax.Case) *selector {
	s := &selector{statementChecker: e.statementChecker(), Switch: &tree.Switch{At: e.at(n)}, seen: map[caseKey]bool{}}
	x := e.value(tag)
	s.typ, s.Tag = e.checker.infer.UpperBound(x.typ), x.x
	if class := types.ClassOf(s.typ); class != nil && class.Has(types.Enum) {
		s.enum = class
	}
	isPlain := s.enum != nil || isString(s.typ) || isIntOrNarrower(unbox(s.typ))
	hasPattern := slices.ContainsFunc(cases, func(c *syntax.Case) bool { return c.Pattern != nil })
	hasNull := slices.ContainsFunc(cases, func(c *syntax.Case) bool { return slices.ContainsFunc(c.Labels, syntax.IsNull) })
	switch isReference := types.IsReference(s.typ) && s.typ != types.Null; {
	case s.typ == types.Invalid:
	case isReference && (!isPlain || hasPattern || hasNull):
		s.choose = &tree.Compute{Typed: e.typed(types.Int, tag)}
		s.held = &tree.Declare{Var: &types.Local{Type: s.typ}, Init: e.checker.coerce(x, s.typ)}
	case !isPlain:
		e.unit.report(tag, "java.check.switch-type", x.typ)
		s.typ = types.Invalid
	case hasPattern:
		e.unit.report(tag, "java.check.pattern-for-primitive", x.typ, e.checker.box(x.typ))
		s.typ = types.Invalid
	case s.enum != nil:
		s.Tag = callOf(e.receiver(x, s.enum), libraryMethod(e.checker.lang("Enum"), "ordinal"), e.unit.start(tag))
	case isString(s.typ):
		s.Tag = e.checker.coerce(x, s.typ)
	default:
		s.Tag = e.checker.coerce(x, types.Int)
	}
	return s
}

// tested returns the value by which an enhanced switch chooses.
func (s *selector) tested(at syntax.Node) *operand {
	if s.held == nil {
		return invalid(at)
	}
	return &operand{node: at, typ: s.typ, x: read(s.held.Var, s.unit.start(at))}
}

// withVariables returns the switch in a scope with the variables of its patterns, so that a debugger shows them only there.
func (s *selector) withVariables() tree.Stmt { return single(append(s.variables, s.Switch)) }

// finishTag gives the switch its tag once all labels are known.
func (s *selector) finishTag(at syntax.Node) {
	if s.choose != nil {
		value := s.tested(at).x
		var first tree.Stmt = &tree.Evaluate{X: notNull(value)}
		if s.onNull != nil {
			isNull := &tree.Binary{Typed: s.typed(types.Boolean, at), Op: tree.Eq, X: value, Y: &tree.Null{Typed: s.typed(types.Null, at)}}
			first = &tree.If{Cond: isNull, Then: s.onNull}
		}
		// An exhaustive switch can still miss a record that has null where a nested pattern looks.
		last := s.chosen(types.Constant{Int: -1})
		if !s.hasDefault {
			last = &tree.Throw{X: callOf(nil, libraryMethod(s.checker.lang("MatchException"), "noCase"), s.Pos)}
		}
		s.choose.Body = &tree.Block{Stmts: slices.Concat([]tree.Stmt{s.held, first}, s.tests, []tree.Stmt{last})}
		s.Tag = s.choose
	}
	if s.isUnsure || s.typ == types.Invalid {
		s.Tag = after(s.Tag, invalid(at).x)
	}
}

func (c statementChecker) switchStmt(n *syntax.Switch) {
	s := newSelector(c.env, n, n.Tag, n.Cases)
	j := &jump{target: s.Switch}
	outside := c.scope
	c.within(j, func() {
		for i, node := range n.Cases {
			clause := s.caseBody(n.Cases, i)
			if node.Arrow && c.isAlive {
				clause.Body, j.isBroken = append(clause.Body, &tree.Break{Target: s.Switch}), true
			}
		}
	})
	c.scope = outside
	word := keyword(n, "switch")
	s.finishTag(word)
	hasPattern := slices.ContainsFunc(n.Cases, func(clause *syntax.Case) bool { return clause.Pattern != nil })
	mustCover := s.choose != nil || s.typ == types.Invalid && hasPattern
	if mustCover {
		s.checkExhaustive(word)
	}
	c.isAlive = c.isAlive || j.isBroken || !s.hasDefault && !mustCover
	c.emit(s.withVariables())
}

// caseBody checks one case. Its variables stay in scope for the cases that follow, but not those of its patterns.
func (s *selector) caseBody(cases []*syntax.Case, i int) *tree.Case {
	n := cases[i]
	hoisted := s.hoisted
	s.hoisted = &s.variables
	c, bindings := s.addCase(n)
	s.hoisted = hoisted
	if n.Pattern != nil && !n.Arrow && hasVariables(n.Pattern) {
		// Another case that shares the code would leave the variables without values (JLS 14.11.1).
		fallsIn := i > 0 && s.isAlive && !s.frame.isUnsure && len(n.Body) > 0
		isShared := len(n.Body) == 0 && slices.ContainsFunc(cases[i:], func(later *syntax.Case) bool { return len(later.Body) > 0 })
		if s.checker.budget.Spend(len(cases) / 8); fallsIn || isShared {
			s.unit.report(n.Pattern, "java.check.falls-into-pattern")
		}
	}
	s.isAlive = true
	var declared []*local
	before := s.scope
	c.Body = s.collect(func() {
		s.bring(bindings...)
		s.statements(n.Body)
		for link := s.scope; link != before; link = link.parent {
			if link.local != nil && !link.local.Has(types.Binding) {
				declared = append(declared, link.local)
			}
		}
	})
	s.bring(declared...)
	return c
}

func hasVariables(p *syntax.Pattern) bool {
	return p.Binding != nil || slices.ContainsFunc(p.Parts, hasVariables)
}

func (e *env) switchExpr(n *syntax.SwitchExpr) *operand {
	compute := &tree.Compute{Typed: e.typed(types.Invalid, n)}
	c := &choice{e: e, node: n, x: compute, typed: &compute.Typed}
	s := newSelector(e, n, n.Tag, n.Cases)
	outside, wasAlive, before := e.scope, e.isAlive, e.checker.errors
	e.within(&jump{choice: c}, func() {
		for i, node := range n.Cases {
			s.caseBody(n.Cases, i)
			if e.isAlive && !e.frame.isUnsure && (node.Arrow || i == len(n.Cases)-1) {
				e.unit.report(closingBrace(node), "java.check.missing-yield")
			}
		}
	})
	e.scope, e.isAlive = outside, wasAlive
	word := keyword(n, "switch")
	s.finishTag(word)
	compute.Body = s.withVariables()
	if s.checkExhaustive(word); e.checker.errors == before && s.typ != types.Invalid && len(c.results) == 0 {
		e.unit.report(word, "java.check.missing-yield")
	}
	return &operand{node: n, pending: c}
}

// checkExhaustive reports a value without a case. As there is none then, the last case needs no test.
func (s *selector) checkExhaustive(at syntax.Node) {
	if s.hasDefault {
		return
	}
	if len(s.Cases) > 0 {
		s.Cases[len(s.Cases)-1].Default = true
	}
	if s.isUnsure || s.typ == types.Invalid {
		return
	}
	switch missing := exhaust.Missing(hierarchy{s.checker}, s.typ, slices.Concat(s.covered, s.constants)); {
	case missing == "":
	case missing == types.Erase(s.typ).String():
		s.unit.report(at, "java.check.missing-default")
	default:
		s.unit.report(at, "java.check.missing-case", missing)
	}
}
