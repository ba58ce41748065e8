package check

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/arena/java/tree"
	"tickwerk/engines/arena/java/types"
)

// unit is one source file: its classes, its imports and what was found in it.
type unit struct {
	checker       *checker
	file          *syntax.File
	pkg           string // empty for all users' files, whatever their package line says
	classes       []*class
	named         map[string]types.Type     // its own classes, and the names that have been resolved outside it
	followed      map[*syntax.Ident]meaning // the paths of imports, by their last name
	isReached     bool
	importsFailed bool // an import that should have brought in other names is mistaken

	assertions map[*tree.Block]*tree.If

	diagnostics []Diagnostic
	shownErrors int
	lacks       []lack
	said        map[string]bool
}

func (c *checker) newUnit(file *syntax.File, pkg string) *unit {
	return &unit{
		checker: c, file: file, pkg: pkg,
		named: map[string]types.Type{}, followed: map[*syntax.Ident]meaning{}, said: map[string]bool{},
	}
}

// isBroken reports whether the file has syntax errors that put its declarations in doubt.
func (u *unit) isBroken() bool { return u.file.Broken }

func (u *unit) declareTopLevel(decl *syntax.ClassDecl) *class {
	if decl.Name == nil {
		return nil
	}
	if u.named[decl.Name.Name] != nil {
		u.report(decl.Name, "java.check.duplicate-class", decl.Name.Name)
		return nil
	}
	class := u.declare(decl, nil, nil, qualify(u.pkg, decl.Name.Name))
	u.classes = append(u.classes, class)
	u.named[class.Name] = class.Class
	return class
}

// meaning is what a dotted name outside all classes stands for: a class, a package,
// or something of the JDK that we lack. With none of them it stands for nothing.
type meaning struct {
	typ     types.Type // *types.Class, or Invalid
	pkg     string
	lacking string
}

// topLevel resolves a simple type name that no class or block declares.
// It returns nil if there is no such type.
func (u *unit) topLevel(name *syntax.Ident) types.Type {
	if t := u.named[name.Name]; t != nil {
		if t == types.Invalid {
			u.checker.errors++
		}
		return t
	}
	lacks := len(u.lacks)
	t := u.importedByName(name)
	if t == nil && u.checker.isUser {
		t = u.userClass(name)
	}
	if t == nil {
		t = u.libraryClass(u.pkg, name.Name)
	}
	if t == nil {
		t = u.importedOnDemand(name)
	}
	if t == nil {
		t = u.libraryClass("java.lang", name.Name)
	}
	if class, ok := t.(*types.Class); ok && class.Has(types.Unavailable) && u.checker.isUser {
		t = u.unavailable(name, name.Name)
	}
	if t != nil && len(u.lacks) == lacks { // Each use of what is lacking is noted anew.
		u.named[name.Name] = t
	}
	return t
}

// libraryClass returns a library class that this file may see, or nil.
func (u *unit) libraryClass(pkg, name string) types.Type {
	if class := u.checker.lib.find(pkg, name); class != nil && (class.Has(types.Public) || !u.checker.isUser) {
		return class
	}
	return nil
}

func (u *unit) importedByName(name *syntax.Ident) types.Type {
	u.checker.budget.Spend(len(u.file.Imports))
	for _, imp := range u.file.Imports {
		if imp.Wildcard || lastName(imp.Path).Name != name.Name {
			continue
		}
		switch m := u.follow(imp.Path); {
		case m.typ != nil:
			return m.typ
		case m.lacking != "" && !imp.Static:
			return u.unavailable(name, m.lacking)
		case !imp.Static:
			u.checker.errors++ // checkImports reports it
			return types.Invalid
		}
	}
	return nil
}

func (u *unit) importedOnDemand(name *syntax.Ident) types.Type {
	var found types.Type
	for _, imp := range u.file.Imports {
		if !imp.Wildcard {
			continue
		}
		var t types.Type
		if m := u.follow(imp.Path); m.pkg != "" {
			t = u.libraryClass(m.pkg, name.Name)
		} else if outer, ok := m.typ.(*types.Class); ok {
			t = u.step(meaning{typ: outer}, name).typ
		}
		if t != nil && found != nil && t != found {
			u.reportOnce(name, "java.check.ambiguous-name", name.Name, qualifiedName(found), qualifiedName(t))
			return types.Invalid
		}
		if t != nil {
			found = t
		}
	}
	return found
}

// follow resolves the path of an import.
func (u *unit) follow(path []*syntax.Ident) meaning {
	m, known := u.followed[lastName(path)]
	if known {
		return m
	}
	m = meaning{pkg: path[0].Name}
	if u.checker.declared[m.pkg] != nil && u.checker.lib.entries(m.pkg) == nil {
		m = meaning{typ: u.importedUserClass(path[0])}
	}
	for _, name := range path[1:] {
		m = u.step(m, name)
	}
	u.followed[lastName(path)] = m
	return m
}

