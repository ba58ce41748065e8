package check

import (
	"slices"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// inheritable returns the methods of m's name that its class would inherit.
func (m *method) inheritable() []*types.Method {
	var list []*types.Method
	if m.IsConstructor() {
		return nil
	}
	for _, ancestor := range m.Owner.Ancestors()[1:] {
		named := ancestor.MethodsNamed(m.Name)
		m.owner.unit.checker.budget.Spend(1 + len(named))
		for _, other := range named {
			isFromObject := m.Owner.Has(types.Interface) && !ancestor.Has(types.Interface)
			if other.IsInheritedBy(m.Owner) && !other.YieldsTo(m.Method) && (!isFromObject || other.Has(types.Public)) {
				list = append(list, other)
			}
		}
	}
	return list
}

// overridden returns the methods that m overrides or hides.
func (m *method) overridden() []*types.Method {
	return slices.DeleteFunc(m.inheritable(), func(other *types.Method) bool { return !m.Matches(other, m.Owner) })
}

// checkAgainstInherited reports whether m can take the place of each method that it overrides.
func (m *method) checkAgainstInherited() bool {
	// These methods of Object are final, and their names are taken although the library lacks them.
	if m.owner.unit.checker.isUser && len(m.ParamNames) == 0 && (m.Name == "wait" || m.Name == "notify" || m.Name == "notifyAll") {
		m.owner.unit.report(m.where(), "java.check.override-final", m.Method, m.owner.unit.checker.object())
		return false
	}
	return !slices.ContainsFunc(m.overridden(), func(other *types.Method) bool {
		return !m.owner.checkOverride(m.Method, other, m.where())
	})
}

func (m *method) checkOverriding() {
	if !m.checkAgainstInherited() {
		return
	}
	u, overridden := m.owner.unit, m.overridden()
	for _, other := range m.inheritable() {
		if len(overridden) == 0 && len(other.ParamNames) == len(m.ParamNames) && sameErasures(other.Signature().Params, m.Signature().Params) {
			u.report(m.decl.Name, "java.check.erasure-clash", m.Method, other, other.Owner)
			return
		}
	}
	if annotation(m.decl.Modifiers, "Override") != nil && (len(overridden) == 0 || m.Has(types.Static)) &&
		m.component() == nil && !m.owner.IsOrphan && !m.owner.lacksInterface && !m.hidesYielding() {
		m.reportOverridesNothing()
	}
}

// hidesYielding reports whether a method yields to m. @Override is then true enough.
func (m *method) hidesYielding() bool {
	return slices.ContainsFunc(m.owner.unit.checker.methodsOf(m.Owner, m.Name), func(other *types.Method) bool {
		return other.YieldsTo(m.Method) && m.Matches(other, m.Owner)
	})
}

// checkOverride reports, at the given place, why m cannot take the place of other in c (JLS 8.4.8.3).
func (c *class) checkOverride(m, other *types.Method, at syntax.Node) bool {
	u, owner := c.unit, c.knownAs(other.Owner)
	mine, theirs := m.SignatureIn(c.This()), other.SignatureIn(c.This())
	if len(mine.TypeParams) == len(theirs.TypeParams) {
		theirs = infer.Instantiate(theirs, types.Substitution{From: theirs.TypeParams, To: types.AsTypes(mine.TypeParams)})
	}
	wider := slices.IndexFunc(mine.Throws, func(t types.Type) bool { return u.checker.isChecked(t) && !u.checker.isCovered(t, theirs.Throws) })
	switch {
	case m.Has(types.Static) != other.Has(types.Static):
		u.report(at, "java.check.override-static", m, owner)
	case other.Has(types.Final) || m.Has(types.Default) && types.IsObject(other.Owner):
		u.report(at, "java.check.override-final", m, owner)
	case openness(m.Flags) < openness(other.Flags):
		u.report(at, "java.check.override-access", m, owner, [...]string{1: "protected", 2: "protected", 3: "public"}[openness(other.Flags)])
	case !u.checker.canReturn(mine.Result, theirs.Result):
		u.report(at, "java.check.override-result", m, owner, theirs.Result)
	case wider >= 0:
		u.report(at, "java.check.override-throws", m, owner, mine.Throws[wider])
	default:
		return true
	}
	return false
}

// knownAs returns an ancestor of c, or for one that the library keeps to itself the nearest subclass that users know.
func (c *class) knownAs(ancestor *types.Class) *types.Class {
	known := ancestor
	if c.unit.isHidden(ancestor.Flags, ancestor) {
		for next := c.Class; next != nil && next != ancestor; next = next.Super() {
			if !c.unit.isHidden(next.Flags, next) {
				known = next
			}
		}
	}
	return known
}

// canReturn reports whether an overriding method may have the result mine.
func (c *checker) canReturn(mine, theirs types.Type) bool {
	if !types.IsReference(mine) || !types.IsReference(theirs) {
		return c.infer.IsSame(mine, theirs)
	}
	return c.infer.IsSubtype(mine, theirs) || infer.IsUnchecked(mine, theirs) || types.Same(mine, types.Erase(theirs))
}

// checkInherited looks at the methods that c does not declare: they must agree with
// each other, and a class that can have objects must have code for each.
func (c *class) checkInherited(isSound bool) {
	u := c.unit
	for _, ancestor := range c.Ancestors()[1:] {
		if !ancestor.Has(types.Abstract | types.Enum) {
			continue
		}
		for _, m := range ancestor.Methods() {
			if !m.Has(types.Abstract|types.Default) || m.Has(types.Unavailable) {
				continue
			}
			u.checker.budget.Spend(len(c.Ancestors()) + len(c.MethodsNamed(m.Name)))
			if !c.checkImplemented(m, isSound) {
				return
			}
		}
	}
	if c.Has(types.Enum) && slices.ContainsFunc(c.decl.Constants, func(k *syntax.EnumConstant) bool { return k.Body == nil }) {
		if i := slices.IndexFunc(c.Methods(), func(m *types.Method) bool { return m.Has(types.Abstract) }); i >= 0 && isSound {
			u.report(c.name, "java.check.unimplemented", c.Class, c.Methods()[i], c.Class)
		}
	}
}

func (c *class) checkImplemented(m *types.Method, isSound bool) bool {
	u, code := c.unit, c.Implementation(m)
	isConcrete := !c.Has(types.Abstract) && (!c.Has(types.Enum) || len(c.decl.Constants) == 0 ||
		slices.ContainsFunc(c.decl.Constants, func(k *syntax.EnumConstant) bool { return k.Body == nil }))
	switch {
	case code.Owner.Has(types.Interface) && m.Owner.Has(types.Interface) && !code.Owner.Extends(m.Owner) && (code.Flags | m.Flags).Has(types.Default) &&
		!c.isSuperseded(m):
		u.report(c.name, "java.check.default-conflict", m, code.Owner, m.Owner)
	case code.Has(types.Abstract) && isConcrete:
		// A mistake in one of its methods may be why that does not count as the implementation.
		if (isSound || c.MethodsNamed(m.Name) == nil && !c.hasOverrideAnnotation()) && !hasUnknownParams(c.MethodsNamed(m.Name), m) {
			u.report(c.name, "java.check.unimplemented", c.Class, m, m.Owner)
		}
	case !code.Owner.Extends(m.Owner) && !code.Has(types.Abstract) && !code.Owner.Has(types.Interface):
		if c.checkOverride(code, m, c.name) {
			c.bridge(code, m)
			return true
		}
	case code.Has(types.Abstract) && !code.Owner.Extends(m.Owner) && !c.resultsAgree(code, m):
		u.report(c.name, "java.check.override-result", code, m.Owner, m.SignatureIn(c.This()).Result)
	default:
		return true
	}
	return false
}

func (c *class) resultsAgree(a, b *types.Method) bool {
	s, t := types.Erase(a.SignatureIn(c.This()).Result), types.Erase(b.SignatureIn(c.This()).Result)
	return c.unit.checker.canReturn(s, t) || c.unit.checker.canReturn(t, s)
}

// bridge gives c a method that calls the inherited code, if that implements m with
// other erased types. The code itself knows nothing of m, and so lacks the casts.
func (c *class) bridge(code, m *types.Method) {
	have, want := code.Signature(), m.Signature()
	if !c.unit.checker.isUser || sameErasures(have.Params, want.Params) && infer.IsErasedSubtype(types.Erase(have.Result), types.Erase(want.Result)) {
		return
	}
	sig := code.SignatureIn(c.This())
	bridge := c.addImplied(code.Name, code.Flags&(types.Public|types.Varargs), types.NotImplied, sig.Result, sig.Params...)
	body := &tree.Body{Block: &tree.Block{}}
	bridge.signature, bridge.isChecked, bridge.body = sig, true, body
	call := callOf(this(c.Class, c.Pos), code, c.Pos)
	call.Direct = true
	for i, t := range sig.Params {
		param := &types.Local{Type: t}
		body.Params = append(body.Params, param)
		call.Args = append(call.Args, castTo(read(param, c.Pos), types.Erase(have.Params[i])))
	}
	if sig.Result == types.Void {
		body.Block.Stmts = []tree.Stmt{&tree.Evaluate{X: call}}
	} else {
		body.Block.Stmts = []tree.Stmt{&tree.Return{Value: castTo(call, types.Erase(sig.Result))}}
	}
	for _, overridden := range bridge.overridden() {
		guardParams(body, overridden.Signature().Params)
	}
}

// isSuperseded reports whether another of c's interfaces overrides m.
func (c *class) isSuperseded(m *types.Method) bool {
	return slices.ContainsFunc(c.Ancestors(), func(other *types.Class) bool {
		return other != m.Owner && other.Extends(m.Owner) &&
			slices.ContainsFunc(other.MethodsNamed(m.Name), func(sub *types.Method) bool { return sub.Matches(m, other) })
	})
}

func (c *class) hasOverrideAnnotation() bool {
	return slices.ContainsFunc(c.Methods(), func(m *types.Method) bool {
		declared := methodOf(m)
		return declared.decl != nil && annotation(declared.decl.Modifiers, "Override") != nil && len(declared.overridden()) == 0
	})
}

// hasUnknownParams reports whether m or one of the others has a parameter whose type could not be resolved.
func hasUnknownParams(others []*types.Method, m *types.Method) bool {
	isUnknown := func(m *types.Method) bool { return slices.Contains(m.Signature().Params, types.Type(types.Invalid)) }
	return isUnknown(m) || slices.ContainsFunc(others, isUnknown)
}
