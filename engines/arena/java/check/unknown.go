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

// advisor words the message once a name or a call has turned out to mean nothing. It looks around for what was likely
// meant: another spelling, a missing import, a part of the JDK that the library lacks. A right program never gets here.
type advisor struct{ *resolver }

func (r *resolver) advisor() advisor { return advisor{r} }

// commonPackages are searched for a class whose import is missing.
var commonPackages = [...]string{"java.util", "java.util.function", "java.util.regex", "greenfoot", "java.io", "java.awt"}

// explainClass reports a name that would be a class with an import, or with a JDK.
func (a advisor) explainClass(name *syntax.Ident) bool {
	if a.unit.importsFailed { // That has been reported, and may well be the cause.
		a.checker.errors++
		return true
	}
	for _, pkg := range commonPackages {
		if class, ok := a.unit.libraryClass(pkg, name.Name).(*types.Class); ok && !class.Has(types.Unavailable) {
			a.unit.reportOnce(name, "java.check.missing-import", name.Name, pkg)
			return true
		}
	}
	if lacking := a.unit.lackingClass(name.Name); lacking != "" {
		if pkg, _ := splitName(lacking); slices.Contains(a.unit.onDemandPackages(), pkg) {
			a.unit.unavailable(name, lacking)
		} else {
			// Without its import Java would refuse it too, and it may be a class of the user's whose file is missing.
			a.unit.reportOnce(name, "java.check.unknown-or-unavailable", name.Name, lacking)
		}
		return true
	}
	return false
}

func (a advisor) reportUnknownClass(name *syntax.Ident) {
	if a.explainClass(name) {
		return
	}
	if meant := a.unit.closest(name.Name, a.typeNames()); meant != "" {
		a.unit.reportOnce(name, "java.check.misspelt-class", name.Name, meant)
	} else if name.Name == "bool" {
		a.unit.reportOnce(name, "java.check.misspelt-class", name.Name, "boolean")
	} else {
		a.unit.reportOnce(name, "java.check.unknown-class", name.Name)
	}
}

// reportUnknownVariable explains a simple name. Before a dot it may also have been meant as a class.
func (a advisor) reportUnknownVariable(name *syntax.Ident, beforeDot bool) {
	if a.inOrphan() || a.explainStaticImport(name, name.Name) {
		return
	}
	names := append(a.namesInScope(false), "true", "false", "null", "this")
	first, _ := utf8.DecodeRuneInString(name.Name)
	isCapital := unicode.IsUpper(first)
	if beforeDot && isCapital && a.explainClass(name) {
		return
	}
	if beforeDot {
		// "system" and "math" mean the classes; "stack" is more likely a variable that is missing.
		names = append(names, slices.DeleteFunc(a.typeNames(), func(class string) bool {
			return !isCapital && (!strings.EqualFold(class, name.Name) || a.lookUpType(&syntax.Ident{Span: name.Span, Name: class}) == nil)
		})...)
	}
	switch meant := a.unit.closest(name.Name, names); {
	case slices.Contains(a.namesInScope(true), name.Name):
		a.unit.report(name, "java.check.missing-parentheses", name.Name)
	case meant != "":
		a.unit.reportOnce(name, "java.check.misspelt-variable", name.Name, meant)
	default:
		a.unit.reportOnce(name, "java.check.unknown-variable", name.Name)
	}
}

// explainStaticImport reports a name that a static import would bring in from the JDK.
func (a advisor) explainStaticImport(at syntax.Node, name string) bool {
	for _, imported := range a.unit.staticImports(name) {
		if class := types.ClassOf(imported.typ); class != nil && jdkLacksName(class, name) {
			a.unit.unavailable(at, class.Name+"."+name)
			return true
		}
		if imported.lacking != "" {
			a.unit.unavailable(at, imported.lacking)
			return true
		}
	}
	return false
}

// reportUnknownQualifier explains a dotted name of which no part is a variable or class.
func (a advisor) reportUnknownQualifier(node syntax.Expr, dottedName string) {
	first := node
	for {
		selection, ok := first.(*syntax.Select)
		if !ok {
			break
		}
		first = selection.X
	}
	if name := first.(*syntax.Ident); first == node || !a.unit.isPackageRoot(name.Name) {
		a.reportUnknownVariable(name, true)
	} else {
		a.reportUnknownQualified(node, dottedName)
	}
}

func (u *unit) isPackageRoot(name string) bool { return name == "javax" || u.isPackage(name) }