// declares reports whether this file of a user's has a top-level class of that name.
func (u *unit) declares(name string) bool {
	return slices.ContainsFunc(u.checker.declared[name], func(c *class) bool { return c.unit == u })
}

func (u *unit) importedUserClass(name *syntax.Ident) types.Type {
	if u.declares(name.Name) {
		return u.named[name.Name]
	}
	return u.userClass(name)
}

// step resolves "m.name", where m is a package or class.
func (u *unit) step(m meaning, name *syntax.Ident) meaning {
	if outer, ok := m.typ.(*types.Class); ok {
		if nested := u.memberClass(outer, name.Name); nested != nil {
			return meaning{typ: nested}
		}
		if jdkLacksField(outer, name.Name) {
			return meaning{lacking: outer.Name + "." + name.Name}
		}
		return meaning{}
	}
	if m.pkg == "" {
		return m
	}
	qualified := qualify(m.pkg, name.Name)
	u.checker.budget.Spend(len(qualified))
	if t := u.libraryClass(m.pkg, name.Name); t != nil && !t.(*types.Class).Has(types.Unavailable) {
		return meaning{typ: t}
	} else if t != nil || jdkHasClass(m.pkg, name.Name) {
		return meaning{lacking: qualified}
	}
	// Users' packages are not kept apart, so any that is not the library's leads to their classes.
	if u.checker.declared[name.Name] != nil && u.checker.lib.entries(m.pkg) == nil && !isJDKPackage(m.pkg) {
		return meaning{typ: u.importedUserClass(name)}
	}
	return meaning{pkg: qualified}
}

func (u *unit) isPackage(pkg string) bool {
	u.checker.budget.Spend(len(u.checker.units))
	return u.checker.lib.entries(pkg) != nil || isJDKPackage(pkg) ||
		slices.ContainsFunc(u.checker.units, func(other *unit) bool { return dotted(other.file.Package) == pkg })
}

// checkImports reports imports of what does not exist. Importing
// what we lack is harmless; only its use earns a warning.
func (u *unit) checkImports() {
	taken := map[string]types.Type{}
	for _, imp := range u.file.Imports {
		path, last := imp.Path, lastName(imp.Path)
		if imp.Static && !imp.Wildcard && len(path) > 1 {
			path = path[:len(path)-1]
		}
		where := syntax.Span{Start: path[0].Start, End: lastName(path).End}
		m := u.follow(path)
		class, isClass := m.typ.(*types.Class)
		switch {
		case m.lacking != "" || m.typ == types.Invalid:
		case !isClass && imp.Wildcard && !imp.Static:
			if !u.isPackage(m.pkg) {
				u.reportUnknownPackage(where, dotted(path))
			}
		case !isClass:
			u.reportUnknownImport(where, dotted(path))
		case imp.Wildcard:
		case imp.Static:
			if !u.hasStaticMember(class, last) {
				u.report(last, "java.check.unknown-field", last.Name, class)
			}
		default:
			if taken[last.Name] == nil && u.declares(last.Name) {
				taken[last.Name] = u.named[last.Name]
			}
			if taken[last.Name] != nil && taken[last.Name] != m.typ {
				u.report(where, "java.check.import-clash", last.Name)
			}
			taken[last.Name] = class
		}
	}
}

func (u *unit) hasStaticMember(class *types.Class, name *syntax.Ident) bool {
	field, _ := u.findField(class, name.Name)
	return field != nil || len(u.checker.methodsOf(class, name.Name)) > 0 ||
		u.memberClass(class, name.Name) != nil || jdkLacksName(class, name.Name)
}

// staticImports returns the classes whose static members of a name this file imports:
// first those that import it by name, then those that import everything.
func (u *unit) staticImports(name string) []meaning {
	var byName, onDemand []meaning
	u.checker.budget.Spend(len(u.file.Imports))
	for _, imp := range u.file.Imports {
		switch {
		case !imp.Static:
		case imp.Wildcard:
			onDemand = append(onDemand, u.follow(imp.Path))
		case len(imp.Path) > 1 && lastName(imp.Path).Name == name:
			byName = append(byName, u.follow(imp.Path[:len(imp.Path)-1]))
		}
	}
	return append(byName, onDemand...)
}

// onDemandPackages returns the packages whose classes this file can name without qualification.
func (u *unit) onDemandPackages() []string {
	packages := []string{"java.lang"}
	for _, imp := range u.file.Imports {
		if pkg := dotted(imp.Path); imp.Wildcard && !imp.Static && !slices.Contains(packages, pkg) {
			u.checker.budget.Spend(len(packages))
			packages = append(packages, pkg)
		}
	}
	return packages
}

func lastName(path []*syntax.Ident) *syntax.Ident { return path[len(path)-1] }

func dotted(path []*syntax.Ident) string {
	names := make([]string, len(path))
	for i, name := range path {
		names[i] = name.Name
	}
	return strings.Join(names, ".")
}

func qualifiedName(t types.Type) string {
	if class := types.ClassOf(t); class != nil {
		return strings.ReplaceAll(class.BinaryName, "$", ".")
	}
	return t.String()
}
