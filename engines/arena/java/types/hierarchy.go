package types

import "slices"

// IsObject reports whether t is java.lang.Object.
func IsObject(t Type) bool {
	c, ok := t.(*Class)
	return ok && c.BinaryName == "java.lang.Object"
}

// IsGeneric reports whether c, used as a type, is a raw type.
func (c *Class) IsGeneric() bool {
	return len(c.TypeParams) > 0 || c.Enclosing != nil && !c.Has(LocalClass) && c.Enclosing.IsGeneric()
}

// This returns the type that "this" has in c.
func (c *Class) This() Type {
	if !c.IsGeneric() {
		return c
	}
	c.Loader.Header()
	this := &Parameterized{Class: c, Args: AsTypes(c.TypeParams)}
	if c.Enclosing != nil && !c.Has(LocalClass) {
		this.Outer, _ = c.Enclosing.This().(*Parameterized)
	}
	return this
}

// Ancestors returns c and all its supertypes, each once: first the classes from c
// up to Object, then the interfaces. The caller must not change the list.
func (c *Class) Ancestors() []*Class {
	if c.ancestors != nil {
		return c.ancestors
	}
	var list []*Class
	settled := true
	for class := c; class != nil; class = class.Super() {
		list = append(list, class)
	}
	for i := 0; i < len(list); i++ {
		for _, parent := range list[i].Interfaces() {
			if !slices.Contains(list, parent) {
				list = append(list, parent)
			}
		}
		settled = settled && list[i].Settled
	}
	if settled {
		c.ancestors = list
	}
	return list
}

// Extends reports whether c is other or inherits from it, be it a class or an interface.
func (c *Class) Extends(other *Class) bool {
	return c == other || slices.Contains(c.Ancestors(), other)
}

// AsSuper returns the supertype of t whose class is c, or nil if there is none.
func AsSuper(t Type, c *Class) Type {
	switch t := t.(type) {
	case *Variable:
		return AsSuper(t.Upper, c)
	case *Intersection:
		for _, part := range t.Parts {
			if found := AsSuper(part, c); found != nil {
				return found
			}
		}
		return nil
	case *Array:
		if IsObject(c) || c.BinaryName == "java.lang.Cloneable" || c.BinaryName == "java.io.Serializable" {
			return c
		}
	}
	class := ClassOf(t)
	switch {
	case class == c:
		return t
	case class == nil || !class.Extends(c):
		return nil
	case !c.IsGeneric() || t == Type(class) && class.IsGeneric():
		return c
	}
	parent, interfaces := class.Loader.Header()
	for i := 0; !ClassOf(parent).Extends(c); i++ {
		parent = interfaces[i]
	}
	if p, ok := t.(*Parameterized); ok {
		parent = p.Bindings().Apply(parent)
	}
	return AsSuper(parent, c)
}

// MemberType returns the type that a member of owner, declared with the given type, has in site.
func MemberType(site Type, owner *Class, declared Type) Type {
	if !owner.IsGeneric() {
		return declared
	}
	if p, ok := AsSuper(site, owner).(*Parameterized); ok {
		return p.Bindings().Apply(declared)
	}
	return Erase(declared)
}

// SignatureIn returns the signature that m has as a member of site.
func (m *Method) SignatureIn(site Type) *Signature {
	declared := m.Signature()
	if m.Has(Static) || !m.Owner.IsGeneric() {
		return declared
	}
	p, ok := AsSuper(site, m.Owner).(*Parameterized)
	if !ok {
		return &Signature{Params: eraseAll(declared.Params), Result: Erase(declared.Result), Throws: eraseAll(declared.Throws)}
	}
	return declared.Substitute(p.Bindings())
}

// Substitute applies s. The method's own type parameters are renewed, as their bounds may change.
func (sig *Signature) Substitute(s Substitution) *Signature {
	var renewed []*Variable
	if len(sig.TypeParams) > 0 {
		for _, v := range sig.TypeParams {
			renewed = append(renewed, &Variable{Name: v.Name, Upper: v.Upper})
		}
		s = Substitution{slices.Concat(sig.TypeParams, s.From), slices.Concat(AsTypes(renewed), s.To)}
		for _, v := range renewed {
			v.Upper = s.Apply(v.Upper)
		}
	}
	return &Signature{renewed, s.ApplyAll(sig.Params), s.Apply(sig.Result), s.ApplyAll(sig.Throws)}
}

