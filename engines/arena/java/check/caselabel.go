package check

import (
	"slices"
	"strings"
	"unicode/utf16"

	"tickwerk/engines/arena/java/check/exhaust"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

type caseKey struct {
	number int64
	text   string
	enum   *types.Field
	isNull bool
}

// addCase checks the labels of a case (JLS 14.11.1), and returns it with the variables of its pattern and guard.
func (e *env) addCase(s *selector, n *syntax.Case) (*tree.Case, []*local) {
	c := &tree.Case{Default: n.Default}
	number := types.Constant{Int: int64(len(s.Cases))}
	s.Cases = append(s.Cases, c)
	var bindings []*local
	if s.choose != nil {
		c.Values = []types.Constant{number}
	}
	if n.Pattern != nil {
		bindings = e.patternLabel(s, n, number)
	}
	for _, label := range n.Labels {
		if v, ok := e.constantLabel(s, label, number); ok && s.choose == nil {
			c.Values = append(c.Values, v)
		}
	}
	if word := keyword(n, "default"); n.Default && s.hasDefault {
		e.unit.report(word, "java.check.duplicate-case", "default")
	} else if n.Default && s.takesAll != nil {
		e.unit.report(word, "java.check.default-never-reached", e.unit.file.Slice(s.takesAll))
	}
	s.hasDefault, s.isClosed = s.hasDefault || n.Default, s.isClosed || n.Default && len(n.Labels) > 0
	return c, bindings
}

// chosen returns the statement that ends the search for a case with the given number.
func (s *selector) chosen(number types.Constant) tree.Stmt {
	return &tree.Yield{Target: s.choose, Value: &tree.Const{Typed: tree.Typed{T: types.Int}, Value: number}}
}

func (e *env) patternLabel(s *selector, n *syntax.Case, number types.Constant) []*local {
	m := e.pattern(n.Pattern, n.Pattern, s.value(e, n.Pattern), false)
	test := &tree.If{Cond: m.test, Then: s.chosen(number)}
	s.tests = append(s.tests, test)
	isGuarded := false
	if n.Guard != nil {
		outside := e.scope
		e.bring(m.bindings...)
		guard := e.condition(n.Guard)
		if e.scope = outside; guard.is(false) {
			e.unit.report(n.Guard, "java.check.guard-never-true")
		}
		test.Then = &tree.If{At: e.at(n.Guard), Cond: guard.x, Then: test.Then, IsGuard: true}
		m.bindings, isGuarded = append(m.bindings, guard.whenTrue...), !guard.is(true)
	}
	switch {
	case m.shape == nil:
		s.isUnsure = true
	case s.hasDefault:
		e.unit.report(n.Pattern, "java.check.case-after-default")
	case e.isDominated(s, n.Pattern, m.shape):
	case !isGuarded:
		s.covered, s.written = append(s.covered, m.shape), append(s.written, n.Pattern)
		if exhaust.TakesAll(hierarchy{e.checker}, m.shape, s.typ) {
			s.takesAll = n.Pattern
		}
	}
	return m.bindings
}

// isDominated reports a label whose values an earlier pattern takes.
func (e *env) isDominated(s *selector, at syntax.Node, shape *exhaust.Pattern) bool {
	i := slices.IndexFunc(s.covered, func(earlier *exhaust.Pattern) bool { return exhaust.Dominates(hierarchy{e.checker}, earlier, shape) })
	if i >= 0 {
		e.unit.report(at, "java.check.case-dominated", e.unit.file.Slice(s.written[i]))
	}
	return i >= 0
}

// constantLabel checks a constant or null. It reports whether the label has a value for a plain switch.
func (e *env) constantLabel(s *selector, label syntax.Expr, number types.Constant) (types.Constant, bool) {
	op, key := e.labelValue(s, label)
	if op.isInvalid() {
		s.isUnsure = true
		return types.Constant{}, false
	}
	shape := &exhaust.Pattern{Type: e.checker.box(op.typ), Constant: key.enum}
	if op.isConstant {
		shape.Type = s.typ
	}
	switch {
	case s.seen[key]:
		e.unit.report(label, "java.check.duplicate-case", e.unit.file.Slice(label))
		return types.Constant{}, false
	case s.isClosed || key.isNull && s.hasDefault:
		e.unit.report(label, "java.check.case-after-default")
	case !key.isNull:
		e.isDominated(s, label, shape)
	}
	if s.seen[key] = true; key.enum != nil {
		s.constants = append(s.constants, shape)
	}
	switch {
	case key.isNull:
		s.onNull = s.chosen(number)
	case s.choose != nil:
		s.tests = append(s.tests, &tree.If{Cond: e.equalsLabel(s.value(e, label), op), Then: s.chosen(number)})
	case key.enum != nil:
		return types.Constant{Int: int64(key.enum.Ordinal)}, true
	default:
		return op.constant(), true
	}
	return types.Constant{}, false
}

func (e *env) equalsLabel(value, label *operand) tree.Expr {
	test := &tree.Binary{Typed: e.typed(types.Boolean, label.node), Op: tree.Eq, X: value.x, Y: label.x}
	switch {
	case isString(label.typ):
		return callOf(label.x, libraryMethod(e.checker.lang("String"), "equals", e.checker.object()), test.Pos, value.x)
	case label.isConstant:
		test.X, test.Y = e.checker.coerce(value, types.Int), e.checker.coerce(label, types.Int)
	}
	return test
}

// labelValue returns what a label stands for, which is invalid after a mistake.
func (e *env) labelValue(s *selector, label syntax.Expr) (*operand, caseKey) {
	name, isSimple := label.(*syntax.Ident)
	switch {
	case s.typ == types.Invalid:
		return invalid(label), caseKey{}
	case isSimple && s.enum != nil:
		if f, _ := e.unit.findField(s.enum, name.Name); f != nil && f.Has(types.Enum) {
			return e.valueOf(label, f.Type, &tree.Field{Typed: e.typed(f.Type, label), Field: f}), caseKey{enum: f}
		}
		e.reportUnknownField(s.enum, name)
		return invalid(label), caseKey{}
	}
	t := e.term(label, false)
	if t.op == nil && t.typ != nil && t.typ != types.Invalid {
		e.unit.report(label, "java.check.case-needs-name", t.typ)
		return invalid(label), caseKey{}
	}
	op := e.asValue(label, t)
	field, _ := op.x.(*tree.Field)
	switch {
	case op.isInvalid():
	case syntax.IsNull(label) && types.IsReference(s.typ):
		return op, caseKey{isNull: true}
	case field != nil && field.Field.Has(types.Enum) && !isSimple && e.checker.infer.IsSubtype(op.typ, s.typ):
		return op, caseKey{enum: field.Field}
	case s.enum != nil:
		e.unit.report(label, "java.check.case-not-enum", s.enum)
	case !isString(s.typ) && !isIntOrNarrower(unbox(s.typ)):
		e.unit.report(label, "java.check.case-needs-pattern", s.typ)
	case !e.checker.fits(op, s.typ, assignment):
		e.reportMismatch(label, op.typ, s.typ)
	case !op.isConstant:
		e.unit.report(label, "java.check.case-not-constant")
	default:
		e.checker.budget.Spend(len(op.constant().Text))
		return op, caseKey{number: op.constant().Int, text: textKey(op.constant().Text)}
	}
	return invalid(label), caseKey{}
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
