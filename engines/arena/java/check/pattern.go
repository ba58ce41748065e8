package check

import (
	"tickwerk/engines/arena/java/check/exhaust"
	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/internal/budget"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// match is a checked pattern, applied to one value.
type match struct {
	shape    *exhaust.Pattern // nil after a mistake
	test     tree.Expr        // true if the value matches; it gives the variables their values
	bindings []*local
}

// patternChecker turns a pattern into a [match]. The variables of the pattern are declared among the hoisted statements.
type patternChecker struct{ *env }

func (e *env) instanceOf(n *syntax.InstanceOf) *operand {
	x := e.value(n.X)
	if types.IsPrimitive(x.typ) {
		e.unit.report(n.X, "java.check.instanceof-primitive", x.typ)
		x = invalid(n.X)
	}
	if n.Pattern == nil {
		t := e.resolveType(n.Type)
		e.checkTestable(n, n.Type, x.typ, t)
		return e.valueOf(n, types.Boolean, &tree.InstanceOf{Typed: e.typed(types.Boolean, n), X: x.x, Of: types.Erase(t)})
	}
	m := patternChecker{e}.pattern(n.Pattern, n, x, false)
	op := e.valueOf(n, types.Boolean, m.test)
	op.whenTrue = m.bindings
	return op
}

// checkTestable reports unless a running program can tell whether a value of type s is a t.
func (b builder) checkTestable(test, written syntax.Node, s, t types.Type) bool {
	switch {
	case s == types.Invalid || t == types.Invalid:
	case !types.IsReference(t):
		b.unit.report(written, "java.check.instanceof-primitive", t)
	case !b.checker.infer.IsCastable(s, t):
		b.unit.report(test, "java.check.never-instance", s, t)
	case !b.checker.infer.IsTestable(s, t):
		b.unit.report(written, "java.check.instanceof-generic", t)
	default:
		return true
	}
	return false
}

// pattern checks a pattern against the value x (JLS 14.30). Mistakes of the whole test are reported at the given place.
// Inside a record pattern, a type pattern that every value of the component has also matches null.
func (p patternChecker) pattern(n *syntax.Pattern, at syntax.Node, x *operand, isNested bool) match {
	p.checker.budget.Descend()
	defer p.checker.budget.Ascend()
	t, isSound := p.patternType(n, at, x.typ, isNested)
	test := &tree.InstanceOf{Typed: p.typed(types.Boolean, at), X: x.x, Of: types.Erase(t)}
	m := match{test: test}
	if isSound {
		m.shape = &exhaust.Pattern{Type: t}
	}
	if n.Binding == nil {
		test.Binding = &types.Local{Flags: types.Binding, Type: t}
		*p.hoisted = append(*p.hoisted, &tree.Declare{Var: test.Binding})
		return p.components(n, m, test.Binding)
	}
	l := p.newLocal(n.Binding.Name, n.Binding.Modifiers, t)
	l.Flags |= types.Binding
	*p.hoisted = append(*p.hoisted, &tree.Declare{Var: l.Local})
	test.Binding, m.bindings = l.Local, []*local{l}
	if isNested && isSound && infer.IsErasedSubtype(types.Erase(x.typ), test.Of) {
		test.X, test.Of = p.checker.coerce(x, t), nil
	}
	return m
}

// patternType returns the type that a pattern tests for, and whether it suits a value of type have.
func (p patternChecker) patternType(n *syntax.Pattern, at syntax.Node, have types.Type, isNested bool) (t types.Type, isSound bool) {
	if _, isVar := n.Type.(*syntax.VarType); isVar && isNested && n.Binding != nil {
		return p.checker.infer.Denotable(have, 0), have != types.Invalid
	}
	t = p.resolveType(n.Type)
	if class, ok := t.(*types.Class); ok && n.Binding == nil && len(class.TypeParams) > 0 {
		t = p.checker.infer.SubtypeOf(have, class)
		return t, have != types.Invalid && p.checkTestable(at, n.Type, have, class)
	}
	if isNested && have != types.Invalid && t != types.Invalid && (types.IsPrimitive(have) || types.IsPrimitive(t)) {
		if have != t {
			p.unit.report(n.Type, "java.check.component-type", have, t)
		}
		return t, have == t
	}
	return t, p.checkTestable(at, n.Type, have, t)
}

// components goes on with the parts of a record pattern, once the record is in a variable.
func (p patternChecker) components(n *syntax.Pattern, m match, record *types.Local) match {
	class, site := types.ClassOf(record.Type), p.checker.infer.Capture(record.Type)
	var fields []*types.Field
	switch {
	case m.shape == nil:
	case class == nil || !class.Has(types.Record):
		p.unit.report(n.Type, "java.check.not-a-record", record.Type)
		m.shape = nil
	case len(class.Components()) != len(n.Parts):
		p.unit.report(n, "java.check.component-count", class, len(class.Components()), len(n.Parts))
		m.shape = nil
	default:
		fields, m.shape.IsRecord = class.Components(), true
	}
	for i, node := range n.Parts {
		value := invalid(node)
		if fields != nil {
			value = p.valueOf(node, types.MemberType(site, class, fields[i].Type), p.accessor(record, fields[i], node))
		}
		part := p.pattern(node, node, value, true)
		p.keepApart(m.bindings, part.bindings)
		m.bindings = append(m.bindings, part.bindings...)
		m.test = &tree.Binary{Typed: p.typed(types.Boolean, node), Op: tree.AndAlso, X: m.test, Y: part.test}
		if part.shape == nil {
			m.shape = nil
		} else if m.shape != nil {
			m.shape.Parts = append(m.shape.Parts, part.shape)
		}
	}
	return m
}

// accessor reads a component. What an accessor of the user's own throws becomes a MatchException (JLS 14.30.2).
func (p patternChecker) accessor(record *types.Local, component *types.Field, at syntax.Node) tree.Expr {
	pos, typed := p.unit.start(at), p.typed(component.Type, at)
	method := withParams(component.Owner.MethodsNamed(component.Name), nil)
	if method.Implied == types.RecordAccessor {
		return &tree.Field{Typed: typed, X: read(record, pos), Field: component}
	}
	throwable := p.checker.lang("Throwable")
	cause, value := &types.Local{Type: throwable}, &tree.Compute{Typed: typed}
	failure := callOf(nil, libraryMethod(p.checker.lang("MatchException"), "failed", throwable), pos, read(cause, pos))
	value.Body = &tree.Try{
		Body: &tree.Block{Stmts: []tree.Stmt{&tree.Yield{Target: value, Value: callOf(read(record, pos), method, pos)}}},
		Catches: []*tree.Catch{
			{Classes: []*types.Class{throwable}, Var: cause, Body: &tree.Block{Stmts: []tree.Stmt{&tree.Throw{X: failure}}}},
		},
	}
	return value
}

// hierarchy answers the questions of package exhaust.
type hierarchy struct{ checker *checker }

func (h hierarchy) Budget() *budget.Budget { return h.checker.budget }

func (h hierarchy) Is(s, t types.Type) bool {
	return infer.IsErasedSubtype(types.Erase(s), types.Erase(t)) || h.isPartOf(s, t)
}

// isPartOf reports whether a bound of s other than the first makes it a t.
func (h hierarchy) isPartOf(s, t types.Type) bool {
	class := types.ClassOf(t)
	return class != nil && types.AsSuper(s, class) != nil
}

func (h hierarchy) Classes(t types.Type) []*types.Class { return h.checker.infer.Parts(t) }

func (h hierarchy) Subtypes(t types.Type, sealed *types.Class) (subtypes []types.Type) {
	for _, class := range classOf(sealed).permitted() {
		if sub := h.checker.infer.SubtypeOf(t, class); class != sealed && class.Extends(sealed) && h.checker.infer.IsCastable(t, sub) {
			subtypes = append(subtypes, sub)
		}
	}
	return subtypes
}

func (h hierarchy) Components(t types.Type, record *types.Class) (list []types.Type) {
	for _, component := range record.Components() {
		list = append(list, h.checker.infer.LimitSize(h.checker.infer.Capture(types.MemberType(h.checker.infer.UpperBound(t), record, component.Type))))
	}
	return list
}