func (a advisor) reportUnknownQualified(node syntax.Node, qualified string) {
	if t, ok := node.(*syntax.ClassType); ok {
		for t.Outer != nil {
			t = t.Outer
		}
		if !a.unit.isPackageRoot(t.Name.Name) {
			a.reportUnknownClass(t.Name)
			return
		}
	}
	a.unit.reportUnknownImport(node, qualified)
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

func (a advisor) reportUnknownNested(site types.Type, name *syntax.Ident) {
	class := types.ClassOf(site)
	switch {
	case infer.IsOrphan(site):
	case class == nil:
		a.unit.report(name, "java.check.unknown-class", name.Name)
	case jdkLacksField(class, name.Name):
		a.unit.unavailable(name, class.Name+"."+name.Name)
	default:
		if meant := a.unit.closest(name.Name, nestedNames(class)); meant != "" {
			a.unit.report(name, "java.check.misspelt-class", name.Name, meant)
		} else {
			a.unit.report(name, "java.check.unknown-class", class.String()+"."+name.Name)
		}
	}
}

// explainMember covers what unknown fields and methods have in common.
func (a advisor) explainMember(site types.Type, at syntax.Node, name string) bool {
	if infer.IsOrphan(site) {
		a.checker.errors++
		return true
	}
	if types.IsPrimitive(site) || site == types.Null {
		a.unit.report(at, "java.check.primitive-member", site, name)
		return true
	}
	return false
}

// sizeOf returns how a value of type site tells its size, if name is one of the other ways. Else it returns "".
func (a advisor) sizeOf(site types.Type, name string) string {
	_, isArray := site.(*types.Array)
	switch {
	case name != "length" && name != "size":
		return ""
	case isArray:
		return "length"
	case a.unit.hasMethod(site, "length"):
		return "length()"
	case a.unit.hasMethod(site, "size"):
		return "size()"
	}
	return ""
}

func (a advisor) reportUnknownField(site types.Type, name *syntax.Ident) {
	if a.explainMember(site, name, name.Name) {
		return
	}
	for _, class := range a.checker.infer.Parts(site) {
		if jdkLacksField(class, name.Name) {
			a.unit.unavailable(name, class.Name+"."+name.Name)
			return
		}
	}
	names := a.unit.memberNames(site, false)
	if _, isArray := site.(*types.Array); isArray {
		names = []string{"length"}
	}
	meant := a.sizeOf(site, name.Name)
	if meant == "" {
		meant = a.unit.closest(name.Name, names)
	}
	switch {
	case a.unit.hasMethod(site, name.Name):
		a.unit.report(name, "java.check.missing-parentheses", name.Name)
	case meant != "":
		a.unit.report(name, "java.check.misspelt-field", name.Name, site, meant)
	default:
		a.unit.report(name, "java.check.unknown-field", name.Name, site)
	}
}

func (a advisor) reportUnknownMethod(r request) {
	if a.explainMember(r.site, r.at, r.name) {
		return
	}
	for _, class := range a.checker.infer.Parts(r.site) {
		if jdkLacksName(class, r.name) && !jdkLacksField(class, r.name) {
			a.unit.unavailable(r.at, class.String()+"."+r.name)
			return
		}
	}
	meant := a.sizeOf(r.site, r.name)
	if f, _ := a.unit.findField(r.site, r.name); f != nil && a.canAccess(f.Flags, f.Owner, r.accessSite) {
		meant = r.name
	}
	if meant == r.name {
		a.unit.report(r.at, "java.check.extra-parentheses", r.name)
		return
	}
	if meant == "" {
		meant = a.unit.closest(r.name, a.unit.memberNames(r.site, true))
	}
	if meant != "" {
		a.unit.report(r.at, "java.check.misspelt-method", r.name, r.site, meant)
	} else {
		a.unit.reportOnce(r.at, "java.check.unknown-method", r.name, r.site)
	}
}

// reportUnknownCall explains a method name without a dot before it.
func (a advisor) reportUnknownCall(r request) {
	if a.inOrphan() || a.explainStaticImport(r.at, r.name) {
		return
	}
	if w := a.enclosing(func(c *types.Class) bool { return a.unit.hasMethod(c, r.name) }); w.scope != nil {
		m := a.unit.visibleMethods(w.class.Class, r.name)[0]
		a.reportAccess(r.at, m.Flags, m, m.Owner)
		return
	}
	isKnown := jdkLacksName(a.class.Class, r.name)
	switch meant := a.unit.closest(r.name, a.namesInScope(true)); {
	case meant != "" && !isKnown:
		a.unit.report(r.at, "java.check.misspelt-method", r.name, a.class.Class, meant)
	case slices.Contains(a.typeNames(), r.name):
		a.unit.report(r.at, "java.check.missing-new", r.name)
	case r.name == "println" || r.name == "print":
		a.unit.report(r.at, "java.check.misspelt-method", r.name, a.class.Class, "System.out."+r.name)
	default:
		r.site, r.accessSite = a.class.Class, a.class.Class
		a.reportUnknownMethod(r)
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

func (a advisor) reportNotIterable(x *operand) {
	for _, view := range [...]string{"toCharArray", "entrySet"} {
		if a.unit.hasMethod(x.typ, view) {
			a.unit.report(x.node, "java.check.iterate-through", x.typ, view)
			return
		}
	}
	if !infer.IsOrphan(x.typ) {
		a.unit.report(x.node, "java.check.not-iterable", x.typ)
	}
}
