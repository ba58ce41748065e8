package check

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tickwerk/engines/arena/java/check/infer"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/types"
)

// This file explains names that mean nothing where they stand.

// commonPackages are searched for a class whose import is missing.
var commonPackages = [...]string{"java.util", "java.util.function", "java.util.regex", "greenfoot", "java.io", "java.awt"}

// explainClass reports a name that would be a class with an import, or with a JDK.
func (e *env) explainClass(name *syntax.Ident) bool {
	if e.unit.importsFailed { // That has been reported, and may well be the cause.
		e.checker.errors++
		return true
	}
	for _, pkg := range commonPackages {
		if class, ok := e.unit.libraryClass(pkg, name.Name).(*types.Class); ok && !class.Has(types.Unavailable) {
			e.unit.reportOnce(name, "java.check.missing-import", name.Name, pkg)
			return true
		}
	}
	if lacking := e.unit.lackingClass(name.Name); lacking != "" {
		if pkg, _ := splitName(lacking); slices.Contains(e.unit.onDemandPackages(), pkg) {
			e.unit.unavailable(name, lacking)
		} else {
			// Without its import Java would refuse it too, and it may be a class of the user's whose file is missing.
			e.unit.reportOnce(name, "java.check.unknown-or-unavailable", name.Name, lacking)
		}
		return true
	}
	return false
}

func (e *env) reportUnknownClass(name *syntax.Ident) {
	if e.explainClass(name) {
		return
	}
	if meant := e.unit.closest(name.Name, e.typeNames()); meant != "" {
		e.unit.reportOnce(name, "java.check.misspelt-class", name.Name, meant)
	} else if name.Name == "bool" {
		e.unit.reportOnce(name, "java.check.misspelt-class", name.Name, "boolean")
	} else {
		e.unit.reportOnce(name, "java.check.unknown-class", name.Name)
	}
}

// reportUnknownVariable explains a simple name. Before a dot it may also have been meant as a class.
func (e *env) reportUnknownVariable(name *syntax.Ident, beforeDot bool) {
	if e.inOrphan() || e.explainStaticImport(name, name.Name) {
		return
	}
	names := append(e.namesInScope(false), "true", "false", "null", "this")
	first, _ := utf8.DecodeRuneInString(name.Name)
	isCapital := unicode.IsUpper(first)
	if beforeDot && isCapital && e.explainClass(name) {
		return
	}
	if beforeDot {
		// "system" and "math" mean the classes; "stack" is more likely a variable that is missing.
		names = append(names, slices.DeleteFunc(e.typeNames(), func(class string) bool {
			return !isCapital && (!strings.EqualFold(class, name.Name) || e.lookUpType(&syntax.Ident{Span: name.Span, Name: class}) == nil)
		})...)
	}
	switch meant := e.unit.closest(name.Name, names); {
	case slices.Contains(e.namesInScope(true), name.Name):
		e.unit.report(name, "java.check.missing-parentheses", name.Name)
	case meant != "":
		e.unit.reportOnce(name, "java.check.misspelt-variable", name.Name, meant)
	default:
		e.unit.reportOnce(name, "java.check.unknown-variable", name.Name)
	}
}

// explainStaticImport reports a name that a static import would bring in from the JDK.
func (e *env) explainStaticImport(at syntax.Node, name string) bool {
	for _, imported := range e.unit.staticImports(name) {
		if class := types.ClassOf(imported.typ); class != nil && jdkLacksName(class, name) {
			e.unit.unavailable(at, class.Name+"."+name)
			return true
		}
		if imported.lacking != "" {
			e.unit.unavailable(at, imported.lacking)
			return true
		}
	}
	return false
}

// reportUnknownQualifier explains a dotted name of which no part is a variable or class.
func (e *env) reportUnknownQualifier(node syntax.Expr, dottedName string) {
	first := node
	for {
		selection, ok := first.(*syntax.Select)
		if !ok {
			break
		}
		first = selection.X
	}
	if name := first.(*syntax.Ident); first == node || !e.unit.isPackageRoot(name.Name) {
		e.reportUnknownVariable(name, true)
	} else {
		e.reportUnknownQualified(node, dottedName)
	}
}

func (u *unit) isPackageRoot(name string) bool { return name == "javax" || u.isPackage(name) }

func (e *env) reportUnknownQualified(node syntax.Node, qualified string) {
	if t, ok := node.(*syntax.ClassType); ok {
		for t.Outer != nil {
			t = t.Outer
		}
		if !e.unit.isPackageRoot(t.Name.Name) {
			e.reportUnknownClass(t.Name)
			return
		}
	}
	e.unit.reportUnknownImport(node, qualified)
}

// reportUnknownImport explains the qualified name of a class that does not exist.
func (u *unit) reportUnknownImport(at syntax.Node, qualified string) {
	pkg, name := splitName(qualified)
	meant := ""
	if class := u.closest(name, u.checker.lib.classNames(pkg)); class != "" {
		meant = qualify(pkg, class)
	}
	for _, likely := range append(commonPackages[:], "java.lang") {
		if u.libraryClass(likely, name) != nil {
			meant = qualify(likely, name)
		}
	}
	if u.isPackage(qualified) {
		meant = qualified + ".*"
	}
	if meant == "" {
		u.report(at, "java.check.unknown-class", qualified)
		return
	}
	u.importsFailed = true
	u.report(at, "java.check.misspelt-class", qualified, meant)
}

