package check

import (
	"math/bits"
	"slices"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/types"
)

const (
	accessModifiers = syntax.Public | syntax.Protected | syntax.Private
	sealing         = syntax.Sealed | syntax.NonSealed
)

var symbolFlags = [...]struct {
	written syntax.Flags
	flag    types.Flags
}{
	{syntax.Public, types.Public}, {syntax.Protected, types.Protected}, {syntax.Private, types.Private},
	{syntax.Static, types.Static}, {syntax.Final, types.Final}, {syntax.Abstract, types.Abstract},
	{syntax.Native, types.Native}, {syntax.Default, types.Default},
	{syntax.Sealed, types.Sealed}, {syntax.NonSealed, types.NonSealed},
}

// exclusive lists the sets of modifiers of which a declaration may have only one.
var exclusive = [...]syntax.Flags{
	accessModifiers,
	syntax.Final | sealing,
	syntax.Final | syntax.Abstract,
	syntax.Final | syntax.Volatile,
}

var exclusiveOnMethods = [...]syntax.Flags{
	syntax.Abstract | syntax.Static | syntax.Default,
	syntax.Abstract | syntax.Private | syntax.Default,
	syntax.Abstract | syntax.Native,
	syntax.Abstract | syntax.Synchronized,
}

// modifiers checks the written modifiers against those allowed and returns them as flags.
func (u *unit) modifiers(m syntax.Modifiers, allowed syntax.Flags, name syntax.Node) types.Flags {
	if extra := m.Flags &^ allowed; extra != 0 {
		u.report(name, "java.check.modifier-not-allowed", extra)
	}
	written := u.withoutConflicts(m.Flags&allowed, exclusive[:], name)
	var flags types.Flags
	for _, pair := range symbolFlags {
		if written&pair.written != 0 {
			flags |= pair.flag
		}
	}
	if !u.checker.isUser && annotation(m, "Yielding") != nil {
		flags |= types.Yielding
	}
	if !u.checker.isUser && annotation(m, "Recent") != nil {
		flags |= types.Recent
	}
	if !u.checker.isUser && annotation(m, "Unavailable") != nil {
		flags |= types.Unavailable
	}
	return flags
}

// withoutConflicts reports modifiers that exclude each other, and keeps the first of them.
func (u *unit) withoutConflicts(written syntax.Flags, sets []syntax.Flags, name syntax.Node) syntax.Flags {
	for _, set := range sets {
		if both := written & set; bits.OnesCount16(uint16(both)) > 1 {
			u.report(name, "java.check.modifier-conflict", both)
			written &^= both & (both - 1)
		}
	}
	return written
}

func (u *unit) classFlags(decl *syntax.ClassDecl, outer *class, around *scope) types.Flags {
	allowed := syntax.Strictfp
	var flags types.Flags
	if !u.checker.isUser {
		flags = types.Library
	}
	switch decl.Kind {
	case syntax.Class:
		allowed |= syntax.Abstract | syntax.Final | sealing
	case syntax.Interface, syntax.AnnotationInterface:
		allowed |= syntax.Abstract | sealing
		flags |= types.Interface | types.Abstract
	case syntax.Enum:
		flags |= types.Enum
		if !slices.ContainsFunc(decl.Constants, func(c *syntax.EnumConstant) bool { return c.Body != nil }) {
			flags |= types.Final
		}
	case syntax.Record:
		allowed |= syntax.Final
		flags |= types.Record | types.Final
	}
	switch {
	case decl.Name == nil:
		return flags&types.Library | types.LocalClass | types.Anonymous
	case outer == nil:
		allowed |= syntax.Public
	case around != outer.bodyScope:
		allowed &^= sealing
		flags |= types.LocalClass
	case outer.Has(types.Interface):
		allowed |= syntax.Public | syntax.Static
		flags |= types.Public | types.Static
	default:
		allowed |= accessModifiers | syntax.Static
	}
	if outer != nil && decl.Kind != syntax.Class {
		flags |= types.Static
	}
	return flags | u.modifiers(decl.Modifiers, allowed, decl.Name)
}

func (c *class) fieldFlags(decl *syntax.FieldDecl) types.Flags {
	name := decl.Vars[0].Name
	if c.Has(types.Interface) {
		return c.unit.modifiers(decl.Modifiers, syntax.Public|syntax.Static|syntax.Final, name) | types.Public | types.Static | types.Final
	}
	return c.unit.modifiers(decl.Modifiers, accessModifiers|syntax.Static|syntax.Final|syntax.Transient|syntax.Volatile, name)
}

