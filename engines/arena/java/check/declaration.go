package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/types"
)

// checkDeclaration checks all that a class says outside its bodies.
func (c *class) checkDeclaration() {
	u, names := c.unit, c.resolver(c.bodyScope)
	names.checkAnnotations(c.decl.Modifiers, false)
	if a := annotation(c.decl.Modifiers, "FunctionalInterface"); a != nil && u.checker.functionOf(c.Class) == nil && !c.IsOrphan {
		u.report(a, "java.check.not-functional", c.Class)
	}
	if c.IsGeneric() && c.Extends(u.checker.lang("Throwable")) {
		u.report(c.name, "java.check.generic-exception")
	}
	c.checkSealing()
	c.checkInterfaceArguments()
	for _, member := range c.decl.Members {
		if decl, ok := member.(*syntax.FieldDecl); ok {
			names.checkAnnotations(decl.Modifiers, false)
		}
	}
	before := u.checker.errors
	for _, m := range slices.Concat(c.Constructors(), c.Methods()) {
		if declared := methodOf(m); declared.decl != nil {
			names.checkAnnotations(declared.decl.Modifiers, !m.IsConstructor())
			declared.checkDeclaration()
		} else {
			declared.checkAgainstInherited()
		}
	}
	if !c.IsOrphan {
		c.checkInherited(u.checker.errors == before)
	}
}

// permitted returns the classes that may extend a sealed one.
func (c *class) permitted() []*types.Class {
	if c.permits != nil {
		return c.permits
	}
	c.permits = []*types.Class{}
	for _, node := range c.decl.Permits {
		if sub := types.ClassOf(c.resolver(c.headerScope).resolveName(node)); sub != nil {
			c.permits = append(c.permits, sub)
		}
	}
	if c.decl.Permits == nil {
		for _, other := range c.unit.classes {
			c.permitWithin(other.Class)
		}
	}
	return c.permits
}

func (c *class) permitWithin(other *types.Class) {
	if c.unit.checker.budget.Spend(1); slices.Contains(parents(other), c.Class) {
		c.permits = append(c.permits, other)
	}
	for _, nested := range other.Nested {
		c.permitWithin(nested)
	}
}

func parents(c *types.Class) []*types.Class {
	if super := c.Super(); super != nil {
		return append(c.Interfaces(), super)
	}
	return nil
}

func (c *class) checkSealing() {
	u := c.unit
	if c.decl.Permits != nil && !c.Has(types.Sealed) {
		u.report(c.decl.Permits[0], "java.check.permits-unsealed")
	}
	if c.Has(types.Sealed) {
		before := u.checker.errors
		subclasses := c.permitted()
		isStranger := func(sub *types.Class) bool { return !slices.Contains(parents(sub), c.Class) && !infer.IsOrphan(sub) }
		if u.checker.errors == before && (len(subclasses) == 0 && c.decl.Permits == nil || slices.ContainsFunc(subclasses, isStranger)) {
			u.report(c.name, "java.check.sealed-without-subclass", c.Class)
		}
	}
	for _, parent := range parents(c.Class) {
		switch {
		case !parent.Has(types.Sealed):
		case !slices.Contains(classOf(parent).permitted(), c.Class):
			u.report(c.name, "java.check.not-permitted", c.Class, parent)
		case !c.Has(types.Final | types.Sealed | types.NonSealed | types.Enum):
			u.report(c.name, "java.check.needs-sealing", c.Class, parent)
		}
	}
}

// checkInterfaceArguments refuses one interface inherited with two lists of type arguments.
func (c *class) checkInterfaceArguments() {
	for _, direct := range c.interfaces {
		for _, shared := range types.ClassOf(direct).Ancestors() {
			if c.unit.checker.budget.Spend(len(c.Ancestors())); len(shared.TypeParams) == 0 {
				continue
			}
			a, b := types.AsSuper(c.This(), shared), types.AsSuper(direct, shared)
			if a != types.Type(shared) && b != types.Type(shared) && !types.Same(a, b) {
				c.unit.report(c.name, "java.check.inherited-twice", a, b)
				return
			}
		}
	}
}

func (m *method) checkDeclaration() {
	u, name := m.owner.unit, m.decl.Name
	u.checker.current = place{u, name.Span}
	switch {
	case m.Has(types.Native) && u.checker.isUser:
		u.unavailable(name, "native")
	case m.decl.Body == nil && !m.Has(types.Abstract|types.Native):
		u.report(name, "java.check.missing-body", name.Name)
	case m.decl.Body != nil && m.Has(types.Abstract) && m.Owner.Has(types.Interface):
		u.report(name, "java.check.interface-body", name.Name)
	case m.decl.Body != nil && m.Has(types.Abstract):
		u.report(name, "java.check.abstract-body", name.Name)
	case m.Has(types.Abstract) && !m.Owner.Has(types.Abstract) && (!m.Owner.Has(types.Enum) || m.Owner.Has(types.Final)):
		u.report(name, "java.check.abstract-in-concrete", name.Name, m.Owner)
	}
	siblings := m.Owner.MethodsNamed(m.Name)
	if m.IsConstructor() {
		siblings = m.Owner.Constructors()
	}
	params := m.Signature().Params
	if slices.Contains(params, types.Type(types.Invalid)) {
		return
	}
	u.checker.budget.Spend(len(siblings))
	isTwin := func(other *types.Method) bool {
		return other != m.Method && methodOf(other).where().Range().Start < name.Start && sameErasures(other.Signature().Params, params)
	}
	if slices.ContainsFunc(siblings, isTwin) {
		u.report(name, "java.check.duplicate-method", m.Method)
	}
	if m.Owner.Has(types.Record) {
		m.checkRecordMember()
	}
	if !m.IsConstructor() {
		m.checkOverriding()
	}
}

func (m *method) checkRecordMember() {
	c, u := m.owner, m.owner.unit
	if component := m.component(); component != nil {
		if !m.Has(types.Public) || m.Has(types.Static) || !u.checker.infer.IsSame(m.Signature().Result, component.Type) {
			u.report(m.decl.Name, "java.check.record-accessor", m.Name, component.Type)
		}
	}
	if !m.IsConstructor() || m.decl.Body == nil || m.decl.Damaged {
		return
	}
	var first *syntax.ConstructorCall
	if stmts := m.decl.Body.Stmts; len(stmts) > 0 {
		first, _ = stmts[0].(*syntax.ConstructorCall)
	}
	isCanonical := c.canonicalConstructor() == m.Method
	sameNames := slices.EqualFunc(m.ParamNames, c.decl.Components, func(name string, p *syntax.Param) bool { return name == p.Name.Name })
	switch {
	case !isCanonical && first == nil:
		u.report(m.decl.Name, "java.check.record-constructor")
	case isCanonical && openness(m.Flags) < openness(c.Flags):
		u.report(m.decl.Name, "java.check.record-constructor-access", c.Class)
	case isCanonical && (!sameNames || first != nil && !first.Super || len(m.decl.Throws) > 0):
		u.report(m.decl.Name, "java.check.record-canonical", c.Class)
	}
}

// component returns the record component of which m is the accessor, or nil.
func (m *method) component() *types.Field {
	if f := m.owner.fields[m.Name]; f != nil && m.Owner.Has(types.Record) && !f.Has(types.Static) && len(m.ParamNames) == 0 {
		return f
	}
	return nil
}