func (u *unit) reportUnknownPackage(at syntax.Node, pkg string) {
	u.importsFailed = true
	if meant := u.closest(pkg, commonPackages[:]); meant != "" {
		u.report(at, "java.check.misspelt-package", pkg, meant)
	} else {
		u.report(at, "java.check.unknown-package", pkg)
	}
}

func (e *env) reportUnknownNested(site types.Type, name *syntax.Ident) {
	class := types.ClassOf(site)
	switch {
	case infer.IsOrphan(site):
	case class == nil:
		e.unit.report(name, "java.check.unknown-class", name.Name)
	case jdkLacksField(class, name.Name):
		e.unit.unavailable(name, class.Name+"."+name.Name)
	default:
		if meant := e.unit.closest(name.Name, nestedNames(class)); meant != "" {
			e.unit.report(name, "java.check.misspelt-class", name.Name, meant)
		} else {
			e.unit.report(name, "java.check.unknown-class", class.String()+"."+name.Name)
		}
	}
}

// explainMember covers what unknown fields and methods have in common.
func (e *env) explainMember(site types.Type, at syntax.Node, name string) bool {
	if infer.IsOrphan(site) {
		e.checker.errors++
		return true
	}
	if types.IsPrimitive(site) || site == types.Null {
		e.unit.report(at, "java.check.primitive-member", site, name)
		return true
	}
	return false
}

// sizeOf returns how a value of type site tells its size, if name is one of the other ways. Else it returns "".
func (e *env) sizeOf(site types.Type, name string) string {
	_, isArray := site.(*types.Array)
	switch {
	case name != "length" && name != "size":
		return ""
	case isArray:
		return "length"
	case e.unit.hasMethod(site, "length"):
		return "length()"
	case e.unit.hasMethod(site, "size"):
		return "size()"
	}
	return ""
}

func (e *env) reportUnknownField(site types.Type, name *syntax.Ident) {
	if e.explainMember(site, name, name.Name) {
		return
	}
	for _, class := range e.checker.infer.Parts(site) {
		if jdkLacksField(class, name.Name) {
			e.unit.unavailable(name, class.Name+"."+name.Name)
			return
		}
	}
	names := e.unit.memberNames(site, false)
	if _, isArray := site.(*types.Array); isArray {
		names = []string{"length"}
	}
	meant := e.sizeOf(site, name.Name)
	if meant == "" {
		meant = e.unit.closest(name.Name, names)
	}
	switch {
	case e.unit.hasMethod(site, name.Name):
		e.unit.report(name, "java.check.missing-parentheses", name.Name)
	case meant != "":
		e.unit.report(name, "java.check.misspelt-field", name.Name, site, meant)
	default:
		e.unit.report(name, "java.check.unknown-field", name.Name, site)
	}
}

func (e *env) reportUnknownMethod(r request) {
	if e.explainMember(r.site, r.at, r.name) {
		return
	}
	for _, class := range e.checker.infer.Parts(r.site) {
		if jdkLacksName(class, r.name) && !jdkLacksField(class, r.name) {
			e.unit.unavailable(r.at, class.String()+"."+r.name)
			return
		}
	}
	meant := e.sizeOf(r.site, r.name)
	if f, _ := e.unit.findField(r.site, r.name); f != nil && e.canAccess(f.Flags, f.Owner, r.accessSite) {
		meant = r.name
	}
	if meant == r.name {
		e.unit.report(r.at, "java.check.extra-parentheses", r.name)
		return
	}
	if meant == "" {
		meant = e.unit.closest(r.name, e.unit.memberNames(r.site, true))
	}
	if meant != "" {
		e.unit.report(r.at, "java.check.misspelt-method", r.name, r.site, meant)
	} else {
		e.unit.reportOnce(r.at, "java.check.unknown-method", r.name, r.site)
	}
}

// reportUnknownCall explains a method name without a dot before it.
func (e *env) reportUnknownCall(r request) {
	if e.inOrphan() || e.explainStaticImport(r.at, r.name) {
		return
	}
	if w := e.enclosing(func(c *types.Class) bool { return e.unit.hasMethod(c, r.name) }); w.scope != nil {
		m := e.unit.visibleMethods(w.class.Class, r.name)[0]
		e.reportAccess(r.at, m.Flags, m, m.Owner)
		return
	}
	isKnown := jdkLacksName(e.class.Class, r.name)
	switch meant := e.unit.closest(r.name, e.namesInScope(true)); {
	case meant != "" && !isKnown:
		e.unit.report(r.at, "java.check.misspelt-method", r.name, e.class.Class, meant)
	case slices.Contains(e.typeNames(), r.name):
		e.unit.report(r.at, "java.check.missing-new", r.name)
	case r.name == "println" || r.name == "print":
		e.unit.report(r.at, "java.check.misspelt-method", r.name, e.class.Class, "System.out."+r.name)
	default:
		r.site, r.accessSite = e.class.Class, e.class.Class
		e.reportUnknownMethod(r)
	}
}

func (m *method) reportOverridesNothing() {
	u, name := m.owner.unit, m.decl.Name
	var names []string
	for _, parent := range parents(m.Owner) {
		names = append(names, u.memberNames(parent, true)...)
	}
	inheritable := m.inheritable()
	switch meant := u.closest(m.Name, names); {
	case len(inheritable) > 0 && !m.Has(types.Static):
		u.report(name, "java.check.override-parameters", m.Method, inheritable[0], inheritable[0].Owner)
	case jdkLacksName(m.Owner, m.Name):
		u.unavailable(name, m.Name)
	case meant != "":
		u.report(name, "java.check.override-misspelt", m.Name, meant)
	default:
		u.report(name, "java.check.overrides-nothing", m.Method)
	}
}