func (c *class) methodFlags(decl *syntax.MethodDecl) types.Flags {
	u := c.unit
	written := decl.Modifiers
	written.Flags = u.withoutConflicts(written.Flags, exclusiveOnMethods[:], decl.Name)
	switch {
	case decl.Result == nil && c.Has(types.Enum):
		return u.modifiers(written, syntax.Private, decl.Name) | types.Private
	case decl.Result == nil:
		return u.modifiers(written, accessModifiers, decl.Name)
	case !c.Has(types.Interface):
		return u.modifiers(written, accessModifiers|syntax.Abstract|syntax.Static|syntax.Final|syntax.Synchronized|syntax.Native|syntax.Strictfp, decl.Name)
	}
	allowed := syntax.Public | syntax.Private | syntax.Abstract | syntax.Default | syntax.Static | syntax.Strictfp
	if !u.checker.isUser {
		allowed |= syntax.Native
	}
	flags := u.modifiers(written, allowed, decl.Name)
	if !flags.Has(types.Private) {
		flags |= types.Public
	}
	if !flags.Has(types.Private | types.Default | types.Static) {
		flags |= types.Abstract
	}
	return flags
}

func annotation(m syntax.Modifiers, name string) *syntax.Annotation {
	for _, a := range m.Annotations {
		if a.Type.Name.Name == name {
			return a
		}
	}
	return nil
}

// knownAnnotations need no class in the library.
var knownAnnotations = [...]string{"Override", "Deprecated", "SuppressWarnings", "FunctionalInterface", "SafeVarargs"}

// checkAnnotations makes sure that annotations exist. Without reflection nothing can read their values.
func (r *resolver) checkAnnotations(m syntax.Modifiers, onMethod bool) {
	for _, a := range m.Annotations {
		name := a.Type.Name
		switch {
		case name.Name == "Override" && !onMethod:
			r.unit.report(a, "java.check.override-misplaced")
		case !r.checker.isUser || slices.Contains(knownAnnotations[:], name.Name):
		case a.Type.Outer == nil && r.lookUpType(name) == nil:
			if meant := r.unit.closest(name.Name, knownAnnotations[:]); meant != "" {
				r.unit.report(name, "java.check.misspelt-class", name.Name, meant)
			} else {
				r.advisor().reportUnknownClass(name)
			}
		default:
			if class := types.ClassOf(r.resolveName(a.Type)); class != nil && classOf(class).decl.Kind != syntax.AnnotationInterface {
				r.unit.report(name, "java.check.not-an-annotation", class)
			}
		}
	}
}

// isHidden reports whether a member of owner is a private matter of the library, which this file must not even notice.
func (u *unit) isHidden(flags types.Flags, owner *types.Class) bool {
	return u.checker.isUser && owner.Has(types.Library) && !flags.Has(types.Public|types.Protected)
}

// canAccess reports whether code here may use a member of owner on an object of type site (JLS 6.6).
func (r *resolver) canAccess(flags types.Flags, owner *types.Class, site types.Type) bool {
	switch {
	case flags.Has(types.Public):
		return true
	case flags.Has(types.Private):
		return outermost(owner) == outermost(r.class.Class)
	case !r.checker.isUser || !owner.Has(types.Library):
		return true
	case !flags.Has(types.Protected):
		return false
	case owner.Package == "":
		return true // it would be in the user's own package
	}
	for c := r.class.Class; c != nil; c = c.Outer {
		if c.Extends(owner) && (flags.Has(types.Static) || types.AsSuper(site, c) != nil) {
			return true
		}
	}
	return false
}

// isWithheld reports whether a member is private to a superclass of site, which therefore does not have it.
func isWithheld(flags types.Flags, owner *types.Class, site types.Type) bool {
	class := types.ClassOf(site)
	return flags.Has(types.Private) && class != nil && class != owner
}

func (b builder) reportAccess(at syntax.Node, flags types.Flags, member any, owner *types.Class) {
	if flags.Has(types.Protected) {
		b.unit.report(at, "java.check.protected", member, owner)
	} else {
		b.unit.report(at, "java.check.private", member, owner)
	}
}

func outermost(c *types.Class) *types.Class {
	for c.Outer != nil {
		c = c.Outer
	}
	return c
}

// openness orders the four kinds of access, from private to public.
func openness(flags types.Flags) int {
	switch {
	case flags.Has(types.Private):
		return 0
	case flags.Has(types.Protected):
		return 2
	case flags.Has(types.Public):
		return 3
	}
	return 1
}
