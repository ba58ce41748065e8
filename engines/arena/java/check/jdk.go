package check

import (
	_ "embed"
	"slices"
	"strings"

	"tickwerk/engines/arena/java/types"
)

// jdkNames lists what the real JDK has, so that valid Java which we lack is
// not called a mistake. It is read only when a name has not been found.
//
// A line is "package:" with the names of its classes, if they are listed, or
// "class=" with the members that the library's class lacks: "field", "Nested",
// "method(Param,Param)" and "new(Param)", each with a space before and after it.
// TestOracleJDKNames keeps it up to date.
//
//go:embed jdk.txt
var jdkNames string

// jdkLine returns what follows the head of a line.
func jdkLine(head string) (rest string, found bool) {
	_, rest, found = strings.Cut(jdkNames, "\n"+head)
	rest, _, _ = strings.Cut(rest, "\n")
	return rest, found
}

func isJDKPackage(pkg string) bool {
	if !strings.HasPrefix(pkg, "java") {
		return false
	}
	_, found := jdkLine(pkg + ":")
	return found || strings.HasPrefix(pkg, "javafx.")
}

// jdkHasClass reports whether the JDK has a class. In a package whose classes are not listed, any capitalised name counts.
func jdkHasClass(pkg, name string) bool {
	if !isJDKPackage(pkg) {
		return false
	}
	names, _ := jdkLine(pkg + ":")
	return strings.Contains(names, " "+name+" ") || names == "" && name[0] >= 'A' && name[0] <= 'Z'
}

// lackingClass returns the qualified name of the JDK's or the host's class that a simple name would mean, or "".
func (u *unit) lackingClass(name string) string {
	if u.shownErrors >= maxDiagnostics {
		return ""
	}
	for _, pkg := range slices.Concat(u.onDemandPackages(), commonPackages[:], []string{"javax.swing"}) {
		if u.checker.budget.Spend(50); jdkHasClass(pkg, name) {
			return pkg + "." + name
		}
	}
	return ""
}

// jdkMembers returns the members that class lacks, or inherits the lack of.
func jdkMembers(class *types.Class) string {
	var members string
	for _, ancestor := range class.Ancestors() {
		if ancestor.Has(types.Library) {
			own, _ := jdkLine(ancestor.BinaryName + "=")
			members += own
		}
	}
	return members
}

// jdkLacksField reports whether the JDK's class has a field or member class that ours lacks.
func jdkLacksField(class *types.Class, name string) bool {
	return strings.Contains(jdkMembers(class), " "+name+" ")
}

// jdkLacksName reports whether the JDK's class has any member of that name that ours lacks.
func jdkLacksName(class *types.Class, name string) bool {
	return jdkLacksField(class, name) || strings.Contains(jdkMembers(class), " "+name+"(")
}

// lackingOverload returns the JDK's method or constructor that would take r's arguments, or "".
func (a advisor) lackingOverload(r request) string {
	if a.unit.shownErrors >= maxDiagnostics || len(r.methods) == 0 {
		return ""
	}
	for _, class := range a.checker.infer.Parts(r.site) {
		members, name, prefix := jdkMembers(class), r.name, class.String()+"."+r.name
		if r.methods[0].IsConstructor() {
			members, _ = jdkLine(class.BinaryName + "=")
			name, prefix = "new", "new "+class.String()
		}
		for member := range strings.FieldsSeq(members) {
			params, ok := strings.CutPrefix(member, name+"(")
			if ok && a.wouldTake(strings.TrimSuffix(params, ")"), r.args) {
				return prefix + "(" + strings.ReplaceAll(params, ",", ", ")
			}
		}
	}
	return ""
}

// wouldTake judges the arguments by the simple names of the erased parameter types.
func (a advisor) wouldTake(list string, args []*operand) bool {
	params := strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
	isVariadic := strings.HasSuffix(list, "...")
	if len(args) != len(params) && (!isVariadic || len(args) < len(params)-1) {
		return false
	}
	for i, arg := range args {
		param := params[min(i, len(params)-1)]
		elem := strings.TrimSuffix(param, "...")
		if arg.pending == nil && !a.goesBy(arg.typ, elem) && (elem == param || !a.goesBy(arg.typ, elem+"[]")) {
			return false
		}
	}
	return true
}

// goesBy reports whether a value of type t converts to the erased type with that simple name.
func (a advisor) goesBy(t types.Type, name string) bool {
	for p := types.Boolean; p <= types.Double; p++ {
		if p.String() == name {
			return a.checker.converts(t, p, loose)
		}
	}
	if t == types.Null || t == types.Invalid || name == "Object" {
		return true
	}
	if array, ok := t.(*types.Array); ok {
		elem, isArray := strings.CutSuffix(name, "[]")
		return isArray && (array.Elem.String() == elem || types.IsReference(array.Elem) && a.goesBy(array.Elem, elem))
	}
	return slices.ContainsFunc(a.checker.infer.Parts(a.checker.box(t)), func(part *types.Class) bool {
		return slices.ContainsFunc(part.Ancestors(), func(c *types.Class) bool { return c.Name == name })
	})
}
