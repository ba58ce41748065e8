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
func (s *selector) addCase(n *syntax.Case) (*tree.Case, []*local) {
	c := &tree.Case{Default: n.Default}
	number := types.Constant{Int: int64(len(s.Cases))}
	s.Cases = append(s.Cases, c)
	var bindings []*local
	if s.choose != nil {
		c.Values = []types.Constant{number}
	}
	if n.Pattern != nil {
		bindings = s.patternLabel(n, number)
	}
	for _, label := range n.Labels {
		if v, ok := s.constantLabel(label, number); ok && s.choose == nil {
			c.Values = append(c.Values, v)
		}
	}
	if word := keyword(n, "default"); n.Default && s.hasDefault {
		s.unit.report(word, "java.check.duplicate-case", "default")
	} else if n.Default && s.takesAll != nil {
		s.unit.report(word, "java.check.default-never-reached", s.unit.file.Slice(s.takesAll))
	}
	s.hasDefault, s.isClosed = s.hasDefault || n.Default, s.isClosed || n.Default && len(n.Labels) > 0
	return c, bindings
}

// chosen returns the statement that ends the search for a case with the given number.
func (s *selector) chosen(number types.Constant) tree.Stmt {
	return &tree.Yield{Target: s.choose, Value: &tree.Const{Typed: tree.Typed{T: types.Int}, Value: number}}
}

func (s *selector) patternLabel(n *syntax.Case, number types.Constant) []*local {
	m := patternChecker{s.env}.pattern(n.Pattern, n.Pattern, s.tested(n.Pattern), false)
	test := &tree.If{Cond: m.test, Then: s.chosen(number)}
	s.tests = append(s.tests, test)
	isGuarded := false
	if n.Guard != nil {
		outside := s.scope
		s.bring(m.bindings...)
		guard := s.condition(n.Guard)
		if s.scope = outside; guard.is(false) {
			s.unit.report(n.Guard, "java.check.guard-never-true")
		}
		test.Then = &tree.If{At: s.at(n.Guard), Cond: guard.x, Then: test.Then, IsGuard: true}
		m.bindings, isGuarded = append(m.bindings, guard.whenTrue...), !guard.is(true)
	}
	switch {
	case m.shape == nil:
		s.isUnsure = true
	case s.hasDefault:
		s.unit.report(n.Pattern, "java.check.case-after-default")
	case s.isDominated(n.Pattern, m.shape):
	case !isGuarded:
		s.covered, s.written = append(s.covered, m.shape), append(s.written, n.Pattern)
		if exhaust.TakesAll(hierarchy{s.checker}, m.shape, s.typ) {
			s.takesAll = n.Pattern
		}
	}
	return m.bindings
}

// isDominated reports a label whose values an earlier pattern takes.
func (s *selector) isDominated(at syntax.Node, shape *exhaust.Pattern) bool {
	i := slices.IndexFunc(s.covered, func(earlier *exhaust.Pattern) bool { return exhaust.Dominates(hierarchy{s.checker}, earlier, shape) })
	if i >= 0 {
		s.unit.report(at, "java.check.case-dominated", s.unit.file.Slice(s.written[i]))
	}
	return i >= 0
}

// constantLabel checks a constant or null. It reports whether the label has a value for a plain switch.
func (s *selector) constantLabel(label syntax.Expr, number types.Constant) (types.Constant, bool) {
	op, key := s.labelValue(label)
	if op.isInvalid() {
		s.isUnsure = true
		return types.Constant{}, false
	}
	shape := &exhaust.Pattern{Type: s.checker.box(op.typ), Constant: key.enum}
	if op.isConstant {
		shape.Type = s.typ
	}
	switch {
	case s.seen[key]:
		s.unit.report(label, "java.check.duplicate-case", s.unit.file.Slice(label))
		return types.Constant{}, false
	case s.isClosed || key.isNull && s.hasDefault:
		s.unit.report(label, "java.check.case-after-default")
	case !key.isNull:
		s.isDominated(label, shape)
	}
	if s.seen[key] = true; key.enum != nil {
		s.constants = append(s.constants, shape)
	}
	switch {
	case key.isNull:
		s.onNull = s.chosen(number)
	case s.choose != nil:
		s.tests = append(s.tests, &tree.If{Cond: s.equalsLabel(s.tested(label), op), Then: s.chosen(number)})
	case key.enum != nil:
		return types.Constant{Int: int64(key.enum.Ordinal)}, true
	default:
		return op.constant(), true
	}
	return types.Constant{}, false
}

func (s *selector) equalsLabel(value, label *operand) tree.Expr {
	test := &tree.Binary{Typed: s.typed(types.Boolean, label.node), Op: tree.Eq, X: value.x, Y: label.x}
	switch {
	case isString(label.typ):
		return callOf(label.x, libraryMethod(s.checker.lang("String"), "equals", s.checker.object()), test.Pos, value.x)
	case label.isConstant:
		test.X, test.Y = s.checker.coerce(value, types.Int), s.checker.coerce(label, types.Int)
	}
	return test
}

// labelValue returns what a label stands for, which is invalid after a mistake.
func (s *selector) labelValue(label syntax.Expr) (*operand, caseKey) {
	name, isSimple := label.(*syntax.Ident)
	switch {
	case s.typ == types.Invalid:
		return invalid(label), caseKey{}
	case isSimple && s.enum != nil:
		if f, _ := s.unit.findField(s.enum, name.Name); f != nil && f.Has(types.Enum) {
			return s.valueOf(label, f.Type, &tree.Field{Typed: s.typed(f.Type, label), Field: f}), caseKey{enum: f}
		}
		s.advisor().reportUnknownField(s.enum, name)
		return invalid(label), caseKey{}
	}
	t := s.term(label, false)
	if t.op == nil && t.typ != nil && t.typ != types.Invalid {
		s.unit.report(label, "java.check.case-needs-name", t.typ)
		return invalid(label), caseKey{}
	}
	op := s.asValue(label, t)
	field, _ := op.x.(*tree.Field)
	switch {
	case op.isInvalid():
	case syntax.IsNull(label) && types.IsReference(s.typ):
		return op, caseKey{isNull: true}
	case field != nil && field.Field.Has(types.Enum) && !isSimple && s.checker.infer.IsSubtype(op.typ, s.typ):
		return op, caseKey{enum: field.Field}
	case s.enum != nil:
		s.unit.report(label, "java.check.case-not-enum", s.enum)
	case !isString(s.typ) && !isIntOrNarrower(unbox(s.typ)):
		s.unit.report(label, "java.check.case-needs-pattern", s.typ)
	case !s.checker.fits(op, s.typ, assignment):
		s.reportMismatch(label, op.typ, s.typ)
	case !op.isConstant:
		s.unit.report(label, "java.check.case-not-constant")
	default:
		s.checker.budget.Spend(len(op.constant().Text))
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
