package check

import (
	"strings"
	"unicode/utf16"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// selector is a switch whose labels are being checked.
type selector struct {
	*tree.Switch
	typ        types.Type
	enum       *types.Class // or nil
	seen       map[caseKey]bool
	hasDefault bool
}

type caseKey struct {
	number int64
	text   string
}

func (e *env) selector(n syntax.Node, tag syntax.Expr) *selector {
	s := &selector{Switch: &tree.Switch{At: e.at(n)}, seen: map[caseKey]bool{}}
	x := e.value(tag)
	s.typ, s.Tag = e.upperBound(x.typ), x.x
	switch class := types.ClassOf(s.typ); {
	case s.typ == types.Invalid:
	case class != nil && class.Has(types.Enum):
		s.enum = class
		s.Tag = callOf(e.receiver(x, class), libraryMethod(e.lang("Enum"), "ordinal"), e.start(tag))
	case isString(s.typ):
		s.Tag = e.coerce(x, s.typ)
	case isIntOrNarrower(unbox(s.typ)):
		s.Tag = e.coerce(x, types.Int)
	default:
		e.report(tag, "java.check.switch-type", x.typ)
		s.typ = types.Invalid
	}
	return s
}

// addCase checks the labels of a case.
func (e *env) addCase(s *selector, n *syntax.Case) *tree.Case {
	c := &tree.Case{Default: len(n.Labels) == 0}
	if c.Default && s.hasDefault {
		e.report(keyword(n, "default"), "java.check.duplicate-case", "default")
	}
	s.hasDefault = s.hasDefault || c.Default
	for _, label := range n.Labels {
		v, ok := e.caseValue(s, label)
		key := caseKey{v.Int, textKey(v.Text)}
		if ok && s.seen[key] {
			e.report(label, "java.check.duplicate-case", e.file.Slice(label))
		} else if ok {
			s.seen[key] = true
			c.Values = append(c.Values, v)
		}
	}
	s.Cases = append(s.Cases, c)
	return c
}

// textKey spells UTF-16 so that different texts differ, even in half a surrogate pair.
func textKey(text []uint16) string {
	var key strings.Builder
	for _, unit := range text {
		if utf16.IsSurrogate(rune(unit)) {
			key.WriteRune(0x10000 + rune(unit))
		} else {
			key.WriteRune(rune(unit))
		}
	}
	return key.String()
}

func (e *env) caseValue(s *selector, label syntax.Expr) (v types.Constant, ok bool) {
	if s.typ == types.Invalid {
		return v, false
	}
	if s.enum != nil {
		return e.enumLabel(s.enum, label)
	}
	switch op := e.value(label); {
	case op.isInvalid():
	case !e.fits(op, s.typ, assignment):
		e.reportMismatch(label, op.typ, s.typ)
	case !op.isConstant:
		e.report(label, "java.check.case-not-constant")
	default:
		e.spend(len(op.constant().Text))
		return op.constant(), true
	}
	return v, false
}

func (e *env) enumLabel(enum *types.Class, label syntax.Expr) (v types.Constant, ok bool) {
	switch n := label.(type) {
	case *syntax.Ident:
		if f, _ := e.findField(enum, n.Name); f != nil && f.Has(types.Enum) {
			return types.Constant{Int: int64(f.Ordinal)}, true
		}
		e.reportUnknownField(enum, n)
	case *syntax.Select:
		e.report(label, "java.check.case-qualified", n.Name.Name)
	default:
		e.report(label, "java.check.case-not-enum", enum)
	}
	return v, false
}

func (e *env) switchStmt(n *syntax.Switch) {
	s := e.selector(n, n.Tag)
	j := &jump{target: s.Switch}
	outside := e.scope
	e.within(j, func() {
		for _, node := range n.Cases {
			c := e.caseBody(s, node)
			if node.Arrow && e.isAlive {
				c.Body, j.isBroken = append(c.Body, &tree.Break{Target: s.Switch}), true
			}
		}
	})
	e.scope = outside
	e.isAlive = e.isAlive || j.isBroken || !s.hasDefault
	e.emit(s.Switch)
}

// caseBody checks one case. Its variables stay in scope for the cases that follow, but not those of its patterns.
func (e *env) caseBody(s *selector, n *syntax.Case) *tree.Case {
	c := e.addCase(s, n)
	e.isAlive = true
	var declared []*local
	before := e.scope
	c.Body = e.collect(func() {
		e.statements(n.Body)
		for link := e.scope; link != before; link = link.parent {
			if link.local != nil && !link.local.Has(types.Binding) {
				declared = append(declared, link.local)
			}
		}
	})
	e.bring(declared...)
	return c
}

func (e *env) switchExpr(n *syntax.SwitchExpr) *operand {
	compute := &tree.Compute{Typed: e.typed(types.Invalid, n)}
	c := &choice{e: e, node: n, x: compute, typed: &compute.Typed}
	s := e.selector(n, n.Tag)
	compute.Body = s.Switch
	outside, wasAlive, before := e.scope, e.isAlive, e.errors
	e.within(&jump{choice: c}, func() {
		for i, node := range n.Cases {
			e.caseBody(s, node)
			if e.isAlive && !e.frame.isUnsure && (node.Arrow || i == len(n.Cases)-1) {
				e.report(closingBrace(node), "java.check.missing-yield")
			}
		}
	})
	e.scope, e.isAlive = outside, wasAlive
	if word := keyword(n, "switch"); e.errors == before && s.typ != types.Invalid {
		e.checkExhaustive(s, word)
		if len(c.results) == 0 {
			e.report(word, "java.check.missing-yield")
		}
	}
	if !s.hasDefault && len(s.Cases) > 0 {
		s.Cases[len(s.Cases)-1].Default = true // every value has a case, so none is left to test for
	}
	return &operand{node: n, pending: c}
}

func (e *env) checkExhaustive(s *selector, at syntax.Node) {
	if s.hasDefault {
		return
	}
	if s.enum == nil {
		e.report(at, "java.check.missing-default")
		return
	}
	for _, f := range s.enum.Fields() {
		if e.spend(1); f.Has(types.Enum) && !s.seen[caseKey{number: int64(f.Ordinal)}] {
			e.report(at, "java.check.missing-case", f.Name)
			return
		}
	}
}