func eraseAll(list []Type) []Type {
	erased := make([]Type, len(list))
	for i, t := range list {
		erased[i] = Erase(t)
	}
	return erased
}

// Covers reports whether a method with signature sig can override one with signature other.
func (sig *Signature) Covers(other *Signature) bool {
	if len(sig.Params) != len(other.Params) {
		return false
	}
	if len(sig.TypeParams) == len(other.TypeParams) {
		rename := Substitution{other.TypeParams, AsTypes(sig.TypeParams)}
		if SameAll(sig.Params, rename.ApplyAll(other.Params)) && SameAll(eraseAll(AsTypes(sig.TypeParams)), eraseAll(AsTypes(other.TypeParams))) {
			return true
		}
	}
	return len(sig.TypeParams) == 0 && SameAll(sig.Params, eraseAll(other.Params))
}

// Matches reports whether m has the name and the parameters of other, both seen as members of c.
func (m *Method) Matches(other *Method, c *Class) bool {
	if m.Name != other.Name || len(m.ParamNames) != len(other.ParamNames) {
		return false
	}
	if len(m.ParamNames) == 0 {
		return true
	}
	if m.Owner.Extends(other.Owner) && m.Signature().Covers(other.SignatureIn(m.Owner.This())) {
		return true
	}
	return m.Owner != c && m.SignatureIn(c.This()).Covers(other.SignatureIn(c.This()))
}

// YieldsTo reports whether m steps aside for a user's method, which then neither overrides nor conflicts with it.
func (m *Method) YieldsTo(other *Method) bool {
	return !other.Owner.Has(Library) && (m.Has(Yielding) || m.Has(Recent) && !other.couldOverride(m))
}

// couldOverride reports whether m is open enough, and has a fitting result, to override a public method.
func (m *Method) couldOverride(other *Method) bool {
	mine, theirs := Erase(m.Signature().Result), Erase(other.Signature().Result)
	if m.Owner.Extends(other.Owner) {
		theirs = Erase(other.SignatureIn(m.Owner.This()).Result)
	}
	class := ClassOf(theirs)
	return m.Has(Public) && !m.Has(Static) && (Same(mine, theirs) || class != nil && AsSuper(mine, class) != nil)
}

// IsInheritedBy reports whether a subclass c of m's owner has m as a member, unless it overrides it.
func (m *Method) IsInheritedBy(c *Class) bool {
	switch {
	case m.Has(Private), m.Has(Static) && m.Owner.Has(Interface):
		return false
	case m.Has(Public | Protected):
		return true
	}
	return m.Owner.SharesPackage(c)
}

// SharesPackage reports whether c and other see each other's members that have no
// access modifier. Users' classes never share a package with the library.
func (c *Class) SharesPackage(other *Class) bool {
	return c.Package == other.Package && c.Has(Library) == other.Has(Library)
}

// Implementation returns the method that runs when the instance method m is called on
// an object of class c, which extends m's owner. The result may be abstract if c is.
// For a lambda, c is its interface, and an abstract result means the lambda's body.
func (c *Class) Implementation(m *Method) *Method {
	if m.Has(Private | Static) {
		return m
	}
	var best *Method
	for _, class := range c.Ancestors() {
		for _, candidate := range class.MethodsNamed(m.Name) {
			if candidate != m && !candidate.overrides(m, c) {
				continue
			}
			if !class.Has(Interface) {
				return candidate
			}
			if best == nil || class.Extends(best.Owner) {
				best = candidate
			}
		}
	}
	return best
}

func (m *Method) overrides(other *Method, c *Class) bool {
	return !m.Has(Private|Static) && m.Owner != other.Owner && !other.YieldsTo(m) &&
		!m.YieldsTo(other) &&
		(m.Has(Public) || !m.Owner.Has(Library) || !other.Owner.Has(Interface)) && other.IsInheritedBy(m.Owner) && m.Matches(other, c)
}
